//! Zobrist hashing: a position's key is the xor of one random number for each tile laid and one for
//! the racks and the mover, so a move changes it by one xor. The numbers are computed, not stored.

use super::subracks::Subrack;
use crate::engine::movegen::MOST_LANES;
use crate::tiles::{Face, mix};

/// The number of one tile on the square where two lanes meet, given in either order.
#[inline]
pub fn tile_key(lane: usize, crossing: usize, face: Face) -> u64 {
    let square = lane.min(crossing) * MOST_LANES + lane.max(crossing);
    mix((square << 8 | face.letter().index() << 1 | usize::from(face.is_blank())) as u64)
}

/// The number of all of a position but its board.
#[inline]
pub fn turn_key(racks: [Subrack; 2], mover: usize, pass_ends_game: bool) -> u64 {
    let racks = u64::from(racks[0]) << 30 | u64::from(racks[1]);
    mix(!(racks << 2 | (mover as u64) << 1 | u64::from(pass_ends_game)))
}
