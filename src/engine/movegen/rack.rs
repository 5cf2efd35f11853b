//! A rack with each tile in a numbered slot, so that each of its subsets is a small bit set and can
//! index a table.

use super::vectors::array_of;
use crate::engine::ranks::{RACK, Ranks};
use crate::tiles::{TILE_CODES, Tile, Tiles};

pub const SUBSETS: usize = 1 << RACK;

/// Some of a rack's tiles: bit `n` stands for slot `n`. Of equal tiles the lowest slots are taken
/// first, so each subrack has one number.
pub type Subset = u8;

/// Every subset, smallest first.
pub(super) const BY_SIZE: [Subset; SUBSETS] = {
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

/// Where the subsets of each size start in [`BY_SIZE`].
const FIRST_OF_SIZE: [usize; RACK + 2] = [0, 1, 8, 29, 64, 99, 120, 127, 128];

/// How many tiles each subset has.
pub const SIZES: [u8; SUBSETS] = {
    let (mut sizes, mut subset) = ([0; SUBSETS], 0);
    while subset < SUBSETS {
        sizes[subset] = subset.count_ones() as u8;
        subset += 1;
    }
    sizes
};

/// Only a rack of up to seven tiles has subsets; a larger one has just its counts.
pub struct IndexedRack<'a> {
    pub hand: &'a Tiles,
    pub counts: [u16; TILE_CODES],

    /// The first slot of each tile that is held.
    first_slot: [u8; TILE_CODES],
    /// Each subset's rank among all subracks.
    pub(in crate::engine) ranks: [u32; SUBSETS],
    /// The slots whose tile is the same as the one before.
    repeats: Subset,
}

impl<'a> IndexedRack<'a> {
    #[inline(always)]
    pub fn new(hand: &'a Tiles, ranks: &impl AsRef<Ranks>) -> IndexedRack<'a> {
        let mut rack = IndexedRack {
            hand,
            counts: hand.counts(),

            first_slot: [0; TILE_CODES],
            ranks: [0; SUBSETS],
            repeats: 0,
        };
        if hand.len() > RACK {
            return rack;
        }
        for (slot, tile) in hand.iter().enumerate() {
            if slot > 0 && hand.tiles()[slot - 1] == tile {
                rack.repeats |= 1 << slot;
            } else {
                rack.first_slot[tile.index()] = slot as u8;
            }
        }
        let steps = |slot: usize| -> [u32; RACK] {
            let tile = hand.tiles().get(slot).copied().unwrap_or_default();
            array_of(|held| ranks.as_ref().step(held, tile))
        };
        for slot in 0..hand.len() {
            let (steps, (lower, upper)) = (steps(slot), rack.ranks.split_at_mut(1 << slot));
            for ((lower, upper), size) in lower.iter().zip(upper).zip(SIZES) {
                *upper = lower + steps[usize::from(size)];
            }
        }
        rack
    }

    #[inline]
    pub fn has_subsets(&self) -> bool {
        self.hand.len() <= RACK
    }

    /// The whole rack as a subset.
    #[inline]
    pub fn whole(&self) -> Subset {
        ((1u32 << self.hand.len().min(RACK)) - 1) as Subset
    }

    /// Each different subrack of `size` tiles once, or none if the rack is too large.
    #[inline]
    pub fn subsets(&self, size: usize) -> impl Iterator<Item = Subset> + '_ {
        let of_size = if self.has_subsets() { FIRST_OF_SIZE.get(size..size + 2) } else { None };
        let all = of_size.map_or(&[][..], |ends| &BY_SIZE[ends[0]..ends[1]]).iter().copied();
        all.filter(|&subset| self.is_distinct(subset))
    }

    /// Whether it is the one number of a subrack that the rack holds.
    #[inline(always)]
    pub fn is_distinct(&self, subset: impl Into<i16>) -> bool {
        let (subset, whole, repeats) =
            (subset.into(), i16::from(self.whole()), i16::from(self.repeats));
        (subset & !whole | (subset & repeats) >> 1 & !subset) == 0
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

    /// `subset` with one more such tile, which the rack must still hold.
    #[inline]
    pub fn with(&self, subset: Subset, tile: Tile) -> Subset {
        // The carry runs over the copies already taken and sets the next slot.
        subset | (subset + (1 << self.slot_of(tile)))
    }

    /// For every subset, the sum of `each` over its tiles.
    #[inline(always)]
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
