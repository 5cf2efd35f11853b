//! Tables that find words by their letters in any order.
//!
//! A handful's key is the sum of a random number for each tile, so joining two handfuls is one
//! addition. The filters may say yes wrongly but never no, and every word found is checked in full.

use super::completions::{CompletionTable, Completions};
use super::extensions::Extensions;
use crate::engine::ranks::{MOST_KINDS, Ranks};
use crate::tiles::{Letters, TILE_CODES, Tile, mix};
use crate::words::{Graph, LONGEST_WORD};

const KEYS: [u64; TILE_CODES] = {
    let (mut keys, mut index) = ([0; TILE_CODES], 0);
    while index < TILE_CODES {
        keys[index] = mix(index as u64);
        index += 1;
    }
    keys
};

#[inline]
pub fn key(tile: Tile) -> u64 {
    KEYS[tile.index()]
}

/// A Bloom filter that sets three bits of one cell, so a test costs one cache line.
struct Filter(Vec<u64>);

impl Filter {
    fn for_keys(count: usize) -> Filter {
        Filter(vec![0; (count / 6).max(1).next_power_of_two()])
    }

    #[inline]
    fn locate(&self, key: u64) -> (usize, u64) {
        (
            (key >> 32) as usize & (self.0.len() - 1),
            1 << (key & 63) | 1 << (key >> 6 & 63) | 1 << (key >> 12 & 63),
        )
    }

    fn insert(&mut self, key: u64) {
        let (cell, bits) = self.locate(key);
        self.0[cell] |= bits;
    }

    #[inline]
    fn may_hold(&self, key: u64) -> bool {
        let (cell, bits) = self.locate(key);
        self.0[cell] & bits == bits
    }
}

/// A word in one number: the low half of its key, then six bits for each letter. 0 is no word.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Packed(u128);

impl Packed {
    const LONGEST: usize = 16;

    fn new(key: u64, word: &[Tile]) -> Packed {
        Packed(
            word.iter().rev().fold(0, |packed, letter| packed << 6 | letter.index() as u128) << 32
                | u128::from(key as u32),
        )
    }

    /// The letter at `nth`, moved to where a word holds it.
    #[inline]
    pub fn bits(nth: usize, letter: usize) -> u128 {
        (letter as u128) << ((32 + 6 * nth) % 128)
    }

    /// Whether it has the letters of `pattern` wherever `mask` is set.
    #[inline]
    pub fn matches(self, pattern: u128, mask: u128) -> bool {
        self.0 & mask == pattern
    }

    #[inline]
    pub fn letter(self, nth: usize) -> Tile {
        Tile::from_index((self.0 >> ((32 + 6 * nth) % 128)) as usize % TILE_CODES)
    }
}

/// The words of one length. Keeping lengths apart lets the short ones, which are asked for most,
/// stay in the cache.
pub struct Shelf {
    letters: usize,
    /// By open addressing on the key.
    slots: Vec<Packed>,
    words: Filter,
    /// The key of every word with one of its letters left out.
    words_less_one: Filter,
}

pub struct Anagrams {
    /// By length.
    shelves: Vec<Shelf>,
    completions: CompletionTable,
    pub(super) extensions: Extensions,
}

impl std::fmt::Debug for Anagrams {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Anagrams")
    }
}

impl Anagrams {
    /// `None` for an alphabet too large for tables, or words too long.
    pub fn new(graph: &Graph, ranks: &Ranks) -> Option<Anagrams> {
        let mut counts = [0; LONGEST_WORD + 1];
        graph.each_word(|word| counts[word.len()] += 1);
        if ranks.kinds() > MOST_KINDS
            || counts[Packed::LONGEST + 1..].iter().any(|&count| count > 0)
        {
            return None;
        }
        let by_letters = || {
            let mut shelves: Vec<Shelf> = (0..)
                .zip(counts)
                .map(|(length, count)| Shelf::new(length, count, ranks.kinds() - 1))
                .collect();
            graph.each_word(|word| shelves[word.len()].add(word));
            (shelves, CompletionTable::new(graph, ranks))
        };
        let alphabet = (0..ranks.kinds()).map(Tile::from_index).collect();
        let ((shelves, completions), extensions) =
            rayon::join(by_letters, || Extensions::new(graph, counts.iter().sum(), alphabet));
        Some(Anagrams { shelves, completions, extensions })
    }

