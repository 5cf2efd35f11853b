//! Finding and valuing moves: generation, leaves, bots, simulation, endgames and planning.

pub mod bench;
pub mod bots;
mod candidate;
mod control;
pub mod endgame;
#[expect(clippy::module_inception, reason = "the file is named for its type")]
mod engine;
mod equity;
pub mod evaluation;
pub mod inference;
pub mod movegen;
pub mod odds;
pub mod par;
pub mod parallel;
pub mod plan;
pub mod playout;
mod position;
pub mod preendgame;
mod prefetch;
mod ranking;
mod ranks;
pub mod replies;
pub mod selfplay;
pub mod sim;
#[cfg(test)]
mod tests;
pub mod train;

pub use candidate::{Best, Candidate, Sink, Top};
pub use control::{Progress, SearchControl};
pub use engine::{Engine, IndexedLexicon};
pub use equity::Equity;
pub use position::Position;
pub use ranking::Ranking;
