//! Replies about moves, endgames and reviews.

use super::Kind;
use crate::engine::Equity;
use crate::game::Seat;
use crate::tiles::Points;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Hint {
    /// How much is given away, from 1 to 4.
    pub level: usize,
    pub hint: String,
    /// The move itself, at the last level.
    #[serde(rename = "move", skip_serializing_if = "Option::is_none")]
    pub written: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Listed {
    pub kind: Kind,
    #[serde(rename = "move")]
    pub written: String,
    pub score: Points,
    pub leave: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Ranked {
    pub rank: usize,
    #[serde(flatten)]
    pub listed: Listed,
    pub equity: Equity,
}

#[derive(Clone, Debug, Serialize)]
pub struct Moves {
    pub moves: Vec<Ranked>,
    /// The move that the current line makes here.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub played: Option<Ranked>,
    pub complete: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Leave {
    pub leave: String,
    pub value: Equity,
    pub estimated: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Solved {
    pub value: Points,
    pub exact: bool,
    /// Commands that play it out.
    pub line: Vec<String>,
    /// The mover's lead at the end.
    pub spread: Points,
    pub winner: Option<Seat>,
    pub opponent_hand: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub moves: Vec<FirstMove>,
    #[serde(skip)]
    pub steps: Vec<super::LogRow>,
    /// By seat.
    #[serde(skip)]
    pub players: Vec<String>,
}

/// A first move of an endgame with the best that follows from it.
#[derive(Clone, Debug, Serialize)]
pub struct FirstMove {
    #[serde(flatten)]
    pub listed: Listed,
    pub value: Points,
    pub exact: bool,
}
