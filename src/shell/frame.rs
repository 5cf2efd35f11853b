//! What the window holds above the prompt: the board, with the answer below it or beside it, a page
//! at a time. This is layout only; `screen` draws it.

use crate::session::Error;
use crate::text::{Ink, Look, Page, Row, Window, drawn};
use crate::view::{ANSWER_ROWS, Reply, Scene, draw_board, error_text};
use unicode_width::UnicodeWidthStr;

/// In columns: the narrowest answer beside the board, and the gap before it.
const NARROWEST_BESIDE: usize = 40;
const GUTTER: usize = 3;

pub type Response = Result<Reply, Error>;

/// What there is to show, whatever the window's size.
#[derive(Clone)]
pub struct Content {
    /// The game as it stands. An answer may bring another board.
    pub board: Scene,
    /// The line that was typed, with its prompt.
    pub typed: Option<String>,
    /// A pasted block has several.
    pub answers: Vec<Response>,
}

/// Content laid out for one window.
pub struct Frame {
    /// There is at least one.
    pub pages: Vec<FramePage>,
    /// The page to open at.
    pub first: usize,
    /// The rows above the prompt. They are the same on every page, so that the prompt stays put.
    pub height: usize,
    look: Look,
    /// With a smaller window, where small squares leave room for the whole answer.
    board_look: Look,
}

pub struct FramePage {
    /// `None` where the text takes the whole window.
    pub board: Option<Scene>,
    text: Vec<String>,
    /// The column at which the text starts, if it is beside the board.
    beside: Option<usize>,
}

impl FramePage {
    fn of(board: Option<&Scene>, text: Vec<String>) -> FramePage {
        FramePage { board: board.cloned(), text, beside: None }
    }
}

impl Frame {
    pub fn new(content: &Content, look: Look) -> Frame {
        let frame = Frame::with_board(content, look, look);
        match look.window.filter(|it| it.rows > Window::USUAL.rows && frame.pages.len() > 1) {
            Some(window) => {
                let small = look.within(Window { rows: Window::USUAL.rows, ..window });
                let other = Frame::with_board(content, look, small);
                if other.pages.len() == 1 {
                    Frame { height: frame.height.max(other.height), ..other }
                } else {
                    frame
                }
            }
            None => frame,
        }
    }

    fn with_board(content: &Content, look: Look, board_look: Look) -> Frame {
        let window = look.window.unwrap_or(Window::USUAL);
        let (all, last) = (window.rows.saturating_sub(1).max(1), content.answers.last());
        let reply = last.and_then(|last| last.as_ref().ok());
        let own =
            content.answers.iter().rev().find_map(|answer| answer.as_ref().ok()?.scene.as_deref());
        let scene = own.unwrap_or(&content.board);
        let board = board_rows(scene, board_look);
        let room = all.saturating_sub(board.len());
        let has_board = room > 0 && board.iter().all(|row| width(row) <= window.columns);
        let below = Look {
            window: Some(Window { rows: if has_board { room } else { all }, ..window }),
            ..look
        };
        let (text, focus) = words(&content.answers, below);
        let with_board = |text| FramePage::of(Some(scene), text);
        let without_board = |text| FramePage::of(None, text);

        let mut first = 0;
        let pages: Vec<FramePage> = if !has_board {
            // The end is what was asked for, so pages are counted from there.
            let shown = if own.is_some() { board.clone() } else { Vec::new() };
            let slides =
                reply.iter().flat_map(|reply| &reply.slides).flat_map(|it| lines(&it.text(look)));
            let mut rows: Vec<String> = shown.into_iter().chain(slides).chain(text).collect();
            let mut pages = Vec::new();
            if own.is_some() {
                rows.reverse();
                pages.extend(
                    paged(rows, all, window)
                        .into_iter()
                        .rev()
                        .map(|page| page.into_iter().rev().collect()),
                );
                first = pages.len() - 1;
            } else {
                pages = paged(rows, all, window);
            }
            pages.into_iter().map(without_board).collect()
        } else if let Some(reply) = reply.filter(|reply| !reply.slides.is_empty()) {
            let pages_of = |slide: &Reply| {
                let rows =
                    [lines(&drawn(below, |page| slide.show_words(page))), text.clone()].concat();
                let pages = paged(rows, room, window).into_iter();
                pages.map(|text| FramePage::of(slide.scene.as_deref(), text)).collect::<Vec<_>>()
            };
            reply.slides.iter().flat_map(pages_of).collect()
        } else if height(&text, window) <= room {
            let typed = content.typed.iter().flat_map(|line| faint(line, look));
            let whole: Vec<String> = typed.chain(text.clone()).collect();
            vec![with_board(if height(&whole, window) <= room { whole } else { text })]
        } else if let Some(page) = beside(content, scene, &board, look) {
            vec![page]
        } else {
            let needs_board = content.answers.len() > 1 || reply.is_none_or(Reply::needs_board);
            let pages = paged(text, if needs_board { room } else { all }, window);
            let mut before = pages.iter().scan(0, |rows, page| {
                *rows += page.len();
                Some(*rows)
            });
            first = before.position(|rows| rows > focus).unwrap_or(0);
            match needs_board {
                true => pages.into_iter().map(with_board).collect(),
                false => {
                    pages.into_iter().map(without_board).chain([with_board(Vec::new())]).collect()
                }
            }
        };
        let needed = |page: &FramePage| match (&page.board, page.beside) {
            (Some(_), None) => board.len() + height(&page.text, window),
            _ => height(&page.text, window),
        };
        let height =
            pages.iter().map(needed).fold(board.len() + 2 * ANSWER_ROWS, usize::max).min(all);
        Frame { pages, first, height, look, board_look }
    }

