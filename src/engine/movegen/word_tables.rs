//! The tables that long jobs build once from a word list: the word map, which subracks spell
//! something, and how words extend.

use super::completions::{CompletionTable, Completions};
use super::extensions::Extensions;
use super::rack::IndexedRack;
use super::word_map::{Key, StoredWord, WordMap};
use super::words_by_length::WordsByLength;
use crate::engine::ranks::{MOST_KINDS, Ranks};
use crate::tiles::{Letters, Tile};
use crate::words::Dawg;

pub struct WordTables {
    pub(super) word_map: WordMap,
    pub(super) completions: CompletionTable,
    pub(super) extensions: Extensions,
}

impl std::fmt::Debug for WordTables {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("WordTables")
    }
}

impl WordTables {
    /// `None` for an alphabet too large for tables, or without the memory for them.
    pub fn new(dawg: &Dawg, ranks: &Ranks, threads: usize) -> Option<WordTables> {
        if ranks.kinds() > MOST_KINDS {
            return None;
        }
        let words = WordsByLength::new(dawg);
        let complete = || CompletionTable::new(&words, ranks);
        // Not on the thread pool, whose threads may be waiting for these very tables.
        std::thread::scope(|scope| {
            let beside = (threads > 1).then(|| scope.spawn(complete));
            Some(WordTables {
                word_map: WordMap::new(&words, ranks.kinds())?,
                extensions: Extensions::new(dawg, &words)?,
                completions: beside.map_or_else(complete, |thread| thread.join().ok()?)?,
            })
        })
    }

    /// For the subrack of that rank, which holds at most two blanks.
    #[inline]
    pub fn completions(&self, rank: u32) -> Completions {
        self.completions.of(rank)
    }

    /// Starts to load what a search with this rack reads first.
    #[inline(always)]
    pub fn prefetch_completions(&self, rack: &IndexedRack) {
        self.completions.prefetch(rack);
    }

    /// Visits the words that these tiles spell; at most two of them are blanks.
    #[inline]
    pub fn each_anagram(&self, tiles: &[Tile], mut visit: impl FnMut(StoredWord)) {
        let letters = tiles.iter().copied().filter(|tile| !tile.is_blank());
        let blanks = tiles.len() - letters.clone().count();
        let words = self.word_map.of_length(tiles.len());
        let spell = |letters| words.each_word(letters, &mut visit);
        words.each_filling(letters.map(Key::of).sum(), blanks, spell);
    }

    /// The letters that may make a word together with these, of which there are at most twenty.
    #[inline]
    pub(super) fn likely_hooks(&self, letters: impl Iterator<Item = Tile> + Clone) -> Letters {
        let words = self.word_map.of_length(letters.clone().count() + 1);

        words.last_letters(letters.map(Key::of).sum())
    }
}
