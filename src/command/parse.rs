//! From a line of text to a [`Command`].

use super::args::Parsed;
use super::error::nearest;
use super::line::{self, is_space};
use super::{Command, ParseError, Spec};
use crate::formats::notation;
use crate::formats::text::excerpt;

/// `None` for a blank line or a comment.
pub fn parse(line: &str) -> Parsed<Option<Command>> {
    let line = line.trim_matches(is_space);
    let line = line.strip_prefix(':').unwrap_or(line).trim_start_matches(is_space);
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    }
    let (name, rest) = line.split_once(is_space).unwrap_or((line, ""));
    let (spec, rest) = match Spec::named(name) {
        // `h, H, 7, FAR` is a play, although `h` alone asks for help.
        _ if notation::looks_like_play(line) => (Spec::play(), line),
        Some(spec) => (spec, rest),
        None => return Err(unknown(name, line)),
    };
    let split = if spec.name == "note" { line::Words::default() } else { line::split(rest) };
    if split.quote_is_open {
        return Err(ParseError::OpenQuote);
    }
    let read = spec.parse(rest.trim_matches(is_space), split.words);
    // `BAG 3 8 d` is a word to play that happens to name a command.
    let is_word = || {
        spec != Spec::play() && rest.split(is_space).count() == 3 && notation::parse(line).is_ok()
    };
    read.map(Some).map_err(|error| if is_word() { unknown(name, line) } else { error })
}

/// Tells a mistyped command from a word that somebody wants to play.
fn unknown(name: &str, line: &str) -> ParseError {
    let near = nearest(name, Spec::all().map(|spec| spec.name));
    let word = excerpt(name);
    let is_word = name.chars().all(|c| c.is_alphabetic() || matches!(c, '?' | '_'));
    let rest = line[name.len()..].trim_matches(is_space);
    let place = match notation::parse(line) {
        Ok(_) => excerpt(rest),
        Err(_) if is_word && rest.is_empty() => "8 8 a".to_owned(),
        Err(_) => return ParseError::Unknown { word, near },
    };
    // Commands are typed in lower case, and nothing follows a mistyped one that would suit a play.
    let near = near.filter(|_| rest.is_empty() && name.chars().any(char::is_lowercase));
    ParseError::BareWord { word, place, near }
}

/// The entry of the command that a player names.
pub fn spec_named(name: &str) -> Parsed<&'static Spec> {
    Spec::named(name).ok_or_else(|| ParseError::Unknown {
        word: excerpt(name),
        near: nearest(name, Spec::all().map(|spec| spec.name)),
    })
}
