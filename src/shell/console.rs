//! The terminal as the shell uses it: reading lines and showing answers. Where it can, it redraws one
//! frame in place, so that the board stays in view. Elsewhere text scrolls.

use super::editing::{self, LineEditor};
use super::frame::{Content, Response};
use super::live::Walking;
use super::live::{Live, SCROLL_FREELY};
use super::output::Output;
use super::snapshot::Snapshot;
use super::terminal;
use crate::commands::Way;
use crate::formats::text;
use crate::session::Code;
use crate::text::Window;
use crate::view::{Reply, Scene};
use rustyline::error::ReadlineError;
use std::collections::VecDeque;
use std::io;

/// The scrollback goes too, since it may hold another player's hand.
const CLEAR_SCREEN: &str = "\x1b[H\x1b[2J\x1b[3J";

pub struct Console {
    pub editor: LineEditor,
    pub output: Output,
    /// The rest of a pasted block, and lines that were typed in answer to something else.
    pub pending: VecDeque<String>,
    /// The board to keep in view; `None` has text scroll, as in a quiz.
    pub board: Option<Scene>,
    /// For the next line only.
    pub walking: Walking,
    /// The way to walk, if a key asked for that in place of the last line.
    pub walk: Option<Way>,
    typed: Option<String>,
    answers: Vec<Response>,
    /// Whether a line has been typed since those answers, so that the next one replaces them.
    is_answered: bool,
    /// The page to go on at, after an empty line.
    page: Option<usize>,
    cursor: Cursor,
}

#[derive(Clone, Copy, PartialEq)]
enum Cursor {
    BelowText,
    BelowFrame,
    /// On the window's last row, which still holds the line.
    OnPrompt,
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
        let mut console = Console {
            editor,
            output,
            pending: VecDeque::new(),
            board: None,
            walking: Walking::Barred,
            walk: None,
            typed: None,
            answers: Vec::new(),
            is_answered: false,
            page: None,
            cursor: Cursor::BelowText,
        };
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
        *self.output.window.insert(told.unwrap_or(Window::USUAL))
    }

    pub fn is_framed(&self) -> bool {
        let look = self.output.look();
        self.board.is_some() && look.live && !look.spoken && !self.output.json
    }

    /// The next line, or `None` if Ctrl-C cleared it. With a snapshot, plays are previewed.
    pub fn ask(
        &mut self,
        prompt: &str,
        snapshot: impl FnOnce() -> Option<Snapshot>,
    ) -> Result<Option<String>, Exit> {
        let walking = std::mem::replace(&mut self.walking, Walking::Barred);
        if let Some(line) = self.pending.pop_front() {
            self.typed = None;
            if !self.is_framed() {
                self.start_scrolling()?;
                self.output.write(&format!("{prompt}{}\n", text::plain(&line)))?;
            }
            return Ok(Some(line));
        }
        let (window, is_framed) = (self.measure(), self.is_framed());
        if !is_framed {
            self.start_scrolling()?;
        } else if self.cursor == Cursor::BelowText {
            // What was on the screen goes into the scrollback, and is not drawn over.
            self.output.write(&"\n".repeat(window.rows - 1))?;
        }
        let board = if is_framed { self.board.clone() } else { None };
        let content = board.map(|board| Content {
            board,
            typed: self.typed.clone(),
            answers: self.answers.clone(),
        });
        let mut live = Live::new(prompt, self.output.look(), content, snapshot());
        self.page.inspect(|&page| live.turn_to(page));
        live.walking = walking;
        let (line, live, walk) = editing::read(&mut self.editor, prompt, live);
        if walk.is_some() {
            (self.walk, self.typed, self.is_answered) = (walk, None, true);
        }
        if is_framed {
            self.output.write(SCROLL_FREELY)?;
            self.cursor = if live.is_at_bottom() { Cursor::OnPrompt } else { Cursor::BelowFrame };
        }
        self.page = Some(live.page());
        match line {
            Ok(block) => {
                self.pending.extend(text::lines(&block).map(str::to_owned));
                let line = self.pending.pop_front().unwrap_or_default();
                if line.trim().is_empty() {
                    self.page = Some((live.page() + 1).min(live.pages() - 1));
                } else {
                    (self.typed, self.is_answered) = (Some(format!("{prompt}{line}")), true);
                }
                Ok(Some(line))
            }
            Err(ReadlineError::Interrupted) => Ok(None),
            Err(ReadlineError::Eof) => Err(Exit::Asked),
            Err(ReadlineError::Io(error)) if error.kind() == io::ErrorKind::InvalidData => {
                let why = "that line was not UTF-8; set the terminal to UTF-8 and type it again";
                self.is_answered = true;
                self.show(Err(Code::BadArgument.because(why))).map(|()| None)
            }
            Err(_) => Err(Exit::Lost),
        }
    }

    /// In a frame, it is drawn with the next prompt.
    pub fn show(&mut self, outcome: Response) -> Result<(), Exit> {
        if std::mem::take(&mut self.is_answered) {
            self.answers.clear();
        }
        if self.is_framed() {
            self.answers.push(outcome);
            self.page = None;
            return Ok(());
        }
        self.measure();
        self.start_scrolling()?;
        Ok(self.output.outcome(&outcome)?)
    }

    /// A sentence of the shell's own. It is for a person, so JSON has none.
    pub fn say(&mut self, sentence: &str) -> Result<(), Exit> {
        if self.output.json { Ok(()) } else { self.show(Ok(Reply::done(sentence))) }
    }

    /// Leaves the frame, if there is one. Answers that it has yet to draw are written out.
    fn start_scrolling(&mut self) -> io::Result<()> {
        if std::mem::replace(&mut self.cursor, Cursor::BelowText) == Cursor::OnPrompt {
            self.output.write("\n")?;
        }
        let answers = std::mem::take(&mut self.answers);
        let unseen = if self.page.take().is_none() { &answers[..] } else { &[] };
        unseen.iter().try_for_each(|answer| self.output.outcome(answer))
    }

    pub fn clear(&mut self) -> io::Result<()> {
        (self.typed, self.answers) = (None, Vec::new());
        self.cursor = if self.is_framed() { Cursor::BelowFrame } else { Cursor::BelowText };
        self.output.write(if terminal::is_dumb() { "\n" } else { CLEAR_SCREEN })
    }

    /// Like [`Console::clear`], but a terminal that cannot do that scrolls everything out of sight.
    pub fn hide_screen(&mut self) -> io::Result<()> {
        let rows = if terminal::is_dumb() { self.measure().rows } else { 0 };
        self.output.write(&"\n".repeat(rows))?;
        self.clear()
    }
}
