//! Tile sets as tables: Macondo's `A,9,1,1`, MAGPIE's `A,a,9,1,1`, Quackle's `A a 1 9 1`, and
//! any whose heading names its columns.

use super::{csv, text};
use crate::tiles::{Points, SetError, TileKind, TileSet, capital_labels, is_usual_vowel};

/// What headings call the columns, in the languages of the built-in sets.
const TILE: &str = "letter tile char upper symbol lettre buchstabe stein letra ficha lletra litera";
const COUNT: &str = "count freq quant qty number amount copies distrib nombre anzahl \
    häufigkeit cantidad aantal liczba antal";
const VALUE: &str = "point pts value score worth valeur punkt wert punt valor waarde poäng poeng";
const VOWEL: &str = "vowel voyelle vokal vocal klinker";

#[derive(Debug, PartialEq, thiserror::Error)]
pub enum TileSetError {
    #[error("it lists no tiles; write a row for each, as `A,9,1,1` (tile, count, value, vowel)")]
    Empty,
    #[error("line {line} is not a tile; write it as `A,9,1,1` (tile, count, value, vowel)")]
    Row { line: usize },
    #[error("line {line}: `{text}` cannot be a tile's {what}; use a whole number from 0")]
    Number { line: usize, text: String, what: &'static str },
    #[error(
        "line {line} does not say which column is the count and which the value; head them `Count` and `Value`"
    )]
    Heading { line: usize },
    #[error("line {line}: {error}")]
    Tile { line: usize, error: SetError },
    #[error(transparent)]
    Set(SetError),
}

/// Where a row has each fact.
#[derive(Clone, Copy)]
struct Columns {
    tile: usize,
    count: usize,
    value: usize,
    vowel: Option<usize>,
}

type Row = (usize, Vec<String>);

/// Letters keep the order of their rows, which KWG and KLV files rely on.
pub fn read(name: &str, bytes: &[u8]) -> Result<TileSet, TileSetError> {
    read_table(name, &text::decode(bytes), false)
}

/// For a file whose name says that it is one of Quackle's alphabets.
pub fn read_quackle(name: &str, bytes: &[u8]) -> Result<TileSet, TileSetError> {
    read_table(name, &text::decode(bytes), true)
}

fn read_table(name: &str, table: &str, is_quackle: bool) -> Result<TileSet, TileSetError> {
    let is_total = |cell: &String| cell.eq_ignore_ascii_case("total");
    let mut rows: Vec<Row> = csv::rows(table).collect();
    let titles = rows.iter().take_while(|(_, cells)| is_title(cells)).count();
    let titles: Vec<Row> = rows.drain(..titles).collect();
    rows.retain(|(_, cells)| !cells.iter().any(is_total));
    let width = rows.first().ok_or(TileSetError::Empty)?.1.len();
    let heading = titles.last().filter(|(_, cells)| cells.len() >= 3);
    let commented = csv::commented_heading(table).filter(|cells| cells.len() == width);
    let named = heading.map(|(_, cells)| cells).or(commented.as_ref()).and_then(|it| named(it));
    let value_first = is_quackle || rows.iter().any(|(_, cells)| shows_value_first(cells, &rows));
    let columns = |cells: &[String]| match named {
        // Quackle's row for the blank is shorter than the others.
        Some(columns) if cells.len() > columns.count.max(columns.value) => columns,
        Some(columns) if is_blank(&cells[0]) => by_place(cells, columns.value < columns.count),
        _ => named.unwrap_or_else(|| by_place(cells, value_first)),
    };
    let flags = rows.iter().filter_map(|(_, cells)| flag(cells.get(columns(cells).vowel?)?));
    let marks_vowels = flags.count() > 0;
    let mut kinds: Vec<(usize, TileKind)> = rows
        .iter()
        .map(|(line, cells)| Ok((*line, kind(*line, cells, columns(cells))?)))
        .collect::<Result<_, _>>()?;
    let labels = capital_labels(&kinds.iter().map(|(_, it)| &*it.label).collect::<Vec<_>>());
    for ((_, kind), label) in kinds.iter_mut().zip(labels) {
        kind.vowel |= !marks_vowels && is_usual_vowel(&label);
        kind.label = label;
    }
    // Under a heading in unknown words, the usual order holds only if the vowels bear it out.
    let vowels = kinds.iter().map(|(_, kind)| kind).filter(|kind| is_usual_vowel(&kind.label));
    let surplus: f64 = vowels.map(|kind| kind.count as f64 - f64::from(kind.value.0)).sum();
    match heading {
        Some(&(line, _)) if named.is_none() && surplus < 0.0 => Err(TileSetError::Heading { line }),
        _ => assemble(name, kinds),
    }
}

