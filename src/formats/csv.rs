//! Tables as spreadsheets and editors save them. `csv-core` does the splitting and the quoting.

use super::text::{lines, numbered_lines, plain, unquoted};
use csv_core::{Reader, ReaderBuilder, Writer};
use unicode_normalization::UnicodeNormalization;

/// A line is parted by the first of these that it holds, which a CSV reader has to be told. Commas
/// come late, since a table that is parted otherwise may have them in its numbers.
const SEPARATORS: [u8; 5] = *b";\t|, ";

/// Each row that holds anything, with its line number. Comments and the fences of a pasted
/// code block are passed over.
pub fn rows(text: &str) -> impl Iterator<Item = (usize, Vec<String>)> {
    let mut readers = SEPARATORS.map(|sign| ReaderBuilder::new().delimiter(sign).build());
    let rows = numbered_lines(text).map(move |(number, line)| {
        let line = line.trim().replace(|c: char| c.is_whitespace() && c != '\t', " ");
        let parted_by = SEPARATORS.iter().position(|sign| line.as_bytes().contains(sign));
        let parted_by = parted_by.unwrap_or(0);
        let mut fields = fields(&mut readers[parted_by], &line);
        // An empty cell between others keeps its place, or the next number would pass for it.
        fields.retain(|field| SEPARATORS[parted_by] != b' ' || !field.is_empty());
        while fields.pop_if(|field| field.is_empty()).is_some() {}
        (number, fields)
    });
    rows.filter(|(_, fields)| fields.first().is_some_and(|first| !first.starts_with(['#', '`'])))
}

/// One line at a time, so that a stray quote in a title cannot swallow the rows below it.
fn fields(reader: &mut Reader, line: &str) -> Vec<String> {
    let (mut bytes, mut ends) = (vec![0; line.len() + 1], vec![0; line.len() + 1]);
    reader.reset();
    let (_, _, written, ended) = reader.read_record(line.as_bytes(), &mut bytes, &mut ends);
    ends[ended] = written;
    let cells = ends[..=ended].iter().scan(0, |start, &end| {
        let cell = String::from_utf8_lossy(&bytes[std::mem::replace(start, end)..end]);
        Some(unquoted(&cell).trim().to_owned())
    });
    cells.skip_while(String::is_empty).collect()
}

/// The last of the comments that open a table, as cells: some programs put the heading there.
pub fn commented_heading(text: &str) -> Option<Vec<String>> {
    let filled = lines(text).map(str::trim).filter(|line| !line.is_empty());
    let comment = filled.map_while(|line| line.strip_prefix('#')).last()?;
    // Parted by spaces, it may as well be a sentence.
    let is_table = comment.contains(['\t', ',', ';', '|']) || comment.contains("  ");
    rows(comment).next().filter(|_| is_table).map(|(_, cells)| cells)
}

/// The column whose heading has a word that begins with one of `names`, which spaces part.
/// Earlier names are preferred, and the columns in `taken` are passed over.
pub fn column(heading: &[String], names: &str, taken: &[Option<usize>]) -> Option<usize> {
    names.split_whitespace().find_map(|name| {
        (0..heading.len()).filter(|&at| !taken.contains(&Some(at))).find(|&at| {
            let cell = heading[at].to_lowercase();
            cell.split(|c: char| !c.is_alphabetic()).any(|word| word.starts_with(name))
        })
    })
}

/// A finite number, written with a decimal point or a decimal comma.
pub fn number(field: &str) -> Option<f64> {
    let respelled =
        || field.nfkc().collect::<String>().replace(',', ".").replace('−', "-").parse().ok();
    field.parse().ok().or_else(respelled).filter(|number: &f64| number.is_finite())
}

/// Rows as CSV, the heading being the first. Text that a spreadsheet would run as a formula gets
/// an apostrophe in front; numbers stay numbers.
pub fn write<C: AsRef<str>>(rows: impl IntoIterator<Item = impl IntoIterator<Item = C>>) -> String {
    let (mut writer, mut table) = (Writer::new(), Vec::new());
    for row in rows {
        let cells: Vec<String> = row.into_iter().map(|cell| inert(cell.as_ref())).collect();
        // At worst every character is a quote, and is doubled.
        let mut line = vec![0; 3 + cells.iter().map(|cell| 2 * cell.len() + 3).sum::<usize>()];
        let mut end = 0;
        for (column, cell) in cells.iter().enumerate() {
            if column > 0 {
                end += writer.delimiter(&mut line[end..]).1;
            }
            end += writer.field(cell.as_bytes(), &mut line[end..]).2;
        }
        end += writer.terminator(&mut line[end..]).1;
        table.extend(&line[..end]);
    }
    String::from_utf8_lossy(&table).into_owned()
}

fn inert(cell: &str) -> String {
    let cell = plain(cell);
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@'])
        && !cell.parse().is_ok_and(f64::is_finite);
    if is_formula { format!("'{cell}") } else { cell.into_owned() }
}
