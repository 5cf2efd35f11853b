//! Finds the cells of the placement table that a play uses on a board.

use super::placement::{HOOK_LEVELS, Placement, Room};
use crate::engine::movegen::LaneBoard;
use crate::engine::movegen::vectors::{WIDTH, from_tenths};
use crate::engine::{Engine, Equity};
use crate::game::Play;

/// Letters are many when the set has more than this number of their tiles.
const FEW_HOOKS: usize = 8;

impl Room {
    /// For one square; `Lane::crowding` gives a whole lane's.
    #[inline(always)]
    pub fn at(board: &LaneBoard, index: usize, place: usize) -> Room {
        let (crossing, meeting) = board.crossing(index, place);
        let crossing = &board.lanes()[crossing];
        let (taken, crowd) = (crossing.taken, crossing.taken | crossing.hooked);
        let has_within = |places: u32, reach: usize| {
            let others = u64::from(places & !(1 << meeting)) << reach >> meeting;
            usize::from(others & ((2 << (2 * reach)) - 1) != 0)
        };
        let closeness = has_within(crowd, 7) + has_within(crowd, 3) + has_within(taken, 1);
        Room::ALL[closeness]
    }
}

impl Placement {
    /// The most that a tile on that place of a board's lane can add.
    pub fn best_of_tile(&self, board: &LaneBoard, index: usize, place: usize) -> Equity {
        let (lane, room) = (board.locate(index).1, Room::at(board, index, place));
        from_tenths(self.best_tiles_at(place, lane / WIDTH)[room as usize][lane % WIDTH].into())
    }

    #[inline(always)]
    pub fn of_tiles(&self, play: &Play, board: &LaneBoard) -> Equity {
        self.cells_of_tiles(play, board).map(|cell| Equity(self.values[cell].into())).sum()
    }

    #[inline(always)]
    pub fn of_ends(&self, play: &Play, board: &LaneBoard, engine: &Engine) -> Equity {
        self.cells_of_ends(play, board, engine).map(|cell| Equity(self.values[cell].into())).sum()
    }

    /// The number of each laid tile's cell.
    #[inline(always)]
    pub fn cells_of_tiles(&self, play: &Play, board: &LaneBoard) -> impl Iterator<Item = usize> {
        let index = board.index_of(play);
        play.laid().map(move |(place, face)| {
            let room = Room::at(board, index, place) as usize;
            ((play.lane() * self.side + place) * Room::COUNT + room) * self.kinds
                + face.letter().index()
        })
    }

    /// The same for the ends of the main word that are not at the edge of the board.
    #[inline(always)]
    pub fn cells_of_ends(
        &self,
        play: &Play,
        board: &LaneBoard,
        engine: &Engine,
    ) -> impl Iterator<Item = usize> {
        let lane = &board.lanes()[board.index_of(play)];
        let (mut faces, word) = (lane.faces, lane.widen(play.reach()));
        play.laid().for_each(|(place, face)| faces[place] = face);
        let [front, back] = engine.hooks(faces[word.clone()].iter().map(|face| face.letter()));
        let first = self.side * self.side * Room::COUNT * self.kinds;
        let ends = [(word.end, back), (word.start.wrapping_sub(1), front)].into_iter().enumerate();
        ends.filter(|&(_, (place, _))| place < self.side).map(move |(front, (place, hooks))| {
            let copies: usize = hooks.map(|letter| engine.rules.tiles.count(letter)).sum();
            let level = usize::from(copies > 0) + usize::from(copies > FEW_HOOKS);
            first + ((play.lane() * self.side + place) * 2 + front) * HOOK_LEVELS + level
        })
    }
}
