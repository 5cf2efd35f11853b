//! Why a line is not a command.

use crate::formats::cgp::CgpError;
use crate::formats::notation::NotationError;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum ParseError {
    #[error("there is no command `{word}`; {}`help` lists them", did_you_mean(*.near))]
    Unknown { word: String, near: Option<&'static str> },
    #[error("{}", bare_word(word, *.near, *.advice))]
    BareWord { word: String, near: Option<&'static str>, advice: Option<&'static str> },
    #[error("there is no command `{line}`; {advice}")]
    Pointer { line: String, advice: &'static str },
    #[error("a double quote is opened and never closed")]
    OpenQuote,
    #[error("`{command}` has no option `{key}=`; {}`help {command}` lists them", did_you_mean(*.near))]
    NoSuchOption { command: &'static str, key: String, near: Option<&'static str> },
    #[error(
        "`{key}=` does not go with the rest of this line; leave it out, or see `help {command}`"
    )]
    OutOfPlace { command: &'static str, key: String },
    #[error("`{0}=` is given twice; keep one")]
    Twice(&'static str),
    #[error("`{command}` needs {what}, as in `{example}`")]
    Missing { command: &'static str, what: &'static str, example: &'static str },
    #[error("`{text}` cannot be {what}; {}use {expected}", did_you_mean(*.near))]
    Value { text: String, what: String, expected: String, near: Option<&'static str> },
    #[error(
        "`{text}` is left over; the form is `{usage}`, with double quotes around a name that has spaces"
    )]
    LeftOver { text: String, usage: String },
    #[error("{what} is left empty; use {expected}")]
    Empty { what: String, expected: String },
    #[error(transparent)]
    Notation(#[from] NotationError),
    #[error(transparent)]
    Position(#[from] CgpError),
}

fn bare_word(word: &str, near: Option<&str>, advice: Option<&str>) -> String {
    match advice {
        Some(advice) => format!("there is no command `{word}`; {advice}"),
        None => format!(
            "{}to play the word {word}, type it like `{word} 8 8 a`: row, column, then a for across or d for down",
            did_you_mean(near)
        ),
    }
}

fn did_you_mean(near: Option<&str>) -> String {
    near.map(|word| format!("did you mean `{word}`? If not, ")).unwrap_or_default()
}

/// The known word that a mistyped or shortened one was probably meant for.
pub fn nearest(typed: &str, known: impl Iterator<Item = &'static str>) -> Option<&'static str> {
    let typed = typed.to_lowercase();
    let length = typed.chars().count();
    let allowed = if length < 6 { 1 } else { 2 };
    let distance = |word: &str| {
        if length > 2 && word.starts_with(&typed) { 1 } else { strsim::osa_distance(&typed, word) }
    };
    known
        .filter(|_| (2..30).contains(&length))
        .map(|word| (distance(word), word))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, word)| word)
}
