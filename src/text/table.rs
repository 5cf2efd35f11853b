//! Rows of cells in aligned columns.

use super::{Ink, Page, Row, Text, clipped};
use unicode_width::UnicodeWidthStr;

const GAP: usize = 2;

/// No column is squeezed below this to make a table fit.
const NARROWEST: usize = 10;

pub struct Table {
    /// A heading that starts with `>` is of numbers, set to the right.
    headings: Vec<&'static str>,
    lines: Vec<Line>,
}

enum Line<Cell = Text> {
    Cells(Vec<Cell>, Ink),
    /// A remark under a row, outside the columns.
    Aside(Text),
}

/// The cells of a row, from a [`Text`] or anything that can be displayed.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => {{
        use $crate::text::ToText as _;
        vec![$(($cell).to_text()),*]
    }};
}
pub(crate) use cells;

impl Table {
    pub fn new(headings: &[&'static str]) -> Table {
        Table { headings: headings.to_vec(), lines: Vec::new() }
    }

    pub fn add(&mut self, cells: Vec<Text>) {
        self.add_in(Ink::Plain, cells);
    }

    pub fn add_in(&mut self, ink: Ink, cells: Vec<Text>) {
        self.lines.push(Line::Cells(cells, ink));
    }

    pub fn aside(&mut self, text: impl Into<Text>) {
        self.lines.push(Line::Aside(text.into()));
    }

    /// A column with nothing in it is left out. If the rest do not fit, the first `squeezable` that
    /// is too wide is cut: never one that holds something to type. Last, the gaps are narrowed.
    pub fn draw(self, squeezable: &[&str], page: &mut Page) {
        let spelled = |line| match line {
            Line::<Text>::Cells(cells, ink) => {
                Line::Cells(cells.iter().map(|cell| cell.in_list(page.look)).collect(), ink)
            }
            Line::Aside(text) => Line::Aside(text),
        };
        let lines: Vec<Line<String>> = self.lines.into_iter().map(spelled).collect();
        let mut widths = vec![0; self.headings.len()];
        for line in &lines {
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
        let total: usize = widths.iter().filter(|&&width| width > 0).map(|width| width + GAP).sum();
        let gap = if total > page.look.width + GAP { 1 } else { GAP };
        let row = |cells: &[String], ink| {
            let columns =
                cells.iter().zip(&widths).zip(&self.headings).filter(|((_, width), _)| **width > 0);
            let cells = columns.map(|((cell, &width), heading)| {
                let cell = clipped(cell, width);
                let gap = " ".repeat(width.saturating_sub(cell.width()));
                if heading.starts_with('>') { gap + &cell } else { cell + &gap }
            });
            Row::of(cells.collect::<Vec<_>>().join(&" ".repeat(gap)).trim_end(), ink)
        };
        if titles.iter().any(|title| !title.is_empty()) {
            page.push(row(&titles, Ink::Faint));
        }
        for line in &lines {
            match line {
                Line::Cells(cells, ink) => page.push(row(cells, *ink)),
                Line::Aside(text) => page.wrap(Row::default().padded_to(6), text),
            }
        }
    }
}
