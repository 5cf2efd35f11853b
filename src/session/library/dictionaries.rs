//! The dictionaries that explain a game's words: its list's own, the machine's, and the glosses.

use super::list_file::read_list;
use crate::engine::Words;
use crate::formats::dictionaries::list_markup;
use crate::formats::installed_list::Definitions;
use crate::formats::word_list::Options;
use crate::game::WordList;
use crate::session::Result;
use crate::storage::{Home, dictionaries};
use crate::tiles::TileSet;
use crate::words::definitions::{Definer, Definition, Dictionary, Entry, Glosses};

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

    fn entry(&self, word: &str) -> Entry {
        self.definitions.get(word).map(list_markup::read).unwrap_or_default()
    }
}

impl Dictionaries {
    pub fn open(home: &Home, list: &WordList, words: &Words, tiles: &TileSet) -> Result<Self> {
        let (definitions, is_english) = match list {
            WordList::Installed(name) => (home.definitions(name)?, words.everyday().is_some()),
            WordList::File(path) => {
                let file = read_list(tiles, Options { path, ..Options::default() })?;
                (Definitions::of(file.definitions), words.everyday().is_some())
            }
            _ => (Definitions::of(Vec::new()), true),
        };
        let mut english = Vec::new();
        if is_english {
            english = dictionaries::find();
            english.push(Box::new(Glosses));
        }
        let own = ListDefinitions { name: words.lexicon.name.clone(), definitions };
        Ok(Dictionaries { own, english, is_family: *list == WordList::Family })
    }

    /// What the player asked to see. `word` is in upper case.
    pub fn define(&self, word: &str) -> Vec<Definition> {
        let mut books = Vec::from_iter(&self.english);
        // The glosses, which are last, hold only meanings that suit a family.
        if self.is_family && !books.is_empty() {
            books.rotate_right(1);
        }
        self.look_up(word, books.into_iter(), self.is_family)
    }

    /// One line that nobody asked for, so it is always decent. The built-in glosses come before the
    /// machine's dictionaries here: they are shorter, and need no file read.
    pub fn gloss(&self, word: &str) -> Option<String> {
        let (machine, built_in) = self.english.split_at(self.english.len().saturating_sub(1));
        let first = |books: &[_]| self.look_up(word, books.iter(), true).into_iter().next();
        first(built_in).or_else(|| first(machine)).map(|definition| definition.gloss())
    }

    fn look_up<'a>(
        &'a self,
        word: &str,
        others: impl Iterator<Item = &'a Box<dyn Dictionary + Send + Sync>>,
        is_family: bool,
    ) -> Vec<Definition> {
        let mut dictionaries: Vec<&dyn Dictionary> = vec![&self.own];
        dictionaries.extend(others.map(|dictionary| &**dictionary as &dyn Dictionary));
        Definer { dictionaries, is_family, is_english: !self.english.is_empty() }.define(word)
    }
}
