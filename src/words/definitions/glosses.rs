//! The built-in glosses: short meanings of the words that games bring up most.

use super::sense::{Dictionary, Entry, Reference, Relation, Sense};
use std::cmp::Ordering;

pub(super) const TEXT: &str = include_str!("../data/glosses.txt");

pub struct Glosses;

impl Dictionary for Glosses {
    fn name(&self) -> &str {
        "built-in, model-written"
    }

    fn entry(&self, word: &str) -> Entry {
        let mut entry = Entry::default();
        let Some(text) = sorted_line(TEXT.as_bytes(), &word.to_lowercase()) else { return entry };
        match text.split_at_checked(1) {
            Some(("<", base)) => entry.references.push(Reference::new(base, Relation::Form, None)),
            Some(("=", other)) => {
                entry.references.push(Reference::new(other, Relation::Variant, None));
            }
            _ => entry.senses.extend(Sense::new(text, "", None)),
        }
        entry
    }

    fn is_innocent(&self) -> bool {
        true
    }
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
