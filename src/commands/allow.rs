//! `allow`, `ban` and `forget`: house words.

use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::formats::text::excerpt;
use crate::game::{Effect, IllegalMove};
use crate::line::{Args, Opt, Parsed, Typed};
use crate::session::{Code, Result, Session};
use crate::view::Reply;
use crate::words::LONGEST_WORD;

pub const ALLOW: Spec = Spec {
    name: "allow",
    form: "WORD...",
    summary: "Accept words that the list lacks",
    options: FOR_GOOD,
    examples: &[("allow lego", "in this game"), ("allow tv dvd always=yes", "")],
    read: |args| house_words(args, Some(true)),
    ..Spec::PLAIN
};

pub const BAN: Spec = Spec {
    name: "ban",
    form: "WORD...",
    summary: "Refuse words, for bots and hints too",
    options: FOR_GOOD,
    examples: &[("ban za qi", "in this game")],
    read: |args| house_words(args, Some(false)),
    ..Spec::PLAIN
};

pub const FORGET: Spec = Spec {
    name: "forget",
    form: "WORD...",
    summary: "Take back `allow` or `ban`",
    options: FOR_GOOD,
    examples: &[("forget za", "")],
    read: |args| house_words(args, None),
    ..Spec::PLAIN
};

const FOR_GOOD: &[Opt] = &[Opt::switch("always", "In every game, not only this one")];

fn house_words(args: &mut Args, allowed: Option<bool>) -> Parsed<Command> {
    Ok(AllowArgs { words: args.list_of_words()?, allowed, for_good: args.switch("always")? }.into())
}

#[derive(Clone, Debug, PartialEq)]
pub struct AllowArgs {
    words: Vec<Typed>,
    /// `None` leaves them to the word list again.
    allowed: Option<bool>,
    for_good: bool,
}

impl Action for AllowArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Reconfigures
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let AllowArgs { words: ref typed, allowed, for_good } = *self;
        let tiles = &current.game().rules.tiles;
        let mut words = Vec::new();
        for Typed(text) in typed {
            let word = tiles.read_word(text)?;
            if !(2..=LONGEST_WORD).contains(&word.len()) {
                return Err(Code::BadArgument.because(format!(
                    "`{}` cannot be a word; use 2 to {LONGEST_WORD} letters",
                    excerpt(text)
                )));
            }
            words.push(tiles.word(&word));
        }
        if for_good {
            context.home.rule_on_words(&words, allowed)?;
            context.library.refresh();
        }
        for word in &words {
            match allowed.filter(|_| !for_good) {
                Some(allowed) => current.game_mut().house_words.insert(word.clone(), allowed),
                None => current.game_mut().house_words.remove(word),
            };
        }
        current.forget_advice();
        let ruling = match allowed {
            Some(true) => "Allowed",
            Some(false) => "Banned",
            None => "Left to the word list",
        };
        let scope = if for_good {
            "in every game"
        } else {
            "in this game (`always=yes` makes it every game)"
        };
        Ok(Reply::done(format!("{ruling} {scope}: {}.", words.join(", "))))
    }
}

pub fn banned_note(word: &str) -> String {
    format!("{}.", IllegalMove::Banned { word: word.to_owned(), has_list: true })
}
