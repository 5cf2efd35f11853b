//! One row or one column, with what the words that cross it allow and score already worked out.

use super::extensions::Shapes;
use crate::game::MAX_SIDE;
use crate::tiles::{Face, Letters, Tile};
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub struct Lane {
    /// Bit `n`: place `n` holds a tile.
    pub taken: u32,
    /// Bit `n`: place `n` is empty, and a tile there would make a word in the other direction.
    pub hooked: u32,
    pub faces: [Face; MAX_SIDE],
    /// For a taken place its tile's value; for a hooked one that of the crossing word's other tiles.
    pub points: [i16; MAX_SIDE],
    /// The letters that the crossing word allows on an empty place, and its own on a taken one.
    pub cross_checks: [Letters; MAX_SIDE],
    /// Of each run of tiles, by half the place where it starts.
    pub(super) shapes: [Shapes; MAX_SIDE.div_ceil(2)],
    /// Bit `n`: a first play that crosses this lane may start from place `n`.
    pub(super) opening: u32,
}

impl Lane {
    pub(super) const EMPTY: Lane = Lane {
        taken: 0,
        hooked: 0,
        faces: [Face::NONE; MAX_SIDE],
        points: [0; MAX_SIDE],
        cross_checks: [Letters::ALL; MAX_SIDE],
        shapes: [Shapes::ANY; MAX_SIDE.div_ceil(2)],
        opening: 0,
    };

    #[inline]
    pub fn is_taken(&self, place: usize) -> bool {
        self.taken >> place & 1 != 0
    }

    #[inline]
    pub fn is_hooked(&self, place: usize) -> bool {
        self.hooked >> place & 1 != 0
    }

    /// How the run that starts at this place sits in longer words.
    #[inline]
    pub(super) fn shapes(&self, start: usize) -> &Shapes {
        &self.shapes[start / 2]
    }

    /// The places, as bits, that have a taken or hooked place within seven, and within three.
    #[inline(always)]
    pub fn crowding(&self) -> [u32; 2] {
        let crowd = self.taken | self.hooked;
        let (above, below) =
            (crowd << 1 | crowd << 2 | crowd << 3, crowd >> 1 | crowd >> 2 | crowd >> 3);
        let near = above | below;
        [near | (above | crowd) << 4 | (below | crowd) >> 4, near]
    }

    /// Widens `places` over the tiles that touch either end.
    #[inline]
    pub fn widen(&self, places: Range<usize>) -> Range<usize> {
        let before = (u64::from(self.taken) << (63 - places.start) << 1).leading_ones() as usize;
        places.start - before..places.end + (self.taken >> places.end).trailing_ones() as usize
    }

    #[inline]
    pub fn letters(&self, places: Range<usize>) -> impl Iterator<Item = Tile> + Clone + '_ {
        self.faces[places].iter().map(|face| face.letter())
    }
}
