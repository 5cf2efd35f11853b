//! What a play gives the opponent by where it lies: each tile opens or closes the lane that crosses
//! it, and each end of the word offers a hook.

use crate::engine::movegen::Grid;
use crate::engine::{Engine, Equity};
use crate::game::{Play, Rules, Square};
use crate::tiles::Tile;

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
        // Centred on bit 7, without the square itself.
        let around = |bits: u32| (bits << 7 >> meeting) & !(1 << 7);
        let crowd = around(crossing.taken | crossing.hooked);
        let closeness = usize::from(crowd & 0x7fff != 0)
            + usize::from(crowd & 0x07f0 != 0)
            + usize::from(around(crossing.taken) & 0x01c0 != 0);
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
    /// The best of each over letters and over hook levels, for bounds. The ends have an entry
    /// of 0 for either edge of the board.
    best_tiles: Vec<i16>,
    best_ends: Vec<[i16; 2]>,
}

/// One end of a word that has a square beyond it.
#[derive(Clone, Copy, Debug)]
pub struct End {
    pub place: usize,
    pub is_front: bool,
    pub hook_level: usize,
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
        let best = |cells: &[i16]| cells.iter().copied().max().unwrap_or(0);
        let mut best_ends = Vec::new();
        for lane in ends.chunks(side * 2 * HOOK_LEVELS) {
            let at = |place: usize, is_front: bool| {
                lane.chunks(HOOK_LEVELS).nth(2 * place + usize::from(is_front)).map_or(0, best)
            };
            best_ends.extend((0..=side).map(|edge| {
                [at(edge, false), edge.checked_sub(1).map_or(0, |place| at(place, true))]
            }));
        }
        let best_tiles = tiles.chunks(kinds).map(|letters| best(&letters[1..])).collect();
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

    #[inline]
    pub fn best_of_tile(&self, grid: &Grid, index: usize, place: usize) -> Equity {
        Equity(self.best_tiles[self.square(grid, index, place)].into())
    }

    /// The most that the front of a word starting at `start` can add.
    #[inline]
    pub fn best_front(&self, lane: usize, start: usize) -> Equity {
        Equity(self.best_ends[lane * (self.side + 1) + start][1].into())
    }

    /// The most that the back of a word ending before `end` can add.
    #[inline]
    pub fn best_back(&self, lane: usize, end: usize) -> Equity {
        Equity(self.best_ends[lane * (self.side + 1) + end][0].into())
    }

    #[inline]
    pub fn best_ends(&self, play: &Play, grid: &Grid) -> Equity {
        let word = grid.lanes()[grid.index_of(play)].widen(play.reach());
        self.best_front(play.lane(), word.start) + self.best_back(play.lane(), word.end)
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
        let letters = faces[word.clone()].iter().map(|face| face.letter());
        let end = |place, is_front| {
            let none = [].into_iter();
            let hooks = if is_front {
                engine.letters_between(none, letters.clone())
            } else {
                engine.letters_between(letters.clone(), none)
            };
            let copies: usize = hooks.map(|letter| engine.rules.tiles.count(letter)).sum();
            End { place, is_front, hook_level: usize::from(copies > 0) + usize::from(copies > 8) }
        };
        let front = word.start.checked_sub(1).map(|place| end(place, true));
        front.into_iter().chain((word.end < grid.side()).then(|| end(word.end, false)))
    }
}
