//! Tiles, moves and places as they were typed. Only a game can say what they mean.

use super::is_space;
use crate::game::{Draft, IllegalMove, Keyword, Move, Rack, Rules, Spelling, State};
use crate::tiles::Points;

/// Tiles or letters as they were typed, in either case, with `?` for a blank.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Typed(pub(crate) String);

impl From<&str> for Typed {
    fn from(text: &str) -> Typed {
        Typed(text.to_owned())
    }
}

/// A word and where it goes, parsed from any form that `play` takes: `"RAG 3 8 d".parse()`.
#[derive(Clone, Debug, PartialEq)]
pub struct TypedPlay {
    pub(crate) spelling: Spelling,
    /// The score on a score sheet.
    pub(crate) written: Option<Points>,
}

#[doc(hidden)]
impl From<Spelling> for TypedPlay {
    fn from(spelling: Spelling) -> TypedPlay {
        TypedPlay { spelling, written: None }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum TypedMove {
    Play(TypedPlay),
    Exchange(Typed),
    ExchangeUnknown(usize),
    Pass,
}

impl TypedMove {
    /// A number stands for so many unknown tiles.
    pub fn exchange(tiles: Typed) -> TypedMove {
        tiles.0.parse().map_or(TypedMove::Exchange(tiles), TypedMove::ExchangeUnknown)
    }

    /// The move that it means here; `None` for an exchange of tiles that it does not name.
    pub fn resolve(&self, state: &State, rules: &Rules) -> Result<Option<Move>, IllegalMove> {
        if state.is_over() {
            return Err(IllegalMove::GameOver);
        }
        Ok(Some(match self {
            TypedMove::Play(play) => Move::Play(play.spelling.resolve(state, rules)?),
            TypedMove::Exchange(tiles) if is_whole_rack(tiles, state, rules) => {
                let rack = state.deduced_rack(state.to_move);
                if rack.unknown > 0 {
                    return Err(IllegalMove::ExchangeUnnamed);
                }
                Move::Exchange(rack.known)
            }
            TypedMove::Exchange(tiles) => {
                Move::Exchange(rules.tiles.read_tiles(&tiles.0)?.into_iter().collect())
            }
            TypedMove::ExchangeUnknown(_) => return Ok(None),
            TypedMove::Pass => Move::Pass,
        }))
    }

    /// Makes it with no look at any word list.
    pub fn copy_into(&self, draft: &mut Draft, rules: &Rules) -> Result<(), IllegalMove> {
        match (self.resolve(draft.state(), rules)?, self) {
            (Some(Move::Play(play)), TypedMove::Play(typed)) => {
                draft.play(&play, typed.written).map(drop)
            }
            (_, TypedMove::ExchangeUnknown(count)) => draft.exchange(Rack::of_unknown(*count)),
            (action, _) => draft.make(&action.unwrap_or(Move::Pass)),
        }
    }
}

/// `*` is the whole rack, and so is `all`, unless the rack holds A, L and L.
fn is_whole_rack(Typed(text): &Typed, state: &State, rules: &Rules) -> bool {
    let are_held =
        |tiles: Vec<_>| state.rack(state.to_move).known.covers(&tiles.into_iter().collect());
    text == "*"
        || (text.eq_ignore_ascii_case("all") && !rules.tiles.read_tiles(text).is_ok_and(are_held))
}

/// A step of the game's history to go to.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Target {
    /// The position after so many moves of the current line.
    Turn(usize),
    /// A mark, or else `start` or `end`.
    Name(String),
    /// The end of a line, numbered from 1 as in `tree`.
    Line(usize),
}

/// A place on the current line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Start,
    Here,
    End,
}

impl Keyword for Extent {
    const WORDS: &'static [(&'static str, Self)] =
        &[("start", Self::Start), ("here", Self::Here), ("end", Self::End)];
}

/// Whether the text is one word with no square, such as `RAG`.
pub fn is_lone_word(text: &str) -> bool {
    text.chars().count() > 1 && !text.contains(|c: char| c.is_numeric() || c == ',' || is_space(c))
}

/// Words are typed in capitals, and commands in lower case.
pub fn is_in_capitals(word: &str) -> bool {
    word.contains(char::is_uppercase) && !word.contains(char::is_lowercase)
}
