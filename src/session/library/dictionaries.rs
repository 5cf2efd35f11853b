//! The dictionaries that explain a game's words, and the glosses that are given in passing.

use super::read_list;
use crate::engine::IndexedLexicon;
use crate::formats::dictionaries::list_markup;
use crate::formats::installed_list::Definitions;
use crate::formats::word_list::Options;
use crate::game::{Entry, Game, LexiconId, Play, StepId};
use crate::session::{Library, Result};
use crate::storage::{Home, dictionaries};
use crate::tiles::{Tile, TileSet};
use crate::words::definitions::{self, Definer, Definition, Dictionary, Glosses};

pub struct Dictionaries {
    own: ListDefinitions,
    /// Empty for a list in another language, whose PAIN is not the English word.
    english: Vec<Box<dyn Dictionary + Send + Sync>>,
    is_family: bool,
}

struct ListDefinitions {
    name: String,
    definitions: Definitions,
}

impl Dictionary for ListDefinitions {
    fn name(&self) -> &str {
        &self.name
    }

    fn entry(&self, word: &str) -> definitions::Entry {
        self.definitions.get(word).map(list_markup::read).unwrap_or_default()
    }
}

impl Dictionaries {
    pub fn open(
        home: &Home,
        list: &LexiconId,
        words: &IndexedLexicon,
        tiles: &TileSet,
    ) -> Result<Self> {
        let (definitions, is_english) = match list {
            LexiconId::Installed(name) => (home.definitions(name)?, words.everyday().is_some()),
            LexiconId::File(path) => {
                let file = read_list(tiles, Options { path, ..Options::default() })?;
                (Definitions::of(file.definitions), words.everyday().is_some())
            }
            _ => (Definitions::of(Vec::new()), true),
        };
        let mut english: Vec<Box<dyn Dictionary + Send + Sync>> = Vec::new();
        if is_english {
            // The glosses come first, since they give the common sense, and in plain words.
            english.push(Box::new(Glosses));
            english.extend(dictionaries::find());
        }
        let own = ListDefinitions { name: words.lexicon.name.clone(), definitions };
        Ok(Dictionaries { own, english, is_family: *list == LexiconId::Family })
    }

    /// What the player asked to see. `word` is in upper case.
    pub fn define(&self, word: &str) -> Vec<Definition> {
        self.look_up(word, &self.english, self.is_family)
    }

    /// One line that nobody asked for, so it is always decent. No file is read if the glosses know it.
    pub fn gloss(&self, word: &str) -> Option<String> {
        let (built_in, machine) = self.english.split_at(self.english.len().min(1));
        let first = |books| self.look_up(word, books, true).into_iter().next();
        first(built_in).or_else(|| first(machine)).map(|definition| definition.gloss())
    }

    fn look_up(
        &self,
        word: &str,
        others: &[Box<dyn Dictionary + Send + Sync>],
        is_family: bool,
    ) -> Vec<Definition> {
        let mut dictionaries: Vec<&dyn Dictionary> = vec![&self.own];
        dictionaries.extend(others.iter().map(|dictionary| &**dictionary as &dyn Dictionary));
        Definer { dictionaries, is_family, is_english: !self.english.is_empty() }.define(word)
    }
}

/// The words of an entry's play, the main one first.
pub fn words_of(game: &Game, entry: &Entry) -> Vec<Vec<Tile>> {
    let score = |play: &Play| play.score(entry.before.board(), &game.rules).words;
    entry.laid().into_iter().flat_map(score).map(|(word, _)| word).collect()
}

/// Each word of the entry's play that not everybody knows, with its gloss if there is one.
fn unusual_words<'a>(
    game: &'a Game,
    library: &'a Library,
    entry: &Entry,
) -> impl Iterator<Item = (String, String)> + 'a {
    words_of(game, entry).into_iter().filter_map(move |word| {
        let (words, tiles) = (library.words(game).ok()?, &game.rules.tiles);
        if words.lexicon.commonness(&word).is_everyday() || !words.lexicon.dawg.contains(&word) {
            return None;
        }
        let word = tiles.word(&word);
        let gloss = library.dictionaries(game).ok()?.gloss(&word)?;
        Some((word, gloss))
    })
}

/// A line for each play that the program chose, on its first unusual word. Where a bot may bluff
/// there is none, since a gloss would prove the word good.
pub fn bot_glosses(game: &Game, library: &Library, entries: &[Entry]) -> Vec<String> {
    let is_bots = |entry: &&Entry| game.players[entry.seat.0].bot.is_some() && !game.bot_phonies;
    let glossed = entries
        .iter()
        .filter(is_bots)
        .filter_map(|entry| unusual_words(game, library, entry).next());
    glossed.map(|(word, gloss)| format!("{word}: {gloss}.")).collect()
}

/// The unusual words of a line of play with their glosses, in alphabetical order.
pub fn glossary(game: &Game, library: &Library, steps: &[StepId]) -> Vec<(String, String)> {
    let entries = game.entries(steps);
    let mut glossary: Vec<_> =
        entries.iter().flat_map(|entry| unusual_words(game, library, entry)).collect();
    tiny_sort::stable::sort(&mut glossary);
    glossary.dedup();
    glossary
}
