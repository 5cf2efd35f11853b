//! Marks and notes, and deleting things.

use super::navigate::{no_such_mark, numbered_line};
use crate::command::Deletion;
use crate::formats::text::{excerpt, plain};
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::reply::Reply;
use crate::session::wording::{counted, quoted};
use crate::session::{Code, Result};

const LONGEST_MARK: usize = 40;

pub fn mark(current: &mut Current, name: &str) -> Result<Reply> {
    let is_number = name.bytes().all(|byte| byte.is_ascii_digit());
    if is_number || !(1..=LONGEST_MARK).contains(&name.trim().chars().count()) {
        return Err(Code::BadArgument.because(format!(
            "`{}` cannot be a name; use up to {LONGEST_MARK} characters, not only digits",
            excerpt(name)
        )));
    }
    let (name, history) = (plain(name), &mut current.game_mut().history);
    let moved = history.mark(&name, history.cursor()).is_some_and(|old| old != history.cursor());

    let how = if moved { "The mark has moved here" } else { "Marked" };
    Ok(Reply::done(format!("{how}: `goto {}` comes back to this position.", quoted(&name))))
}

pub fn note(current: &mut Current, text: &str) -> Reply {
    let history = &mut current.game_mut().history;
    history.notes_mut(history.cursor()).push(plain(text).into_owned());
    Reply::done("Noted.")
}

pub fn delete(current: &mut Current, context: &Context, deletion: &Deletion) -> Result<Reply> {
    match deletion {
        Deletion::Line(number) => delete_line(current, context, *number),
        Deletion::Save(name) => {
            context.home.delete_save(name)?;
            Ok(Reply::done(format!("The saved game {name} is deleted; `restore` brings it back.")))
        }
        Deletion::Mark(name) if current.game_mut().history.unmark(name) => {
            Ok(Reply::done(format!("The mark {name} is deleted.")))
        }
        Deletion::Mark(name) => Err(no_such_mark(current.game(), name)),
        Deletion::Notes => {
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

/// In the shell, keeps the game as it is before a part of it goes, and says where.
fn keep_whole(current: &Current, context: &Context) -> Result<Option<String>> {
    let keep = || context.home.keep_recent(current.game(), context.clock.instant());
    let kept = context.interactive.then(keep).transpose()?;
    Ok(kept.map(|name| format!("`load {name}` opens the game as it was.")))
}

fn delete_line(current: &mut Current, context: &Context, number: usize) -> Result<Reply> {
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
