//! What a line says about a play while it is still being typed.

use super::Spec;
use super::line::{self, is_space};
use crate::formats::notation;
use crate::game::Spelling;

#[derive(Clone, Debug, PartialEq)]
pub struct Partial {
    /// The command's name as it was typed; `None` where the line begins with the play itself.
    pub command: Option<String>,
    pub play: PartialPlay,
}

#[derive(Clone, Debug, PartialEq)]
pub enum PartialPlay {
    Whole(Spelling),
    /// A word with as much of its row, column and direction as has been typed.
    Word {
        word: String,
        place: Vec<String>,
    },
    /// The number of a listed move.
    Listed(usize),
}

impl Partial {
    /// `None` if the line is no play, or might yet become a command.
    pub fn of(line: &str) -> Option<Partial> {
        let line = line.trim_start_matches(|c| is_space(c) || c == ':');
        let words = line::split(line).words.into_iter().filter(|word| word.key.is_none());
        let words: Vec<String> = words.map(|word| word.text).collect();
        let (first, rest) = words.split_first()?;
        let named = |play| Some(Partial { command: Some(first.clone()), play });
        let bare = |play| Some(Partial { command: None, play });
        let whole =
            |words: &[String]| notation::parse(&words.join(" ")).ok().map(PartialPlay::Whole);
        match (Spec::named(first).map(|spec| spec.name), rest) {
            (Some("play" | "score" | "fit"), _) => named(whole(rest).or_else(|| word(rest))?),
            (Some("pick" | "preview"), [number]) => named(listed(number)?),
            // `BAG 3 8 d` is a play, and `goto 3 ...` is none.
            (Some(_), _) => bare(whole(&words).filter(|_| rest.len() == 3)?),
            (None, []) if line == first && begins_a_command(first) => None,
            (None, []) => bare(listed(first).or_else(|| whole(&words)).or_else(|| word(&words))?),
            (None, _) => bare(whole(&words).or_else(|| word(&words))?),
        }
    }
}

/// Commands are typed in lower case, so `RE` is a word and `re` may become `redo`.
fn begins_a_command(text: &str) -> bool {
    let lower = text.to_lowercase();
    text.contains(char::is_lowercase) && Spec::all().any(|spec| spec.name.starts_with(&lower))
}

fn listed(text: &str) -> Option<PartialPlay> {
    text.parse().ok().filter(|&number| number > 0).map(PartialPlay::Listed)
}

fn word(words: &[String]) -> Option<PartialPlay> {
    let (word, place) = words.split_first()?;
    let is_word = word.chars().count() > 1 && !word.contains(|c: char| c.is_numeric() || c == ',');
    is_word.then(|| PartialPlay::Word { word: word.clone(), place: place.to_vec() })
}
