//! Planning a whole solitaire game with the bag's order known.
//!
//! A `sweep` is a beam search through the game, with one `beam` for each number of tiles laid. Each
//! thread's `scout` finds the moves worth keeping, by their score and by what `promise` and
//! `openings` expect of the rest. Sweeps grow wider for as long as there is time.

mod beam;
mod openings;
mod pace;
mod promise;
mod scout;
mod sieve;
mod stage;
mod sweep;
#[cfg(test)]
mod tests;
mod weights;

use super::par::{self, Solo};
use super::{Engine, Equity, SearchControl};
use crate::game::State;
use crate::tiles::{Rng, Seed};
use pace::Pace;
use promise::Promise;
use sieve::Taste;
use std::time::Duration;
use sweep::{Planner, Reach};

/// The time taken when the search control sets no limit.
const USUAL_TIME: Duration = Duration::from_secs(3);
/// Each sweep may take this many times as long as the one before. The short ones cost little, and
/// leave a good plan to give if the long one is stopped.
const GROWTH: u32 = 8;
const SHORTEST_SWEEP: Duration = Duration::from_millis(50);
/// Once sweeps can grow no wider, merits are blurred by this much so that each takes a new way.
const BLUR: Equity = Equity(8 * Equity::PER_POINT);

pub type Plan = Solo;

/// The best game found from `state`, with at most `exchanges` exchanges while there is a play.
pub fn plan(engine: &Engine, state: &State, exchanges: usize, control: SearchControl) -> Plan {
    if state.is_over() {
        return Solo::refereed(engine, state, Vec::new());
    }
    let control = if control.remaining().is_some() { control } else { control.within(USUAL_TIME) };
    // However short the time, there must be a whole game to give.
    let moves = par::expert_moves(engine, state, exchanges, control.quiet().untimed());
    let promise = Promise::new(engine);
    let mut planner = Planner::new(&promise, state, exchanges, control);
    planner.start_from(&moves, state);
    let start = planner.start.clone();
    engine.prepare_within(control);
    let (mut slice, mut reach, mut seed) = (SHORTEST_SWEEP, Reach::Narrow, Seed(0));
    while reach != Reach::Everything && !control.is_up() {
        let longest = slice.saturating_mul(GROWTH);
        slice = control.remaining().unwrap_or_default();
        while slice > longest {
            slice /= GROWTH;
        }
        seed = seed.part(0);
        let mut pace = Pace::lasting(slice);
        if reach == Reach::Narrow {
            reach = planner.sweep(&start, Taste { seed, blur: Equity::ZERO }, &mut pace);
        } else {
            // Half of the sweeps start afresh, and the others part from the best line somewhere.
            let line: Vec<_> = planner.best.lineage().cloned().collect();
            let fork = line.get(Rng::new(seed).below(2 * line.len())).unwrap_or(&start);
            planner.sweep(fork, Taste { seed, blur: BLUR }, &mut pace);
        }
    }
    Solo::refereed(engine, state, planner.best.moves())
}
