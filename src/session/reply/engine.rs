//! Replies about matches, calibration and the benchmark.

use crate::engine::odds::Tenth;
use crate::tiles::Seed;
use serde::Serialize;

/// Arrays are for sides a and b.
#[derive(Clone, Debug, Serialize)]
pub struct Match {
    pub games: u64,
    pub levels: [&'static str; 2],
    pub wins: [u64; 2],
    pub ties: u64,
    /// Side a's, a tie counting as half.
    pub share: f64,
    pub interval: [f64; 2],
    pub mean_scores: [f64; 2],
    pub mean_bingos: [f64; 2],
    pub mean_turns: f64,
    pub games_per_second: f64,
    pub seed: Seed,
    pub complete: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Calibration {
    pub tenths: Vec<Tenth>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Bench {
    pub rates: Vec<Rate>,
    pub signature: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Rate {
    pub name: &'static str,
    pub unit: &'static str,
    pub per_second: f64,
}
