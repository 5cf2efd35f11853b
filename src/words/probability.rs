//! How likely an alphagram is: the number of draws from the full tile set that can spell it,
//! with blanks standing in for any of its letters.

use super::{Alphagram, LONGEST_WORD};
use crate::tiles::{Tile, TileSet};

/// A count for each number of tiles from 0 to a whole word's. Floats hold these exactly up to
/// 2^53, which no word of a real tile set reaches, and cannot overflow with a set of any size.
type Counts = [f64; LONGEST_WORD + 1];

pub struct Draws {
    /// For each kind of tile, the ways to choose so many of it.
    ways: Vec<Counts>,
    blanks: usize,
}

impl Draws {
    pub fn new(tiles: &TileSet) -> Draws {
        let binomials = |tile| {
            let mut row = [1.0; LONGEST_WORD + 1];
            for taken in 1..row.len() {
                let left = (tiles.count(tile) + 1).saturating_sub(taken);
                row[taken] = row[taken - 1] * left as f64 / taken as f64;
            }
            row
        };
        Draws { ways: tiles.tiles().map(binomials).collect(), blanks: tiles.count(Tile::BLANK) }
    }

    pub fn of(&self, alphagram: Alphagram) -> f64 {
        let blanks = self.blanks.min(alphagram.sorted().len());
        // The ways to draw the letters so far, by how many of them are left to blanks.
        let mut short_by: Counts = [0.0; LONGEST_WORD + 1];
        short_by[0] = 1.0;
        let mut letters = alphagram.sorted().letters().peekable();
        while let Some(letter) = letters.next() {
            let needed = 1 + std::iter::from_fn(|| letters.next_if_eq(&letter)).count();
            let ways = &self.ways[letter.index()];
            for short in (0..=blanks).rev() {
                let mut sum = 0.0;
                for here in 0..needed.min(short) + 1 {
                    sum += short_by[short - here] * ways[needed - here];
                }
                short_by[short] = sum;
            }
        }
        let blank_ways = &self.ways[Tile::BLANK.index()];
        short_by[..=blanks].iter().zip(blank_ways).map(|(letters, blanks)| letters * blanks).sum()
    }
}
