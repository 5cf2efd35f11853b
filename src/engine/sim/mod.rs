//! Simulation: play each candidate forward against random racks, and see how the games stand.

mod rollout;
mod standings;

pub use standings::Verdict;

use super::movegen::{LaneBoard, MoveGenerator};
use super::odds::Odds;
use super::playout::Playout;
use super::ranks::RACK;
use super::{Candidate, Engine, Position, SearchControl};
use crate::game::Move;
use crate::tiles::{Hand, Seed};
use rayon::prelude::*;
use rollout::{Rollout, Sample};
use standings::Standings;

/// Samples between looks at the standings. It is fixed, so that the number of threads cannot change
/// which candidates are dropped when.
const ROUND: u64 = 64;
/// So many moves take less than a tenth of a second, even without the anagram tables.
const QUICK_MOVES: usize = 100;

#[derive(Clone, Debug)]
pub struct Sim<'a> {
    pub engine: &'a Engine,
    pub odds: &'a Odds,
    /// Moves played after the candidate. Once the bag is empty the game is played to its end.
    pub plies: usize,
    /// The most samples for each candidate.
    pub iterations: u64,
    pub stops_early: bool,
    /// Tiles that the opponent is known to hold; they must be among the unseen.
    pub known: Hand,
    pub seed: Seed,
}

impl Sim<'_> {
    /// Judges the candidates for one seat or two, best first. All meet the same samples.
    pub fn run(
        &self,
        position: &Position,
        candidates: Vec<Candidate>,
        control: SearchControl,
    ) -> Vec<Verdict> {
        self.engine.prepare_within(control);
        // Laid out again, since a grid made without the tables rules out fewer spans.
        let before = LaneBoard::of(&position.board.to_board(), self.engine);
        let grid_after = |candidate: &Candidate| {
            let mut board = before.clone();
            if let Move::Play(play) = &candidate.action {
                board.lay(play, self.engine);
            }
            board
        };
        let boards: Vec<LaneBoard> = candidates.iter().map(grid_after).collect();
        let (rollout, hidden) =
            (Rollout::new(self), position.unseen_tiles().without(self.known.iter()));
        let mut standings = Standings::new(candidates, self.stops_early);
        // Even when stopped at once there is one sample to rank by, if one is quickly had.
        let is_quick = self.engine.rules.hand_size <= RACK
            && boards.len().saturating_mul(self.plies) <= QUICK_MOVES;

        for first in (0..self.iterations).step_by(ROUND as usize) {
            let sample = |generator: &mut MoveGenerator, number: u64| -> Option<Vec<Sample>> {
                let start =
                    Playout::sampled(position, &hidden, &self.known, self.seed.part(number));
                let control =
                    if number == 0 && is_quick { SearchControl::none() } else { control.quiet() };
                let one = |&nth: &usize| {
                    rollout.play(
                        &start,
                        &standings.verdicts[nth].candidate,
                        &boards[nth],
                        generator,
                        control,
                    )
                };
                standings.running.iter().map(one).collect()
            };
            let end = first.saturating_add(ROUND).min(self.iterations);
            let round: Vec<_> = (first..end)
                .into_par_iter()
                .map_init(MoveGenerator::default, sample)
                .flatten()
                .collect();
            round.iter().for_each(|samples| standings.add(samples));
            if standings.drop_stragglers() || control.is_up() {
                break;
            }
            control.report(control.time_used().max(end as f32 / self.iterations as f32), || {
                format!("{end} samples, {} plays in the running", standings.running.len())
            });
        }
        standings.into_ranked()
    }
}
