//! The word map: a hash table from letters in any order (an alphagram) to the words that they spell.
//!
//! A key is the sum of a random number for each letter. Bloom filters stand in front, and may say
//! yes wrongly but never no. In a single read, one tells whether an anagram has given letters in
//! given places, and the other names the letters that a blank could be.

use super::huge_pages::Pages;
use super::words_by_length::WordsByLength;
use crate::engine::prefetch::prefetch;
use crate::tiles::{Letters, TILE_CODES, Tile, mix};
use crate::words::LONGEST_WORD;
use std::ops::{Add, Sub};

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

/// A test of the filter whose cell is being loaded: the bits that it needs, and the cell's number.
#[derive(Clone, Copy, Default)]
#[repr(Rust, packed(4))]
pub struct Probe {
    needed: u64,
    cell: u32,
}

type Check = [u8; 4];
const FREE: Check = [0; 4];
type Cell = [u8; 8];
/// Part of a Bloom filter that answers for all letters at once which of them complete a key. Each
/// cell holds the letters, turned by another amount; turned back, they are what all cells share.
type Block = [u8; 4 * size_of::<Cell>()];

/// A word as the word map stores it.
#[derive(Clone, Copy)]
pub struct StoredWord<'a>(&'a [u8]);

impl StoredWord<'_> {
    #[inline(always)]
    pub fn letter(self, nth: usize) -> Tile {
        Tile::from_index(self.0[nth].into())
    }
}

/// Where a table's entries lie among the bytes.
#[derive(Clone, Copy)]
struct Extent {
    start: usize,
    count: usize,
}

impl Extent {
    /// The first byte of the key's entry, among entries of that size.
    #[inline(always)]
    fn entry(self, key: Key, size: usize) -> usize {
        self.start + key.place(self.count) * size
    }

    /// Its number among all the bytes, for a size that tables are aligned to.
    #[inline(always)]
    fn number(self, key: Key, size: usize) -> usize {
        self.start / size + key.place(self.count)
    }

    /// The first byte of the entry after this one, going round.
    #[inline(always)]
    fn next(self, entry: usize, size: usize) -> usize {
        if entry + size == self.start + self.count * size { self.start } else { entry + size }
    }
}

/// The tables for the words of one length.
#[derive(Clone, Copy)]
struct Extents {
    /// A Bloom filter of each word's letters in their places.
    filter: Extent,
    /// By the key of each word with one of its letters left out.
    blocks: Extent,
    /// By linear probing: a check, then the letters.
    slots: Extent,
}

/// Keeping lengths apart lets the short words, which are asked for most, stay in the cache.
pub struct WordMap {
    bytes: Pages,
    by_length: [Extents; LONGEST_WORD + 1],
    alphabet: Letters,
}

/// The words of one length.
pub struct WordsOfLength<'a> {
    bytes: &'a [u8],
    extents: Extents,
    slot_size: usize,
    alphabet: Letters,
}

