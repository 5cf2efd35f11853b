//! Small pieces of the sentences and figures in replies.

use crate::tiles::Points;
use std::fmt::Display;

/// `1 tile`, `2 tiles`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn capitalised(text: &str) -> String {
    let mut rest = text.chars();
    rest.next().into_iter().flat_map(char::to_uppercase).chain(rest).collect()
}

/// A message as a sentence of its own.
pub fn sentence(message: &impl Display) -> String {
    capitalised(&format!("{message}."))
}

/// A name or a path as it must be typed.
pub fn quoted(text: &str) -> String {
    let needs_quotes = text.contains(char::is_whitespace) || text.starts_with('#');
    if needs_quotes { format!("\"{text}\"") } else { text.to_owned() }
}

/// Keeps figures in JSON to the digits that mean something.
pub fn rounded(number: f64, decimals: i32) -> f64 {
    let scale = 10f64.powi(decimals);
    (number * scale).round() / scale
}

pub fn points(score: Points) -> String {
    counted(score.0.unsigned_abs() as usize, "point")
}
