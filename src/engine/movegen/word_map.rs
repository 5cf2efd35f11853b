//! The word map: a hash table from letters in any order (an alphagram) to the words that they spell.
//!
//! A key is the sum of a random number for each letter. Bloom filters stand in front, and may say
//! yes wrongly but never no; one of them names in a single read the letters that a blank could be.

use super::huge_pages::Pages;
use super::words_by_length::WordsByLength;
use crate::tiles::{Letters, TILE_CODES, Tile, mix};
use crate::words::LONGEST_WORD;
use std::ops::{Add, Range, Sub};

/// Letters in no order: the sum of a random number for each, so joining two subracks is one addition.
#[derive(Clone, Copy, Debug, Default)]
pub struct Key(u64);

/// The blank's is 0.
const KEYS: [Key; TILE_CODES] = {
    let (mut keys, mut index) = ([Key(0); TILE_CODES], 1);
    while index < TILE_CODES {
        keys[index] = Key(mix(index as u64));
        index += 1;
    }
    keys
};

impl Key {
    #[inline(always)]
    pub fn of(tile: Tile) -> Key {
        KEYS[tile.index()]
    }

    /// One of `count` places.
    #[inline(always)]
    fn place(self, count: usize) -> usize {
        (((self.0 >> 32) * count as u64) >> 32) as usize
    }

    /// The three bits that it sets in one cell of a Bloom filter, so that a test is one read.
    #[inline(always)]
    fn filter_bits(self) -> u64 {
        1 << (self.0 & 63) | 1 << (self.0 >> 6 & 63) | 1 << (self.0 >> 12 & 63)
    }

    /// How far the letters that complete it are turned in that cell of a [`Block`].
    #[inline(always)]
    fn turn(self, cell: usize) -> u32 {
        (self.0 >> (6 * cell)) as u32 % u64::BITS
    }

    /// Stored in front of a word. Never [`FREE`].
    #[inline(always)]
    fn check(self) -> Check {
        (self.0 as u32 | 1).to_le_bytes()
    }
}

impl Add for Key {
    type Output = Key;
    #[inline(always)]
    fn add(self, other: Key) -> Key {
        Key(self.0.wrapping_add(other.0))
    }
}

impl Sub for Key {
    type Output = Key;
    #[inline(always)]
    fn sub(self, other: Key) -> Key {
        Key(self.0.wrapping_sub(other.0))
    }
}

impl std::iter::Sum for Key {
    #[inline(always)]
    fn sum<I: Iterator<Item = Key>>(all: I) -> Key {
        all.fold(Key::default(), Add::add)
    }
}

type Check = [u8; 4];
const FREE: Check = [0; 4];
type Cell = [u8; 8];
/// Part of a Bloom filter that answers for all letters at once which of them complete a key. Each
/// cell holds the letters, turned by another amount; turned back, they are what all cells share.
type Block = [Cell; 4];

/// A word as the word map stores it.
#[derive(Clone, Copy)]
pub struct StoredWord<'a>(&'a [u8]);

impl StoredWord<'_> {
    #[inline(always)]
    pub fn letter(self, nth: usize) -> Tile {
        Tile::from_index(self.0[nth].into())
    }
}

/// Where the parts of one length's table lie among the bytes.
struct Extents {
    filter: Range<usize>,
    blocks: Range<usize>,
    slots: Range<usize>,
    slot_count: usize,
}

/// Keeping lengths apart lets the short words, which are asked for most, stay in the cache.
pub struct WordMap {
    bytes: Pages,
    by_length: [Extents; LONGEST_WORD + 1],
    alphabet: Letters,
}

/// The words of one length.
pub struct WordsOfLength<'a> {
    /// A Bloom filter of the words' keys.
    filter: &'a [Cell],
    /// By the key of each word with one of its letters left out.
    blocks: &'a [Block],
    /// By open addressing: a check, then the letters.
    slots: &'a [u8],
    slot_count: usize,
    slot_size: usize,
    alphabet: Letters,
}

