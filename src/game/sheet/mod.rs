//! Games copied from a paper score sheet: finding plays by their scores, correcting a turn, and
//! adding a rack afterwards.

mod backtrack;
mod correction;
mod late_rack;
mod written_score;

pub use backtrack::Guess;
pub use correction::Sheet;
