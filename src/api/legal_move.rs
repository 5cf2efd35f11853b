//! A move that the engine has found, with what it is worth.

use super::Rack;
use crate::commands::Command;
use crate::engine::Candidate;
use crate::formats::notation;
use crate::game::{Move, View};
use crate::line::Typed;
use std::fmt;

/// A play, an exchange or the pass. It displays as `moves` lists it: `8H RAG`, `exchange QW`.
#[derive(Clone, Debug, PartialEq)]
pub struct LegalMove {
    written: String,
    command: Command,
    score: i32,
    equity: f64,
    leave: Rack,
}

impl LegalMove {
    pub(super) fn of(candidate: &Candidate, view: &View) -> LegalMove {
        let (action, set) = (&candidate.action, &view.rules.tiles);
        let written = notation::write_move(action, view.board, set, &view.hand);
        let command = match action {
            Move::Play(_) => Command::Play(written.parse().expect("a written play reads back")),
            Move::Exchange(tiles) => Command::Exchange(Typed(set.write_hand(tiles))),
            Move::Pass => Command::Pass,
        };
        LegalMove {
            written,
            command,
            score: candidate.score.0,
            equity: candidate.equity.points(),
            leave: Rack::of(&action.leave(&view.hand), set),
        }
    }

    /// The command that makes it.
    pub fn command(&self) -> Command {
        self.command.clone()
    }

    /// The points that it scores.
    pub fn score(&self) -> i32 {
        self.score
    }

    /// The engine's opinion of it, in points: the score, plus the worth of the tiles kept and of
    /// the squares opened. It may improve between releases.
    pub fn equity(&self) -> f64 {
        self.equity
    }

    /// The tiles that it keeps.
    pub fn leave(&self) -> &Rack {
        &self.leave
    }
}

impl fmt::Display for LegalMove {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.written)
    }
}
