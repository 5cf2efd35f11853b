//! Planning a whole solitaire game with the bag's order known, by beam search.
//!
//! There is one `beam` for each number of tiles laid. A `node` is ranked by its score so far plus a
//! `heuristic` estimate of the points to come. The `search` is repeated with wider beams for as long
//! as there is time. A `large_hand` is played seven tiles at a time, around `reservation`s.

mod beam;
mod bingo_lanes;
mod cover;
mod heuristic;
mod large_hand;
mod large_search;
mod next_hand;
mod node;
mod reservation;
mod reserving;
mod search;
mod successors;
#[cfg(test)]
mod tests;
mod weights;
mod width;
mod worker;

use super::par::{self, Solo};
use super::ranks::RACK;
use super::{Engine, SearchControl};
use crate::game::State;
use crate::tiles::{Rng, Seed};
use heuristic::Heuristic;
use search::{Coverage, Planner};
use std::time::Duration;
use successors::Noise;
use width::WidthControl;

/// The time taken when the search control sets no limit.
const USUAL_TIME: Duration = Duration::from_secs(3);
/// Each search may take this many times as long as the one before. The short ones cost little, and
/// leave a good plan to give if the long one is stopped.
const GROWTH: u32 = 8;
const SHORTEST_SEARCH: Duration = Duration::from_millis(50);

/// With no more tiles left than these, even a large hand is searched whole.
const FEW_TILES: usize = 20;

pub type Plan = Solo;

/// The best game found from `state`, with at most `exchanges` exchanges while there is a play.
pub fn plan(engine: &Engine, state: &State, exchanges: usize, control: SearchControl) -> Plan {
    if state.is_over() {
        return Solo::refereed(engine, state, Vec::new());
    }
    let control = if control.remaining().is_some() { control } else { control.within(USUAL_TIME) };
    // However short the time, there must be a whole game to give.
    let moves = par::expert_moves(engine, state, exchanges, control.quiet().untimed());
    let heuristic = Heuristic::new(engine, &[]);
    let mut planner = Planner::new(&heuristic, state, exchanges, control);
    planner.start_from(&moves, state);
    let start = planner.start.clone();
    engine.prepare_within(control);
    if start.hand.len() > RACK && start.tiles_left() > FEW_TILES && engine.word_tables().is_some() {
        let found =
            large_search::best_line(engine, state, planner.best.total(&engine.rules), control);
        let best = [planner.best, found].into_iter().max_by_key(|node| node.total(&engine.rules));
        return Solo::refereed(engine, state, best.map(|node| node.moves()).unwrap_or_default());
    }
    let (mut slice, mut coverage, mut seed) = (SHORTEST_SEARCH, Coverage::Narrow, Seed(0));
    while coverage != Coverage::Everything && !control.is_up() {
        let longest = slice.saturating_mul(GROWTH);
        slice = control.remaining().unwrap_or_default();
        while slice > longest {
            slice /= GROWTH;
        }
        seed = seed.part(0);
        let mut widths = WidthControl::lasting(slice);
        if coverage == Coverage::Narrow {
            coverage = planner.search(&start, Noise::NONE, &mut widths);
        } else {
            // Half of the searches start afresh, and the others part from the best line somewhere.
            let line: Vec<_> = planner.best.ancestors().cloned().collect();
            let fork = line.get(Rng::new(seed).below(2 * line.len())).unwrap_or(&start);
            planner.search(fork, Noise::varying(seed), &mut widths);
        }
    }
    Solo::refereed(engine, state, planner.best.moves())
}
