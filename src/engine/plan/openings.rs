//! What the board's open lanes promise, in points. Most of a good plan's lead over par comes from
//! bingos that cover two triple-word squares, and those have to be set up turns ahead.

use super::promise::NextHand;
use super::weights::WEIGHTS;
use crate::engine::Engine;
use crate::engine::movegen::{Completions, LaneBoard};
use crate::engine::ranks::RACK;
use crate::game::{MAX_SIDE, Play};
use crate::tiles::{TILE_CODES, Tile};

/// By lane, the places that hold a tile.
type Cover = [u32; 2 * MAX_SIDE];

/// Squares of one lane, from a word premium to the next, that one play could cover.
struct Stretch {
    lane: usize,
    places: u32,
    /// A tile on any of these spoils it: its ends, and the squares beyond them.
    spoilers: u32,
    share: f32,
}

pub struct Openings {
    side: usize,
    stretches: Vec<Stretch>,
    /// By letter: what a stretch with only that tile in it promises.
    threads: [f32; TILE_CODES],
}

impl Openings {
    pub fn new(engine: &Engine) -> Openings {
        let side = engine.rules.layout.side();
        let reach = engine.rules.hand_size.min(RACK);
        let mut stretches = Vec::new();
        for (lane, premiums) in engine.premiums.iter().enumerate() {
            let words: Vec<usize> = (0..side).filter(|&place| premiums[place].word > 1).collect();
            for pair in words.windows(2).filter(|pair| pair[1] - pair[0] <= reach) {
                let (first, last) = (1u32 << pair[0], 1u32 << pair[1]);
                let is_great = pair.iter().all(|&place| premiums[place].word >= 3);
                stretches.push(Stretch {
                    lane,
                    places: 2 * last - first,
                    spoilers: first >> 1 | first | last | last << 1,
                    share: if is_great { 1.0 } else { WEIGHTS.lesser_stretch },
                });
            }
        }
        let (set, mut threads) = (&engine.rules.tiles, [0.0; TILE_CODES]);
        for letter in set.letters() {
            let hundredths = (100 * set.count(letter)) as f32 / set.size() as f32;
            threads[letter.index()] = WEIGHTS.threaded + WEIGHTS.common * hundredths;
        }
        Openings { side, stretches, threads }
    }

    /// What the lanes promise once `play` is made, and what `hand` promises in the best of them.
    pub fn after(
        &self,
        play: &Play,
        board: &LaneBoard,
        hand: &NextHand,
        engine: &Engine,
    ) -> (f32, f32) {
        let cover = cover_after(play, board);
        let (mut worth, mut prize) = (0.0, 0f32);
        for &Stretch { lane, places, spoilers, share } in &self.stretches {
            let inside = cover[lane] & places;
            if (cover[lane] & spoilers) | (self.hooks(&cover, lane) & places) != 0 {
                continue;
            } else if inside == 0 {
                worth += share * WEIGHTS.untouched;
            } else if inside.is_power_of_two() {
                let place = inside.trailing_zeros() as usize;
                let letter = letter_after(play, board, lane, place);
                worth += share * self.threads[letter.index()];
                let nth = place - places.trailing_zeros() as usize;
                if places.count_ones() as usize == RACK + 1 && spells(hand, letter, nth, engine) {
                    prize = prize.max(share * (WEIGHTS.ready + WEIGHTS.ready_point * hand.surplus));
                }
            }
        }
        (worth, prize)
    }

    /// The empty places of a lane that have a tile beside them in the next lane.
    fn hooks(&self, cover: &Cover, lane: usize) -> u32 {
        let number = if lane < self.side { lane } else { lane - self.side };
        let before = if number > 0 { cover[lane - 1] } else { 0 };
        (before | if number + 1 < self.side { cover[lane + 1] } else { 0 }) & !cover[lane]
    }
}

fn cover_after(play: &Play, board: &LaneBoard) -> Cover {
    let mut cover: Cover = [0; 2 * MAX_SIDE];
    cover.iter_mut().zip(board.lanes()).for_each(|(bits, lane)| *bits = lane.taken);
    let index = board.index_of(play);
    cover[index] |= play.place_bits();
    for (place, _) in play.laid() {
        let (lane, place) = board.crossing(index, place);
        cover[lane] |= 1 << place;
    }
    cover
}

fn letter_after(play: &Play, board: &LaneBoard, lane: usize, place: usize) -> Tile {
    if board.lanes()[lane].is_taken(place) {
        return board.lanes()[lane].faces[place].letter();
    }
    let along = if lane == board.index_of(play) { place } else { board.crossing(lane, place).1 };
    play.laid().find(|&(laid, _)| laid == along).map_or(Tile::BLANK, |(_, face)| face.letter())
}

/// Whether the hand makes a word with `letter` as its `nth`.
fn spells(hand: &NextHand, letter: Tile, nth: usize, engine: &Engine) -> bool {
    let mut found = false;
    if let Some(word_tables) = engine.word_tables()
        && hand.ways.includes(Completions::with(letter))
    {
        let mut tiles = [letter; RACK + 1];
        tiles[..RACK].copy_from_slice(&hand.tiles);
        word_tables.each_anagram(&tiles, |word| found |= word.letter(nth) == letter);
    }
    found
}
