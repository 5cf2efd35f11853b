//! Splitting a line into words, with its quotes, options and comment.
//!
//! When a file is dragged into a terminal, its path arrives in single quotes, with a backslash before
//! each space, or as a `file://` address. Those signs are otherwise ordinary characters, so a path
//! that exists as typed is left alone.

use crate::storage::{Place, files};
use percent_encoding::percent_decode_str;

/// One word of a line, without its quotes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word {
    /// Where it starts in the line, in bytes.
    pub start: usize,
    /// The `key` of `key=value`, in lower case.
    pub key: Option<String>,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Split {
    pub words: Vec<Word>,
    pub quote_is_open: bool,
    /// Whether the last word runs up to the end of the line.
    pub ends_in_word: bool,
}

/// Editors put in zero-width spaces and byte-order marks, which nobody can see to take out.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}')
}

/// Word processors curl the quotes that people type.
fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”')
}

pub fn split(line: &str) -> Split {
    let mut split = Split::default();
    let mut word: Option<Word> = None;
    let mut quoted = false;
    for (at, c) in line.char_indices() {
        if !split.quote_is_open && is_space(c) {
            // `players=Ann, Bob` is one option.
            split
                .words
                .extend(word.take_if(|word| word.key.is_none() || !word.text.ends_with(',')));
            continue;
        } else if c == '#' && word.is_none() {
            break;
        }
        let word = word.get_or_insert_with(|| {
            quoted = false;
            Word { start: at, ..Word::default() }
        });
        if is_quote(c) {
            split.quote_is_open = !split.quote_is_open;
            quoted = true;
        } else if c == '=' && !quoted && word.key.is_none() && is_key(&word.text) {
            word.key = Some(std::mem::take(&mut word.text).to_lowercase());
        } else {
            word.text.push(c);
        }
    }
    split.ends_in_word = word.is_some();
    split.words.extend(word);
    split
}

fn is_key(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic() || c == '-')
}

/// A dragged path has at most so many spaces, and a line so many words that may begin one.
const MOST_TRIES: usize = 32;

/// Like [`split`], but a dragged path is one word, and is spelled as its file is.
pub fn split_with_paths(line: &str) -> Split {
    let mut split = self::split(line);
    for at in 0..MOST_TRIES {
        let Some(word) = split.words.get(at) else { break };
        let start = word.start + word.key.as_ref().map_or(0, |key| key.len() + 1);
        let is_marked = word.text.contains(['\'', '\\']) || word.text.starts_with("file:");
        if !is_marked || files::exists(&Place::path(&word.text)) {
            continue;
        }
        let Some((text, end)) = path_at(line, start) else { continue };
        let (word, rest) = (Word { text, ..word.clone() }, self::split(&line[end..]));
        let later = rest.words.into_iter().map(|it| Word { start: end + it.start, ..it });
        split.words.splice(at.., std::iter::once(word).chain(later));
        split.quote_is_open = rest.quote_is_open;
    }
    split
}

/// The path that begins there, and where it ends in the line.
fn path_at(line: &str, start: usize) -> Option<(String, usize)> {
    let spaces = line.get(start..)?.match_indices(is_space).map(|(at, _)| start + at);
    spaces.chain([line.len()]).take(MOST_TRIES).find_map(|end| {
        let typed = &line[start..end];
        let word = match shlex::split(typed).map(<[String; 1]>::try_from) {
            Some(Ok([word])) => word,
            // An address is not quoted, and may have an apostrophe of its own.
            _ if typed.starts_with("file:") && !typed.contains(is_space) => typed.to_owned(),
            _ => return None,
        };
        let text = from_address(&word).unwrap_or(word);
        let Place::Path(path) = Place::parse(&text) else { return None };
        // A file that is yet to be written has only its folder to show.
        let is_plainly_dragged =
            typed.starts_with('\'') || typed.starts_with("file:") || typed.contains("\\ ");
        let has_folder = path.is_absolute() && path.parent().is_some_and(files::exists);
        (files::exists(&path) || (is_plainly_dragged && has_folder)).then_some((text, end))
    })
}

fn from_address(address: &str) -> Option<String> {
    let path = address.strip_prefix("file://").or(address.strip_prefix("file:"))?;
    let path = path.strip_prefix("localhost").unwrap_or(path);
    // `file:///C:/games` is `C:/games`.
    let path = if cfg!(windows) { path.trim_start_matches('/') } else { path };
    Some(percent_decode_str(path).decode_utf8().ok()?.into_owned())
}
