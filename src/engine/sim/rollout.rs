//! A rollout: plays one candidate forward in one sampled game with static moves, and values the result.

use super::Sim;
use crate::engine::movegen::{FutilityMargins, LaneBoard, MoveGenerator};
use crate::engine::odds::{Inputs, Network, StaticEndgame};
use crate::engine::playout::Playout;
use crate::engine::{Candidate, Engine, Equity, Ranking, SearchControl};
use crate::game::Move;
use crate::tiles::Points;

/// A sample's utility is its chance of winning plus this for each point, which settles games that
/// are won or lost whatever is played.
const UTILITY_PER_POINT: f64 = 0.0004;
/// Alone there is no winning, so points get the weight that they have in a close game.
const SOLITAIRE_UTILITY_PER_POINT: f64 = 0.004;

/// These cost a rollout's move a third of a point, and save a fifth of its time.
const FUTILITY_MARGINS: FutilityMargins =
    FutilityMargins { tight: Equity(2 * Equity::PER_POINT), loose: Equity(24 * Equity::PER_POINT) };

/// What candidates are ranked by. `win` is `None` for a player alone.
pub fn utility(win: Option<f64>, points: f64) -> f64 {
    win.map_or(points * SOLITAIRE_UTILITY_PER_POINT, |win| win + points * UTILITY_PER_POINT)
}

/// How the moves of a rollout are chosen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rollouts {
    /// Without the placement term, and with futility margins. Two plies show what a candidate
    /// opens without them.
    Quick,
    /// As `expert` chooses.
    Careful,
}

/// One move of a rollout. The default stands for a turn that never came.
#[derive(Clone, Copy, Default)]
pub struct Ply {
    pub score: Points,
    pub is_bingo: bool,
}

/// How one sampled game went for one candidate.
#[derive(Clone, Copy)]
pub struct Sample {
    pub win: f64,
    pub equity: f64,
    pub utility: f64,
    /// The opponent's reply, and the player's own next turn.
    pub reply: Ply,
    pub next: Ply,
    /// How many moves it took, the candidate aside.
    pub moves: u64,
}

pub struct Rollout<'a> {
    sim: &'a Sim<'a>,
    /// Chooses the moves until the bag is empty; from then on a point or two decides games.
    player: Engine,
    network: Option<&'static Network>,
}

impl<'a> Rollout<'a> {
    pub fn new(sim: &'a Sim<'a>) -> Rollout<'a> {
        let mut player = sim.engine.clone();
        if sim.rollouts == Rollouts::Quick {
            (player.weighs_placement, player.futility_margins) = (false, FUTILITY_MARGINS);
        }
        Rollout { sim, player, network: sim.odds.network(sim.engine) }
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
        let (mut game, mut candidate) = (start.with_board(board), candidate.clone());
        // Alone, each further turn brings points, so all candidates must go equally far.
        let reach = self.sim.plies.saturating_add(1).saturating_mul(self.player.rules.hand_size);
        let goes_to_end = start.is_solitaire() && start.bag_count() <= reach;
        let (mut first_plies, mut endgame, mut moves) =
            ([Ply::default(); 2], StaticEndgame::default(), 0);
        for ply in 0.. {
            game.account_for(&candidate, &self.player);
            let is_at_horizon = ply >= self.sim.plies && game.bag_count() > 0 && !goes_to_end;
            let needs_board = !game.over && (!is_at_horizon || self.network.is_some());
            if let (Move::Play(play), 1.., true) = (&candidate.action, ply, needs_board) {
                game.board.lay(play, &self.player);
            }
            if control.is_up() {
                return None;
            } else if game.over || is_at_horizon {
                break;
            }
            let player = if game.bag_count() > 0 { &self.player } else { self.sim.engine };
            candidate = player.best(&game.position(), Ranking::Equity, generator, control);
            endgame.note(&game, &candidate);
            moves += 1;
            if let Some(first) = first_plies.get_mut(ply + usize::from(start.is_solitaire())) {
                *first = Ply { score: candidate.score, is_bingo: candidate.action.is_bingo() };
            }
        }
        let equity = (game.standing(self.sim.engine) - start.spread().into()).points();
        let win = (!start.is_solitaire()).then(|| self.chance(&game, &endgame));
        let ([reply, next], utility) = (first_plies, utility(win, self.sim.spread_weight * equity));
        Some(Sample { win: win.unwrap_or_default(), equity, utility, reply, next, moves })
    }

    /// Seat 0's chance of winning.
    fn chance(&self, end: &Playout, endgame: &StaticEndgame) -> f64 {
        let movers = match self.network {
            _ if end.over => return endgame.chance(end.spread(), self.sim.opponent),
            Some(network) => network.chance(&Inputs::of(end, self.sim.engine, self.sim.odds)),
            None => {
                let lead = end.standing(self.sim.engine);
                let lead = if end.to_move == 0 { lead } else { -lead };
                self.sim.odds.chance(lead, end.position().unseen_count())
            }
        };
        if end.to_move == 0 { movers } else { 1.0 - movers }
    }
}
