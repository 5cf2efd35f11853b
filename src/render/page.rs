//! Lines of text with meaning attached. All text passes through here, so this is where a player's
//! words are made harmless to the terminal.

pub use super::ink::Ink;
use super::look::Look;
use crate::formats::text;
use owo_colors::OwoColorize;
use std::fmt::Write;
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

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

pub fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    format!("{}{text}{}", " ".repeat(spare.div_ceil(2)), " ".repeat(spare / 2))
}

/// One sign for another, so that columns stay in line. Letters are left as they are.
fn in_ascii(sign: char) -> char {
    match sign {
        '·' | '…' => '.',
        '★' => '*',
        '±' | '≈' => '~',
        '≤' => '<',
        '≥' | '→' => '>',
        '×' => 'x',
        '│' => '|',
        '─' | '–' | '—' => '-',
        '├' | '└' => '+',
        '▁'..='▃' => '_',
        '▄'..='▆' => '=',
        '▇' | '█' => '#',
        '₀'..='₉' => char::from_digit(sign as u32 - '₀' as u32, 10).unwrap_or(sign),
        _ => sign,
    }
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
            let text = if self.look.ascii { text.chars().map(in_ascii).collect() } else { text };
            match ink.style(self.look) {
                Some(style) => write!(self.text, "{}", text.style(style)).unwrap_or_default(),
                None => self.text.push_str(&text),
            }
        }
        self.text.truncate(self.text.trim_end_matches(' ').len());
        self.text.push('\n');
    }

    pub fn rows(&self) -> usize {
        self.text.lines().count()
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
