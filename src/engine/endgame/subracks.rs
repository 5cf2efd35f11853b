//! Racks as bit sets. With the bag empty a rack only shrinks, so each rack that a search meets is
//! a subset of a few tiles that are known at the start.

use crate::tiles::{Letters, TILE_CODES, Tile, TileSet, Tiles};

/// The most tiles that a rack may hold.
pub const MOST_TILES: usize = 10;

/// Some of the tiles of a [`Subracks`], a bit each. Of equal tiles the lowest bits are set, so the
/// same tiles always give the same bits, and one subrack holds another exactly when its bits do.
pub type Subrack = u32;

/// All the tiles that one side may hold, and what there is to know about each subset of them.
pub struct Subracks {
    /// By tile: the bits of its copies.
    copies: [Subrack; TILE_CODES],
    /// By any choice of the bits below `split`, and of the others. A pre-endgame has up to 21 tiles,
    /// for which one table would take 32 MB. Equal tiles are on one side of the split.
    facts: [Vec<Facts>; 2],
    split: usize,
}

/// So many tiles or fewer are below the split.
const MOST_LOW: usize = 11;

#[derive(Clone, Copy, Default)]
struct Facts {
    /// The same tiles in the lowest bits.
    subrack: Subrack,
    value: i32,
    letters: Letters,
}

impl Subracks {
    pub fn new(tiles: &Tiles, set: &TileSet) -> Subracks {
        let first_high = tiles.tiles().get(MOST_LOW);
        let split = tiles.iter().take_while(|tile| Some(tile) != first_high).count();
        let (mut copies, mut facts) = ([0; TILE_CODES], [(); 2].map(|()| vec![Facts::default()]));
        for (bit, tile) in tiles.iter().enumerate() {
            copies[tile.index()] |= 1 << bit;
            let facts = &mut facts[usize::from(bit >= split)];
            for index in 0..facts.len() {
                let Facts { subrack, value, letters } = facts[index];
                facts.push(Facts {
                    subrack: subrack | lowest(copies[tile.index()] & !subrack),
                    value: value + set.value(tile).0,
                    letters: letters.with(tile),
                });
            }
        }
        Subracks { copies, facts, split }
    }

    #[inline]
    fn facts(&self, bits: Subrack) -> Facts {
        let ([low, high], bits) = (&self.facts, bits as usize);
        let (low, high) = (low[bits & (low.len() - 1)], high[bits >> self.split]);
        Facts {
            subrack: low.subrack | high.subrack,
            value: low.value + high.value,
            letters: Letters::from_bits(low.letters.bits() | high.letters.bits()),
        }
    }

    /// The length of a table that is indexed by subrack.
    pub fn count(&self) -> usize {
        self.facts[1].len() << self.split
    }

    pub fn whole(&self) -> Subrack {
        (self.count() - 1) as Subrack
    }

    /// As many of `tiles` as it holds.
    pub fn of(&self, tiles: impl Iterator<Item = Tile>) -> Subrack {
        tiles.fold(0, |taken, tile| taken | self.another(tile, self.whole(), taken))
    }

    /// The bit of one more such tile from `rack` once `spent` is gone; 0 if there is none.
    #[inline]
    pub fn another(&self, tile: Tile, rack: Subrack, spent: Subrack) -> Subrack {
        lowest(self.copies[tile.index()] & rack & !spent)
    }

    /// What is left of `rack` without `spent`, which it must hold.
    #[inline]
    pub fn leave(&self, rack: Subrack, spent: Subrack) -> Subrack {
        self.facts(rack ^ spent).subrack
    }

    /// The sum of the tiles' values.
    #[inline]
    pub fn value(&self, subrack: Subrack) -> i32 {
        self.facts(subrack).value
    }

    #[inline]
    pub fn blanks(&self, subrack: Subrack) -> u32 {
        (subrack & self.copies[Tile::BLANK.index()]).count_ones()
    }

    /// The letters that these tiles can be laid as.
    #[inline]
    pub fn letters(&self, subrack: Subrack) -> Letters {
        if subrack & self.copies[Tile::BLANK.index()] != 0 {
            Letters::ALL
        } else {
            self.facts(subrack).letters
        }
    }
}

#[inline]
fn lowest(bits: Subrack) -> Subrack {
    bits & bits.wrapping_neg()
}

/// Every choice of the bits of `rack`, from none to all, each after those that it holds.
pub fn subracks_of(rack: Subrack) -> impl Iterator<Item = Subrack> {
    std::iter::successors(Some(0), move |&last: &Subrack| {
        (last != rack).then(|| last.wrapping_sub(rack) & rack)
    })
}
