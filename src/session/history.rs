//! Moving about in the history, and labelling and pruning it.

use super::reply::Reply;
use super::wording::{counted, quoted};
use super::{Code, Result, Session};
use crate::command::{Deletion, Target};
use crate::formats::text::{excerpt, plain};
use crate::game::{Line, StepId};

impl Session {
    pub(super) fn undo(&mut self, steps: usize) -> Result<Reply> {
        match self.game_mut().history.undo(steps) {
            0 => Err(Code::NotApplicable
                .because("there is nothing to undo: this is the start of the game")),
            went => Ok(self.arrived(format!("Back {}: now", counted(went, "step")))),
        }
    }

    pub(super) fn redo(&mut self, steps: usize) -> Result<Reply> {
        match self.game_mut().history.redo(steps) {
            0 => Err(Code::NotApplicable.because(
                "there is nothing to redo: this is the end of the line; `tree` shows the others",
            )),
            went => Ok(self.arrived(format!("Forward {}: now", counted(went, "step")))),
        }
    }

    pub(super) fn goto(&mut self, target: &Target) -> Result<Reply> {
        let history = &self.game.history;
        let line = history.current_line();
        let turn_of = |id: StepId| history.step(id).state.turn;
        let end = line[line.len() - 1];
        let step = match target {
            Target::Turn(turn) if *turn > turn_of(end) => {
                return Err(Code::NotFound.because(format!(
                    "this line ends after {}; use a turn from 0 to {}",
                    counted(turn_of(end), "move"),
                    turn_of(end)
                )));
            }
            // A bot's reply shares its step, so the turn between the two cannot be reached.
            Target::Turn(turn) => {
                line.iter().copied().rfind(|&id| turn_of(id) <= *turn).unwrap_or(StepId::ROOT)
            }
            Target::Line(number) => self.line(*number)?.end(),
            Target::Name(name) => {
                match (history.marked(&plain(name)), name.to_lowercase().as_str()) {
                    (Some(step), _) => step,
                    (None, "start") => StepId::ROOT,
                    (None, "end") => end,
                    (None, _) => return Err(self.no_such_mark(name)),
                }
            }
        };
        self.game_mut().history.go_to(step);
        Ok(self.arrived("Now".to_owned()))
    }

    /// Shows where the cursor is now, what is noted there and what comes next.
    pub(super) fn arrived(&self, how: String) -> Reply {
        let history = &self.game.history;
        let step = history.step(history.cursor());
        let place = match step.state.turn {
            _ if step.state.is_over() => "at the end of the game".to_owned(),
            0 => "before the first move".to_owned(),
            turn => format!("after turn {turn}"),
        };
        let next = step.next.map(|next| format!(" `redo` goes on with {}.", self.step_label(next)));
        let notes = step.notes.iter().map(|note| format!("Note: {note}"));
        Reply::from(self.arrival())
            .noting([format!("{how} {place}.{}", next.unwrap_or_default())])
            .noting(notes)
            .showing(self.scene())
    }

    fn line(&self, number: usize) -> Result<Line> {
        let lines = self.game.history.lines();
        let count = counted(lines.len(), "line");
        (lines.into_iter().nth(number - 1)).ok_or_else(|| {
            Code::NotFound.because(format!("there is no line {number}: `tree` shows {count}"))
        })
    }

    fn no_such_mark(&self, name: &str) -> super::Error {
        let marks: Vec<&str> =
            self.game.history.marks().keys().take(10).map(String::as_str).collect();
        let known = match marks[..] {
            [] => "`mark NAME` makes one".to_owned(),
            _ => format!("the marks are {}", marks.join(", ")),
        };
        Code::NotFound.because(format!("there is no mark `{}`; {known}", excerpt(name)))
    }

    pub(super) fn mark(&mut self, name: &str) -> Reply {
        let (name, history) = (plain(name), &mut self.game_mut().history);
        let moved =
            history.mark(&name, history.cursor()).is_some_and(|old| old != history.cursor());

        let how = if moved { "The mark has moved here" } else { "Marked" };
        Reply::done(format!("{how}: `goto {}` comes back to this position.", quoted(&name)))
    }

    pub(super) fn note(&mut self, text: &str) -> Reply {
        let history = &mut self.game_mut().history;
        history.notes_mut(history.cursor()).push(plain(text).into_owned());
        Reply::done("Noted.")
    }

    pub(super) fn delete(&mut self, deletion: &Deletion) -> Result<Reply> {
        match deletion {
            Deletion::Line(number) => self.delete_line(*number),
            Deletion::Save(name) => {
                self.home.delete_save(name)?;
                Ok(Reply::done(format!("The saved game {name} is deleted.")))
            }
            Deletion::Mark(name) if self.game_mut().history.unmark(name) => {
                Ok(Reply::done(format!("The mark {name} is deleted.")))
            }
            Deletion::Mark(name) => Err(self.no_such_mark(name)),
            Deletion::Notes => {
                let history = &mut self.game_mut().history;
                match std::mem::take(history.notes_mut(history.cursor())).len() {
                    0 => Err(Code::NotFound
                        .because("there is no note on this step; `log` shows where they are")),
                    count => Ok(Reply::done(format!("Deleted {}.", counted(count, "note")))),
                }
            }
        }
    }

    fn delete_line(&mut self, number: usize) -> Result<Reply> {
        let history = &self.game.history;
        let first = (history.own_part(&self.line(number)?)).ok_or_else(|| {
            Code::NotApplicable
                .because("nothing has been played yet, so there is no line to delete")
        })?;
        let was_on_it = history.path_to(history.cursor()).contains(&first);
        let steps = counted(self.game_mut().history.delete(first), "step");
        // These name steps, which have new numbers now.
        (self.memory.plan, self.memory.review) = (None, None);
        let reply = Reply::done(format!(
            "Line {number} is deleted ({steps}); `tree` numbers the rest afresh."
        ));
        Ok(if was_on_it { reply.showing(self.scene()) } else { reply })
    }
}
