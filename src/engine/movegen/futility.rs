//! Futility margins, which trade a little equity for speed in the word map search.

use super::shadow::Bound;
use super::vectors::{CEILING, NO_PLAY, tenths};
use crate::engine::Equity;

/// A span is skipped unless it is bounded at this much above the floor. With no margins, as outside
/// rollouts, the search is exact.
#[derive(Clone, Copy, Debug, Default)]
pub struct FutilityMargins {
    pub tight: Equity,
    /// For spans through two letters or more, whose bounds are seldom met. No less than `tight`.
    pub loose: Equity,
}

impl FutilityMargins {
    /// In tenths, what a bound must reach for its plays to be worth looking up. Crossing words may
    /// have been cut off, so only a figure under the ceiling can be trusted.
    #[inline(always)]
    pub(super) fn to_reach(self, floor: Equity, kind: Bound) -> i16 {
        let margin = if kind == Bound::Loose { self.loose } else { self.tight };
        tenths(floor + margin).clamp((NO_PLAY + 1).into(), CEILING.into()) as i16
    }
}
