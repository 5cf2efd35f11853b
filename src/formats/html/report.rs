//! A self-contained page of headed tables, such as the review of a season.

use super::document;
use crate::formats::svg::shapes::{self, FONT};
use crate::formats::text::escaped;
use crate::game::{Board, Play, Rules};
use crate::tiles::Tiles;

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
        picture: Option<Box<Picture>>,
    },
    /// The headings and the rows. A heading that starts with `>` is of numbers, set to the right.
    Table(Vec<&'static str>, Vec<Vec<String>>),
}

/// A position, with the play that was made and the better one.
#[derive(Clone, Debug)]
pub struct Picture {
    pub rules: Rules,
    pub board: Board,
    pub rack: Tiles,
    pub played: Option<Play>,
    pub best: Option<Play>,
}

/// Where the two plays share a square, only the better one is drawn.
fn figure(Picture { rules, board, rack, played, best }: &Picture) -> String {
    let tile = |is_new| {
        move |(square, face)| shapes::tile(shapes::corner(square), face, &rules.tiles, is_new)
    };
    let laid =
        |play: &Option<Play>| String::from_iter(play.iter().flat_map(Play::tiles).map(tile(true)));
    let overlaps = played
        .zip(*best)
        .is_some_and(|(one, other)| one.tiles().any(|(square, _)| other.covers(square)));
    let played = played.filter(|_| !overlaps);
    let key = [(best, " Green is the best move."), (&played, " Yellow is the move made.")];
    format!(
        "<figure><svg viewBox=\"0 0 {0} {0}\" role=\"img\" aria-label=\"The board\" {FONT}>\n{1}{2}{3}<g class=\"better\">{4}</g></svg>\n\
         <figcaption>Rack: {5}.{6}</figcaption></figure>\n",
        shapes::extent(&rules.layout),
        shapes::board(&rules.layout),
        String::from_iter(board.tiles().map(tile(false))),
        laid(&played),
        laid(best),
        escaped(&rules.tiles.write_hand(rack)),
        String::from_iter(key.into_iter().filter_map(|(play, text)| play.map(|_| text))),
    )
}

pub fn write<S>(title: &str, blocks: &[Block<S>], plain: fn(&S) -> String) -> String {
    let block = |block: &Block<S>| match block {
        Block::Heading(text) => format!("<h2>{}</h2>\n", escaped(text)),
        Block::Turn { number, sentence, commands, picture } => {
            format!("<p>{number}. {} {}</p>\n", escaped(&plain(sentence)), with_code(commands))
                + &picture.as_deref().map(figure).unwrap_or_default()
        }
        Block::Paragraph(text) => format!("<p>{}</p>\n", with_code(text)),
        Block::Table(headings, rows) => {
            let titles = headings.iter().map(|heading| heading.trim_start_matches('>'));
            let rows: String = rows
                .iter()
                .map(|cells| row("td", headings, cells.iter().map(String::as_str)))
                .collect();
            format!(
                "<div class=\"wide\"><table>\n{}{rows}</table></div>\n",
                row("th", headings, titles)
            )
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
