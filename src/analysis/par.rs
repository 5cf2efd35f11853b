//! Par for the game in hand, and which games have one.

use super::moves::ranking_at;
use crate::engine::par::{self, Solo};
use crate::engine::{Engine, SearchControl};
use crate::game::{Draft, Game, Move, State, StepId, View};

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
    let start = &game.history.state_at(StepId::ROOT);
    match game.kind.turn_limit() {
        Some(_) => par_within_turn_limit(game, start, engine, control),
        None => par::par(engine, start, control),
    }
}

/// With so few turns to score in, the expert exchanges only for lack of a play.
fn par_within_turn_limit(
    game: &Game,
    start: &State,
    engine: &Engine,
    control: SearchControl,
) -> Option<Solo> {
    let (mut draft, mut moves) = (Draft::new(&game.rules, start), Vec::new());
    while !draft.state().is_over() {
        let (view, by) =
            (View::of_mover(&game.rules, draft.state()), ranking_at(game, draft.state()));
        let action =
            engine.with_position(&view, |position| engine.best_play(position, by, control));
        let action = action.map_or(Move::Exchange(view.hand), |best| best.action);
        draft.make(&action).and_then(|()| game.end_at_turn_limit(&mut draft)).ok()?;
        moves.push(action);
    }
    (!control.is_up()).then(|| Solo {
        score: draft.state().score(start.to_move),
        moves,
        ends_itself: true,
    })
}

pub fn exchanges_in(solo: &Solo) -> usize {
    solo.moves.iter().filter(|action| matches!(action, Move::Exchange(_))).count()
}