impl WordMap {
    pub fn new(words: &WordsByLength, kinds: usize) -> Option<WordMap> {
        let mut end = 0;
        let mut claim = |bytes: usize| {
            let size = bytes.next_multiple_of(size_of::<Block>());
            end += size;
            end - size..end
        };
        let by_length = std::array::from_fn(|length| {
            let count = words.of(length).len();
            let slot_count = 2 * count + 1;
            // About 16 bits for each word, and 16 for each word less a letter.
            let (filter, blocks) = (claim(2 * count + 1), claim(count * length * 3 / 2 + 1));
            Extents {
                filter,
                blocks,
                slots: claim(slot_count * (size_of::<Check>() + length)),
                slot_count,
            }
        });
        let mut word_map = WordMap {
            bytes: Pages::zeroed(end)?,
            by_length,
            alphabet: (0..kinds).map(Tile::from_index).collect(),
        };
        (0..=LONGEST_WORD).flat_map(|length| words.of(length)).for_each(|word| word_map.add(word));
        Some(word_map)
    }

    fn add(&mut self, word: &[Tile]) {
        let (extents, bytes) = (&self.by_length[word.len()], &mut self.bytes[..]);
        let key: Key = word.iter().copied().map(Key::of).sum();
        let set =
            |cell: &mut Cell, bits: u64| *cell = (u64::from_le_bytes(*cell) | bits).to_le_bytes();
        let filter: &mut [Cell] = bytes[extents.filter.clone()].as_chunks_mut().0;
        set(&mut filter[key.place(filter.len())], key.filter_bits());
        let blocks: &mut [Block] =
            bytes[extents.blocks.clone()].as_chunks_mut().0.as_chunks_mut().0;
        for &letter in word {
            let rest = key - Key::of(letter);
            for (nth, cell) in blocks[rest.place(blocks.len())].iter_mut().enumerate() {
                set(cell, Letters::NONE.with(letter).bits().rotate_left(rest.turn(nth)));
            }
        }
        let size = size_of::<Check>() + word.len();
        let mut slot = key.place(extents.slot_count);
        while bytes[extents.slots.start + slot * size] != 0 {
            slot = (slot + 1) % extents.slot_count;
        }
        let (check, letters) = bytes[extents.slots.start + slot * size..].split_at_mut(FREE.len());
        check.copy_from_slice(&key.check());
        letters.iter_mut().zip(word).for_each(|(byte, letter)| *byte = letter.index() as u8);
    }

    #[inline(always)]
    pub fn of_length(&self, length: usize) -> WordsOfLength<'_> {
        let extents = &self.by_length[length];

        WordsOfLength {
            filter: self.bytes[extents.filter.clone()].as_chunks().0,
            blocks: self.bytes[extents.blocks.clone()].as_chunks().0.as_chunks().0,
            slots: &self.bytes[extents.slots.clone()],
            slot_count: extents.slot_count,
            slot_size: size_of::<Check>() + length,
            alphabet: self.alphabet,
        }
    }
}

impl WordsOfLength<'_> {
    /// Whether these letters and so many blanks may spell a word.
    #[inline(always)]
    pub fn may_spell(&self, letters: Key, blanks: usize) -> bool {
        match blanks {
            0 => {
                !u64::from_le_bytes(self.filter[letters.place(self.filter.len())])
                    & letters.filter_bits()
                    == 0
            }
            1 => !self.last_letters(letters).is_empty(),
            _ => true,
        }
    }

    /// The letters that may make a word of these.
    #[inline(always)]
    pub fn last_letters(&self, letters: Key) -> Letters {
        let mut found = self.alphabet.bits();
        for (nth, &cell) in self.blocks[letters.place(self.blocks.len())].iter().enumerate() {
            found &= u64::from_le_bytes(cell).rotate_right(letters.turn(nth));
        }
        Letters::from_bits(found)
    }

    /// Visits the words spelled by these letters and at most two blanks.
    #[inline(always)]
    pub fn each_word(&self, letters: Key, blanks: usize, mut visit: impl FnMut(StoredWord)) {
        // Where there is no blank to try, the blank's own code makes the loop run once.
        let firsts = if blanks > 1 { self.alphabet.bits() } else { 1 };
        for first in super::bits(firsts) {
            let letters = letters + KEYS[first];
            let lasts = if blanks > 0 { self.last_letters(letters).bits() } else { 1 };
            for last in super::bits(lasts >> first << first) {
                let key = letters + KEYS[last];
                let mut slot = key.place(self.slot_count);
                while let Some((&check, word)) = self.slots[slot * self.slot_size..]
                    .split_first_chunk()
                    .filter(|(check, _)| **check != FREE)
                {
                    if check == key.check() {
                        visit(StoredWord(word));
                    }
                    slot = if slot + 1 == self.slot_count { 0 } else { slot + 1 };
                }
            }
        }
    }
}
