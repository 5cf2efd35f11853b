//! Choosing the word list for a record or a position, which seldom names one that is installed.

use super::language::{is_foreign, tiles_of_list};
use super::{list_address, list_name};
use crate::engine::IndexedLexicon;
use crate::game::{Entry, EntryKind, Game, LexiconId, turns};
use crate::session::{Context, Library, Result};
use crate::storage::{Place, Settings};
use crate::tiles::{Tile, TileSet};
use crate::words::{Edition, Lexicon};
use std::collections::HashMap;
use std::sync::Arc;

/// A list that the player chose.
#[derive(Clone, Debug)]
pub struct ChosenList {
    /// As `lexicon=` takes it.
    pub name: String,
    /// Those of the game that it was chosen for, since a plain file does not tell its language.
    pub tiles: Option<Arc<TileSet>>,
}

impl ChosenList {
    pub fn named(name: &str) -> ChosenList {
        ChosenList { name: name.to_owned(), tiles: None }
    }

    pub fn of(game: &Game) -> ChosenList {
        ChosenList { name: list_address(&game.word_list), tiles: Some(game.rules.tiles.clone()) }
    }
}

type Opened = (LexiconId, Arc<IndexedLexicon>);

pub struct ListChooser<'a> {
    pub library: &'a Library,
    /// Every list that there is, the one chosen last first.
    lists: Vec<ChosenList>,
    /// What the player says that the records were played with.
    settled: Option<ChosenList>,
    /// By name and alphabet, so that a season opens each list once.
    opened: HashMap<(String, Vec<String>), Option<Opened>>,
}

impl<'a> ListChooser<'a> {
    /// `game` is the one in hand.
    pub fn new(game: &Game, context: Context<'a>) -> Self {
        let Context { library, chosen_lists: chosen, settings, .. } = context;
        // The setting, unless it is the default, was chosen on an earlier day.
        let setting = (settings.lexicon != Settings::default().lexicon)
            .then(|| ChosenList::named(&settings.lexicon));
        let in_hand = (!game.lexicon_guessed).then(|| ChosenList::of(game));
        let built_in = [Lexicon::FAMILY, Lexicon::BUILT_IN].map(ChosenList::named);
        let installed = library.home().lexicon_names();
        let lists = (chosen.iter().rev().cloned().chain(setting).chain(in_hand).chain(built_in))
            .chain(installed.iter().map(|name| ChosenList::named(name)));
        let lists = lists.filter(|list| !list.name.eq_ignore_ascii_case("none")).collect();
        ListChooser { library, lists, settled: None, opened: HashMap::new() }
    }

    /// Has [`ListChooser::settled`] put this list in place of guesses.
    pub fn settle_on(&mut self, name: &str) -> Result<()> {
        let tiles = tiles_of_list(self.library.home(), name).unwrap_or_else(TileSet::english);
        let (list, _) = self.library.find_list(name, &tiles)?;
        let name = list_address(&list);
        let known = self.lists.iter().find(|known| known.name == name).cloned();
        self.settled = Some(known.unwrap_or(ChosenList::named(&name)));
        Ok(())
    }

    pub fn settled(&mut self, mut game: Game) -> Game {
        let tiles = &game.rules.tiles;
        let settled =
            self.settled.clone().filter(|it| game.lexicon_guessed && self.suits(it, tiles));
        if let Some((list, _)) = settled.and_then(|it| self.open(&it.name, tiles)) {
            game.settle_list(list);
        }
        game
    }

    /// The list of that name, if it is here. Somebody else's file cannot make us read a path.
    pub fn named(&mut self, name: &str, tiles: &TileSet) -> Option<LexiconId> {
        let is_file_of_that_name = |list: &&ChosenList| match Place::parse(&list.name) {
            Place::Path(path) => list_name(&LexiconId::File(path)).eq_ignore_ascii_case(name),
            Place::Name(_) => false,
        };
        let file = self.lists.iter().find(is_file_of_that_name).map(|list| list.name.clone());
        let name = matches!(Place::parse(name), Place::Name(_)).then(|| name.to_owned());
        file.iter().chain(&name).find_map(|name| self.open(name, tiles)).map(|(list, _)| list)
    }

    /// The nearest edition of the `missing` list, or else the list that the game's plays fit best.
    /// With no list in its language, it gets none.
    pub fn guess(&mut self, game: &Game, missing: Option<&str>) -> LexiconId {
        let tiles = &game.rules.tiles;
        let installed = self.library.home().lexicon_names();
        let edition = missing.and_then(|name| Edition::of(name).nearest(&installed));
        if let Some((list, _)) = edition.and_then(|name| self.open(name, tiles)) {
            return list;
        }
        let (plays, mut best) = (plays(game), (usize::MAX, LexiconId::Unchecked));
        for candidate in self.lists.clone() {
            let opened = self.suits(&candidate, tiles).then(|| self.open(&candidate.name, tiles));
            let Some((list, words)) = opened.flatten() else { continue };
            let is_good =
                |made: &[Vec<Tile>]| made.iter().all(|word| words.lexicon.dawg.contains(word));
            let misfits = plays.iter().filter(|(made, stood)| is_good(made) != *stood).count();
            if misfits == 0 {
                return list;
            } else if misfits < best.0 {
                best = (misfits, list);
            }
        }
        best.1
    }

    /// Whether the list is in the language of these tiles.
    fn suits(&self, list: &ChosenList, tiles: &TileSet) -> bool {
        let is_built_in = [Lexicon::BUILT_IN, Lexicon::FAMILY]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(&list.name));
        let chosen_for = list.tiles.as_deref().filter(|_| !is_built_in).cloned();
        // A list of the first release knows no tiles, but may be named for its language.
        let own =
            tiles_of_list(self.library.home(), &list.name).or_else(|| TileSet::named(&list.name));
        match own.or(chosen_for).filter(is_foreign) {
            Some(own) => own.is_language_of(tiles) || own.name() == tiles.name(),
            None => !is_foreign(tiles),
        }
    }

    fn open(&mut self, name: &str, tiles: &TileSet) -> Option<Opened> {
        let open = || {
            let (list, _) = self.library.find_list(name, tiles).ok()?;
            Some((list.clone(), self.library.lexicon(&list, tiles).ok()?))
        };
        self.opened.entry((name.to_owned(), tiles.alphabet())).or_insert_with(open).clone()
    }
}

/// The words of each play, and whether it stood.
fn plays(game: &Game) -> Vec<(Vec<Vec<Tile>>, bool)> {
    let entries = game.entries(&game.history.current_line());
    let turns = turns(&entries);
    let play = |turn: &[Entry]| {
        let (EntryKind::Play(play) | EntryKind::Duplicate { top: play, .. }) = &turn[0].kind else {
            return None;
        };
        let words = play.score(turn[0].before.board(), &game.rules).words.into_iter();
        let stood = turn.iter().all(|entry| entry.kind != EntryKind::Withdrawn);
        Some((words.map(|(word, _)| word).filter(|word| word.len() > 1).collect(), stood))
    };
    turns.filter_map(play).collect()
}
