//! The strongest bot: it simulates its best plays against inferred racks, looks deeper where the
//! choice is close, and solves the pre-endgame and the endgame.

mod effort;
mod ending;
mod shortlist;
#[cfg(test)]
mod tests;
mod trap;

pub use effort::Effort;

use crate::engine::inference::{Evidence, RackSampler, infer};
use crate::engine::movegen::MoveGenerator;
use crate::engine::odds::Opponent;
use crate::engine::preendgame::{MOST_ENUMERATED, MOST_IN_BAG};
use crate::engine::{Candidate, Engine, Equity, Position, Ranking, SearchControl};
use crate::game::Level;
use shortlist::Shortlist;

/// Near the end static equity misleads most: the best move is often a block or a fish far down the
/// list. So this many times as many are simulated, and the poor ones are dropped sooner.
const BROAD_BAG: usize = 16;
const BREADTH: usize = 8;
const BROAD_FEWEST_SAMPLES: u64 = 32;
/// Before then, a play this far behind the best by equity is not worth simulating.
const OUT_OF_REACH: Equity = Equity(20 * Equity::PER_POINT);
/// In a pre-endgame, a slim chance of winning is worth many points.
const LATE_SPREAD_WEIGHT: f64 = 0.25;
/// A game is as good as decided when either side's chance is below this.
const DECIDED: f64 = 0.01;

/// One move to be chosen.
#[derive(Clone, Copy)]
struct Turn<'a> {
    engine: &'a Engine,
    effort: &'a Effort,
    position: &'a Position<'a>,
    opponent: Opponent,
    control: SearchControl<'a>,
}

impl Turn<'_> {
    fn is_late(&self) -> bool {
        self.position.bag <= MOST_IN_BAG
    }

    fn is_broad(&self) -> bool {
        self.position.bag <= BROAD_BAG
    }

    fn spread_weight(&self) -> f64 {
        if self.is_late() && self.position.seats > 1 { LATE_SPREAD_WEIGHT } else { 1.0 }
    }
}

/// With three or four players there is nothing to simulate, and it plays as `expert` does.
pub fn choose(
    engine: &Engine,
    effort: &Effort,
    position: &Position,
    evidence: &Evidence,
    generator: &mut MoveGenerator,
    control: SearchControl,
) -> Candidate {
    let control = effort.time.map_or(control, |time| control.within(time));
    let opponent = match evidence.level {
        None | Some(Level::Master) => Opponent::Searches,
        Some(_) => Opponent::PlaysStatically,
    };
    let turn = Turn { engine, effort, position, opponent, control };
    let thought = match (position.seats, position.bag) {
        (2, 0) => ending::endgame(turn),
        (1 | 2, _) => simulate(turn, evidence),
        _ => None,
    };
    thought.unwrap_or_else(|| engine.best(position, Ranking::Equity, generator, control))
}

fn simulate(turn: Turn, evidence: &Evidence) -> Option<Candidate> {
    let Turn { engine, effort, position, opponent, control } = turn;
    let count = effort.candidates() * if turn.is_broad() { BREADTH } else { 1 };
    let mut candidates = engine.top(position, Ranking::Equity, count, |_| true, control.quiet());
    let best = candidates.first()?.equity;
    candidates.retain(|candidate| turn.is_broad() || best - candidate.equity <= OUT_OF_REACH);
    if candidates.len() == 1 {
        return candidates.pop();
    }
    let (lead, unseen) = (Equity::from(position.spread) + best, position.unseen_count());
    let racks = match !turn.is_late() && is_decided(effort.odds.chance(-lead, unseen)) {
        true => RackSampler::default(),
        false => infer(engine, position, evidence, effort.racks(), control).sampler,
    };
    // The solver expects best play. Against a bot that has no solver, rollouts are nearer the truth.
    let may_solve = opponent == Opponent::Searches;
    let has_peg = may_solve && position.seats == 2 && position.bag <= MOST_ENUMERATED;
    let moves = effort.rollout_moves() / if has_peg { 2 } else { 1 };
    let shortlist = Shortlist::simulate(turn, &racks, candidates, moves);
    let solved = has_peg.then(|| ending::pre_endgame(turn, &racks, &shortlist));
    solved.flatten().or_else(|| shortlist.settle(turn, &racks))
}

fn is_decided(chance: f64) -> bool {
    chance.min(1.0 - chance) < DECIDED
}
