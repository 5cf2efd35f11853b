//! Laying text out in rows. All of it passes through here, so this is where a player's words are
//! made harmless to the terminal.

use super::{Ink, Look, Span, Text};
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

    pub fn gap(&mut self) {
        self.push(Row::default());
    }

    /// Wraps a sentence.
    pub fn say(&mut self, sentence: impl Into<Text>) {
        self.wrap_text(Row::default(), &sentence.into());
    }

    /// Like [`Page::say`] after `lead`, under which the later lines are indented.
    pub fn wrap(&mut self, lead: Row, sentence: impl Into<Text>) {
        self.wrap_text(lead, &sentence.into());
    }

    fn wrap_text(&mut self, mut lead: Row, sentence: &Text) {
        let mut words = words(sentence, self.look);
        // Spaces at the start indent every line.
        let spaces = words.iter().take_while(|word| word.width() == 0).count().min(words.len() - 1);
        words.drain(..spaces);
        lead = lead.and(" ".repeat(spaces), Ink::Plain);
        let indent = lead.width().min(self.look.width / 3);
        let (mut row, mut is_first) = (lead, true);
        for word in words {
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

/// The pieces between which a line may be broken. There is at least one.
fn words(sentence: &Text, look: Look) -> Vec<Row> {
    let mut words = vec![Row::default()];
    for span in sentence.spans() {
        let (text, last) = (span.in_sentence(look), words.pop().unwrap_or_default());
        match span {
            Span::Command(_) => words.push(last.and(text, Ink::Strong)),
            Span::Name(_) => words.push(last.and(text, Ink::Plain)),
            _ => {
                let mut pieces = text.split(' ');
                words.push(last.and(pieces.next().unwrap_or_default(), Ink::Plain));
                words.extend(pieces.map(Row::plain));
            }
        }
    }
    words
}

/// What `draw` puts on a page.
pub fn drawn(look: Look, draw: impl FnOnce(&mut Page)) -> String {
    let mut page = Page::new(look);
    draw(&mut page);
    page.finish()
}
