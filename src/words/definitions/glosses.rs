//! The built-in glosses: short meanings of the everyday words, and of those that games bring up most.

use super::sense::{Dictionary, Entry, PartOfSpeech, Reference, Relation, Sense};
use std::cmp::Ordering;

pub(super) const TEXT: &str = include_str!("../data/glosses.txt");

pub struct Glosses;

impl Dictionary for Glosses {
    fn name(&self) -> &str {
        "built-in, model-written"
    }

    fn entry(&self, word: &str) -> Entry {
        entry_of(word, |_| true)
    }

    fn entry_as(&self, word: &str, parts: &[PartOfSpeech]) -> Entry {
        entry_of(word, |part| parts.contains(&part))
    }

    fn is_innocent(&self) -> bool {
        true
    }
}

/// The wanted senses, as one line.
fn entry_of(word: &str, is_wanted: impl Fn(PartOfSpeech) -> bool) -> Entry {
    let mut entry = Entry::default();
    let Some(text) = sorted_line(TEXT.as_bytes(), &word.to_lowercase()) else { return entry };
    if let Some(other) = text.strip_prefix('=') {
        entry.references.push(Reference::new(other, Relation::Variant, None));
        return entry;
    }
    let senses = text.split("; ").map(|sense| match sense.strip_prefix('~') {
        Some(sense) => (PartOfSpeech::Adjective, sense),
        None if sense.starts_with("to ") => (PartOfSpeech::Verb, sense),
        None => (PartOfSpeech::Noun, sense),
    });
    let wanted = senses.filter(|&(part, _)| is_wanted(part)).map(|(_, sense)| sense);
    entry.senses.extend(Sense::new(&Vec::from_iter(wanted).join("; "), "", None));
    entry
}

/// Binary search in lines that are sorted by their first word: what follows `key` and its space or tab.
pub fn sorted_line<'a>(mut lines: &'a [u8], key: &str) -> Option<&'a str> {
    let is_break = |&byte: &u8| byte == b'\n';
    while !lines.is_empty() {
        let start = lines[..lines.len() / 2].iter().rposition(is_break).map_or(0, |at| at + 1);
        let line = lines[start..].split(is_break).next()?;
        let first = line.split(|byte| b" \t".contains(byte)).next()?;
        lines = match key.as_bytes().cmp(first) {
            Ordering::Less => &lines[..start],
            Ordering::Greater => lines.get(start + line.len() + 1..)?,
            Ordering::Equal => return str::from_utf8(line.get(first.len() + 1..)?).ok(),
        };
    }
    None
}
