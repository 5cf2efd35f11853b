//! A self-contained page of headed tables, such as the review of a season.

use super::document;
use crate::formats::text::escaped;

/// `S` is a sentence that may name plays.
#[derive(Clone, Debug)]
pub enum Block<S> {
    Heading(String),
    Paragraph(String),
    /// One of a numbered list of turns.
    Turn {
        number: usize,
        sentence: S,
        commands: String,
    },
    /// The headings and the rows. A heading that starts with `>` is of numbers, set to the right.
    Table(&'static [&'static str], Vec<Vec<String>>),
}

pub fn write<S>(title: &str, blocks: &[Block<S>], plain: fn(&S) -> String) -> String {
    let block = |block: &Block<S>| match block {
        Block::Heading(text) => format!("<h2>{}</h2>\n", escaped(text)),
        Block::Turn { number, sentence, commands } => {
            format!("<p>{number}. {} {}</p>\n", escaped(&plain(sentence)), with_code(commands))
        }
        Block::Paragraph(text) => format!("<p>{}</p>\n", with_code(text)),
        Block::Table(headings, rows) => {
            let titles = headings.iter().map(|heading| heading.trim_start_matches('>'));
            let rows: String = rows
                .iter()
                .map(|cells| row("td", headings, cells.iter().map(String::as_str)))
                .collect();
            format!("<table>\n{}{rows}</table>\n", row("th", headings, titles))
        }
    };
    let blocks: String = blocks.iter().map(block).collect();
    document(title, &format!("<h1>{}</h1>\n<article>\n{blocks}</article>\n", escaped(title)))
}

fn row<'a>(tag: &str, headings: &[&str], cells: impl Iterator<Item = &'a str>) -> String {
    let cell = |(cell, heading): (&str, &&str)| {
        let class = if heading.starts_with('>') { " class=\"number\"" } else { "" };
        format!("<{tag}{class}>{}</{tag}>", escaped(cell))
    };
    format!("<tr>{}</tr>\n", cells.zip(headings).map(cell).collect::<String>())
}

/// What stands in backquotes is something to type.
fn with_code(text: &str) -> String {
    let part = |(nth, part): (usize, &str)| match nth % 2 {
        0 => escaped(part),
        _ => format!("<code>{}</code>", escaped(part)),
    };
    text.split('`').enumerate().map(part).collect()
}
