//! Futility pruning by the opponent's out-plays.
//!
//! An out-play stays legal, for the same score, unless a tile lands on one of its squares or at an
//! end of one of its words. So a move that misses those squares is worth at most its own gain less
//! that out-play's, and most moves are dismissed by this without being made.

use super::board::EndgameBoard;
use super::endgame_move::{EndgameMove, Gain};
use crate::engine::movegen::{MOST_LANES, bits};
use crate::game::MAX_SIDE;

/// A set of out-plays: bit 0 is the one that gains most.
type Blocked = u16;

pub struct OutPlays {
    /// Falling.
    gains: Vec<Gain>,
    /// By lane and place: the out-plays that a tile there might block.
    by_square: [[Blocked; MAX_SIDE]; MOST_LANES],
    /// By lane: the places that might block any.
    places: [u32; MOST_LANES],
    by_lane: [Blocked; MOST_LANES],
}

impl OutPlays {
    pub fn new() -> OutPlays {
        OutPlays {
            gains: Vec::new(),
            by_square: [[0; MAX_SIDE]; MOST_LANES],
            places: [0; MOST_LANES],
            by_lane: [0; MOST_LANES],
        }
    }

    /// Notes the squares that could block the best of these out-plays.
    pub fn set(&mut self, board: &EndgameBoard, outs: &mut [EndgameMove]) {
        self.gains.clear();
        self.places.fill(0);
        self.by_lane.fill(0);
        // A first play need not touch any tile, so it may not be legal once another has been made.
        if board.is_empty() {
            return;
        }
        outs.sort_unstable_by_key(|out| -out.gain);
        for (rank, out) in outs.iter().take(Blocked::BITS as usize).enumerate() {
            self.gains.push(out.gain);
            let (lane, out_bit) = (usize::from(out.lane), 1 << rank);
            for place in bits(out.places.into()) {
                self.mark(board, lane, place, out_bit);
                let (crossing, place) = board.context.lanes.crossing(lane, place);
                self.mark_ends(board, crossing, place..place + 1, out_bit);
            }
            let end = (u32::BITS - out.places.leading_zeros()) as usize;
            self.mark_ends(board, lane, out.places.trailing_zeros() as usize..end, out_bit);
        }
    }

    #[inline]
    fn mark_ends(
        &mut self,
        at: &EndgameBoard,
        lane: usize,
        laid: std::ops::Range<usize>,
        out_bit: Blocked,
    ) {
        let word = at.lanes[lane].widen(laid);
        if word.start > 0 {
            self.mark(at, lane, word.start - 1, out_bit);
        }
        if word.end < at.context.lanes.side() {
            self.mark(at, lane, word.end, out_bit);
        }
    }

    #[inline]
    fn mark(&mut self, board: &EndgameBoard, lane: usize, place: usize, out_bit: Blocked) {
        for (lane, place) in [(lane, place), board.context.lanes.crossing(lane, place)] {
            // Squares are not wiped between positions: `places` says which are up to date.
            let square = &mut self.by_square[lane][place];
            *square = out_bit | if self.places[lane] >> place & 1 == 0 { 0 } else { *square };
            self.places[lane] |= 1 << place;
            self.by_lane[lane] |= out_bit;
        }
    }

    /// The gain of the best out-play that no move in this lane can block.
    #[inline]
    pub fn surviving_lane(&self, lane: usize) -> Option<Gain> {
        self.gains.get(self.by_lane[lane].trailing_ones() as usize).copied()
    }

    /// The gain of the best out-play that is sure to be there after this move.
    #[inline]
    pub fn surviving(&self, action: &EndgameMove) -> Option<Gain> {
        let lane = usize::from(action.lane);
        let touched = bits((action.places & self.places[lane]).into());
        let blocked = touched.fold(0, |blocked, place| blocked | self.by_square[lane][place]);
        self.gains.get(blocked.trailing_ones() as usize).copied()
    }
}
