//! How common an English word is, and word lists cut down to the words that most people know.
//! `data/commonness.py` computes the figures, and the build script turns them into graphs.

use super::{Dawg, Lexicon};
use crate::tiles::Tile;

static BASIC: Dawg = Dawg::embedded(include_bytes!(concat!(env!("OUT_DIR"), "/basic.graph")));
/// With the basic words.
static EVERYDAY: Dawg = Dawg::embedded(include_bytes!(concat!(env!("OUT_DIR"), "/everyday.graph")));
static UNUSUAL: Dawg = Dawg::embedded(include_bytes!(concat!(env!("OUT_DIR"), "/unusual.graph")));

/// A list counts as English if at least one in this many of its words is an everyday English word.
/// `wordnik` has one in four.
const ENGLISH_SHARE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Commonness {
    /// Met in word games and the largest dictionaries, or not English at all.
    Rare,
    /// In a desk dictionary.
    Unusual,
    /// Most people know it.
    Everyday,
    /// Most people use it.
    Basic,
}

/// Which of a list's words advice may use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Vocabulary {
    Everyday,
    #[default]
    All,
}

impl Commonness {
    /// Of a word in either case.
    pub fn of(word: &str) -> Commonness {
        Self::of_letters(word.bytes())
    }

    fn of_letters(word: impl Iterator<Item = u8> + Clone) -> Commonness {
        if !EVERYDAY.contains_english(word.clone()) {
            if UNUSUAL.contains_english(word) { Self::Unusual } else { Self::Rare }
        } else if BASIC.contains_english(word) {
            Self::Basic
        } else {
            Self::Everyday
        }
    }

    pub fn is_everyday(self) -> bool {
        self >= Self::Everyday
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Rare => "rare",
            Self::Unusual => "unusual",
            Self::Everyday => "everyday",
            Self::Basic => "basic",
        }
    }
}

impl Lexicon {
    /// How common the word is in English, whether or not this list has it.
    pub fn commonness(&self, word: &[Tile]) -> Commonness {
        Commonness::of_letters(word.iter().flat_map(|&letter| self.label(letter).bytes()))
    }

    /// The list's everyday words, under the same name. `None` for a list that is not English,
    /// since nothing says which of its words are common.
    pub fn everyday(&self) -> Option<Lexicon> {
        let with =
            |dawg| Lexicon { name: self.name.clone(), alphabet: self.alphabet.clone(), dawg };
        if self.is_plain_family() {
            return Some(with(EVERYDAY.clone()));
        }
        // This list's tile for each English letter.
        let tile = |letter: char| self.alphabet.iter().position(|label| label.chars().eq([letter]));
        let tiles =
            Vec::from_iter(('A'..='Z').map(|letter| Some(Tile::from_index(tile(letter)? + 1))));
        let mut words = Vec::new();
        EVERYDAY.each_word(|word| {
            let word: Option<Vec<Tile>> =
                word.iter().map(|letter| tiles[letter.index() - 1]).collect();
            words.extend(word.filter(|word| self.dawg.contains(word)));
        });
        (words.len() * ENGLISH_SHARE >= self.dawg.word_count()).then(|| with(Dawg::of(words)))
    }
}
