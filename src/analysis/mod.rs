//! What the engine has to say about a game: hints, par, puzzles and reviews. These are plain
//! functions of a [`Game`](crate::game::Game) and an [`Engine`](crate::engine::Engine).

pub mod advice;
pub mod coach;
pub mod duplicate;
pub mod endgame;
pub mod hint;
pub mod moves;
pub mod par;
pub mod played;
pub mod puzzle;
pub mod puzzle_game;
pub mod rating;
pub mod recap;
pub mod review;
pub mod vocabulary;
pub mod word_misses;
