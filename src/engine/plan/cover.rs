//! Which squares hold a tile once a play is made, without laying it.

use crate::engine::movegen::LaneBoard;
use crate::game::{MAX_SIDE, Play};

pub struct Cover {
    side: usize,
    /// By lane, as bits.
    taken: [u32; 2 * MAX_SIDE],
}

impl Cover {
    pub fn after(play: &Play, board: &LaneBoard) -> Cover {
        let mut taken = [0; 2 * MAX_SIDE];
        taken.iter_mut().zip(board.lanes()).for_each(|(bits, lane)| *bits = lane.taken);
        let index = board.index_of(play);
        taken[index] |= play.place_bits();
        for (place, _) in play.laid() {
            let (lane, place) = board.crossing(index, place);
            taken[lane] |= 1 << place;
        }
        Cover { side: board.side(), taken }
    }

    pub fn taken(&self, lane: usize) -> u32 {
        self.taken[lane]
    }

    /// The empty places of a lane that have a tile beside them in the next lane.
    pub fn hooked(&self, lane: usize) -> u32 {
        let number = if lane < self.side { lane } else { lane - self.side };
        let before = if number > 0 { self.taken[lane - 1] } else { 0 };
        (before | if number + 1 < self.side { self.taken[lane + 1] } else { 0 }) & !self.taken[lane]
    }

    /// How many lanes away from this one the nearest tile is that lies level with `places`.
    pub fn distance(&self, lane: usize, places: u32) -> usize {
        let first = lane - lane % self.side;
        let level = (first..first + self.side).filter(|&other| self.taken[other] & places != 0);
        level.map(|other| other.abs_diff(lane)).min().unwrap_or(self.side)
    }
}
