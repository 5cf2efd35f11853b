//! The public items. They wrap the inner ones, so that those stay free to change.

use crate::command::Command;
use crate::storage::Home;
use crate::tiles::Seed;
use crate::{command, render, session, shell};
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// Runs the `tilerack` program with this process's arguments, and gives its exit status.
///
/// It handles Ctrl-C, and leaves the process itself after `--help` or wrong arguments.
pub fn run() -> std::process::ExitCode {
    shell::run()
}

impl Command {
    /// Parses a line of a script, where a blank line or a comment gives `None`.
    pub fn parse(line: &str) -> Result<Option<Command>, Error> {
        command::parse(line).map_err(|error| Error(error.into()))
    }
}

/// Like [`Command::parse`], but a line with no command is an error.
impl std::str::FromStr for Command {
    type Err = Error;

    fn from_str(line: &str) -> Result<Command, Error> {
        let empty = || Error(session::Code::UnknownCommand.because("the line holds no command"));
        Command::parse(line)?.ok_or_else(empty)
    }
}

/// A game with its history, and the commands that act on it.
///
/// It behaves as a script does: it starts from a fresh solitaire game with the default settings,
/// and touches neither the autosave nor the statistics.
pub struct Session(session::Session);

impl Session {
    /// A session with random deals.
    pub fn new() -> Session {
        Session(session::Session::new(Home::find(), None))
    }

    /// A session whose deals all follow from one seed, as with `--seed`.
    pub fn with_seed(seed: u64) -> Session {
        Session(session::Session::new(Home::find(), Some(Seed(seed))))
    }

    /// Keeps named saves and installed word lists in this folder, as `TILERACK_HOME` does.
    #[must_use]
    pub fn with_home(self, folder: impl Into<PathBuf>) -> Session {
        Session(self.0.moved_to(Home::at(folder)))
    }

    /// Carries a command out. After an error, nothing has changed.
    pub fn execute(&mut self, command: Command) -> Result<Reply, Error> {
        self.0.execute(command).map(Reply).map_err(Error)
    }

    /// The players' scores, in seat order.
    pub fn scores(&self) -> Vec<i32> {
        self.0.game().state().scores().iter().map(|points| points.0).collect()
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.0.game().state().is_over()
    }

    /// A flag for another thread to raise, which makes long work return its best so far.
    /// Lower it again before the next command.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        self.0.stop_flag()
    }
}

impl Default for Session {
    fn default() -> Session {
        Session::new()
    }
}

impl fmt::Debug for Session {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_struct("Session").field("scores", &self.scores()).finish_non_exhaustive()
    }
}

/// What a command answered. It displays as the shell would show it, without colour; that wording
/// may change between releases, so programs should read [`Reply::to_json`].
#[derive(Clone, Debug)]
pub struct Reply(session::Reply);

impl Reply {
    /// The line that `--json` prints, without its end.
    pub fn to_json(&self) -> String {
        render::json::reply(&self.0)
    }

    /// Whether the command was `quit`, or a command file that ended with it.
    pub fn is_quit(&self) -> bool {
        self.0.is_quit()
    }
}

impl fmt::Display for Reply {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(render::text(&self.0, render::Look::PLAIN).trim_end())
    }
}

/// Why a command was refused. It displays as a message for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(session::Error);

impl Error {
    /// The kind of failure, such as `illegal_move`. Later releases may add kinds.
    pub fn code(&self) -> &'static str {
        self.0.code.name()
    }

    /// The line that `--json` prints, without its end.
    pub fn to_json(&self) -> String {
        render::json::error(&self.0)
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&crate::formats::text::plain(&self.0.message))
    }
}

impl std::error::Error for Error {}
