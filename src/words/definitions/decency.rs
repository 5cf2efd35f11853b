//! Which words and meanings a family should not be shown.

use std::collections::HashSet;
use std::sync::LazyLock;

static OFFENSIVE: LazyLock<HashSet<String>> =
    LazyLock::new(|| decoded(include_str!("../data/offensive.rot13")));
static SENSITIVE: LazyLock<HashSet<String>> =
    LazyLock::new(|| decoded(include_str!("../data/sensitive.rot13")));

/// The labels with which dictionaries mark a coarse meaning, and the wording of sexual ones.
const LABELS: [&str; 22] = [
    "contemptuous",
    "derog",
    "disparag",
    "ethnic slur",
    "insulting",
    "obscen",
    "offensive",
    "opprobri",
    "pejorative",
    "racial slur",
    "racist",
    "genital",
    "orgasm",
    "penis",
    "prostitut",
    " semen",
    "sexual",
    "term for a person",
    "slang for",
    "slang term",
    "taboo",
    "vulgar",
];

fn decoded(rot13: &str) -> HashSet<String> {
    let words = rot13.lines().filter(|line| !line.starts_with('#')).flat_map(str::split_whitespace);
    let letter = |byte: u8| char::from(b'A' + (byte - b'a' + 13) % 26);
    words.map(|word| word.bytes().map(letter).collect()).collect()
}

/// A slur or an obscenity, with no innocent meaning.
pub fn is_offensive(word: &str) -> bool {
    OFFENSIVE.contains(word)
}

/// A word that can offend or is unfit for children, though it is no mere slur or obscenity.
pub fn is_sensitive(word: &str) -> bool {
    SENSITIVE.contains(word)
}

/// Of a word in upper case.
pub fn can_offend(word: &str) -> bool {
    is_offensive(word) || is_sensitive(word)
}

/// Whether a dictionary's text is labelled as coarse, or holds an offensive word.
pub fn is_coarse(text: &str) -> bool {
    let lower = text.to_lowercase();
    LABELS.iter().any(|label| lower.contains(label))
        || text.to_uppercase().split(|c: char| !c.is_alphabetic()).any(is_offensive)
}
