//! The dictionaries of the `dictd` server: an index of headwords, and their entries as plain text,
//! which `dictzip` may have compressed in chunks that can be inflated singly.

use super::unbracketed;
use crate::words::definitions::{Entry, Reference, Relation, Sense};
use miniz_oxide::inflate::core::{DecompressorOxide, decompress, inflate_flags};
use std::ops::Range;

/// No more of an entry is read, since its first sense comes early.
const LONGEST_ENTRY: u64 = 4096;
/// A gzip header with the largest table of chunks, a name and a comment.
pub const LONGEST_HEADER: u64 = 80_000;

/// Where the word's entries lie in the plain text.
pub fn places<'a>(index: &'a [u8], word: &'a str) -> impl Iterator<Item = Range<u64>> + 'a {
    index.split(|&byte| byte == b'\n').filter_map(move |line| {
        let (headword, rest) = line.split_at_checked(word.len())?;
        let rest =
            rest.strip_prefix(b"\t").filter(|_| headword.eq_ignore_ascii_case(word.as_bytes()))?;
        let mut numbers = rest.trim_ascii_end().split(|&byte| byte == b'\t').map(base_64);
        let (start, length) = (numbers.next()??, numbers.next()??);
        Some(start..start.checked_add(length.min(LONGEST_ENTRY))?)
    })
}

fn base_64(digits: &[u8]) -> Option<u64> {
    const DIGITS: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    digits.iter().try_fold(0u64, |number, digit| {
        Some(number.checked_mul(64)? + DIGITS.iter().position(|known| known == digit)? as u64)
    })
}

/// What a word's entries say: the first sense of each, obsolete ones last, or the word to look at
/// instead. An entry that only mentions the word is passed over.
pub fn entry(entries: &[String], word: &str) -> Entry {
    let is_own = |entry: &&String| {
        let headword = entry.split([' ', ',', '\n', '\r']).find(|first| !first.is_empty());
        headword.is_some_and(|headword| headword.eq_ignore_ascii_case(word))
    };
    let first_paragraph = |entry: &str| entry.split("\n\n").next().unwrap_or(entry).to_owned();
    let mut entries: Vec<&String> = entries.iter().filter(is_own).collect();
    tiny_sort::stable::sort_by_key(&mut entries, |entry| first_paragraph(entry).contains("[Obs.]"));
    let mut found = Entry::default();
    for entry in entries {
        let Some(text) = first_sense(entry) else { continue };
        match reference(&text) {
            Some(reference) => found.references.push(reference),
            None => found.senses.extend(Sense::new(
                &text,
                &format!("{} {text}", first_paragraph(entry)),
                None,
            )),
        }
    }
    // An index lists an entry once for each spelling in its heading.
    found.senses.dedup_by(|one, other| one.text == other.text);
    found.references.dedup_by(|one, other| one.word == other.word);
    found
}

fn first_sense(entry: &str) -> Option<String> {
    // Brackets hold etymologies, sources and usage labels.
    let plain = unbracketed(entry).replace(['{', '}'], "");
    let is_heading = |line: &&str| line.trim().is_empty() || line.contains('\\');
    let lines: Vec<&str> =
        plain.trim_start().lines().skip(1).skip_while(is_heading).map(str::trim).collect();
    let numbers: Vec<(usize, u32)> =
        (0..lines.len()).filter_map(|at| Some((at, numbered(lines[at])?.0))).collect();
    // A heading may run on over several lines, but then a numbered sense follows it. WordNet has
    // every part of speech in one entry, and the one with the most senses is the commonest.
    let is_numbered = numbers.first().is_some_and(|&(at, number)| at < 6 && number == 1);
    let parts = numbers.chunk_by(|_, next| next.1 != 1).rev();
    let start = if is_numbered { parts.max_by_key(|part| part.len())?[0].0 } else { 0 };
    let (first, more) = lines.get(start..)?.split_first()?;
    let first = numbered(first).map_or(*first, |(_, text)| text).trim_start();
    let more = more.iter().copied().take_while(|line| !line.is_empty() && numbered(line).is_none());
    let text = std::iter::once(first).chain(more).collect::<Vec<_>>().join(" ");
    // A subject label, such as "(Bot.)".
    let label = text
        .strip_prefix('(')
        .and_then(|rest| rest.split_once(".) "))
        .filter(|(label, _)| label.len() < 20);
    let text = label.map_or(&*text, |(_, rest)| rest).trim_start().trim_start_matches("(a) ");
    // A full stop before a small letter ends an abbreviation, such as "esp.".
    let goes_on = |at: usize| text[at + 2..].trim_start().starts_with(char::is_lowercase);
    let stop = text.match_indices(". ").map(|(at, _)| at).find(|&at| at > 12 && !goes_on(at));
    let ends = ["; \"", ". \"", "; as,", " --"]
        .iter()
        .filter_map(|end| text.find(end).filter(|&at| at > 0));
    Some(text[..ends.chain(stop).min().unwrap_or(text.len())].to_owned())
}

