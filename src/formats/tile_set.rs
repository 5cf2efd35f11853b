//! Tile sets as CSV: Macondo's `A,9,1,1` and MAGPIE's `A,a,9,1,1`.

use super::{csv, text};
use crate::tiles::{Points, SetError, TileKind, TileSet};
use unicode_normalization::UnicodeNormalization;

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TileSetError {
    #[error("it lists no tiles; write a row for each, as `A,9,1,1` (tile, count, value, vowel)")]
    Empty,
    #[error("line {line} is not a tile; write it as `A,9,1,1` (tile, count, value, vowel)")]
    Row { line: usize },
    #[error("line {line}: `{text}` cannot be a tile's {what}; use a whole number from 0")]
    Number { line: usize, text: String, what: &'static str },
    #[error("line {line}: {error}")]
    Tile { line: usize, error: SetError },
    #[error(transparent)]
    Set(SetError),
}

/// Letters keep the order of their rows, which KWG and KLV files rely on.
pub fn read(name: &str, bytes: &[u8]) -> Result<TileSet, TileSetError> {
    let text = text::decode(bytes);
    let mut rows = csv::rows(&text)
        .skip_while(|(_, fields)| is_heading(fields))
        .filter(|(_, fields)| !fields[0].eq_ignore_ascii_case("total"))
        .map(|(line, fields)| Ok((line, kind(line, &fields)?)))
        .collect::<Result<Vec<_>, _>>()?;
    rows.sort_by_key(|(_, kind)| kind.label != "?");
    if rows.first().ok_or(TileSetError::Empty)?.1.label != "?" {
        let none = TileKind { label: "?".to_owned(), count: 0, value: Points::ZERO, vowel: false };
        rows.insert(0, (0, none));
    }
    TileSet::new(name, rows.iter().map(|(_, kind)| kind.clone()).collect()).map_err(|error| {
        let culprit = match &error {
            SetError::Label(label) | SetError::Twice(label) | SetError::Value(label) => {
                rows.iter().rfind(|(_, kind)| kind.label == *label)
            }
            SetError::Letters(_) | SetError::Tiles(_) => None,
        };
        match culprit {
            Some(&(line, _)) => TileSetError::Tile { line, error },
            None => TileSetError::Set(error),
        }
    })
}

/// A first row that only has a bad number must not pass for one.
fn is_heading(fields: &[String]) -> bool {
    let has_number = fields.iter().skip(1).any(|field| csv::number(field).is_some());
    match (fields[0].chars().count(), fields.len()) {
        (1, 4..) => false,
        (6.., ..4) => true,
        _ => !has_number,
    }
}

fn kind(line: usize, fields: &[String]) -> Result<TileKind, TileSetError> {
    let has_lower_case = fields.get(1).is_some_and(|second| {
        second.to_lowercase() == fields[0].to_lowercase()
            || (fields.len() > 4 && second.starts_with(char::is_lowercase))
    });
    let [count, value, rest @ ..] = &fields[1 + usize::from(has_lower_case)..] else {
        return Err(TileSetError::Row { line });
    };
    if count.is_empty() || value.is_empty() {
        return Err(TileSetError::Row { line });
    }
    let whole = |field: &str, what| {
        let number = csv::number(field).filter(|number| *number >= 0.0 && number.fract() == 0.0);
        number.ok_or_else(|| TileSetError::Number { line, text: text::excerpt(field), what })
    };
    let capitals = text::excerpt(fields[0].trim_matches(['[', ']'])).to_uppercase();
    let is_blank = ["_", "BLANK"].contains(&capitals.as_str());
    let is_yes = |flag: &String| {
        csv::number(flag) == Some(1.0) || ["true", "yes"].contains(&flag.to_lowercase().as_str())
    };
    Ok(TileKind {
        label: if is_blank { "?".to_owned() } else { capitals.nfc().collect() },
        count: whole(count, "count")? as usize,
        value: Points(whole(value, "value")? as i32),
        vowel: rest.first().is_some_and(is_yes),
    })
}
