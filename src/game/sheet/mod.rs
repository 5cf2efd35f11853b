//! Games copied from a paper score sheet: finding plays by their scores, correcting a turn, and
//! adding a rack afterwards.

mod correction;
mod late_rack;
mod written_score;

pub use correction::Sheet;
