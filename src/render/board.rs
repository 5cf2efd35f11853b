//! The board in its three styles.

use super::page::{Ink, Page, Row};
use super::panel;
use crate::game::{Opening, Premium, Square};
use crate::session::reply::Scene;
use crate::storage::BoardStyle;
use crate::tiles::Face;
use unicode_width::UnicodeWidthStr;

/// The columns that the row numbers take.
const MARGIN: usize = 3;

pub fn draw(scene: &Scene, page: &mut Page) {
    let (grid, form) = match scene.style {
        BoardStyle::Tiles => return draw_tiles(scene, page),
        BoardStyle::Plain => (plain_rows(scene), "Type a play as `play WORD ROW COLUMN a|d`."),
        BoardStyle::Notation => (
            notation_rows(scene),
            "Type a play as `h|v,COLUMN,ROW,TILES`. Replies count rows from 1.",
        ),
    };
    grid.into_iter().for_each(|row| page.push(row));
    panel::below(scene, page);
    if scene.to_move.is_some() {
        page.push(Row::of(form, Ink::Faint));
    }
}

/// The plain board and nothing else, for the question-and-answer game.
pub fn plain_grid(scene: &Scene, look: super::Look) -> String {
    let mut page = Page::new(look);
    plain_rows(scene).into_iter().for_each(|row| page.push(row));
    page.finish()
}

fn draw_tiles(scene: &Scene, page: &mut Page) {
    let (side, width) = (scene.board.side(), cell_width(scene, 0));
    let edge = |label: &dyn Fn(usize) -> String| {
        (0..side).fold(Row::default().padded_to(MARGIN), |row, column| {
            row.and(centred(&label(column), width), Ink::Plain)
        })
    };
    let mut grid = vec![edge(&|column| Square::new(0, column).column_letter().to_string())];
    grid.extend(rows(
        scene,
        |row| format!("{:>2} ", row + 1),
        |square| tile_cell(scene, square, width, page.look.color),
    ));
    grid.push(edge(&|column| (column + 1).to_string()));

    let used = MARGIN + side * width + 2;
    let room = page.look.width.saturating_sub(used).min(panel::WIDEST);
    let Some(beside) = panel::beside(scene, room, grid.len(), page.look.color) else {
        grid.into_iter().for_each(|row| page.push(row));
        return panel::below(scene, page);
    };
    let mut beside = beside.into_iter();
    for row in grid {
        page.push(row.padded_to(used).then(beside.next().unwrap_or_default()));
    }
    panel::coming(scene, page);
}

fn tile_cell(scene: &Scene, square: Square, width: usize, color: bool) -> Row {
    let layout = &scene.rules.layout;
    let Some(face) = scene.board.at(square) else {
        let premium = layout.premium(square);
        let label = match (premium.letter, premium.word) {
            _ if square == layout.start() && scene.rules.opening == Opening::Centre => {
                "★".to_owned()
            }
            (1, 1) => "·".to_owned(),
            (1, times) => format!("{times}W"),
            (times, _) => format!("{times}L"),
        };
        // Without colour, lower case keeps the premiums from looking like tiles.
        return Row::of(
            centred(&if color { label } else { label.to_lowercase() }, width),
            Ink::Square(premium),
        );
    };
    let mut label = scene.rules.tiles.face_label(face);
    if is_marked(scene, square) && !color {
        label = match width.saturating_sub(label.width()) {
            0 => label,
            1 => format!("{label}]"),
            _ => format!("[{label}]"),
        };
    }
    Row::of(centred(&label, width), tile_ink(scene, square, face))
}

fn plain_rows(scene: &Scene) -> Vec<Row> {
    let width = cell_width(scene, 1);
    let numbers = (1..=scene.board.side()).map(|column| format!("{column:<width$}"));
    let top = Row::default().padded_to(MARGIN).and(numbers.collect::<String>(), Ink::Plain);
    let cell = |square| text_cell(scene, square, width, |_| "*".to_owned());
    std::iter::once(top).chain(rows(scene, |row| format!("{:<MARGIN$}", row + 1), cell)).collect()
}

fn notation_rows(scene: &Scene) -> Vec<Row> {
    let width = cell_width(scene, 1);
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
    match scene.board.at(square) {
        Some(face) if is_marked(scene, square) => {
            Row::of(scene.rules.tiles.face_label(face), Ink::Good)
        }
        Some(face) => Row::of(scene.rules.tiles.face_label(face), Ink::Strong),
        None => Row::of(empty(scene.rules.layout.premium(square)), Ink::Faint),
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

/// Three columns, or more where a tile's label and `gap` need them.
fn cell_width(scene: &Scene, gap: usize) -> usize {
    scene.rules.tiles.kinds().iter().map(|kind| kind.label.width() + gap).fold(3, usize::max)
}

fn is_marked(scene: &Scene, square: Square) -> bool {
    scene.marked.is_some_and(|play| play.covers(square))
}

fn tile_ink(scene: &Scene, square: Square, face: Face) -> Ink {
    Ink::Tile { blank: face.is_blank(), marked: is_marked(scene, square) }
}

pub fn centred(text: &str, width: usize) -> String {
    let spare = width.saturating_sub(text.width());
    format!("{}{text}{}", " ".repeat(spare.div_ceil(2)), " ".repeat(spare / 2))
}
