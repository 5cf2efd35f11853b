//! The game in sentences and with no grid, for screen readers.

use super::page::Page;
use crate::game::{Direction, Opening, Premium, Square};
use crate::session::reply::Scene;
use crate::tiles::Points;

/// Every word on the board, and the premium squares that are still free.
pub fn board(scene: &Scene, page: &mut Page) {
    let (board, layout) = (&scene.board, &scene.rules.layout);
    if board.is_empty() {
        let start = match scene.rules.opening {
            Opening::Centre => format!("must cover {}", layout.start()),
            Opening::Anywhere => "may go anywhere".to_owned(),
        };
        let side = board.side();
        page.say(&format!("The board is empty, {side} by {side}. The first word {start}."));
    }
    for (start, _) in board.tiles() {
        Direction::BOTH
            .iter()
            .filter_map(|&way| word(scene, start, way))
            .for_each(|word| page.say(&word));
    }
    for (times, name) in [(4, "quadruple"), (3, "triple"), (2, "double")] {
        let kinds = [
            (Premium { letter: 1, word: times }, "word"),
            (Premium { letter: times, word: 1 }, "letter"),
        ];
        for (premium, kind) in kinds {
            let free = board
                .squares()
                .filter(|&at| layout.premium(at) == premium && board.at(at).is_none());
            let free: Vec<String> = free
                .filter(|&at| is_near_a_tile(scene, at))
                .map(|at| at.coordinate(Direction::Down))
                .collect();
            if !free.is_empty() {
                page.say(&format!("Free {name} {kind} squares within reach: {}.", free.join(", ")));
            }
        }
    }
}

/// The word that begins on this square, if one does.
fn word(scene: &Scene, start: Square, direction: Direction) -> Option<String> {
    let (lane, first) = start.along(direction);
    let places = scene.board.widen(direction, lane, first..first + 1);
    if places.start != first || places.len() < 2 {
        return None;
    }
    let tiles = &scene.rules.tiles;
    let faces: Vec<_> =
        places.filter_map(|place| scene.board.at(direction.square(lane, place))).collect();
    let word: String = faces.iter().map(|face| tiles.label(face.letter())).collect();
    let blanks = faces.iter().filter(|face| face.is_blank());
    let blanks: String =
        blanks.map(|face| format!(", with a blank as {}", tiles.label(face.letter()))).collect();
    Some(format!("{word}, {direction} from {start}{blanks}."))
}

/// Whether a hand could join the square to a tile in its row or column.
fn is_near_a_tile(scene: &Scene, square: Square) -> bool {
    scene.board.tiles().any(|(tile, _)| {
        let (rows, columns) =
            (tile.row().abs_diff(square.row()), tile.column().abs_diff(square.column()));
        rows.min(columns) <= 1 && rows.max(columns) <= scene.rules.hand_size
    })
}

/// Tiles one by one, so that they are not read out as a word.
pub fn tiles(tiles: &[(String, Option<Points>)]) -> String {
    let name = |(label, value): &(String, Option<Points>)| match (label.as_str(), value) {
        (_, None) => "unknown".to_owned(),
        ("?", _) => "blank".to_owned(),
        (_, Some(value)) => format!("{label} {value}"),
    };
    tiles.iter().map(name).collect::<Vec<_>>().join(", ")
}
