//! The reply of `peg`.

use super::Listed;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct PreEndgame {
    /// Best first.
    pub moves: Vec<PegMove>,
    /// Whether it is proved that no play that empties the bag wins more than the first.
    pub solved: bool,
    pub bag: usize,
    pub unseen: String,
    /// How many moves there are, and how many of them were tried on any draw.
    pub legal: usize,
    pub tried: usize,
    /// How many of the others might still win more than the first.
    pub unsettled: usize,
    /// How many replies the opponent is assumed to choose from where tiles stay in the bag.
    #[serde(skip)]
    pub replies: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct PegMove {
    #[serde(flatten)]
    pub listed: Listed,
    /// The share of draws won, a tie counting half.
    pub win: f64,
    /// Whether every draw is proved.
    pub exact: bool,
    /// What is proved of `win`.
    pub win_at_least: f64,
    pub win_at_most: f64,
    /// The mean lead at the end of the game.
    pub spread: f64,
    pub spread_exact: bool,
    pub empties_bag: bool,
    /// Whether the player added it, or made it here.
    pub own: bool,
    /// Whether it makes a word that is not in the list.
    pub phony: bool,
    pub draws: Vec<PegDraw>,
}

#[derive(Clone, Debug, Serialize)]
pub struct PegDraw {
    /// What the bag holds.
    pub tiles: String,
    /// Where the move draws only some of them: which.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub drawn: Option<String>,
    pub ways: u64,
    /// Its probability, which follows `ways` unless something is known of the opponent's rack.
    pub chance: f64,
    pub result: DrawResult,
    pub exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DrawResult {
    Win,
    Tie,
    Loss,
}
