//! Shares the time for a large hand among sets of reservations.

use super::heuristic::Heuristic;
use super::large_hand::LargeHand;
use super::node::Node;
use super::reservation::Reservation;
use super::reserving;
use super::search::Planner;
use super::successors::Noise;
use super::width::WidthControl;
use crate::engine::movegen::LaneBoard;
use crate::engine::{Engine, SearchControl};
use crate::game::State;
use crate::tiles::{Points, Rng, Seed};
use std::cell::Cell;
use std::cmp::{Reverse, max_by_key};
use std::sync::Arc;
use std::time::Duration;

/// The sets to choose from, and how many of those that need no letters supplied get a short search.
pub const SETS: usize = 16;
const EASY_SETS: usize = 2;
/// The shares of the time for choosing the sets, and for one short and one long search. A narrow
/// search seldom gets the letters of a word supplied, so a few long ones beat many short ones.
const CHOOSING: f32 = 0.1;
const SHORT_SEARCH: f32 = 0.04;
const LONG_SEARCH: f32 = 0.2;
/// Searches take their shares of no more than this, so that a plan stopped early has tried several.
const MOST_SHARED: Duration = Duration::from_secs(10);
/// A set gets a long search only if its surplus is this much more than the best line's, in points.
const WORTH_TRYING: f32 = 100.0;

/// The last node of the best line found. Progress is reported from the total `to_beat` up.
pub fn best_line(
    engine: &Engine,
    state: &State,
    to_beat: Points,
    control: SearchControl,
) -> Arc<Node> {
    let (first, time) = (Node::first(state, 0), control.remaining().unwrap_or_default());
    let mut tiles = first.hand.tiles().to_vec();
    // In alphabetical order, the first rack would be all vowels.
    Rng::new(Seed(0)).shuffle(&mut tiles);
    tiles.extend(first.coming());
    let board = LaneBoard::of(state.board(), engine);
    let choosing = control.within(time.mul_f32(CHOOSING));
    let sets = reserving::choose(engine, &board, &tiles, SETS, choosing);
    let highest = Cell::new(to_beat);
    let search = |set: &[Reservation], time: Duration, noise: Noise| {
        let heuristic = Heuristic::new(engine, set);
        let mut planner = Planner::new(&heuristic, state, 0, control);
        let start = first.with_large_hand(LargeHand::new(&tiles, first.hand.len(), set));
        planner.earlier_total = highest.get();
        planner.search(&start, noise, &mut WidthControl::lasting(time));
        highest.set(highest.get().max(planner.best.total(&engine.rules)));
        planner.best
    };
    let attempt = |set, share: f32| {
        let left = control.remaining().unwrap_or_default();
        (search(set, time.min(MOST_SHARED).mul_f32(share).min(left), Noise::NONE), set)
    };
    let total = |(node, _): &(Arc<Node>, &[Reservation])| node.total(&engine.rules);

    let mut best = attempt(&[], SHORT_SEARCH);
    let easy = sets.iter().filter(|set| !set.iter().any(Reservation::needs_letters_supplied));
    for set in easy.take(EASY_SETS) {
        best = max_by_key(best, attempt(set, SHORT_SEARCH), total);
    }
    let surplus = |set: &[Reservation]| set.iter().map(Reservation::surplus).sum::<f32>();
    let mut by_prospect = Vec::from_iter(&sets);
    tiny_sort::stable::sort_by_key(&mut by_prospect, |set| Reverse(reserving::prospect(set)));
    for set in by_prospect.into_iter().take_while(|_| !control.is_up()) {
        if surplus(set) > surplus(best.0.reservations().0) + WORTH_TRYING {
            best = max_by_key(best, attempt(set, LONG_SEARCH), total);
        }
    }
    let mut noise = Noise::NONE;
    while let Some(left) = control.remaining()
        && !control.is_up()
    {
        let set = best.1;
        best = max_by_key(best, (search(set, left, noise), set), total);
        noise = Noise::varying(noise.seed.part(0));
    }
    best.0
}