impl WordMap {
    pub fn new(words: &WordsByLength, kinds: usize) -> Option<WordMap> {
        let mut end = 0;
        let mut claim = |count: usize, size: usize| {
            let start = end;
            end += (count * size).next_multiple_of(size_of::<Block>());
            Extent { start, count }
        };
        let by_length = std::array::from_fn(|length| {
            let count = words.of(length).len();
            // About 16 bits for each letter of a word in the one, and 12 in the other.
            Extents {
                filter: claim(count * length / 4 + 1, size_of::<Cell>()),
                blocks: claim(count * length * 3 / 64 + 1, size_of::<Block>()),
                slots: claim(2 * count + 1, size_of::<Check>() + length),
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
        let (Extents { filter, blocks, slots }, bytes) =
            (self.by_length[word.len()], &mut self.bytes[..]);
        let key: Key = word.iter().copied().map(Key::of).sum();
        let set =
            |cell: &mut Cell, bits: u64| *cell = (u64::from_le_bytes(*cell) | bits).to_le_bytes();
        let mut pattern = Pattern::ANY;
        word.iter().enumerate().for_each(|(nth, &letter)| pattern.require(letter, nth));
        let cell = &mut bytes.as_chunks_mut().0[filter.number(key, size_of::<Cell>())];
        set(cell, pattern.all.rotate_left(key.turn(0)));
        for &letter in word {
            let rest = key - Key::of(letter);
            let block: &mut Block =
                &mut bytes.as_chunks_mut().0[blocks.number(rest, size_of::<Block>())];
            for (nth, cell) in block.as_chunks_mut().0.iter_mut().enumerate() {
                set(cell, Letters::NONE.with(letter).bits().rotate_left(rest.turn(nth)));
            }
        }
        let size = size_of::<Check>() + word.len();
        let mut slot = slots.entry(key, size);
        while bytes[slot] != 0 {
            slot = slots.next(slot, size);
        }
        let (check, letters) = bytes[slot..].split_at_mut(FREE.len());
        check.copy_from_slice(&key.check());
        letters.iter_mut().zip(word).for_each(|(byte, letter)| *byte = letter.index() as u8);
    }

    #[inline(always)]
    pub fn passes(&self, probe: Probe) -> bool {
        probe.needed & !u64::from_le_bytes(self.bytes.as_chunks().0[probe.cell as usize]) == 0
    }

    #[inline(always)]
    pub fn of_length(&self, length: usize) -> WordsOfLength<'_> {
        WordsOfLength {
            bytes: &self.bytes,
            extents: self.by_length[length],
            slot_size: size_of::<Check>() + length,
            alphabet: self.alphabet,
        }
    }
}

impl WordsOfLength<'_> {
    #[inline(always)]
    fn read<const SIZE: usize>(&self, extent: Extent, key: Key) -> &[u8; SIZE] {
        &self.bytes.as_chunks().0[extent.number(key, SIZE)]
    }

    /// Whether these letters may spell a word of that pattern.
    #[inline(always)]
    pub fn may_spell(&self, letters: Key, pattern: Pattern) -> bool {
        let cell = u64::from_le_bytes(*self.read(self.extents.filter, letters));
        let (bits, Pattern { all, any }) = (cell.rotate_right(letters.turn(0)), pattern);
        (bits & all == all) & (bits & any[0] != 0) & (bits & any[1] != 0)
    }

    /// Starts to test the same for just the letters that the pattern [requires](Pattern::require).
    #[inline(always)]
    pub fn start_probe(&self, letters: Key, pattern: Pattern) -> Probe {
        let cell = self.extents.filter.number(letters, size_of::<Cell>());
        prefetch(self.bytes, cell * size_of::<Cell>());
        Probe { needed: pattern.all.rotate_left(letters.turn(0)), cell: cell as u32 }
    }

    /// Starts to load what [`Self::each_word`] will read.
    #[inline(always)]
    pub fn prefetch_words(&self, letters: Key) {
        prefetch(self.bytes, self.extents.slots.entry(letters, self.slot_size));
    }

    /// Starts to load what [`Self::each_filling`] will read.
    #[inline(always)]
    pub fn prefetch_fillings(&self, letters: Key, blanks: usize) {
        for first in self.first_blanks(blanks) {
            prefetch(
                self.bytes,
                self.extents.blocks.entry(letters + KEYS[first], size_of::<Block>()),
            );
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
        let block: &Block = self.read(self.extents.blocks, letters);
        for (nth, &cell) in block.as_chunks().0.iter().enumerate() {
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
        let mut slot = self.extents.slots.entry(letters, self.slot_size);
        while let Some((&check, word)) =
            self.bytes[slot..].split_first_chunk().filter(|(check, _)| **check != FREE)
        {
            if check == letters.check() {
                visit(StoredWord(word));
            }
            slot = self.extents.slots.next(slot, self.slot_size);
        }
    }
}
