//! What changes on the screen while a line is typed: the remark beside it, the ghost tiles on the
//! board, the page, the clock, and everything after a resize.

use super::frame::{self, Content, Frame};
use super::snapshot::{Nudge, Snapshot};
use super::{remark, terminal};
use crate::commands::Way;
use crate::text::{Look, Window};
use crate::view::{Ghost, Scene};
use std::fmt::Write;
use std::time::Instant;
use unicode_width::UnicodeWidthStr;

const SAVE_CURSOR: &str = "\x1b7";
const RESTORE_CURSOR: &str = "\x1b8";
/// Takes back what [`Live::end`] does.
pub const SCROLL_FREELY: &str = "\x1b7\x1b[r\x1b8";

pub struct Live {
    look: Look,
    began: Instant,
    prompt: String,
    /// `None` at a question that takes no play.
    snapshot: Option<Snapshot>,
    /// `None` where text scrolls.
    frame: Option<(Content, Frame)>,
    page: usize,
    pub walking: Walking,
    /// The rows on the screen; none if that is not known.
    shown: Vec<String>,
    line: String,
    /// Whether the line before this one took more than the prompt's row.
    was_long: bool,
    ghost: Option<Ghost>,
    /// What Tab offers, with the line that it is for.
    completions: (String, Vec<String>),
    /// The lines that Tab is going through, and which it has reached.
    steps: (Vec<String>, usize),
}

#[derive(Clone, Copy)]
pub enum Paging {
    Next,
    Previous,
    Last,
}

/// Whether PageUp and PageDown walk through the game.
#[derive(Clone, Copy, PartialEq)]
pub enum Walking {
    Barred,
    /// Once there is no page to turn to.
    Allowed,
    Begun,
}

impl Live {
    pub fn new(
        prompt: &str,
        look: Look,
        content: Option<Content>,
        snapshot: Option<Snapshot>,
    ) -> Live {
        let frame = content
            .map(|content| (Frame::new(&content, look), content))
            .map(|(frame, content)| (content, frame));
        Live {
            look,
            began: Instant::now(),
            prompt: prompt.to_owned(),
            snapshot,
            page: frame.as_ref().map_or(0, |(_, frame)| frame.first),
            frame,
            walking: Walking::Barred,
            shown: Vec::new(),
            line: String::new(),
            was_long: false,
            ghost: None,
            completions: Default::default(),
            steps: (Vec::new(), 0),
        }
    }

    pub fn look(&self) -> Look {
        self.look
    }

    fn window(&self) -> Window {
        self.look.window.unwrap_or(Window::USUAL)
    }

    pub fn is_framed(&self) -> bool {
        self.frame.is_some()
    }

    pub fn page(&self) -> usize {
        self.page
    }

    pub fn pages(&self) -> usize {
        self.frame.as_ref().map_or(1, |(_, frame)| frame.pages.len())
    }

    pub fn walks(&self, way: Way) -> bool {
        let last = if way == Way::Back { 0 } else { self.pages() - 1 };
        self.is_framed()
            && (self.walking == Walking::Begun
                || self.walking == Walking::Allowed && self.page == last)
    }

    pub fn turn_to(&mut self, page: usize) {
        self.page = page % self.pages();
    }

    pub fn turn(&mut self, paging: Paging) {
        self.turn_to(match paging {
            Paging::Next => self.page + 1,
            Paging::Previous => self.page.saturating_sub(1),
            Paging::Last => self.pages() - 1,
        });
    }

    /// The columns left on the prompt's row; `None` if the line has left that row.
    fn room(&self) -> Option<usize> {
        let columns = terminal::window().unwrap_or(self.window()).columns;
        let used = self.prompt.width() + self.line.width() + 1;
        if self.line.contains(char::is_control) { None } else { columns.checked_sub(used) }
    }

    /// Takes note of the line as it is now, and gives what to show after it.
    pub fn hint(&mut self, line: &str, at_end: bool) -> Option<String> {
        self.was_long = self.room().is_none();
        (self.line, self.ghost) = (line.to_owned(), None);
        // A screen reader would read the whole line again at every key.
        let room = if self.look.spoken { None } else { self.room() }?;
        let preview = self.snapshot.as_ref().and_then(|snapshot| snapshot.preview(line));
        let Some(preview) = preview else {
            let is_command = self.snapshot.is_some() && at_end;
            let aside = if line.is_empty() {
                self.how_to_page()
            } else {
                is_command.then(|| remark::usage_hint(line))?
            };
            return aside.filter(|aside| aside.width() <= room).as_deref().map(remark::aside);
        };
        let step = self.step_reached(line).map(|step| (step + 1, self.steps.0.len()));
        self.ghost.clone_from(&preview.ghost);
        Some(remark::remark(&preview, step, Look { width: room, ..self.look }))
            .filter(|it| !it.is_empty())
    }

    fn how_to_page(&self) -> Option<String> {
        let pages = &self.frame.as_ref()?.1.pages;
        let is_bare_board = |page: usize| {
            page + 1 == pages.len() && pages[0].board.is_none() && pages[page].board.is_some()
        };
        let count = pages.len() - usize::from(is_bare_board(pages.len() - 1));
        Some(match self.page + 1 {
            _ if pages.len() == 1 => return None,
            _ if self.walking == Walking::Begun => "  Space shows the other move".to_owned(),
            next if next == pages.len() => "  PageUp goes back".to_owned(),
            next if is_bare_board(next) => "  Space brings the board back".to_owned(),
            next if self.snapshot.as_ref().is_some_and(Snapshot::has_list)
                && pages[0].board.is_some() =>
            {
                format!("  Space shows more ({next} of {count}); a number plays")
            }
            next => format!("  Space shows more ({next} of {count})"),
        })
    }

