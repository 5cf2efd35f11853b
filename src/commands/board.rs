//! `board`, `state` and `log`: the game so far, as a picture, in a summary and turn by turn.

use super::{Action, Spec};
use crate::engine::SearchControl;
use crate::game::{Effect, Keyword};
use crate::line::{Offer, Value};
use crate::session::describe::{arrival, standing};
use crate::session::{Result, Session};
use crate::storage::BoardStyle;
use crate::text::{Page, text};
use crate::view::{Body, LogRow, Reply, Scene, log_rows, show_log};
use serde::Serialize;

pub const BOARD: Spec = Spec {
    name: "board",
    aliases: &["b", "show", "clear", "cls"],
    form: "[tiles|plain|notation|spoken]",
    summary: "Draw the board",
    details: "The last play is highlighted (without colour, in brackets), and blanks are in \
        lower case. 2L and 3L multiply a letter; 2W and 3W, a word. `set style` chooses the \
        style for good.",
    examples: &[("board", ""), ("board notation", "rows from 0, for the comma form")],
    offers: &[&[Offer::Keywords(BoardStyle::words)]],
    read: |args| {
        Ok(BoardArgs(args.optional("a board style").map(Value::keyword).transpose()?).into())
    },
    ..Spec::PLAIN
};

pub const STATE: Spec = Spec {
    name: "state",
    aliases: &["status", "scores"],
    summary: "Sum up the position and the rules",
    examples: &[("state", "")],
    read: |_| Ok(StateArgs.into()),
    ..Spec::PLAIN
};

pub const LOG: Spec = Spec {
    name: "log",
    aliases: &["history"],
    summary: "List the turns so far",
    details: "Each has its hand, play, score, total and tiles in the bag. Hands that are \
        secret stay so until the end.",
    examples: &[("log", "")],
    read: |_| Ok(LogArgs.into()),
    ..Spec::PLAIN
};

#[derive(Clone, Debug, PartialEq)]
pub struct BoardArgs(Option<BoardStyle>);

impl Action for BoardArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let scene = Scene { style: self.0.unwrap_or(session.settings().style), ..session.scene() };
        Ok(Reply::from(arrival(session.game())).showing(scene))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct StateArgs;

impl Action for StateArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        Ok(standing(session.game()).into())
    }

    fn keeps_last_reply(&self) -> bool {
        true
    }
}

#[derive(Clone, Debug, Serialize)]
struct Log {
    turns: Vec<LogRow>,
    #[serde(skip)]
    alone: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LogArgs;

impl Action for LogArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let game = session.game();
        let history = &game.history;
        let path = history.path_to(history.cursor());
        let entries = game.entries(&path);
        let mut turns = log_rows(game, &entries);
        let mut opening_notes = Vec::new();
        for id in path {
            // Notes go under the last row of their step, or of the nearest step before it.
            let row = entries.partition_point(|entry| entry.step <= id).checked_sub(1);
            let notes = row.map_or(&mut opening_notes, |row| &mut turns[row].notes);
            notes.extend(history.step(id).notes.iter().cloned());
        }
        let opening_notes =
            opening_notes.into_iter().map(|note| text!("Note on the game: {}", note));
        Ok(Reply::from(Log { turns, alone: game.players.len() == 1 }).noting(opening_notes))
    }
}

impl Body for Log {
    fn show(&self, page: &mut Page) {
        show_log(&self.turns, self.alone, page);
    }

    fn is_public(&self) -> bool {
        true
    }
}
