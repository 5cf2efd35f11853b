//! A move in the form that the search uses.
//!
//! The search counts *gains*: a play's score plus twice the value of its tiles. Whoever is caught
//! with a tile loses twice its value in spread, so crediting that when it is laid leaves nothing to
//! settle when somebody goes out, and lets plays be compared without their leaves.

use super::holding::{MOST_TILES, Part};
use crate::game::MAX_SIDE;
use crate::tiles::{Face, mix};

/// Rows are lanes `0..side`, and columns follow them.
pub const MOST_LANES: usize = 2 * MAX_SIDE;

/// A play, or with no tiles a pass.
#[derive(Clone, Copy, Debug, Default)]
pub struct Shot {
    /// What it changes the board's hash by.
    pub hash: u64,
    pub gain: i32,
    /// The places along the lane that it covers, as bits.
    pub places: u32,
    pub spent: Part,
    pub lane: u8,
    /// One for each of `places`, in order.
    pub faces: [Face; MOST_TILES],
}

/// Enough of a shot to find it again among those of a position. A rare mix-up costs only time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tag(pub u32);

impl Tag {
    pub const NONE: Tag = Tag(0);
    pub const BITS: u32 = 24;
}

impl Shot {
    pub fn pass() -> Shot {
        Shot::default()
    }

    #[inline]
    pub fn is_pass(&self) -> bool {
        self.places == 0
    }

    #[inline]
    pub fn tag(&self) -> Tag {
        Tag((self.hash as u32 | 1) & ((1 << Tag::BITS) - 1))
    }

    #[inline]
    pub fn laid(&self) -> impl Iterator<Item = (usize, Face)> + use<> {
        places(self.places).zip(self.faces)
    }
}

/// The numbers of the set bits, rising.
#[inline]
pub fn places(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize)?;
        bits &= bits - 1;
        Some(place)
    })
}

/// The hash of one tile on one square, the same by its row as by its column.
#[inline]
pub fn tile_hash(lane: usize, crossing: usize, face: Face) -> u64 {
    let square = lane.min(crossing) * MOST_LANES + lane.max(crossing);
    mix((square << 8 | face.letter().index() << 1 | usize::from(face.is_blank())) as u64)
}
