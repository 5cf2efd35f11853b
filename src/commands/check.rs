//! `check` and `judge`: whether words are in the list.

use super::allow::banned_note;
use super::{Action, Spec};
use crate::engine::SearchControl;
use crate::game::{Effect, Game, LexiconId};
use crate::line::Typed;
use crate::session::describe::list_note;
use crate::session::judge::other_list_has;
use crate::session::library::list_name;
use crate::session::{Code, Library, Result, Session};
use crate::text::{Ink, Page, Row};
use crate::view::{Body, Reply};
use serde::Serialize;

pub const CHECK: Spec = Spec {
    name: "check",
    form: "WORD...",
    summary: "Look words up",
    examples: &[("check qi za", "")],
    read: |args| Ok(CheckArgs { words: args.list_of_words()?, names_them: true }.into()),
    ..Spec::PLAIN
};

pub const JUDGE: Spec = Spec {
    name: "judge",
    form: "WORD...",
    summary: "Rule on a play at a real board",
    details: "Give all the words that are challenged. It says only whether the play is \
        acceptable, never which word is wrong.",
    examples: &[("judge qat za", "")],
    read: |args| Ok(CheckArgs { words: args.list_of_words()?, names_them: false }.into()),
    ..Spec::PLAIN
};

#[derive(Clone, Debug, Serialize)]
struct Checked {
    valid: bool,
    good: Vec<String>,
    bad: Vec<String>,
    lexicon: String,
}

#[derive(Clone, Debug, Serialize)]
struct Ruling {
    acceptable: bool,
    lexicon: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct CheckArgs {
    words: Vec<Typed>,
    /// A tournament's word judge keeps to itself which word is wrong.
    names_them: bool,
}

impl Action for CheckArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::ChecksWords
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (game, library) = (session.game(), &session.state.library);
        let checked = sort_out(game, library, &self.words)?;
        if !self.names_them {
            let ruling = Ruling { acceptable: checked.valid, lexicon: checked.lexicon };
            return Ok(Reply::from(ruling).noting(list_note(game)));
        }
        // What only `wordnik` has is offensive, and a look-up is no reason to point to it.
        let is_family = game.word_list == LexiconId::Family;
        let elsewhere = other_list_has(game, library, &checked.bad)
            .filter(|_| !is_family)
            .map(|note| format!("The list {note}."));
        let house_words = library.house_words(game);
        let banned = checked.bad.iter().filter(|&word| house_words.get(word) == Some(&false));
        let bans: Vec<_> = banned.map(|word| banned_note(word)).collect();
        Ok(Reply::from(checked).noting(list_note(game)).noting(elsewhere).noting(bans))
    }
}

fn sort_out(game: &Game, library: &Library, typed: &[Typed]) -> Result<Checked> {
    let (words, tiles) = (library.words(game)?, &game.rules.tiles);
    let (mut good, mut bad) = (Vec::new(), Vec::new());
    for Typed(word) in typed {
        match tiles.read_word(word) {
            Ok(word) if words.lexicon.dawg.contains(&word) => good.push(tiles.word(&word)),
            Ok(word) => bad.push(tiles.word(&word)),
            Err(_) if word.contains(['?', '_', '*']) => {
                return Err(
                    Code::BadArgument.because("give whole words; `pattern` fills in blanks")
                );
            }
            Err(_) => bad.push(word.to_uppercase()),
        }
    }
    let lexicon = list_name(library.consulted(&game.word_list));
    Ok(Checked { valid: bad.is_empty(), good, bad, lexicon })
}

impl Body for Checked {
    fn show(&self, page: &mut Page) {
        let list = &self.lexicon;
        for (words, verdict, ink) in
            [(&self.good, "In", Ink::Good), (&self.bad, "Not in", Ink::Bad)]
        {
            if !words.is_empty() {
                page.wrap(
                    Row::of(format!("{verdict} the word list"), ink)
                        .and(format!(" ({list}): "), Ink::Plain),
                    words.join(", "),
                );
            }
        }
    }

    fn is_public(&self) -> bool {
        true
    }
}

impl Body for Ruling {
    fn show(&self, page: &mut Page) {
        let (verdict, ink) =
            if self.acceptable { ("acceptable", Ink::Good) } else { ("not acceptable", Ink::Bad) };
        page.push(
            Row::plain("The play is ")
                .and(verdict, ink)
                .and(format!(" ({}).", self.lexicon), Ink::Plain),
        );
    }

    fn is_public(&self) -> bool {
        true
    }
}
