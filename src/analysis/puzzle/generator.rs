//! Finding puzzles in self-played games.
//!
//! A seed must name the same puzzle for ever. So both sides simply take the top score, and a
//! position is chosen by scores and proved values alone: never by leaves, nodes or the clock.

use super::highest;
use crate::engine::{Candidate, Engine, SearchControl, endgame};
use crate::game::{Draft, Event, Move, PuzzleKind, Seat, Setup, State, View};
use crate::tiles::{Points, Rng, Seed, Tile};
use std::collections::HashSet;
use std::ops::RangeInclusive;

/// A word list that gives no puzzle in this many games is taken to have none.
const MOST_GAMES: u64 = 200;
/// Each game is searched from a turn in this range on, so that boards are of all ages.
const FIRST_TURNS: RangeInclusive<usize> = 4..=14;
/// With more different bingos than this, one is too easy to stumble on.
const MOST_BINGO_WORDS: usize = 3;
const LEAST_TOP_SCORE: Points = Points(30);
const LEAST_TOP_TILES: usize = 3;
/// The answer beats the next best, or the obvious move, by this much or more.
const CLEAR_LEAD: Points = Points(4);
/// Hands that a person can think through, and the solver proves at once.
const ENDGAME_HANDS: [RangeInclusive<usize>; 2] = [3..=5, 2..=4];

/// A position for two with a puzzle for the seat on turn. `None` if stopped, or if none turns up.
pub fn make(
    engine: &Engine,
    kind: PuzzleKind,
    seed: Seed,
    control: SearchControl,
) -> Option<State> {
    let games = (0..MOST_GAMES).take_while(|_| !control.is_up());
    let found = games.into_iter().find_map(|game| {
        control.report(0.0, || format!("looking through game {}", game + 1));
        from_game(engine, kind, seed.part(game).part(kind as u64), control.quiet())
    });
    // A search that was cut short may have misjudged the position.
    found.filter(|_| !control.is_up())
}

fn from_game(
    engine: &Engine,
    kind: PuzzleKind,
    seed: Seed,
    control: SearchControl,
) -> Option<State> {
    let rules = &engine.rules;
    let mut draft = Draft::new(rules, &State::new(&Setup::fresh(rules, 2, seed), rules).ok()?);
    draft.deal_hands().ok()?;
    let first_turn = FIRST_TURNS.start() + Rng::new(seed.part(0)).below(FIRST_TURNS.count());
    while !draft.state().is_over() && !control.is_up() {
        let view = View::of_mover(rules, draft.state());
        let plays = highest(engine, &view, 2, Move::is_play, control);
        let top = plays.first().map_or(&Move::Pass, |top| &top.action);
        let is_open = view.bag > 0 && draft.state().turn >= first_turn;
        let lead = match kind {
            PuzzleKind::Bingo => {
                (is_open && hides_bingo(engine, &view, control)).then(|| view.spread())
            }
            PuzzleKind::Top => (is_open && has_clear_top(&view, &plays)).then(|| view.spread()),
            PuzzleKind::Endgame => decisive_lead(engine, &view, top, control),
        };
        if let Some(lead) = lead {
            // The two scores move towards each other, or apart, by the same amount.
            let (seat, change) = (view.seat, lead - view.spread());
            let half = Points(change.0 / 2);
            for (seat, points) in [(seat, half), (Seat(1 - seat.0), half - change)] {
                draft.push(Event::Retotalled { seat, points }).ok()?;
            }
            return Some(draft.into_parts().1);
        }
        draft.make(top).ok()?;
    }
    None
}

fn hides_bingo(engine: &Engine, view: &View, control: SearchControl) -> bool {
    let spelling = |bingo: Candidate| match bingo.action {
        Move::Play(play) => play.score(view.board, view.rules).words.swap_remove(0).0,
        _ => Vec::new(),
    };
    let bingos = highest(engine, view, usize::MAX, Move::is_bingo, control);
    let words: HashSet<Vec<Tile>> = bingos.into_iter().map(spelling).collect();
    view.hand.count(Tile::BLANK) <= 1 && (1..=MOST_BINGO_WORDS).contains(&words.len())
}

/// Whether the top play stands alone, makes several words, and is no bingo.
fn has_clear_top(view: &View, plays: &[Candidate]) -> bool {
    let [top @ Candidate { action: Move::Play(play), .. }, next] = plays else { return false };
    top.score >= LEAST_TOP_SCORE.max(next.score + CLEAR_LEAD)
        && play.len() >= LEAST_TOP_TILES
        && !top.action.is_bingo()
        && play.score(view.board, view.rules).words.len() > 1
}

/// A lead from which the best move wins narrowly, while the top score and going out at once lose.
fn decisive_lead(
    engine: &Engine,
    view: &View,
    top: &Move,
    control: SearchControl,
) -> Option<Points> {
    let hands = [&view.hand, &view.unseen];
    let is_small = hands
        .iter()
        .zip(ENDGAME_HANDS)
        .all(|(hand, sizes)| sizes.contains(&hand.len()) && hand.count(Tile::BLANK) == 0);
    if view.bag > 0 || !is_small || !top.is_play() {
        return None;
    }
    let goes_out = |candidate: &Move| candidate.leave(&view.hand).is_empty();
    let mut obvious = vec![top.clone(), Move::Pass];
    obvious.extend(highest(engine, view, 1, goes_out, control).pop().map(|out| out.action));
    let best = endgame::solve(view, engine.dawg(), control).ok()?.value;
    let solutions = endgame::solve_each(view, engine.dawg(), &obvious, control).ok()?;
    let gap = best - solutions.iter().map(|solution| solution.value).max()?;
    (gap >= CLEAR_LEAD).then_some(Points((gap.0 / 3).min(4)) - best)
}
