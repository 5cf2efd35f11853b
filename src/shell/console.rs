//! The terminal as the shell uses it: reading lines, showing replies a window at a time, and
//! keeping track of where the board is.

use super::editing::{self, LineEditor};
use super::live::{self, Live, Response};
use super::output::Output;
use super::overlay::{self, Printed};
use super::snapshot::Snapshot;
use super::terminal;
use crate::formats::text;
use crate::storage::BoardStyle;
use crate::text::{Window, counted};
use rustyline::error::ReadlineError;
use std::collections::VecDeque;
use std::io;
use std::sync::Arc;

/// The scrollback goes too, since it may hold another player's hand.
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J\x1b[3J";
/// In fewer rows, even a short reply would stop.
const LOWEST_PAGED: usize = 10;
const ERASE_LINE_ABOVE: &str = "\x1b[A\r\x1b[K";

pub struct Console {
    pub editor: LineEditor,
    pub output: Output,
    /// The rest of a pasted block, and lines that were typed in answer to something else.
    pub pending: VecDeque<String>,
    /// The last board, with the count of rows written when its `below` was right.
    board: Option<(Printed, usize)>,
    last: Option<Arc<Response>>,
}

/// Why no more lines come.
pub enum Exit {
    Asked,
    /// The terminal has gone.
    Lost,
}

impl From<io::Error> for Exit {
    fn from(_: io::Error) -> Exit {
        Exit::Lost
    }
}

impl Console {
    pub fn new(editor: LineEditor, output: Output) -> Console {
        let mut console =
            Console { editor, output, pending: VecDeque::new(), board: None, last: None };
        console.measure();
        console
    }

    /// Follows the window's size, and gives it.
    pub fn measure(&mut self) -> Window {
        let told = terminal::window().or_else(|| {
            let (columns, rows) = self.editor.dimensions()?;
            (columns > 0 && rows > 0)
                .then_some(Window { columns: columns.into(), rows: rows.into() })
        });
        let window = told.unwrap_or(Window::USUAL);
        if self.output.window.replace(window) != Some(window) {
            self.board = None;
        }
        window
    }

    /// The next line, or `None` if Ctrl-C cleared it. With a snapshot, plays are previewed.
    pub fn ask(
        &mut self,
        prompt: &str,
        snapshot: impl FnOnce() -> Option<Snapshot>,
    ) -> Result<Option<String>, Exit> {
        if let Some(line) = self.pending.pop_front() {
            self.output.write(&format!("{prompt}{}\n", text::plain(&line)))?;
            return Ok(Some(line));
        }
        self.measure();
        let (look, written) = (self.output.look(), self.output.rows_written());
        let board = self
            .board
            .take()
            .map(|(board, then)| Printed { below: board.below + written - then, ..board });
        let live = Live::new(prompt, look).under(board, self.last.clone()).previewing(snapshot());
        let (line, live) = editing::read(&mut self.editor, prompt, live);
        // A resize has been dealt with already.
        self.output.window = live.look().window;
        self.board =
            live.into_board().map(|board| (Printed { below: board.below + 1, ..board }, written));
        match line {
            Ok(block) => {
                self.pending.extend(text::lines(&block).map(str::to_owned));
                Ok(Some(self.pending.pop_front().unwrap_or_default()))
            }
            Err(ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Eof) => Err(Exit::Asked),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                self.output.complain(
                    "that line was not UTF-8; set the terminal to UTF-8 and type it again",
                );
                Ok(None)
            }
            Err(_) => Err(Exit::Lost),
        }
    }

    pub fn show(&mut self, outcome: Response) -> Result<(), Exit> {
        let (window, look) = (self.measure(), self.output.look());
        self.last = None;
        if let (Ok(reply), false) = (&outcome, self.output.json) {
            let text = reply.text(look);
            let scene = reply.scene.as_ref().filter(|scene| scene.style != BoardStyle::Spoken);
            let board = scene.map(|scene| live::rows(scene, look));
            let height = board.as_ref().map_or(0, Vec::len);
            let is_long = overlay::height(&text, window) >= window.rows + height;
            if is_long
                && window.rows >= LOWEST_PAGED
                && look.live
                && !look.spoken
                && self.pending.is_empty()
            {
                self.page(&text)?;
            } else {
                let end = self.output.rows_written() + height;
                self.output.write(&text)?;
                if let Some(rows) = board {
                    let fits = rows.iter().all(|row| overlay::width(row) <= window.columns);
                    self.board = fits.then_some((Printed { rows, below: 0 }, end));
                }
            }
        } else {
            self.output.outcome(&outcome)?;
        }
        self.last = (!self.output.json).then(|| Arc::new(outcome));
        Ok(())
    }

    /// Writes a window of rows at a time. A command typed between two is run, and not lost.
    fn page(&mut self, text: &str) -> Result<(), Exit> {
        self.board = None;
        let rows: Vec<&str> = text.split_inclusive('\n').collect();
        let mut rest = &rows[..];
        loop {
            let (window, mut used) = (self.measure(), 0);
            let fitting = rest.iter().take_while(|row| {
                used += overlay::height(row, window);
                used < window.rows
            });
            let (page, more) = rest.split_at(fitting.count().max(1));
            self.output.write(&page.concat())?;
            rest = more;
            if rest.is_empty() {
                return Ok(());
            }
            let prompt =
                format!("{}: Space goes on, Esc stops> ", counted(rest.len(), "more line"));
            let prompt = if prompt.len() < window.columns { &prompt } else { "More> " };
            let flags = editing::assistant(&mut self.editor).flags.clone();
            flags.paging.set(true);
            let answer = self.ask(prompt, || None);
            flags.paging.set(false);
            self.output.control(ERASE_LINE_ABOVE)?;
            match answer?.as_deref().map(str::trim) {
                Some("") => {}
                None | Some("q" | "Q") => return Ok(()),
                Some(command) => {
                    self.pending.push_front(command.to_owned());
                    return Ok(());
                }
            }
        }
    }

    pub fn clear(&mut self) -> io::Result<()> {
        (self.board, self.last) = (None, None);
        self.output.control(if terminal::is_dumb() { "\n" } else { CLEAR_SCREEN })
    }

    /// Like [`Console::clear`], but a terminal that cannot do that scrolls everything out of sight.
    pub fn hide_screen(&mut self) -> io::Result<()> {
        let rows = if terminal::is_dumb() { self.measure().rows } else { 0 };
        self.output.control(&"\n".repeat(rows))?;
        self.clear()
    }
}
