//! Upper and lower case as one alphabet has them, and accent folding for the letters that it lacks.

use std::borrow::Cow;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Letters that Unicode does not take apart, as crosswords spell them.
const SPELLED_OUT: [(char, &str); 7] =
    [('ß', "SS"), ('ẞ', "SS"), ('Œ', "OE"), ('Æ', "AE"), ('Ø', "O"), ('Ł', "L"), ('Đ', "D")];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Case {
    /// Each character of the labels, in both cases, with its capital. Sorted.
    known: Vec<(char, char)>,
    /// The alphabet has `İ`, so `i` belongs to that and `ı` to `I`, as in Turkish.
    dotted: bool,
}

impl Case {
    pub fn of(capitals: impl Iterator<Item = char> + Clone) -> Case {
        let mut case = Case { known: Vec::new(), dotted: capitals.clone().any(|c| c == 'İ') };
        case.known = capitals.flat_map(|c| [(c, c), (case.lower_char(c), c)]).collect();
        tiny_sort::stable::sort(&mut case.known);
        case.known.dedup();
        case
    }

    pub fn upper(&self, c: char) -> char {
        self.capital(c).unwrap_or_else(|| upper(c))
    }

    pub fn lower(&self, label: &str) -> String {
        label.chars().map(|c| self.lower_char(c)).collect()
    }

    /// The text in capitals, and for each whether it was typed in lower case.
    pub fn capitals(&self, text: &str, fold: bool) -> (Vec<char>, Vec<bool>) {
        let mut read = (Vec::with_capacity(text.len()), Vec::with_capacity(text.len()));
        read.extend(text.chars().map_while(|c| self.capital(c).map(|it| (it, it != c))));
        if read.0.len() == text.chars().count() {
            return read;
        }
        read = Default::default();
        for c in composed(text).chars() {
            // Hardly anybody types the capital of `ß`, so it has the case of the letter before it.
            let was_lower = if c == 'ß' { read.1.last().copied() } else { None };
            let was_lower = was_lower.unwrap_or(c.is_lowercase());
            match (fold && self.lacks(c)).then(|| self.folded(c)).flatten() {
                Some(capitals) => read.extend(capitals.into_iter().map(|it| (it, was_lower))),
                None => read.extend([(self.upper(c), was_lower)]),
            }
        }
        read
    }

    /// Whether it is a letter that only folding could make a tile of.
    pub fn lacks(&self, c: char) -> bool {
        !c.is_ascii() && self.own(c).is_none() && c.is_alphabetic()
    }

    /// Also for a second lower case, such as the Greek final sigma.
    fn own(&self, c: char) -> Option<char> {
        self.capital(c).or_else(|| self.capital(upper(c)))
    }

    /// The capital, if the character is of this alphabet.
    fn capital(&self, c: char) -> Option<char> {
        let found = self.known.binary_search_by_key(&c, |&(typed, _)| typed);
        found.ok().map(|at| self.known[at].1)
    }

    fn lower_char(&self, capital: char) -> char {
        match capital {
            'I' if self.dotted => 'ı',
            _ => capital.to_lowercase().next().unwrap_or(capital),
        }
    }

    /// The nearest spelling in this alphabet. Accents come off one at a time, the last first.
    fn folded(&self, c: char) -> Option<Vec<char>> {
        let mut parts: Vec<char> = std::iter::once(c).nfkd().collect();
        let own = |c| self.own(c);
        loop {
            if let Some(capitals) = parts.iter().copied().nfc().map(own).collect() {
                return Some(capitals);
            } else if parts.pop_if(|part| is_combining_mark(*part)).is_none() || parts.is_empty() {
                let bare = upper(*parts.first()?);
                let (_, spelling) = SPELLED_OUT.iter().find(|(letter, _)| *letter == bare)?;
                return spelling.chars().map(own).collect();
            }
        }
    }
}

/// The text with each accent joined to its letter. No character below U+0300 joins another.
pub(super) fn composed(text: &str) -> Cow<'_, str> {
    if text.chars().all(|c| c < '\u{300}') { text.into() } else { text.nfc().collect() }
}

/// One character for one, so `ß` stays itself rather than shifting what follows.
pub(super) fn upper(c: char) -> char {
    let mut capitals = c.to_uppercase();
    match (capitals.next(), capitals.next()) {
        (Some(capital), None) => capital,
        _ => c,
    }
}

/// The labels of a tile set, from a file that may give them in lower case.
pub fn capital_labels(typed: &[&str]) -> Vec<String> {
    let dotted = typed.contains(&"ı");
    let capital = |c| if dotted && c == 'i' { 'İ' } else { upper(c) };
    typed.iter().map(|label| label.nfc().map(capital).collect()).collect()
}

/// For a tile set that does not say: the Latin, Greek and Cyrillic vowels, with any accents.
pub fn is_usual_vowel(label: &str) -> bool {
    let mut letters = label.nfd().filter(|&c| !is_combining_mark(c));
    label != "Й" && letters.all(|c| "AEIOUÆŒØƏΑΕΗΙΟΥΩАЕИОУЫЭЮЯІЄ".contains(c))
}
