//! A move with its worth, and the collectors that the generators stream moves into.

use super::Equity;
use crate::game::Move;
use crate::tiles::Points;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Choice {
    pub action: Move,
    pub score: Points,
    pub equity: Equity,
}

/// The better choice sorts first. No two moves tie, so every search agrees on the best.
impl Ord for Choice {
    fn cmp(&self, other: &Choice) -> Ordering {
        (other.equity, other.score, &self.action).cmp(&(self.equity, self.score, &other.action))
    }
}

impl PartialOrd for Choice {
    fn partial_cmp(&self, other: &Choice) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Receives moves. Generators skip whatever cannot reach its floor, so a rising floor saves work.
pub trait Sink {
    /// Moves of lower equity are of no interest. It must never fall.
    fn floor(&self) -> Equity;
    fn take(&mut self, choice: Choice);
}

/// Keeps the one best move.
#[derive(Clone, Debug)]
pub struct Best(pub Choice);

impl Default for Best {
    fn default() -> Best {
        Best(Choice { action: Move::Pass, score: Points::ZERO, equity: Equity::LOWEST })
    }
}

impl Sink for Best {
    #[inline]
    fn floor(&self) -> Equity {
        self.0.equity
    }

    #[inline]
    fn take(&mut self, choice: Choice) {
        if choice < self.0 {
            self.0 = choice;
        }
    }
}

/// Keeps the best few of the moves that pass a test.
pub struct Top<F> {
    wanted: usize,
    admits: F,
    /// The worst one kept is on top.
    kept: BinaryHeap<Choice>,
}

impl<F: FnMut(&Choice) -> bool> Top<F> {
    pub fn new(wanted: usize, admits: F) -> Top<F> {
        Top { wanted: wanted.max(1), admits, kept: BinaryHeap::new() }
    }

    /// Best first.
    pub fn into_sorted(self) -> Vec<Choice> {
        self.kept.into_sorted_vec()
    }

    #[inline]
    fn to_beat(&self) -> Option<&Choice> {
        self.kept.peek().filter(|_| self.kept.len() == self.wanted)
    }
}

impl<F: FnMut(&Choice) -> bool> Sink for Top<F> {
    #[inline]
    fn floor(&self) -> Equity {
        self.to_beat().map_or(Equity::LOWEST, |worst| worst.equity)
    }

    fn take(&mut self, choice: Choice) {
        if self.to_beat().is_none_or(|worst| choice < *worst) && (self.admits)(&choice) {
            if self.kept.len() == self.wanted {
                self.kept.pop();
            }
            self.kept.push(choice);
        }
    }
}
