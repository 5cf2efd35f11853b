//! Rows and fields of a table as spreadsheets and editors save it.

use super::text::{numbered_lines, unquoted};
use unicode_normalization::UnicodeNormalization;

/// Each row that holds anything, with its line number. Comments and the fences of a pasted
/// code block are passed over.
pub fn rows(text: &str) -> impl Iterator<Item = (usize, Vec<&str>)> {
    let rows = numbered_lines(text).map(|(number, line)| (number, fields(line.trim())));
    rows.filter(|(_, fields)| fields.first().is_some_and(|first| !first.starts_with(['#', '`'])))
}

/// Commas come last, since a table that is parted otherwise may have them in its numbers.
fn fields(line: &str) -> Vec<&str> {
    let separator = [';', '\t', '|', ','].into_iter().find(|&sign| line.contains(sign));
    let mut quoted = false;
    let parts = line.split(|c: char| {
        quoted ^= c == '"';
        !quoted && separator.map_or(c.is_whitespace(), |sign| c == sign)
    });
    let fields = parts.map(|field| unquoted(field).trim()).skip_while(|field| field.is_empty());
    // An empty cell between others keeps its place, or the next number would pass for it.
    let mut fields: Vec<_> = fields.filter(|it| separator.is_some() || !it.is_empty()).collect();
    while fields.pop_if(|field| field.is_empty()).is_some() {}
    fields
}

/// A finite number, written with a decimal point or a decimal comma.
pub fn number(field: &str) -> Option<f64> {
    let respelled =
        || field.nfkc().collect::<String>().replace(',', ".").replace('−', "-").parse().ok();
    field.parse().ok().or_else(respelled).filter(|number: &f64| number.is_finite())
}
