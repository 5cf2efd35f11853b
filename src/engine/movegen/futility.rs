//! Futility margins, which trade a little equity for speed in the word map search.

use crate::engine::Equity;

/// A span is skipped unless it is bounded at this much above the floor. With no margins, as outside
/// rollouts, the search is exact.
#[derive(Clone, Copy, Debug, Default)]
pub struct FutilityMargins {
    pub tight: Equity,
    /// For spans through two letters or more, whose bounds are seldom met. No less than `tight`.
    pub loose: Equity,
}
