//! A beam: the best lines found so far that lay one number of tiles, kept diverse.

use super::node::Node;
use super::weights::WEIGHTS;
use crate::engine::Equity;
use crate::game::{Move, Rules};
use crate::tiles::Points;
use rayon::prelude::*;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// A beam holds up to this many times its width before the worst are thrown out.
const SLACK: usize = 3;
/// Fewer nodes than this are not worth handing to another thread.
const LEAST_SHARE: usize = 256;

/// A move that has not been made yet: most never are.
pub struct BeamEntry {
    pub from: Arc<Node>,
    pub action: Move,
    /// Whether it is an exchange that uses up one of those allowed.
    pub is_chosen_exchange: bool,
    pub score: Points,
    /// The total so far plus the heuristic's estimate of the rest.
    pub estimate: Equity,
    /// The same for candidates that lead to the same position.
    pub hash: u64,
    /// Hashes of the hand that it leads to, of the squares covered, and of the bingo lanes.
    pub similarity: [u32; 3],
}

impl BeamEntry {
    /// How many tiles it lays.
    pub fn laid(&self) -> usize {
        if let Move::Play(play) = &self.action { play.len() } else { 0 }
    }
}

pub struct Beam {
    candidates: Vec<BeamEntry>,
    /// What a newcomer has to beat; the lowest there is until something has been thrown out.
    pub cutoff: Equity,
    /// The highest estimate in it.
    pub best: Equity,
}

impl Beam {
    pub fn new() -> Beam {
        Beam { candidates: Vec::new(), cutoff: Equity::LOWEST, best: Equity::LOWEST }
    }

    pub fn is_empty(&self) -> bool {
        self.candidates.is_empty()
    }

    pub fn add(&mut self, candidate: BeamEntry, width: usize) {
        if candidate.estimate > self.cutoff {
            self.best = self.best.max(candidate.estimate);
            self.candidates.push(candidate);
        }
        if self.candidates.len() >= SLACK * width {
            self.trim(width);
        }
    }

    /// Keeps the best `width`, best first. Each is marked down for the better ones that it is like;
    /// otherwise one good idea and its trifling variations would fill the beam.
    fn trim(&mut self, width: usize) {
        tiny_sort::stable::sort_by_key(&mut self.candidates, |candidate| {
            (Reverse(candidate.estimate), candidate.hash)
        });
        let mut seen = HashSet::new();
        self.candidates.retain(|candidate| seen.insert(candidate.hash));
        let costs = [WEIGHTS.same_hand, WEIGHTS.same_shape, WEIGHTS.same_lanes];
        let mut alike = costs.map(|cost| (cost, HashMap::<u32, f32>::new()));
        let with_standing = |candidate: BeamEntry| {
            let losses =
                alike.iter_mut().zip(candidate.similarity).map(|((cost, counts), like)| {
                    *cost
                        * counts.entry(like).and_modify(|count| *count += 1.0).or_insert(1.0).log2()
                });
            let loss: f32 = losses.sum();
            (candidate.estimate - Equity::from_points(loss.into()), candidate)
        };
        let mut ranked: Vec<_> = self.candidates.drain(..).map(with_standing).collect();
        tiny_sort::stable::sort_by_key(&mut ranked, |&(standing, _)| Reverse(standing));
        if let Some(&(standing, _)) = ranked.get(width) {
            self.cutoff = self.cutoff.max(standing);
        }
        self.candidates.extend(ranked.into_iter().take(width).map(|(_, candidate)| candidate));
    }

    /// Makes the best `width` moves, and gives the nodes, best first, with the final cutoff.
    pub fn close(mut self, width: usize, rules: &Rules) -> (Vec<Arc<Node>>, Equity) {
        self.trim(width);
        let candidates = self.candidates.into_par_iter().with_min_len(LEAST_SHARE);
        let make =
            |one: BeamEntry| one.from.after(&one.action, one.score, one.is_chosen_exchange, rules);
        (candidates.map(make).collect(), self.cutoff)
    }
}
