//! What a position is worth without looking ahead: leaves, the unseen pool, the squares that a
//! play opens, and the timing of the last tiles.

mod leaves;
mod placement;
mod pool;
mod stored;
#[cfg(test)]
mod tests;
mod timing;
mod weigh;

pub use leaves::{LEAVE, LeaveTable, Leaves};
pub use placement::{Cell, Placement, Room};
pub use pool::Pool;
pub use timing::Timing;

use super::ranks::RACK;
use crate::game::Rules;
use crate::tiles::TileSet;

#[derive(Clone, Debug, PartialEq)]
pub struct Values {
    pub leaves: Leaves,
    /// Without these a player goes by leaves alone, as other programs do with a leave file.
    pub tactics: Option<Tactics>,
}

/// What training learns beyond leaves, for two players on one board.
#[derive(Clone, Debug, PartialEq)]
pub struct Tactics {
    /// A checksum of the board that they were learned on.
    pub board: u32,
    pub placement: Placement,
    pub timing: Timing,
}

impl Values {
    /// The built-in values for English tiles in any numbers, and an estimate for other sets.
    pub fn suited_to(tiles: &TileSet) -> Values {
        let built_in = tiles.is_english().then(|| Values::built_in(tiles)).flatten();
        built_in.unwrap_or_else(|| Leaves::estimated(tiles).into())
    }

    pub fn has_tactics_for(&self, rules: &Rules) -> bool {
        let fits = |tactics: &Tactics| {
            tactics.board == stored::board_sum(&rules.layout)
                && tactics.placement.side() == rules.layout.side()
        };
        rules.hand_size == RACK && self.tactics.as_ref().is_some_and(fits)
    }
}

impl From<Leaves> for Values {
    fn from(leaves: Leaves) -> Values {
        Values { leaves, tactics: None }
    }
}

impl Tactics {
    pub fn new(rules: &Rules, placement: Placement, timing: Timing) -> Tactics {
        Tactics { board: stored::board_sum(&rules.layout), placement, timing }
    }
}
