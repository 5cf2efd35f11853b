//! Text as editors really save it, and other people's text made safe to show.

mod reader;

pub use reader::{LineError, LineReader};
use std::borrow::Cow;

const BYTE_ORDER_MARK: char = '\u{feff}';
/// How much of a file is sampled to tell UTF-16 that has no byte-order mark.
const SAMPLE: usize = 512;
/// How many characters of somebody's text a message quotes.
const EXCERPT: usize = 40;

/// What Windows-1252 has at 0x80 to 0x9f; everywhere else it agrees with Latin-1.
const WINDOWS_1252: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}',
    '\u{90}', '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

/// Reads UTF-8 or UTF-16, marked or not. Bytes that are neither are taken for Windows-1252.
pub fn decode(bytes: &[u8]) -> String {
    let pairs = bytes.as_chunks::<2>().0;
    let sample = &pairs[..pairs.len().min(SAMPLE)];
    let often_zero =
        |half: usize| sample.iter().filter(|pair| pair[half] == 0).count() * 8 > sample.len();
    let wide = |unit: fn([u8; 2]) -> u16| {
        String::from_utf16_lossy(&pairs.iter().copied().map(unit).collect::<Vec<_>>())
    };
    let mut text = match bytes {
        [0xff, 0xfe, ..] => wide(u16::from_le_bytes),
        [0xfe, 0xff, ..] => wide(u16::from_be_bytes),
        _ if often_zero(1) => wide(u16::from_le_bytes),
        _ if often_zero(0) => wide(u16::from_be_bytes),
        _ => decode_narrow(bytes),
    };
    // Files that were joined end to end have marks in the middle too.
    if text.contains(BYTE_ORDER_MARK) {
        text.retain(|c| c != BYTE_ORDER_MARK);
    }
    // DOS ended text files with Ctrl-Z.
    text.truncate(text.trim_end_matches('\u{1a}').len());
    text
}

fn decode_narrow(bytes: &[u8]) -> String {
    let legacy = |&byte: &u8| match byte {
        0x80..0xa0 => WINDOWS_1252[usize::from(byte - 0x80)],
        _ => char::from(byte),
    };
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().map(legacy));
    }
    text
}

/// Whether the bytes hold a null character in every encoding that [`decode`] reads.
pub fn is_binary(bytes: &[u8]) -> bool {
    bytes.as_chunks::<2>().0.contains(&[0, 0])
}

/// The lines of a text, whether they end in LF, CRLF or CR.
pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.split_terminator('\n').flat_map(|line| line.trim_end_matches('\r').split('\r'))
}

/// Each line with its number, from 1.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(lines(text))
}

/// The text on one line, with nothing left in it that a terminal or a reader of XML would act on.
pub fn plain(text: &str) -> Cow<'_, str> {
    let harmless = |c: char| match c {
        '\t'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{fffe}' | '\u{ffff}' => '\u{fffd}',
        _ if c.is_control() => '\u{fffd}',
        _ => c,
    };
    if text.chars().all(|c| harmless(c) == c) {
        return Cow::Borrowed(text);
    }
    text.chars().map(harmless).collect()
}

/// The text as XML and HTML must have it to stay text, between tags or in an attribute.
pub fn escaped(text: &str) -> String {
    html_escape::encode_quoted_attribute(&plain(text)).into_owned()
}

/// The beginning of somebody's text, fit to be quoted in a message.
pub fn excerpt(text: &str) -> String {
    shortened(text, EXCERPT)
}

/// The text made [`plain`], and cut after so many characters.
pub fn shortened(text: &str, longest: usize) -> String {
    match text.char_indices().nth(longest) {
        Some((cut, _)) => format!("{}…", plain(&text[..cut])),
        None => plain(text).into_owned(),
    }
}

/// The text without the spaces and the pair of quotes, straight or curly, around it.
pub fn unquoted(text: &str) -> &str {
    let text = text.trim();
    let inside = |(open, close)| text.strip_prefix(open)?.strip_suffix(close);
    [('"', '"'), ('\'', '\''), ('“', '”'), ('‘', '’')].into_iter().find_map(inside).unwrap_or(text)
}
