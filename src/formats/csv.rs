//! Rows and fields of a table as spreadsheets and editors save it.

use super::text::{numbered_lines, unquoted};

/// Each row that holds anything, with its line number. Lines that start with `#` are comments.
pub fn rows(text: &str) -> impl Iterator<Item = (usize, Vec<&str>)> {
    let rows = numbered_lines(text).map(|(number, line)| (number, fields(line.trim())));
    rows.filter(|(_, fields)| fields.first().is_some_and(|first| !first.starts_with('#')))
}

/// Commas come last, since a table that is parted otherwise may have them in its numbers.
fn fields(line: &str) -> Vec<&str> {
    let separator = [';', '\t', '|', ','].into_iter().find(|&sign| line.contains(sign));
    let mut quoted = false;
    let parts = line.split(|c: char| {
        quoted ^= c == '"';
        !quoted && separator.map_or(c.is_whitespace(), |sign| c == sign)
    });
    parts.map(|field| unquoted(field).trim()).filter(|field| !field.is_empty()).collect()
}

/// A finite number, written with a decimal point or a decimal comma.
pub fn number(field: &str) -> Option<f64> {
    let respelled = || field.replace(',', ".").replace('−', "-").parse().ok();
    field.parse().ok().or_else(respelled).filter(|number: &f64| number.is_finite())
}