    fn step_reached(&self, line: &str) -> Option<usize> {
        let (lines, step) = &self.steps;
        lines.get(*step).is_some_and(|reached| reached == line).then_some(*step)
    }

    /// The line that Tab turns this one into, if it is a play.
    pub fn step(&mut self, line: &str, backwards: bool) -> Option<String> {
        let from = self.step_reached(line).or_else(|| {
            let steps = self.snapshot.as_ref().map(|snapshot| snapshot.steps(line, self.look.form));
            let (lines, current) = steps.unwrap_or_default();
            self.steps = (lines, 0);
            current
        });
        let (lines, step) = &mut self.steps;
        let last = lines.len().checked_sub(1)?;
        *step = match (from, backwards) {
            (None, false) => 0,
            (None, true) => last,
            (Some(from), _) => (from + if backwards { last } else { 1 }) % lines.len(),
        };
        Some(lines[*step].clone())
    }

    /// The line with its word moved or turned, if it is a play.
    pub fn nudged(&self, line: &str, nudge: Nudge) -> Option<String> {
        self.snapshot.as_ref()?.nudged(line, nudge, self.look.form)
    }

    /// Lists these in place of the answer, for as long as the line is this one.
    pub fn offer(&mut self, line: String, completions: Vec<String>) {
        self.completions = (line, completions);
    }

    /// Whether the screen is out of date although no key has been pressed.
    pub fn is_stale(&self, has_ticked: bool) -> bool {
        let has_clock =
            |scene: &Scene| scene.to_move.is_some_and(|seat| scene.seats[seat.0].clock.is_some());
        let is_resized = terminal::window().is_some_and(|now| now != self.window());
        self.frame
            .as_ref()
            .is_some_and(|(content, _)| is_resized || (has_ticked && has_clock(&content.board)))
    }

    /// Has the next painting draw every row.
    pub fn forget_screen(&mut self) {
        self.shown.clear();
    }

    /// What to write so that the screen above the prompt suits the line. It is `true` if the whole
    /// window is drawn, after which the prompt and the line must be too.
    pub fn paint(&mut self) -> (String, bool) {
        let window = terminal::window().unwrap_or(self.window());
        if window != self.window() {
            (self.look, self.was_long) = (self.look.within(window), false);
            if let Some((content, frame)) = &mut self.frame {
                *frame = Frame::new(content, self.look);
                (self.page, self.shown) = (frame.first, Vec::new());
            }
        }
        // A line of several rows may have scrolled the window.
        if self.room().is_none() || self.was_long {
            self.shown.clear();
            return (String::new(), false);
        }
        let Some(wanted) = self.rows() else { return (String::new(), false) };
        let placed = |rows: &[String]| -> Vec<(usize, String)> {
            let place = |top: &mut usize, row: &String| {
                Some((std::mem::replace(top, *top + frame::row_height(row, window)), row.clone()))
            };
            rows.iter().scan(1, place).collect()
        };
        let (old, mut keys) = (placed(&self.shown), String::new());
        for (top, row) in placed(&wanted).into_iter().filter(|row| !old.contains(row)) {
            // After a full row the cursor is still on its last character, which erasing would take.
            let is_full = !row.is_empty() && frame::width(&row).is_multiple_of(window.columns);
            write!(keys, "\x1b[{top};1H{row}{}", if is_full { "" } else { "\x1b[K" })
                .unwrap_or_default();
        }
        let prompt_row = frame::height(&wanted, window) + 1;
        self.shown = wanted;
        match (old.is_empty(), keys.is_empty()) {
            (true, _) => (format!("{keys}\x1b[{prompt_row};1H\x1b[J"), true),
            (_, true) => (keys, false),
            _ => (format!("{SAVE_CURSOR}{keys}{RESTORE_CURSOR}"), false),
        }
    }

    fn rows(&self) -> Option<Vec<String>> {
        let (content, frame) = self.frame.as_ref()?;
        let completions =
            if self.completions.0 == self.line { &self.completions.1[..] } else { &[] };
        let mut board = match (&self.ghost, &frame.pages[self.page].board) {
            (None, None) if completions.is_empty() => None,
            (None, Some(own)) => Some(own.clone()),
            (ghost, _) => Some(Scene { ghost: ghost.clone(), ..content.board.clone() }),
        };
        if let Some(scene) = &mut board
            && scene.turn == content.board.turn
            && let Some(clock) = scene.to_move.and_then(|seat| scene.seats[seat.0].clock.as_mut())
        {
            let now = content.board.to_move.and_then(|seat| content.board.seats[seat.0].clock);
            clock.0 = now.unwrap_or(*clock).0 - self.began.elapsed().as_secs() as i64;
        }
        Some(frame.rows(self.page, board.as_ref(), completions))
    }

    /// Whether the prompt is on the window's last row.
    pub fn is_at_bottom(&self) -> bool {
        self.frame.as_ref().is_some_and(|(_, frame)| frame.height + 1 >= self.window().rows)
    }

    /// What to write as the line ends, so that its line feed does not scroll the board.
    pub fn end(&self) -> String {
        match self.is_at_bottom() && self.room().is_some() {
            true => format!("{SAVE_CURSOR}\x1b[1;{}r{RESTORE_CURSOR}", self.window().rows - 1),
            false => String::new(),
        }
    }
}
