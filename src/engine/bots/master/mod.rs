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
use crate::engine::preendgame::MOST_ENUMERATED;
use crate::engine::{Candidate, Engine, Equity, Position, Ranking, SearchControl};
use crate::game::Level;
use shortlist::Shortlist;

/// Near the end static equity misleads most, and playouts are short, so more moves are simulated.
const LATE_BAG: usize = 7;
/// Before then, a play this far behind the best by equity is not worth simulating.
const OUT_OF_REACH: Equity = Equity(20 * Equity::PER_POINT);
/// A game is as good as decided when either side's chance is below this.
const DECIDED: f64 = 0.01;

/// One move to be chosen.
#[derive(Clone, Copy)]
struct Turn<'a> {
    engine: &'a Engine,
    effort: &'a Effort,
    position: &'a Position<'a>,
    control: SearchControl<'a>,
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
    let turn = Turn { engine, effort, position, control };
    let thought = match (position.seats, position.bag) {
        (2, 0) => ending::endgame(turn),
        (1 | 2, _) => simulate(turn, evidence),
        _ => None,
    };
    thought.unwrap_or_else(|| engine.best(position, Ranking::Equity, generator, control))
}

fn simulate(turn: Turn, evidence: &Evidence) -> Option<Candidate> {
    let Turn { engine, effort, position, control } = turn;
    let is_late = position.bag <= LATE_BAG;
    let count = effort.candidates() * if is_late { 3 } else { 1 };
    let mut candidates = engine.top(position, Ranking::Equity, count, |_| true, control.quiet());
    let best = candidates.first()?.equity;
    candidates.retain(|candidate| is_late || best - candidate.equity <= OUT_OF_REACH);
    if candidates.len() == 1 {
        return candidates.pop();
    }
    let (lead, unseen) = (Equity::from(position.spread) + best, position.unseen_count());
    let racks = match !is_late && is_decided(effort.odds.chance(-lead, unseen)) {
        true => RackSampler::default(),
        false => infer(engine, position, evidence, effort.racks(), control).sampler,
    };
    // The solver expects best play. Against a bot that has no solver, rollouts are nearer the truth.
    let may_solve = evidence.level.is_none_or(|level| level == Level::Master);
    let has_peg = may_solve && position.seats == 2 && position.bag <= MOST_ENUMERATED;
    let moves = effort.rollout_moves() / if has_peg { 2 } else { 1 };
    let shortlist = Shortlist::simulate(turn, &racks, candidates, moves, is_late);
    let solved = has_peg.then(|| ending::pre_endgame(turn, &racks, &shortlist));
    solved.flatten().or_else(|| shortlist.settle(turn, &racks))
}

fn is_decided(chance: f64) -> bool {
    chance.min(1.0 - chance) < DECIDED
}
