//! Advice in everyday words, and what it leaves out.

use super::puzzle::{self, Marking};
use crate::engine::{Engine, Ranking, SearchControl, endgame};
use crate::game::{PuzzleKind, State, View};
use crate::tiles::{Points, Seed};
use crate::words::Vocabulary;
use std::sync::Arc;

/// A rarer word is worth mentioning if it scores this much more than any everyday one, or double.
const MUCH_MORE: Points = Points(15);
/// How many positions are tried for a puzzle that an everyday word solves.
const PUZZLE_TRIES: u64 = 60;

/// The top scores with everyday words and with all the decent ones, if the second is much the higher,
/// or higher at all where the `aim` is this turn's score.
/// `None` in the first place means that no everyday word can be played.
pub fn rarer_scores_more(
    engine: &Engine,
    view: &View,
    aim: Ranking,
    control: SearchControl,
) -> Option<(Option<Points>, Points)> {
    let top = |engine: &Engine| {
        let best =
            engine.with_position(view, |at| engine.best_play(at, Ranking::Score, control.quiet()));
        best.map(|best| best.score)
    };
    let decent = engine.knows_everyday_words().then(|| engine.decent())?;
    let (everyday, any) = (top(&engine.with_vocabulary(Vocabulary::Everyday)), top(&decent)?);
    let is_short = |everyday: Points| {
        any > everyday && (aim == Ranking::Score || any - everyday >= MUCH_MORE.min(everyday))
    };
    everyday.is_none_or(is_short).then_some((everyday, any))
}

/// Whether the answer in that vocabulary is right against the whole list too, so that the puzzle
/// needs no rare word and every verdict on it is true.
pub fn is_solvable(
    engine: &Engine,
    vocabulary: Vocabulary,
    kind: PuzzleKind,
    state: &State,
    control: SearchControl,
) -> bool {
    let solver = engine.offering(vocabulary);
    if Arc::ptr_eq(&solver.words, &engine.words) {
        return true;
    }
    let view = View::of_mover(&engine.rules, state);
    puzzle::answer(&solver, kind, &view, control).is_some_and(|answer| {
        let is_lost = || {
            let best = endgame::solve(&view, engine.dawg(), control);
            best.is_ok_and(|best| view.spread() + best.value <= Points::ZERO)
        };
        puzzle::judge(engine, kind, &view, &answer.action, control) == Marking::Solved
            && !(kind == PuzzleKind::Endgame && is_lost())
    })
}

/// A puzzle's position, whose board and answer are both in that vocabulary.
pub fn make_puzzle(
    engine: &Engine,
    vocabulary: Vocabulary,
    kind: PuzzleKind,
    seed: Seed,
    control: SearchControl,
) -> Option<State> {
    let player = engine.offering(vocabulary);
    let seeds = std::iter::once(seed).chain((1..PUZZLE_TRIES).map(|n| seed.part(u64::MAX - n)));
    let mut states = seeds.map_while(|seed| puzzle::make(&player, kind, seed, control));
    states.find(|state| is_solvable(engine, vocabulary, kind, state, control))
}
