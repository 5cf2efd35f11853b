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

use super::movegen::LaneBoard;
use super::par::{self, Solo};
use super::ranks::RACK;
use super::{Engine, Equity, SearchControl};
use crate::game::State;
use crate::tiles::{Rng, Seed};
use heuristic::Heuristic;
use large_hand::LargeHand;
use node::Node;
use reservation::Reservation;
use search::{Coverage, Planner};
use std::sync::Arc;
use std::time::Duration;
use successors::Noise;
use width::WidthControl;

/// The time taken when the search control sets no limit.
const USUAL_TIME: Duration = Duration::from_secs(3);
/// Each search may take this many times as long as the one before. The short ones cost little, and
/// leave a good plan to give if the long one is stopped.
const GROWTH: u32 = 8;
const SHORTEST_SEARCH: Duration = Duration::from_millis(50);
/// Once searches can grow no wider, this much noise is added to the estimates to vary them.
const NOISE: Equity = Equity(8 * Equity::PER_POINT);

/// With no more tiles left than these, even a large hand is searched whole.
const FEW_TILES: usize = 20;
/// The shares of the time for choosing reservations, and for trying so many sets of them.
const CHOOSING: f32 = 0.1;
const TRYING: f32 = 0.5;
const SETS_TRIED: usize = 5;
/// So that a long search that is stopped early has still tried them all.
const LONGEST_TRY: Duration = Duration::from_secs(1);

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
        let found = with_large_hand(engine, state, control);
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
            coverage = planner.search(&start, Noise { seed, amplitude: Equity::ZERO }, &mut widths);
        } else {
            // Half of the searches start afresh, and the others part from the best line somewhere.
            let line: Vec<_> = planner.best.ancestors().cloned().collect();
            let fork = line.get(Rng::new(seed).below(2 * line.len())).unwrap_or(&start);
            planner.search(fork, Noise { seed, amplitude: NOISE }, &mut widths);
        }
    }
    Solo::refereed(engine, state, planner.best.moves())
}

/// Tries a few sets of reservations, and none, with short searches, and gives the best the rest of
/// the time.
fn with_large_hand(engine: &Engine, state: &State, control: SearchControl) -> Arc<Node> {
    let (first, time) = (Node::first(state, 0), control.remaining().unwrap_or_default());
    let mut tiles = first.hand.tiles().to_vec();
    // In alphabetical order, the first rack would be all vowels.
    Rng::new(Seed(0)).shuffle(&mut tiles);
    tiles.extend(first.coming());
    let board = LaneBoard::of(state.board(), engine);
    let choosing = control.within(time.mul_f32(CHOOSING));
    let mut sets = reserving::choose(engine, &board, &tiles, SETS_TRIED, choosing);
    sets.push(Vec::new());
    let search = |set: &[Reservation], time: Duration, noise: Noise| {
        let heuristic = Heuristic::new(engine, set);
        let mut planner = Planner::new(&heuristic, state, 0, control);
        let start = first.with_large_hand(LargeHand::new(&tiles, first.hand.len(), set));
        planner.search(&start, noise, &mut WidthControl::lasting(time));
        planner.best
    };
    let (each, mut noise) = (
        time.mul_f32(TRYING) / sets.len() as u32,
        Noise { seed: Seed(0), amplitude: Equity::ZERO },
    );
    let tried = sets.iter().map(|set| (search(set, each.min(LONGEST_TRY), noise), set));
    let Some((mut best, set)) = tried.max_by_key(|(node, _)| node.total(&engine.rules)) else {
        return first;
    };
    while let Some(left) = control.remaining().filter(|_| !control.is_up()) {
        let found = search(set, left, noise);
        best = std::cmp::max_by_key(best, found, |node| node.total(&engine.rules));
        noise = Noise { seed: noise.seed.part(0), amplitude: NOISE };
    }
    best
}
