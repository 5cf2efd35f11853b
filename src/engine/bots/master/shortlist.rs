//! Simulation in two stages. Two plies with quick rollouts sort the candidates out, and those that
//! stay close are played further with careful ones. Static equity and both stages count towards
//! the choice, each by how many samples it is worth.

use super::{BROAD_FEWEST_SAMPLES, Turn, is_decided};
use crate::engine::Candidate;
use crate::engine::inference::RackSampler;
use crate::engine::sim::{Budget, Rollouts, Sim, SimResult, utility};

/// Static equity tells as much about a play as this many samples, which matters on a small budget.
const EQUITY_SAMPLES: f64 = 100.0;
/// In the middle of a game, about this lead in points multiplies the odds of winning by e.
const LEAD_SCALE: f64 = 40.0;
/// Past about so many samples, two plies err more by their horizon than by their noise.
const SHALLOW_SAMPLES: u64 = 768;
/// A move is close if it is within so many points of the leader. At most so many are kept.
const CLOSE: f64 = 2.5;
const MOST_KEPT: usize = 4;
const DEEP_PLIES: usize = 4;
/// With this many in the bag or fewer, the second stage plays to the end.
const PLAY_OUT_BAG: usize = 16;
const PLAY_OUT_PLIES: usize = 8;
/// A deep sample is noisier, and worth this much of a shallow one.
const DEEP_WORTH: f64 = 0.6;
/// The second stage needs the budget for so many samples.
const FEWEST_DEEP: u64 = 128;
/// The expected gain in utility for which a whole budget of at least so many moves would be spent.
/// A smaller one is no reason to stop sooner, since time that a move saves is not carried over.
const PRICE: f64 = 0.0015;
const PRICED_MOVES: u64 = 96_000;

pub struct Shortlist {
    /// Best first, each with its utility in the light of its static equity.
    pub ranked: Vec<(SimResult, f64)>,
    /// What a point is worth in this game.
    utility_per_point: f64,
    moves_left: u64,
}

impl Shortlist {
    /// Makes at most about so many `moves` in rollouts. Late in a game, static equity is set aside.
    pub fn simulate(
        turn: Turn,
        racks: &RackSampler,
        candidates: Vec<Candidate>,
        moves: u64,
    ) -> Shortlist {
        // Where there is no budget for a second stage, the first may as well use it up.
        let is_last = moves < SHALLOW_SAMPLES * MOST_KEPT as u64 * 8;
        let iterations = if is_last { 4 * turn.effort.samples } else { SHALLOW_SAMPLES };
        let sim = Sim { iterations, ..sim(turn, racks, moves) };
        let results = sim.run(turn.position, candidates, turn.control);
        let (leader, spent) = (results[0].win, results.iter().map(|result| result.moves).sum());
        let win = (turn.position.seats > 1).then(|| leader.value());
        let utility_per_point =
            utility(win.map(|win| win * (1.0 - win) / LEAD_SCALE), turn.spread_weight());
        let trust = if turn.is_late() {
            0.0
        } else {
            EQUITY_SAMPLES / (EQUITY_SAMPLES + leader.count as f64)
        };
        let weigh = |result: SimResult| {
            let by_equity = utility_per_point * result.candidate.equity.points();
            let utility = (1.0 - trust) * result.utility.value() + trust * by_equity;
            (result, utility)
        };
        let mut ranked: Vec<_> = results.into_iter().map(weigh).collect();
        // One that was dropped has been beaten, whatever its few samples add up to.
        let is_dropped = |result: &SimResult| result.win.count < leader.count;
        tiny_sort::stable::sort_by(&mut ranked, |(a, ours), (b, theirs)| {
            is_dropped(a).cmp(&is_dropped(b)).then(theirs.total_cmp(ours))
        });
        ranked.truncate(MOST_KEPT);
        Shortlist { ranked, utility_per_point, moves_left: moves.saturating_sub(spent) }
    }

    /// The best move, by a deeper simulation if several are close and the game is still open.
    pub fn settle(mut self, turn: Turn, racks: &RackSampler) -> Option<Candidate> {
        let (leader, most) = self.ranked.first()?.clone();
        self.ranked.retain(|(result, utility)| {
            result.win.count == leader.win.count && most - utility <= CLOSE * self.utility_per_point
        });
        let plies = if turn.position.bag <= PLAY_OUT_BAG { PLAY_OUT_PLIES } else { DEEP_PLIES };
        let is_affordable =
            self.moves_left >= FEWEST_DEEP * (DEEP_PLIES * self.ranked.len()) as u64;
        let is_over = turn.position.seats > 1 && is_decided(leader.win.value());
        if self.ranked.len() == 1 || is_over || !is_affordable || turn.control.is_up() {
            return Some(leader.candidate);
        }
        let quick = sim(turn, racks, self.moves_left);
        let deep =
            Sim { plies, rollouts: Rollouts::Careful, seed: quick.seed.part(u64::MAX), ..quick };
        let close = self.ranked.iter().map(|(result, _)| result.candidate.clone()).collect();
        let results = deep.run_in_order(turn.position, close, turn.control);
        let count = results.iter().map(|result| result.win.count).max()?;
        let shallow = 1.0 / (1.0 / leader.win.count.max(1) as f64 + 1.0 / SHALLOW_SAMPLES as f64);
        let both = results.into_iter().zip(self.ranked).filter(|(deep, _)| deep.win.count == count);
        let weighed = both.map(|(deep, (_, utility))| {
            (shallow * utility + DEEP_WORTH * count as f64 * deep.utility.value(), deep.candidate)
        });
        // Reversed, so that of equals the first wins.
        weighed.rev().max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, candidate)| candidate)
    }
}

fn sim<'a>(turn: Turn<'a>, racks: &RackSampler, moves: u64) -> Sim<'a> {
    let price = PRICE / turn.effort.rollout_moves().max(PRICED_MOVES) as f64;
    let usual = Sim::new(turn.engine, &turn.effort.odds, turn.position.seed());
    Sim {
        racks: racks.clone(),
        opponent: turn.opponent,
        fewest_samples: if turn.is_broad() { BROAD_FEWEST_SAMPLES } else { usual.fewest_samples },
        spread_weight: turn.spread_weight(),
        budget: Some(Budget { moves, price }),
        ..usual
    }
}
