//! A move with its worth, and the collectors that the generators stream moves into.

use super::Equity;
use crate::game::Move;
use crate::tiles::Points;
use std::cmp::Ordering;
use std::collections::BinaryHeap;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Candidate {
    pub action: Move,
    pub score: Points,
    pub equity: Equity,
}

/// The better choice sorts first. No two moves tie, so every search agrees on the best.
impl Ord for Candidate {
    fn cmp(&self, other: &Candidate) -> Ordering {
        (other.equity, other.score, &self.action).cmp(&(self.equity, self.score, &other.action))
    }
}

impl PartialOrd for Candidate {
    fn partial_cmp(&self, other: &Candidate) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Receives moves. Generators skip whatever cannot reach its floor, so a rising floor saves work.
pub trait Sink {
    /// Moves of lower equity are of no interest. It must never fall.
    fn floor(&self) -> Equity;
    fn take(&mut self, candidate: Candidate);
}

/// Keeps the one best move.
#[derive(Clone, Debug)]
pub struct Best(pub Candidate);

impl Default for Best {
    fn default() -> Best {
        Best(Candidate { action: Move::Pass, score: Points::ZERO, equity: Equity::LOWEST })
    }
}

impl Sink for Best {
    #[inline]
    fn floor(&self) -> Equity {
        self.0.equity
    }

    #[inline]
    fn take(&mut self, candidate: Candidate) {
        if candidate < self.0 {
            self.0 = candidate;
        }
    }
}

/// Keeps the best few of the moves that pass a test.
pub struct Top<F> {
    wanted: usize,
    admits: F,
    /// The worst one kept is on top.
    kept: BinaryHeap<Candidate>,
}

impl<F: FnMut(&Candidate) -> bool> Top<F> {
    pub fn new(wanted: usize, admits: F) -> Top<F> {
        Top { wanted: wanted.max(1), admits, kept: BinaryHeap::new() }
    }

    /// Best first.
    pub fn into_sorted(self) -> Vec<Candidate> {
        self.kept.into_sorted_vec()
    }

    #[inline]
    fn to_beat(&self) -> Option<&Candidate> {
        if self.kept.len() == self.wanted { self.kept.peek() } else { None }
    }
}

impl<F: FnMut(&Candidate) -> bool> Sink for Top<F> {
    #[inline]
    fn floor(&self) -> Equity {
        self.to_beat().map_or(Equity::LOWEST, |worst| worst.equity)
    }

    fn take(&mut self, candidate: Candidate) {
        if self.to_beat().is_none_or(|worst| candidate < *worst) && (self.admits)(&candidate) {
            if self.kept.len() == self.wanted {
                self.kept.pop();
            }
            self.kept.push(candidate);
        }
    }
}
