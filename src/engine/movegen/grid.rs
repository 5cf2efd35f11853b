//! The board as the generators read it: every row and every column as a lane of its own, with
//! what the crossing words allow and score already worked out.

use super::extensions::Trace;
use crate::engine::Engine;
use crate::game::{Board, Direction, MAX_SIDE, Opening, Play};
use crate::tiles::{Face, Letters, Tile};
use std::ops::Range;

#[derive(Clone, Copy, Debug)]
pub struct Lane {
    /// Bit `n`: place `n` holds a tile.
    pub taken: u32,
    /// Bit `n`: place `n` is empty, and a tile there would make a word in the other direction.
    pub hooked: u32,
    pub faces: [Face; MAX_SIDE],
    /// For a taken place its tile's value; for a hooked one that of the crossing word's other tiles.
    pub points: [i16; MAX_SIDE],
    /// The letters that the crossing word allows on an empty place.
    pub allowed: [Letters; MAX_SIDE],
}

impl Lane {
    const EMPTY: Lane = Lane {
        taken: 0,
        hooked: 0,
        faces: [Face::NONE; MAX_SIDE],
        points: [0; MAX_SIDE],
        allowed: [Letters::ALL; MAX_SIDE],
    };

    #[inline]
    pub fn is_taken(&self, place: usize) -> bool {
        self.taken >> place & 1 != 0
    }

    #[inline]
    pub fn is_hooked(&self, place: usize) -> bool {
        self.hooked >> place & 1 != 0
    }

    /// Widens `places` over the tiles that touch either end.
    #[inline]
    pub fn widen(&self, places: Range<usize>) -> Range<usize> {
        let before = (u64::from(self.taken) << (63 - places.start) << 1).leading_ones() as usize;
        places.start - before..places.end + (self.taken >> places.end).trailing_ones() as usize
    }

    #[inline]
    pub fn letters(&self, places: Range<usize>) -> impl Iterator<Item = Tile> + Clone + '_ {
        self.faces[places].iter().map(|face| face.letter())
    }
}

#[derive(Debug)]
pub struct Grid {
    side: usize,
    /// The rows, then the columns.
    lanes: Vec<Lane>,
    is_empty: bool,
}

impl Clone for Grid {
    fn clone(&self) -> Grid {
        Grid { lanes: self.lanes.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &Grid) {
        self.lanes.clone_from(&source.lanes);
        (self.side, self.is_empty) = (source.side, source.is_empty);
    }
}

impl Grid {
    pub fn of(board: &Board, engine: &Engine) -> Grid {
        let side = board.side();
        let mut grid = Grid { side, lanes: vec![Lane::EMPTY; 2 * side], is_empty: true };
        for (square, face) in board.tiles() {
            grid.put(square.row(), square.column(), face, engine);
        }
        for index in 0..2 * side {
            let taken = grid.lanes[index].taken;
            let beside = (taken << 1 | taken >> 1) & !taken;
            (0..side)
                .filter(|place| beside >> place & 1 != 0)
                .for_each(|place| grid.hook(index, place, engine));
        }
        grid
    }

    pub fn board(&self) -> Board {
        let mut board = Board::empty(self.side);
        board
            .squares()
            .for_each(|square| board.put(square, self.lanes[square.row()].faces[square.column()]));
        board
    }

    #[inline]
    pub fn side(&self) -> usize {
        self.side
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.is_empty
    }

    #[inline]
    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    /// The index of the lane that a play lies in.
    #[inline]
    pub fn index_of(&self, play: &Play) -> usize {
        play.lane() + if play.direction() == Direction::Down { self.side } else { 0 }
    }

    /// The direction of the lane at that index, and its number among the rows or the columns.
    #[inline]
    pub fn locate(&self, index: usize) -> (Direction, usize) {
        if index < self.side {
            (Direction::Across, index)
        } else {
            (Direction::Down, index - self.side)
        }
    }

