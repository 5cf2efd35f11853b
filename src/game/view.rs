//! What one seat may know. Bots, hints and simulation get only this.

use super::{Board, Rules, Scoreless, Seat, State};
use crate::tiles::{Points, Tiles};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct View<'a> {
    pub rules: &'a Rules,
    pub board: &'a Board,
    pub seat: Seat,
    /// The known part of the seat's own hand.
    pub hand: Tiles,
    /// How many of its own tiles a record or a position left unknown.
    pub unknown: usize,
    /// The bag and the other hands together, in an order that tells nothing.
    pub unseen: Tiles,
    pub bag: usize,
    /// By seat.
    pub hand_sizes: Vec<usize>,
    pub scores: Vec<Points>,
    pub scoreless: Scoreless,
}

impl<'a> View<'a> {
    pub fn new(rules: &'a Rules, state: &'a State, seat: Seat) -> View<'a> {
        let own = state.deduced_rack(seat);
        let held = state.seats().flat_map(|seat| state.rack(seat).known.iter());
        let off_board: Tiles = held.chain(state.pool().order().iter().copied()).collect();
        View {
            rules,
            board: state.board(),
            seat,
            unseen: off_board.without(own.known.iter()),
            hand: own.known,
            unknown: own.unknown,
            bag: state.bag_count(),
            hand_sizes: state.seats().map(|seat| state.rack(seat).len()).collect(),
            scores: state.scores(),
            scoreless: state.scoreless,
        }
    }

    pub fn of_mover(rules: &'a Rules, state: &'a State) -> View<'a> {
        View::new(rules, state, state.to_move)
    }

    pub fn seats(&self) -> usize {
        self.scores.len()
    }

    /// The seat's lead over the best of the others; alone, its score.
    pub fn spread(&self) -> Points {
        let others = self.scores.iter().enumerate().filter(|&(seat, _)| seat != self.seat.0);
        self.scores[self.seat.0] - others.map(|(_, &score)| score).max().unwrap_or_default()
    }
}
