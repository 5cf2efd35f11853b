//! Word lists: the graph that holds one, and the searches that players make in it.

mod builder;
mod dawg;
mod lexicon;
mod study;

pub use dawg::{Dawg, LONGEST_WORD, MOST_WORDS, Node};
pub use lexicon::{HouseWords, Lexicon};
pub use study::Wild;
