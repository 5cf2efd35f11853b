//! Finding and judging moves: generation, leaves, bots, simulation, endgames, planning and review.

pub mod endgame;
pub mod plan;
mod watch;

pub use watch::{Progress, Watch};
