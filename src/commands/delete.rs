//! `delete`, and `restore`, which brings back a save, a word list or cards.

use super::undo::{no_such_mark, numbered_line};
use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::game::Effect;
use crate::line::{Args, Offer, Parsed};
use crate::session::{Code, Context, Current, Result, Session};
use crate::storage::Restored;
use crate::text::{counted, quoted};
use crate::view::Reply;

pub const DELETE: Spec = Spec {
    name: "delete",
    form: "line N|save NAME|mark NAME|notes",
    summary: "Delete a line, a saved game, a mark or the notes here",
    details: "`restore` brings a save back. Before a line or notes go, the shell keeps the game \
        among the recent ones. A line goes as far back as no other line needs it.",
    examples: &[("delete line 2", ""), ("delete save holiday", ""), ("delete mark safe", "")],
    offers: &[&[Offer::Words(DELETABLE)], &[Offer::Saves, Offer::Marks]],
    read: delete,
    ..Spec::PLAIN
};

pub const RESTORE: Spec = Spec {
    name: "restore",
    summary: "Bring back a save, word list or cards that you deleted",
    details: "It takes back the last `delete save`, `lexicon remove` or `cards remove`, even \
        days later. Again, it takes back the one before.",
    examples: &[("restore", "")],
    read: |_| Ok(RestoreArgs.into()),
    ..Spec::PLAIN
};

const DELETABLE: &[&str] = &["line", "save", "mark", "notes"];

#[derive(Clone, Debug, PartialEq)]
pub enum DeleteArgs {
    Line(usize),
    Save(String),
    Mark(String),
    Notes,
}

fn delete(args: &mut Args) -> Parsed<Command> {
    let kind = args.required("the kind of thing to delete")?;
    Ok(Command::from(match kind.text.to_lowercase().as_str() {
        "line" => DeleteArgs::Line(args.required("a line's number")?.count()?),
        "save" => DeleteArgs::Save(args.required("a save's name")?.text),
        "mark" => DeleteArgs::Mark(args.required("a mark's name")?.text),
        "note" | "notes" => DeleteArgs::Notes,
        _ => return Err(kind.refuse_among(DELETABLE)),
    }))
}

impl Action for DeleteArgs {
    fn effect(&self, _: &Session) -> Effect {
        if matches!(self, DeleteArgs::Line(_)) { Effect::Rewinds } else { Effect::Looks }
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        match self {
            DeleteArgs::Line(number) => delete_line(current, context, *number),
            DeleteArgs::Save(name) => {
                context.home.delete_save(name)?;
                Ok(Reply::done(format!(
                    "The saved game {name} is deleted; `restore` brings it back."
                )))
            }
            DeleteArgs::Mark(name) if current.game_mut().history.unmark(name) => {
                Ok(Reply::done(format!("The mark {name} is deleted.")))
            }
            DeleteArgs::Mark(name) => Err(no_such_mark(current.game(), name)),
            DeleteArgs::Notes => {
                let here = current.game().history.cursor();
                if current.game().history.step(here).notes.is_empty() {
                    return Err(Code::NotFound
                        .because("there is no note on this step; `log` shows where they are"));
                }
                let kept = keep_whole(current, context)?;
                let count = std::mem::take(current.game_mut().history.notes_mut(here)).len();
                Ok(Reply::done(format!("Deleted {}.", counted(count, "note"))).noting(kept))
            }
        }
    }
}

/// In the shell, keeps the game as it is before a part of it goes, and says where.
fn keep_whole(current: &Current, context: Context) -> Result<Option<String>> {
    let keep = || context.home.keep_recent(current.game(), context.clock.instant());
    let kept = context.interactive.then(keep).transpose()?;
    Ok(kept.map(|name| format!("`load {name}` opens the game as it was.")))
}

fn delete_line(current: &mut Current, context: Context, number: usize) -> Result<Reply> {
    let history = &current.game().history;
    let first = (history.own_part(&numbered_line(current.game(), number)?)).ok_or_else(|| {
        Code::NotApplicable.because("nothing has been played yet, so there is no line to delete")
    })?;
    let was_on_it = history.path_to(history.cursor()).contains(&first);
    let kept = keep_whole(current, context)?;
    let steps = counted(current.game_mut().history.delete(first), "step");
    // These name steps, which have new numbers now.
    (current.memory.plan, current.memory.review) = (None, None);
    let reply =
        Reply::done(format!("Line {number} is deleted ({steps}); `tree` numbers the rest afresh."))
            .noting(kept);
    Ok(if was_on_it { reply.showing_board() } else { reply })
}

#[derive(Clone, Debug, PartialEq)]
pub struct RestoreArgs;

impl Action for RestoreArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let may_change_cards = session.is_typed();
        let (_, context) = session.parts();
        if !may_change_cards && context.home.would_restore_cards() {
            return Err(Code::NotApplicable.because(
            "cards were removed last, and a script never changes the cardbox; type this in the shell",
        ));
        }
        let restored = context.home.restore()?.ok_or_else(|| {
        Code::NotFound.because(
            "there is nothing to restore; it takes back `delete save`, `lexicon remove` and `cards remove`",
        )
    })?;
        context.library.refresh();
        Ok(Reply::done(match restored {
            Restored::Save(name) => {
                format!("The saved game is back: `load {}` opens it.", quoted(&name))
            }
            Restored::Lexicon(name) => format!("The word list is back, as {name}."),
            Restored::Cards(count) => {
                format!("Restored {} to the cardbox.", counted(count, "card"))
            }
        }))
    }
}
