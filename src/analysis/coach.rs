//! How a move compares with the one that the coach would have made, by static equity.

use super::advice::advised;
use super::moves::ranking_at;
use crate::engine::{Candidate, Engine, Ranking, SearchControl};
use crate::game::{Game, Move, State, View};

/// Equity lost, in points, up to which a move earns each grade. Static equity is itself uncertain
/// by a point or two.
const AS_GOOD: f64 = 2.0;
const CLOSE: f64 = 8.0;
const FAIR: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grade {
    AsGood,
    Close,
    Fair,
    FarBehind,
}

pub struct Assessment {
    pub played: Candidate,
    pub best: Candidate,
    pub grade: Grade,
}

pub fn assess(
    engine: &Engine,
    game: &Game,
    before: &State,
    action: &Move,
    control: SearchControl,
) -> Assessment {
    let (played, best) = engine.with_position(&View::of_mover(&game.rules, before), |position| {
        let best = advised(engine, game, before, position, control);
        (engine.appraise(position, action), best)
    });
    let loss = match ranking_at(game, before) {
        Ranking::Equity => best.equity.points() - played.equity.points(),
        Ranking::Score => (best.score - played.score).0.into(),
    };
    let grade = match loss {
        ..=AS_GOOD => Grade::AsGood,
        ..=CLOSE => Grade::Close,
        ..=FAIR => Grade::Fair,
        _ => Grade::FarBehind,
    };
    Assessment { played, best, grade }
}
