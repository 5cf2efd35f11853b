//! The strongest bot: it simulates its best plays, and solves the endgame.

use crate::engine::movegen::Finder;
use crate::engine::odds::Odds;
use crate::engine::sim::Sim;
use crate::engine::{Choice, Engine, Outlook, Ranking, Watch, crew, endgame};
use crate::game::View;
use crate::tiles::Hand;
use std::sync::Arc;
use std::time::Duration;

const CANDIDATES: usize = 12;
/// Near the end static equity misleads most, and playouts are short.
const LATE_CANDIDATES: usize = 30;
const LATE_BAG: usize = 7;
/// One thread gets through this many samples of every candidate in about a second.
const SAMPLES_PER_SECOND: f32 = 2000.0;
/// An endgame search gets through this many positions in the time of one sample.
const NODES_PER_SAMPLE: u64 = 100;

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
    outlook: &Outlook,
    finder: &mut Finder,
    watch: Watch,
) -> Choice {
    let watch = effort.time.map_or(watch, |time| watch.within(time));
    let thought = match (outlook.seats, outlook.bag) {
        (2, 0) => solve(engine, effort, outlook, watch),
        (1 | 2, _) => simulate(engine, effort, outlook, watch),
        _ => None,
    };
    thought.unwrap_or_else(|| engine.best(outlook, Ranking::Equity, finder, watch))
}

fn simulate(engine: &Engine, effort: &Effort, outlook: &Outlook, watch: Watch) -> Option<Choice> {
    let count = if outlook.bag <= LATE_BAG { LATE_CANDIDATES } else { CANDIDATES };
    let candidates = engine.top(outlook, Ranking::Equity, count, |_| true, watch.quiet());
    let sim = Sim {
        engine,
        odds: &effort.odds,
        plies: 2,
        iterations: effort.samples,
        stops_early: true,
        known: Hand::default(),
        seed: outlook.seed(),
    };
    sim.run(outlook, candidates, watch).into_iter().next().map(|verdict| verdict.choice)
}

fn solve(engine: &Engine, effort: &Effort, outlook: &Outlook, watch: Watch) -> Option<Choice> {
    let obvious = engine.best(outlook, Ranking::Equity, &mut Finder::default(), watch).action;
    let nodes = effort.samples.saturating_mul(NODES_PER_SAMPLE);
    let compare = |view: &View| endgame::compare(view, engine.graph(), &obvious, nodes, watch);
    // On one thread, the same budget always finds the same move.
    let comparison = crew::alone(|| engine.with_view(outlook, compare))?;
    Some(engine.appraise(outlook, &comparison.best))
}
