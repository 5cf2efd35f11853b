//! Replies about words and word lists.

use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Checked {
    pub valid: bool,
    pub good: Vec<String>,
    pub bad: Vec<String>,
    pub lexicon: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Ruling {
    pub acceptable: bool,
    /// The same, under the name that `check` gives it.
    pub valid: bool,
    pub lexicon: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Defined {
    pub definitions: Vec<Meaning>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Meaning {
    /// The headword.
    pub word: String,
    pub text: String,
    pub source: String,
    /// The word that was looked up, which may be a form of the headword.
    pub asked: String,
    /// The text, after how the word leads to the headword.
    #[serde(skip)]
    pub gloss: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Found {
    pub words: Vec<String>,
    /// Each word's length in tiles, where they are to be grouped by it.
    #[serde(skip)]
    pub lengths: Option<Vec<usize>>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Hooks {
    pub word: String,
    pub valid: bool,
    pub front: Vec<String>,
    pub back: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Lexicons {
    pub current: String,
    pub lexicons: Vec<String>,
    pub allowed: Vec<String>,
    pub banned: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Installed {
    pub name: String,
    pub words: usize,
    pub skipped_count: usize,
    /// The first few.
    pub skipped: Vec<SkippedLine>,
    /// How many words lost an accent.
    pub folded: usize,
    /// How many words have a capital, whether they were kept or not.
    pub names: usize,
    /// The new name of the list that this one replaced.
    pub kept_as: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct SkippedLine {
    pub line: usize,
    pub text: String,
    pub why: String,
}
