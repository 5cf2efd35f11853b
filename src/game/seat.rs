//! A player's place at the table, and the rack there.

use crate::tiles::Tiles;

/// A player's place at the table, from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Seat(pub usize);

/// Tiles of which some may be unknown, as records and positions give them.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Rack {
    pub known: Tiles,
    pub unknown: usize,
}

impl Rack {
    pub fn len(&self) -> usize {
        self.known.len() + self.unknown
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    pub fn of_unknown(count: usize) -> Rack {
        Rack { known: Tiles::default(), unknown: count }
    }
}

impl From<Tiles> for Rack {
    fn from(known: Tiles) -> Rack {
        Rack { known, unknown: 0 }
    }
}
