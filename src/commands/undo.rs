//! `undo`, `redo` and `goto`: moving about in the tree of tries.

use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::formats::text::{excerpt, plain};
use crate::game::{Effect, Game, Line, StepId};
use crate::line::{Args, Offer, Parsed, Target, Value};
use crate::session::describe::{arrival, step_label};
use crate::session::{Code, Error, Result, Session};
use crate::text::{counted, text};
use crate::view::Reply;

pub const UNDO: Spec = Spec {
    name: "undo",
    aliases: &["u", "back"],
    form: "[N]",
    summary: "Take back your last move and try another",
    details: "Everything goes back, the bag and a bot's reply too. Nothing is lost: `redo` \
        goes forward again, and if you play something else, `tree` shows both tries.",
    examples: &[("undo", ""), ("undo 2", "two steps back")],
    read: |args| steps(args).map(Command::Undo),
    ..Spec::PLAIN
};

pub const REDO: Spec = Spec {
    name: "redo",
    aliases: &["r", "next"],
    form: "[N]",
    summary: "Go forward again",
    details: "Where there are several tries, it follows the one that you visited last.",
    examples: &[("redo", ""), ("redo 2", "")],
    read: |args| steps(args).map(Command::Redo),
    ..Spec::PLAIN
};

pub const GOTO: Spec = Spec {
    name: "goto",
    aliases: &["go"],
    form: "TURN|NAME|line N",
    summary: "Jump to a turn, a mark or another line",
    details: "`goto N` is the position after N moves of the current line. `start` and `end` \
        are its two ends.",
    examples: &[
        ("goto 1", "after the first move"),
        ("goto start", ""),
        ("goto line 2", "the end of the second line in `tree`"),
    ],
    offers: &[&[Offer::Marks, Offer::Words(&["start", "end", "line"])]],
    read: goto,
    ..Spec::PLAIN
};

fn steps(args: &mut Args) -> Parsed<usize> {
    args.optional("a number of steps").map_or(Ok(1), Value::count)
}

fn goto(args: &mut Args) -> Parsed<Command> {
    let place = args.required("a turn or a mark")?;
    Ok(Command::Goto(if place.text.eq_ignore_ascii_case("line") && !args.is_empty() {
        Target::Line(args.required("a line's number")?.count()?)
    } else if place.text.bytes().all(|byte| byte.is_ascii_digit()) {
        Target::Turn(place.number(0..=1_000_000)?)
    } else {
        Target::Name(place.text)
    }))
}

#[derive(Clone, Debug, PartialEq)]
pub struct UndoArgs(pub usize);

impl Action for UndoArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Rewinds
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, _) = session.parts();
        match current.game_mut().history.undo(self.0) {
            0 => Err(Code::NotApplicable
                .because("there is nothing to undo: this is the start of the game")),
            went => Ok(arrived(current.game(), format!("Back {}: now", counted(went, "step")))),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct RedoArgs(pub usize);

impl Action for RedoArgs {
    fn effect(&self, _: &Session) -> Effect {
        // There is nothing ahead until something else has gone back.
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, _) = session.parts();
        match current.game_mut().history.redo(self.0) {
            0 if current.game().kind.puzzle().is_some() => Err(Code::NotApplicable
                .because("there is nothing to redo; `puzzle` sets another puzzle")),
            0 => Err(Code::NotApplicable.because(
                "there is nothing to redo: this is the end of the line; `tree` shows the others",
            )),
            went => Ok(arrived(current.game(), format!("Forward {}: now", counted(went, "step")))),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GotoArgs(pub Target);

impl Action for GotoArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Rewinds
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, _) = session.parts();
        let history = &current.game().history;
        let line = history.current_line();
        let turn_of = |id: StepId| history.step(id).turn;
        let end = line[line.len() - 1];
        let step = match &self.0 {
            Target::Turn(turn) if *turn > turn_of(end) => {
                return Err(Code::NotFound.because(format!(
                    "this line ends after {}; use a turn from 0 to {}",
                    counted(turn_of(end), "move"),
                    turn_of(end)
                )));
            }
            Target::Turn(turn) => {
                line.iter().copied().rfind(|&id| turn_of(id) <= *turn).unwrap_or(StepId::ROOT)
            }
            Target::Line(number) => numbered_line(current.game(), *number)?.end(),
            Target::Name(name) => {
                match (history.marked(&plain(name)), name.to_lowercase().as_str()) {
                    (Some(step), _) => step,
                    (None, "start") => StepId::ROOT,
                    (None, "end") => end,
                    (None, _) => return Err(no_such_mark(current.game(), name)),
                }
            }
        };
        let short = match self.0 {
            Target::Turn(turn) if turn_of(step) != turn => {
                Some(format!("There is no stop after turn {turn}: the next one followed at once."))
            }
            _ => None,
        };
        current.game_mut().history.go_to(step);
        Ok(arrived(current.game(), "Now".to_owned()).noting(short))
    }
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
    let next = step.next.map(|next| text!(" `redo` goes on with {}.", step_label(game, next)));
    let notes = step.notes.iter().map(|note| text!("Note: {}", note));
    Reply::from(arrival(game))
        .noting([text!("{} {}.{}", how, place, next.unwrap_or_default())])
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
