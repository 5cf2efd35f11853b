//! The interactive shell.

use super::editing::{self, LineEditor};
use super::output::{self, Output};
use super::progress::Watched;
use super::signals;
use crate::command::Command;
use crate::formats::text;
use crate::game::Seat;
use crate::render;
use crate::session::reply::Reply;
use crate::session::{Code, Error, Session};
use crate::storage::Home;
use crate::tiles::Seed;
use rustyline::error::ReadlineError;
use std::collections::VecDeque;
use std::io;
use std::path::PathBuf;

const WELCOME: [&str; 2] = [
    "Type a word, its row, its column and a (across) or d (down): `play CAT 8 8 a`.",
    "`hint` gives a clue, `undo` takes a move back and `help` lists the rest.",
];
/// The scrollback goes too, since it holds the last player's hand.
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J\x1b[3J";

struct Shell {
    watched: Watched,
    editor: LineEditor,
    output: Output,
    history: Option<PathBuf>,
    /// The rest of a pasted block.
    pending: VecDeque<String>,
    /// Who was last shown their hand.
    seated: Option<Seat>,
}

/// Why the shell stops reading.
enum Exit {
    Asked,
    /// The terminal has gone.
    Lost,
}

impl From<io::Error> for Exit {
    fn from(_: io::Error) -> Exit {
        Exit::Lost
    }
}

/// Says whether it ended well.
pub fn run(home: Home, seed: Option<Seed>, mut output: Output) -> bool {
    let _guard = signals::TerminalGuard::new();
    let mut editor = match editing::editor(&home) {
        Ok(editor) => editor,
        Err(error) => {
            output.complain(&format!(
                "cannot use this terminal: {error}; `tilerack run -` needs none"
            ));
            return false;
        }
    };
    let history = home.history_file();
    let damage = history.as_ref().and_then(|path| editing::load_history(&mut editor, path));
    let (mut session, first) = Session::resume(home, seed);
    session.json = output.json;
    output.setting = session.settings().color;
    let mut watched = Watched::new(session, &output);
    watched.outlive_interrupts();
    let mut shell =
        Shell { watched, editor, output, history, pending: VecDeque::new(), seated: None };
    let Err(exit) = shell.converse(first.noting(damage).noting(WELCOME.map(str::to_owned)));
    matches!(exit, Exit::Asked)
}

impl Shell {
    fn converse(&mut self, first: Reply) -> Result<std::convert::Infallible, Exit> {
        self.show(Ok(first))?;
        loop {
            let Some(line) = self.ask(&self.prompt())? else { continue };
            self.remember(&line)?;
            let outcome = match self.session().parse(&line) {
                Ok(None) => continue,
                Ok(Some(command)) => self.execute(command)?,
                Err(error) => Err(error),
            };
            if outcome.as_ref().is_ok_and(Reply::is_quit) {
                self.output.outcome(&outcome)?;
                return Err(self.leave());
            } else if self.watched.was_interrupted() {
                self.pending.clear();
            }
            self.show(outcome)?;
        }
    }

    fn session(&self) -> &Session {
        &self.watched.session
    }

    /// The person whose turn it is, where several share the terminal.
    fn mover(&self) -> Option<Seat> {
        let game = self.session().game();
        (game.people().count() > 1 && !game.state().is_over()).then(|| game.state().to_move)
    }

    fn prompt(&self) -> String {
        let game = self.session().game();
        let name =
            self.mover().filter(|_| game.kind.puzzle().is_none()).map(|seat| game.name(seat));
        format!("{}> ", text::excerpt(name.unwrap_or("tilerack")))
    }

    /// The next line, or `None` if Ctrl-C cleared it.
    fn ask(&mut self, prompt: &str) -> Result<Option<String>, Exit> {
        if let Some(line) = self.pending.pop_front() {
            self.output.write(&format!("{prompt}{}\n", text::plain(&line)))?;
            return Ok(Some(line));
        }
        let room = self.fit().saturating_sub(prompt.len());
        if let Some(assistant) = self.editor.helper_mut() {
            assistant.refresh(&self.watched.session, self.output.look().color, room);
        }
        match self.editor.readline(&(prompt, prompt)) {
            Ok(block) => {
                self.pending.extend(text::lines(&block).map(str::to_owned));
                Ok(Some(self.pending.pop_front().unwrap_or_default()))
            }
            Err(ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Eof) => Err(self.leave()),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                self.output.complain(
                    "that line was not UTF-8; set the terminal to UTF-8 and type it again",
                );
                Ok(None)
            }
            Err(_) => Err(Exit::Lost),
        }
    }

    /// Follows the terminal's width, and gives it.
    fn fit(&mut self) -> usize {
        self.output.fit(self.editor.dimensions().map_or(0, |(columns, _)| columns.into()));
        self.output.look().width
    }

    fn remember(&mut self, line: &str) -> Result<(), Exit> {
        let Some(path) = self.history.as_ref().filter(|_| !line.trim().is_empty()) else {
            return Ok(());
        };
        let Err(error) = editing::remember(&mut self.editor, line, path) else { return Ok(()) };
        let warning =
            self.watched.session.disk_trouble(format!("cannot write {}: {error}", path.display()));
        Ok(self.output.say(warning.as_deref())?)
    }

    /// Runs a command, asking for the letters of blanks that it leaves open.
    fn execute(&mut self, mut command: Command) -> Result<Result<Reply, Error>, Exit> {
        let outcome = self.watched.execute(command.clone());
        let unnamed = outcome.as_ref().is_err_and(|error| error.code == Code::BlankUnnamed);
        let Some(spelling) = command.spelling_mut().filter(|_| unnamed) else { return Ok(outcome) };
        let blanks = spelling.word.matches(['?', '_']).count();
        for number in 1..=blanks {
            let which =
                if blanks == 1 { "the blank".to_owned() } else { format!("blank {number}") };
            match self.ask(&format!("Letter for {which}: "))? {
                Some(letter) if !letter.trim().is_empty() => {
                    spelling.blanks.push_str(letter.trim())
                }
                _ => {
                    return Ok(Err(
                        Code::BlankUnnamed.because("no letter was given, so nothing is played")
                    ));
                }
            }
        }
        Ok(self.watched.execute(command))
    }

    /// Shows an outcome. Where people take turns, the next hand waits until its owner is alone.
    fn show(&mut self, mut outcome: Result<Reply, Error>) -> Result<(), Exit> {
        self.fit();
        self.output.setting = self.session().settings().color;
        let session = self.session();
        let swaps = session.settings().pause && session.game().keeps_secrets() && !self.output.json;
        let next = self.mover().filter(|&next| swaps && self.seated != Some(next));
        let (Some(next), Ok(Reply { scene: Some(scene), .. })) = (next, &mut outcome) else {
            if next.is_none() {
                self.seated = self.mover();
            }
            return Ok(self.output.outcome(&outcome)?);
        };
        let hand = scene.hand.take();
        let mut scene = scene.clone();
        let question = format!(
            "{}'s turn. Press Enter when only they can see: ",
            text::excerpt(session.game().name(next))
        );
        self.seated = None;
        self.clear()?;
        self.output.outcome(&outcome)?;
        // A command typed here, such as `challenge` or `undo`, is run and not lost.
        if let Some(line) = self.ask(&question)?.filter(|line| !line.trim().is_empty()) {
            self.pending.push_front(line);
            return Ok(());
        }
        (scene.hand, self.seated) = (hand, Some(next));
        self.clear()?;
        Ok(self.output.write(&render::scene(&scene, self.output.look()))?)
    }

    fn clear(&mut self) -> io::Result<()> {
        self.output.write(if output::is_dumb() { "\n" } else { CLEAR_SCREEN })
    }

    fn leave(&mut self) -> Exit {
        let farewell = self.watched.session.farewell();
        if !self.output.json {
            self.output.say([farewell]).ok();
        }
        Exit::Asked
    }
}