    /// For the handful of that rank, which holds at most two blanks.
    #[inline]
    pub fn completions(&self, rank: u32) -> Completions {
        self.completions.of(rank)
    }

    #[inline]
    pub fn of_length(&self, length: usize) -> &Shelf {
        &self.shelves[length]
    }

    /// Visits the words that these tiles spell; at most two of them are blanks.
    #[inline]
    pub fn each_anagram(&self, tiles: &[Tile], visit: impl FnMut(Packed)) {
        let letters = tiles.iter().copied().filter(|tile| !tile.is_blank());
        let blanks = tiles.len() - letters.clone().count();
        self.of_length(tiles.len()).each_word(key_of(letters), blanks, visit);
    }

    /// The letters that may make a word together with these, of which there are at most twenty.
    #[inline]
    pub fn likely_hooks(&self, letters: impl Iterator<Item = Tile> + Clone) -> Letters {
        let Some(shelf) = self.shelves.get(letters.clone().count() + 1) else {
            return Letters::NONE;
        };
        let sum = key_of(letters);
        if shelf.may_spell(sum, 1) { shelf.passing(&shelf.words, sum) } else { Letters::NONE }
    }
}

#[inline]
fn key_of(letters: impl Iterator<Item = Tile>) -> u64 {
    letters.fold(0, |sum, letter| sum.wrapping_add(key(letter)))
}

impl Shelf {
    fn new(length: usize, count: usize, letters: usize) -> Shelf {
        let slots = vec![Packed::default(); (count + count / 2 + 1).next_power_of_two()];
        Shelf {
            letters,
            slots,
            words: Filter::for_keys(count * 3 / 2),
            words_less_one: Filter::for_keys(count * length / 2),
        }
    }

    fn add(&mut self, word: &[Tile]) {
        let sum = key_of(word.iter().copied());
        if let Some(free) =
            probes(sum, self.slots.len()).find(|&slot| self.slots[slot] == Packed::default())
        {
            self.slots[free] = Packed::new(sum, word);
        }
        self.words.insert(sum);
        word.iter().for_each(|&letter| self.words_less_one.insert(sum.wrapping_sub(key(letter))));
    }

    /// Whether letters with this key and so many blanks may spell a word.
    #[inline]
    pub fn may_spell(&self, letters: u64, blanks: usize) -> bool {
        (blanks > 1) | [&self.words, &self.words_less_one][blanks & 1].may_hold(letters)
    }

    /// The letters that bring `sum` into the filter, tested without a branch so the loads overlap.
    #[inline]
    fn passing(&self, filter: &Filter, sum: u64) -> Letters {
        let keys = KEYS[..=self.letters].iter().rev();
        Letters::from_bits(
            keys.fold(0, |found, &key| {
                found << 1 | u64::from(filter.may_hold(sum.wrapping_add(key)))
            }),
        )
    }

    /// Visits the words spelled by the letters with this key and so many blanks.
    #[inline(always)]
    pub fn each_word(&self, letters: u64, blanks: usize, mut visit: impl FnMut(Packed)) {
        let with = |sum: u64, letter| sum.wrapping_add(key(letter));
        // With no blank to try, the blank's own code makes the loops below run once.
        let mut firsts =
            if blanks > 1 { self.passing(&self.words_less_one, letters).bits() } else { 1 };
        while firsts != 0 {
            let first = Tile::from_index(firsts.trailing_zeros() as usize);
            let sum = if blanks > 1 { with(letters, first) } else { letters };
            let mut lasts = if blanks > 0 {
                self.passing(&self.words, sum).bits() >> first.index() << first.index()
            } else {
                1
            };
            while lasts != 0 {
                let sum = if blanks > 0 {
                    with(sum, Tile::from_index(lasts.trailing_zeros() as usize))
                } else {
                    sum
                };
                let words = probes(sum, self.slots.len()).map(|slot| self.slots[slot]);
                words
                    .take_while(|word| word.0 != 0)
                    .filter(|word| word.0 as u32 == sum as u32)
                    .for_each(&mut visit);
                lasts &= lasts - 1;
            }
            firsts &= firsts - 1;
        }
    }
}

/// The slots where a key's words lie, up to the first free one. `slots` is a power of two.
#[inline]
fn probes(key: u64, slots: usize) -> impl Iterator<Item = usize> {
    ((key >> 40) as usize..).map(move |slot| slot & (slots - 1))
}
