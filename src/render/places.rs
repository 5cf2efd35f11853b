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
        Some((.., rest)) if look.form == Some(Form::Comma) => {
            format!("{} {rest}", told(written, look)).trim_end().to_owned()
        }
        Some((word, place, rest)) => format!("{word} {place} {rest}").trim_end().to_owned(),
        None => written.to_owned(),
    }
}

/// A sentence with each play in it retold. One in backquotes stays something that can be typed.
pub fn in_sentence(sentence: &str, look: Look) -> String {
    let retold = |(index, part): (usize, &str)| match (index % 2 == 1, look.form) {
        (false, _) => with_each_play(part, |written| told(written, look)),
        (true, Some(Form::Word)) => with_each_play(part, |written| listed(written, look)),
        (true, _) => part.to_owned(),
    };
    sentence.split('`').enumerate().map(retold).collect::<Vec<_>>().join("`")
}

/// Replaces each coordinate that has a word after it, and that word.
fn with_each_play(text: &str, retell: impl Fn(&str) -> String) -> String {
    let mut words = text.split(' ').peekable();
    let mut retold = Vec::new();
    while let Some(first) = words.next() {
        // Only the tournament form reads `Qi` as a Q and a blank, so that is left as it is.
        let is_play = |word: &&str| word.chars().skip(1).any(char::is_uppercase);
        match words.next_if(|word| notation::square(first).is_some() && is_play(word)) {
            Some(next) => {
                let word = next.trim_end_matches(['.', ',', ';', ':', '!', ')']);
                retold.push(retell(&format!("{first} {word}")) + &next[word.len()..]);
            }
            None => retold.push(first.to_owned()),
        }
    }
    retold.join(" ")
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
