//! Move generation. Two generators find the same plays:
//!
//! - `walk` follows the word graph square by square. It needs no tables and takes any hand.
//! - `spans` asks which subsets of the hand could be worth enough on which stretches of the board,
//!   and looks only those up as anagrams. It is for long jobs with hands of up to seven.
//!
//! Both hand the words that they find to `offer`, which places blanks and scores them.

mod anagrams;
mod completions;
mod extensions;
mod grid;
mod holding;
mod lane;
mod machine;
mod offer;
mod queue;
mod shelves;
mod spans;
pub(super) mod strip;
mod subsets;
mod sweep;
#[cfg(test)]
mod tests;
mod walk;
mod worth;

pub use anagrams::Anagrams;
pub use completions::{Completions, MOST_BLANKS};
pub use grid::Grid;
pub use holding::{Holding, SIZES, SUBSETS, Subset};
pub use lane::Lane;
pub use worth::Worth;

use super::{Engine, SearchControl, Sink};
pub(super) use machine::with_wide_vectors;
use offer::Offer;

/// The numbers of the bits that are set, lowest first.
#[inline(always)]
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(lowest)
    })
}

/// Working space for searches, so that one after another allocates nothing.
#[derive(Default)]
pub struct Finder {
    spans: spans::Scratch,
}

impl Finder {
    /// Streams each legal play whose score plus `worth` reaches the sink's floor, once.
    pub fn find_plays(
        &mut self,
        engine: &Engine,
        grid: &Grid,
        holding: &Holding,
        worth: &Worth,
        sink: &mut dyn Sink,
        control: SearchControl,
    ) {
        let mut offer = Offer::new(engine, grid, holding, worth, sink);
        match engine.anagrams().filter(|_| spans::can_search(holding, engine)) {
            Some(anagrams) => with_wide_vectors(
                #[inline(always)]
                || self.spans.search(anagrams, &mut offer),
            ),
            None => walk::search(offer, control),
        }
    }
}
