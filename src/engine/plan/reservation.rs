//! A reservation: a long word over several triple-word squares, for which a plan with a large hand
//! keeps the squares clear and sets the tiles aside as they are drawn. Letters that the hand has no
//! room for must be put on their squares by earlier plays.

use super::bingo_lanes::letter_after;
use super::cover::Cover;
use super::weights::WEIGHTS;
use crate::engine::Engine;
use crate::engine::movegen::{LaneBoard, Lanes, bits};
use crate::game::Play;
use crate::tiles::{Face, Points, Tiles};

/// The squares of one word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Site {
    pub lane: usize,
    /// As bits: all its places, and those with a word premium.
    pub places: u32,
    pub premiums: u32,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reservation {
    pub site: Site,
    pub word: Vec<Face>,
    /// Were all its tiles laid at once.
    pub score: Points,
    /// The tiles set aside, and which they are of those to come, from the first of the hand. Rising.
    pub tiles: Tiles,
    pub draws: Vec<usize>,
}

impl Site {
    pub fn len(self) -> usize {
        self.places.count_ones() as usize
    }

    /// The places where another play's tile would spoil it.
    fn blockers(self) -> u32 {
        (self.places << 1 | self.places >> 1) & !self.places | self.premiums
    }

    pub fn is_clear(self, cover: &Cover) -> bool {
        cover.taken(self.lane) & self.blockers() | cover.hooked(self.lane) & self.places == 0
    }

    /// Each square as its row and column.
    pub fn squares(self, side: usize) -> impl Iterator<Item = (usize, usize)> {
        let (direction, number) = Lanes::of(side).locate(self.lane);
        let squares = bits(self.places.into()).map(move |place| direction.square(number, place));
        squares.map(|square| (square.row(), square.column()))
    }
}

impl Reservation {
    fn faces(&self) -> impl Iterator<Item = (usize, Face)> + '_ {
        bits(self.site.places.into()).zip(self.word.iter().copied())
    }

    /// How many more tiles the board must supply, when these places of the lane are `taken`. It
    /// must supply one at least.
    fn missing(&self, taken: u32) -> usize {
        let mut spare = self.tiles.counts();
        let gaps = self.faces().filter(|&(place, _)| taken >> place & 1 == 0);
        let lacking = gaps.filter(|(_, face)| {
            let count = &mut spare[face.tile().index()];
            std::mem::replace(count, count.saturating_sub(1)) == 0
        });
        lacking.count().max(usize::from(taken & self.site.places == 0))
    }

    /// The play of the word, if the board has the tiles for it to run through.
    pub fn play(&self, board: &LaneBoard, engine: &Engine) -> Option<Play> {
        let Site { lane, places, .. } = self.site;
        let taken = board.lanes()[lane].taken;
        let opens = board.is_empty()
            && board.anchors(lane, engine) & places != 0
            && !self.needs_letters_supplied();
        let (direction, number) = board.locate(lane);
        let mut play = Play::new(direction, number);
        let gaps = self.faces().filter(|&(place, _)| taken >> place & 1 == 0);
        gaps.for_each(|(place, face)| play.put(place, face));
        (opens || self.missing(taken) == 0).then_some(play)
    }

    /// What the board after another `play` is worth to it, or `None` if that spoils it. Only the
    /// word that `is_next` draws the play towards its site.
    pub fn after(
        &self,
        play: &Play,
        board: &LaneBoard,
        cover: &Cover,
        is_next: bool,
    ) -> Option<f32> {
        let Site { lane, places, premiums } = self.site;
        let through = cover.taken(lane) & places;
        let is_right = |(place, face): (usize, Face)| {
            through >> place & 1 == 0 || letter_after(play, board, lane, place) == face.letter()
        };
        if !self.site.is_clear(cover) || !self.faces().all(is_right) {
            return None;
        }
        let supplied = if through == 0 { 0 } else { self.to_supply() - self.missing(through) };
        let is_apart = is_next && through == 0;
        let lanes_away = if is_apart { cover.distance(lane, places & !premiums) } else { 0 };
        Some(WEIGHTS.supplied * supplied as f32 - WEIGHTS.lane_away * lanes_away as f32)
    }

    /// Whether earlier plays must put some of its letters in place.
    pub fn needs_letters_supplied(&self) -> bool {
        self.tiles.len() < self.word.len()
    }

    fn to_supply(&self) -> usize {
        (self.word.len() - self.tiles.len()).max(1)
    }

    /// What the word scores beyond what lines that have yet to play it expect of as many tiles.
    /// Leaving that out keeps the two kinds of line comparable.
    pub fn surplus(&self) -> f32 {
        self.score.0 as f32
            - WEIGHTS.reserved_tile * self.tiles.len() as f32
            - WEIGHTS.supplied * self.to_supply() as f32
    }
}
