//! Replies about moves, endgames and reviews.

use super::{Kind, Miss};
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
pub struct Simulated {
    pub moves: Vec<Tried>,
    pub plies: usize,
}

/// The errors are standard errors.
#[derive(Clone, Debug, Serialize)]
pub struct Tried {
    #[serde(flatten)]
    pub listed: Listed,
    /// From 0 to 1; `None` in solitaire.
    pub win: Option<f64>,
    pub win_error: Option<f64>,
    pub equity: f64,
    pub equity_error: f64,
    pub iterations: u64,
    /// Whether it is the player's own candidate.
    pub own: bool,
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

#[derive(Clone, Debug, Serialize)]
pub struct Reviewed {
    pub turns: Vec<Judged>,
    pub mistakes: Vec<Miss>,
    pub players: Vec<MeanLoss>,
    pub complete: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Judged {
    pub turn: usize,
    pub player: String,
    #[serde(rename = "move")]
    pub written: String,
    pub score: Points,
    #[serde(flatten)]
    pub judgement: Option<Judgement>,
    /// Why there is no judgement.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Judgement {
    pub hand: String,
    pub rank: usize,
    pub best: String,
    pub best_score: Points,
    pub loss: Equity,
    pub missed_bingo: bool,
    pub phonies: Vec<String>,
    pub lost_endgame: bool,
}

impl Judgement {
    /// What is worth pointing out, in a few words each.
    pub fn flags(&self) -> Vec<String> {
        let phony =
            (!self.phonies.is_empty()).then(|| format!("phony {}", self.phonies.join(", ")));
        let bingo = self.missed_bingo.then(|| "missed a bingo".to_owned());
        let endgame = self.lost_endgame.then(|| "lost the endgame".to_owned());
        [phony, bingo, endgame].into_iter().flatten().collect()
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct MeanLoss {
    pub player: String,
    pub mean_loss: Equity,
}
