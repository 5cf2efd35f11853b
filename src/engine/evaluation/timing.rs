//! The timing term of equity, for the end of the game: it matters how many tiles a move leaves in
//! the bag, and a leave has fewer turns in which to pay.

use crate::engine::Equity;
use crate::engine::ranks::RACK;

const ROW: usize = RACK + 2;
const ENDGAME_ROWS: usize = RACK + 1;

/// One row for each size of the opponent's hand with the bag empty, then one for each size of the
/// bag. A row holds the percentage by which leaves count more, then a value for each number of
/// tiles laid (or, with the bag empty, kept).
#[derive(Clone, Debug, PartialEq)]
pub struct Timing(pub(super) Vec<i16>);

impl Timing {
    /// With more than this in the bag, nothing is corrected.
    pub const LARGEST_BAG: usize = 16;
    pub const CELLS: usize = (ENDGAME_ROWS + Self::LARGEST_BAG) * ROW;

    /// There must be [`Timing::CELLS`] cells.
    pub fn new(cells: Vec<i16>) -> Timing {
        Timing(cells)
    }

    /// The cell that holds the percentage.
    pub fn row(bag: usize, unseen: usize) -> Option<usize> {
        let row = if bag == 0 { unseen.min(RACK) } else { ENDGAME_ROWS + bag - 1 };
        (bag <= Self::LARGEST_BAG).then_some(row * ROW)
    }

    /// The cell, in that row, for laying `laid` tiles of a hand.
    pub fn cell(row: usize, hand: usize, laid: usize) -> usize {
        row + 1 + if row < ENDGAME_ROWS * ROW { hand - laid } else { laid }
    }

    pub fn scaled(&self, row: usize, leave: Equity) -> Equity {
        leave + Equity(leave.0 * i32::from(self.0[row]) / 100)
    }

    pub fn value(&self, cell: usize) -> Equity {
        Equity(self.0[cell].into())
    }
}
