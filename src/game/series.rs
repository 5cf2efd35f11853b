//! Several things in one sentence.

use std::borrow::Borrow;

/// `A`, `A and B`, `A, B and C`.
pub fn in_series(items: &[impl Borrow<str>]) -> String {
    match items {
        [most @ .., last] if !most.is_empty() => {
            format!("{} and {}", most.join(", "), last.borrow())
        }
        _ => items.concat(),
    }
}
