//! Names, titles and notes on their way into and out of a record.

use crate::formats::text::plain;

/// Invisible, and no space to any reader.
const WORD_JOINER: char = '\u{2060}';
const PRAGMAS: [&str; 11] = [
    "player",
    "title",
    "description",
    "id",
    "rack",
    "character-",
    "note",
    "lexicon",
    "game-",
    "tile",
    "board-",
];

/// The text on one line. Other programs look for pragmas and events anywhere in a line, so a sign
/// that would open one is parted from what follows it.
pub fn guarded(text: &str) -> String {
    let text = plain(text);
    let mut safe = String::with_capacity(text.len());
    for word in text.trim().split_inclusive(' ') {
        let ends_nickname = word.ends_with(": ");
        for (at, sign) in word.char_indices() {
            let rest = &word[at + sign.len_utf8()..];
            safe.push(sign);
            if sign == '#' && PRAGMAS.iter().any(|pragma| rest.starts_with(pragma)) {
                safe.push(WORD_JOINER);
            }
        }
        if ends_nickname && word.contains('>') {
            safe.insert(safe.len() - 1, WORD_JOINER);
        }
    }
    safe
}

/// Text from a record, safe to show and without what [`guarded`] added.
pub fn restored(text: &str) -> String {
    plain(text).replace(WORD_JOINER, "").trim().to_owned()
}

/// Like [`restored`], for what has to fit a heading.
pub fn label(text: &str, longest: usize) -> Option<String> {
    let label: String = restored(text).chars().take(longest).collect();
    Some(label.trim_end().to_owned()).filter(|label| !label.is_empty())
}
