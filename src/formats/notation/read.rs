//! Splitting a typed play into its square, direction and word.

use crate::formats::text::excerpt;
use crate::game::{Direction, Form, MAX_SIDE, Spelling, Square};

const EXAMPLES: &str = "`8H CAT` (across), `H8 CAT` (down), `CAT 8 8 a` or `h,H,7,CAT`";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum NotationError {
    #[error("the play lacks {0}; write it like {EXAMPLES}")]
    Missing(&'static str),
    #[error("the play lacks a direction; add `a` for across or `d` for down")]
    NoDirection,
    #[error("`{0}` is not a play; write it like {EXAMPLES}")]
    Shape(String),
    #[error("`{0}` is not a row; rows are numbered from 1")]
    Row(String),
    #[error("`{0}` is not a row; in the comma form rows are numbered from 0")]
    CommaRow(String),
    #[error("`{0}` is not a column; columns are lettered from A or numbered from 1")]
    Column(String),
    #[error("`{0}` is not a column; in the comma form columns are lettered from A")]
    CommaColumn(String),
    #[error("{0} is off the board")]
    OffBoard(String),
    #[error("`{0}` is not a direction; use `a` or `h` for across, `d` or `v` for down")]
    Direction(String),
    #[error("`{0}` is left over after the play; only letters for `?` may follow it")]
    LeftOver(String),
}

/// Reads a play in any of its three forms. The letters that blanks stand for come last.
pub fn parse(text: &str) -> Result<Spelling, NotationError> {
    let parts: Vec<&str> = parts(text).collect();
    let (form, (start, direction), word, blanks) = match parts[..] {
        [] => return Err(NotationError::Missing("a word and a square")),
        [way, column, ref rest @ ..] if is_comma_form(text, way, column) => {
            let direction = direction(way)?;
            let column =
                lettered(column).ok_or_else(|| NotationError::CommaColumn(excerpt(column)))?;
            let (row, rest) = rest.split_first().ok_or(NotationError::Missing("a row"))?;
            let row = number(row, "row", 0, NotationError::CommaRow)?;
            let (word, blanks) = rest.split_first().ok_or(NotationError::Missing("its tiles"))?;
            (Form::Comma, (Square::new(row, column), direction), *word, blanks)
        }
        [place] if is_coordinate(place) => return Err(NotationError::Missing("a word")),
        [_] => return Err(NotationError::Missing("a square and a direction")),
        [place, word, ref rest @ ..] | [word, place, ref rest @ ..] if is_coordinate(place) => {
            let (start, implied) = placement(place)?;
            match rest {
                // `CAT H8 across` names a square and says the direction outright.
                [way] if !has_blank(word) && direction(way).is_ok() => {
                    (Form::Word, (start, direction(way)?), word, &[][..])
                }
                _ => (Form::Tournament, (start, implied), word, rest),
            }
        }
        [word, row, ref rest @ ..] if rest.len() > 1 || row.contains(char::is_numeric) => {
            let row = number(row, "row", 1, NotationError::Row)?;
            let (column, rest) =
                rest.split_first().ok_or(NotationError::Missing("a column and a direction"))?;
            let column = lettered(column)
                .map_or_else(|| number(column, "column", 1, NotationError::Column), Ok)?;
            let (way, blanks) = rest.split_first().ok_or(NotationError::NoDirection)?;
            (Form::Word, (Square::new(row, column), direction(way)?), word, blanks)
        }
        _ => return Err(NotationError::Shape(excerpt(text.trim()))),
    };
    if !blanks.is_empty() && !has_blank(word) {
        return Err(NotationError::LeftOver(excerpt(&blanks.join(" "))));
    }
    Ok(Spelling { form, start, direction, word: word.to_owned(), blanks: blanks.concat() })
}

/// Whether a line is a play in one of the forms that need no `play` before them.
pub fn looks_like_play(text: &str) -> bool {
    let comma_form = text.split_once(',').is_some_and(|(way, _)| direction(way.trim()).is_ok());
    comma_form || parts(text).next().is_some_and(is_coordinate)
}

/// Reads `H8` or `8H`.
pub fn square(text: &str) -> Option<Square> {
    coordinate(text)?.ok().map(|(square, _)| square)
}

/// Where a tournament coordinate starts and which way it runs; `None` if the text is no coordinate.
pub fn coordinate(text: &str) -> Option<Result<(Square, Direction), NotationError>> {
    is_coordinate(text).then(|| placement(text))
}

fn parts(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || c == ',').filter(|part| !part.is_empty())
}

fn is_comma_form(text: &str, first: &str, second: &str) -> bool {
    text.split_once(',').is_some_and(|(before, _)| before.trim() == first)
        && !is_coordinate(first)
        && (lettered(second).is_some() || direction(first).is_ok())
}

fn has_blank(word: &str) -> bool {
    word.contains(['?', '_'])
}

fn is_coordinate(text: &str) -> bool {
    split_coordinate(text).is_some()
}

fn split_coordinate(text: &str) -> Option<(&str, usize, Direction)> {
    let column = text.trim_matches(|c: char| c.is_ascii_digit());
    let (row, direction) = match (text.strip_suffix(column), text.strip_prefix(column)) {
        (Some(row), None) => (row, Direction::Across),
        (None, Some(row)) => (row, Direction::Down),
        _ => return None,
    };
    Some((row, lettered(column)?, direction))
}

fn placement(text: &str) -> Result<(Square, Direction), NotationError> {
    let (row, column, direction) =
        split_coordinate(text).ok_or_else(|| NotationError::Shape(excerpt(text)))?;
    Ok((Square::new(number(row, "row", 1, NotationError::Row)?, column), direction))
}

fn lettered(text: &str) -> Option<usize> {
    match text.as_bytes() {
        [letter] if letter.is_ascii_alphabetic() => {
            Some(usize::from(letter.to_ascii_uppercase() - b'A'))
        }
        _ => None,
    }
}

/// A row or column that players count from `first`, counted from 0.
fn number(
    text: &str,
    what: &str,
    first: usize,
    misread: fn(String) -> NotationError,
) -> Result<usize, NotationError> {
    if !text.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(misread(excerpt(text)));
    }
    match text.parse().unwrap_or(usize::MAX).checked_sub(first) {
        None => Err(misread(excerpt(text))),
        Some(MAX_SIDE..) => Err(NotationError::OffBoard(format!("{what} {}", excerpt(text)))),
        Some(index) => Ok(index),
    }
}

fn direction(text: &str) -> Result<Direction, NotationError> {
    match text.to_ascii_lowercase().as_str() {
        "a" | "across" | "h" | "horizontal" => Ok(Direction::Across),
        "d" | "down" | "v" | "vertical" => Ok(Direction::Down),
        _ => Err(NotationError::Direction(excerpt(text))),
    }
}
