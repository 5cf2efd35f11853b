//! Scrabble3D's dictionaries: sections in brackets, the last with a `WORD=meaning;category` on
//! each line. A tile of several letters is written as a digit, which `[Replace]` explains.

use super::collector::Collector;
use super::report::WordListError;
use crate::formats::text;
use std::collections::BTreeMap;

/// The header comes within so many lines.
const SAMPLE: usize = 20;
/// In bytes.
const LONGEST_TILE: usize = 12;

pub fn is_dictionary(list: &str) -> bool {
    let is_section = |line: &str| ["[header]", "[words]"].contains(&&*line.trim().to_lowercase());
    text::lines(list).take(SAMPLE).any(is_section)
}

pub fn read(list: &str, words: &mut Collector) -> Result<(), WordListError> {
    let (mut section, mut bytes_read) = (String::new(), 0);
    let mut replacements: BTreeMap<&str, &str> = BTreeMap::new();
    for (number, line) in text::numbered_lines(list) {
        bytes_read += line.len();
        let (key, value) = line.split_once('=').unwrap_or((line, ""));
        let (key, value) = (key.trim(), value.trim());
        match section.as_str() {
            _ if key.is_empty() || key.starts_with(['#', '`']) => {}
            _ if key.starts_with('[') && key.ends_with(']') => section = key.to_lowercase(),
            "[header]" if key.eq_ignore_ascii_case("key") && !value.is_empty() => {
                return Err(WordListError::Enciphered);
            }
            "[replace]" if value.len() <= LONGEST_TILE => {
                replacements.insert(key, value);
            }
            "[words]" => {
                let spelled_out = |sign| replacements.get(sign).copied().unwrap_or(sign);
                let word: String = key.split_inclusive(|_| true).map(spelled_out).collect();
                let meaning = match value.rsplit_once(';') {
                    Some((meaning, category)) if category.trim().parse::<u32>().is_ok() => meaning,
                    _ => value.trim_end_matches(';'),
                };
                words.advance(|| bytes_read as f32 / list.len() as f32)?;
                words.add(number, &word, meaning.trim());
            }
            _ => {}
        }
    }
    Ok(())
}
