//! Playing one candidate forward in one sampled game, and valuing where that leads.

use super::Sim;
use crate::engine::movegen::{LaneBoard, MoveGenerator};
use crate::engine::odds::Odds;
use crate::engine::playout::Playout;
use crate::engine::{Candidate, Engine, Ranking, SearchControl};
use crate::game::Move;

/// A sample's merit is its chance of winning plus this for each point, which settles games that
/// are won or lost whatever is played.
const MERIT_PER_POINT: f64 = 0.0004;
/// Alone there is no winning, so points get the weight that they have in a close game.
const SOLITAIRE_MERIT_PER_POINT: f64 = 0.004;

/// How one sampled game went for one candidate.
#[derive(Clone, Copy)]
pub struct Sample {
    pub win: f64,
    pub equity: f64,
    pub merit: f64,
}

pub struct Rollout<'a> {
    player: Engine,
    odds: &'a Odds,
    plies: usize,
}

impl<'a> Rollout<'a> {
    pub fn new(sim: &Sim<'a>) -> Rollout<'a> {
        // The plies themselves show what a candidate opens, and they run faster without weighing it.
        let player = Engine { weighs_placement: false, ..sim.engine.clone() };
        Rollout { player, odds: sim.odds, plies: sim.plies }
    }

    /// `board` has the candidate laid. `None` if the search control is up before it ends.
    pub fn play(
        &self,
        start: &Playout,
        candidate: &Candidate,
        board: &LaneBoard,
        generator: &mut MoveGenerator,
        control: SearchControl,
    ) -> Option<Sample> {
        let (mut game, mut candidate) = (start.with_grid(board), candidate.clone());
        // Alone, each further turn brings points, so all candidates must go equally far.
        let reach = self.plies.saturating_add(1).saturating_mul(self.player.rules.hand_size);
        let goes_to_end = start.is_solitaire() && start.bag_count() <= reach;
        for ply in 0.. {
            game.account_for(&candidate, &self.player);
            if control.is_up() {
                return None;
            } else if game.over || (ply >= self.plies && game.bag_count() > 0 && !goes_to_end) {
                break;
            }
            if let (Move::Play(play), 1..) = (&candidate.action, ply) {
                game.board.lay(play, &self.player);
            }
            candidate = self.player.best(&game.position(), Ranking::Equity, generator, control);
        }
        Some(self.value(start, &game))
    }

    fn value(&self, start: &Playout, end: &Playout) -> Sample {
        let lead = end.standing();
        let equity = (lead - start.spread().into()).points();
        if end.is_solitaire() {
            return Sample { win: 0.0, equity, merit: equity * SOLITAIRE_MERIT_PER_POINT };
        }
        let unseen = end.position().unseen_count();
        let win = match end.to_move {
            _ if end.over => (1.0 + f64::from(lead.0.signum())) / 2.0,
            0 => self.odds.chance(lead, unseen),
            _ => 1.0 - self.odds.chance(-lead, unseen),
        };
        Sample { win, equity, merit: win + equity * MERIT_PER_POINT }
    }
}