/// Such as "pl. of Goose" or "See Ax".
fn reference(text: &str) -> Option<Reference> {
    let (relation, rest) = match text.split_once(" of ") {
        Some((form, base)) if form.len() < 20 && form.ends_with('.') => (Relation::Form, base),
        _ if text.starts_with("Same as ") => (Relation::Variant, &text[8..]),
        _ => (Relation::See, text.strip_prefix("See ")?),
    };
    let word = rest.split([',', '.', ';']).next()?.trim();
    word.chars().all(char::is_alphabetic).then(|| Reference::new(word, relation, None))
}

/// A line that starts a sense, as "1. text" or "n 1: text": its number and its text.
fn numbered(line: &str) -> Option<(u32, &str)> {
    let (label, text) = line.split_once(['.', ':'])?;
    let number = label.rsplit(' ').next().filter(|_| label.len() <= 6)?;
    Some((number.parse().ok()?, text))
}

/// The table of chunks in the header of a `.dict.dz` file.
#[derive(Debug)]
pub struct Chunks {
    /// Of each chunk's plain text, in bytes.
    length: u64,
    /// Where each starts in the file, and where the last ends.
    starts: Vec<u64>,
}

impl Chunks {
    pub fn read(header: &[u8]) -> Option<Chunks> {
        let number = |at: usize| Some(u16::from_le_bytes(*header.get(at..)?.first_chunk()?));
        let [0x1f, 0x8b, 8, flags, _, _, _, _, _, _, _, _, b'R', b'A', ..] = *header else {
            return None;
        };
        let mut start = 12 + usize::from(number(10)?);
        // A name and a comment, each ended by a zero, and a checksum may follow.
        for _ in [8, 16].into_iter().filter(|flag| flags & flag != 0) {
            start += header.get(start..)?.iter().position(|&byte| byte == 0)? + 1;
        }
        let mut starts = vec![start as u64 + u64::from(flags & 2)];
        for chunk in 0..usize::from(number(20)?) {
            starts.push(starts[chunk] + u64::from(number(22 + 2 * chunk)?));
        }
        Some(Chunks { length: number(18).filter(|&length| length > 0)?.into(), starts })
    }

    /// That part of the plain text. `read` gives a part of the file.
    pub fn text(
        &self,
        place: Range<u64>,
        read: impl Fn(Range<u64>) -> Option<Vec<u8>>,
    ) -> Option<Vec<u8>> {
        const FLAGS: u32 = inflate_flags::TINFL_FLAG_HAS_MORE_INPUT
            | inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
        let mut text = Vec::new();
        for chunk in place.start / self.length..place.end.div_ceil(self.length) {
            let [start, end] = *self.starts.get(usize::try_from(chunk).ok()?..)?.first_chunk()?;
            let mut plain = vec![0; self.length as usize];
            let (_, _, size) =
                decompress(&mut DecompressorOxide::new(), &read(start..end)?, &mut plain, 0, FLAGS);
            text.extend(&plain[..size]);
        }
        let skipped = (place.start % self.length) as usize;
        Some(text.get(skipped..skipped + (place.end - place.start) as usize)?.to_vec())
    }
}
