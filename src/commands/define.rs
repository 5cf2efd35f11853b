//! `define`: what words mean.

use super::allow::banned_note;
use super::{Action, Spec};
use crate::engine::SearchControl;
use crate::game::{Effect, Game};
use crate::line::Typed;
use crate::session::library::dictionaries::words_of;
use crate::session::{Code, Result, Session};
use crate::text::{Ink, Page, Row};
use crate::view::{Body, Reply};
use crate::words::LONGEST_WORD;
use serde::Serialize;

pub const DEFINE: Spec = Spec {
    name: "define",
    form: "[WORD...]",
    summary: "See what a word means",
    details: "Alone, it explains the words of the last play. It looks in the word list's own \
        definitions, then in built-in glosses, then in WordNet and dictd files on this machine.",
    examples: &[("define qat", "")],
    read: |args| {
        let words = if args.is_empty() { Vec::new() } else { args.list_of_words()? };
        if words.len() > MOST_DEFINED {
            return Err(args.missing("no more than 100 words at once"));
        }
        Ok(DefineArgs(words).into())
    },
    ..Spec::PLAIN
};

const MOST_DEFINED: usize = 100;

#[derive(Clone, Debug, Serialize)]
struct Defined {
    definitions: Vec<Meaning>,
}

#[derive(Clone, Debug, Serialize)]
struct Meaning {
    /// The headword.
    word: String,
    text: String,
    source: String,
    /// The word that was looked up, which may be a form of the headword.
    asked: String,
    /// As it is shown: `a form of CAT: ...` if the headword is another word.
    #[serde(skip)]
    gloss: String,
}

/// With no words, those of the last play.
#[derive(Clone, Debug, PartialEq)]
pub struct DefineArgs(Vec<Typed>);

impl Action for DefineArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::ChecksWords
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (game, library, typed) = (session.game(), &session.state.library, &self.0);
        let (words, tiles) = (library.words(game)?, &game.rules.tiles);
        let asked = if typed.is_empty() { last_words(game)? } else { spelled(game, typed)? };
        let (dictionaries, house_words) = (library.dictionaries(game)?, library.house_words(game));
        let (mut definitions, mut notes) = (Vec::new(), Vec::new());
        for word in asked {
            let found = dictionaries.define(&word);
            let is_listed =
                tiles.read_word(&word).is_ok_and(|word| words.lexicon.dawg.contains(&word));
            let list = &words.lexicon.name;
            notes.extend(match (found.is_empty(), is_listed) {
            (true, true) => {
                Some(format!("{word} is in the word list ({list}), but no definition is at hand; `help define` tells where more come from."))
            }
            (_, false) if house_words.get(&word) == Some(&false) => Some(banned_note(&word)),
            (_, false) => Some(format!("{word} is not in the word list ({list}).")),
            (false, true) => None,
        });
            definitions.extend(found.into_iter().map(|definition| Meaning {
                asked: word.clone(),
                gloss: definition.gloss(),
                word: definition.word,
                text: definition.text,
                source: definition.source,
            }));
        }
        Ok(Reply::from(Defined { definitions }).noting(notes))
    }
}

fn spelled(game: &Game, typed: &[Typed]) -> Result<Vec<String>> {
    let tiles = &game.rules.tiles;
    let spell = |Typed(text): &Typed| match tiles.read_word(text)? {
        word if word.len() <= LONGEST_WORD => Ok(tiles.word(&word)),
        _ => {
            Err(Code::BadArgument.because(format!("no word has more than {LONGEST_WORD} letters")))
        }
    };
    typed.iter().map(spell).collect()
}

fn last_words(game: &Game) -> Result<Vec<String>> {
    let path = game.history.path_to(game.history.cursor());
    let mut entries = path.iter().rev().flat_map(|&step| game.entries(&[step]).into_iter().rev());
    let last = entries.find(|entry| entry.laid().is_some()).ok_or_else(|| {
        Code::NotApplicable
            .because("nothing has been played yet; name a word, such as `define qat`")
    })?;
    let mut words: Vec<String> = Vec::new();
    for word in words_of(game, &last).iter().map(|word| game.rules.tiles.word(word)) {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    Ok(words)
}

impl Body for Defined {
    fn needs_board(&self) -> bool {
        true
    }

    fn show(&self, page: &mut Page) {
        let mut sources = Vec::new();
        for meaning in &self.definitions {
            page.wrap(Row::of(format!("{}  ", meaning.asked), Ink::Strong), &meaning.gloss);
            if !sources.contains(&&*meaning.source) {
                sources.push(&*meaning.source);
            }
        }
        if !sources.is_empty() {
            page.push(Row::of(format!("({})", sources.join("; ")), Ink::Faint));
        }
    }

    fn is_public(&self) -> bool {
        true
    }
}
