//! A word list sorted by length, which is how the word tables read it while they are built.

use crate::tiles::Tile;
use crate::words::{Dawg, LONGEST_WORD};

/// For each length, its words end to end.
pub struct WordsByLength(Vec<Vec<Tile>>);

impl WordsByLength {
    pub fn new(dawg: &Dawg) -> WordsByLength {
        let mut words = vec![Vec::new(); LONGEST_WORD + 1];
        dawg.each_word(|word| words[word.len()].extend_from_slice(word));
        WordsByLength(words)
    }

    pub fn of(&self, length: usize) -> std::slice::ChunksExact<'_, Tile> {
        self.0[length].chunks_exact(length.max(1))
    }
}
