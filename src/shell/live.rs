//! What changes on the screen while a line is typed: the preview beside it, the ghost tiles on the
//! board, the clock, and everything after a resize.

use super::overlay::{self, Overlay, Printed};
use super::remark;
use super::snapshot::Snapshot;
use super::terminal;
use crate::session::Error;
use crate::text::{Look, Window, drawn};
use crate::view::{Ghost, Reply, Scene, draw_board, error_text};
use std::sync::Arc;
use std::time::Instant;
use unicode_width::UnicodeWidthStr;

const CLEAR_WINDOW: &str = "\x1b[H\x1b[J";

pub type Response = Result<Reply, Error>;

pub struct Live {
    look: Look,
    began: Instant,
    prompt: String,
    /// `None` at a question that takes no play.
    snapshot: Option<Snapshot>,
    /// What to draw again after a resize.
    last: Option<Arc<Response>>,
    overlay: Overlay,
    line: String,
    ghost: Option<Ghost>,
    /// The lines that Tab is going through, and which it has reached.
    steps: (Vec<String>, usize),
}

impl Live {
    pub fn new(prompt: &str, look: Look) -> Live {
        Live {
            look,
            began: Instant::now(),
            prompt: prompt.to_owned(),
            snapshot: None,
            last: None,
            overlay: Overlay::default(),
            line: String::new(),
            ghost: None,
            steps: (Vec::new(), 0),
        }
    }

    pub fn under(self, board: Option<Printed>, last: Option<Arc<Response>>) -> Live {
        Live { overlay: Overlay::over(board), last, ..self }
    }

    pub fn previewing(self, snapshot: Option<Snapshot>) -> Live {
        Live { snapshot, ..self }
    }

    pub fn look(&self) -> Look {
        self.look
    }

    fn window(&self) -> Window {
        self.look.window.unwrap_or(Window::USUAL)
    }

    /// The columns left on the prompt's row; `None` if the line has left that row.
    fn room(&self) -> Option<usize> {
        let columns = terminal::window().unwrap_or(self.window()).columns;
        let used = self.prompt.width() + self.line.width() + 1;
        columns.checked_sub(used).filter(|_| !self.line.contains(char::is_control))
    }

    /// Takes note of the line as it is now, and gives what to show after it.
    pub fn hint(&mut self, line: &str, at_end: bool) -> Option<String> {
        (self.line, self.ghost) = (line.to_owned(), None);
        self.remark(line, at_end).filter(|remark| !remark.is_empty())
    }

    /// Whether anything stands on the screen that must change or go at the next key.
    pub fn is_drawn_over(&self) -> bool {
        !self.overlay.is_clean() || self.has_clock()
    }

    fn remark(&mut self, line: &str, at_end: bool) -> Option<String> {
        // A screen reader would read the whole line again at every key.
        let (room, snapshot) =
            (self.room().filter(|_| !self.look.spoken)?, self.snapshot.as_ref()?);
        let Some(preview) = snapshot.preview(line) else {
            let usage = remark::usage_hint(line).filter(|usage| at_end && usage.width() <= room)?;
            return Some(remark::aside(&usage));
        };
        let step = self.step_reached(line).map(|step| (step + 1, self.steps.0.len()));
        let hint = remark::remark(&preview, step, Look { width: room, ..self.look });
        self.ghost = if hint.is_empty() { None } else { preview.ghost };
        Some(hint)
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

    /// What to draw, so that the screen above it suits the line.
    pub fn paint(&mut self, redraw: bool) -> String {
        let window = terminal::window().unwrap_or(self.window());
        let mut keys = String::new();
        if redraw || window != self.window() {
            self.look = self.look.within(window);
            keys = self.redraw();
        }
        let ghost = if self.last.is_some() { self.ghost.clone() } else { None };
        keys + &match (self.snapshot.as_ref().map(Snapshot::scene), ghost) {
            _ if self.room().is_none() => self.abandon(),
            (Some(scene), ghost @ Some(_)) => {
                let wanted = rows(&Scene { ghost, ..self.ticked(scene) }, self.look);
                self.overlay.show(wanted, || rows(scene, self.look), window)
            }
            (Some(scene), None) if self.has_clock() => {
                let own = self
                    .last
                    .as_ref()
                    .and_then(|last| last.as_ref().as_ref().ok()?.scene.as_deref());
                let scene =
                    Scene { seats: self.ticked(scene).seats, ..own.unwrap_or(scene).clone() };
                self.overlay.update(rows(&scene, self.look), window)
            }
            _ => self.overlay.hide(window),
        }
    }

    /// Whether a clock runs in the panel, so that it wants painting every second.
    pub fn has_clock(&self) -> bool {
        let runs =
            |scene: &Scene| scene.to_move.is_some_and(|seat| scene.seats[seat.0].clock.is_some());
        !self.look.spoken
            && self.last.is_some()
            && self.snapshot.as_ref().map(Snapshot::scene).is_some_and(runs)
    }

    /// The scene with the mover's clock as it stands now.
    fn ticked(&self, scene: &Scene) -> Scene {
        let mut scene = scene.clone();
        if let Some(clock) = scene.to_move.and_then(|seat| scene.seats[seat.0].clock.as_mut()) {
            clock.0 -= self.began.elapsed().as_secs() as i64;
        }
        scene
    }

    /// Removes the overlay and forgets where the board is, since rows are about to move.
    pub fn abandon(&mut self) -> String {
        let window = self.window();
        std::mem::take(&mut self.overlay).remove(window)
    }

    /// For when the editor is about to list completions below the line.
    pub fn lose_track(&mut self) {
        self.overlay = Overlay::default();
    }

    /// Clears the window, and fills it with the board and the last reply as far as they fit.
    fn redraw(&mut self) -> String {
        self.overlay = Overlay::default();
        let Some(last) = self.last.as_ref().filter(|_| !self.look.spoken) else {
            return String::new();
        };
        let (own, text) = match &**last {
            Ok(reply) => (reply.scene.as_deref(), reply.text(self.look)),
            Err(error) => (None, error_text(&error.message, self.look)),
        };
        let scene = own.or(self.snapshot.as_ref().map(Snapshot::scene));
        let board = scene.map(|scene| rows(scene, self.look)).unwrap_or_default();
        let words = text.lines().skip(if own.is_some() { board.len() } else { 0 });
        let all: Vec<&str> = board.iter().map(String::as_str).chain(words).collect();
        let window = self.window();
        let mut used = 0;
        let fitting = all.iter().rev().take_while(|row| {
            used += overlay::height(row, window).max(1);
            used < window.rows
        });
        let kept = &all[all.len() - fitting.count()..];
        let keys = kept.iter().fold(CLEAR_WINDOW.to_owned(), |keys, row| keys + row + "\r\n");
        if kept.len() == all.len() && all.iter().all(|row| overlay::width(row) <= window.columns) {
            self.overlay =
                Overlay::over(Some(Printed { below: all.len() - board.len(), rows: board }));
        }
        keys
    }

    /// What to draw when the line ends, to leave nothing but the line as it was typed.
    pub fn end(&mut self) -> String {
        // With no snapshot, no clock is drawn after this.
        self.snapshot = None;
        self.overlay.remove(self.window())
    }

    /// The board above the line that has ended, if its place is still known.
    pub fn into_board(self) -> Option<Printed> {
        self.room().and(self.overlay.into_board())
    }
}

pub fn rows(scene: &Scene, look: Look) -> Vec<String> {
    drawn(look, |page| draw_board(scene, page)).lines().map(str::to_owned).collect()
}
