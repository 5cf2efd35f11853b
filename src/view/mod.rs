//! Replies, and the pieces of them that several commands show: the board, the panel, moves, turns and charts.

mod board;
mod chart;
mod grid;
mod moves;
mod panel;
mod reply;
mod scene;
mod turn;

pub use board::{draw_board, plain_grid};
pub use chart::{balance, chart};
pub use grid::ANSWER_ROWS;
pub use moves::*;
pub use panel::{hand_rows, spoken_tiles};
pub use reply::*;
pub use scene::*;
pub use turn::*;
