//! The board in each of its styles, with the panel beside it or below.

use super::grid::{self, MARGIN, Scale};
use super::look::Look;
use super::page::{Ink, Page, Row};
use super::{panel, spoken};
use crate::game::{Premium, Square};
use crate::session::reply::{Body, Scene};
use crate::storage::BoardStyle;

/// The scene that comes with a reply. A listener is not read the whole board at every turn.
pub fn above(body: &Body, scene: &Scene, page: &mut Page) {
    match (scene.style, body) {
        (BoardStyle::Spoken, Body::Fits(_) | Body::Priced(_)) => {}
        (BoardStyle::Spoken, Body::Turn(_)) => panel::below(scene, page),
        _ => draw(scene, page),
    }
}

pub fn draw(scene: &Scene, page: &mut Page) {
    let (grid, form) = match scene.style {
        BoardStyle::Tiles => return draw_tiles(scene, page),
        BoardStyle::Spoken => {
            spoken::board(scene, page);
            return panel::below(scene, page);
        }
        BoardStyle::Plain => (plain_rows(scene), "Type a play as `play WORD ROW COLUMN a|d`."),
        BoardStyle::Notation => (
            notation_rows(scene),
            "Type a play as `h|v,COLUMN,ROW,TILES`. Other forms count rows from 1.",
        ),
    };
    grid.into_iter().for_each(|row| page.push(row));
    panel::below(scene, page);
    if scene.to_move.is_some() {
        page.push(Row::of(form, Ink::Faint));
    }
}

/// The plain board and nothing else, for the question-and-answer game.
pub fn plain_grid(scene: &Scene, look: Look) -> String {
    let mut page = Page::new(look);
    plain_rows(scene).into_iter().for_each(|row| page.push(row));
    page.finish()
}

fn draw_tiles(scene: &Scene, page: &mut Page) {
    let (look, scale) = (page.look, Scale::of(scene, page.look));
    let grid = grid::rows(scene, scale, look);
    let Some(beside) = panel::beside(scene, scale, look) else {
        grid.into_iter().for_each(|row| page.push(row));
        return panel::below(scene, page);
    };
    let mut beside = beside.into_iter();
    for row in grid {
        page.push(row.padded_to(scale.width()).then(beside.next().unwrap_or_default()));
    }
    panel::coming(scene, page);
}

fn plain_rows(scene: &Scene) -> Vec<Row> {
    let width = cell_width(scene);
    let numbers = (1..=scene.board.side()).map(|column| format!("{column:<width$}"));
    let top = Row::default().padded_to(MARGIN).and(numbers.collect::<String>(), Ink::Plain);
    let cell = |square| text_cell(scene, square, width, |_| "*".to_owned());
    std::iter::once(top).chain(rows(scene, |row| format!("{:<MARGIN$}", row + 1), cell)).collect()
}

fn notation_rows(scene: &Scene) -> Vec<Row> {
    let width = cell_width(scene);
    let letters = (0..scene.board.side())
        .map(|column| format!("{:<width$}", Square::new(0, column).column_letter()));
    let top = Row::default().padded_to(MARGIN).and(letters.collect::<String>(), Ink::Plain);
    let sign = |premium: Premium| match premium.letter {
        1 => premium.label().unwrap_or_else(|| ".".to_owned()),
        times => format!("*{times}"),
    };
    let cell = |square| text_cell(scene, square, width, sign);
    std::iter::once(top).chain(rows(scene, |row| format!("{row:<MARGIN$}"), cell)).collect()
}

/// A square of the styles that use no background colour.
fn text_cell(
    scene: &Scene,
    square: Square,
    width: usize,
    empty: impl Fn(Premium) -> String,
) -> Row {
    let label = |face| scene.rules.tiles.face_label(face);
    match (scene.board.at(square), scene.ghost_at(square)) {
        (Some(face), _) if scene.is_marked(square) => Row::of(label(face), Ink::Good),
        (Some(face), _) => Row::of(label(face), Ink::Strong),
        (None, Some((face, legal))) => Row::of(label(face), Ink::Ghost { legal }),
        (None, None) => Row::of(empty(scene.rules.layout.premium(square)), Ink::Faint),
    }
    .padded_to(width)
}

fn rows(scene: &Scene, label: impl Fn(usize) -> String, cell: impl Fn(Square) -> Row) -> Vec<Row> {
    let side = scene.board.side();
    let line = |row| {
        (0..side)
            .fold(Row::plain(label(row)), |line, column| line.then(cell(Square::new(row, column))))
    };
    (0..side).map(line).collect()
}

/// Three columns, or more where a tile's label and a gap need them.
fn cell_width(scene: &Scene) -> usize {
    (grid::label_width(scene) + 1).max(3)
}
