//! Reading a move, on its own or inside another command.

use super::args::{Args, Parsed, Value};
use super::line::is_space;
use super::{Typed, TypedMove, TypedPlay};
use crate::formats::notation;

pub const PLAY_ALIASES: &[&str] = &["p"];
pub const EXCHANGE_ALIASES: &[&str] = &["swap", "ex"];

pub fn play(args: &mut Args) -> Parsed<TypedPlay> {
    let spelling = notation::parse(&args.rest())?;
    Ok(TypedPlay { spelling, written: args.option("score", Value::points)? })
}

/// A play, an exchange or a pass inside another command, where `play` may always be left out.
pub fn inner_move(text: &str) -> Parsed<TypedMove> {
    let (name, rest) = text.split_once(is_space).unwrap_or((text, ""));
    let (name, rest) = (name.to_lowercase(), rest.trim_matches(is_space));
    let names = |command, aliases: &[&str]| name == command || aliases.contains(&name.as_str());
    let play = |text| notation::parse(text).map(|spelling| TypedMove::Play(spelling.into()));
    if name == "pass" && rest.is_empty() {
        Ok(TypedMove::Pass)
    } else if names("exchange", EXCHANGE_ALIASES) && !rest.is_empty() {
        Ok(TypedMove::exchange(Typed(rest.to_owned())))
    } else if names("play", PLAY_ALIASES) {
        Ok(play(rest).or_else(|error| play(text).map_err(|_| error))?)
    } else {
        Ok(play(text)?)
    }
}
