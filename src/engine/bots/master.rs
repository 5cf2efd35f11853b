//! The strongest bot: it simulates its best plays against inferred racks, and solves the endgame.

use crate::engine::inference::{Evidence, THOROUGH, infer};
use crate::engine::movegen::MoveGenerator;
use crate::engine::odds::Odds;
use crate::engine::sim::{Sim, SimResult};
use crate::engine::{
    Candidate, Engine, Equity, Position, Ranking, SearchControl, endgame, parallel,
};
use crate::game::View;
use std::sync::Arc;
use std::time::Duration;

const CANDIDATES: usize = 12;
/// Near the end static equity misleads most, and playouts are short.
const LATE_CANDIDATES: usize = 30;
const LATE_BAG: usize = 7;
/// Before then, a play this far behind the best by equity is not worth simulating.
const OUT_OF_REACH: Equity = Equity(20 * Equity::PER_POINT);
/// Static equity tells as much about a play as this many samples, which matters on a small budget.
const EQUITY_SAMPLES: f64 = 80.0;
/// In the middle of a game, about this lead in points multiplies the odds of winning by e.
const LEAD_SCALE: f64 = 40.0;
/// One thread gets through this many samples of every candidate in about a second.
const SAMPLES_PER_SECOND: f32 = 2000.0;
/// An endgame search gets through this many positions in the time of one sample.
const NODES_PER_SAMPLE: u64 = 100;
/// Inference tries one rack for each so many samples of the budget.
const SAMPLES_PER_RACK: u64 = 2;

/// How hard it thinks. The budget is counted in samples, so that a game can be played again move
/// for move; the clock only stops a machine that is too slow for them.
#[derive(Clone, Debug)]
pub struct Effort {
    pub odds: Arc<Odds>,
    pub samples: u64,
    pub time: Option<Duration>,
}

impl Effort {
    pub fn for_time(time: Duration, odds: Arc<Odds>) -> Effort {
        Effort {
            odds,
            samples: ((time.as_secs_f32() * SAMPLES_PER_SECOND) as u64).max(1),
            time: Some(time),
        }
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
    let thought = match (position.seats, position.bag) {
        (2, 0) => solve(engine, effort, position, control),
        (1 | 2, _) => simulate(engine, effort, position, evidence, control),
        _ => None,
    };
    thought.unwrap_or_else(|| engine.best(position, Ranking::Equity, generator, control))
}

fn simulate(
    engine: &Engine,
    effort: &Effort,
    position: &Position,
    evidence: &Evidence,
    control: SearchControl,
) -> Option<Candidate> {
    let is_late = position.bag <= LATE_BAG;
    let count = if is_late { LATE_CANDIDATES } else { CANDIDATES };
    let mut candidates = engine.top(position, Ranking::Equity, count, |_| true, control.quiet());
    let best = candidates.first()?.equity;
    candidates.retain(|candidate| is_late || best - candidate.equity <= OUT_OF_REACH);
    if candidates.len() == 1 {
        return candidates.pop();
    }
    let inferred_racks = (effort.samples / SAMPLES_PER_RACK) as usize;
    let racks = infer(engine, position, evidence, inferred_racks.min(THOROUGH), control).sampler;
    let sim = Sim {
        iterations: effort.samples,
        racks,
        ..Sim::new(engine, &effort.odds, position.seed())
    };
    let results = sim.run(position, candidates, control);
    let leader = results.first()?.win;
    let utility_per_point = leader.value() * (1.0 - leader.value()) / LEAD_SCALE;
    let trust = if is_late { 0.0 } else { EQUITY_SAMPLES / leader.count.max(1) as f64 };
    let utility = |result: &SimResult| {
        result.utility.value() + trust * utility_per_point * result.candidate.equity.points()
    };
    // Reversed, so that of equals the first wins.
    let running = results.into_iter().filter(|result| result.win.count == leader.count).rev();
    running.max_by(|a, b| utility(a).total_cmp(&utility(b))).map(|result| result.candidate)
}

fn solve(
    engine: &Engine,
    effort: &Effort,
    position: &Position,
    control: SearchControl,
) -> Option<Candidate> {
    let obvious =
        engine.best(position, Ranking::Equity, &mut MoveGenerator::default(), control).action;
    let nodes = effort.samples.saturating_mul(NODES_PER_SAMPLE);
    let compare = |view: &View| endgame::compare(view, engine.dawg(), &obvious, nodes, control);
    // On one thread, the same budget always finds the same move.
    let comparison = parallel::alone(|| engine.with_view(position, compare))?;
    Some(engine.appraise(position, &comparison.best))
}
