//! The board as the generators read it: every row and every column is a lane, with its cross-checks
//! and anchors. Laying a play updates only the squares that it affects.

use super::completions::folded;
use super::extensions::Shapes;
use super::vectors::{Strip, WIDTH};
use super::{Lane, LaneSquare, Lanes, bits};
use crate::engine::Engine;
use crate::game::{Board, Direction, Play};
use crate::tiles::{Face, Letters, Tile};

#[derive(Debug)]
pub struct LaneBoard {
    side: usize,
    /// The rows, then the columns.
    lanes: Vec<Lane>,
    /// The same squares again, for shadow bounds: by crossing lane, then by band.
    strips: Vec<Strip>,
    is_empty: bool,
}

impl Clone for LaneBoard {
    fn clone(&self) -> LaneBoard {
        LaneBoard { lanes: self.lanes.clone(), strips: self.strips.clone(), ..*self }
    }

    fn clone_from(&mut self, source: &LaneBoard) {
        self.lanes.clone_from(&source.lanes);
        self.strips.clone_from(&source.strips);
        (self.side, self.is_empty) = (source.side, source.is_empty);
    }
}

impl LaneBoard {
    pub fn of(plain: &Board, engine: &Engine) -> LaneBoard {
        let side = plain.side();
        let strips = vec![Strip::EMPTY; 2 * side * side.div_ceil(WIDTH)];
        let mut board =
            LaneBoard { side, lanes: vec![Lane::EMPTY; 2 * side], strips, is_empty: true };
        for (square, face) in plain.tiles() {
            board.put(square.row(), square.column(), face, engine);
        }
        for index in 0..2 * side {
            let taken = board.lanes[index].taken;
            for start in bits((taken & !(taken << 1)).into()) {
                board.note_run(index, start, engine);
            }
            for place in bits(board.anchors(index, engine).into()) {
                let (crossing, meeting) = board.crossing(index, place);
                board.lanes[crossing].opening |= 1 << meeting;
            }
        }
        board
    }

