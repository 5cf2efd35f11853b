//! The tiles on the board.

use super::{Direction, Square};
use crate::tiles::Face;
use std::ops::Range;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    side: usize,
    /// Row by row.
    faces: Vec<Face>,
}

impl Board {
    pub fn empty(side: usize) -> Board {
        Board { side, faces: vec![Face::NONE; side * side] }
    }

    pub fn side(&self) -> usize {
        self.side
    }

    pub fn contains(&self, square: Square) -> bool {
        square.row() < self.side && square.column() < self.side
    }

    /// The tile on a square; a square off the board holds none.
    pub fn at(&self, square: Square) -> Option<Face> {
        let face =
            self.contains(square).then(|| self.faces[square.row() * self.side + square.column()]);
        face.filter(|&face| face != Face::NONE)
    }

    /// The square must be on the board.
    pub fn put(&mut self, square: Square, face: Face) {
        self.faces[square.row() * self.side + square.column()] = face;
    }

    pub fn is_empty(&self) -> bool {
        self.faces.iter().all(|&face| face == Face::NONE)
    }

    /// Every square, row by row.
    pub fn squares(&self) -> impl Iterator<Item = Square> + use<> {
        let side = self.side;
        (0..side).flat_map(move |row| (0..side).map(move |column| Square::new(row, column)))
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Square, Face)> + '_ {
        self.squares().filter_map(|square| Some((square, self.at(square)?)))
    }

    /// Widens `places` of a lane over the tiles that touch either end.
    pub fn widen(&self, direction: Direction, lane: usize, places: Range<usize>) -> Range<usize> {
        let taken = |&place: &usize| self.at(direction.square(lane, place)).is_some();
        let start = (0..places.start).rev().take_while(taken).last().unwrap_or(places.start);
        start..places.end + (places.end..self.side).take_while(taken).count()
    }
}
