//! What a play gives the opponent by where it lies: each tile opens or closes the lane that crosses
//! it, and each end of the word offers a hook.

use crate::engine::movegen::Grid;
use crate::engine::movegen::strip::{Row, WIDTH, from_tenths, tenths};
use crate::engine::{Engine, Equity};
use crate::game::{Play, Rules, Square};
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
    pub const COUNT: usize = 4;

    #[inline]
    pub fn at(grid: &Grid, index: usize, place: usize) -> Room {
        let (crossing, meeting) = grid.crossing(index, place);
        let crossing = &grid.lanes()[crossing];
        let [far, near] = crossing.crowding();
        let beside = crossing.taken << 1 | crossing.taken >> 1;
        let closeness =
            [far, near, beside].iter().filter(|&&places| places >> meeting & 1 != 0).count();
        [Room::Wide, Room::Some, Room::Little, Room::Hook][closeness]
    }
}

/// An end takes no hook, a few letters, or many (common letters count for more).
pub const HOOK_LEVELS: usize = 3;

/// Both tables go by lane and place, the same for rows as for columns.
#[derive(Clone, Debug, PartialEq)]
pub struct Placement {
    side: usize,
    kinds: usize,
    /// By lane, place, room and letter.
    tiles: Vec<i16>,
    /// By lane, the place of the square beyond the word, back or front, and hook level.
    ends: Vec<i16>,
    /// For bounds, in tenths: the best of the tiles over letters, by place, band and room.
    best_tiles: Vec<[Row; Room::COUNT]>,
    /// The same over hook levels, by the place after the end and band: for the back of a word that
    /// stops short of the place, and for the front of one that starts on it.
    best_ends: Vec<[Row; 2]>,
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
) -> Vec<[Row; N]> {
    let bands = side.div_ceil(WIDTH);
    let row = |strip: usize, nth| {
        std::array::from_fn(|n| cell(strip % bands * WIDTH + n, strip / bands, nth))
    };
    (0..places * bands).map(|strip: usize| std::array::from_fn(|nth| row(strip, nth))).collect()
}

impl Placement {
    pub fn new(
        side: usize,
        kinds: usize,
        tile: impl Fn(usize, usize, usize, Tile) -> Equity,
        end: impl Fn(usize, End) -> Equity,
    ) -> Placement {
        let (mut tiles, mut ends) = (Vec::new(), Vec::new());
        for (lane, place) in (0..side * side).map(|square| (square / side, square % side)) {
            for room in 0..Room::COUNT {
                tiles.extend(
                    (0..kinds)
                        .map(|letter| tile(lane, place, room, Tile::from_index(letter)).narrow()),
                );
            }
            for is_front in [false, true] {
                ends.extend(
                    (0..HOOK_LEVELS)
                        .map(|hook_level| end(lane, End { place, is_front, hook_level }).narrow()),
                );
            }
        }
        Placement::from_cells(side, kinds, &[tiles, ends].concat())
    }

    pub(super) fn cell_count(side: usize, kinds: usize) -> usize {
        side * side * (Room::COUNT * kinds + 2 * HOOK_LEVELS)
    }

    /// There must be [`Placement::cell_count`] cells.
    pub(super) fn from_cells(side: usize, kinds: usize, cells: &[i16]) -> Placement {
        let (tiles, ends) = cells.split_at(side * side * Room::COUNT * kinds);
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
        Placement { side, kinds, tiles: tiles.to_vec(), ends: ends.to_vec(), best_tiles, best_ends }
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = i16> + '_ {
        self.tiles.iter().chain(&self.ends).copied()
    }

    pub fn side(&self) -> usize {
        self.side
    }

    /// The usual rule for a first play: 0.35 points off for each step of premium beside a vowel.
    pub fn opening(rules: &Rules) -> Placement {
        let side = rules.layout.side();
        let tile = |lane: usize, place, _, letter| {
            let beside = [lane.wrapping_sub(1), lane + 1].into_iter().filter(|&lane| lane < side);
            let premiums = beside.map(|lane| rules.layout.premium(Square::new(lane, place)));
            let steps: i32 =
                premiums.map(|premium| i32::from(premium.letter + premium.word) - 2).sum();
            Equity(if rules.tiles.is_vowel(letter) { -35 * steps } else { 0 })
        };
        Placement::new(side, rules.tiles.kinds().len(), tile, |_, _| Equity::ZERO)
    }

    #[inline]
    fn square(&self, grid: &Grid, index: usize, place: usize) -> usize {
        (grid.locate(index).1 * self.side + place) * Room::COUNT
            + Room::at(grid, index, place) as usize
    }

    #[inline(always)]
    pub(in crate::engine) fn best_tiles_at(
        &self,
        place: usize,
        band: usize,
    ) -> &[Row; Room::COUNT] {
        &self.best_tiles[place * self.side.div_ceil(WIDTH) + band]
    }

    #[inline(always)]
    pub(in crate::engine) fn best_ends_at(&self, place: usize, band: usize) -> &[Row; 2] {
        &self.best_ends[place * self.side.div_ceil(WIDTH) + band]
    }

    /// The most that a tile on that place of a grid's lane can add.
    pub fn best_of_tile(&self, grid: &Grid, index: usize, place: usize) -> Equity {
        let (lane, room) = (grid.locate(index).1, Room::at(grid, index, place));
        from_tenths(self.best_tiles_at(place, lane / WIDTH)[room as usize][lane % WIDTH].into())
    }

    /// The most that the ends of a word on these places can add.
    #[inline(always)]
    pub fn best_ends(&self, lane: usize, word: &Range<usize>) -> Equity {
        let end = |place, front: usize| {
            i32::from(self.best_ends_at(place, lane / WIDTH)[front][lane % WIDTH])
        };
        from_tenths(end(word.start, 1) + end(word.end, 0))
    }

    #[inline]
    pub fn of_tiles(&self, play: &Play, grid: &Grid) -> Equity {
        let index = grid.index_of(play);
        play.laid()
            .map(|(place, face)| {
                Equity(
                    self.tiles
                        [self.square(grid, index, place) * self.kinds + face.letter().index()]
                    .into(),
                )
            })
            .sum()
    }

    pub fn of_ends(&self, play: &Play, grid: &Grid, engine: &Engine) -> Equity {
        let cell = |end: End| {
            ((play.lane() * self.side + end.place) * 2 + usize::from(end.is_front)) * HOOK_LEVELS
                + end.hook_level
        };
        Placement::ends(play, grid, engine).map(|end| Equity(self.ends[cell(end)].into())).sum()
    }

    /// The ends of the play's main word that are not at the edge of the board.
    pub fn ends(play: &Play, grid: &Grid, engine: &Engine) -> impl Iterator<Item = End> {
        let lane = &grid.lanes()[grid.index_of(play)];
        let (mut faces, word) = (lane.faces, lane.widen(play.reach()));
        play.laid().for_each(|(place, face)| faces[place] = face);
        let hooks = engine.hooks(faces[word.clone()].iter().map(|face| face.letter()));
        let end = |place, is_front: bool| {
            let hooks = hooks[usize::from(!is_front)];
            let copies: usize = hooks.map(|letter| engine.rules.tiles.count(letter)).sum();
            End { place, is_front, hook_level: usize::from(copies > 0) + usize::from(copies > 8) }
        };
        let front = word.start.checked_sub(1).map(|place| end(place, true));
        front.into_iter().chain((word.end < grid.side()).then(|| end(word.end, false)))
    }
}
