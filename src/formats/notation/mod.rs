//! Moves as players type them and as the program writes them.

mod read;
mod write;

pub use read::{NotationError, coordinate, looks_like_play, parse, square};
pub use write::{Notated, describe, place, write, write_move};
