//! A move in the compact form that the search uses.

use super::subracks::{MOST_TILES, Subrack};
use crate::engine::movegen::bits;
use crate::tiles::Face;

/// What the search counts, in points: a play's score plus twice the value of its tiles. Whoever is
/// caught with a tile loses twice its value in spread, so crediting that when it is laid leaves
/// nothing to settle when somebody goes out, and lets plays be compared without their leaves.
pub type Gain = i32;

/// Beyond any gain.
pub const INFINITY: Gain = 1 << 28;

/// A play, or with no tiles a pass.
#[derive(Clone, Copy, Debug, Default)]
pub struct EndgameMove {
    /// What it changes the board's Zobrist hash by.
    pub hash: u64,
    pub gain: Gain,
    /// The places along the lane that it covers, as bits.
    pub places: u32,
    pub spent: Subrack,
    pub lane: u8,
    /// One for each of `places`, in order.
    pub faces: [Face; MOST_TILES],
}

/// Enough of a move to find it again among those of a position. A rare mix-up costs only time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct MoveId(pub u32);

impl MoveId {
    pub const NONE: MoveId = MoveId(0);
    pub const BITS: u32 = 24;
}

impl EndgameMove {
    pub fn pass() -> EndgameMove {
        EndgameMove::default()
    }

    #[inline]
    pub fn is_pass(&self) -> bool {
        self.places == 0
    }

    #[inline]
    pub fn id(&self) -> MoveId {
        MoveId((self.hash as u32 | 1) & ((1 << MoveId::BITS) - 1))
    }

    #[inline]
    pub fn laid(&self) -> impl Iterator<Item = (usize, Face)> + use<> {
        bits(self.places.into()).zip(self.faces)
    }
}