fn assemble(name: &str, mut rows: Vec<(usize, TileKind)>) -> Result<TileSet, TileSetError> {
    tiny_sort::stable::sort_by_key(&mut rows, |(_, kind)| kind.label != "?");
    if rows[0].1.label != "?" {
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

/// A first row that only has a bad number must not pass for a title or a heading.
fn is_title(cells: &[String]) -> bool {
    let has_number = cells.iter().skip(1).any(|cell| csv::number(cell).is_some());
    match (cells[0].chars().count(), cells.len()) {
        (1, 4..) => named(cells).is_some(),
        (6.., ..4) => true,
        _ => !has_number,
    }
}

fn is_blank(label: &str) -> bool {
    ["?", "_", "blank", "blanks", "joker"].contains(&label.to_lowercase().as_str())
}

/// The columns that a heading names. Where it names only one of the two numbers, the other is
/// the first column that is left.
fn named(heading: &[String]) -> Option<Columns> {
    let value = csv::column(heading, VALUE, &[]);
    let vowel = csv::column(heading, VOWEL, &[value]);
    let count = csv::column(heading, COUNT, &[value, vowel]);
    let tile = csv::column(heading, TILE, &[value, vowel, count]);
    let lower = csv::column(heading, "lower blank", &[]);
    let mut left =
        (0..heading.len()).filter(|&at| ![tile, count, value, vowel, lower].contains(&Some(at)));
    count.or(value)?;
    let tile = tile.or_else(|| left.next())?;
    let (count, value) = (count.or_else(|| left.next())?, value.or_else(|| left.next())?);
    Some(Columns {
        tile,
        count,
        value,
        vowel: vowel.or_else(|| left.find(|&at| at == count.max(value) + 1)),
    })
}

/// A blank is worth nothing, so its row shows which number is the value. Quackle also leaves the
/// lower case out of that row alone.
fn shows_value_first(cells: &[String], rows: &[Row]) -> bool {
    let Columns { count: first, value: second, .. } = by_place(cells, false);
    let number = |at: usize| cells.get(at).and_then(|cell| csv::number(cell));
    let is_quackles =
        || cells[0] == "blank" && cells.len() == 3 && rows[rows.len() / 2].1.len() == 5;
    is_blank(&cells[0])
        && number(first) == Some(0.0)
        && number(second).is_some_and(|count| count > 0.0 || is_quackles())
}

fn by_place(cells: &[String], value_first: bool) -> Columns {
    let has_lower_case = cells.get(1).is_some_and(|second| {
        second.to_lowercase() == cells[0].to_lowercase()
            || (cells.len() > 4 && second.starts_with(|c: char| c.is_lowercase() || c == '['))
    });
    let first = 1 + usize::from(has_lower_case);
    let (count, value) = if value_first { (first + 1, first) } else { (first, first + 1) };
    Columns { tile: 0, count, value, vowel: Some(first + 2) }
}

/// A cell of the vowel column, if it says yes or no.
fn flag(cell: &str) -> Option<bool> {
    match (csv::number(cell), cell.to_lowercase().as_str()) {
        (Some(1.0), _) | (_, "true" | "yes" | "y" | "x" | "vowel") => Some(true),
        (Some(0.0), _) | (_, "false" | "no" | "n" | "consonant") => Some(false),
        _ => None,
    }
}

fn kind(line: usize, cells: &[String], columns: Columns) -> Result<TileKind, TileSetError> {
    let cell =
        |at: usize| cells.get(at).filter(|it| !it.is_empty()).ok_or(TileSetError::Row { line });
    let (label, count, value) = (cell(columns.tile)?, cell(columns.count)?, cell(columns.value)?);
    let whole = |cell: &str, what| {
        let number = csv::number(cell).filter(|number| *number >= 0.0 && number.fract() == 0.0);
        number.ok_or_else(|| TileSetError::Number { line, text: text::excerpt(cell), what })
    };
    let label = label.trim_matches(['[', ']', '|']);
    Ok(TileKind {
        label: if is_blank(label) { "?".to_owned() } else { text::excerpt(label) },
        count: whole(count, "count")? as usize,
        value: Points(whole(value, "value")? as i32),
        vowel: columns.vowel.and_then(|at| flag(cells.get(at)?)).unwrap_or(false),
    })
}
