//! What a dictionary says about one word.

use super::decency;

/// A sense is cut to this many characters.
const LONGEST: usize = 120;

pub trait Dictionary {
    fn name(&self) -> &str;

    /// Empty for a word that it lacks. The word is in upper case.
    fn entry(&self, word: &str) -> Entry;

    /// The entry with only the senses that can be of these parts of speech.
    fn entry_as(&self, word: &str, parts: &[PartOfSpeech]) -> Entry {
        let mut entry = self.entry(word);
        entry.senses.retain(|sense| sense.can_be(parts));
        entry
    }

    /// Whether it gives only the innocent meanings of words that have others.
    fn is_innocent(&self) -> bool {
        false
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// The most usual first.
    pub senses: Vec<Sense>,
    pub references: Vec<Reference>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PartOfSpeech {
    Noun,
    Verb,
    Adjective,
    Adverb,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sense {
    pub text: String,
    pub part: Option<PartOfSpeech>,
    /// Whether it is, or uses, a slur or an obscenity.
    pub is_coarse: bool,
}

/// A cross-reference to another headword.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reference {
    /// In upper case.
    pub word: String,
    pub relation: Relation,
    /// Which of that word's senses are meant; empty for any.
    pub parts: Vec<PartOfSpeech>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// An inflection: a plural, a tense or a comparison.
    Form,
    /// Another spelling or name.
    Variant,
    /// A word that the definition uses.
    See,
}

impl Sense {
    /// Makes one short, printable line of `text`; `None` if that leaves nothing. `original` is the
    /// sense as its dictionary has it, with any usage labels.
    pub fn new(text: &str, original: &str, part: Option<PartOfSpeech>) -> Option<Sense> {
        let words = text.split(|c: char| c.is_whitespace() || c.is_control());
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        let line = line.replace(" ,", ",").replace(" ;", ";");
        let text = shortened(line.trim_matches([' ', ',', ';', ':', '.']));
        let is_coarse = decency::is_coarse(original);
        text.contains(char::is_alphanumeric).then_some(Sense { text, part, is_coarse })
    }

    /// Where the dictionary names no part of speech, a verb is still told by its "to".
    fn can_be(&self, parts: &[PartOfSpeech]) -> bool {
        let is_verb = self.text.starts_with("to ") || self.text.starts_with("To ");
        let fits = |&part: &PartOfSpeech| {
            self.part.map_or(is_verb == (part == PartOfSpeech::Verb), |own| own == part)
        };
        parts.iter().any(fits)
    }

    /// Takes account of a usage label that the dictionary keeps apart from the text.
    pub fn note_label(&mut self, label: &str) {
        self.is_coarse |= decency::is_coarse(label);
    }
}

impl Reference {
    pub fn new(
        word: &str,
        relation: Relation,
        parts: impl IntoIterator<Item = PartOfSpeech>,
    ) -> Reference {
        Reference { word: word.trim().to_uppercase(), relation, parts: Vec::from_iter(parts) }
    }
}

/// Ends a long line with a whole clause if it can, or else with a whole word.
fn shortened(line: &str) -> String {
    let Some((end, _)) = line.char_indices().nth(LONGEST) else { return line.to_owned() };
    let start = &line[..end];
    match start.rfind("; ") {
        Some(clause) => start[..clause].to_owned(),
        None => format!("{}...", start.rsplit_once(' ').map_or(start, |(words, _)| words)),
    }
}
