//! Carrying commands out: `Session::execute` gives a [`Reply`] or an [`Error`], and a command that
//! fails changes nothing.
//!
//! The session owns the parts and dispatches. Each family of commands has a folder of plain
//! functions, whose signatures name the parts that they read and change.

mod all_moves;
mod autosave;
mod clock;
mod context;
mod current;
mod describe;
mod dispatch;
mod error;
mod helped;
mod library;
mod list_choice;
mod memory;
mod prompt;
pub mod reply;
mod seen_deals;
mod source;
pub mod wording;

mod analysis;
mod engine;
mod files;
mod game;
mod history;
mod placing;
mod setup;
mod shell;
mod solitaire;
mod study;
mod words;

#[cfg(test)]
mod tests;

pub use error::{Code, Error, Result};
pub use placing::Snapshot;
pub use reply::Reply;
pub use source::SCRIPT_LIMIT;

use crate::command::{self, Command};
use crate::engine::{Progress, SearchControl};
use crate::game::{Game, GameKind};
use crate::storage::{Home, Settings};
use crate::tiles::Seed;
use autosave::Autosaver;
use clock::Clock;
use current::Current;
use library::Library;
use reply::Scene;
use shell::expect::LastReply;
use shell::tutorial::Tutorial;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use study::Study;

pub struct Session {
    state: SessionState,
    home: Home,
    clock: Clock,
    /// Only the shell has one.
    autosaver: Option<Autosaver>,
    sourcing: source::Sourcing,
    last_reply: LastReply,
    /// Whether replies are read as JSON. A program can always do that; the shell says when not.
    pub json: bool,
    stop: Arc<AtomicBool>,
    progress: Option<Arc<Progress>>,
}

/// All that commands change, apart from files. A failed `source` puts it back whole.
#[derive(Clone)]
struct SessionState {
    current: Current,
    settings: Settings,
    library: Library,
    chosen_lists: Vec<list_choice::Chosen>,
    study: Study,
    tutorial: Option<Tutorial>,
    /// Whether the player has been told how to play without a word list.
    told_of_lists: bool,
}

impl SessionState {
    /// The player's own game, which waits while the tutorial is in hand.
    fn own_game(&mut self) -> &mut Current {
        self.tutorial.as_mut().map_or(&mut self.current, |tutorial| &mut tutorial.waiting)
    }
}

impl Session {
    /// A fresh solitaire game with the default settings, as a script starts.
    pub fn new(home: Home, seed: Option<Seed>) -> Session {
        Session {
            state: SessionState {
                current: Current::new(seed),
                settings: Settings::default(),
                library: Library::new(home.clone()),
                study: Study::default(),
                tutorial: None,
                chosen_lists: Vec::new(),
                told_of_lists: false,
            },
            home,
            clock: Clock::default(),
            autosaver: None,
            sourcing: source::Sourcing::default(),
            last_reply: LastReply::default(),
            json: true,
            stop: Arc::default(),
            progress: None,
        }
    }

    pub fn moved_to(mut self, home: Home) -> Session {
        (self.state.library, self.home) = (Library::new(home.clone()), home);
        self
    }

    pub fn game(&self) -> &Game {
        self.state.current.game()
    }

    pub fn settings(&self) -> &Settings {
        &self.state.settings
    }

    pub fn names(&self) -> Vec<String> {
        describe::position::names(self.game())
    }

    pub fn scene(&self) -> Scene {
        describe::position::scene(&self.state.current, &self.state.settings)
    }

    /// What the prompt says while a quiz is open.
    pub fn quiz_prompt(&self) -> Option<String> {
        self.state.study.prompt()
    }

    /// Raising this flag makes long work return its best so far. Whoever raises it lowers it.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        self.stop.clone()
    }

    pub fn report_progress_to(&mut self, progress: Arc<Progress>) {
        self.progress = Some(progress);
    }

    /// The command that a line means here; `None` for a blank line or a comment.
    pub fn parse(&self, line: &str) -> Result<Option<Command>> {
        if let Some(guess) = self.state.study.as_guess(line) {
            return Ok(Some(guess));
        }
        let is_sheet = self.game().kind == GameKind::Sheet;
        if let Some(scored) = is_sheet.then(|| command::scored_play(line)).flatten() {
            return Ok(Some(scored));
        }
        Ok(command::parse(line)?)
    }

    /// Lets `expect` see the failure of a line that was no command.
    pub fn note_failure(&mut self, error: &Error) {
        self.last_reply.note(Err(error));
    }

    pub fn execute(&mut self, command: Command) -> Result<Reply> {
        self.run_clocks();
        let reply = self.controlled(|session, control| session.carry_out(command, control))?;
        Ok(reply.noting(self.autosave()))
    }

    fn run_clocks(&mut self) {
        let (current, context) = self.parts();
        game::clocks::charge_mover(current, &context);
    }

    /// Lends `work` the session with a control that obeys the stop flag and reports progress.
    fn controlled<T>(&mut self, work: impl FnOnce(&mut Session, SearchControl) -> T) -> T {
        let (stop, progress) = (self.stop.clone(), self.progress.clone());
        work(self, SearchControl::new(&stop, progress.as_deref()))
    }
}
