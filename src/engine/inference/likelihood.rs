//! The opponent model: how likely a player is to make a move that is so much worse than the best.
//!
//! It is a mixture of three softmax players, from careful to careless, so a move that a careful
//! player would make from no rack is simply put down to a less careful one.

use crate::engine::{Equity, Ranking};
use crate::game::Level;
use crate::game::Rating;

/// For each kind of player: the loss in points that makes a move e times less likely, and the
/// chance of the very best move.
const KINDS: [(f64, f64); 3] = [(1.0, 0.8), (5.0, 0.25), (20.0, 0.02)];
/// The chance of a move that has no reason at all.
const BLUNDER: f64 = 1e-4;

#[derive(Clone, Copy, Debug)]
pub struct OpponentModel {
    /// What the player ranks moves by.
    pub ranking: Ranking,
    /// The share of each of [`KINDS`].
    shares: [f64; 3],
}

impl OpponentModel {
    /// For a bot of that level, or for a person, who may be of any strength.
    pub fn of(level: Option<Level>) -> OpponentModel {
        let (ranking, shares) = match level {
            Some(Level::Greedy) => (Ranking::Score, [0.98, 0.01, 0.01]),
            Some(Level::Master) | None => (Ranking::Equity, [0.4, 0.35, 0.25]),
            Some(level) if level.rating() == Rating::EXPERT => {
                (Ranking::Equity, [0.98, 0.01, 0.01])
            }
            Some(level) if level.rating() >= Level::Club.rating() => {
                (Ranking::Equity, [0.1, 0.4, 0.5])
            }
            Some(_) => (Ranking::Score, [0.0, 0.05, 0.95]),
        };
        OpponentModel { ranking, shares }
    }

    pub fn likelihood(&self, loss: Equity) -> f64 {
        let kinds = KINDS.iter().zip(self.shares);
        let chances =
            kinds.map(|((scale, best), share)| share * best * (-loss.points() / scale).exp());
        chances.sum::<f64>() + BLUNDER
    }
}
