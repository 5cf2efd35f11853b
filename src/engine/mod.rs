//! Finding and judging moves: generation, leaves, bots, simulation, endgames, planning and review.

pub mod bench;
pub mod bots;
mod choice;
mod crew;
pub mod endgame;
mod equity;
mod kit;
pub mod movegen;
pub mod odds;
mod outlook;
pub mod par;
pub mod plan;
mod playout;
pub mod puzzle;
mod ranks;
pub mod review;
pub mod selfplay;
pub mod sim;
#[cfg(test)]
mod tests;
pub mod train;
pub mod values;
mod watch;

pub use choice::{Best, Choice, Sink, Top};
pub use equity::Equity;
pub use kit::{Engine, Ranking, Words};
pub use outlook::Outlook;
pub use watch::{Progress, Watch};
