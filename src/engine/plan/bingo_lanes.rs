//! The heuristic's term for open bingo lanes, in points. Most of a good plan's lead over par comes
//! from triple-triples, which have to be set up turns ahead.

use super::cover::Cover;
use super::next_hand::NextHand;
use super::weights::WEIGHTS;
use crate::engine::Engine;
use crate::engine::movegen::{Completions, LaneBoard};
use crate::engine::ranks::RACK;
use crate::game::Play;
use crate::tiles::{TILE_CODES, Tile};

/// Squares of one lane, from a word premium to the next, that one play could cover.
struct BingoLane {
    lane: usize,
    places: u32,
    /// A tile on any of these spoils it: its ends, and the squares beyond them.
    blockers: u32,
    share: f32,
}

pub struct BingoLanes {
    lanes: Vec<BingoLane>,
    /// By letter: the value of a lane with only that tile in it.
    through_tile: [f32; TILE_CODES],
}

impl BingoLanes {
    /// Only lanes whose places are `free` count.
    pub fn new(engine: &Engine, free: impl Fn(usize, u32) -> bool) -> BingoLanes {
        let side = engine.rules.layout.side();
        let reach = engine.rules.hand_size.min(RACK);
        let mut lanes = Vec::new();
        for (lane, premiums) in engine.premiums.iter().enumerate() {
            let words: Vec<usize> = (0..side).filter(|&place| premiums[place].word > 1).collect();
            for pair in words.windows(2).filter(|pair| pair[1] - pair[0] <= reach) {
                let (first, last) = (1u32 << pair[0], 1u32 << pair[1]);
                let is_great = pair.iter().all(|&place| premiums[place].word >= 3);
                lanes.push(BingoLane {
                    lane,
                    places: 2 * last - first,
                    blockers: first >> 1 | first | last | last << 1,
                    share: if is_great { 1.0 } else { WEIGHTS.lesser_lane },
                });
            }
        }
        lanes.retain(|bingo| free(bingo.lane, bingo.places));
        let (set, mut through_tile) = (&engine.rules.tiles, [0.0; TILE_CODES]);
        for letter in set.letters() {
            let hundredths = (100 * set.count(letter)) as f32 / set.size() as f32;
            through_tile[letter.index()] = WEIGHTS.one_tile + WEIGHTS.common * hundredths;
        }
        BingoLanes { lanes, through_tile }
    }

    /// The value of the lanes once `play` is made, and of the best bingo that `hand` has in them.
    pub fn after(
        &self,
        play: &Play,
        board: &LaneBoard,
        hand: &NextHand,
        engine: &Engine,
    ) -> (f32, f32) {
        let cover = Cover::after(play, board);
        let (mut worth, mut bingo_value) = (0.0, 0f32);
        for &BingoLane { lane, places, blockers, share } in &self.lanes {
            let inside = cover.taken(lane) & places;
            if (cover.taken(lane) & blockers) | (cover.hooked(lane) & places) != 0 {
                continue;
            } else if inside == 0 {
                worth += share * WEIGHTS.untouched;
            } else if inside.is_power_of_two() {
                let place = inside.trailing_zeros() as usize;
                let letter = letter_after(play, board, lane, place);
                worth += share * self.through_tile[letter.index()];
                let nth = place - places.trailing_zeros() as usize;
                if places.count_ones() as usize == RACK + 1 && spells(hand, letter, nth, engine) {
                    bingo_value = bingo_value
                        .max(share * (WEIGHTS.ready + WEIGHTS.ready_point * hand.surplus));
                }
            }
        }
        (worth, bingo_value)
    }
}

pub fn letter_after(play: &Play, board: &LaneBoard, lane: usize, place: usize) -> Tile {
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
