//! Why an event cannot be applied.

use crate::tiles::Points;

/// An event or a setup that no real game could hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Impossible {
    #[error("the tiles do not add up to the tile set")]
    Tiles,
    #[error("a hand is larger than the rules allow")]
    HandSize,
    #[error("there is no such seat")]
    Seat,
    #[error("a move is made out of turn or after the end")]
    Turn,
    #[error("a play does not fit the board")]
    Play,
    #[error("there is no play to withdraw")]
    Withdrawal,
    #[error("a score goes past {}", Points::LIMIT)]
    Score,
}
