//! Undo, redo and goto.

use crate::command::Target;
use crate::formats::text::{excerpt, plain};
use crate::game::{Game, Line, StepId};
use crate::session::current::Current;
use crate::session::describe::position::arrival;
use crate::session::describe::tree::step_label;
use crate::session::reply::Reply;
use crate::session::wording::counted;
use crate::session::{Code, Error, Result};

pub fn undo(current: &mut Current, steps: usize) -> Result<Reply> {
    match current.game_mut().history.undo(steps) {
        0 => {
            Err(Code::NotApplicable
                .because("there is nothing to undo: this is the start of the game"))
        }
        went => Ok(arrived(current.game(), format!("Back {}: now", counted(went, "step")))),
    }
}

pub fn redo(current: &mut Current, steps: usize) -> Result<Reply> {
    match current.game_mut().history.redo(steps) {
        0 => Err(Code::NotApplicable.because(
            "there is nothing to redo: this is the end of the line; `tree` shows the others",
        )),
        went => Ok(arrived(current.game(), format!("Forward {}: now", counted(went, "step")))),
    }
}

pub fn goto(current: &mut Current, target: &Target) -> Result<Reply> {
    let history = &current.game().history;
    let line = history.current_line();
    let turn_of = |id: StepId| history.step(id).turn;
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
        Target::Line(number) => numbered_line(current.game(), *number)?.end(),
        Target::Name(name) => match (history.marked(&plain(name)), name.to_lowercase().as_str()) {
            (Some(step), _) => step,
            (None, "start") => StepId::ROOT,
            (None, "end") => end,
            (None, _) => return Err(no_such_mark(current.game(), name)),
        },
    };
    current.game_mut().history.go_to(step);
    Ok(arrived(current.game(), "Now".to_owned()))
}

/// Shows where the cursor is now, what is noted there and what comes next.
pub fn arrived(game: &Game, how: String) -> Reply {
    let history = &game.history;
    let step = history.step(history.cursor());
    let place = match step.turn {
        _ if game.state().is_over() => "at the end of the game".to_owned(),
        0 => "before the first move".to_owned(),
        turn => format!("after turn {turn}"),
    };
    let next = step.next.map(|next| format!(" `redo` goes on with {}.", step_label(game, next)));
    let notes = step.notes.iter().map(|note| format!("Note: {note}"));
    Reply::from(arrival(game))
        .noting([format!("{how} {place}.{}", next.unwrap_or_default())])
        .noting(notes)
        .showing_board()
}

pub fn numbered_line(game: &Game, number: usize) -> Result<Line> {
    let lines = game.history.lines();
    let count = counted(lines.len(), "line");
    number.checked_sub(1).and_then(|index| lines.into_iter().nth(index)).ok_or_else(|| {
        Code::NotFound.because(format!("there is no line {number}: `tree` shows {count}"))
    })
}

pub fn no_such_mark(game: &Game, name: &str) -> Error {
    let marks: Vec<&str> = game.history.marks().keys().take(10).map(String::as_str).collect();
    let known = match marks[..] {
        [] => "`mark NAME` makes one".to_owned(),
        _ => format!("the marks are {}", marks.join(", ")),
    };
    Code::NotFound.because(format!("there is no mark `{}`; {known}", excerpt(name)))
}
