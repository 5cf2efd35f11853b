//! How hard `master` thinks, and how much of its clock it gives a move.

use crate::engine::odds::WinTable;
use std::sync::Arc;
use std::time::Duration;

/// One thread gets through this many samples in somewhat under a second.
const SAMPLES_PER_SECOND: f32 = 2000.0;
/// What the time of one sample buys: two plies after each of twelve candidates, or so many
/// positions of an endgame or of a pre-endgame.
const ROLLOUT_MOVES: u64 = 24;
const ENDGAME_NODES: u64 = 100;
const PRE_ENDGAME_NODES: u64 = 25;
/// One move is simulated for each so many samples, within these limits.
const SAMPLES_PER_CANDIDATE: u64 = 200;
const CANDIDATES: [u64; 2] = [11, 20];
/// Inference tries so many racks for each sample, up to the most.
const RACKS: u64 = 4;
const MOST_RACKS: u64 = 4000;
/// The two players draw about so many tiles in a turn each.
const TILES_PER_ROUND: usize = 8;
/// The turns after the bag is empty, and two more that are never used.
const SPARE_TURNS: usize = 4;
/// Even in overtime it takes a moment, which is far better than none.
const LEAST_TIME: Duration = Duration::from_millis(20);

/// The budget is counted in samples, so that a game can be played again move for move; the time
/// only stops a search that is too slow for them.
#[derive(Clone, Debug)]
pub struct Effort {
    pub odds: Arc<WinTable>,
    pub samples: u64,
    pub time: Option<Duration>,
}

impl Effort {
    pub fn for_time(time: Duration, odds: Arc<WinTable>) -> Effort {
        Effort {
            odds,
            samples: ((time.as_secs_f32() * SAMPLES_PER_SECOND) as u64).max(1),
            time: Some(time),
        }
    }

    /// What one move may take of the time `left` on a game's clock, with so many tiles in the bag.
    pub fn share_of_clock(left: Duration, increment: Duration, bag: usize) -> Duration {
        let turns = (bag / TILES_PER_ROUND + SPARE_TURNS) as u32;
        (left / turns + increment).min(left / 2).max(LEAST_TIME)
    }

    pub(super) fn candidates(&self) -> usize {
        (self.samples / SAMPLES_PER_CANDIDATE).clamp(CANDIDATES[0], CANDIDATES[1]) as usize
    }

    pub(super) fn rollout_moves(&self) -> u64 {
        self.samples.saturating_mul(ROLLOUT_MOVES)
    }

    pub(super) fn endgame_nodes(&self) -> u64 {
        self.samples.saturating_mul(ENDGAME_NODES)
    }

    pub(super) fn pre_endgame_nodes(&self) -> u64 {
        self.samples.saturating_mul(PRE_ENDGAME_NODES)
    }

    pub(super) fn racks(&self) -> usize {
        self.samples.saturating_mul(RACKS).min(MOST_RACKS) as usize
    }
}