    pub fn to_board(&self) -> Board {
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

    /// How many bands the rows, or the columns, take.
    #[inline]
    pub(super) fn bands(&self) -> usize {
        self.side.div_ceil(WIDTH)
    }

    #[inline]
    pub(super) fn strip(&self, crossing: usize, band: usize) -> &Strip {
        &self.strips[crossing * self.bands() + band]
    }

    /// The crossing lane and the band of the strip with that number, counting band by band.
    #[inline]
    pub(super) fn locate_strip(&self, number: usize) -> (usize, usize) {
        let band = usize::from(number >= self.lanes.len());
        (number - band * self.lanes.len(), band)
    }

    /// The strip that holds a place of this lane, and the lane's number in it.
    #[inline]
    fn strip_at(&mut self, index: usize, place: usize) -> (&mut Strip, usize) {
        let ((crossing, meeting), bands) = (self.crossing(index, place), self.bands());
        (&mut self.strips[crossing * bands + meeting / WIDTH], meeting % WIDTH)
    }

    /// The places of this lane, as bits, that are anchors for a first play across it.
    #[inline]
    pub(super) fn opening(&self, crossing: usize) -> u32 {
        if self.is_empty { self.lanes[crossing].opening } else { 0 }
    }

    /// As [`Lanes::index_of`].
    #[inline]
    pub fn index_of(&self, play: &Play) -> usize {
        Lanes::of(self.side).index_of(play)
    }

    /// As [`Lanes::locate`].
    #[inline]
    pub fn locate(&self, index: usize) -> (Direction, usize) {
        Lanes::of(self.side).locate(index)
    }

    /// As [`Lanes::crossing`].
    #[inline]
    pub fn crossing(&self, index: usize, place: usize) -> (usize, usize) {
        Lanes::of(self.side).crossing(index, place)
    }

    /// The empty places of a lane, as bits, of which a play must cover at least one.
    #[inline]
    pub fn anchors(&self, index: usize, engine: &Engine) -> u32 {
        let (lane, all) = (&self.lanes[index], (1 << self.side) - 1);
        if !self.is_empty {
            return (lane.hooked | lane.taken << 1 | lane.taken >> 1) & !lane.taken & all;
        }
        // On a symmetric board each first play down mirrors one across; a lone tile has no direction.
        let anchors = Lanes::of(self.side).opening_anchors(index, &engine.rules);
        let is_mirrored = || engine.rules.layout.is_symmetric() || engine.rules.hand_size == 1;
        if anchors != 0 && index >= self.side && is_mirrored() { 0 } else { anchors }
    }

    /// Lays a play, and works out again only the squares at the ends of the words that it made.
    pub fn lay(&mut self, play: &Play, engine: &Engine) {
        let index = self.index_of(play);
        play.laid().for_each(|(place, face)| self.put(index, place, face, engine));
        self.note_run(index, play.reach().start, engine);
        for (place, _) in play.laid() {
            let (crossing, meeting) = self.crossing(index, place);
            self.note_run(crossing, meeting, engine);
        }
    }

    #[inline]
    fn put(&mut self, index: usize, place: usize, face: Face, engine: &Engine) {
        let square = LaneSquare::taken(face, &engine.rules.tiles);
        for (index, place) in [(index, place), self.crossing(index, place)] {
            self.set(index, place, square);
        }
        self.is_empty = false;
    }

    #[inline(always)]
    fn set(&mut self, index: usize, place: usize, square: LaneSquare) {
        self.lanes[index].set(place, square);
        let (strip, n) = self.strip_at(index, place);
        strip.describe(n, square.points, folded(square.cross_checks));
    }

    /// Works out the cross-checks at both ends of the run of tiles over `place`.
    fn note_run(&mut self, index: usize, place: usize, engine: &Engine) {
        let lane = &mut self.lanes[index];
        let run = lane.widen(place..place);
        let known =
            engine.word_tables().and_then(|tables| tables.extensions.of(lane.letters(run.clone())));
        lane.shapes[run.start / 2] = known.map_or(Shapes::ANY, |known| known.shapes);
        let front = (run.start.wrapping_sub(1), known.map(|run| (run.before, run.front_hooks)));
        let back = (run.end, known.map(|run| (run.after, run.back_hooks)));
        for (end, known) in [front, back] {
            if end >= self.side {
                continue;
            }
            let lane = &self.lanes[index];
            let square = lane.cross_check(end, |before, after| match known {
                Some((_, hooks)) if before.is_empty() || after.is_empty() => hooks,
                _ => engine.letters_between(lane.letters(before), lane.letters(after)),
            });
            // What a shorter run ruled out stays ruled out, since this one contains it.
            let (strip, n) = self.strip_at(index, end);
            strip.limit_neighbours(n, known.map_or(!0, |(neighbours, _)| neighbours));
            let (crossing, meeting) = self.crossing(index, end);
            self.set(crossing, meeting, square);
        }
    }
}

impl Engine {
    /// The letters that make a word between `before` and `after`.
    #[inline]
    fn letters_between(
        &self,
        before: impl Iterator<Item = Tile> + Clone,
        after: impl Iterator<Item = Tile> + Clone,
    ) -> Letters {
        match self.word_tables() {
            Some(word_tables) => {
                let likely = word_tables.likely_hooks(before.clone().chain(after.clone()));
                if likely.is_empty() {
                    likely
                } else {
                    self.dawg().between_among(before, likely, after)
                }
            }
            None => self.dawg().between(before, after),
        }
    }

    /// The letters that go in front of a word, and those that go behind it.
    #[inline]
    pub fn hooks(&self, word: impl Iterator<Item = Tile> + Clone) -> [Letters; 2] {
        let none = || [].into_iter();
        match self.word_tables().and_then(|word_tables| word_tables.extensions.of(word.clone())) {
            Some(known) => [known.front_hooks, known.back_hooks],
            None => {
                [self.letters_between(none(), word.clone()), self.letters_between(word, none())]
            }
        }
    }
}
