//! Word lists as text: a word on each line with anything after it, or words parted by commas.

use super::collector::Collector;
use super::columns::{self, Line, parts, terms};
use super::report::{Columns, WordListError};
use crate::formats::text;

/// So many lines are compared to tell a title from the list, and a table from a run of words.
const SAMPLE: usize = 50;
/// A list this long, with a space in under one line in twenty, is a spelling list with phrases.
const LONG_LIST: usize = 200;

pub fn read(list: &str, words: &mut Collector) -> Result<(), WordListError> {
    let lines = || {
        let lines = text::numbered_lines(list).map(|(number, line)| (number, line.trim_end()));
        lines.filter(|(_, line)| parts(line).next().is_some_and(|it| !it.starts_with(['#', '`'])))
    };
    let sample: Vec<Line> = lines().take(SAMPLE).collect();
    let mut titles = columns::titles(&sample);
    let heading = sample[..titles].last().and_then(|(_, line)| columns::word_column(line));
    // A run of words may well begin with a capital, and so look like a title.
    let is_run = |(_, line): Line| line.matches(',').count() >= 2;
    if heading.is_none() && titles > 0 && is_run(sample[titles - 1]) {
        titles -= usize::from(columns::columns(&sample[titles - 1..titles]) == Columns::All);
    }
    let columns = words.options.columns.unwrap_or_else(|| match heading {
        Some(_) => Columns::First,
        None => columns::columns(&sample[titles..]),
    });
    let last = heading.and_then(|_| lines().last()).map(|(number, _)| number);
    let count = list.bytes().filter(|&byte| byte == b'\n').count().max(1);
    let spaced = || list.lines().filter(|line| line.trim().contains(' ')).count();
    let has_phrases = count >= LONG_LIST && 20 * spaced() < count;

    for (at, (number, line)) in lines().enumerate() {
        let done = || at as f32 / count as f32;
        let entry = heading.map_or(line, |column| columns::from_column(line, column));
        match terms(entry).next() {
            _ if at < titles => words.skip(number, line.trim(), &"it is a title"),
            None if heading.is_some() => words.skip(number, line.trim(), &"it has no word"),
            None => words.skip(number, line.trim(), &"it holds only numbers"),
            Some("Total") if heading.is_some() && Some(number) == last => {
                words.skip(number, line.trim(), &"it is the table's total");
            }
            Some(_) if columns == Columns::All => {
                words.report.columns = Some(columns);
                for term in terms(entry) {
                    words.advance(done)?;
                    words.add(number, bare(term), "");
                }
                continue;
            }
            Some(term) if term.len() == entry.len() => words.add(number, bare(term), ""),
            Some(term) => match columns::after(term, entry) {
                "" => words.add(number, bare(term), ""),
                rest if has_phrases && is_phrase(entry.trim(), term, rest) => {
                    words.skip(number, line.trim(), &"it is a phrase");
                }
                rest => {
                    words.report.columns = Some(columns);
                    words.add(number, bare(term).trim_end_matches(':'), rest);
                }
            },
        }
        words.advance(done)?;
    }
    Ok(())
}

/// Study lists flag the words that are new, or in one dictionary only, with a sign.
fn bare(term: &str) -> &str {
    text::unquoted(term).trim_end_matches(['#', '$', '+'])
}

/// `ad hoc` is a phrase; `CAT a pet`, and `cat` with its meaning after a tab, are not.
fn is_phrase(line: &str, first: &str, rest: &str) -> bool {
    !line.contains("  ")
        && !line.contains(['\t', ',', ';', '|', '[', '('])
        && (first.contains(char::is_lowercase) || !rest.contains(' '))
}
