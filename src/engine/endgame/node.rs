//! A node of the search tree: all of a position but its squares, which is enough to look it up in
//! the transposition table without laying any tiles.

use super::context::EndgameContext;
use super::endgame_move::{EndgameMove, Gain};
use super::subracks::Subrack;
use super::zobrist::turn_key;
use crate::game::Scoreless;
use crate::tiles::Points;

#[derive(Clone, Copy)]
pub struct SearchNode {
    /// The side to move, 0 or 1.
    pub mover: usize,
    /// By side.
    pub racks: [Subrack; 2],
    /// Two passes stand for any longer run: a player who would break the run later can as well do
    /// so at once.
    pub pass_ends_game: bool,
    /// The Zobrist hash of the tiles laid on the context's board.
    pub laid: u64,
}

impl SearchNode {
    /// The context's own board, with side 0 to move and both holding all their tiles.
    pub fn root(context: &EndgameContext, scoreless: Scoreless) -> SearchNode {
        SearchNode {
            mover: 0,
            racks: context.subracks.each_ref().map(|subracks| subracks.whole()),
            pass_ends_game: scoreless.passes_left(context.rules) <= 1,
            laid: 0,
        }
    }

    #[inline]
    pub fn key(&self) -> u64 {
        self.laid ^ turn_key(self.racks, self.mover, self.pass_ends_game)
    }

    #[inline]
    pub fn after(&self, action: &EndgameMove, context: &EndgameContext) -> SearchNode {
        let mut racks = self.racks;
        racks[self.mover] = context.subracks[self.mover].leave(racks[self.mover], action.spent);
        let pass_ends_game = action.is_pass() || context.rules.scoreless_limit <= 1;
        SearchNode { mover: 1 - self.mover, racks, pass_ends_game, laid: self.laid ^ action.hash }
    }

    /// What the mover gains by a move that ends the game; `None` if the game goes on.
    #[inline]
    pub fn ending(&self, action: &EndgameMove, context: &EndgameContext) -> Option<Gain> {
        if action.is_pass() {
            self.pass_ends_game.then(|| self.rack_difference(context))
        } else {
            (action.spent == self.racks[self.mover]).then_some(action.gain)
        }
    }

    /// The change in the mover's spread that a net gain from here to the end stands for.
    pub fn spread_change(&self, gain: Gain, context: &EndgameContext) -> Points {
        Points(gain - 2 * self.rack_difference(context))
    }

    /// The net gain with which a mover who leads by `spread` ties the game.
    pub fn gain_to_tie(&self, spread: Points, context: &EndgameContext) -> Gain {
        2 * self.rack_difference(context) - spread.0
    }

    /// How much more the mover's tiles are worth than the opponent's.
    fn rack_difference(&self, context: &EndgameContext) -> i32 {
        let value = |side: usize| context.subracks[side].value(self.racks[side]);
        value(self.mover) - value(1 - self.mover)
    }
}
