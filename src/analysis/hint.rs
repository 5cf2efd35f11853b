//! The move that a hint leads to.

use super::advice::{Gain, advised, gain};
use super::moves::usual_ranking;
use crate::engine::{Candidate, Engine, Ranking, SearchControl};
use crate::game::{Game, Move};
use crate::tiles::Points;

pub struct Suggestion {
    pub candidate: Candidate,
    /// An exchange or a pass that is wiser than the play suggested.
    pub wiser: Option<Move>,
    /// The top score if the play falls short of it, and what the play gains instead.
    pub forgone: Option<(Points, Gain)>,
}

/// Somebody who asks for a hint wants a word, so this is a play whenever there is one.
pub fn suggest(game: &Game, engine: &Engine, control: SearchControl) -> Suggestion {
    let view = game.view();
    engine.with_position(&view, |position| {
        if let Some(puzzle) = game.open_puzzle() {
            let candidate = engine.appraise(position, &puzzle.answer);
            return Suggestion { candidate, wiser: None, forgone: None };
        }
        let best = advised(engine, game, game.state(), position, control);
        let play = (!best.action.is_play())
            .then(|| engine.best_play(position, usual_ranking(game), control));
        let (candidate, wiser) = match play.flatten() {
            Some(play) => (play, Some(best.action)),
            None => (best, None),
        };
        let top = engine.best_play(position, Ranking::Score, control);
        let forgone = top
            .filter(|top| top.score > candidate.score)
            .map(|top| (top.score, gain(engine, &view, &candidate.action, &top.action)));
        Suggestion { candidate, wiser, forgone }
    })
}
