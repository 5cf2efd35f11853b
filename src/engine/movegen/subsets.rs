//! What is known of each subset of the rack before any lane is looked at: its tile values, its leave
//! and what it can spell, in columns for vector code.

use super::rack::BY_SIZE;
use super::vectors::{
    Halves, MOST_POINTS, NO_PLAY, TENTHS, WIDTH, all_if, array_of, halves, highest, narrow, pick,
};
use super::word_map::Key;
use super::{Completions, IndexedRack, PlayRecorder, SUBSETS, Subset, WordTables};
use crate::engine::ranks::RACK;
use crate::tiles::Tile;

pub const MOST_OF_A_SIZE: usize = 35;
/// The same in whole vectors.
const MOST: usize = MOST_OF_A_SIZE.next_multiple_of(WIDTH);

/// A number for each subset of one size.
type Column = [i16; MOST];

/// Some of the subsets of one size, as bits.
pub type Selection = u64;

/// The bit of the `nth` subset of a size. They lie as vector code gathers them most easily, and
/// the same swap of digits leads back.
const fn bit_of(nth: usize) -> usize {
    nth % 4 * WIDTH + nth % WIDTH / 4 * 4 + nth / WIDTH
}

/// By size, each subset of that size, then empty ones.
const OF_SIZE: [Column; RACK + 1] = {
    let (mut lists, mut counts, mut nth) = ([[0; MOST]; RACK + 1], [0; RACK + 1], 0);
    while nth < SUBSETS {
        let size = BY_SIZE[nth].count_ones() as usize;
        lists[size][counts[size]] = BY_SIZE[nth] as i16;
        counts[size] += 1;
        nth += 1;
    }
    lists
};

/// By size, the subset of each bit of a selection.
static AT_BIT: [[Subset; Selection::BITS as usize]; RACK + 1] = {
    let (mut table, mut cell) = ([[0; _]; RACK + 1], 0);
    while cell < (RACK + 1) * MOST {
        table[cell / MOST][bit_of(cell % MOST)] = OF_SIZE[cell / MOST][cell % MOST] as Subset;
        cell += 1;
    }
    table
};

/// By size and then by some slots: the subsets that hold any of those slots.
static MEETING: [[Selection; SUBSETS]; RACK + 1] = {
    let (mut table, mut cell) = ([[0; SUBSETS]; RACK + 1], 0);
    while cell < (RACK + 1) * SUBSETS * MOST {
        let (size, slots, nth) = (cell / MOST / SUBSETS, cell / MOST % SUBSETS, cell % MOST);
        table[size][slots] |= ((OF_SIZE[size][nth] as usize & slots != 0) as u64) << bit_of(nth);
        cell += 1;
    }
    table
};

