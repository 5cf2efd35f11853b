//! Players' own word lists: text with a word on each line, or a KWG graph.

use super::kwg::{Kwg, KwgError};
use super::{csv, text};
use crate::tiles::{Tile, TileSet};
use crate::words::{Dawg, LONGEST_WORD, MOST_WORDS};

/// So many skipped lines are reported one by one; the rest are only counted.
const MOST_REPORTED: usize = 20;
/// So many lines are compared to tell a title from the list under it.
const SAMPLE: usize = 50;
const MOST_TITLES: usize = 5;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Different words, after repeats are dropped.
    pub words: usize,
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    pub line: usize,
    pub text: String,
    pub why: String,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum WordListError {
    #[error("it holds no words; a word list has one word on each line")]
    Empty,
    #[error("it holds no word that can be played; line {} (`{}`) was skipped: {}", .0.line, .0.text, .0.why)]
    AllSkipped(Skipped),
    #[error("it holds more than {MOST_WORDS} words")]
    TooMany,
    #[error("it is neither text nor a sound KWG word graph: {0}")]
    Damaged(KwgError),
    #[error("it was made for other tiles: {0}; choose its own with `tiles=`")]
    OtherTiles(KwgError),
    #[error("it holds words with their letters sorted, as `.kad` files do; use the `.kwg` file")]
    Alphagrams,
}

pub fn read(bytes: &[u8], tiles: &TileSet) -> Result<(Dawg, Report), WordListError> {
    let mut report = Report::default();
    let words = if text::is_binary(bytes) {
        read_graph(bytes, tiles)?
    } else {
        read_text(&text::decode(bytes), tiles, &mut report)?
    };
    let dawg = Dawg::of(words);
    report.words = dawg.word_count();
    match (report.words, report.skipped.last()) {
        (0, None) => Err(WordListError::Empty),
        (0, Some(skipped)) => Err(WordListError::AllSkipped(skipped.clone())),
        _ => Ok((dawg, report)),
    }
}

fn read_graph(bytes: &[u8], tiles: &TileSet) -> Result<Vec<Vec<Tile>>, WordListError> {
    let kwg = Kwg::new(bytes, tiles, MOST_WORDS).map_err(|error| match error {
        KwgError::Alphabet { .. } => WordListError::OtherTiles(error),
        _ => WordListError::Damaged(error),
    })?;
    let mut words = Vec::with_capacity(kwg.entries());
    kwg.each(|word| words.push(word.to_vec()));
    if words.len() > SAMPLE && words.iter().all(|word| word.is_sorted()) {
        return Err(WordListError::Alphagrams);
    }
    Ok(words)
}

fn read_text(
    list: &str,
    tiles: &TileSet,
    report: &mut Report,
) -> Result<Vec<Vec<Tile>>, WordListError> {
    let entries = text::numbered_lines(list).map(|(number, line)| (number, line.trim()));
    let entries = entries.filter(|(_, line)| !line.starts_with('#') && parts(line).count() > 0);
    let entries: Vec<(usize, &str)> = entries.take(MOST_WORDS + 1).collect();
    if entries.len() > MOST_WORDS {
        return Err(WordListError::TooMany);
    }
    let sample = &entries[..entries.len().min(SAMPLE)];
    let titles = (0..MOST_TITLES).take_while(|&at| is_title(&sample[at..])).count();
    let mut words = Vec::with_capacity(entries.len());
    for (at, &(line, entry)) in entries.iter().enumerate() {
        match if at < titles { Err("it is a title".to_owned()) } else { word(entry, tiles) } {
            Ok(word) => words.push(word),
            Err(why) => {
                report.skipped_count += 1;
                if report.skipped.len() < MOST_REPORTED {
                    report.skipped.push(Skipped { line, text: text::excerpt(entry), why });
                }
            }
        }
    }
    Ok(words)
}

fn parts(line: &str) -> impl Iterator<Item = &str> {
    let parts = line.split(|c: char| c.is_whitespace() || ",;|".contains(c));
    parts.map(|part| part.trim_matches(['"', '“', '”'])).filter(|part| !part.is_empty())
}

/// What a line holds besides its numbers: the word, then any definition.
fn terms(line: &str) -> impl Iterator<Item = &str> {
    let is_number = |part: &str| {
        !part.starts_with(char::is_alphabetic)
            && csv::number(part.trim_end_matches([')', ':', '%'])).is_some()
    };
    parts(line).filter(move |part| !is_number(part))
}

fn word(line: &str, tiles: &TileSet) -> Result<Vec<Tile>, String> {
    let term = terms(line).next().ok_or("it holds only numbers")?;
    // Study lists flag the words that are new, or in one dictionary only, with a sign.
    let capitals = text::unquoted(term).trim_end_matches(['#', '$', '+']).to_uppercase();
    let word = tiles.read_word(&capitals).map_err(|error| error.to_string())?;
    match word.len() {
        0 | 1 => Err("a word needs two tiles or more".to_owned()),
        2..=LONGEST_WORD => Ok(word),
        _ => Err(format!("no board has room for more than {LONGEST_WORD} tiles")),
    }
}

/// Whether the first of these lines is a title or a row of column names. Nothing marks one, so
/// it has to look unlike the list below it.
fn is_title(lines: &[(usize, &str)]) -> bool {
    let [(number, line), (next_number, next), ..] = lines else { return false };
    let (Some(first), Some((_, last))) = (terms(line).next(), lines.last()) else { return false };
    let is_capitalised = |line: &str| {
        let first = terms(line).next().unwrap_or_default();
        first.starts_with(char::is_uppercase) && first.contains(char::is_lowercase)
    };
    let is_phrase = |line: &str| terms(line).nth(1).is_some();
    let stands_out = is_capitalised(line) && !is_capitalised(last);
    let names_column = ["word", "words"].contains(&first.to_lowercase().as_str());
    let out_of_order =
        terms(next).next().is_some_and(|next| next.to_lowercase() < first.to_lowercase());
    let stands_apart = *next_number > number + 1 && out_of_order && !is_phrase(last);
    line.to_lowercase().starts_with("collins scrabble words")
        || (names_column && (stands_out || (is_phrase(line) && out_of_order)))
        || (is_phrase(line) && (stands_out || stands_apart))
}
