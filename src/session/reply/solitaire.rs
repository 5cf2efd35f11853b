//! Replies about par, plans and statistics.

use super::BestWord;
use crate::tiles::Points;
use serde::Serialize;

/// A whole solitaire game, from `par` or `plan`.
#[derive(Clone, Debug, Serialize)]
pub struct Planned {
    pub score: Points,
    /// Commands that replay it from turn 0.
    pub line: Vec<String>,
    pub exchanges: usize,
    /// Empty where showing them would spoil the game.
    #[serde(skip)]
    pub steps: Vec<super::LogRow>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Stats {
    pub games: usize,
    pub groups: Vec<StatsGroup>,
    pub best_word: Option<BestWord>,
    pub bots: Vec<BotRecord>,
    pub puzzles: Vec<PuzzleRecord>,
    pub streak: usize,
    pub best_streak: usize,
    /// The share of par, or of the top, of the latest games that have one; oldest first.
    pub progress: Vec<f64>,
}

/// The games under one set of rules, helped or not.
#[derive(Clone, Debug, Serialize)]
pub struct StatsGroup {
    pub rules: &'static str,
    pub helped: bool,
    pub games: usize,
    pub mean: f64,
    pub best: Points,
    pub share_of_par: Option<f64>,
    pub bingos: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct BotRecord {
    pub level: &'static str,
    pub helped: bool,
    pub wins: usize,
    pub losses: usize,
    pub ties: usize,
}

/// The puzzles of one kind. Those that were not solved were given up.
#[derive(Clone, Debug, Serialize)]
pub struct PuzzleRecord {
    pub kind: &'static str,
    pub tried: usize,
    pub solved: usize,
    pub solved_with_help: usize,
}
