//! The hand that the known draws give after a move, as the heuristic values it.

use crate::engine::movegen::Completions;
use crate::engine::ranks::RACK;
use crate::tiles::Tile;

/// The default stands for a hand too large to judge.
#[derive(Clone, Copy, Default)]
pub struct NextHand {
    pub tiles: [Tile; RACK],
    /// The bingos that it may make.
    pub ways: Completions,
    pub rank: u32,
    /// The points of its tiles beyond those of a usual bingo.
    pub surplus: f32,
    pub worth: f32,
}
