//! Word lists, tile sets, boards and trained values: finding them by name, and keeping the ones in
//! use so that their tables are built once.

pub mod choice;
pub mod dictionaries;
pub mod language;
mod reading;

pub use reading::{find_board, find_tiles, read_leaves, read_list, report_notes};

use crate::engine::evaluation::Values;
use crate::engine::odds::WinTable;
use crate::engine::{Engine, IndexedLexicon};
use crate::formats::word_list::Options;
use crate::game::{Game, GameKind, LexiconId, Puzzle, Rules};
use crate::session::{Code, Result};
use crate::storage::{Home, Place, Settings};
use crate::text::capitalised;
use crate::tiles::TileSet;
use crate::words::{HouseWords, Lexicon};
use dictionaries::Dictionaries;
use reading::{list_in_file, stem};
use std::cell::RefCell;
use std::sync::Arc;

#[derive(Clone)]
pub struct Library {
    home: Home,
    /// The list of a daily, and where advice comes from in a game that has none.
    pub stand_in: LexiconId,
    dictionaries: Last<(LexiconId, Vec<String>), Arc<Dictionaries>>,
    /// As it was read, before any house word.
    list: Last<(LexiconId, Vec<String>), Arc<IndexedLexicon>>,
    words: Last<(LexiconId, Vec<String>, HouseWords), Arc<IndexedLexicon>>,
    values: Last<(LexiconId, Arc<TileSet>), Arc<Values>>,
    house: RefCell<Option<Arc<HouseFile>>>,
    /// From `leaves use`, with the alphabet that they were read for.
    chosen_values: RefCell<Option<(Vec<String>, Arc<Values>)>>,
    chosen_odds: RefCell<Option<Arc<WinTable>>>,
}

/// The house words for every game, and what is wrong with their file.
type HouseFile = (HouseWords, Vec<String>);

/// The last thing made, and what it was made from.
#[derive(Clone)]
struct Last<K, V>(RefCell<Option<(K, V)>>);

impl<K: PartialEq, V: Clone> Last<K, V> {
    fn new() -> Self {
        Last(RefCell::new(None))
    }

    fn get(&self, key: K, make: impl FnOnce() -> Result<V>) -> Result<V> {
        if let Some((_, value)) = self.0.borrow().as_ref().filter(|(known, _)| *known == key) {
            return Ok(value.clone());
        }
        let value = make()?;
        self.0.replace(Some((key, value.clone())));
        Ok(value)
    }
}

impl Library {
    pub fn new(home: Home) -> Library {
        Library {
            home,
            stand_in: LexiconId::Family,
            dictionaries: Last::new(),
            list: Last::new(),
            words: Last::new(),
            values: Last::new(),
            house: RefCell::default(),
            chosen_values: RefCell::default(),
            chosen_odds: RefCell::default(),
        }
    }

    /// Whoever has chosen `wordnik` gets it wherever a built-in list is wanted.
    pub fn follow(&mut self, settings: &Settings) {
        self.stand_in = built_in_list(&settings.lexicon).unwrap_or(LexiconId::Family);
    }

    /// Forgets what was read from the data directory, after something there has changed.
    pub fn refresh(&self) {
        self.list.0.take();
        self.dictionaries.0.take();
        self.words.0.take();
        self.values.0.take();
        self.house.take();
    }

    /// Has games with these tiles go by these values, or with `None` by the usual ones.
    pub fn choose_values(&self, values: Option<Values>, tiles: &TileSet) {
        self.chosen_values.replace(values.map(|values| (tiles.alphabet(), Arc::new(values))));
    }

    pub fn choose_odds(&self, odds: Option<Arc<WinTable>>) {
        self.chosen_odds.replace(odds);
    }

    /// Opens the list that a player names, afresh, and gives what there is to say about it.
    pub fn find_list(&self, name: &str, tiles: &TileSet) -> Result<(LexiconId, Vec<String>)> {
        let (list, lexicon, mut notes) = match Place::parse(name) {
            Place::Name(name) if name.eq_ignore_ascii_case("none") => {
                return Ok((LexiconId::Unchecked, Vec::new()));
            }
            Place::Name(name) if let Some(list) = built_in_list(&name) => {
                let is_foreign = language::is_foreign(tiles);
                let note = "The built-in word list is English; `new LANGUAGE` finds another, `lexicon use PATH` gives this game one, and `lexicon use none` accepts any word.";
                return Ok((list, Vec::from_iter(is_foreign.then(|| note.to_owned()))));
            }
            Place::Name(name) => {
                let lexicon = self.home.lexicon(&name)?;
                (LexiconId::Installed(lexicon.name.clone()), lexicon, Vec::new())
            }
            Place::Path(path) => {
                let (lexicon, report) = list_in_file(&path, tiles)?;
                // The game may be resumed from another folder.
                (
                    LexiconId::File(std::path::absolute(&path).unwrap_or(path)),
                    lexicon,
                    report_notes(&report, Options::default().names),
                )
            }
        };
        let alphabet = tiles.alphabet();
        if lexicon.alphabet.iter().any(|label| !alphabet.contains(label)) {
            notes.push(format!("{} has letters that the {} tiles lack, so its words are folded or left out; `new tiles=` chooses others.", lexicon.name, tiles.name()));
        }
        let words = Arc::new(lexicon.spelled_with(tiles).into());
        self.list.0.replace(Some(((list.clone(), alphabet), words)));
        self.words.0.take();
        self.dictionaries.0.take();
        Ok((list, notes))
    }

