//! Text with meaning attached, and how each meaning is coloured. All text passes through here, so
//! this is where a player's words are made harmless to the terminal.

use crate::formats::text;
use crate::game::Premium;
use owo_colors::{OwoColorize, Style, XtermColors};
use std::fmt::Write;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

#[derive(Clone, Copy, Debug)]
pub struct Look {
    pub color: bool,
    /// In columns.
    pub width: usize,
}

impl Look {
    /// For a pipe or a file.
    pub const PLAIN: Look = Look { color: false, width: 80 };
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Plain,
    Strong,
    Faint,
    Good,
    Bad,
    Square(Premium),
    Tile { blank: bool, marked: bool },
}

impl Ink {
    /// Squares and tiles set both their colours, and the rest use the terminal's own palette, so
    /// all of them read on dark and light backgrounds alike.
    fn style(self) -> Style {
        let on = |fore: u8, back: u8| {
            Style::new().color(XtermColors::from(fore)).on_color(XtermColors::from(back))
        };
        match self {
            Ink::Plain => Style::new(),
            Ink::Strong => Style::new().bold(),
            Ink::Faint => Style::new().dimmed(),
            Ink::Good => Style::new().green().bold(),
            Ink::Bad => Style::new().red().bold(),
            Ink::Square(premium) => match (premium.letter, premium.word) {
                (_, 4..) => on(225, 53),
                (_, 3) => on(224, 124),
                (_, 2) => on(225, 132),
                (4.., _) => on(194, 28),
                (3, _) => on(195, 25),
                (2, _) => on(195, 67),
                _ => on(245, 237),
            },
            Ink::Tile { blank, marked } => {
                on(if blank { 160 } else { 16 }, if marked { 226 } else { 223 }).bold()
            }
        }
    }
}

/// One line of a page.
#[derive(Clone, Debug, Default)]
pub struct Row(Vec<(String, Ink)>);

impl Row {
    pub fn of(text: impl AsRef<str>, ink: Ink) -> Row {
        Row::default().and(text, ink)
    }

    pub fn plain(text: impl AsRef<str>) -> Row {
        Row::of(text, Ink::Plain)
    }

    pub fn and(mut self, text: impl AsRef<str>, ink: Ink) -> Row {
        let text = text::plain(text.as_ref());
        match self.0.last_mut().filter(|(_, last)| *last == ink) {
            Some((last, _)) => last.push_str(&text),
            None => self.0.push((text.into_owned(), ink)),
        }
        self
    }

    pub fn then(self, more: Row) -> Row {
        more.0.into_iter().fold(self, |row, (text, ink)| row.and(text, ink))
    }

    pub fn width(&self) -> usize {
        self.0.iter().map(|(text, _)| text.width()).sum()
    }

    pub fn padded_to(self, width: usize) -> Row {
        let gap = width.saturating_sub(self.width());
        self.and(" ".repeat(gap), Ink::Plain)
    }
}

/// The text, or as much of it as fits in `width` with an ellipsis.
pub fn clipped(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |c: &char| {
        used += c.width().unwrap_or(0);
        used <= width
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

pub struct Page {
    pub look: Look,
    text: String,
}

impl Page {
    pub fn new(look: Look) -> Page {
        Page { look, text: String::new() }
    }

    pub fn push(&mut self, row: Row) {
        for (text, ink) in row.0 {
            match self.look.color && ink != Ink::Plain {
                true => write!(self.text, "{}", text.style(ink.style())).unwrap_or_default(),
                false => self.text.push_str(&text),
            }
        }
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    pub fn gap(&mut self) {
        self.push(Row::default());
    }

    /// Wraps a sentence. What stands in backquotes is something to type: it is set in bold and kept
    /// on one line.
    pub fn say(&mut self, sentence: &str) {
        let words = sentence.trim_start_matches(' ');
        self.wrap(Row::plain(&sentence[..sentence.len() - words.len()]), words);
    }

    /// Like [`Page::say`] after `lead`, under which the later lines are indented.
    pub fn wrap(&mut self, lead: Row, sentence: &str) {
        let indent = lead.width().min(self.look.width / 3);
        let (mut row, mut is_first) = (lead, true);
        for word in words(sentence) {
            if !is_first && row.width() + 1 + word.width() > self.look.width {
                self.push(std::mem::replace(&mut row, Row::default().padded_to(indent)));
            } else if !is_first {
                row = row.and(" ", Ink::Plain);
            }
            // A run of spaces gives empty words, which must not indent a new line.
            is_first = word.width() == 0 && row.width() <= indent;
            row = row.then(word);
        }
        self.push(row);
    }

    /// Sets short items in as many columns as fit, reading across.
    pub fn columns(&mut self, items: &[impl AsRef<str>]) {
        let width = items.iter().map(|item| item.as_ref().width() + 2).max().unwrap_or(1);
        for line in items.chunks((self.look.width / width).max(1)) {
            self.push(
                line.iter()
                    .fold(Row::default(), |row, item| row.then(Row::plain(item).padded_to(width))),
            );
        }
    }

    pub fn finish(self) -> String {
        self.text
    }
}

fn words(sentence: &str) -> Vec<Row> {
    let mut words = vec![Row::default()];
    let parts: Vec<&str> = sentence.split('`').collect();
    for (index, part) in parts.iter().enumerate() {
        let quoted = index % 2 == 1;
        let mut last = words.pop().unwrap_or_default();
        if quoted && index + 1 < parts.len() {
            words.push(last.and(format!("`{part}`"), Ink::Strong));
            continue;
        }
        last = last.and(if quoted { "`" } else { "" }, Ink::Plain);
        let mut pieces = part.split(' ');
        words.push(last.and(pieces.next().unwrap_or_default(), Ink::Plain));
        words.extend(pieces.map(Row::plain));
    }
    words
}
