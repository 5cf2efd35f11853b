//! WordNet's database files, as `wndb(5)` describes them: for each part of speech a sorted index,
//! the synsets (groups of synonyms, each with a gloss) and a list of irregular forms.

use crate::words::definitions::{PartOfSpeech, Sense};

/// Each part of speech, as the files' names give it.
pub const PARTS: [(&str, PartOfSpeech); 4] = [
    ("noun", PartOfSpeech::Noun),
    ("verb", PartOfSpeech::Verb),
    ("adj", PartOfSpeech::Adjective),
    ("adv", PartOfSpeech::Adverb),
];

/// What the index has for a word in one part of speech.
#[derive(Debug, PartialEq, Eq)]
pub struct IndexLine {
    /// How many of its senses were met in WordNet's corpus.
    pub attested: usize,
    /// Where its synsets start in the data file, the most usual first.
    pub offsets: Vec<u64>,
}

/// `line` is what follows the word.
pub fn index_line(line: &str) -> Option<IndexLine> {
    let fields: Vec<&str> = line.split_whitespace().collect();
    let first = fields.len().checked_sub(fields.get(1)?.parse().ok()?)?;
    Some(IndexLine {
        attested: fields.get(first.checked_sub(1)?)?.parse().ok()?,
        offsets: fields[first..].iter().filter_map(|offset| offset.parse().ok()).collect(),
    })
}

/// The synset's gloss without its examples, if it has `word` in lower case. Names and
/// abbreviations, such as OR for Oregon, are not the words that one plays.
pub fn sense(synset: &str, word: &str, part: PartOfSpeech) -> Option<Sense> {
    let (head, gloss) = synset.split_once('|')?;
    let mut synonyms = head.split(' ').map(|field| field.split('(').next().unwrap_or(field));
    let text = gloss.split('"').next().filter(|_| synonyms.any(|synonym| synonym == word))?;
    Sense::new(&text.replace('`', "'"), text, Some(part))
}

/// Where the synsets of its usage labels, such as "ethnic slur", start in the nouns' data file.
pub fn usage_labels(synset: &str) -> impl Iterator<Item = u64> {
    synset.split(" ;u ").skip(1).filter_map(|pointer| pointer.split(' ').next()?.parse().ok())
}

/// Whether the synset is filed under `noun.person`.
pub fn is_person(synset: &str) -> bool {
    synset.split(' ').nth(1) == Some("18")
}

/// The first synonym, which names a usage label.
pub fn label(synset: &str) -> Option<String> {
    Some(synset.split(' ').nth(4)?.replace('_', " "))
}
