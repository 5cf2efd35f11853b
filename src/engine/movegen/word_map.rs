//! The word map: a hash table from letters in any order (an alphagram) to the words that they spell.
//!
//! A key is the sum of a random number for each letter. Bloom filters stand in front, and may say
//! yes wrongly but never no. In a single read, one tells whether an anagram has given letters in
//! given places, and the other names the letters that a blank could be.

use super::huge_pages::Pages;
use super::prefetch::prefetch;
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

    /// How far its bits are turned in the filter's cell, or in that cell of a [`Block`].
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

/// What a span asks of a word, as the filter tests it. A letter at a place of a word is one bit
/// of the cell for the word's key, so one read tells whether any anagram may have it there.
#[derive(Clone, Copy)]
pub struct Pattern {
    /// All of these bits are needed, and one of each of those.
    all: u64,
    any: [u64; 2],
}

impl Pattern {
    pub const ANY: Pattern = Pattern { all: 0, any: [!0; 2] };

    #[inline(always)]
    fn bits(letters: Letters, nth: usize) -> u64 {
        // An odd step, near the golden section of 64, spreads the places evenly.
        letters.bits().rotate_left(25 * nth as u32)
    }

    #[inline(always)]
    pub fn require(&mut self, letter: Tile, nth: usize) {
        self.all |= Pattern::bits(Letters::NONE.with(letter), nth);
    }

    /// Only the last two such limits are kept.
    #[inline(always)]
    pub fn allow(&mut self, letters: Letters, nth: usize) {
        self.any = [Pattern::bits(letters, nth), self.any[0]];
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
    /// A Bloom filter of each word's letters in their places.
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
            // About 16 bits for each letter of a word in the one, and 12 in the other.
            let (filter, blocks) =
                (claim(2 * count * length + 1), claim(count * length * 3 / 2 + 1));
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
        let mut pattern = Pattern::ANY;
        word.iter().enumerate().for_each(|(nth, &letter)| pattern.require(letter, nth));
        set(&mut filter[key.place(filter.len())], pattern.all.rotate_left(key.turn(0)));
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
    /// Whether these letters may spell a word of that pattern.
    #[inline(always)]
    pub fn may_spell(&self, letters: Key, pattern: Pattern) -> bool {
        let cell = u64::from_le_bytes(self.filter[letters.place(self.filter.len())]);
        let (bits, Pattern { all, any }) = (cell.rotate_right(letters.turn(0)), pattern);
        (bits & all == all) & (bits & any[0] != 0) & (bits & any[1] != 0)
    }

    /// Starts to load what [`Self::may_spell`] will read.
    #[inline(always)]
    pub fn prefetch_filter(&self, letters: Key) {
        prefetch(&self.filter[letters.place(self.filter.len())]);
    }

    /// Starts to load what [`Self::each_filling`] will read.
    #[inline(always)]
    pub fn prefetch_fillings(&self, letters: Key, blanks: usize) {
        for first in self.first_blanks(blanks) {
            prefetch(&self.blocks[(letters + KEYS[first]).place(self.blocks.len())]);
        }
    }

    /// The codes to try for the first of two blanks. With fewer, the blank's own code stands in.
    #[inline(always)]
    fn first_blanks(&self, blanks: usize) -> impl Iterator<Item = usize> {
        super::bits(if blanks > 1 { self.alphabet.bits() } else { 1 })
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

    /// Visits each way to fill at most two blanks that may make a word of these letters.
    #[inline(always)]
    pub fn each_filling(&self, letters: Key, blanks: usize, mut visit: impl FnMut(Key)) {
        for first in self.first_blanks(blanks) {
            let letters = letters + KEYS[first];
            let lasts = if blanks > 0 { self.last_letters(letters).bits() } else { 1 };
            for last in super::bits(lasts >> first << first) {
                visit(letters + KEYS[last]);
            }
        }
    }

    /// Visits the words of just these letters.
    #[inline(always)]
    pub fn each_word(&self, letters: Key, mut visit: impl FnMut(StoredWord)) {
        let mut slot = letters.place(self.slot_count);
        while let Some((&check, word)) = self.slots[slot * self.slot_size..]
            .split_first_chunk()
            .filter(|(check, _)| **check != FREE)
        {
            if check == letters.check() {
                visit(StoredWord(word));
            }
            slot = if slot + 1 == self.slot_count { 0 } else { slot + 1 };
        }
    }
}
