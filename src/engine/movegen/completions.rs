//! For every subrack of up to seven tiles, whether it spells a word alone, and with which one more
//! letter. The table may say yes wrongly, but never no.

use super::huge_pages::Pages;
use super::rack::{BY_SIZE, IndexedRack, SUBSETS};
use super::vectors::array_of;
use super::words_by_length::WordsByLength;
use crate::engine::prefetch::prefetch;
use crate::engine::ranks::{RACK, Ranks};
use crate::tiles::{Letters, Tile};

/// The tables cover racks with up to this many blanks.
pub const MOST_BLANKS: usize = 2;
/// Full racks outnumber all smaller subracks together. English has about this many; the racks of
/// larger alphabets share entries.
const FULL_RACK_ENTRIES: usize = 1 << 22;

/// What a subrack, blanks included, may spell: a word as it is, or with one letter more.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Completions(pub(super) u32);

impl Completions {
    pub const AS_IT_IS: Completions = Completions(1);

    #[inline(always)]
    pub fn with(letter: Tile) -> Completions {
        Completions(folded(Letters::NONE.with(letter)))
    }

    /// With that letter, or as it is for the blank.
    #[inline(always)]
    pub(super) fn with_any(tile: Tile) -> Completions {
        Completions(Completions::with(tile).0 | u32::from(tile.is_blank()))
    }

    #[inline(always)]
    pub fn includes(self, way: Completions) -> bool {
        self.0 & way.0 != 0
    }

    /// About how many different letters complete it.
    #[inline]
    pub fn letter_count(self) -> usize {
        (self.0 >> 1).count_ones() as usize
    }
}

/// Letters in 32 bits: those beyond the 31st share a bit with an earlier one. Bit 0 stays free.
#[inline(always)]
pub fn folded(letters: Letters) -> u32 {
    (letters.bits() | letters.bits() >> 31) as u32 & !1
}

/// By rank.
pub struct CompletionTable {
    entries: Pages,
    first_full_rack: usize,
}

/// One word's letters, sorted, on their way into the table with some of them taken out.
struct Entering<'a> {
    letters: &'a [Tile],
    /// `sums[shift][n]`: what the first `n` letters add to a rank when each has `shift - 1` more
    /// tiles before it than in the word.
    sums: &'a [[u32; RACK + 2]; MOST_BLANKS + 2],
    blanks: usize,
}

impl CompletionTable {
    pub fn new(words: &WordsByLength, ranks: &Ranks) -> Option<CompletionTable> {
        let first_full_rack = ranks.up_to(RACK - 1);
        let count = ranks.up_to(RACK).min(first_full_rack + FULL_RACK_ENTRIES);
        let entries = Pages::zeroed(count * size_of::<Completions>())?;
        let mut table = CompletionTable { entries, first_full_rack };
        for length in 2..=RACK + 1 {
            let sorted = |word: &[Tile]| {
                let mut codes = [0; RACK + 1];
                codes.iter_mut().zip(word).for_each(|(code, tile)| *code = tile.index() as u8);
                codes[..length].sort_unstable();
                u64::from_le_bytes(codes)
            };
            // Sorted, neighbouring subracks have neighbouring ranks, which spares the cache.
            let mut handfuls: Vec<u64> = words.of(length).map(sorted).collect();
            handfuls.sort_unstable();
            handfuls.dedup();
            for handful in handfuls {
                let letters = handful.to_le_bytes().map(|code| Tile::from_index(code.into()));
                table.add(&letters[..length], ranks);
            }
        }
        Some(table)
    }

    /// Enters every subrack that is these letters with some taken out and blanks put in. Taking out
    /// as many as there are blanks spells the word as it is; one more, with any of those taken.
    fn add(&mut self, letters: &[Tile], ranks: &Ranks) {
        let mut sums = [[0; RACK + 2]; MOST_BLANKS + 2];
        for (shift, sums) in sums.iter_mut().enumerate() {
            for (nth, &letter) in letters.iter().enumerate() {
                let held = (nth + shift).checked_sub(1).filter(|&held| held < RACK);
                sums[nth + 1] = sums[nth] + held.map_or(0, |held| ranks.step(held, letter));
            }
        }
        for blanks in 0..=MOST_BLANKS {
            let rank = ranks.of(std::iter::repeat_n(Tile::BLANK, blanks)) as u32;
            self.take_out(&Entering { letters, sums: &sums, blanks }, 0, 0, rank, 0);
        }
    }

    /// `taken` letters before `from` are out, with `ways` as their bits; `rank` is that of the
    /// blanks and the letters kept before `from`.
    fn take_out(&mut self, word: &Entering, from: usize, taken: usize, rank: u32, ways: u32) {
        let (end, shift) = (word.letters.len(), word.blanks - taken + 1);
        let kept =
            |shift: usize, from: usize, to: usize| word.sums[shift][to] - word.sums[shift][from];
        if taken == word.blanks && end <= RACK {
            self.note(rank + kept(shift, from, end), Completions::AS_IT_IS.0);
        }
        // Of equal letters, taking out the first stands for all.
        let is_first = |&next: &usize| next == from || word.letters[next] != word.letters[next - 1];
        let outs = (from..end).filter(is_first).map(|next| {
            let ways = ways | Completions::with(word.letters[next]).0;
            (next + 1, rank + kept(shift, from, next), ways)
        });
        if taken == word.blanks {
            outs.for_each(|(rest, rank, ways)| self.note(rank + kept(0, rest, end), ways));
        } else {
            outs.for_each(|(rest, rank, ways)| self.take_out(word, rest, taken + 1, rank, ways));
        }
    }

    #[inline(always)]
    fn note(&mut self, rank: u32, ways: u32) {
        let entry = self.entry(rank);
        let known = &mut self.entries.as_chunks_mut().0[entry];
        *known = (u32::from_le_bytes(*known) | ways).to_le_bytes();
    }

    /// For the subrack of that rank, which holds at most [`MOST_BLANKS`] blanks.
    #[inline(always)]
    pub fn of(&self, rank: u32) -> Completions {
        Completions(u32::from_le_bytes(self.entries.as_chunks().0[self.entry(rank)]))
    }

    /// For each subset of the rack.
    #[inline(always)]
    pub fn of_subsets(&self, rack: &IndexedRack) -> [Completions; SUBSETS] {
        let entries: &[[u8; 4]] = self.entries.as_chunks().0;
        array_of(|subset| Completions(u32::from_le_bytes(entries[self.entry_of(rack, subset)])))
    }

    /// Starts to load what [`Self::of_subsets`] will read for four tiles or more, which is seldom
    /// in the cache.
    #[inline(always)]
    pub fn prefetch(&self, rack: &IndexedRack) {
        for &subset in &BY_SIZE[SUBSETS / 2..] {
            prefetch(&self.entries, self.entry_of(rack, subset.into()) * size_of::<Completions>());
        }
    }

    #[inline(always)]
    fn entry_of(&self, rack: &IndexedRack, subset: usize) -> usize {
        let rank = rack.ranks[subset];
        if subset == SUBSETS - 1 { self.entry(rank) } else { rank as usize }
    }

    #[inline(always)]
    fn entry(&self, rank: u32) -> usize {
        let rank = rank as usize;
        rank.checked_sub(self.first_full_rack)
            .map_or(rank, |full| self.first_full_rack + full % FULL_RACK_ENTRIES)
    }
}
