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

/// `A is`, `A and B are`.
pub fn is_or_are(items: &[String]) -> String {
    format!("{} {}", in_series(items), if items.len() > 1 { "are" } else { "is" })
}
