//! `source`: running a command file as one command.

use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::formats::text;
use crate::game::Effect;
use crate::line::Offer;
use crate::session::{Code, Error, Result, Session, seen_deals};
use crate::storage::files;
use crate::text::Page;
use crate::view::{Body, Reply};
use serde::Serialize;
use std::path::{Path, PathBuf};

pub const SOURCE: Spec = Spec {
    name: "source",
    aliases: &["run"],
    form: "FILE",
    summary: "Run the commands in a file",
    details: "If one fails, it is named with its line and the game goes back to where it was.",
    examples: &[("source opening.txt", "")],
    offers: &[&[Offer::Paths]],
    read: |args| Ok(SourceArgs(args.required("a file")?.path()?).into()),
    ..Spec::PLAIN
};

const DEEPEST: usize = 16;

/// Files that source each other many times over would otherwise run for ever.
const MOST_LINES: usize = 200_000;

#[derive(Debug, Serialize)]
pub struct Sourced {
    /// One for each command in the file.
    pub replies: Vec<Reply>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SourceArgs(PathBuf);

impl Action for SourceArgs {
    fn effect(&self, _: &Session) -> Effect {
        // Each line of the file has its own effect.
        Effect::Looks
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let path = &*self.0;
        // A file that names another means the one beside it, if there is none in the current folder.
        let beside =
            session.sourced_files.last().and_then(|outer| Some(outer.parent()?.join(path)));
        let found = beside.filter(|beside| !files::exists(path) && files::exists(beside));
        let path = found.as_deref().unwrap_or(path);
        let bytes = files::read(path, text::SCRIPT_LIMIT)?;
        let identity = files::identity(path);
        if session.sourced_files.contains(&identity) {
            return Err(Code::Limit
                .because(format!("{} sources itself, which would never end", path.display())));
        } else if session.sourced_files.len() == DEEPEST {
            return Err(Code::Limit.because(format!("command files nest at most {DEEPEST} deep")));
        }
        let outermost = session.sourced_files.is_empty();
        let before = outermost.then(|| session.state.clone());
        session.sourced_files.push(identity);
        let replies = run_lines(session, path, &text::decode(&bytes), control);
        session.sourced_files.pop();
        if let Some(before) = before {
            session.sourced_lines = 0;
            if replies.is_err() {
                // The error may tell of tiles that are yet to be drawn.
                let (current, context) = session.parts();
                let (game, old) = (current.game(), before.current.game());
                let is_ahead = game.id == old.id && game.state().turn > old.state().turn;
                if is_ahead {
                    seen_deals::note(old, context, true);
                }
                session.state = before;
                // What it wrote to the data directory stays written.
                session.state.library.refresh();
            }
        }
        let replies = replies?;
        let quits = replies.last().is_some_and(|last| last.quits);
        Ok(Reply::from(Sourced { replies }).quitting(quits))
    }

    fn keeps_last_reply(&self) -> bool {
        true
    }
}

fn run_lines(
    session: &mut Session,
    path: &Path,
    script: &str,
    control: SearchControl,
) -> Result<Vec<Reply>> {
    let mut replies: Vec<Reply> = Vec::new();
    // Of the boards that were not asked for by name, only the last is worth its memory.
    let mut last_board: Option<usize> = None;
    for (number, line) in text::numbered_lines(script) {
        let at = |error: Error| error.at(path.display(), number);
        text::check_length(line.as_bytes()).map_err(|error| at(Code::Limit.because(error)))?;
        session.sourced_lines += 1;
        if control.is_stopped() {
            return Err(at(Error::stopped()));
        } else if session.sourced_lines > MOST_LINES {
            return Err(at(Code::Limit.because(format!(
                "`source` runs at most {MOST_LINES} lines; use `tilerack run` for more"
            ))));
        }
        if let Some(command) = session.parse(line).map_err(at)? {
            let is_asked_for = matches!(command, Command::Board(_) | Command::Preview(_));
            let reply = session.carry_out(command, control).map_err(at)?;
            if reply.scene.is_some() {
                last_board.into_iter().for_each(|earlier| replies[earlier].scene = None);
                last_board = (!is_asked_for).then_some(replies.len());
            }
            replies.push(reply);
        }
        if replies.last().is_some_and(|last| last.quits) {
            break;
        }
    }
    Ok(replies)
}

impl Body for Sourced {
    fn show(&self, page: &mut Page) {
        self.replies.iter().for_each(|reply| reply.show(page));
    }
}
