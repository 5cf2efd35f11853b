//! A span: a stretch of a lane that some number of tiles would fill.

use super::word_map::StoredWord;
use super::{Lane, LaneBoard, bits};
use crate::game::Play;
use crate::tiles::Face;
use std::ops::Range;

#[derive(Clone, Copy)]
pub struct Span {
    /// Of its lane among the board's.
    pub index: usize,
    /// Its taken and its empty places, as bits.
    pub on_board: u32,
    pub gaps: u32,
}

impl Span {
    #[inline(always)]
    pub fn new(index: usize, lane: &Lane, places: Range<usize>) -> Span {
        let all = (1 << places.end) - (1 << places.start);
        Span { index, on_board: all & lane.taken, gaps: all & !lane.taken }
    }

    #[inline(always)]
    pub fn start(self) -> usize {
        (self.on_board | self.gaps).trailing_zeros() as usize
    }

    #[inline(always)]
    pub fn len(self) -> usize {
        (self.on_board | self.gaps).count_ones() as usize
    }

    #[inline(always)]
    pub fn tiles(self) -> usize {
        self.gaps.count_ones() as usize
    }

    /// Whether the first word on the board that it runs through sits like that in some longer word.
    #[inline(always)]
    pub fn first_run_can_extend(self, lane: &Lane) -> bool {
        let starts = self.on_board & self.on_board >> 1;
        let start = std::hint::select_unpredictable(starts == 0, self.on_board, starts)
            .trailing_zeros() as usize;
        let (before, run) =
            (start - self.start(), (self.on_board >> start).trailing_ones() as usize);
        lane.shapes(start).allow(before, self.len() - before - run)
    }

    /// The word's play here, with no blanks, if it fits.
    #[inline(always)]
    pub fn play_of(self, word: StoredWord, board: &LaneBoard) -> Option<Play> {
        let (lane, start, mut fits) = (&board.lanes()[self.index], self.start(), true);
        for place in bits((self.on_board | self.gaps & lane.hooked).into()) {
            fits &= lane.cross_checks[place].contains(word.letter(place - start));
        }
        if !fits {
            return None;
        }
        let (direction, number) = board.locate(self.index);
        let mut play = Play::new(direction, number);
        for place in bits(self.gaps.into()) {
            play.put(place, Face::new(word.letter(place - start), false));
        }
        Some(play)
    }
}
