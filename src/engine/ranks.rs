//! Numbering every handful of up to seven tiles, so that tables about them are plain arrays.

use crate::tiles::{TILE_CODES, Tile};

/// The largest hand that tables and the fast generator cover.
pub const RACK: usize = 7;
/// With more kinds of tile than this, tables by rank would take hundreds of megabytes.
pub const MOST_KINDS: usize = 36;

/// The combinatorial number system: smaller handfuls come first, and adding a tile that is no
/// lower than the others is one addition.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Ranks {
    kinds: usize,
    /// What the rank gains when that tile joins so many others.
    steps: [[u32; TILE_CODES]; RACK],
}

fn choose(n: usize, k: usize) -> usize {
    (0..k).fold(1, |ways, taken| ways * n.saturating_sub(taken) / (taken + 1))
}

impl Ranks {
    /// For a set with so many kinds of tile, the blank included.
    pub fn new(kinds: usize) -> Ranks {
        let step = |held: usize, tile: usize| {
            choose(tile + held, held + 1) + choose(kinds + held - 1, held)
        };
        Ranks {
            kinds,
            steps: std::array::from_fn(|held| std::array::from_fn(|tile| step(held, tile) as u32)),
        }
    }

    pub fn kinds(&self) -> usize {
        self.kinds
    }

    /// How many handfuls have at most `size` tiles; they take the ranks below this number.
    pub fn up_to(&self, size: usize) -> usize {
        choose(self.kinds + size, size)
    }

    #[inline]
    pub fn step(&self, held: usize, tile: Tile) -> u32 {
        self.steps[held][tile.index()]
    }

    /// The rank of at most seven tiles, which must come sorted.
    #[inline]
    pub fn of(&self, tiles: impl IntoIterator<Item = Tile>) -> usize {
        tiles.into_iter().zip(&self.steps).map(|(tile, steps)| steps[tile.index()] as usize).sum()
    }

    /// Visits every sorted handful of exactly `size` tiles that holds no more of a tile than `limit`.
    pub fn each(
        &self,
        size: usize,
        limit: &impl Fn(Tile) -> usize,
        visit: &mut impl FnMut(&[Tile]),
    ) {
        self.extend(&mut Vec::new(), size, limit, visit);
    }

    fn extend(
        &self,
        tiles: &mut Vec<Tile>,
        size: usize,
        limit: &impl Fn(Tile) -> usize,
        visit: &mut impl FnMut(&[Tile]),
    ) {
        if tiles.len() == size {
            return visit(tiles);
        }
        for tile in (tiles.last().map_or(0, |last| last.index())..self.kinds).map(Tile::from_index)
        {
            if tiles.iter().rev().take_while(|&&held| held == tile).count() < limit(tile) {
                tiles.push(tile);
                self.extend(tiles, size, limit, visit);
                tiles.pop();
            }
        }
    }
}
