//! What keeps a CGP line from being a position.

use crate::game::IllegalMove;
use crate::tiles::UnknownTile;
use std::ops::RangeInclusive;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum CgpError {
    #[error(
        "the position lacks its {0}; a CGP line is `BOARD RACKS SCORES ZEROS`, as `cgp` prints it"
    )]
    Missing(&'static str),
    #[error("the position has {racks} rack(s) and {scores} score(s); give 1 to 4 of each")]
    Seats { racks: usize, scores: usize },
    #[error("`{text}` cannot be {what}; use a whole number from {} to {}", .range.start(), .range.end())]
    Number { text: String, what: &'static str, range: RangeInclusive<i64> },
    #[error("the operation `{0}` lacks its value")]
    Operand(String),
    #[error("`{0}` is not a challenge rule here; use void, single, double, triple, 5pt or 10pt")]
    Challenge(String),
    #[error("the variant `{0}` cannot be played here, only the classic game")]
    Variant(String),
    #[error(
        "the position has {rows} rows and the board has {side}; `bdn NAME;` names another board"
    )]
    Rows { rows: usize, side: usize },
    #[error("row {row} of the position has {squares} squares, and the board has {side}")]
    Width { row: usize, squares: usize, side: usize },
    #[error("row {0} of the position has a mark that is no letter; write a blank in lower case")]
    Unlettered(usize),
    #[error("the position needs {wanted} of {tile}, and the {set} set has {has}")]
    TooMany { tile: String, wanted: usize, has: usize, set: String },
    #[error(transparent)]
    UnknownTile(#[from] UnknownTile),
    #[error(transparent)]
    IllegalMove(#[from] IllegalMove),
}
