//! A play that is not made yet: where a word fits, and what a line that is being typed would do.

use super::{Priced, Ranked};
use crate::game::{Board, IllegalMove, Play, Square};
use crate::tiles::Face;
use serde::Serialize;

/// The places of one word, the best first.
#[derive(Clone, Debug, Serialize)]
pub struct Fits {
    pub word: String,
    pub moves: Vec<Ranked>,
}

/// Tiles shown where they would go.
#[derive(Clone, Debug, PartialEq)]
pub struct Ghost {
    /// The square that the play is named by.
    pub start: Square,
    pub tiles: Vec<(Square, Face)>,
    pub legal: bool,
}

impl Ghost {
    pub fn of(play: &Play, board: &Board, legal: bool) -> Ghost {
        let start = play.word(board).first().map(|&(square, _)| square).unwrap_or_default();
        Ghost { start, tiles: play.tiles().collect(), legal }
    }
}

#[derive(Clone, Debug)]
pub struct Preview {
    pub ghost: Option<Ghost>,
    pub outcome: Previewed,
    /// The label that the board gives the typed row, where that is another number.
    pub row_label: Option<usize>,
}

#[derive(Clone, Debug)]
pub enum Previewed {
    /// The line gives the whole play.
    Typed(Priced),
    /// The line gives a listed play's number.
    Listed(Priced),
    /// The line leaves so many places open, and this is the best.
    Best(Priced, usize),
    Refused(IllegalMove),
    /// Why a word with no square yet fits nowhere. It may only be unfinished.
    Unplaced(IllegalMove),
}
