//! Tiles laid in one line: whether they may lie there, and what they score.

use super::{Board, Direction, IllegalMove, MAX_SIDE, Opening, Rules, Square};
use crate::tiles::{Face, Points, Tile, Tiles};
use crate::words::Dawg;
use std::ops::Range;

/// The tiles that a play lays, without those that it runs through.
///
/// Its order (across before down, then lane, squares and letters) settles ties between equal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Play {
    direction: Direction,
    lane: u8,
    /// Bit `n` is set where `faces[n]` is laid.
    places: u32,
    faces: [Face; MAX_SIDE],
}

/// What a play scores, word by word.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Scored {
    /// The main word first.
    pub words: Vec<(Vec<Tile>, Points)>,
    pub bingo: Points,
    pub total: Points,
}

impl Play {
    /// A play in that lane with no tiles yet.
    #[inline]
    pub fn new(direction: Direction, lane: usize) -> Play {
        Play { direction, lane: lane as u8, ..Play::default() }
    }

    /// `place` must be below [`MAX_SIDE`].
    #[inline]
    pub fn put(&mut self, place: usize, face: Face) {
        self.places |= 1 << place;
        self.faces[place] = face;
    }

    #[inline]
    pub fn take(&mut self, place: usize) {
        self.places &= !(1 << place);
        self.faces[place] = Face::NONE;
    }

    #[inline]
    pub fn direction(&self) -> Direction {
        self.direction
    }

    #[inline]
    pub fn lane(&self) -> usize {
        self.lane.into()
    }

    /// The places along the lane that it covers, as bits.
    #[inline]
    pub fn place_bits(&self) -> u32 {
        self.places
    }

    #[inline]
    pub fn len(&self) -> usize {
        self.places.count_ones() as usize
    }

    /// Each tile with its place along the lane, in order.
    #[inline]
    pub fn laid(&self) -> impl Iterator<Item = (usize, Face)> + '_ {
        let mut places = self.places;
        std::iter::from_fn(move || {
            let place = (places != 0).then(|| places.trailing_zeros() as usize)?;
            places &= places - 1;
            Some((place, self.faces[place]))
        })
    }

    pub fn tiles(&self) -> impl Iterator<Item = (Square, Face)> + '_ {
        self.laid().map(|(place, face)| (self.direction.square(self.lane(), place), face))
    }

    /// The tiles that it takes from the hand.
    pub fn spent(&self) -> Tiles {
        self.laid().map(|(_, face)| face.tile()).collect()
    }

    pub fn covers(&self, square: Square) -> bool {
        self.tiles().any(|(laid, _)| laid == square)
    }

    /// Whether both put the same tiles on the same squares; one tile can be read either way.
    pub fn same_as(&self, other: &Play) -> bool {
        self.tiles().eq(other.tiles())
    }

    /// From its first tile to its last.
    #[inline]
    pub fn reach(&self) -> Range<usize> {
        let end = (u32::BITS - self.places.leading_zeros()) as usize;
        (self.places.trailing_zeros() as usize).min(end)..end
    }

    /// The squares of the main word with the tile on each, those already on `board` included.
    pub fn word(&self, board: &Board) -> Vec<(Square, Face)> {
        let tile = |place: usize| {
            let square = self.direction.square(self.lane(), place);
            (square, board.at(square).unwrap_or(self.faces[place]))
        };
        board.widen(self.direction, self.lane(), self.reach()).map(tile).collect()
    }

    /// A lone tile that makes no word in its direction is turned to the word that it does make.
    pub fn turned_to_its_word(self, board: &Board) -> Play {
        match self.crossings(board).next() {
            Some(turned) if self.word(board).len() == 1 => turned,
            _ => self,
        }
    }

    /// For each tile that makes a word in the other direction, that tile as a play of its own.
    fn crossings<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Play> + 'a {
        let crossing = self.direction.crossing();
        self.laid().filter_map(move |(place, face)| {
            let mut single = Play::new(crossing, place);
            single.put(self.lane(), face);
            (board.widen(crossing, place, single.reach()).len() > 1).then_some(single)
        })
    }

    /// Checks that the tiles lie on empty squares of the board, in one unbroken word.
    pub fn fits(&self, board: &Board) -> Result<(), IllegalMove> {
        if self.places == 0 {
            return Err(IllegalMove::NothingLaid);
        }
        for (square, _) in self.tiles() {
            if !board.contains(square) {
                return Err(IllegalMove::NoSuchSquare { side: board.side() });
            } else if board.at(square).is_some() {
                return Err(IllegalMove::Overlap(square));
            }
        }
        let gap = self.word(board).into_iter().find(|&(_, face)| face == Face::NONE);
        gap.map_or(Ok(()), |(square, _)| Err(IllegalMove::Gap(square)))
    }

    /// Checks every rule about where tiles may go. It does not look the words up.
    pub fn check(&self, board: &Board, rules: &Rules) -> Result<(), IllegalMove> {
        self.fits(board)?;
        if !board.is_empty() {
            let touches =
                self.word(board).len() > self.len() || self.crossings(board).next().is_some();
            return if touches { Ok(()) } else { Err(IllegalMove::Adrift) };
        }
        if self.len() < 2 && rules.hand_size > 1 {
            Err(IllegalMove::OneTileOpening)
        } else if rules.opening == Opening::Centre && !self.covers(rules.layout.start()) {
            Err(IllegalMove::OffCentre(rules.layout.start()))
        } else {
            Ok(())
        }
    }

    /// Scores a play that [fits](Play::fits) the board.
    pub fn score(&self, board: &Board, rules: &Rules) -> Scored {
        let word = |play: Play| {
            let (mut sum, mut factor, mut letters) = (Points::ZERO, 1, Vec::new());
            for (square, face) in play.word(board) {
                let mut value = rules.tiles.value(face.tile());
                if board.at(square).is_none() {
                    let premium = rules.layout.premium(square);
                    value = value * premium.letter.into();
                    factor *= i32::from(premium.word);
                }
                sum += value;
                letters.push(face.letter());
            }
            (letters, sum * factor)
        };
        let main = self.turned_to_its_word(board);
        let words: Vec<_> = std::iter::once(main).chain(main.crossings(board)).map(word).collect();
        let bingo = rules.bingo_for(self.len());
        Scored {
            total: words.iter().map(|&(_, points)| points).sum::<Points>() + bingo,
            words,
            bingo,
        }
    }
}

impl Scored {
    /// The words that are not in the list.
    pub fn phonies<'a>(&'a self, list: &'a Dawg) -> impl Iterator<Item = &'a [Tile]> {
        phonies_among(&self.words, list)
    }

    pub fn phony_cross_words<'a>(&'a self, list: &'a Dawg) -> impl Iterator<Item = &'a [Tile]> {
        phonies_among(&self.words[1..], list)
    }
}

/// A lone first tile is no word, so it is not looked up.
fn phonies_among<'a>(
    words: &'a [(Vec<Tile>, Points)],
    list: &'a Dawg,
) -> impl Iterator<Item = &'a [Tile]> {
    words.iter().map(|(word, _)| &word[..]).filter(|word| word.len() > 1 && !list.contains(word))
}

impl Board {
    pub fn lay(&mut self, play: &Play) {
        play.tiles().for_each(|(square, face)| self.put(square, face));
    }

    pub fn lift(&mut self, play: &Play) {
        play.tiles().for_each(|(square, _)| self.put(square, Face::NONE));
    }
}
