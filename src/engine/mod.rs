//! Finding and judging moves: generation, leaves, bots, simulation, endgames, planning and review.

mod choice;
pub mod endgame;
mod equity;
mod kit;
pub mod movegen;
mod outlook;
pub mod plan;
mod playout;
mod ranks;
pub mod values;
mod watch;

pub use choice::{Best, Choice, Sink, Top};
pub use equity::Equity;
pub use kit::{Engine, Ranking, Words};
pub use outlook::Outlook;
pub use watch::{Progress, Watch};
