//! What is shown beside a word that is being learned: its hooks and its meaning.

use crate::tiles::{Letters, TileSet};
use crate::words::{Dawg, PackedWord};

#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
pub struct WordFacts {
    pub word: String,
    pub front: Vec<String>,
    pub back: Vec<String>,
    #[serde(rename = "definition")]
    pub meaning: Option<String>,
}

impl WordFacts {
    pub fn new(
        word: PackedWord,
        list: &Dawg,
        tiles: &TileSet,
        meaning: impl FnOnce(&str) -> Option<String>,
    ) -> WordFacts {
        let letters = word.to_vec();
        let (front, back) = list.hooks(&letters);
        let labels = |hooks: Letters| hooks.map(|hook| tiles.label(hook).to_owned()).collect();
        let word = tiles.word(&letters);
        WordFacts { meaning: meaning(&word), word, front: labels(front), back: labels(back) }
    }

    /// The front and back hooks as study lists print them: in lower case, with brackets round a
    /// tile of several letters.
    pub fn hooks(&self) -> (String, String) {
        let label = |hook: &String| match hook.chars().count() {
            1 => hook.to_lowercase(),
            _ => format!("[{}]", hook.to_lowercase()),
        };
        (self.front.iter().map(label).collect(), self.back.iter().map(label).collect())
    }
}
