//! Move generation. Two generators find the same plays, from the cross-checks and anchors of `board`:
//!
//! - `dawg_search` follows the DAWG square by square. It needs no tables and takes any rack.
//! - `word_map_search` first bounds what each stretch of the board could be worth (`shadow`), and
//!   looks only the promising ones up as anagrams (`span_query`). It serves long jobs with racks of up
//!   to seven.
//!
//! Both hand the words that they find to `recorder`, which places blanks and scores them.

mod avx2;
mod board;
mod completions;
mod dawg_search;
mod equity_terms;
mod extensions;
mod futility;
mod huge_pages;
mod lane;
mod lanes;
mod rack;
mod recorder;
mod shadow;
mod span;
mod span_query;
mod span_queue;
mod subsets;
#[cfg(test)]
mod tests;
pub(super) mod vectors;
mod word_map;
mod word_map_search;
mod word_tables;
mod words_by_length;

pub use board::LaneBoard;
pub use completions::{Completions, MOST_BLANKS};
pub use equity_terms::EquityTerms;
pub use futility::FutilityMargins;
pub use lane::{Lane, LaneSquare};
pub use lanes::{LanePremiums, Lanes, MOST_LANES};
pub use rack::{IndexedRack, SIZES, SUBSETS, Subset};
pub use word_tables::WordTables;

use super::{Engine, SearchControl, Sink};
pub(super) use avx2::with_wide_vectors;
use recorder::PlayRecorder;

/// The numbers of the bits that are set, lowest first.
#[inline(always)]
pub fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Working space for searches, so that one after another allocates nothing.
#[derive(Default)]
pub struct MoveGenerator {
    spans: word_map_search::Scratch,
}

impl MoveGenerator {
    /// Streams each legal play whose score plus `terms` reaches the sink's floor, once.
    pub fn find_plays(
        &mut self,
        engine: &Engine,
        board: &LaneBoard,
        rack: &IndexedRack,
        terms: &EquityTerms,
        sink: &mut dyn Sink,
        control: SearchControl,
    ) {
        let mut recorder = PlayRecorder::new(engine, board, rack, terms, sink);
        match engine.word_tables().filter(|_| word_map_search::can_search(rack, engine)) {
            Some(word_tables) => with_wide_vectors(
                #[inline(always)]
                || self.spans.search(word_tables, &mut recorder),
            ),
            None => dawg_search::search(recorder, control),
        }
    }
}