/// The subsets of one size, a column for each thing known.
#[derive(Clone)]
#[repr(C, align(32))]
pub struct SubsetsOfSize {
    /// In points: the value of all its tiles, and of the best.
    values: Column,
    best_values: Column,
    /// In tenths, with all that depends only on the number of tiles, such as a bingo's bonus.
    worths: Column,
    /// In halves.
    completions: [Column; 2],
    /// All bits are set for each different subrack, once.
    distinct: Column,
    /// All that any of them can spell.
    pub any_completions: Halves,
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

/// How a span bounds the plays of each subset.
#[derive(Clone, Copy, Default)]
pub struct SpanTerms {
    /// In tenths, all that is the same for every subset.
    pub fixed: i16,
    /// The tiles count `factor` times, and on the premiums `extra` times more between them, which
    /// can bring at most `most_extra` points.
    pub factor: i16,
    pub extra: i16,
    pub most_extra: i16,
}

impl Default for Subsets {
    fn default() -> Subsets {
        let size = SubsetsOfSize {
            distinct: [0; MOST],
            values: [0; MOST],
            best_values: [0; MOST],
            worths: [0; MOST],
            completions: [[0; MOST]; 2],
            any_completions: Halves::default(),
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
        let worths: [i16; SUBSETS] = array_of(|subset| narrow(recorder.terms.by_subset[subset]));
        let completions = word_tables.completions.of_subsets(rack);
        let mut values = [0; RACK];
        for (value, tile) in values.iter_mut().zip(rack.hand.iter()) {
            *value = rules.tiles.value(tile).0 as i16;
        }
        for (count, size) in self.sizes.iter_mut().enumerate().skip(1) {
            let subsets = &OF_SIZE[count];
            let listed = meeting(count, Subset::MAX).count_ones() as usize;
            let by_count = narrow(recorder.terms.by_count[count] + rules.bingo_for(count).into());
            for (nth, &subset) in subsets[..listed].iter().enumerate() {
                let subset = subset as usize % SUBSETS;
                size.worths[nth] = worths[subset] + by_count;
                [size.completions[0][nth], size.completions[1][nth]] =
                    halves(completions[subset].0);
            }
        }
        // Apart, since a vector that is read just after its numbers were written has to wait for them.
        for (size, subsets) in self.sizes[1..].iter_mut().zip(&OF_SIZE[1..]) {
            size.summarise(subsets, &values, rack);
        }
    }

    #[inline(always)]
    pub fn with_blanks(&self, size: usize) -> Selection {
        meeting(size, self.blanks)
    }

    /// The subset of that size at that bit of a selection, and the key of its letters.
    #[inline(always)]
    pub fn get(&self, size: usize, bit: usize) -> (Subset, Key) {
        let subset = AT_BIT[size % (RACK + 1)][bit];
        (subset, self.keys[usize::from(subset) % SUBSETS])
    }

    #[inline(always)]
    pub fn blanks_in(&self, subset: Subset) -> usize {
        (subset & self.blanks).count_ones() as usize
    }
}

/// The subsets of that size that hold any of `slots`.
#[inline(always)]
pub fn meeting(size: usize, slots: Subset) -> Selection {
    MEETING[size % (RACK + 1)][usize::from(slots) % SUBSETS]
}

/// Of those that have all bits set.
#[inline(always)]
fn selection(chosen: impl Fn(usize) -> i16) -> Selection {
    let mut bits = [0_u16; WIDTH];
    for row in 0..MOST / WIDTH {
        for (lane, bits) in bits.iter_mut().enumerate() {
            let nth = row * WIDTH + lane;
            *bits |= chosen(nth) as u16 & 1 << (bit_of(nth) % WIDTH);
        }
    }
    let mut bytes = [0; 2 * WIDTH];
    for (bytes, bits) in bytes.as_chunks_mut().0.iter_mut().zip(bits) {
        *bytes = bits.to_le_bytes();
    }
    bytes.as_chunks().0.iter().fold(0, |all, &some| all | u64::from_le_bytes(some))
}

impl SubsetsOfSize {
    /// `values` are by slot.
    #[inline(always)]
    fn summarise(&mut self, subsets: &Column, values: &[i16; RACK], rack: &IndexedRack) {
        let (mut best, mut any, mut most) = ([[NO_PLAY; WIDTH]; 6], [[0; WIDTH]; 2], [0; WIDTH]);
        for row in (0..MOST / WIDTH).take_while(|row| subsets[row * WIDTH] != 0) {
            for n in 0..WIDTH {
                let (nth, mut sum, mut top) = (row * WIDTH + n, 0, 0);
                for (slot, value) in values.iter().enumerate() {
                    let value = value & all_if(subsets[nth] & 1 << slot != 0);
                    (sum, top) = (sum + value, top.max(value));
                }
                (self.values[nth], self.best_values[nth]) = (sum, top);
                self.distinct[nth] = all_if((subsets[nth] != 0) & rack.is_distinct(subsets[nth]));
            }
            for n in 0..WIDTH {
                let (nth, distinct) = (row * WIDTH + n, &self.distinct);
                let low = self.completions[0][nth] & distinct[nth];
                let high = self.completions[1][nth] & distinct[nth];
                let value = self.values[nth] * TENTHS;
                let (once, twice) = (self.worths[nth] + value, self.worths[nth] + 2 * value);
                let spelling = [-(low & 1), all_if(low & !1 | high != 0), distinct[nth]];
                for (kind, best) in best.iter_mut().enumerate() {
                    let amount = if kind % 2 == 0 { once } else { twice };
                    best[n] = best[n].max(pick(spelling[kind / 2], amount, NO_PLAY));
                }
                (any[0][n], any[1][n]) = (any[0][n] | low, any[1][n] | high);
                most[n] = most[n].max(self.values[nth]);
            }
        }
        // Else the compiler makes no vector code of the loop above.
        let (best, any, most) = std::hint::black_box((&best, &any, &most));
        for (most, best) in self.best.as_flattened_mut().iter_mut().zip(best) {
            *most = highest(best);
        }
        self.any_completions = array_of(|half| any[half].iter().fold(0, |any, ways| any | ways));
        self.most_value = highest(most);
    }

    /// In tenths.
    #[inline(always)]
    fn bound(&self, nth: usize, span: SpanTerms) -> i16 {
        let on_premiums = span.most_extra.min(span.extra * self.best_values[nth]);
        let points = (span.factor * self.values[nth] + on_premiums).min(MOST_POINTS);
        (points * TENTHS + self.worths[nth]).saturating_add(span.fixed)
    }

    /// For the subset at that bit of a selection.
    #[inline(always)]
    pub fn bound_at(&self, bit: usize, span: SpanTerms) -> i16 {
        self.bound(bit_of(bit).min(MOST - 1), span)
    }

    /// The subsets that could reach `floor` on the span, and can spell that way if one is given.
    #[inline(always)]
    pub fn reaching(&self, floor: i16, span: SpanTerms, way: Option<Completions>) -> Selection {
        let [low, high] = halves(way.unwrap_or_default().0);
        let (ways, way_bit) = (&self.completions[usize::from(low == 0)], low | high);
        selection(
            #[inline(always)]
            |nth| {
                self.distinct[nth]
                    & all_if(
                        (self.bound(nth, span) >= floor)
                            & (way.is_none() | (ways[nth] & way_bit != 0)),
                    )
            },
        )
    }
}
