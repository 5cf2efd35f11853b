//! Which words a weaker bot knows: everyday ones, and a fixed share of the rest.

use crate::tiles::{Seed, Tile, TileSet};
use std::collections::HashSet;
use std::sync::LazyLock;

/// Plain English words in their base form, model-written for this purpose. The word list in play
/// still decides what is a word.
static EVERYDAY: LazyLock<HashSet<&[u8]>> =
    LazyLock::new(|| include_str!("everyday.txt").split_whitespace().map(str::as_bytes).collect());

/// Regular endings, each with what the base form may have in its place.
const ENDINGS: [(&str, &[&str]); 7] = [
    ("s", &[""]),
    ("es", &[""]),
    ("ies", &["y"]),
    ("ed", &["", "e"]),
    ("ied", &["y"]),
    ("ing", &["", "e"]),
    ("ly", &[""]),
];

/// In other languages shortness stands in for plainness: the percentage that counts as everyday,
/// by length from two to six or more.
const EVERYDAY_ELSEWHERE: [u64; 5] = [45, 40, 25, 12, 5];

pub struct Vocabulary {
    /// The percentage of other words known, by length from two to six or more.
    pub unusual_by_length: [u64; 5],
}

impl Vocabulary {
    /// The test of whether a word is known. A word that is known once always is.
    pub fn for_tiles(&self, tiles: &TileSet) -> impl Fn(&[Tile]) -> bool {
        let is_english = tiles.is_english();
        move |word| {
            let length = word.len().clamp(2, 6) - 2;
            let luck = word.iter().fold(Seed(0), |seed, letter| seed.part(letter.index() as u64)).0;
            luck % 100 < self.unusual_by_length[length]
                || if is_english {
                    is_everyday(word)
                } else {
                    luck / 100 % 100 < EVERYDAY_ELSEWHERE[length]
                }
        }
    }
}

fn is_everyday(word: &[Tile]) -> bool {
    let text: Vec<u8> = word.iter().map(|letter| b'a' - 1 + letter.index() as u8).collect();
    let is_base = |base: &[u8]| base.len() > 2 && EVERYDAY.contains(base);
    EVERYDAY.contains(&text[..])
        || ENDINGS.iter().any(|(ending, bases)| {
            text.strip_suffix(ending.as_bytes()).is_some_and(|stem| {
                let undoubled = matches!(stem, [.., a, b] if a == b && ending.len() > 1)
                    && is_base(&stem[..stem.len() - 1]);
                undoubled || bases.iter().any(|last| is_base(&[stem, last.as_bytes()].concat()))
            })
        })
}