    pub fn lexicon(&self, list: &LexiconId, tiles: &TileSet) -> Result<Arc<IndexedLexicon>> {
        self.list.get((list.clone(), tiles.alphabet()), || {
            let lexicon = match list {
                LexiconId::BuiltIn | LexiconId::Unchecked => Lexicon::built_in(),
                LexiconId::Family => Lexicon::family(),
                LexiconId::Installed(name) => self.home.lexicon(name)?,
                LexiconId::File(path) => list_in_file(path, tiles)?.0,
            };
            Ok(Arc::new(lexicon.spelled_with(tiles).into()))
        })
    }

    pub fn home(&self) -> &Home {
        &self.home
    }

    pub fn house(&self) -> Arc<HouseFile> {
        self.house.borrow_mut().get_or_insert_with(|| Arc::new(self.home.house_words())).clone()
    }

    /// A game's own rulings go over the standing ones. A shared puzzle must be the same for all.
    pub fn house_words(&self, game: &Game) -> HouseWords {
        let shared = matches!(game.kind, GameKind::Puzzle(Puzzle { seed: Some(_), .. }));
        let mut rulings = if shared { HouseWords::new() } else { self.house().0.clone() };
        rulings.extend(game.house_words.clone());
        rulings
    }

    /// The words that a game goes by; for a game with no list, the built-in ones.
    pub fn words(&self, game: &Game) -> Result<Arc<IndexedLexicon>> {
        self.require_list(game)?;
        self.amended(&game.word_list, &game.rules.tiles, self.house_words(game))
    }

    /// Refuses a game from elsewhere that is in a language with no list here.
    pub fn require_list(&self, game: &Game) -> Result<()> {
        let has_own = matches!(game.word_list, LexiconId::Installed(_) | LexiconId::File(_));
        if has_own || !game.lexicon_guessed || !language::is_foreign(&game.rules.tiles) {
            return Ok(());
        }
        let language = game.rules.tiles.name();
        Err(Code::NotFound.because(format!(
            "this game needs a {} word list: `lexicon add NAME PATH tiles={language}` installs one, and `lexicon use NAME` gives it to the game",
            capitalised(language)
        )))
    }

    /// The list that is looked in for a game that names this one.
    pub fn consulted<'a>(&'a self, list: &'a LexiconId) -> &'a LexiconId {
        if *list == LexiconId::Unchecked { &self.stand_in } else { list }
    }

    pub fn dictionaries(&self, game: &Game) -> Result<Arc<Dictionaries>> {
        let (list, tiles) = (self.consulted(&game.word_list), &game.rules.tiles);
        self.dictionaries.get((list.clone(), tiles.alphabet()), || {
            Ok(Arc::new(Dictionaries::open(&self.home, list, &*self.words(game)?, tiles)?))
        })
    }

    fn amended(
        &self,
        list: &LexiconId,
        tiles: &TileSet,
        house: HouseWords,
    ) -> Result<Arc<IndexedLexicon>> {
        let list = self.consulted(list);
        self.words.get((list.clone(), tiles.alphabet(), house.clone()), || {
            let words = self.lexicon(list, tiles).map_err(|error| {
                error.code.because(format!(
                    "this game's word list is missing: {error}. `restore` brings back one that was removed, and `lexicon use wordnik` or `lexicon use none` goes on without it"
                ))
            })?;
            if house.is_empty() {
                return Ok(words);
            }
            Ok(Arc::new(words.lexicon.clone().amended(&house, tiles).into()))
        })
    }

    pub fn engine(&self, game: &Game) -> Result<Engine> {
        self.require_list(game)?;
        self.engine_for(&game.rules, &game.word_list, self.house_words(game))
    }

    pub fn engine_for(&self, rules: &Rules, list: &LexiconId, house: HouseWords) -> Result<Engine> {
        let words = self.amended(list, &rules.tiles, house)?;
        Ok(Engine::new(rules, words, self.values(list, &rules.tiles)?))
    }

    pub fn values(&self, list: &LexiconId, tiles: &Arc<TileSet>) -> Result<Arc<Values>> {
        if let Some((_, values)) = self
            .chosen_values
            .borrow()
            .as_ref()
            .filter(|(alphabet, _)| *alphabet == tiles.alphabet())
        {
            return Ok(values.clone());
        }
        self.values.get((list.clone(), tiles.clone()), || {
            let stored = match list {
                LexiconId::Installed(name) => self.home.trained_values(name)?,
                _ => None,
            };
            // Values trained with other tiles are no use, and no reason to stop the game.
            let trained = stored.and_then(|bytes| Values::from_bytes(&bytes, tiles).ok());
            let trained = trained.filter(|values| values.suit(tiles));
            Ok(Arc::new(trained.unwrap_or_else(|| Values::suited_to(tiles))))
        })
    }

    pub fn odds(&self, rules: &Rules) -> Arc<WinTable> {
        let chosen = self.chosen_odds.borrow().clone();
        chosen.unwrap_or_else(|| Arc::new(WinTable::built_in(&rules.layout)))
    }
}

/// A word list's name as players know it.
pub fn list_name(list: &LexiconId) -> String {
    match list {
        LexiconId::BuiltIn => Lexicon::BUILT_IN.to_owned(),
        LexiconId::Family => Lexicon::FAMILY.to_owned(),
        LexiconId::Unchecked => "none".to_owned(),
        LexiconId::Installed(name) => name.clone(),
        LexiconId::File(path) => stem(path),
    }
}

/// What finds the list again, after `lexicon=`.
pub fn list_address(list: &LexiconId) -> String {
    match list {
        LexiconId::File(path) => path.display().to_string(),
        list => list_name(list),
    }
}

fn built_in_list(name: &str) -> Option<LexiconId> {
    let lists = [LexiconId::BuiltIn, LexiconId::Family];
    lists.into_iter().find(|list| list_name(list).eq_ignore_ascii_case(name))
}
