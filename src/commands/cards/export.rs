//! `cards export`, for Zyzzyva and Anki.

use crate::commands::search::Destination;
use crate::formats::cards::export::anki;
use crate::game::Keyword;
use crate::session::study::{OpenCardbox, StudyContext};
use crate::session::{Code, Result};
use crate::storage::files;
use crate::study::Question;
use crate::text::counted;
use crate::view::Reply;

/// What an exported cardbox is written for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Program {
    Zyzzyva,
    Anki,
}

impl Keyword for Program {
    const WORDS: &'static [(&'static str, Self)] =
        &[("zyzzyva", Self::Zyzzyva), ("anki", Self::Anki)];
}

pub fn export(
    to: &Destination,
    program: Program,
    cardbox: &mut OpenCardbox,
    context: StudyContext,
) -> Result<Reply> {
    let extension = to.path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    if ["apkg", "colpkg", "db"].contains(&extension.as_str()) {
        return Err(Code::BadArgument.because(format!(
            "cards are exported as text, which Anki and Zyzzyva import; end the name in .txt, not .{extension}"
        )));
    }
    let subject = context.subject_with_meanings()?;
    let mut cards: Vec<_> = cardbox.open(&subject, context)?.cards().iter().collect();
    tiny_sort::stable::sort_by_key(&mut cards, |(_, card)| card.serial);
    let of_words = cards.iter().filter(|(it, _)| !it.is_position());
    let answers = subject.list().required_answers(cards.len());
    let mut answered: Vec<_> = of_words.filter_map(|&(it, _)| Some((it, answers(it)?))).collect();
    let text = match program {
        Program::Anki => {
            let facts = |words: &Vec<_>| words.iter().map(|&word| subject.facts(word)).collect();
            anki(answered.iter().map(|(it, words)| (*it, facts(words))), &subject.tiles)
        }
        Program::Zyzzyva => {
            // A list of words has no place for a phony.
            answered.retain(|(_, words)| !words.is_empty());
            let words = answered.iter().flat_map(|(question, words)| match question {
                Question::Hooks(stem) => std::slice::from_ref(stem),
                _ => words,
            });
            words.map(|&word| subject.spell(word) + "\n").collect()
        }
    };
    if answered.is_empty() {
        return Err(
            Code::NotApplicable.because("there is no card to export; `cards add` adds some")
        );
    }
    files::export(&to.path, text.as_bytes(), to.overwrite)?;
    let (written, path) = (counted(answered.len(), "card"), to.path.display());
    let left_out = cards.len() - answered.len();
    let left_out =
        (left_out > 0).then(|| format!("Left out {} with no word.", counted(left_out, "card")));
    let note = match program {
        Program::Anki => format!("Wrote {written} to {path}, for Anki's File, Import."),
        Program::Zyzzyva => {
            format!("Wrote the words of {written} to {path}; `for=anki` writes notes instead.")
        }
    };
    Ok(Reply::done(note).noting(left_out))
}
