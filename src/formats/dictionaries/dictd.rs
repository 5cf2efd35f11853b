//! The dictionaries of the `dictd` server: an index of headwords, and their entries as plain text,
//! which `dictzip` may have compressed in chunks that can be inflated singly.

use super::unbracketed;
use crate::words::definitions::Sense;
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

/// The entry's first sense, if the entry is this word's own and not one that only mentions it.
pub fn sense(entry: &str, word: &str) -> Option<Sense> {
    let is_headword = |first: &str| first.eq_ignore_ascii_case(word);
    entry
        .split([' ', ',', '\n', '\r'])
        .find(|first| !first.is_empty())
        .filter(|first| is_headword(first))?;
    // Brackets hold etymologies, sources and usage labels.
    let plain = unbracketed(entry).replace(['{', '}'], "");
    let is_heading = |line: &&str| line.trim().is_empty() || line.contains('\\');
    let mut lines =
        plain.trim_start().lines().skip(1).skip_while(is_heading).map(str::trim).peekable();
    // A heading may run on over several lines, but then a numbered sense follows it.
    let first = lines.clone().take(6).position(|line| numbered(line).is_some_and(|(n, _)| n == 1));
    let first = lines.nth(first.unwrap_or(0))?;
    let first = numbered(first).map_or(first, |(_, text)| text);
    let more = lines.take_while(|line| !line.is_empty() && numbered(line).is_none());
    let text = std::iter::once(first).chain(more).collect::<Vec<_>>().join(" ");
    let text = [". ", "; \"", "; as,"].iter().fold(&*text, |text, end| {
        // A subject label such as "(Bot.)" ends no sentence.
        text.match_indices(end).find(|(at, _)| *at > 12).map_or(text, |(at, _)| &text[..at])
    });
    let original = entry.split("\n\n").next().unwrap_or(entry);
    Sense::new(text, &format!("{original} {text}"), None)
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
