//! Which words a weaker bot knows: the commonest ones, and a fixed share of each rarer step.

use crate::engine::Engine;
use crate::tiles::{Seed, Tile};
use crate::words::Commonness;
use crate::words::definitions::can_offend;

/// A percentage for each length of word, from two tiles to six or more.
type ByLength = [u64; 5];

/// In other languages shortness stands in for commonness: so many words count as basic, so many as
/// at least everyday, and so many as at least unusual.
const ELSEWHERE: [(Commonness, ByLength); 3] = [
    (Commonness::Basic, [40, 30, 25, 18, 10]),
    (Commonness::Everyday, [45, 42, 42, 35, 25]),
    (Commonness::Unusual, [75, 65, 62, 55, 48]),
];

/// How many words of each step it knows. It knows all the basic ones.
pub struct Knowledge {
    pub everyday: ByLength,
    pub unusual: ByLength,
    pub rare: ByLength,
}

/// A bot's knowledge of one word list. A word that is known once always is.
pub struct KnownWords<'a> {
    knowledge: &'a Knowledge,
    engine: &'a Engine,
    is_english: bool,
}

impl Knowledge {
    pub fn of<'a>(&'a self, engine: &'a Engine) -> KnownWords<'a> {
        KnownWords { knowledge: self, engine, is_english: engine.knows_everyday_words() }
    }
}

impl KnownWords<'_> {
    /// Of a word in the list.
    pub fn has(&self, word: &[Tile]) -> bool {
        luck(word) % 100 < self.share(self.commonness(word), word.len())
    }

    /// Whether it knows the word, and would lay it in company.
    pub fn would_play(&self, word: &[Tile]) -> bool {
        // No word that can offend counts as everyday, which spares most words the costlier test.
        self.has(word) && (self.commonness(word).is_everyday() || !self.can_offend(word))
    }

    pub fn can_offend(&self, word: &[Tile]) -> bool {
        self.is_english && can_offend(&self.engine.rules.tiles.word(word))
    }

    pub fn commonness(&self, word: &[Tile]) -> Commonness {
        if self.is_english {
            return self.engine.words.lexicon.commonness(word);
        }
        let place = luck(word) / 100 % 100;
        let step = ELSEWHERE.iter().find(|(_, share)| place < share[column(word.len())]);
        step.map_or(Commonness::Rare, |&(step, _)| step)
    }

    /// The percentage that it knows of such words.
    pub fn share(&self, commonness: Commonness, length: usize) -> u64 {
        match commonness {
            Commonness::Basic => 100,
            Commonness::Everyday => self.knowledge.everyday[column(length)],
            Commonness::Unusual => self.knowledge.unusual[column(length)],
            Commonness::Rare => self.knowledge.rare[column(length)],
        }
    }
}

fn column(length: usize) -> usize {
    length.clamp(2, 6) - 2
}

/// A number that depends on the word alone.
pub fn luck(word: &[Tile]) -> u64 {
    word.iter().fold(Seed(0), |seed, letter| seed.part(letter.index() as u64)).0
}
