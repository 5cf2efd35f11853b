//! Par for the game in hand, and which games have one.

use crate::engine::par::{self, Solo};
use crate::engine::{Engine, SearchControl};
use crate::game::{Game, Move, StepId};

/// What a game lacks for `par` and `plan`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotSolitaire {
    #[error("one player; with more, `review` judges the moves and `sim` looks ahead")]
    Players,
    #[error("a solitaire game; in duplicate, the top plays are the score to aim at")]
    Duplicate,
    #[error(
        "a game whose draws are all known, and this one was not dealt here; `review` judges its moves"
    )]
    UnknownDraws,
}

/// Checks that this is a game for one whose draws are all settled.
pub fn solitaire(game: &Game) -> Result<(), NotSolitaire> {
    let start = &game.history.state_at(StepId::ROOT);
    if game.players.len() > 1 {
        Err(NotSolitaire::Players)
    } else if !game.kind.looks_ahead() {
        Err(NotSolitaire::Duplicate)
    } else if start.recording || !start.is_fully_known() {
        Err(NotSolitaire::UnknownDraws)
    } else {
        Ok(())
    }
}

/// `None` for a game that has no par, or if the search is stopped.
pub fn par_of(game: &Game, engine: &Engine, control: SearchControl) -> Option<Solo> {
    solitaire(game).ok()?;
    par::par(engine, &game.history.state_at(StepId::ROOT), control)
}

pub fn exchanges_in(solo: &Solo) -> usize {
    solo.moves.iter().filter(|action| matches!(action, Move::Exchange(_))).count()
}
