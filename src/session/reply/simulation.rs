//! Replies from simulation and inference.

use super::Listed;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Simulated {
    pub moves: Vec<SimulatedMove>,
    pub plies: usize,
    /// Whether the first move is first by its spread, another winning as often.
    pub by_spread: bool,
    /// Whether the bag is so low that the chances rest on endgames played without a search.
    pub rough: bool,
}

/// The errors are standard errors, and chances run from 0 to 1.
#[derive(Clone, Debug, Serialize)]
pub struct SimulatedMove {
    #[serde(flatten)]
    pub listed: Listed,
    /// `None` in solitaire.
    pub win: Option<f64>,
    pub win_error: Option<f64>,
    pub equity: f64,
    pub equity_error: f64,
    pub iterations: u64,
    /// Whether it is the player's own candidate.
    pub own: bool,
    /// Its words that are not in the list.
    pub phonies: Vec<String>,
    /// The opponent's; `None` in solitaire.
    pub reply: Option<MeanTurn>,
    /// The player's own; `None` if the plies stop short of it.
    pub next: Option<MeanTurn>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct MeanTurn {
    pub score: f64,
    /// The chance of a bingo.
    pub bingo: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct Inferred {
    pub player: String,
    /// How many tiles were kept, and those of them that are certain.
    pub kept: usize,
    pub known: String,
    /// Whether some rack makes the move a good one.
    pub explained: bool,
    /// Whether the move told something that is not known anyway.
    #[serde(skip)]
    pub is_guess: bool,
    /// Each unseen tile, the likeliest first.
    pub tiles: Vec<KeptTile>,
    pub leaves: Vec<LikelyLeave>,
}

/// The chance that the kept tiles include one, with and without the evidence.
#[derive(Clone, Debug, Serialize)]
pub struct KeptTile {
    pub tile: String,
    pub chance: f64,
    pub prior: f64,
}

#[derive(Clone, Debug, Serialize)]
pub struct LikelyLeave {
    pub leave: String,
    pub chance: f64,
}
