//! Word search: one pass over a list, keeping the words that meet every condition.

use super::probability::Draws;
use super::{Alphagram, Dawg, LONGEST_WORD, PackedWord, Pattern};
use crate::tiles::{Hand, Letters, Points, Tile, TileSet};
use std::cmp::Reverse;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Condition {
    Matches(Box<Pattern>),
    Length(RangeInclusive<usize>),
    /// Repeats count.
    Has(Hand),
    HasAnyOf(Letters),
    Lacks(Letters),
    Vowels(RangeInclusive<usize>),
    Consonants(RangeInclusive<usize>),
    /// The sum of the tiles' values.
    Value(RangeInclusive<Points>),
    /// Some or all of these tiles make the word; blanks stand for any letter.
    MadeFrom(Hand),
    /// The alphagram's rank among all those of its length, from 1.
    Probability(RangeInclusive<usize>),
    /// How many words of the list share the alphagram, this one included.
    Anagrams(RangeInclusive<usize>),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Order {
    #[default]
    Alphabet,
    /// Shorter words first, since ranks compare only within a length.
    Probability,
    /// The highest first.
    Value,
}

#[derive(Clone, Debug, Default)]
pub struct Search {
    pub conditions: Vec<Condition>,
    pub order: Order,
    /// Whether to rank the words by probability even if nothing else calls for it.
    pub ranked: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Match {
    pub word: PackedWord,
    pub value: Points,
    /// By probability, where the search needed it or asked for it.
    pub rank: Option<usize>,
}

impl Condition {
    /// Conditions that compare a word with the rest of the list pass here; see [`Search::rank`].
    fn admits(&self, word: &[Tile], tiles: &TileSet) -> bool {
        let count = |tile: Tile| word.iter().filter(|&&letter| letter == tile).count();
        let vowels = || word.iter().filter(|&&letter| tiles.is_vowel(letter)).count();
        match self {
            Condition::Matches(pattern) => pattern.matches(word),
            Condition::Length(range) => range.contains(&word.len()),
            Condition::Has(held) => {
                held.tiles().chunk_by(|a, b| a == b).all(|same| count(same[0]) >= same.len())
            }
            Condition::HasAnyOf(letters) => word.iter().any(|&letter| letters.contains(letter)),
            Condition::Lacks(letters) => !word.iter().any(|&letter| letters.contains(letter)),
            Condition::Vowels(range) => range.contains(&vowels()),
            Condition::Consonants(range) => range.contains(&(word.len() - vowels())),
            Condition::Value(range) => range.contains(&value(word, tiles)),
            Condition::MadeFrom(rack) => word.len() <= rack.len() && can_spell(rack, word),
            Condition::Probability(_) | Condition::Anagrams(_) => true,
        }
    }

    fn compares(&self) -> bool {
        matches!(self, Condition::Probability(_) | Condition::Anagrams(_))
    }
}

fn value(word: &[Tile], tiles: &TileSet) -> Points {
    word.iter().map(|&letter| tiles.value(letter)).sum()
}

fn can_spell(rack: &Hand, word: &[Tile]) -> bool {
    let mut held = rack.counts();
    word.iter().all(|&letter| {
        let spent = if held[letter.index()] > 0 { letter } else { Tile::BLANK }.index();
        held[spent].checked_sub(1).map(|left| held[spent] = left).is_some()
    })
}

/// The words of one length.
#[derive(Default)]
struct SameLength {
    /// In alphabetical order.
    found: Vec<Match>,
    /// The others, which still count towards ranks and numbers of anagrams.
    rest: Vec<PackedWord>,
}

impl Search {
    /// `is_wanted` is one more condition, for what only the caller knows, such as another list.
    pub fn run(
        &self,
        list: &Dawg,
        tiles: &TileSet,
        is_wanted: impl Fn(&[Tile]) -> bool,
    ) -> Vec<Match> {
        let ranks = self.ranked
            || self.order == Order::Probability
            || self.conditions.iter().any(Condition::compares);
        let mut lengths: [SameLength; LONGEST_WORD + 1] = Default::default();
        list.each_word(|word| {
            let same = &mut lengths[word.len()];
            if self.conditions.iter().all(|it| it.admits(word, tiles)) && is_wanted(word) {
                let value = value(word, tiles);
                same.found.push(Match { word: PackedWord::pack(word), value, rank: None });
            } else if ranks {
                same.rest.push(PackedWord::pack(word));
            }
        });
        let draws = Draws::new(tiles);
        let mut found = Vec::new();
        for same in lengths.into_iter().filter(|same| !same.found.is_empty()) {
            found.extend(if ranks { self.rank(same, &draws) } else { same.found });
        }
        // Stable sorts, which merge the lengths' sorted runs quickly.
        if self.order != Order::Probability {
            found.sort_by_key(|it| it.word);
        }
        if self.order == Order::Value {
            found.sort_by_key(|it| Reverse(it.value));
        }
        found
    }

    /// Gives the words found their ranks, and applies the conditions that compare.
    fn rank(&self, SameLength { mut found, rest }: SameLength, draws: &Draws) -> Vec<Match> {
        let words = found.iter().map(|it| it.word).chain(rest);
        let mut places: Vec<(Alphagram, usize)> =
            words.map(PackedWord::alphagram).zip(0..).collect();
        places.sort_unstable_by_key(|&(alphagram, _)| alphagram);
        let mut sets: Vec<(f64, &[(Alphagram, usize)])> =
            places.chunk_by(|a, b| a.0 == b.0).map(|set| (draws.of(set[0].0), set)).collect();
        // A stable sort, so equals go A to Z.
        sets.sort_by(|a, b| b.0.total_cmp(&a.0));
        for (rank, (_, set)) in (1..).zip(sets) {
            let passes = self.conditions.iter().all(|condition| match condition {
                Condition::Probability(range) => range.contains(&rank),
                Condition::Anagrams(range) => range.contains(&set.len()),
                _ => true,
            });
            for &(_, place) in set {
                if let Some(word) = found.get_mut(place) {
                    word.rank = passes.then_some(rank);
                }
            }
        }
        found.retain(|it| it.rank.is_some());
        if self.order == Order::Probability {
            found.sort_by_key(|it| it.rank);
        }
        found
    }
}
