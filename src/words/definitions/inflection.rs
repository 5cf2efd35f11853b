//! Regular English inflections, undone by stripping suffixes. A lookalike is told from a real one by
//! the rest of its paradigm: a past tense needs an -ING form, and a comparative a superlative.

use super::sense::{PartOfSpeech, Reference, Relation};

/// An ending, another that the same base must take, and what the base then is.
const PARADIGMS: [(&str, &str, PartOfSpeech); 4] = [
    ("ED", "ING", PartOfSpeech::Verb),
    ("ING", "", PartOfSpeech::Verb),
    ("ER", "EST", PartOfSpeech::Adjective),
    ("EST", "ER", PartOfSpeech::Adjective),
];

/// Plural endings, each with what the singular has in its place.
const PLURALS: [(&str, &str); 12] = [
    ("S", ""),
    ("IES", "Y"),
    ("SES", "S"),
    ("XES", "X"),
    ("ZES", "Z"),
    ("CHES", "CH"),
    ("SHES", "SH"),
    ("OES", "O"),
    ("ZZES", "Z"),
    ("SSES", "S"),
    ("VES", "F"),
    ("MEN", "MAN"),
];

/// The words that this one could be an inflection of, the likeliest first.
pub fn bases(word: &str, is_word: &dyn Fn(&str) -> bool) -> Vec<Reference> {
    let mut found = Vec::new();
    if !is_word(word) {
        return found;
    }
    for (ending, singular) in PLURALS.into_iter().filter(|_| !word.ends_with("SS")) {
        let base = word.strip_suffix(ending).map(|stem| format!("{stem}{singular}"));
        // CAVES is no plural of CAF, nor POSSES of POS: the rarer endings yield to the others.
        let yields = ["ZZES", "SSES", "VES"].contains(&ending) && !found.is_empty();
        let base = base.filter(|base| is_word(base) && !yields);
        found.extend(base.map(|base| Reference::new(&base, Relation::Form, None)));
    }
    for (ending, other, part) in PARADIGMS {
        let Some(stem) = word.strip_suffix(ending) else { continue };
        let fits = |base: &String| {
            is_word(base)
                && inflections(base, ending, is_word).iter().any(|form| form == word)
                && (other.is_empty()
                    || inflections(base, other, is_word).iter().any(|form| is_word(form)))
        };
        let base = candidates(stem).into_iter().find(fits);
        found.extend(base.map(|base| Reference::new(&base, Relation::Form, Some(part))));
    }
    found
}

/// What the stem may have been before the ending changed it.
fn candidates(stem: &str) -> Vec<String> {
    let mut shorter = stem.chars();
    let last = shorter.next_back();
    let shorter = shorter.as_str();
    let (with_e, bare) = (format!("{stem}E"), stem.to_owned());
    match last {
        Some('I') => vec![format!("{shorter}Y"), with_e, bare],
        Some('Y') => vec![bare, format!("{shorter}IE"), with_e],
        Some(last @ ('F' | 'L' | 'S' | 'Z')) if shorter.ends_with(last) => {
            vec![bare, shorter.to_owned(), with_e]
        }
        Some(last) if shorter.ends_with(last) => vec![shorter.to_owned(), bare, with_e],
        // After two consonants, a silent E is the rarer case: SINGING before SINGEING.
        _ if !shorter.ends_with(is_vowel) => vec![bare, with_e],
        _ => vec![with_e, bare],
    }
}

/// The ways in which the spelling rules could add the ending.
fn inflections(base: &str, ending: &str, is_word: &dyn Fn(&str) -> bool) -> Vec<String> {
    let mut letters = base.chars();
    let Some(last) = letters.next_back() else { return Vec::new() };
    let (rest, plain) = (letters.as_str(), format!("{base}{ending}"));
    let doubled = format!("{base}{last}{ending}");
    match (last, ending) {
        ('E', "ING") => {
            let tying = rest.strip_suffix('I').map(|stem| format!("{stem}YING"));
            [format!("{rest}ING"), plain].into_iter().chain(tying).collect()
        }
        ('E', _) => vec![format!("{rest}{ending}")],
        ('Y', "ED" | "ER" | "EST") => vec![format!("{rest}I{ending}"), plain],
        // A short word that doubles always does: HOPED is not from HOP.
        _ if base.len() <= 4 && rest.ends_with(is_vowel) && is_word(&doubled) => vec![doubled],
        _ => vec![plain, doubled],
    }
}

fn is_vowel(letter: char) -> bool {
    "AEIOU".contains(letter)
}
