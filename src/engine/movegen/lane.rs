//! One row or one column with its cross-checks: the letters that the word in the other direction
//! allows on each empty square, and what that word's other tiles score.
//!
//! All the generators, the endgame's too, take their cross-checks and their scores from here.

use super::extensions::Shapes;
use super::{LanePremiums, bits};
use crate::game::MAX_SIDE;
use crate::tiles::{Face, Letters, Points, Tile, TileSet};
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

/// One place of a lane.
#[derive(Clone, Copy, Debug)]
pub struct LaneSquare {
    face: Face,
    is_hooked: bool,
    /// As the lane's fields of these names.
    pub points: i16,
    pub cross_checks: Letters,
}

impl LaneSquare {
    #[inline]
    pub fn taken(face: Face, tiles: &TileSet) -> LaneSquare {
        let (points, cross_checks) =
            (tiles.value(face.tile()).0 as i16, Letters::NONE.with(face.letter()));
        LaneSquare { face, is_hooked: false, points, cross_checks }
    }
}

/// How a play on some places of a lane scores, whatever its tiles: the points of the board's tiles,
/// plus each new tile's value times its multiplier, plus any bingo.
pub struct Scoring<'a> {
    lane: &'a Lane,
    premiums: &'a LanePremiums,
    word_factor: i32,
    board_tiles: i32,
}

impl Scoring<'_> {
    /// What the tiles already on the board bring, in the main word and the cross words.
    #[inline]
    pub fn of_board_tiles(&self) -> Points {
        Points(self.board_tiles)
    }

    /// How often the tile laid on `place` counts, in the main word and its cross word together.
    #[inline]
    pub fn multiplier(&self, place: usize) -> i32 {
        let premium = self.premiums[place];
        let cross_word = if self.lane.is_hooked(place) { i32::from(premium.word) } else { 0 };
        i32::from(premium.letter) * (self.word_factor + cross_word)
    }
}

impl Lane {
    pub const EMPTY: Lane = Lane {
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

    #[inline]
    pub fn square(&self, place: usize) -> LaneSquare {
        LaneSquare {
            face: self.faces[place],
            is_hooked: self.is_hooked(place),
            points: self.points[place],
            cross_checks: self.cross_checks[place],
        }
    }

    #[inline(always)]
    pub fn set(&mut self, place: usize, square: LaneSquare) {
        self.taken = self.taken & !(1 << place) | u32::from(square.face != Face::NONE) << place;
        self.hooked = self.hooked & !(1 << place) | u32::from(square.is_hooked) << place;
        (self.faces[place], self.points[place]) = (square.face, square.points);
        self.cross_checks[place] = square.cross_checks;
    }

    /// The empty square at `place`, which touches a tile of this lane, as the crossing lane meets
    /// it. `between` gives the letters that make a word between the tiles on two ranges of places.
    #[inline(always)]
    pub fn cross_check(
        &self,
        place: usize,
        between: impl FnOnce(Range<usize>, Range<usize>) -> Letters,
    ) -> LaneSquare {
        let word = self.widen(place..place + 1);
        let points = self.points[word.clone()].iter().sum::<i16>() - self.points[place];
        let cross_checks = between(word.start..place, place + 1..word.end);
        LaneSquare { face: Face::NONE, is_hooked: true, points, cross_checks }
    }

    /// For a play that lays tiles on the places `laid`, given as bits, and leaves no gap.
    #[inline(always)]
    pub fn scoring<'a>(&'a self, laid: u32, premiums: &'a LanePremiums) -> Scoring<'a> {
        let (mut word_factor, mut cross_words) = (1, 0);
        for place in bits(laid.into()) {
            // An empty place with no cross word has no points.
            cross_words += i32::from(self.points[place]) * i32::from(premiums[place].word);
            word_factor *= i32::from(premiums[place].word);
        }
        let word = self.widen(laid.trailing_zeros() as usize..laid.ilog2() as usize + 1);
        let through = self.taken & ((1 << word.end) - (1 << word.start));
        let main: i32 = bits(through.into()).map(|place| i32::from(self.points[place])).sum();
        Scoring { lane: self, premiums, word_factor, board_tiles: main * word_factor + cross_words }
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
