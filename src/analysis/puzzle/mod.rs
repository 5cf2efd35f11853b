//! Puzzles: find the bingo, find the top score, win the endgame.
//!
//! An attempt is judged by what it achieves, so any play as good as the answer solves the puzzle.

mod generator;
#[cfg(test)]
mod tests;

pub use generator::make;

use crate::engine::{Candidate, Engine, Ranking, SearchControl, endgame, parallel};
use crate::game::{Move, PuzzleKind, View};
use crate::tiles::Points;

/// How an attempt came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marking {
    Solved,
    NoBingo,
    /// The attempt's score, and the top play's.
    ScoresLess {
        score: Points,
        top: Points,
    },
    /// The mover's final lead after the attempt and best play on both sides: 0 or less.
    DoesNotWin {
        spread: Points,
    },
    /// The search was stopped before the attempt could be judged.
    Undecided,
}

/// A right first move, if there is one and the search control allows finding it.
pub fn answer(
    engine: &Engine,
    kind: PuzzleKind,
    view: &View,
    control: SearchControl,
) -> Option<Candidate> {
    let found = match kind {
        PuzzleKind::Bingo => highest(engine, view, 1, Move::is_bingo, control).pop(),
        PuzzleKind::Top => highest(engine, view, 1, Move::is_play, control).pop(),
        PuzzleKind::Endgame => {
            // On one thread, the same one of equally good moves is found each time.
            let solution = parallel::alone(|| endgame::solve(view, engine.dawg(), control)).ok()?;
            let first = solution.line.first().filter(|_| solution.exact)?;
            Some(engine.with_position(view, |position| engine.appraise(position, first)))
        }
    };
    found.filter(|_| !control.is_stopped())
}

/// Judges a move that the referee has accepted.
pub fn judge(
    engine: &Engine,
    kind: PuzzleKind,
    view: &View,
    attempt: &Move,
    control: SearchControl,
) -> Marking {
    match kind {
        PuzzleKind::Bingo if attempt.is_bingo() => Marking::Solved,
        PuzzleKind::Bingo => Marking::NoBingo,
        PuzzleKind::Top => {
            let score = attempt.score(view.board, view.rules);
            match answer(engine, kind, view, control) {
                _ if control.is_stopped() => Marking::Undecided,
                Some(top) if top.score > score => Marking::ScoresLess { score, top: top.score },
                _ => Marking::Solved,
            }
        }
        PuzzleKind::Endgame => {
            let comparison = endgame::compare(view, engine.dawg(), attempt, u64::MAX, control);
            let Some(found) = comparison.filter(|found| found.exact) else {
                return Marking::Undecided;
            };
            let spread = view.spread() + found.played_value;
            // A position from a real game may hold no win, and then the best there is will do.
            if spread > Points::ZERO || found.played_value == found.best_value {
                Marking::Solved
            } else {
                Marking::DoesNotWin { spread }
            }
        }
    }
}

/// The `count` highest-scoring moves of one sort, best first.
fn highest(
    engine: &Engine,
    view: &View,
    count: usize,
    sort: impl Fn(&Move) -> bool,
    control: SearchControl,
) -> Vec<Candidate> {
    engine.with_position(view, |position| {
        engine.top(
            position,
            Ranking::Score,
            count,
            |candidate| sort(&candidate.action),
            control.quiet(),
        )
    })
}
