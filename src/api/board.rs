//! Copies of the board and of a rack, which later moves leave as they are.

use crate::formats::cgp;
use crate::game::{self, Game, Square};
use crate::tiles::{self, Face, TileSet, Tiles};
use std::fmt;
use std::sync::Arc;

/// A tile, on the board or on a rack.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Tile {
    letter: Option<String>,
    blank: bool,
    value: i32,
}

impl Tile {
    fn of(tile: tiles::Tile, letter: tiles::Tile, set: &TileSet) -> Tile {
        let letter = (!letter.is_blank()).then(|| set.label(letter).to_owned());
        Tile { letter, blank: tile.is_blank(), value: set.value(tile).0 }
    }

    /// Its letter in capitals, which may be several characters, as Spanish `CH` is. A blank has
    /// one only on the board.
    pub fn letter(&self) -> Option<&str> {
        self.letter.as_deref()
    }

    /// Whether it is a blank.
    pub fn is_blank(&self) -> bool {
        self.blank
    }

    /// Its points, before any premium.
    pub fn value(&self) -> i32 {
        self.value
    }
}

/// The tiles on the board. It displays as the first field of a CGP line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    board: game::Board,
    set: Arc<TileSet>,
}

impl Board {
    pub(super) fn of(game: &Game) -> Board {
        Board { board: game.state().board().clone(), set: game.rules.tiles.clone() }
    }

    /// How many rows it has, and as many columns.
    pub fn size(&self) -> usize {
        self.board.side()
    }

    /// The tile at a row and a column, both from 1 as in `play`. `None` for an empty square, or one
    /// off the board.
    pub fn tile(&self, row: usize, column: usize) -> Option<Tile> {
        let index = |number: usize| number.checked_sub(1).filter(|&index| index < self.size());
        let face: Face = self.board.at(Square::new(index(row)?, index(column)?))?;
        Some(Tile::of(face.tile(), face.letter(), &self.set))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&cgp::board(&self.board, &self.set))
    }
}

/// A player's tiles, or those that a move leaves. It displays as they are typed: `AEINST?`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rack {
    hand: Tiles,
    set: Arc<TileSet>,
}

impl Rack {
    pub(super) fn of(hand: &Tiles, set: &Arc<TileSet>) -> Rack {
        Rack { hand: hand.clone(), set: set.clone() }
    }

    /// In alphabetical order, then the blanks.
    pub fn tiles(&self) -> Vec<Tile> {
        self.hand.in_reading_order().map(|tile| Tile::of(tile, tile, &self.set)).collect()
    }
}

impl fmt::Display for Rack {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.set.write_hand(&self.hand))
    }
}
