//! From a line of text to a [`Command`].

use super::args::Parsed;
use super::error::nearest;
use super::line::{self, is_space};
use super::pointers::pointer;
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
    let rest = rest.trim_matches(is_space);
    // `h, H, 7, FAR` is a play, although `h` alone asks for help, and so is `BAG 3 8 d`.
    let has_row = rest.split(is_space).next().is_some_and(|row| row.parse::<u32>().is_ok());
    if notation::looks_like_play(line) || (has_row && is_play(line)) {
        return read(Spec::play(), line).map(Some);
    }
    let spec = Spec::named(name);
    match spec.map_or_else(|| Err(unknown(name, rest, line)), |spec| read(spec, rest)) {
        // `CAT H8` is a play too, but `mark H8` is not.
        Err(_) if spec != Some(Spec::play()) && is_play(line) => read(Spec::play(), line),
        Err(error @ ParseError::BareWord { .. }) => Err(error),
        Err(error) => Err(pointer(line)
            .map_or(error, |advice| ParseError::Pointer { line: excerpt(line), advice })),
        command => command,
    }
    .map(Some)
}

fn read(spec: &Spec, rest: &str) -> Parsed<Command> {
    let split =
        if spec.name == "note" { line::Words::default() } else { line::dragged::split(rest) };
    if split.quote_is_open {
        return Err(ParseError::OpenQuote);
    }
    spec.parse(rest, split.words)
}

/// Whether the line is a whole play, leaving its options and its comment aside.
fn is_play(line: &str) -> bool {
    let words = line::split(line).words.into_iter().filter(|word| word.key.is_none());
    notation::parse(&words.map(|word| word.text).collect::<Vec<_>>().join(" ")).is_ok()
}

/// Tells a mistyped command from a word that somebody wants to play.
fn unknown(name: &str, rest: &str, line: &str) -> ParseError {
    let (word, near) = (excerpt(name), nearest(name, Spec::all().map(|spec| spec.name)));
    let is_word = name.chars().all(|c| c.is_alphabetic() || matches!(c, '?' | '_'));
    match notation::parse(line) {
        // Commands are typed in lower case.
        _ if is_word && rest.is_empty() && !name.chars().any(char::is_lowercase) => {
            ParseError::BareWord { word, near: None, advice: None }
        }
        _ if is_word && rest.is_empty() => {
            ParseError::BareWord { word, near, advice: pointer(line) }
        }
        // A word and a row are the start of a play.
        Err(error)
            if is_word && near.is_none() && rest.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            error.into()
        }
        _ => ParseError::Unknown { word, near },
    }
}

/// The entry of the command that a player names.
pub fn spec_named(name: &str) -> Parsed<&'static Spec> {
    Spec::named(name).ok_or_else(|| match pointer(name) {
        Some(advice) => ParseError::Pointer { line: excerpt(name), advice },
        None => ParseError::Unknown {
            word: excerpt(name),
            near: nearest(name, Spec::all().map(|spec| spec.name)),
        },
    })
}
