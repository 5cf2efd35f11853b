//! Tables that find words by their letters in any order.
//!
//! A handful's key is the sum of a random number for each tile, so joining two handfuls is one
//! addition. The filters may say yes wrongly but never no, and every word found is checked in full.

use crate::engine::ranks::{MOST_KINDS, RACK, Ranks};
use crate::tiles::{Letters, TILE_CODES, Tile, mix};
use crate::words::Graph;

/// The tables cover hands with up to this many blanks.
pub const MOST_BLANKS: usize = 2;
/// Full racks outnumber all smaller handfuls together, so they share this many entries.
const FULL_RACK_ENTRIES: usize = 1 << 21;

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

/// What a handful, blanks included, may spell: a word as it is, or with one letter more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Completions(pub(super) u32);

impl Completions {
    pub const AS_IT_IS: Completions = Completions(1);

    /// Letters beyond the 31st share a bit with an earlier one.
    #[inline]
    pub fn with(letter: Tile) -> Completions {
        Completions(1 << if letter.index() < 32 { letter.index() } else { letter.index() - 31 })
    }

    #[inline]
    pub fn includes(self, way: Completions) -> bool {
        self.0 & way.0 != 0
    }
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

pub struct Anagrams {
    alphabet: Letters,
    /// Each word as its length, then its letters. The length is kept in a tile's clothing.
    spellings: Vec<Tile>,
    /// Open addressing: the low half of a word's key, and where its letters start (0 when free).
    slots: Vec<(u32, u32)>,
    words: Filter,
    /// The key of every word with one of its letters left out.
    words_less_one: Filter,
    /// By rank.
    completions: Vec<Completions>,
    first_full_rack: usize,
}

impl std::fmt::Debug for Anagrams {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("Anagrams")
    }
}

impl Anagrams {
    /// `None` for an alphabet too large for tables.
    pub fn new(graph: &Graph, ranks: &Ranks) -> Option<Anagrams> {
        if ranks.kinds() > MOST_KINDS {
            return None;
        }
        let (count, first_full_rack) = (graph.word_count(), ranks.up_to(RACK - 1));
        let mut tables = Anagrams {
            alphabet: (0..ranks.kinds()).map(Tile::from_index).collect(),
            spellings: Vec::new(),
            slots: vec![(0, 0); (2 * count + 1).next_power_of_two()],
            words: Filter::for_keys(count * 2),
            words_less_one: Filter::for_keys(count * 8),
            completions: vec![Completions::default(); first_full_rack + FULL_RACK_ENTRIES],
            first_full_rack,
        };
        graph.each_word(|word| tables.add(word, ranks));
        Some(tables)
    }

    fn add(&mut self, word: &[Tile], ranks: &Ranks) {
        let sum = word.iter().fold(0u64, |sum, &letter| sum.wrapping_add(key(letter)));
        let (mut slot, mut has_anagram) = (self.home(sum), false);
        while self.slots[slot].1 != 0 {
            has_anagram |= self.slots[slot].0 == sum as u32;
            slot = (slot + 1) & (self.slots.len() - 1);
        }
        self.spellings.push(Tile::from_index(word.len()));
        self.slots[slot] = (sum as u32, self.spellings.len() as u32);
        self.spellings.extend(word);
        if has_anagram {
            return;
        }
        self.words.insert(sum);
        word.iter().for_each(|&letter| self.words_less_one.insert(sum.wrapping_sub(key(letter))));
        if word.len() <= RACK + 1 {
            let mut sorted = [Tile::BLANK; RACK + 1];
            sorted[..word.len()].copy_from_slice(word);
            sorted[..word.len()].sort_unstable();
            self.add_handfuls(&sorted[..word.len()], 0, 0, Completions::default(), ranks);
        }
    }

