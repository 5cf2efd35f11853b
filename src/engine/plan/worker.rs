//! One thread of the beam search: it expands nodes into the moves that could enter a beam.

use super::beam::BeamEntry;
use super::heuristic::Heuristic;
use super::node::{BoardStack, Node};
use super::successors::{Expansion, Successors};
use crate::engine::SearchControl;
use crate::engine::movegen::{IndexedRack, LaneBoard, MoveGenerator};
use std::sync::Arc;

pub struct Worker<'a> {
    heuristic: &'a Heuristic<'a>,
    control: SearchControl<'a>,
    boards: BoardStack,
    generator: MoveGenerator,
    pub found: Vec<BeamEntry>,
}

impl<'a> Worker<'a> {
    pub fn new(
        heuristic: &'a Heuristic<'a>,
        first: &LaneBoard,
        control: SearchControl<'a>,
    ) -> Worker<'a> {
        let (boards, generator) = (BoardStack::new(first), MoveGenerator::default());
        Worker { heuristic, control, boards, generator, found: Vec::new() }
    }

    /// Adds the node's best moves to `found`, and says whether they are all that reach the cutoffs.
    pub fn expand(&mut self, node: &Arc<Node>, expansion: Expansion) -> bool {
        let engine = self.heuristic.engine;
        let board = self.boards.of(node, engine);
        let rack = IndexedRack::new(node.rack(), engine);
        let mut successors = Successors::new(self.heuristic, node, board, &rack, expansion);
        if !successors.offer_reservation() {
            let terms = successors.weigh();
            self.generator.find_plays(engine, board, &rack, &terms, &mut successors, self.control);
        }
        if node.large_hand.is_some() {
            self.found.extend(successors.into_best());
            return false;
        }
        let is_stuck = successors.shows_no_play();
        let may_exchange = is_stuck || node.exchanges > 0;
        if may_exchange && node.scoreless + 1 < engine.rules.scoreless_limit {
            successors.offer_exchanges(is_stuck);
        }
        let saw_all = successors.count() < expansion.moves && (rack.has_subsets() || !may_exchange);
        self.found.extend(successors.into_best());
        saw_all
    }
}
