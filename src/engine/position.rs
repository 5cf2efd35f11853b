//! A seat's view in the form that the engine searches.

use super::Engine;
use super::movegen::LaneBoard;
use crate::game::{Scoreless, Seat, View};
use crate::tiles::{Points, Seed, TILE_CODES, Tile, Tiles, mix};

/// Like a [`View`], it holds nothing that the seat could not know.
#[derive(Clone, Debug)]
pub struct Position<'a> {
    pub board: &'a LaneBoard,
    pub hand: &'a Tiles,
    /// How many of each tile are in the bag and the other hands.
    pub unseen: [u16; TILE_CODES],
    pub bag: usize,
    pub seats: usize,
    pub spread: Points,
    pub scoreless: Scoreless,
}

impl Position<'_> {
    pub fn unseen_tiles(&self) -> Tiles {
        let copies = |(index, &count): (usize, &u16)| {
            std::iter::repeat_n(Tile::from_index(index), count.into())
        };
        self.unseen.iter().enumerate().flat_map(copies).collect()
    }

    pub fn unseen_count(&self) -> usize {
        self.unseen.iter().map(|&count| usize::from(count)).sum()
    }

    /// Depends only on what is in view, so the same position always gets the same analysis.
    pub fn seed(&self) -> Seed {
        let hand = self.hand.iter().map(|tile| tile.index() as u64);
        let parts = hand
            .chain(self.unseen.map(u64::from))
            .chain([self.spread.0 as u64, self.scoreless.turns.into()]);
        Seed(parts.fold(0, |seed, part| mix(seed ^ part)))
    }
}

impl Engine {
    /// Lays the view's board out for searching, and lends it to `work`.
    pub fn with_position<T>(&self, view: &View, work: impl FnOnce(&Position) -> T) -> T {
        work(&Position {
            board: &LaneBoard::of(view.board, self),
            hand: &view.hand,
            unseen: view.unseen.counts(),
            bag: view.bag,
            seats: view.seats(),
            spread: view.spread(),
            scoreless: view.scoreless,
        })
    }

    /// The other way round, for two seats: lends `work` the view of the mover, as seat 0.
    pub(super) fn with_view<T>(&self, position: &Position, work: impl FnOnce(&View) -> T) -> T {
        work(&View {
            rules: &self.rules,
            board: &position.board.to_board(),
            seat: Seat(0),
            hand: position.hand.clone(),
            unknown: 0,
            unseen: position.unseen_tiles(),
            bag: position.bag,
            hand_sizes: vec![position.hand.len(), position.unseen_count() - position.bag],
            scores: vec![position.spread, Points::ZERO],
            scoreless: position.scoreless,
        })
    }
}
