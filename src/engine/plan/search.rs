//! One beam search through the game. Lines compete only with those that have laid as many tiles,
//! since those have drawn the same tiles and have the same ones to come.

use super::beam::Beam;
use super::heuristic::Heuristic;
use super::node::Node;
use super::successors::{Cutoffs, Expansion, Noise};
use super::width::WidthControl;
use super::worker::Worker;
use crate::engine::movegen::LaneBoard;
use crate::engine::{Equity, SearchControl};
use crate::game::{Move, Rules, State};
use crate::tiles::Points;
use rayon::prelude::*;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// The widths of all beams together, which bounds the memory.
const MOST_NODES: usize = 100_000;
/// The moves taken from one node; from each of a few nodes, enough to fill a beam several times.
const MOVES_PER_NODE: usize = 12;
const MOVES_PER_WIDTH: usize = 4;
/// So many of a beam's best nodes go on however poor their moves, so that the game gets finished.
const LEADERS: usize = 2;
/// A thread takes up to this many neighbouring nodes at a time.
const BATCH: usize = 16;

/// How much of the game a search saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Coverage {
    Narrow,
    /// As much as memory allows.
    Widest,
    /// No line was left out, so no plan is better.
    Everything,
}

pub struct Planner<'a> {
    rules: &'a Rules,
    control: SearchControl<'a>,
    /// One for each thread.
    workers: Vec<Worker<'a>>,
    pub start: Arc<Node>,
    /// The node with the highest total so far.
    pub best: Arc<Node>,
    /// The best total of the planners before this one, below which no progress is reported.
    pub earlier_total: Points,
}

impl<'a> Planner<'a> {
    pub fn new(
        heuristic: &'a Heuristic<'a>,
        state: &State,
        exchanges: usize,
        control: SearchControl<'a>,
    ) -> Planner<'a> {
        let first = LaneBoard::of(state.board(), heuristic.engine);
        let worker = |_| Worker::new(heuristic, &first, control.quiet());
        let workers = (0..rayon::current_num_threads()).map(worker).collect();
        let start = Node::first(state, exchanges);
        let rules = &heuristic.engine.rules;
        let earlier_total = start.total(rules);
        Planner { rules, control, workers, best: start.clone(), start, earlier_total }
    }

    /// Takes a line found otherwise as the one to beat.
    pub fn start_from(&mut self, moves: &[Move], state: &State) {
        let (mut node, mut board) = (self.start.clone(), state.board().clone());
        for action in moves {
            let score = action.score(&board, self.rules);
            node = node.after(action, score, node.exchanges > 0, self.rules);
            if let Move::Play(play) = action {
                board.lay(play);
            }
            self.note_best(std::slice::from_ref(&node));
        }
    }

    /// Searches from `start` to the end of the game, or until the search control is up.
    pub fn search(
        &mut self,
        start: &Arc<Node>,
        noise: Noise,
        widths: &mut WidthControl,
    ) -> Coverage {
        // Beam `n` is for the moves that lay `n` tiles more; an exchange lays none.
        let longest = self.rules.hand_size.min(self.rules.layout.side());
        let mut beams: Vec<Beam> = (0..=longest).map(|_| Beam::new()).collect();
        let widest = MOST_NODES / beams.len();
        let (mut nodes, mut left) = (vec![start.clone()], start.tiles_left());
        let (mut saw_all, mut was_widest, mut expanded) = (true, false, 0);
        let (mut estimate, mut lowest) = (Equity::ZERO, Equity::LOWEST);
        loop {
            let width = widths.width().clamp(1, widest);
            was_widest |= width == widest;
            self.note_best(&nodes);
            if widths.width() == 0 && self.is_outrun(estimate, &beams) {
                (nodes, saw_all) = (Vec::new(), false);
            }
            expanded += nodes.len();
            saw_all &= self.expand(&nodes, &mut beams, lowest, width, noise);
            if self.control.is_up() {
                return Coverage::Narrow;
            }
            if beams[0].is_empty() {
                let Some(fewer) = left.checked_sub(1) else { break };
                left = fewer;
                beams.rotate_left(1);
                widths.update(std::mem::take(&mut expanded), left);
                let status = || {
                    format!("best so far {}", self.best.total(self.rules).max(self.earlier_total))
                };
                self.control.report(self.control.time_used(), status);
            }
            let is_exchanging = expanded > 0;
            let room = if is_exchanging { width.div_ceil(2) } else { width };
            let cutoff;
            estimate = beams[0].best;
            (nodes, cutoff) = std::mem::replace(&mut beams[0], Beam::new()).close(room, self.rules);
            saw_all &= cutoff == Equity::LOWEST;
            lowest = if is_exchanging { lowest.max(cutoff) } else { cutoff };
        }
        match (saw_all, was_widest) {
            (true, _) => Coverage::Everything,
            (_, true) => Coverage::Widest,
            _ => Coverage::Narrow,
        }
    }

    /// Whether a line that has laid more tiles is ahead of this estimate, at the best plan's usual
    /// score for a tile. A search that cannot afford every beam follows only such lines.
    fn is_outrun(&self, estimate: Equity, beams: &[Beam]) -> bool {
        let gain = Equity::from(self.best.score - self.start.score);
        let per_tile = gain.0 / self.start.tiles_left().max(1) as i32;
        (0..).zip(beams).any(|(more, beam)| beam.best > estimate + Equity(more * per_tile))
    }

    fn note_best(&mut self, nodes: &[Arc<Node>]) {
        for node in nodes {
            if node.total(self.rules) > self.best.total(self.rules) {
                self.best = node.clone();
            }
        }
    }

    /// Adds the moves from `nodes`, of which the best come first, to the beams, and says whether
    /// all were offered. The estimate rises as tiles are laid, so a move that leads to less than the
    /// `lowest` estimate of its own beam has no hope in a later one.
    fn expand(
        &mut self,
        nodes: &[Arc<Node>],
        beams: &mut [Beam],
        lowest: Equity,
        width: usize,
        noise: Noise,
    ) -> bool {
        let moves = MOVES_PER_NODE.max(MOVES_PER_WIDTH * width / nodes.len().max(1));
        let mut queue: Vec<_> = nodes.iter().enumerate().collect();
        queue[LEADERS.min(nodes.len())..].sort_by_cached_key(|(_, node)| node.path());
        let batch = (queue.len() / (4 * self.workers.len())).clamp(1, BATCH);
        let batches: Vec<_> = queue.chunks(batch).collect();
        let (next, saw_all, control) = (AtomicUsize::new(0), AtomicBool::new(true), self.control);
        let beams = Mutex::new(beams);
        let work = |worker: &mut Worker| loop {
            let mut cutoffs: Cutoffs = Default::default();
            if let Ok(mut beams) = beams.lock() {
                worker.found.drain(..).for_each(|found| beams[found.laid()].add(found, width));
                cutoffs
                    .iter_mut()
                    .zip(&**beams)
                    .for_each(|(cutoff, beam)| *cutoff = beam.cutoff.max(lowest));
            }
            let Some(&batch) = batches.get(next.fetch_add(1, Relaxed)) else { return };
            for &(rank, node) in batch.iter().take_while(|_| !control.is_up()) {
                let expansion =
                    Expansion { cutoffs: &cutoffs, moves, is_leader: rank < LEADERS, noise };
                if !worker.expand(node, expansion) {
                    saw_all.store(false, Relaxed);
                }
            }
        };
        match &mut self.workers[..] {
            [first, ..] if batches.len() <= 1 => work(first),
            all => all.par_iter_mut().with_max_len(1).for_each(work),
        }
        saw_all.into_inner()
    }
}