    /// Enters every handful that is these letters with some taken out and blanks put in. Taking
    /// out as many as there are blanks spells the word; one more spells it with any of those taken.
    fn add_handfuls(
        &mut self,
        letters: &[Tile],
        from: usize,
        taken_out: usize,
        ways: Completions,
        ranks: &Ranks,
    ) {
        let blank_counts =
            [(Some(taken_out), Completions::AS_IT_IS), (taken_out.checked_sub(1), ways)];
        for (blanks, ways) in blank_counts {
            if let Some(blanks) =
                blanks.filter(|&blanks| blanks <= MOST_BLANKS && blanks + letters.len() <= RACK)
            {
                let of_letters: u32 = letters
                    .iter()
                    .enumerate()
                    .map(|(held, &tile)| ranks.step(blanks + held, tile))
                    .sum();
                let entry = self
                    .entry(ranks.of(std::iter::repeat_n(Tile::BLANK, blanks)) as u32 + of_letters);
                self.completions[entry].0 |= ways.0;
            }
        }
        for next in (from..letters.len()).filter(|_| taken_out <= MOST_BLANKS) {
            if next == from || letters[next] != letters[next - 1] {
                let rest: [Tile; RACK] = std::array::from_fn(|n| {
                    letters.get(n + usize::from(n >= next)).copied().unwrap_or_default()
                });
                let ways = Completions(ways.0 | Completions::with(letters[next]).0);
                self.add_handfuls(&rest[..letters.len() - 1], next, taken_out + 1, ways, ranks);
            }
        }
    }

    #[inline]
    fn entry(&self, rank: u32) -> usize {
        let rank = rank as usize;
        rank.checked_sub(self.first_full_rack)
            .map_or(rank, |full| self.first_full_rack + full % FULL_RACK_ENTRIES)
    }

    #[inline]
    fn home(&self, key: u64) -> usize {
        (key >> 40) as usize & (self.slots.len() - 1)
    }

    /// For the handful of that rank, which holds at most [`MOST_BLANKS`] blanks.
    #[inline]
    pub fn completions(&self, rank: u32) -> Completions {
        self.completions[self.entry(rank)]
    }

    /// Whether letters with this key and so many blanks may spell a word.
    #[inline]
    pub fn may_spell(&self, letters: u64, blanks: usize) -> bool {
        match blanks {
            0 => self.words.may_hold(letters),
            1 => self.words_less_one.may_hold(letters),
            _ => true,
        }
    }

    /// The letters that may make a word together with these.
    #[inline]
    pub fn likely_hooks(&self, letters: impl Iterator<Item = Tile>) -> Letters {
        let sum = letters.fold(0u64, |sum, letter| sum.wrapping_add(key(letter)));
        if self.words_less_one.may_hold(sum) {
            self.passing(&self.words, sum)
        } else {
            Letters::NONE
        }
    }

    /// The letters that bring `sum` into the filter, tested without a branch so the loads overlap.
    #[inline]
    fn passing(&self, filter: &Filter, sum: u64) -> Letters {
        let passes = |letter: Tile| {
            u64::from(filter.may_hold(sum.wrapping_add(key(letter)))) << letter.index()
        };
        Letters::from_bits(self.alphabet.fold(0, |found, letter| found | passes(letter)))
    }

    /// Visits the words spelled by the letters with this key and so many blanks.
    #[inline]
    pub fn each_word(&self, letters: u64, blanks: usize, visit: &mut impl FnMut(&[Tile])) {
        let with = |sum: u64, letter| sum.wrapping_add(key(letter));
        match blanks {
            0 => self.each_anagram(letters, visit),
            1 => self
                .passing(&self.words, letters)
                .for_each(|letter| self.each_anagram(with(letters, letter), visit)),
            _ => {
                // Both letters of a pair pass the first filter, so only those need pairing.
                let mut rest = self.passing(&self.words_less_one, letters);
                while let Some(first) = rest.clone().next() {
                    let sums = rest.map(|second| with(with(letters, first), second));
                    sums.filter(|&sum| self.words.may_hold(sum))
                        .for_each(|sum| self.each_anagram(sum, visit));
                    rest = rest.without(first);
                }
            }
        }
    }

    #[inline]
    fn each_anagram(&self, sum: u64, visit: &mut impl FnMut(&[Tile])) {
        let mut slot = self.home(sum);
        while let (check, start @ 1..) = self.slots[slot] {
            if check == sum as u32 {
                let start = start as usize;
                visit(&self.spellings[start..start + self.spellings[start - 1].index()]);
            }
            slot = (slot + 1) & (self.slots.len() - 1);
        }
    }
}
