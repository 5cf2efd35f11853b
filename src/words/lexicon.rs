//! A word list by name, spelled in the tiles of one alphabet.

use super::Dawg;
use super::definitions::can_offend;
use crate::tiles::{Tile, TileSet};
use std::collections::{BTreeMap, HashSet};

static WORDNIK: Dawg = Dawg::embedded(include_bytes!(concat!(env!("OUT_DIR"), "/wordnik.graph")));
static FAMILY: Dawg = Dawg::embedded(include_bytes!(concat!(env!("OUT_DIR"), "/family.graph")));
/// `family` without the words that can offend.
static DECENT: Dawg = Dawg::embedded(include_bytes!(concat!(env!("OUT_DIR"), "/decent.graph")));

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lexicon {
    pub name: String,
    /// The label of each letter code in the graph, from code 1 on.
    pub alphabet: Vec<String>,
    pub dawg: Dawg,
}

/// Single words that players have allowed (`true`) or banned (`false`), in upper case.
pub type HouseWords = BTreeMap<String, bool>;

impl Lexicon {
    pub const BUILT_IN: &str = "wordnik";
    pub const FAMILY: &str = "family";

    /// `wordnik`, which never changes: scripts, old saves and the trained leaves rely on it.
    pub fn built_in() -> Lexicon {
        Self::english(Self::BUILT_IN, &WORDNIK)
    }

    /// `wordnik` with today's words and British spellings, without slurs and obscenities.
    pub fn family() -> Lexicon {
        Self::english(Self::FAMILY, &FAMILY)
    }

    fn english(name: &str, dawg: &Dawg) -> Lexicon {
        let alphabet = ('A'..='Z').map(String::from).collect();
        Lexicon { name: name.to_owned(), alphabet, dawg: dawg.clone() }
    }

    /// For an English word, in either case.
    pub fn family_has(word: &str) -> bool {
        FAMILY.contains_english(word.bytes())
    }

    /// For an English word, in either case.
    pub fn wordnik_has(word: &str) -> bool {
        WORDNIK.contains_english(word.bytes())
    }

    /// Whether this is `family`, with or without house words.
    pub fn is_family(&self) -> bool {
        self.name == Self::FAMILY
    }

    /// Whether its words are just those of `family`, or its decent ones.
    pub(super) fn is_plain_family(&self) -> bool {
        self.dawg == FAMILY || self.dawg == DECENT
    }

    /// Whether the word is one that `family` allows but never offers.
    pub fn withholds(&self, word: &[Tile]) -> bool {
        self.is_family() && can_offend(&self.text(word))
    }

    /// An English list without the words that can offend, under the same name.
    pub fn decent(&self) -> Lexicon {
        let dawg = if self.is_plain_family() {
            DECENT.clone()
        } else {
            let mut words = Vec::new();
            self.dawg.each_word(|word| {
                words.extend((!can_offend(&self.text(word))).then(|| word.to_vec()));
            });
            Dawg::of(words)
        };
        Lexicon { name: self.name.clone(), alphabet: self.alphabet.clone(), dawg }
    }

    fn text(&self, word: &[Tile]) -> String {
        word.iter().map(|&letter| self.label(letter)).collect()
    }

    pub(super) fn label(&self, letter: Tile) -> &str {
        &self.alphabet[letter.index() - 1]
    }

    /// The same list for use with `tiles`: words that they cannot spell are dropped.
    pub fn spelled_with(self, tiles: &TileSet) -> Lexicon {
        let alphabet = tiles.alphabet();
        if alphabet == self.alphabet {
            return self;
        }
        let mut words = Vec::new();
        self.dawg.each_word(|word| words.extend(tiles.read_word(&self.text(word))));
        Lexicon { name: self.name, alphabet, dawg: Dawg::of(words) }
    }

    /// The list with house words added and taken out.
    pub fn amended(self, house: &HouseWords, tiles: &TileSet) -> Lexicon {
        let changes = |allowed: bool| {
            let ruled = house.iter().filter(move |&(_, &ruling)| ruling == allowed);
            let words = ruled.filter_map(|(word, _)| tiles.read_word(word).ok());
            words.filter(|word| self.dawg.contains(word) != allowed).collect::<HashSet<Vec<Tile>>>()
        };
        let (added, banned) = (changes(true), changes(false));
        if added.is_empty() && banned.is_empty() {
            return self;
        }
        let mut words = Vec::from_iter(added);
        self.dawg.each_word(|word| words.extend((!banned.contains(word)).then(|| word.to_vec())));
        Lexicon { dawg: Dawg::of(words), ..self }
    }
}
