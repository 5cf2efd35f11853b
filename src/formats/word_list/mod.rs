//! Players' own word lists: plain text, Scrabble3D's dictionaries, and other programs' graphs.

mod collector;
mod columns;
mod foreign;
mod graphs;
mod plain;
mod quackle;
mod report;
mod scrabble3d;

use super::text;
use crate::tiles::TileSet;
use collector::Collector;
pub use report::{Columns, Names, Options, Report, Skipped, WordFile, WordListError};

pub fn read(bytes: &[u8], tiles: &TileSet, options: Options) -> Result<WordFile, WordListError> {
    let mut words = Collector::new(tiles, options);
    if let Some(dawg) = quackle::read(bytes) {
        graphs::read_quackle(dawg?, &mut words)?;
    } else if text::is_binary(bytes) {
        graphs::read_kwg(bytes, &mut words).map_err(|error| match error {
            WordListError::Damaged(_) => foreign::identify(bytes, options).unwrap_or(error),
            _ => error,
        })?;
    } else {
        // The tiles tell which legacy encodings are likely.
        let is_western = tiles.alphabet().concat().chars().all(|c| c <= 'ÿ');
        let list = if is_western { text::decode(bytes) } else { text::decode_any_script(bytes) };
        if scrabble3d::is_dictionary(&list) {
            scrabble3d::read(&list, &mut words)?;
        } else if foreign::is_hunspell(&list) {
            return Err(WordListError::Hunspell);
        } else {
            plain::read(&list, &mut words)?;
        }
    }
    words.finish()
}

/// The built-in tile set whose letters the file itself lists, if `tiles` lack some of them.
pub fn tiles_named_in(bytes: &[u8], tiles: &TileSet) -> Option<TileSet> {
    tiles.better_for_alphabet(&quackle::header(bytes)?.0)
}
