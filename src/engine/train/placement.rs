//! Features that the cells of the placement table share, so that a cell that is seldom seen learns
//! from similar ones.

use super::regression::Parts;
use crate::engine::evaluation::{Cell, Placement, Room};
use crate::game::Rules;
use std::collections::HashMap;

/// This foretold the samples of held-out games best.
const RIDGE: f64 = 3000.0;

/// Each cell's parts, from the coarsest to the finest. A part is known by its place in the list
/// and what it tells apart.
pub fn parts(rules: &Rules) -> Parts {
    let (tiles, side) = (&rules.tiles, rules.layout.side());
    // Boards are taken to look much alike from either edge.
    let folded = |index: usize| index.min(side - 1 - index);
    let traits = |cell| match cell {
        Cell::Tile { lane, place, room, letter } => {
            // Vowels, then consonants that are of low, middling and high value.
            let value_class =
                [0, 1, 4].iter().filter(|&&points| tiles.value(letter).0 > points).count();
            let group = if tiles.is_vowel(letter) { 0 } else { value_class.max(1) };
            let is_hook = usize::from(room == Room::Hook);
            let (room, place, letter) = (room as usize, folded(place), letter.index());
            vec![
                [room, 0, 0, letter],
                [room, folded(lane), place, 0],
                [room, lane, place, 0],
                [room, folded(lane), place, group],
                [room, lane, 0, letter],
                [is_hook, folded(lane), place, letter],
                [is_hook, lane, place, letter],
            ]
        }
        Cell::End { lane, end } => {
            let (front, level, place) =
                (usize::from(end.is_front), end.hook_level, folded(end.place));
            vec![
                [front, level, 0, 0],
                [0, level.min(1), folded(lane), place],
                [front, level, lane, place],
            ]
        }
    };
    let mut numbers = HashMap::new();
    let of_feature = Placement::cells(side, tiles.kinds().len()).map(|cell| {
        let number = |key| {
            let next = numbers.len() as u32;
            *numbers.entry((matches!(cell, Cell::Tile { .. }), key)).or_insert(next)
        };
        traits(cell).into_iter().enumerate().map(number).collect()
    });
    Parts { of_feature: of_feature.collect(), ridge: RIDGE }
}
