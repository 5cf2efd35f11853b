//! The game as the data that replies hold. Secrets are left out here.

pub mod advice;
pub mod commentary;
pub mod moves;
pub mod position;
pub mod review;
pub mod season;
pub mod tree;
pub mod words;
