//! A line as a paper score sheet has it: a word and its score, with or without a square.

use super::line::{self, is_space};
use super::moves::PLAY_ALIASES;
use super::{Command, SetupCommand, SheetPlay, Spec, Typed};
use crate::formats::notation;
use crate::tiles::Points;

/// Reads `WAI 12`, or any form of a play followed by its score. Where the word is also a command,
/// it needs `play` before it, unless it is in capitals and the command takes no such number.
pub fn scored_play(line: &str) -> Option<Command> {
    let line = line.trim_matches(is_space);
    let words = line::split(line.strip_prefix(':').unwrap_or(line)).words;
    let words = words.iter().map(|word| word.key.is_none().then_some(word.text.as_str()));
    let words: Vec<&str> = words.collect::<Option<_>>()?;
    let (score, words) = words.split_last()?;
    let score = Points::checked(score.parse::<u32>().ok()?.into())?;
    let is_play = |name: &str| name == "play" || PLAY_ALIASES.contains(&name);
    let words = match words {
        [name, rest @ ..] if is_play(&name.to_lowercase()) && !rest.is_empty() => rest,
        [name, ..] if Spec::named(name).is_some() && is_command(name, line) => return None,
        _ => words,
    };
    let play = match (words, notation::parse(&words.join(" "))) {
        (_, Ok(spelling)) => SheetPlay::At(spelling),
        ([word], _) if !word.contains(char::is_numeric) => SheetPlay::Anywhere(Typed::from(*word)),
        _ => return None,
    };
    Some(SetupCommand::Scored { play, score }.into())
}

fn is_command(name: &str, line: &str) -> bool {
    // These take letters, and would only refuse the number later.
    let takes_letters =
        |command| matches!(command, Command::Words(_) | Command::Study(_) | Command::Game(_));
    name.contains(char::is_lowercase)
        || super::parse(line).is_ok_and(|command| !command.is_some_and(takes_letters))
}
