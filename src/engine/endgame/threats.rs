//! The opponent's ways of going out, and the squares that could spoil each.
//!
//! An out-play stays legal, for the same score, unless a tile lands on one of its squares or at an
//! end of one of its words. So a move that misses those squares is worth at most its own gain less
//! that out-play's, and most moves are dismissed by this without being made.

use super::position::EndgamePosition;
use super::shot::{MOST_LANES, Shot, places};
use crate::game::MAX_SIDE;

/// A set of threats: bit 0 is the one that gains most.
type Spoiled = u16;

pub struct Threats {
    /// Falling.
    gains: Vec<i32>,
    /// By lane and place: the threats that a tile there might spoil.
    by_square: [[Spoiled; MAX_SIDE]; MOST_LANES],
    /// By lane: the places that might spoil any.
    places: [u32; MOST_LANES],
    by_lane: [Spoiled; MOST_LANES],
}

impl Threats {
    pub fn new() -> Threats {
        Threats {
            gains: Vec::new(),
            by_square: [[0; MAX_SIDE]; MOST_LANES],
            places: [0; MOST_LANES],
            by_lane: [0; MOST_LANES],
        }
    }

    /// Takes the best of these out-plays as the threats.
    pub fn set(&mut self, position: &EndgamePosition, outs: &mut [Shot]) {
        self.gains.clear();
        self.places.fill(0);
        self.by_lane.fill(0);
        // A first play need not touch any tile, so it is no threat once another has been made.
        if position.is_empty() {
            return;
        }
        outs.sort_unstable_by_key(|out| -out.gain);
        for (rank, out) in outs.iter().take(Spoiled::BITS as usize).enumerate() {
            self.gains.push(out.gain);
            let (lane, threat) = (usize::from(out.lane), 1 << rank);
            for place in places(out.places) {
                self.mark(position, lane, place, threat);
                let (crossing, place) = position.setting.crossing(lane, place);
                self.mark_ends(position, crossing, place..place + 1, threat);
            }
            let end = (u32::BITS - out.places.leading_zeros()) as usize;
            self.mark_ends(position, lane, out.places.trailing_zeros() as usize..end, threat);
        }
    }

    #[inline]
    fn mark_ends(
        &mut self,
        at: &EndgamePosition,
        lane: usize,
        laid: std::ops::Range<usize>,
        threat: Spoiled,
    ) {
        let word = at.lanes[lane].widen(laid);
        if word.start > 0 {
            self.mark(at, lane, word.start - 1, threat);
        }
        if word.end < at.setting.length {
            self.mark(at, lane, word.end, threat);
        }
    }

    #[inline]
    fn mark(&mut self, position: &EndgamePosition, lane: usize, place: usize, threat: Spoiled) {
        for (lane, place) in [(lane, place), position.setting.crossing(lane, place)] {
            // Squares are not wiped between positions: `places` says which are up to date.
            let square = &mut self.by_square[lane][place];
            *square = threat | if self.places[lane] >> place & 1 == 0 { 0 } else { *square };
            self.places[lane] |= 1 << place;
            self.by_lane[lane] |= threat;
        }
    }

    /// The gain of the best out-play that no move in this lane can spoil.
    #[inline]
    pub fn surviving_lane(&self, lane: usize) -> Option<i32> {
        self.gains.get(self.by_lane[lane].trailing_ones() as usize).copied()
    }

    /// The gain of the best out-play that is sure to be there after this move.
    #[inline]
    pub fn surviving(&self, shot: &Shot) -> Option<i32> {
        let lane = usize::from(shot.lane);
        let touched = places(shot.places & self.places[lane]);
        let spoiled = touched.fold(0, |spoiled, place| spoiled | self.by_square[lane][place]);
        self.gains.get(spoiled.trailing_ones() as usize).copied()
    }
}
