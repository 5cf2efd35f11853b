//! Places and directions on the board.

use std::fmt;

/// The side of the largest board.
pub const MAX_SIDE: usize = crate::words::LONGEST_WORD;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Direction {
    #[default]
    Across,
    Down,
}

impl Direction {
    pub const BOTH: [Direction; 2] = [Direction::Across, Direction::Down];

    #[inline]
    pub fn crossing(self) -> Direction {
        match self {
            Direction::Across => Direction::Down,
            Direction::Down => Direction::Across,
        }
    }

    /// The square at `place` along a lane: a row when going across, a column when going down.
    #[inline]
    pub fn square(self, lane: usize, place: usize) -> Square {
        match self {
            Direction::Across => Square::new(lane, place),
            Direction::Down => Square::new(place, lane),
        }
    }
}

impl fmt::Display for Direction {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(if *self == Direction::Across { "across" } else { "down" })
    }
}

/// Row and column count from 0 here; players count them from 1 and A.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square {
    row: u8,
    column: u8,
}

impl Square {
    /// Both must be below 256; whether the square is on the board is for the board to say.
    #[inline]
    pub const fn new(row: usize, column: usize) -> Square {
        Square { row: row as u8, column: column as u8 }
    }

    #[inline]
    pub fn row(self) -> usize {
        self.row.into()
    }

    #[inline]
    pub fn column(self) -> usize {
        self.column.into()
    }

    /// The lane that it lies in, and its place along that lane.
    #[inline]
    pub fn along(self, direction: Direction) -> (usize, usize) {
        match direction {
            Direction::Across => (self.row(), self.column()),
            Direction::Down => (self.column(), self.row()),
        }
    }

    pub fn column_letter(self) -> char {
        char::from(b'A' + self.column.min(25))
    }

    /// The tournament coordinate: row first for across, column first for down.
    pub fn coordinate(self, direction: Direction) -> String {
        match direction {
            Direction::Across => format!("{}{}", self.row() + 1, self.column_letter()),
            Direction::Down => format!("{}{}", self.column_letter(), self.row() + 1),
        }
    }
}

/// Names the square in a way that serves every notation: `H8 (row 8, column 8)`.
impl fmt::Display for Square {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (row, column) = (self.row() + 1, self.column() + 1);
        write!(f, "{}{row} (row {row}, column {column})", self.column_letter())
    }
}
