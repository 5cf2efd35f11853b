//! A handful of tiles in no particular order: a hand, a leave, the unseen tiles.

use super::{Letters, TILE_CODES, Tile};

/// Tiles kept sorted by code, so blanks come first and equal hands compare equal.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Tiles(Vec<Tile>);

impl Tiles {
    #[inline]
    pub fn tiles(&self) -> &[Tile] {
        &self.0
    }

    #[inline]
    pub fn iter(&self) -> impl DoubleEndedIterator<Item = Tile> + '_ {
        self.0.iter().copied()
    }

    /// The order that players use: the alphabet, then the blanks.
    pub fn in_reading_order(&self) -> impl Iterator<Item = Tile> + '_ {
        let (blanks, letters) = self.0.split_at(self.count(Tile::BLANK));
        letters.iter().chain(blanks).copied()
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn count(&self, tile: Tile) -> usize {
        self.iter().filter(|&held| held == tile).count()
    }

    /// How many of each tile, by [`Tile::index`].
    pub fn counts(&self) -> [u16; TILE_CODES] {
        let mut counts = [0; TILE_CODES];
        self.iter().for_each(|tile| counts[tile.index()] += 1);
        counts
    }

    pub fn letters(&self) -> Letters {
        self.iter().collect()
    }

    pub fn add(&mut self, tile: Tile) {
        let place = self.0.partition_point(|&held| held < tile);
        self.0.insert(place, tile);
    }

    /// Takes one such tile out, and says whether there was one.
    pub fn remove(&mut self, tile: Tile) -> bool {
        self.0.binary_search(&tile).map(|place| self.0.remove(place)).is_ok()
    }

    /// What is left after taking out those of `tiles` that it holds.
    pub fn without(&self, tiles: impl IntoIterator<Item = Tile>) -> Tiles {
        let mut rest = self.clone();
        for tile in tiles {
            rest.remove(tile);
        }
        rest
    }

    /// Whether it holds every tile of `other`, repeats included.
    pub fn covers(&self, other: &Tiles) -> bool {
        other.without(self.iter()).is_empty()
    }
}

impl FromIterator<Tile> for Tiles {
    fn from_iter<I: IntoIterator<Item = Tile>>(tiles: I) -> Tiles {
        let mut hand = Tiles::default();
        hand.extend(tiles);
        hand
    }
}

impl Extend<Tile> for Tiles {
    fn extend<I: IntoIterator<Item = Tile>>(&mut self, tiles: I) {
        self.0.extend(tiles);
        self.0.sort_unstable();
    }
}
