//! A hand laid out in slots, so that each subset of it is a small number.

use crate::engine::Engine;
use crate::engine::ranks::RACK;
use crate::tiles::{Hand, Letters, TILE_CODES, Tile};

pub const SUBSETS: usize = 1 << RACK;

/// Some of a hand's tiles: bit `n` stands for slot `n`. Of equal tiles the lowest slots are taken
/// first, so each handful has one number.
pub type Subset = u8;

/// Every subset, smallest first.
const BY_SIZE: [Subset; SUBSETS] = {
    let (mut sorted, mut filled, mut size) = ([0; SUBSETS], 0, 0);
    while size <= RACK as u32 {
        let mut subset = 0;
        while subset < SUBSETS {
            if subset.count_ones() == size {
                sorted[filled] = subset as Subset;
                filled += 1;
            }
            subset += 1;
        }
        size += 1;
    }
    sorted
};

/// Only a hand of up to seven tiles has subsets; a larger one has just its counts.
pub struct Holding<'a> {
    pub hand: &'a Hand,
    pub counts: [u16; TILE_CODES],
    slots: [Tile; RACK],
    /// The first slot of each tile that is held.
    first_slot: [u8; TILE_CODES],
    /// Each subset's rank among all handfuls.
    pub(in crate::engine) ranks: [u32; SUBSETS],
    distinct: [Subset; SUBSETS],
    /// The subsets of size `n` are `distinct[bounds[n]..bounds[n + 1]]`.
    bounds: [u8; RACK + 2],
}

impl<'a> Holding<'a> {
    pub fn new(hand: &'a Hand, engine: &Engine) -> Holding<'a> {
        let mut holding = Holding {
            hand,
            counts: hand.counts(),
            slots: std::array::from_fn(|slot| hand.tiles().get(slot).copied().unwrap_or_default()),
            first_slot: [0; TILE_CODES],
            ranks: [0; SUBSETS],
            distinct: [0; SUBSETS],
            bounds: [0; RACK + 2],
        };
        if hand.len() > RACK {
            return holding;
        }
        let mut repeats = 0;
        let mut sizes = [0u8; SUBSETS];
        for (slot, tile) in hand.iter().enumerate() {
            if slot > 0 && hand.tiles()[slot - 1] == tile {
                repeats |= 1 << slot;
            } else {
                holding.first_slot[tile.index()] = slot as u8;
            }
            for lower in 0..1 << slot {
                holding.ranks[1 << slot | lower] =
                    holding.ranks[lower] + engine.ranks.step(sizes[lower].into(), tile);
                sizes[1 << slot | lower] = sizes[lower] + 1;
            }
        }
        let (whole, mut found) = (holding.whole(), 0);
        for subset in BY_SIZE {
            holding.distinct[found] = subset;
            found += usize::from((subset & !whole == 0) & ((subset & repeats) >> 1 & !subset == 0));
            holding.bounds[subset.count_ones() as usize + 1] = found as u8;
        }
        holding
    }

    #[inline]
    pub fn has_subsets(&self) -> bool {
        self.hand.len() <= RACK
    }

    /// The whole hand as a subset.
    #[inline]
    pub fn whole(&self) -> Subset {
        ((1u32 << self.hand.len().min(RACK)) - 1) as Subset
    }

    /// Each different handful of `size` tiles once; `size` is at most seven.
    #[inline]
    pub fn subsets(&self, size: usize) -> &[Subset] {
        &self.distinct[self.bounds[size].into()..self.bounds[size + 1].into()]
    }

    #[inline]
    pub fn tiles(&self, subset: Subset) -> impl Iterator<Item = Tile> + '_ {
        self.hand
            .iter()
            .enumerate()
            .filter(move |(slot, _)| subset >> slot & 1 != 0)
            .map(|(_, tile)| tile)
    }

    /// The first slot that holds this tile.
    #[inline]
    pub fn slot_of(&self, tile: Tile) -> usize {
        self.first_slot[tile.index()].into()
    }

    /// The slots whose tiles can be one of these letters. A blank can, unless there are none.
    #[inline]
    pub fn slots_for(&self, letters: Letters) -> Subset {
        let tiles = letters.bits() | u64::from(!letters.is_empty());
        self.slots
            .iter()
            .rev()
            .fold(0, |slots, tile| slots << 1 | (tiles >> tile.index() & 1) as Subset)
            & self.whole()
    }

    /// `subset` with one more such tile, which the hand must still hold.
    #[inline]
    pub fn with(&self, subset: Subset, tile: Tile) -> Subset {
        // The carry runs over the copies already taken and sets the next slot.
        subset | (subset + (1 << self.slot_of(tile)))
    }

    /// For every subset, the sum of `each` over its tiles.
    #[inline]
    pub fn sums<T: Copy + Default>(
        &self,
        each: impl Fn(Tile) -> T,
        add: impl Fn(T, T) -> T,
    ) -> [T; SUBSETS] {
        let mut sums = [T::default(); SUBSETS];
        for (slot, tile) in self.hand.iter().take(RACK).enumerate() {
            let (own, (lower, upper)) = (each(tile), sums.split_at_mut(1 << slot));
            lower.iter().zip(upper).for_each(|(&lower, sum)| *sum = add(lower, own));
        }
        sums
    }
}
