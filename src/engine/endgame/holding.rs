//! A hand only shrinks in an endgame, so each of its parts is a few bits.

use crate::tiles::{Hand, Letters, TILE_CODES, Tile, TileSet};

/// The most tiles that a hand may start with.
pub const MOST_TILES: usize = 10;

/// Some tiles of a [`Holding`], a bit each. Of equal tiles the lowest bits are set, so the same
/// tiles always give the same bits, and one part holds another exactly when its bits do.
pub type Part = u16;

/// The hand that one side starts with, and what there is to know about each part of it.
pub struct Holding {
    /// By tile: the bits of its copies.
    copies: [Part; TILE_CODES],
    /// By any choice of bits.
    parts: Vec<Facts>,
}

#[derive(Clone, Copy, Default)]
struct Facts {
    part: Part,
    worth: i32,
    letters: Letters,
}

impl Holding {
    pub fn new(hand: &Hand, set: &TileSet) -> Holding {
        let mut copies = [0; TILE_CODES];
        let mut parts = vec![Facts::default()];
        for (bit, tile) in hand.iter().enumerate() {
            copies[tile.index()] |= 1 << bit;
            for index in 0..parts.len() {
                let Facts { part, worth, letters } = parts[index];
                parts.push(Facts {
                    part: part | lowest(copies[tile.index()] & !part),
                    worth: worth + set.value(tile).0,
                    letters: letters.with(tile),
                });
            }
        }
        Holding { copies, parts }
    }

    pub fn whole(&self) -> Part {
        (self.parts.len() - 1) as Part
    }

    /// The bit of one more such tile from `hand` once `spent` is gone; 0 if there is none.
    #[inline]
    pub fn another(&self, tile: Tile, hand: Part, spent: Part) -> Part {
        lowest(self.copies[tile.index()] & hand & !spent)
    }

    /// What is left of `hand` without `spent`, which it must hold.
    #[inline]
    pub fn leave(&self, hand: Part, spent: Part) -> Part {
        self.parts[usize::from(hand ^ spent)].part
    }

    #[inline]
    pub fn worth(&self, part: Part) -> i32 {
        self.parts[usize::from(part)].worth
    }

    /// The letters that these tiles can be laid as.
    #[inline]
    pub fn letters(&self, part: Part) -> Letters {
        if part & self.copies[Tile::BLANK.index()] != 0 {
            Letters::ALL
        } else {
            self.parts[usize::from(part)].letters
        }
    }
}

#[inline]
fn lowest(bits: Part) -> Part {
    bits & bits.wrapping_neg()
}

/// Every choice of the bits of `part`, from none to all, each after those that it holds.
pub fn choices(part: Part) -> impl Iterator<Item = Part> {
    std::iter::successors(Some(0), move |&last: &Part| {
        (last != part).then(|| last.wrapping_sub(part) & part)
    })
}
