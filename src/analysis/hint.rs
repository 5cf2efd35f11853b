//! The move that a hint leads to.

use super::moves::usual_ranking;
use crate::engine::movegen::MoveGenerator;
use crate::engine::{Candidate, Engine, Ranking, SearchControl};
use crate::game::{Game, Move};

pub struct Suggestion {
    pub candidate: Candidate,
    /// An exchange or a pass that is wiser than the play suggested.
    pub wiser: Option<Move>,
}

/// Somebody who asks for a hint wants a word, so this is a play whenever there is one.
pub fn suggest(game: &Game, engine: &Engine, control: SearchControl) -> Suggestion {
    engine.with_position(&game.view(), |position| {
        if let Some(puzzle) = game.open_puzzle() {
            return Suggestion {
                candidate: engine.appraise(position, &puzzle.answer),
                wiser: None,
            };
        }
        let best =
            engine.best(position, usual_ranking(game), &mut MoveGenerator::default(), control);
        let play =
            (!best.action.is_play()).then(|| engine.best_play(position, Ranking::Equity, control));
        match play.flatten() {
            Some(candidate) => Suggestion { candidate, wiser: Some(best.action) },
            None => Suggestion { candidate: best, wiser: None },
        }
    })
}