    /// The rows of a page, with `board` in place of its own. Completions take the place of its text.
    pub fn rows(&self, page: usize, board: Option<&Scene>, completions: &[String]) -> Vec<String> {
        let (page, window) = (&self.pages[page], self.look.window.unwrap_or(Window::USUAL));
        let mut rows = board.map(|scene| board_rows(scene, self.board_look)).unwrap_or_default();
        if rows.len() > self.height || rows.iter().any(|row| width(row) > window.columns) {
            rows.clear();
        }
        match page.beside {
            _ if !completions.is_empty() => {
                rows.extend(listed(completions, self.height - rows.len(), self.look))
            }
            Some(column) => {
                rows.resize(rows.len().max(page.text.len()), String::new());
                for (row, text) in rows.iter_mut().zip(&page.text) {
                    *row += &(" ".repeat(column.saturating_sub(width(row))) + text);
                }
            }
            None if page.board.is_some() || rows.is_empty() => {
                rows.extend(page.text.iter().cloned())
            }
            None => {}
        }
        let mut rows = paged(rows, self.height, window).swap_remove(0);
        rows.resize(rows.len() + self.height - height(&rows, window), String::new());
        rows
    }
}

/// The answers' rows, and the first row of the one that matters most: a refusal, or else the last.
fn words(answers: &[Response], look: Look) -> (Vec<String>, usize) {
    let (mut rows, mut refusal, mut last) = (Vec::new(), None, 0);
    for answer in answers {
        last = rows.len();
        rows.extend(lines(&match answer {
            Ok(reply) => drawn(look, |page| reply.show_words(page)),
            Err(error) => {
                refusal.get_or_insert(last);
                error_text(&error.message, look)
            }
        }));
    }
    (rows, refusal.unwrap_or(last))
}

/// One page with the whole answer beside the board, if the window is wide enough for that.
fn beside(content: &Content, scene: &Scene, board: &[String], look: Look) -> Option<FramePage> {
    let (window, column) = (look.window?, board.iter().map(|row| width(row)).max()? + GUTTER);
    let columns =
        window.columns.checked_sub(column).filter(|&columns| columns >= NARROWEST_BESIDE)?;
    let (text, _) = words(&content.answers, look.within(Window { columns, ..window }));
    let fits = text.len() < window.rows && text.iter().all(|row| width(row) <= columns);
    fits.then(|| FramePage { board: Some(scene.clone()), text, beside: Some(column) })
}

/// As many completions as so many rows hold.
fn listed(completions: &[String], room: usize, look: Look) -> Vec<String> {
    let mut rows = lines(&drawn(look, |page| page.columns(completions)));
    if rows.len() > room && room > 1 {
        rows.truncate(room - 1);
        rows.extend(faint(
            &format!("{} in all; type more to narrow them", completions.len()),
            look,
        ));
    }
    rows
}

/// The rows in pages of that height. There is at least one, and a row that is higher is cut.
fn paged(rows: Vec<String>, room: usize, window: Window) -> Vec<Vec<String>> {
    let (mut pages, mut page, mut used) = (Vec::new(), Vec::new(), 0);
    for mut row in rows {
        if row_height(&row, window) > room {
            let bare = anstream::adapter::strip_str(&row).to_string();
            row = crate::text::clipped(&bare, room * window.columns.saturating_sub(1));
        }
        while used + row_height(&row, window) > room && !page.is_empty() {
            // A paragraph that has only just begun goes whole to the next page.
            let begun = page.iter().rposition(String::is_empty).map(|gap| gap + 1);
            let begun = begun.filter(|begun| 3 * (page.len() - begun) <= room && !row.is_empty());
            let moved = page.split_off(begun.unwrap_or(page.len()));
            pages.push(std::mem::replace(&mut page, moved));
            used = height(&page, window);
        }
        used += row_height(&row, window);
        page.push(row);
    }
    pages.push(page);
    pages
}

fn faint(text: &str, look: Look) -> Vec<String> {
    lines(&drawn(look, |page: &mut Page| page.push(Row::of(text, Ink::Faint))))
}

fn board_rows(scene: &Scene, look: Look) -> Vec<String> {
    lines(&drawn(look, |page| draw_board(scene, page)))
}

fn lines(text: &str) -> Vec<String> {
    text.lines().map(str::to_owned).collect()
}

/// The columns that a row takes, without its colours.
pub fn width(row: &str) -> usize {
    anstream::adapter::strip_str(row).map(UnicodeWidthStr::width).sum()
}

/// The terminal wraps a long row itself, so that it can still be copied as one line.
pub fn row_height(row: &str, window: Window) -> usize {
    width(row).div_ceil(window.columns).max(1)
}

pub fn height(rows: &[impl AsRef<str>], window: Window) -> usize {
    rows.iter().map(|row| row_height(row.as_ref(), window)).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pages_keep_every_row_in_order_and_do_not_end_on_a_paragraph_just_begun() {
        let window = Window { columns: 80, rows: 24 };
        for (first, room) in (1..20).flat_map(|first| (3..10).map(move |room| (first, room))) {
            let row = |nth: usize| if nth == first { String::new() } else { nth.to_string() };
            let rows = Vec::from_iter((0..30).map(row));
            let pages = paged(rows.clone(), room, window);
            assert_eq!(pages.concat(), rows);
            assert!(pages.iter().all(|page| (1..=room).contains(&page.len())));
            let heading = (first + 1).to_string();
            assert!(pages.iter().all(|page| page.last() != Some(&heading)), "{pages:?}");
        }
    }
}
