//! The parts of a word list's lines, and what the look of its first lines says about them.

use super::report::Columns;
use crate::formats::csv;
use std::collections::HashSet;

const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];
const QUOTES: [char; 3] = ['"', '“', '”'];
const MOST_TITLES: usize = 5;
const HEADINGS: [&str; 2] = ["word", "words"];

/// A line's number, and its text without the spaces around it.
pub type Line<'a> = (usize, &'a str);

fn is_break(c: char) -> bool {
    c.is_whitespace() || SEPARATORS.contains(&c)
}

pub fn parts(line: &str) -> impl Iterator<Item = &str> {
    line.split(is_break).map(|part| part.trim_matches(QUOTES)).filter(|part| !part.is_empty())
}

/// What a line holds besides its numbers and bullets: the word, then any definition.
pub fn terms(line: &str) -> impl Iterator<Item = &str> {
    let is_no_term = |part: &str| {
        !part.starts_with(char::is_alphabetic)
            && (["-", "*", "•"].contains(&part)
                || csv::number(part.trim_end_matches([')', ':', '%'])).is_some())
    };
    parts(line).filter(move |part| !is_no_term(part))
}

/// What follows `term`, which is a part of `line`, if it says more than numbers do.
pub fn after<'a>(term: &str, line: &'a str) -> &'a str {
    let end = line.find(term).map_or(line.len(), |start| start + term.len());
    let rest = line[end..].trim_matches(|c| is_break(c) || QUOTES.contains(&c));
    if terms(rest).next().is_some() { rest } else { "" }
}

/// The line from its column of that number on, counted from 0; nothing if that cell is empty.
pub fn from_column(line: &str, column: usize) -> &str {
    let rest = line.splitn(column + 1, SEPARATORS).nth(column);
    rest.filter(|rest| !rest.starts_with(SEPARATORS)).unwrap_or_default()
}

/// The column that a row of column names gives to the words.
pub fn word_column(line: &str) -> Option<usize> {
    let is_heading =
        |cell: &str| HEADINGS.contains(&cell.trim().trim_matches(QUOTES).to_lowercase().as_str());
    line.split(SEPARATORS).position(is_heading)
}

/// How many of the first lines are titles or a row of column names.
pub fn titles(sample: &[Line]) -> usize {
    let heading = (0..sample.len().min(MOST_TITLES)).find(|&at| heads_table(&sample[at..]));
    let unlike = || (0..MOST_TITLES).take_while(|&at| is_title(&sample[at..])).count();
    heading.map_or_else(unlike, |at| at + 1)
}

/// `word,score` over rows with numbers, or `kind,word` over rows as wide as itself.
fn heads_table(lines: &[Line]) -> bool {
    let [(_, line), rows @ ..] = lines else { return false };
    let width = |line: &str| line.split(SEPARATORS).count();
    let has_number = |line: &str| line.split(SEPARATORS).any(|it| csv::number(it.trim()).is_some());
    let rows = || rows.iter().map(|&(_, row)| row).filter(|row| width(row) == width(line));
    word_column(line).is_some_and(|column| {
        let is_later = column > 0 && !line.contains(", ") && 2 * rows().count() >= lines.len();
        width(line) > 1 && !has_number(line) && (is_later || rows().any(has_number))
    })
}

/// Nothing marks a title, so it has to look unlike the list below it.
fn is_title(lines: &[Line]) -> bool {
    let [(number, line), (next_number, next), ..] = lines else { return false };
    let (Some(first), Some((_, last))) = (terms(line).next(), lines.last()) else { return false };
    let is_capitalised = |line: &str| {
        let first = terms(line).next().unwrap_or_default();
        first.starts_with(char::is_uppercase) && first.contains(char::is_lowercase)
    };
    let is_phrase = |line: &str| terms(line).nth(1).is_some();
    let stands_out = is_capitalised(line) && !is_capitalised(last);
    let names_column = HEADINGS.contains(&first.to_lowercase().as_str());
    let out_of_order =
        terms(next).next().is_some_and(|next| next.to_lowercase() < first.to_lowercase());
    let stands_apart = *next_number > number + 1 && out_of_order && !is_phrase(last);
    line.to_lowercase().starts_with("collins scrabble words")
        || (names_column && (stands_out || (is_phrase(line) && out_of_order)))
        || (is_phrase(line) && (stands_out || stands_apart))
}

/// Whether these lines are a run of words or the rows of a table. A table's later columns hold
/// numbers, phrases or repeats, or else its rows are all as wide.
pub fn columns(sample: &[Line]) -> Columns {
    let lines = || sample.iter().map(|&(_, line)| line);
    let widths: Vec<usize> = lines().map(|line| parts(line).count()).collect();
    let widest = widths.iter().copied().max().unwrap_or(0);
    let all: Vec<&str> = lines().flat_map(parts).collect();
    let later: Vec<&str> = lines().flat_map(|line| parts(line).skip(1)).collect();
    let is_word = |part: &&&str| part.trim_start_matches('\'').starts_with(char::is_alphabetic);
    let mostly = |some: usize, of: usize| 10 * some >= 9 * of;
    if widest < 2
        || !mostly(all.iter().filter(is_word).count(), all.len())
        || !mostly(later.iter().collect::<HashSet<_>>().len() + later.len() / 4, later.len())
    {
        return Columns::First;
    }
    let cells = lines().flat_map(|line| line.split(SEPARATORS)).filter(|it| !it.trim().is_empty());
    let in_cells = mostly(cells.count(), all.len());
    let is_ragged = widths.iter().any(|&width| width != widest);
    let is_typed = lines().any(|line| line.contains(", ") || line.contains("; "));
    let is_alphabetical = widest > 2 && all.is_sorted_by(|a, b| a < b);
    let is_one_line = sample.len() == 1 && (!sample[0].1.contains('\t') || widest > 2);
    let signs = [is_ragged, is_typed, widest > 2].into_iter().filter(|&sign| sign).count();
    if is_alphabetical || (in_cells && (is_one_line || signs >= 2)) {
        Columns::All
    } else {
        Columns::First
    }
}
