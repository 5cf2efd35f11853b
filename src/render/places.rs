//! Plays in the notation that the player uses. Replies hold them in tournament notation.

use super::look::Look;
use crate::formats::notation;
use crate::game::Form;

/// For a sentence: `RAG at 3 8 d`.
pub fn told(written: &str, look: Look) -> String {
    match parts(written, look) {
        Some((word, place, _)) => format!("{word} at {place}"),
        None => written.to_owned(),
    }
}

/// For a list: `RAG 3 8 d`, as it would be typed. Any other move stays as it is.
pub fn listed(written: &str, look: Look) -> String {
    match parts(written, look) {
        // The comma form names only the tiles from the hand, so this must not pass for it.
        Some(_) if look.form == Some(Form::Comma) => told(written, look),
        Some((word, place, rest)) => format!("{word} {place} {rest}").trim_end().to_owned(),
        None => written.to_owned(),
    }
}

/// Only where it goes: `3 8 d`.
pub fn place(written: &str, look: Look) -> String {
    match parts(written, look) {
        Some((_, place, _)) => place,
        None => written.split(' ').next().unwrap_or_default().to_owned(),
    }
}

/// The word, its place, and what follows them; `None` if there is nothing to translate.
fn parts(written: &str, look: Look) -> Option<(&str, String, &str)> {
    let form = look.form.filter(|&form| form != Form::Tournament)?;
    let (coordinate, rest) = written.split_once(' ')?;
    let (start, direction) = notation::coordinate(coordinate)?.ok()?;
    let (word, rest) = rest.split_once(' ').unwrap_or((rest, ""));
    Some((word, notation::place(form, start, direction), rest))
}
