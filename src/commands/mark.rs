//! `mark` and `note`: labelling a position.

use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::formats::text::{excerpt, plain};
use crate::game::Effect;
use crate::line::OtherKeys;
use crate::session::{Code, Result, Session};
use crate::text::quoted;
use crate::view::Reply;

pub const MARK: Spec = Spec {
    name: "mark",
    form: "NAME",
    summary: "Name this position, for `goto`",
    examples: &[("mark safe", "")],
    read: |args| Ok(Command::Mark(args.required("a name")?.text)),
    ..Spec::PLAIN
};

pub const NOTE: Spec = Spec {
    name: "note",
    form: "TEXT",
    summary: "Write a note on the last move",
    details: "It takes the rest of the line as you type it. Notes appear in `log` and in exports.",
    examples: &[("note keeps the S for later", "")],
    other_keys: OtherKeys::FreeText,
    read: |args| match args.raw {
        "" => Err(args.missing("some text")),
        text => Ok(Command::Note(text.to_owned())),
    },
    ..Spec::PLAIN
};

const LONGEST_MARK: usize = 40;

#[derive(Clone, Debug, PartialEq)]
pub struct MarkArgs(pub String);

impl Action for MarkArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, _) = session.parts();
        let name = &self.0;
        let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
        if is_number || !(1..=LONGEST_MARK).contains(&name.trim().chars().count()) {
            return Err(Code::BadArgument.because(format!(
                "`{}` cannot be a name; use up to {LONGEST_MARK} characters, not only digits",
                excerpt(name)
            )));
        }
        let (name, history) = (plain(name), &mut current.game_mut().history);
        let moved =
            history.mark(&name, history.cursor()).is_some_and(|old| old != history.cursor());

        let how = if moved { "The mark has moved here" } else { "Marked" };
        Ok(Reply::done(format!("{how}: `goto {}` comes back to this position.", quoted(&name))))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct NoteArgs(pub String);

impl Action for NoteArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, _) = session.parts();
        let history = &mut current.game_mut().history;
        history.notes_mut(history.cursor()).push(plain(&self.0).into_owned());
        Ok(Reply::done("Noted."))
    }
}
