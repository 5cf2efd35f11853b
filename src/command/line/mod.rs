//! Splitting a line into words, with its quotes, options and comment.

pub mod dragged;

/// One word of a line, without its quotes.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Word {
    /// Where it starts in the line, in bytes.
    pub start: usize,
    /// The `key` of `key=value`, in lower case.
    pub key: Option<String>,
    pub text: String,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Words {
    pub words: Vec<Word>,
    pub quote_is_open: bool,
    /// Whether the last word runs up to the end of the line.
    pub ends_in_word: bool,
}

/// Editors put in zero-width spaces and byte-order marks, which nobody can see to take out.
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200B}' | '\u{FEFF}')
}

/// Word processors curl the quotes that people type.
fn is_quote(c: char) -> bool {
    matches!(c, '"' | '“' | '”')
}

pub fn split(line: &str) -> Words {
    let mut split = Words::default();
    let mut word: Option<Word> = None;
    let mut quoted = false;
    for (at, c) in line.char_indices() {
        if !split.quote_is_open && is_space(c) {
            // `players=Ann, Bob` is one option.
            split
                .words
                .extend(word.take_if(|word| word.key.is_none() || !word.text.ends_with(',')));
            continue;
        } else if c == '#' && word.is_none() {
            break;
        }
        let word = word.get_or_insert_with(|| {
            quoted = false;
            Word { start: at, ..Word::default() }
        });
        if is_quote(c) {
            split.quote_is_open = !split.quote_is_open;
            quoted = true;
        } else if c == '=' && !quoted && word.key.is_none() && is_key(&word.text) {
            word.key = Some(std::mem::take(&mut word.text).to_lowercase());
        } else {
            word.text.push(c);
        }
    }
    split.ends_in_word = word.is_some();
    split.words.extend(word);
    split
}

fn is_key(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|c| c.is_ascii_alphabetic() || c == '-')
}
