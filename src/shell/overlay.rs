//! Drawing over the board above the prompt, by moving the cursor up and rewriting only the rows
//! that differ. Where the board has scrolled away, one is inserted for as long as the line lasts.
//!
//! Every method gives escape sequences that start and end in the first column of the prompt's row.

use crate::text::Window;
use std::fmt::Write;
use unicode_width::UnicodeWidthStr;

/// A board on the screen.
#[derive(Clone)]
pub struct Printed {
    pub rows: Vec<String>,
    /// The rows between its last and the prompt.
    pub below: usize,
}

#[derive(Default)]
pub struct Overlay {
    board: Option<Printed>,
    /// What stands in the board's rows now.
    shown: Vec<String>,
    inserted: bool,
}

impl Overlay {
    pub fn over(board: Option<Printed>) -> Overlay {
        let shown = board.as_ref().map(|board| board.rows.clone()).unwrap_or_default();
        Overlay { board, shown, inserted: false }
    }

    /// Shows `wanted` as the board. `bare` draws one without the overlay, in case it is inserted.
    pub fn show(
        &mut self,
        wanted: Vec<String>,
        bare: impl FnOnce() -> Vec<String>,
        window: Window,
    ) -> String {
        if wanted.len() >= window.rows || wanted.iter().any(|row| width(row) > window.columns) {
            return self.hide(window);
        } else if self.is_in_view(window) && self.shown.len() == wanted.len() {
            return self.rewrite(wanted, window);
        }
        let keys = self.remove(window) + &wanted.join("\r\n") + "\r\n";
        *self = Overlay {
            board: Some(Printed { rows: bare(), below: 0 }),
            shown: wanted,
            inserted: true,
        };
        keys
    }

    /// Like [`Overlay::show`], but only over a board that is in view.
    pub fn update(&mut self, wanted: Vec<String>, window: Window) -> String {
        match self.is_in_view(window) && self.shown.len() == wanted.len() {
            true => self.rewrite(wanted, window),
            false => self.hide(window),
        }
    }

    /// Shows the board as it was printed.
    pub fn hide(&mut self, window: Window) -> String {
        match &self.board {
            Some(board) if board.rows.len() == self.shown.len() => {
                self.rewrite(board.rows.clone(), window)
            }
            _ => String::new(),
        }
    }

    /// Leaves the screen as it would be if nothing had been drawn.
    pub fn remove(&mut self, window: Window) -> String {
        if !self.inserted {
            return self.hide(window);
        }
        let height = std::mem::take(self).shown.len();
        format!("\x1b[{height}A\x1b[J")
    }

    /// Whether the screen is as it would be if nothing had been drawn.
    pub fn is_clean(&self) -> bool {
        !self.inserted && self.board.as_ref().is_none_or(|board| board.rows == self.shown)
    }

    pub fn into_board(self) -> Option<Printed> {
        if self.is_clean() { self.board } else { None }
    }

    fn is_in_view(&self, window: Window) -> bool {
        self.board.as_ref().is_some_and(|board| board.rows.len() + board.below < window.rows)
    }

    fn rewrite(&mut self, wanted: Vec<String>, window: Window) -> String {
        let top = wanted.len() + self.board.as_ref().map_or(0, |board| board.below);
        let mut keys = String::new();
        for (index, row) in
            wanted.iter().enumerate().filter(|&(index, row)| *row != self.shown[index])
        {
            let up = top - index;
            // After a full row the cursor is still on its last character, which erasing would take.
            let erase = if width(row) < window.columns { "\x1b[K" } else { "" };
            write!(keys, "\x1b[{up}A{row}{erase}\r\x1b[{up}B").unwrap_or_default();
        }
        self.shown = wanted;
        keys
    }
}

/// The columns that a row takes, without its colours.
pub fn width(row: &str) -> usize {
    anstream::adapter::strip_str(row).map(UnicodeWidthStr::width).sum()
}

/// The rows that text takes, once the terminal has wrapped it.
pub fn height(text: &str, window: Window) -> usize {
    text.lines().map(|row| width(row).div_ceil(window.columns).max(1)).sum()
}
