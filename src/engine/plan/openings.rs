//! What the board's open lanes promise, in points. Most of a good plan's lead over par comes from
//! bingos that cover two triple-word squares, and those have to be set up turns ahead.

use super::promise::NextHand;
use super::weights::WEIGHTS;
use crate::engine::Engine;
use crate::engine::movegen::{Completions, Grid};
use crate::engine::ranks::RACK;
use crate::game::{MAX_SIDE, Play};
use crate::tiles::Tile;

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
    /// The lane and place of each triple-word square, once for each direction.
    triples: Vec<(usize, usize)>,
}

impl Openings {
    pub fn new(engine: &Engine) -> Openings {
        let side = engine.rules.layout.side();
        let reach = engine.rules.hand_size.min(RACK);
        let (mut stretches, mut triples) = (Vec::new(), Vec::new());
        for (lane, premiums) in engine.premiums.iter().enumerate() {
            let words: Vec<usize> = (0..side).filter(|&place| premiums[place].word > 1).collect();
            let is_triple = |place: &&usize| premiums[**place].word >= 3;
            triples.extend(words.iter().filter(is_triple).map(|&place| (lane, place)));
            for pair in words.windows(2).filter(|pair| pair[1] - pair[0] <= reach) {
                let (first, last) = (1u32 << pair[0], 1u32 << pair[1]);
                let is_great = pair.iter().all(|place| is_triple(&place));
                stretches.push(Stretch {
                    lane,
                    places: 2 * last - first,
                    spoilers: first >> 1 | first | last | last << 1,
                    share: if is_great { 1.0 } else { WEIGHTS.lesser_stretch },
                });
            }
        }
        Openings { side, stretches, triples }
    }

    /// What the lanes promise once `play` is made, and what `hand` promises in the best of them.
    pub fn after(&self, play: &Play, grid: &Grid, hand: &NextHand, engine: &Engine) -> (f32, f32) {
        let cover = cover_after(play, grid);
        let (mut worth, mut prize) = (0.0, 0f32);
        for &Stretch { lane, places, spoilers, share } in &self.stretches {
            if cover[lane] & spoilers != 0 {
                continue;
            }
            let (inside, hooks) = (cover[lane] & places, self.hooks(&cover, lane) & places);
            let is_threaded = inside.is_power_of_two() && hooks == 0;
            worth += share
                * match (inside | hooks).count_ones() {
                    0 => WEIGHTS.untouched,
                    _ if is_threaded => WEIGHTS.threaded,
                    1 | 2 => WEIGHTS.hooked,
                    _ => 0.0,
                };
            if is_threaded && places.count_ones() as usize == RACK + 1 {
                let place = inside.trailing_zeros() as usize;
                let letter = letter_after(play, grid, lane, place);
                if spells(hand, letter, place - places.trailing_zeros() as usize, engine) {
                    prize = prize.max(share * WEIGHTS.ready);
                }
            }
        }
        for &(lane, place) in &self.triples {
            let contacts = cover[lane] | self.hooks(&cover, lane);
            let within_reach = (((2u64 << (2 * RACK)) - 1) << place >> RACK) as u32;
            if contacts >> place & 1 == 0 && contacts & within_reach != 0 {
                worth += WEIGHTS.near_triple;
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

fn cover_after(play: &Play, grid: &Grid) -> Cover {
    let mut cover: Cover = [0; 2 * MAX_SIDE];
    cover.iter_mut().zip(grid.lanes()).for_each(|(bits, lane)| *bits = lane.taken);
    let index = grid.index_of(play);
    cover[index] |= play.place_bits();
    for (place, _) in play.laid() {
        let (lane, place) = grid.crossing(index, place);
        cover[lane] |= 1 << place;
    }
    cover
}

fn letter_after(play: &Play, grid: &Grid, lane: usize, place: usize) -> Tile {
    let (direction, number) = grid.locate(lane);
    let laid = play.tiles().find(|&(square, _)| square == direction.square(number, place));
    laid.map_or(grid.lanes()[lane].faces[place], |(_, face)| face).letter()
}

/// Whether the hand makes a word with `letter` as its `nth`.
fn spells(hand: &NextHand, letter: Tile, nth: usize, engine: &Engine) -> bool {
    let mut found = false;
    if let Some(anagrams) = engine.anagrams()
        && hand.ways.includes(Completions::with(letter))
    {
        let mut tiles = [letter; RACK + 1];
        tiles[..RACK].copy_from_slice(&hand.tiles);
        anagrams.each_anagram(&tiles, |word| found |= word.letter(nth) == letter);
    }
    found
}
