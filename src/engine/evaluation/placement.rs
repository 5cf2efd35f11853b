//! The placement term of equity: what a play gives the opponent by where it lies. Each tile opens
//! or closes the lane that crosses it, and each end of the word offers a hook.

use crate::engine::Equity;
use crate::engine::movegen::vectors::{Vector, WIDTH, from_tenths, tenths};
use crate::game::{Rules, Square};
use crate::tiles::Tile;
use std::ops::Range;

/// How much room the crossing lane has around a square before a tile is laid on it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// Nothing within seven squares.
    Wide,
    /// Nothing within three.
    Some,
    Little,
    /// The square is beside a tile, so the play uses a hook up.
    Hook,
}

impl Room {
    pub(super) const ALL: [Room; 4] = [Room::Wide, Room::Some, Room::Little, Room::Hook];
    pub const COUNT: usize = Room::ALL.len();
}

/// An end takes no hook, a few letters, or many (common letters count for more).
pub(super) const HOOK_LEVELS: usize = 3;

/// What one value of the table is for. Rows and columns share their values.
#[derive(Clone, Copy, Debug)]
pub enum Cell {
    Tile { lane: usize, place: usize, room: Room, letter: Tile },
    End { lane: usize, end: End },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    pub(super) side: usize,
    pub(super) kinds: usize,
    /// In hundredths of a point, in the order of [`Placement::cells`].
    pub(super) values: Vec<i16>,
    /// For bounds, in tenths: the best of the tiles over letters, by place, band and room.
    best_tiles: Vec<[Vector; Room::COUNT]>,
    /// The same over hook levels, by the place after the end and band: for the back of a word that
    /// stops short of the place, and for the front of one that starts on it.
    best_ends: Vec<[Vector; 2]>,
}

/// One end of a word that has a square beyond it.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub place: usize,
    pub is_front: bool,
    pub hook_level: usize,
}

/// Lays `cell(lane, place, nth)` out by place and band, `N` rows to each.
fn strips<const N: usize>(
    side: usize,
    places: usize,
    cell: impl Fn(usize, usize, usize) -> i16,
) -> Vec<[Vector; N]> {
    let bands = side.div_ceil(WIDTH);
    let row = |strip: usize, nth| {
        std::array::from_fn(|n| cell(strip % bands * WIDTH + n, strip / bands, nth))
    };
    (0..places * bands).map(|strip: usize| std::array::from_fn(|nth| row(strip, nth))).collect()
}

impl Placement {
    /// The tiles' cells, then the ends'.
    pub fn cells(side: usize, kinds: usize) -> impl Iterator<Item = Cell> {
        let squares = || (0..side * side).map(move |square| (square / side, square % side));
        let tiles = squares().flat_map(move |(lane, place)| {
            (0..Room::COUNT * kinds).map(move |nth| Cell::Tile {
                lane,
                place,
                room: Room::ALL[nth / kinds],
                letter: Tile::from_index(nth % kinds),
            })
        });
        tiles.chain(squares().flat_map(|(lane, place)| {
            (0..2 * HOOK_LEVELS).map(move |nth| Cell::End {
                lane,
                end: End { place, is_front: nth >= HOOK_LEVELS, hook_level: nth % HOOK_LEVELS },
            })
        }))
    }

    pub fn cell_count(side: usize, kinds: usize) -> usize {
        side * side * (Room::COUNT * kinds + 2 * HOOK_LEVELS)
    }

    /// There must be [`Placement::cell_count`] cells.
    pub fn new(side: usize, kinds: usize, values: Vec<i16>) -> Placement {
        let (tiles, ends) = values.split_at(side * side * Room::COUNT * kinds);
        let best = |cells: Option<&[i16]>| {
            let best = cells.and_then(|cells| cells.iter().max());
            best.map_or(0, |&best| tenths(Equity(best.into())) as i16)
        };
        let tile = |lane: usize, place: usize, room: usize| {
            let first = ((lane * side + place) * Room::COUNT + room) * kinds;
            best(tiles.get(first + 1..first + kinds))
        };
        let end = |lane: usize, edge: usize, front: usize| {
            let place = edge.checked_sub(front).filter(|&place| place < side);
            let first = place.map(|place| ((lane * side + place) * 2 + front) * HOOK_LEVELS);
            best(first.and_then(|first| ends.get(first..first + HOOK_LEVELS)))
        };
        let (best_tiles, best_ends) = (strips(side, side, tile), strips(side, side + 1, end));
        Placement { side, kinds, values, best_tiles, best_ends }
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// The usual rule for a first play: 0.35 points off for each step of premium beside a vowel.
    pub fn opening(rules: &Rules) -> Placement {
        let side = rules.layout.side();
        let value = |cell| {
            let Cell::Tile { lane, place, letter, .. } = cell else { return 0 };
            let beside = [lane.wrapping_sub(1), lane + 1].into_iter().filter(|&lane| lane < side);
            let premiums = beside.map(|lane| rules.layout.premium(Square::new(lane, place)));
            let steps: i16 =
                premiums.map(|premium| i16::from(premium.letter + premium.word) - 2).sum();
            if rules.tiles.is_vowel(letter) { -35 * steps } else { 0 }
        };
        let kinds = rules.tiles.kinds().len();
        Placement::new(side, kinds, Placement::cells(side, kinds).map(value).collect())
    }

    #[inline(always)]
    pub(in crate::engine) fn best_tiles_at(
        &self,
        place: usize,
        band: usize,
    ) -> &[Vector; Room::COUNT] {
        &self.best_tiles[place * self.side.div_ceil(WIDTH) + band]
    }

    #[inline(always)]
    pub(in crate::engine) fn best_ends_at(&self, place: usize, band: usize) -> &[Vector; 2] {
        &self.best_ends[place * self.side.div_ceil(WIDTH) + band]
    }

    /// The most that the ends of a word on these places can add.
    #[inline(always)]
    pub fn best_ends(&self, lane: usize, word: &Range<usize>) -> Equity {
        let end = |place, front: usize| {
            i32::from(self.best_ends_at(place, lane / WIDTH)[front][lane % WIDTH])
        };
        from_tenths(end(word.start, 1) + end(word.end, 0))
    }
}
