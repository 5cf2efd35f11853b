//! The lists that players learn first, as searches, so that they suit any word list and tile set.

use crate::game::Keyword;
use crate::tiles::{Letters, Points, TileSet};
use crate::words::Condition;

/// How many alphagrams count as the likeliest.
const LIKELIEST: usize = 100;
/// In English, exactly J, Q, X and Z are worth so much.
const HEAVY: Points = Points(8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ReadyList {
    Twos,
    Threes,
    QWithoutU,
    Jqxz,
    VowelDumps,
    Sevens,
    Eights,
}

impl Keyword for ReadyList {
    /// In the order that a newcomer is led through them.
    const WORDS: &'static [(&'static str, Self)] = &[
        ("twos", Self::Twos),
        ("q-without-u", Self::QWithoutU),
        ("threes", Self::Threes),
        ("jqxz", Self::Jqxz),
        ("vowel-dumps", Self::VowelDumps),
        ("sevens", Self::Sevens),
        ("eights", Self::Eights),
    ];
}

impl ReadyList {
    pub fn title(self) -> &'static str {
        match self {
            Self::Twos => "Two-letter words",
            Self::Threes => "Three-letter words",
            Self::QWithoutU => "Words with Q but no U",
            Self::Jqxz => "Short words with the highest tiles",
            Self::VowelDumps => "Vowel dumps",
            Self::Sevens => "The likeliest sevens",
            Self::Eights => "The likeliest eights",
        }
    }

    pub fn is_by_probability(self) -> bool {
        matches!(self, Self::Sevens | Self::Eights)
    }

    pub fn conditions(self, tiles: &TileSet) -> Vec<Condition> {
        use Condition::*;
        let labelled = |label| tiles.letters().filter(|&it| tiles.label(it) == label).collect();
        match self {
            Self::Twos => vec![Length(2..=2)],
            Self::Threes => vec![Length(3..=3)],
            Self::QWithoutU => vec![HasAnyOf(labelled("Q")), Lacks(labelled("U"))],
            Self::Jqxz => vec![Length(2..=4), HasAnyOf(heavy_letters(tiles))],
            Self::VowelDumps => vec![Vowels(3..=usize::MAX), Consonants(0..=1)],
            Self::Sevens => vec![Length(7..=7), Probability(1..=LIKELIEST)],
            Self::Eights => vec![Length(8..=8), Probability(1..=LIKELIEST)],
        }
    }
}

/// A set with no such tiles gives its highest.
fn heavy_letters(tiles: &TileSet) -> Letters {
    let values = tiles.letters().map(|letter| tiles.value(letter));
    let least = values.max().unwrap_or(HEAVY).min(HEAVY);
    tiles.letters().filter(|&letter| tiles.value(letter) >= least).collect()
}
