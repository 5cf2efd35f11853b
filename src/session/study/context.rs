//! What study may see of the session, and the word list that it works in.

use crate::engine::Words;
use crate::game::{Game, WordList};
use crate::session::context::Context;
use crate::session::library::dictionaries::Dictionaries;
use crate::session::library::{Library, list_name};
use crate::session::{Code, Result};
use crate::study::{Day, Question, StudyList, WordFacts};
use crate::tiles::{Seed, TileSet};
use crate::words::{self, Lexicon, PackedWord, Vocabulary};
use std::sync::Arc;

/// Study reads the game and never changes it.
#[derive(Clone, Copy)]
pub struct StudyContext<'a> {
    pub game: &'a Game,
    pub session: Context<'a>,
    /// False in a script or a command file, which must not change the cardbox.
    pub may_write: bool,
    /// For the order of questions.
    pub seed: Seed,
}

/// A word list with its tiles. A quiz keeps its own, whatever game is started meanwhile.
#[derive(Clone)]
pub struct Subject {
    pub words: Arc<Words>,
    pub tiles: Arc<TileSet>,
    pub name: String,
    /// Without them, meanings are the built-in glosses.
    dictionaries: Option<Arc<Dictionaries>>,
}

impl StudyContext<'_> {
    pub fn today(&self) -> Day {
        self.session.clock.today().into()
    }

    pub fn subject(&self) -> Result<Subject> {
        Subject::of(self.game, self.session.library)
    }

    /// For showing words. A list's definitions can take a while to read, so others go without.
    pub fn subject_with_meanings(&self) -> Result<Subject> {
        Ok(Subject {
            dictionaries: Some(self.session.library.dictionaries(self.game)?),
            ..self.subject()?
        })
    }

    pub fn must_write(&self) -> Result<()> {
        let why = "a script reads the cardbox but never changes it; type this in the shell";
        if self.may_write { Ok(()) } else { Err(Code::NotApplicable.because(why)) }
    }
}

impl Subject {
    pub fn of(game: &Game, library: &Library) -> Result<Subject> {
        let (words, tiles) = (library.words(game)?, game.rules.tiles.clone());
        Ok(Subject { words, tiles, name: studied_list(&game.word_list), dictionaries: None })
    }

    pub fn list(&self) -> StudyList<'_> {
        StudyList(&self.words.lexicon)
    }

    /// Only of an English list is it known which words are common.
    pub fn limits_to_everyday(&self, vocabulary: Vocabulary) -> bool {
        vocabulary == Vocabulary::Everyday && self.words.everyday().is_some()
    }

    pub fn facts(&self, word: PackedWord) -> WordFacts {
        let meaning = |word: &str| match &self.dictionaries {
            Some(dictionaries) => dictionaries.gloss(word),
            None => words::gloss(word),
        };
        WordFacts::new(word, &self.words.lexicon.dawg, &self.tiles, meaning)
    }

    pub fn spell(&self, word: PackedWord) -> String {
        let mut text = String::with_capacity(word.len());
        word.letters().for_each(|letter| text.push_str(self.tiles.label(letter)));
        text
    }

    /// In a form that can be typed back, even where two tiles would read as one.
    pub fn letters_of(&self, question: Question) -> String {
        self.tiles.write_tiles(question.tiles().letters())
    }

    pub fn read(&self, text: &str) -> Option<PackedWord> {
        PackedWord::new(&self.tiles.read_word(text).ok()?)
    }
}

/// A game with no list is studied in the built-in one.
pub fn studied_list(list: &WordList) -> String {
    if *list == WordList::Unchecked { Lexicon::BUILT_IN.to_owned() } else { list_name(list) }
}
