//! For every handful of up to seven tiles, whether it spells a word alone or with one more letter.
//! The table may say yes wrongly, but never no.

use crate::engine::ranks::{RACK, Ranks};
use crate::tiles::Tile;
use crate::words::Graph;

/// The tables cover hands with up to this many blanks.
pub const MOST_BLANKS: usize = 2;
/// Full racks outnumber all smaller handfuls together, so they share this many entries.
const FULL_RACK_ENTRIES: usize = 1 << 21;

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

    /// About how many different letters complete it.
    #[inline]
    pub fn letter_count(self) -> usize {
        (self.0 >> 1).count_ones() as usize
    }
}

/// By rank.
pub struct CompletionTable {
    entries: Vec<Completions>,
    first_full_rack: usize,
}

impl CompletionTable {
    pub fn new(graph: &Graph, ranks: &Ranks) -> CompletionTable {
        let first_full_rack = ranks.up_to(RACK - 1);
        let mut table = CompletionTable {
            entries: vec![Completions::default(); first_full_rack + FULL_RACK_ENTRIES],
            first_full_rack,
        };
        // Sorted, neighbouring handfuls have neighbouring ranks, which spares the cache.
        let mut handfuls = Vec::new();
        graph.each_word(|word| {
            if word.len() <= RACK + 1 {
                let mut sorted = [Tile::BLANK; RACK + 1];
                sorted[..word.len()].copy_from_slice(word);
                sorted[..word.len()].sort_unstable();
                handfuls.push(u64::from_le_bytes(sorted.map(|tile| tile.index() as u8)));
            }
        });
        handfuls.sort_unstable();
        handfuls.dedup();
        for handful in handfuls {
            table.add(handful, 0, 0, Completions::default(), ranks);
        }
        table
    }

    /// Enters every handful that is these letters (a byte each) with some taken out and blanks put
    /// in. Taking out as many as there are blanks spells the word; one more, with any of those taken.
    fn add(
        &mut self,
        letters: u64,
        from: usize,
        taken_out: usize,
        ways: Completions,
        ranks: &Ranks,
    ) {
        let count = (u64::BITS - letters.leading_zeros()).div_ceil(8) as usize;
        let letter = |nth: usize| Tile::from_index((letters >> (8 * nth)) as u8 as usize);
        for (blanks, ways) in
            [(Some(taken_out), Completions::AS_IT_IS), (taken_out.checked_sub(1), ways)]
        {
            if let Some(blanks) =
                blanks.filter(|&blanks| blanks <= MOST_BLANKS && blanks + count <= RACK)
            {
                let rank = (0..blanks).map(|held| ranks.step(held, Tile::BLANK)).sum::<u32>()
                    + (0..count).map(|nth| ranks.step(blanks + nth, letter(nth))).sum::<u32>();
                let entry = self.entry(rank);
                self.entries[entry].0 |= ways.0;
            }
        }
        for next in (from..count).filter(|&next| {
            taken_out <= MOST_BLANKS && (next == from || letter(next) != letter(next - 1))
        }) {
            let below = (1 << (8 * next)) - 1;
            let ways = Completions(ways.0 | Completions::with(letter(next)).0);
            self.add(letters & below | letters >> 8 & !below, next, taken_out + 1, ways, ranks);
        }
    }

    /// For the handful of that rank, which holds at most [`MOST_BLANKS`] blanks.
    #[inline]
    pub fn of(&self, rank: u32) -> Completions {
        self.entries[self.entry(rank)]
    }

    #[inline]
    fn entry(&self, rank: u32) -> usize {
        let rank = rank as usize;
        rank.checked_sub(self.first_full_rack)
            .map_or(rank, |full| self.first_full_rack + full % FULL_RACK_ENTRIES)
    }
}
