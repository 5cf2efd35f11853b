//! Patterns with wildcards, matched by the shift-and method: one bit for each place in the
//! pattern, all followed at once, so that a pattern with many runs stays linear.

use super::LONGEST_WORD;
use crate::tiles::{TILE_CODES, Tile, TileSet, UnknownTile, Written};

/// One place in a pattern.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wild {
    Letter(Tile),
    /// Any one tile.
    One,
    /// Any run of tiles, an empty one too.
    Run,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// For each letter, the places that take it.
    takes: [u64; TILE_CODES],
    runs: u64,
    /// The bit after the last place; none if no word is long enough.
    end: u64,
}

/// Bit `n` says that the letters so far can match the pattern's first `n` places.
#[derive(Clone, Copy, Debug)]
pub(super) struct Reached(u64);

impl Wild {
    /// A pattern as players type it: `?`, `_` or `.` is any one tile, and `*` any run.
    pub fn read(text: &str, tiles: &TileSet) -> Result<Vec<Wild>, UnknownTile> {
        let mut wilds = Vec::new();
        for part in text.split('*') {
            wilds.extend(tiles.read(part)?.into_iter().map(|written| match written {
                Written::Upper(letter) | Written::Lower(letter) => Wild::Letter(letter),
                Written::Blank | Written::Dot => Wild::One,
            }));
            wilds.push(Wild::Run);
        }
        wilds.pop();
        Ok(wilds)
    }
}

impl Pattern {
    pub fn new(places: &[Wild]) -> Pattern {
        let mut places = places.to_vec();
        places.dedup_by(|a, b| *a == Wild::Run && *b == Wild::Run);
        let mut pattern = Pattern { takes: [0; TILE_CODES], runs: 0, end: 0 };
        if places.iter().filter(|&&wild| wild != Wild::Run).count() <= LONGEST_WORD {
            for (place, wild) in places.iter().enumerate() {
                match wild {
                    Wild::Letter(letter) => pattern.takes[letter.index()] |= 1 << place,
                    Wild::One => pattern.takes.iter_mut().for_each(|takes| *takes |= 1 << place),
                    Wild::Run => pattern.runs |= 1 << place,
                }
            }
            pattern.end = 1 << places.len();
        }
        pattern
    }

    pub fn matches(&self, word: &[Tile]) -> bool {
        let end = word.iter().try_fold(self.start(), |reached, &letter| self.step(reached, letter));
        end.is_some_and(|reached| self.ends_at(reached))
    }

    pub(super) fn start(&self) -> Reached {
        self.past_empty_runs(1)
    }

    /// `None` once no word that begins so can match.
    pub(super) fn step(&self, Reached(places): Reached, letter: Tile) -> Option<Reached> {
        let next = places & self.runs | (places & self.takes[letter.index()]) << 1;
        (next != 0).then(|| self.past_empty_runs(next))
    }

    pub(super) fn ends_at(&self, Reached(places): Reached) -> bool {
        places & self.end != 0
    }

    fn past_empty_runs(&self, places: u64) -> Reached {
        Reached(places | (places & self.runs) << 1)
    }
}
