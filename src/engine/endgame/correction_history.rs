//! Correction history: how far the static estimate of each move has been off so far.
//!
//! The estimate knows nothing of the squares that a move blocks or opens. That error is much the
//! same wherever in the tree the move is made, so the search learns it as it goes.

use super::endgame_move::{EndgameMove, Gain};

/// Moves share entries by their hashes. A collision costs only time.
const ENTRIES: usize = 1 << 15;
/// Entries are in sixteenths of a point.
const SCALE: i32 = 16;
const MOST_ERROR: Gain = 100;
/// Each result moves an entry by one part in so many of what it is still off.
const INERTIA: i32 = 4;

pub struct CorrectionHistory(Vec<i16>);

impl CorrectionHistory {
    pub fn new() -> CorrectionHistory {
        CorrectionHistory(vec![0; ENTRIES])
    }

    /// What to add to the estimate of a side's move.
    #[inline]
    pub fn of(&self, side: usize, action: &EndgameMove) -> Gain {
        i32::from(self.0[index(side, action)]) / SCALE
    }

    /// A search found the move to be worth `error` more than its estimate. That is a lower bound if
    /// it `reached` its target and an upper bound if not, so it can correct in one direction only.
    #[inline]
    pub fn learn(&mut self, side: usize, action: &EndgameMove, error: Gain, reached: bool) {
        let entry = &mut self.0[index(side, action)];
        let still_off = error.clamp(-MOST_ERROR, MOST_ERROR) * SCALE - i32::from(*entry);
        if reached == (still_off > 0) {
            *entry += (still_off / INERTIA) as i16;
        }
    }
}

#[inline]
fn index(side: usize, action: &EndgameMove) -> usize {
    ((action.hash >> 40) as usize * 2 + side) % ENTRIES
}
