//! One thread's work: finding the moves from a stage that could earn a place in a beam.

use super::beam::BeamEntry;
use super::promise::Promise;
use super::sieve::{Orders, Sieve};
use super::stage::{Boards, Stage};
use crate::engine::SearchControl;
use crate::engine::movegen::{IndexedRack, LaneBoard, MoveGenerator};
use std::sync::Arc;

pub struct Scout<'a> {
    promise: &'a Promise<'a>,
    control: SearchControl<'a>,
    boards: Boards,
    generator: MoveGenerator,
    pub found: Vec<BeamEntry>,
}

impl<'a> Scout<'a> {
    pub fn new(
        promise: &'a Promise<'a>,
        first: &LaneBoard,
        control: SearchControl<'a>,
    ) -> Scout<'a> {
        let (boards, generator) = (Boards::new(first), MoveGenerator::default());
        Scout { promise, control, boards, generator, found: Vec::new() }
    }

    /// Adds the stage's best moves to `found`, and says whether they are all that reach the cuts.
    pub fn explore(&mut self, stage: &Arc<Stage>, orders: Orders) -> bool {
        let engine = self.promise.engine;
        let board = self.boards.of(stage, engine);
        let rack = IndexedRack::new(&stage.hand, engine);
        let mut sieve = Sieve::new(self.promise, stage, board, &rack, orders);
        let terms = sieve.weigh();
        self.generator.find_plays(engine, board, &rack, &terms, &mut sieve, self.control);
        let is_stuck = sieve.shows_no_play();
        let may_exchange = is_stuck || stage.exchanges > 0;
        if may_exchange && stage.scoreless + 1 < engine.rules.scoreless_limit {
            sieve.offer_exchanges(is_stuck);
        }
        let saw_all = sieve.count() < orders.moves && (rack.has_subsets() || !may_exchange);
        self.found.extend(sieve.into_best());
        saw_all
    }
}
