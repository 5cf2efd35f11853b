//! Text as editors really save it, and other people's text made safe to show.

mod encoding;
mod reader;

pub use encoding::{decode, decode_any_script, is_binary};
pub use reader::{LineError, LineReader, SCRIPT_LIMIT, check_length, read_script};
use std::borrow::Cow;

/// How many characters of somebody's text a message quotes.
const EXCERPT: usize = 40;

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
