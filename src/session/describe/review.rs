//! A reviewed turn in the form that replies give it.

use crate::analysis::review;
use crate::analysis::review::Turn;
use crate::engine::Candidate;
use crate::formats::notation;
use crate::game::Game;
use crate::session::reply::Miss;

pub fn write_candidate(game: &Game, candidate: &Candidate, judged: &review::Judged) -> String {
    notation::write_move(&candidate.action, &judged.board, &game.rules.tiles, &judged.hand)
}

pub fn miss(game: &Game, turn: &Turn) -> Option<Miss> {
    let judged = turn.judged()?;
    Some(Miss {
        turn: turn.number,
        player: game.name(turn.seat).to_owned(),
        played: write_candidate(game, &judged.played, judged),
        best: write_candidate(game, &judged.best, judged),
        best_score: judged.best.score,
        loss: judged.loss,
        goto: game.history.step(turn.before).turn,
    })
}
