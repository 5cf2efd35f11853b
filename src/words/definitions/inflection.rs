//! The English inflections that are known to be such. `data/inflections.py` computes the table.

use super::glosses::sorted_line;
use super::sense::{PartOfSpeech, Reference, Relation};
use miniz_oxide::inflate::decompress_to_vec_zlib;
use std::sync::LazyLock;

/// A sorted line for each form, such as `lives n3fe v1`. A base is written as its parts of speech,
/// the number of letters to take off, and those to add.
static TABLE: LazyLock<Vec<u8>> = LazyLock::new(|| {
    decompress_to_vec_zlib(include_bytes!("../data/inflections.bin")).unwrap_or_default()
});

const PARTS: [(char, PartOfSpeech); 4] = [
    ('n', PartOfSpeech::Noun),
    ('v', PartOfSpeech::Verb),
    ('a', PartOfSpeech::Adjective),
    ('a', PartOfSpeech::Adverb),
];

/// The words that this one is an inflection of, the likeliest first.
pub fn bases(word: &str) -> Vec<Reference> {
    let line = sorted_line(&TABLE, &word.to_lowercase()).unwrap_or_default();
    line.split(' ').filter_map(|written| base(word, written)).collect()
}

fn base(word: &str, written: &str) -> Option<Reference> {
    let (letters, change) = written.split_at(written.find(char::is_numeric)?);
    let (cut, added) = change.split_at(change.rfind(char::is_numeric)? + 1);
    let stem = word.get(..word.len().checked_sub(cut.parse().ok()?)?)?;
    let parts = PARTS.iter().filter(|(letter, _)| letters.contains(*letter)).map(|&(_, part)| part);
    Some(Reference::new(&format!("{stem}{added}"), Relation::Form, parts))
}
