//! Paths as a terminal writes them when a file is dragged into it: in single quotes, with a
//! backslash before each space, or as a `file://` address.
//!
//! Those signs are otherwise ordinary characters, so a path that exists as typed is left alone.

use super::{Word, Words, is_space};
use crate::storage::{Place, files};
use percent_encoding::percent_decode_str;

/// A dragged path has at most so many spaces, and a line so many words that may begin one.
const MOST_TRIES: usize = 32;

/// Like [`super::split`], but a dragged path is one word, and is spelled as its file is.
pub fn split(line: &str) -> Words {
    let mut split = super::split(line);
    for at in 0..MOST_TRIES {
        let Some(word) = split.words.get(at) else { break };
        let start = word.start + word.key.as_ref().map_or(0, |key| key.len() + 1);
        let is_marked = word.text.contains(['\'', '\\']) || word.text.starts_with("file:");
        if !is_marked || files::exists(&Place::path(&word.text)) {
            continue;
        }
        let Some((text, end)) = path_at(line, start) else { continue };
        let (word, rest) = (Word { text, ..word.clone() }, super::split(&line[end..]));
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