    /// The index of the lane that crosses this one at `place`, and the place in it where they meet.
    #[inline]
    pub fn crossing(&self, index: usize, place: usize) -> (usize, usize) {
        if index < self.side { (self.side + place, index) } else { (place, index - self.side) }
    }

    /// The empty places of a lane, as bits, of which a play must cover at least one.
    #[inline]
    pub fn anchors(&self, index: usize, engine: &Engine) -> u32 {
        let (lane, all) = (&self.lanes[index], (1 << self.side) - 1);
        if !self.is_empty {
            return (lane.hooked | lane.taken << 1 | lane.taken >> 1) & !lane.taken & all;
        }
        let (direction, number) = self.locate(index);
        let (start_lane, start_place) = engine.rules.layout.start().along(direction);
        match engine.rules.opening {
            // On a symmetric board each first play down mirrors one across; a lone tile has no direction.
            _ if direction == Direction::Down
                && (engine.rules.layout.is_symmetric() || engine.rules.hand_size == 1) =>
            {
                0
            }
            Opening::Anywhere => all,
            Opening::Centre => u32::from(number == start_lane) << start_place,
        }
    }

    /// Lays a play, and works out again only the squares at the ends of the words that it made.
    pub fn lay(&mut self, play: &Play, engine: &Engine) {
        let index = self.index_of(play);
        play.laid().for_each(|(place, face)| self.put(index, place, face, engine));
        self.hook_ends(index, play.reach(), engine);
        for (place, _) in play.laid() {
            let (crossing, meeting) = self.crossing(index, place);
            self.hook_ends(crossing, meeting..meeting + 1, engine);
        }
    }

    #[inline]
    fn put(&mut self, index: usize, place: usize, face: Face, engine: &Engine) {
        for (index, place) in [(index, place), self.crossing(index, place)] {
            let lane = &mut self.lanes[index];
            lane.taken |= 1 << place;
            lane.hooked &= !(1 << place);
            lane.faces[place] = face;
            lane.points[place] = engine.rules.tiles.value(face.tile()).0 as i16;
        }
        self.is_empty = false;
    }

    fn hook_ends(&mut self, index: usize, places: Range<usize>, engine: &Engine) {
        let word = self.lanes[index].widen(places);
        if word.start > 0 {
            self.hook(index, word.start - 1, engine);
        }
        if word.end < self.side {
            self.hook(index, word.end, engine);
        }
    }

    /// Tells the crossing lane what this lane's tiles allow on the empty `place` beside them.
    fn hook(&mut self, index: usize, place: usize, engine: &Engine) {
        let lane = &self.lanes[index];
        let word = lane.widen(place..place + 1);
        let (before, after) = (word.start..place, place + 1..word.end);
        let points = lane.points[before.clone()].iter().chain(&lane.points[after.clone()]).sum();
        let allowed = engine.letters_between(lane.letters(before), lane.letters(after));
        let (crossing, meeting) = self.crossing(index, place);
        let crossing = &mut self.lanes[crossing];
        crossing.hooked |= 1 << meeting;
        crossing.points[meeting] = points;
        crossing.allowed[meeting] = allowed;
    }
}

impl Engine {
    /// The letters that make a word between `before` and `after`.
    #[inline]
    pub fn letters_between(
        &self,
        before: impl Iterator<Item = Tile> + Clone,
        after: impl Iterator<Item = Tile> + Clone,
    ) -> Letters {
        let Some(anagrams) = self.anagrams() else { return self.graph().between(before, after) };
        let letters = before.clone().chain(after.clone());
        let known = || anagrams.extensions.of(Trace::of(letters.clone()));
        let hooks = match (before.clone().next(), after.clone().next()) {
            (None, _) => known().map(|run| run.front_hooks),
            (_, None) => known().map(|run| run.back_hooks),
            _ => None,
        };
        hooks.unwrap_or_else(|| {
            self.graph().between_among(before, anagrams.likely_hooks(letters), after)
        })
    }
}
