//! What is known of each subset of the rack before any lane is looked at: its tile values, its leave
//! and what it can spell, in columns for vector code.

use super::rack::BY_SIZE;
use super::vectors::{NO_PLAY, array_of, narrow};
use super::word_map::Key;
use super::{Completions, PlayRecorder, SUBSETS, Subset, WordTables};
use crate::engine::Equity;
use crate::engine::ranks::RACK;
use crate::tiles::Tile;

/// No size has more than 35 subsets; this is that in whole vectors.
const MOST: usize = 40;

/// Some of the subsets of one size: bit `n` stands for the `n`th of them.
pub type Selection = u64;

/// By size, each subset of that size, then empty ones.
const OF_SIZE: [[Subset; MOST]; RACK + 1] = {
    let (mut lists, mut counts, mut nth) = ([[0; MOST]; RACK + 1], [0; RACK + 1], 0);
    while nth < SUBSETS {
        let size = BY_SIZE[nth].count_ones() as usize;
        lists[size][counts[size]] = BY_SIZE[nth];
        counts[size] += 1;
        nth += 1;
    }
    lists
};

/// By size and then by some slots: the subsets that hold any of those slots.
static MEETING: [[Selection; SUBSETS]; RACK + 1] = {
    let (mut table, mut cell) = ([[0; SUBSETS]; RACK + 1], 0);
    while cell < (RACK + 1) * SUBSETS * MOST {
        let (size, slots, nth) = (cell / MOST / SUBSETS, cell / MOST % SUBSETS, cell % MOST);
        table[size][slots] |= ((OF_SIZE[size][nth] as usize & slots != 0) as u64) << nth;
        cell += 1;
    }
    table
};

/// The subsets of one size, a column for each thing known. Amounts are in hundredths of a point.
#[derive(Clone)]
pub struct SubsetsOfSize {
    /// Each different subrack once.
    pub distinct: Selection,
    values: [i32; MOST],
    /// The value of the best tile.
    best_values: [i32; MOST],
    /// With all that depends only on the number of tiles, such as a bingo's bonus.
    worths: [i32; MOST],
    completions: [Completions; MOST],
    /// All that any of them can spell.
    pub any_completions: Completions,
    /// In tenths, by letters run through (none, one, more) and word factor (1 and 2): the most that
    /// a subset which can spell something there gives in tile values and worth together.
    pub best: [[i16; 2]; 3],
    /// In points, the most that any is worth in tile values.
    pub most_value: i16,
}

pub struct Subsets {
    pub sizes: [SubsetsOfSize; RACK + 1],
    keys: [Key; SUBSETS],
    blanks: Subset,
}

impl Default for Subsets {
    fn default() -> Subsets {
        let size = SubsetsOfSize {
            distinct: 0,
            values: [0; MOST],
            best_values: [0; MOST],
            worths: [0; MOST],
            completions: [Completions::default(); MOST],
            any_completions: Completions::default(),
            best: Default::default(),
            most_value: 0,
        };
        Subsets { sizes: std::array::repeat(size), keys: [Key::default(); SUBSETS], blanks: 0 }
    }
}

impl Subsets {
    #[inline(always)]
    pub fn fill(&mut self, word_tables: &WordTables, recorder: &PlayRecorder) {
        let (rack, rules) = (recorder.rack, &recorder.engine.rules);
        self.keys = rack.sums(Key::of, |a, b| a + b);
        self.blanks = (1 << rack.counts[Tile::BLANK.index()]) - 1;
        let completions: [_; SUBSETS] =
            array_of(|subset| word_tables.completions(rack.ranks[subset]));
        let mut values = [0; RACK];
        for (value, tile) in values.iter_mut().zip(rack.hand.iter()) {
            *value = Equity::from(rules.tiles.value(tile)).0;
        }
        for (count, size) in self.sizes.iter_mut().enumerate().skip(1) {
            let (subsets, mut distinct) = (&OF_SIZE[count], [false; MOST]);
            for nth in 0..MOST {
                let (mut sum, mut best) = (0, 0);
                for (slot, value) in values.into_iter().enumerate() {
                    let value = value & -(i32::from(subsets[nth]) >> slot & 1);
                    (sum, best) = (sum + value, best.max(value));
                }
                (size.values[nth], size.best_values[nth]) = (sum, best);
                distinct[nth] = (subsets[nth] != 0) & rack.is_distinct(subsets[nth]);
            }
            let by_count = recorder.terms.by_count[count] + rules.bingo_for(count).into();
            let listed = meeting(count, Subset::MAX).count_ones() as usize;
            for (nth, &subset) in subsets[..listed].iter().enumerate() {
                let subset = usize::from(subset) % SUBSETS;
                size.worths[nth] = recorder.terms.by_subset[subset].0 + by_count.0;
                size.completions[nth] = completions[subset];
            }
            size.summarise(&distinct);
        }
    }

