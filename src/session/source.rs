//! Running a command file as one command.

use super::reply::{Body, Reply};
use super::{Code, Error, Result, Session, seen_deals};
use crate::command::{AnalysisCommand, Command, GameCommand};
use crate::engine::SearchControl;
use crate::formats::text::LineReader;
use crate::storage::files;
use std::path::{Path, PathBuf};

/// The largest command file, in bytes.
pub const SCRIPT_LIMIT: u64 = 16 << 20;
const DEEPEST: usize = 16;
/// Files that source each other many times over would otherwise run for ever.
const MOST_LINES: usize = 200_000;

#[derive(Default)]
pub struct Sourcing {
    /// The files being run, outermost first.
    open: Vec<PathBuf>,
    lines: usize,
}

impl Sourcing {
    pub fn is_running(&self) -> bool {
        !self.open.is_empty()
    }
}

impl Session {
    pub(super) fn source(&mut self, path: &Path, control: SearchControl) -> Result<Reply> {
        // A file that names another means the one beside it, if there is none in the current folder.
        let beside = self.sourcing.open.last().and_then(|outer| Some(outer.parent()?.join(path)));
        let found = beside.filter(|beside| !files::exists(path) && files::exists(beside));
        let path = found.as_deref().unwrap_or(path);
        let bytes = files::read(path, SCRIPT_LIMIT)?;
        let identity = files::identity(path);
        if self.sourcing.open.contains(&identity) {
            return Err(Code::Limit
                .because(format!("{} sources itself, which would never end", path.display())));
        } else if self.sourcing.open.len() == DEEPEST {
            return Err(Code::Limit.because(format!("command files nest at most {DEEPEST} deep")));
        }
        let outermost = self.sourcing.open.is_empty();
        let before = outermost.then(|| self.state.clone());
        self.sourcing.open.push(identity);
        let replies = self.run_lines(path, &bytes, control);
        self.sourcing.open.pop();
        if let Some(before) = before {
            self.sourcing.lines = 0;
            if replies.is_err() {
                // The error may tell of tiles that are yet to be drawn.
                let (current, context) = self.parts();
                let (game, old) = (current.game(), before.current.game());
                let is_ahead = game.id == old.id && game.state().turn > old.state().turn;
                if is_ahead {
                    seen_deals::note(old, &context, true);
                }
                self.state = before;
                // What it wrote to the data directory stays written.
                self.state.library.refresh();
            }
        }
        Ok(Reply { body: Body::Sourced(replies?), ..Reply::default() })
    }

    fn run_lines(
        &mut self,
        path: &Path,
        bytes: &[u8],
        control: SearchControl,
    ) -> Result<Vec<Reply>> {
        let mut reader = LineReader::new(bytes);
        let mut replies: Vec<Reply> = Vec::new();
        // Of the boards that were not asked for by name, only the last is worth its memory.
        let mut last_board: Option<usize> = None;
        for number in 1.. {
            let at = |error: Error| error.at(path.display(), number);
            let Some(line) = reader.next_line().map_err(|error| at(Code::Limit.because(error)))?
            else {
                break;
            };
            self.sourcing.lines += 1;
            if control.is_stopped() {
                return Err(at(Error::stopped()));
            } else if self.sourcing.lines > MOST_LINES {
                return Err(at(Code::Limit.because(format!(
                    "`source` runs at most {MOST_LINES} lines; use `tilerack run` for more"
                ))));
            }
            if let Some(command) = self.parse(&line).map_err(at)? {
                let is_asked_for = matches!(
                    command,
                    Command::Game(GameCommand::Board(_))
                        | Command::Analysis(AnalysisCommand::Preview(_))
                );
                let reply = self.carry_out(command, control).map_err(at)?;
                if reply.scene.is_some() {
                    last_board.into_iter().for_each(|earlier| replies[earlier].scene = None);
                    last_board = (!is_asked_for).then_some(replies.len());
                }
                replies.push(reply);
            }
            if replies.last().is_some_and(Reply::is_quit) {
                break;
            }
        }
        Ok(replies)
    }
}
