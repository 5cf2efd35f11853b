//! What a word means: a line or two from the first dictionary that knows it, and from the word that
//! it is a form of. Words are passed in upper case.

mod decency;
mod glosses;
mod inflection;
mod sense;
#[cfg(test)]
mod tests;

pub use decency::can_offend;
pub use glosses::{Glosses, sorted_line};
pub use sense::{Dictionary, Entry, PartOfSpeech, Reference, Relation, Sense};

/// A definition has at most this many lines.
const LINES: usize = 2;
/// Cross-references are followed this far, which also ends a circle of them.
const DEEPEST: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Definition {
    /// The headword, which may be another than the word looked up.
    pub word: String,
    pub text: String,
    pub source: String,
    /// How the word looked up leads to the headword.
    pub relation: Option<Relation>,
}

impl Definition {
    /// The text, after the headword if that is another word.
    pub fn gloss(&self) -> String {
        let Definition { word, text, .. } = self;
        match self.relation {
            None => text.clone(),
            Some(Relation::Form) => format!("a form of {word}: {text}"),
            Some(Relation::Variant) => format!("same as {word}: {text}"),
            Some(Relation::See) => format!("see {word}: {text}"),
        }
    }
}

pub struct Definer<'a> {
    /// The preferred one first.
    pub dictionaries: Vec<&'a dyn Dictionary>,
    /// Whether to leave out slurs and obscenities, as words and as meanings.
    pub is_family: bool,
    /// Only English inflections are known.
    pub is_english: bool,
}

impl Definer<'_> {
    pub fn define(&self, word: &str) -> Vec<Definition> {
        self.lines(word, None, DEEPEST)
    }

    /// `reference` is the one that led here.
    fn lines(&self, word: &str, reference: Option<&Reference>, depth: usize) -> Vec<Definition> {
        if self.is_family && decency::is_offensive(word) {
            return Vec::new();
        }
        let parts = reference.map_or(&[][..], |reference| &reference.parts);
        let (source, Entry { mut senses, mut references }) =
            self.entry(word, parts).unwrap_or_default();
        if reference.is_none() && references.is_empty() && self.is_english {
            references = inflection::bases(word);
        } else if reference.is_some() && !senses.is_empty() || depth == 0 {
            references.clear();
        }
        // Another spelling is wanted in the same part of speech.
        for next in references.iter_mut().filter(|next| next.parts.is_empty()) {
            next.parts = parts.to_vec();
        }
        let is_base = reference.is_some_and(|reference| reference.relation == Relation::Form);
        let mut related: Vec<Vec<Definition>> = references
            .iter()
            .filter(|next| next.word != word)
            // Inflections do not stack: FOUNDED is no form of FIND.
            .filter(|next| !(is_base && next.relation == Relation::Form))
            .map(|next| self.lines(&next.word, Some(next), depth - 1))
            .filter(|lines| !lines.is_empty())
            .collect();
        // Some lists repeat the base form's text under each inflection.
        senses
            .retain(|sense| !related.iter().flatten().any(|base| sense.text.ends_with(&base.text)));
        let own = senses.into_iter().map(|sense| Definition {
            word: word.to_owned(),
            text: sense.text,
            source: source.to_owned(),
            relation: None,
        });
        related.insert(0, own.collect());
        related.retain(|lines| !lines.is_empty());
        // Each headword gets a line before any gets two.
        let each = if related.len() > 1 { 1 } else { LINES };
        let lines = related.into_iter().flat_map(|lines| lines.into_iter().take(each)).take(LINES);
        let relation = reference.map(|reference| reference.relation);
        lines.map(|line| Definition { relation: relation.or(line.relation), ..line }).collect()
    }

    fn entry(&self, word: &str, parts: &[PartOfSpeech]) -> Option<(&str, Entry)> {
        // Other dictionaries do not always label a word's coarse meanings.
        let needs_care = self.is_family && decency::is_sensitive(word);
        let mut trusted = self.dictionaries.iter().filter(|book| !needs_care || book.is_innocent());
        trusted.find_map(|dictionary| {
            let mut entry = if parts.is_empty() {
                dictionary.entry(word)
            } else {
                dictionary.entry_as(word, parts)
            };
            entry.senses.retain(|sense| !(self.is_family && sense.is_coarse));
            let is_empty = entry.senses.is_empty() && entry.references.is_empty();
            (!is_empty).then(|| (dictionary.name(), entry))
        })
    }
}

/// A few words on what an English word means, from the built-in glosses alone and fit for a family.
pub fn gloss(word: &str) -> Option<String> {
    let definer = Definer { dictionaries: vec![&Glosses], is_family: true, is_english: true };
    definer.define(&word.to_uppercase()).first().map(Definition::gloss)
}
