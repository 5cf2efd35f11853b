//! What reading a word list is told, and what it tells.

use crate::engine::SearchControl;
use crate::formats::graph::GraphError;
use crate::words::{Dawg, MOST_WORDS};
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Options<'a> {
    /// Only its name is looked at: a graph may have no other sign of its alphabet or its maker.
    pub path: &'a Path,
    pub names: Names,
    /// `None` goes by the look of the list.
    pub columns: Option<Columns>,
    pub control: SearchControl<'a>,
}

impl Default for Options<'_> {
    fn default() -> Self {
        let control = SearchControl::none();
        Options { path: Path::new(""), names: Names::Kept, columns: None, control }
    }
}

/// What becomes of words with a capital letter, in a list that is otherwise in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Names {
    Kept,
    LeftOut,
}

/// Which parts of a line are words.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Columns {
    /// One for each line; the rest is its definition, or other facts about it.
    First,
    All,
}

pub struct WordFile {
    pub dawg: Dawg,
    /// Each word as its tiles spell it, with what the list says after it.
    pub definitions: Vec<(String, String)>,
    pub report: Report,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// Different words, after repeats are dropped.
    pub words: usize,
    pub skipped: Vec<Skipped>,
    pub skipped_count: usize,
    /// Entries that lost an accent, or had a letter spelled out.
    pub folded: usize,
    /// Words that the list has only with a capital, whether they were kept or left out.
    pub names: usize,
    /// The language gives its nouns a capital too, so only abbreviations were taken for names.
    pub capital_nouns: bool,
    /// How the lines were read, if some held more than a word and numbers.
    pub columns: Option<Columns>,
    /// The built-in tile set that the list seems to be made for, if not the one in use.
    pub better_tiles: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Skipped {
    /// In a graph, the word's place in it.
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
    #[error("it is neither text nor a sound word graph (KWG, or Quackle's DAWG): {0}")]
    Damaged(#[from] GraphError),
    #[error(
        "it was made for other tiles: it uses tile number {tile}, and the {set} set has only {letters} letters; choose its own with `tiles={}`",
        .likely.as_deref().unwrap_or_default()
    )]
    OtherTiles { tile: usize, set: String, letters: usize, likely: Option<String> },
    #[error("it holds words with their letters sorted, as `.kad` files do; use the `.kwg` file")]
    Alphagrams,
    #[error(
        "it is a KWG graph with only its GADDAG half; use one that has the DAWG half too, or the list as text"
    )]
    GaddagOnly,
    #[error("it is {what}, which tilerack does not read as a word list; {remedy}")]
    Foreign { what: &'static str, remedy: &'static str },
    #[error(
        "it is a hunspell dictionary, which holds only the stems of its words; expand it with `unmunch NAME.dic NAME.aff > words.txt` (from hunspell's tools) and use that file"
    )]
    Hunspell,
    #[error(
        "it is a Scrabble3D dictionary whose words are enciphered; use an open one, with nothing after `Key=`"
    )]
    Enciphered,
    #[error("reading it was stopped")]
    Stopped,
}
