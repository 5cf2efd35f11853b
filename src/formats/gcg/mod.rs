//! GCG game records, as Quackle, Macondo, MAGPIE, Woogles and older programs write them.
//!
//! Reading goes one way: `scan` sorts the lines, `seats` says whose each is, `turns` lays them on
//! a board (once for each tile set that `table` tries), and `replay` makes the game of them.

mod description;
mod ending;
mod event_line;
mod free_text;
mod hand_sizes;
mod problems;
mod racks;
mod replay;
mod scan;
mod seats;
mod stand_in;
mod table;
mod turns;
mod write;

pub use problems::{GcgError, Warning};
pub use write::{write, write_bracketed};

use super::text;
use crate::game::{Game, GameId, Layout, StepId};
use crate::tiles::{Seed, TileSet, mix};
use std::sync::Arc;

/// In bytes. A heavily annotated game takes a hundredth of this.
const LARGEST_FILE: usize = 4 << 20;
const MOST_EVENTS: usize = 20_000;

/// What the game being replaced uses, for a record that does not say.
#[derive(Clone, Debug)]
pub struct Current {
    pub tiles: Arc<TileSet>,
    pub layout: Arc<Layout>,
}

impl Current {
    pub fn of(game: &Game) -> Current {
        let (tiles, layout) = (game.rules.tiles.clone(), game.rules.layout.clone());
        Current { tiles, layout }
    }
}

#[derive(Clone, Debug)]
pub struct Record {
    /// At its last step, and still recording. Its word list is for the caller to choose.
    pub game: Game,
    /// The name of the word list that the record asks for, as `lexicon=` takes it; never a path.
    pub lexicon: Option<String>,
    /// In the order of their lines.
    pub warnings: Vec<Warning>,
    lexicon_line: usize,
}

impl Record {
    /// Adds the warning that the record's word list is not installed, and which is `used`, if any.
    pub fn miss_lexicon(&mut self, used: Option<&str>) {
        let name = self.lexicon.as_deref().unwrap_or_default();
        self.warnings.push(Warning::lexicon_missing(self.lexicon_line, name, used));
        tiny_sort::stable::sort_by_key(&mut self.warnings, |warning| warning.line);
        (self.game.missing_lexicon, self.game.lexicon_guessed) = (self.lexicon.clone(), true);
    }
}

/// Whether the bytes are meant to be a record, sound or not.
pub fn looks_like(bytes: &[u8]) -> bool {
    scan::is_record(&text::decode(&bytes[..bytes.len().min(LARGEST_FILE)]))
}

/// Gives the tiles that a word list is played with, from its name.
pub type TilesOfList<'a> = &'a dyn Fn(&str) -> Option<TileSet>;

pub fn read(bytes: &[u8], current: Current, tiles_of: TilesOfList) -> Result<Record, GcgError> {
    if bytes.len() > LARGEST_FILE {
        return Err(GcgError::TooLarge);
    }
    let text = text::decode(bytes);
    let scan = scan::scan(&text)?;
    let seating = seats::seat(&scan)?;
    // A record is the same game, with the same draws to come, each time that it is loaded.
    let digest = text.bytes().fold(0, |digest, byte| mix(digest ^ u64::from(byte)));
    let named = scan.lexicon();
    // A stranger's file must not make us open another.
    let lexicon = named.map(|named| text::excerpt(named.value).replace(['/', '\\', '.'], "_"));
    // Elise names the language in place of the list.
    let of_list =
        lexicon.as_deref().and_then(|name| tiles_of(name).or_else(|| TileSet::named(name)));
    let (table, turns) = table::choose(&scan, &seating, &current, of_list, Seed(digest).short())?;
    let mut game = replay::replay(table, seating.players, &turns, &scan)?;
    game.id = GameId(digest);
    let incomplete = ending::incomplete(&game, &turns.turns);
    let variant = scan.other_variant().map(|said| Warning::variant(said.line, said.value));
    // A save or an export of it must not pass for a classic game.
    let played_as = |said: Said<&str>| format!("Played as {}.", text::excerpt(said.value));
    game.history.notes_mut(StepId::ROOT).extend(scan.other_variant().map(played_as));
    if let Some(Said { line, value: clocks }) = scan.description.clocks {
        if clocks.used.len() != game.players.len() {
            return Err(GcgError::at(line, "give one time for each player, or delete the line"));
        }
        game.clocks = Some(clocks);
    }
    game.title = scan.title;
    game.house_words = scan.description.house_words;

    let mut warnings = [scan.warnings, turns.warnings].concat();
    warnings.extend(incomplete.into_iter().chain(variant));
    tiny_sort::stable::sort_by_key(&mut warnings, |warning| warning.line);
    Ok(Record { game, lexicon, lexicon_line: named.map_or(0, |named| named.line), warnings })
}

/// Something that a record says, and the line that says it.
#[derive(Clone, Copy, Debug)]
struct Said<T> {
    line: usize,
    value: T,
}
