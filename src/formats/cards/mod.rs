//! The cardbox as bytes, and cards as the text that Zyzzyva and Anki exchange.

mod anki;
mod column;
pub mod export;
pub mod import;
pub mod journal;
mod v1;

#[cfg(test)]
mod tests;
