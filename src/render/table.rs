//! Rows of cells in aligned columns.

use super::page::{Ink, Page, Row, clipped};
use super::places;
use unicode_width::UnicodeWidthStr;

const GAP: usize = 2;
/// No column is squeezed below this to make a table fit.
const NARROWEST: usize = 10;

/// The columns that hold moves, which are shown in the player's notation.
const MOVE_COLUMNS: [&str; 5] = ["Move", "First move", "Top play", "Played", "Best"];

pub struct Table {
    /// A heading that starts with `>` is of numbers, set to the right.
    headings: Vec<&'static str>,
    lines: Vec<Line>,
}

enum Line {
    Cells(Vec<String>, Ink),
    /// A remark under a row, outside the columns.
    Aside(String),
}

/// The cells of a row, from anything that can be displayed.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(super) use cells;

impl Table {
    pub fn new(headings: &[&'static str]) -> Table {
        Table { headings: headings.to_vec(), lines: Vec::new() }
    }

    pub fn add(&mut self, cells: Vec<String>) {
        self.add_in(Ink::Plain, cells);
    }

    pub fn add_in(&mut self, ink: Ink, cells: Vec<String>) {
        self.lines.push(Line::Cells(cells, ink));
    }

    pub fn aside(&mut self, text: String) {
        self.lines.push(Line::Aside(text));
    }

    /// A column with nothing in it is left out. If the rest do not fit, the first `squeezable` that
    /// is too wide is cut: never one that holds something to type.
    pub fn draw(mut self, squeezable: &[&str], page: &mut Page) {
        for line in &mut self.lines {
            let Line::Cells(cells, _) = line else { continue };
            for (cell, heading) in cells.iter_mut().zip(&self.headings) {
                if MOVE_COLUMNS.contains(heading) {
                    *cell = places::listed(cell, page.look);
                }
            }
        }
        let mut widths = vec![0; self.headings.len()];
        for line in &self.lines {
            if let Line::Cells(cells, _) = line {
                widths
                    .iter_mut()
                    .zip(cells)
                    .for_each(|(width, cell)| *width = cell.width().max(*width));
            }
        }
        let titles: Vec<String> = self
            .headings
            .iter()
            .map(|heading| heading.trim_start_matches('>').to_owned())
            .collect();
        for (width, title) in widths.iter_mut().zip(&titles).filter(|(width, _)| **width > 0) {
            *width = title.width().max(*width);
        }
        for column in
            squeezable.iter().filter_map(|name| titles.iter().position(|title| title == name))
        {
            let total: usize =
                widths.iter().filter(|&&width| width > 0).map(|width| width + GAP).sum();
            let excess = total.saturating_sub(page.look.width + GAP);
            widths[column] -= excess.min(widths[column].saturating_sub(NARROWEST));
        }
        let row = |cells: &[String], ink| {
            let columns =
                cells.iter().zip(&widths).zip(&self.headings).filter(|((_, width), _)| **width > 0);
            let cells = columns.map(|((cell, &width), heading)| {
                let cell = clipped(cell, width);
                let gap = " ".repeat(width.saturating_sub(cell.width()));
                if heading.starts_with('>') { gap + &cell } else { cell + &gap }
            });
            Row::of(cells.collect::<Vec<_>>().join(&" ".repeat(GAP)).trim_end(), ink)
        };
        if titles.iter().any(|title| !title.is_empty()) {
            page.push(row(&titles, Ink::Faint));
        }
        for line in &self.lines {
            match line {
                Line::Cells(cells, ink) => page.push(row(cells, *ink)),
                Line::Aside(text) => page.wrap(Row::default().padded_to(6), text),
            }
        }
    }
}
