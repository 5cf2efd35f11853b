//! Word lists: the graph that holds one, and the searches that players make in it.

mod alphagram;
mod builder;
mod commonness;
mod dawg;
pub mod definitions;
mod edition;
mod lexicon;
mod lookup;
pub mod notices;
mod pattern;
mod probability;
mod search;

pub use alphagram::{Alphagram, PackedWord};
pub use commonness::{Commonness, Vocabulary};
pub use dawg::{Dawg, LONGEST_WORD, MOST_WORDS, Node};
pub use definitions::gloss;
pub use edition::Edition;
pub use lexicon::{HouseWords, Lexicon};
pub use pattern::{Pattern, Wild};
pub use search::{Condition, Match, Order, Search};
