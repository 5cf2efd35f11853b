//! Move generation. Two generators find the same plays:
//!
//! - `search` follows the word graph square by square. It needs no tables and takes any hand.
//! - `spans` asks which subsets of the hand could be worth enough on which stretches of the board,
//!   and looks only those up as anagrams. It is for long jobs with hands of up to seven.
//!
//! Both hand the words that they find to `recorder`, which places blanks and scores them.

mod board;
mod completions;
mod dawg_search;
mod equity_terms;
mod extensions;
mod lane;
mod lanes;
mod machine;
mod rack;
mod recorder;
mod shadow;
mod span_queue;
mod subsets;
#[cfg(test)]
mod tests;
pub(super) mod vectors;
mod word_map;
mod word_map_search;
mod word_tables;

pub use board::LaneBoard;
pub use completions::{Completions, MOST_BLANKS};
pub use equity_terms::EquityTerms;
pub use lane::{Lane, LaneSquare};
pub use lanes::{LanePremiums, Lanes, MOST_LANES};
pub use rack::{IndexedRack, SIZES, SUBSETS, Subset};
pub use word_tables::WordTables;

use super::{Engine, SearchControl, Sink};
pub(super) use machine::with_wide_vectors;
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