    #[inline(always)]
    pub fn with_blanks(&self, size: usize) -> Selection {
        meeting(size, self.blanks)
    }

    /// The `nth` subset of that size, the key of its letters, and how many blanks it has.
    #[inline(always)]
    pub fn get(&self, size: usize, nth: usize) -> (Subset, Key, usize) {
        let subset = OF_SIZE[size][nth];
        let blanks = (subset & self.blanks).count_ones() as usize;
        (subset, self.keys[usize::from(subset) % SUBSETS], blanks)
    }
}

/// The subsets of that size that hold any of `slots`.
#[inline(always)]
pub fn meeting(size: usize, slots: Subset) -> Selection {
    MEETING[size][usize::from(slots) % SUBSETS]
}

#[inline(always)]
fn selection(chosen: &[bool; MOST]) -> Selection {
    let mut selection = 0;
    for &eight in chosen.as_chunks::<8>().0.iter().rev() {
        // The product gathers the low bit of each byte in the top byte.
        let bytes = u64::from_le_bytes(array_of(|nth| u8::from(eight[nth])));
        selection = selection << 8 | bytes.wrapping_mul(0x0102_0408_1020_4080) >> 56;
    }
    selection
}

impl SubsetsOfSize {
    #[inline(always)]
    fn summarise(&mut self, distinct: &[bool; MOST]) {
        const NONE: i32 = i32::MIN;
        let counting: [i32; MOST] = array_of(|nth| -i32::from(distinct[nth]));
        let ways: [i32; MOST] = array_of(|nth| self.completions[nth].0 as i32 & counting[nth]);
        let once: [i32; MOST] = array_of(|nth| self.worths[nth] + self.values[nth]);
        let twice: [i32; MOST] = array_of(|nth| once[nth] + self.values[nth]);
        let spelling: [[i32; MOST]; 3] = [
            array_of(|nth| -(ways[nth] & 1)),
            array_of(|nth| -i32::from(ways[nth] & !1 != 0)),
            counting,
        ];
        // One maximum to a loop: the compiler makes no vector code of several at once.
        let mut best = [[NONE; 2]; 3];
        for (best, spells) in best.iter_mut().zip(&spelling) {
            for (best, amounts) in best.iter_mut().zip([&once, &twice]) {
                for (amount, spells) in amounts.iter().zip(spells) {
                    *best = (*best).max(amount & spells | NONE & !spells);
                }
            }
        }
        let any = ways.iter().fold(0, |any, &ways| any | ways as u32);
        let most = self.values.iter().fold(0, |most, &value| value.max(most));
        for (rounded, &best) in self.best.as_flattened_mut().iter_mut().zip(best.as_flattened()) {
            *rounded = if best == NONE { NO_PLAY } else { narrow(Equity(best)) };
        }
        (self.any_completions, self.most_value) =
            (Completions(any), (most / Equity::PER_POINT) as i16);
        self.distinct = selection(distinct);
    }

    #[inline(always)]
    pub fn spelling(&self, way: Completions) -> Selection {
        let mut spell = [false; MOST];
        for (spells, completions) in spell.iter_mut().zip(&self.completions) {
            *spells = completions.includes(way);
        }
        selection(&spell)
    }

    /// The subsets that could add `needed` to a span. Their tiles count `factor` times, and on the
    /// premiums `extra` times more between them, which can bring at most `most_extra`.
    #[inline(always)]
    pub fn reaching(&self, needed: i32, factor: i32, extra: i32, most_extra: i32) -> Selection {
        let mut reach = [false; MOST];
        for (nth, reaches) in reach.iter_mut().enumerate() {
            let on_premiums = most_extra.min(extra * self.best_values[nth]);
            *reaches = factor * self.values[nth] + on_premiums + self.worths[nth] >= needed;
        }
        selection(&reach)
    }
}
