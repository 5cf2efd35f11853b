//! The beam search's heuristic: the points still to come from tiles, hands and free squares, so that
//! a line that is saving up is not mistaken for one that is falling behind.

use super::bingo_lanes::BingoLanes;
use super::next_hand::NextHand;
use super::reservation::Reservation;
use super::weights::WEIGHTS;
use crate::engine::Engine;
use crate::engine::movegen::{Completions, LaneBoard, MOST_BLANKS};
use crate::engine::ranks::RACK;
use crate::game::{MAX_SIDE, Play, Premium};
use crate::tiles::{Points, TILE_CODES, Tile};

const VOWEL_SHARE: f32 = 0.42;
/// What the tiles of a bingo are usually worth.
const USUAL_BINGO: Points = Points(11);
/// Hands further ahead than this add too little to look at.
const HANDS_AHEAD: usize = 4;

pub struct Heuristic<'a> {
    pub engine: &'a Engine,
    pub bingo_lanes: BingoLanes,
    tiles: [f32; TILE_CODES],
    /// By lane and place.
    squares: Vec<[f32; MAX_SIDE]>,
}

impl<'a> Heuristic<'a> {
    /// Squares that are `reserved` are of no use to other plays.
    pub fn new(engine: &'a Engine, reserved: &[Reservation]) -> Heuristic<'a> {
        let set = &engine.rules.tiles;
        let mut tiles = [WEIGHTS.blank; TILE_CODES];
        for letter in set.letters() {
            let plural = if set.label(letter) == "S" { WEIGHTS.plural } else { 0.0 };
            tiles[letter.index()] = WEIGHTS.tile_point * set.value(letter).0 as f32 + plural;
        }
        let premium = |factor: u8, [double, triple]: [f32; 2]| match factor {
            0 | 1 => 0.0,
            _ => double + (triple - double) * f32::from(factor - 2),
        };
        let square = |square: Premium| {
            premium(square.letter, WEIGHTS.letter_premiums)
                + premium(square.word, WEIGHTS.word_premiums)
        };
        let (mut squares, side): (Vec<_>, _) = (
            engine.premiums.iter().map(|lane| lane.map(square)).collect(),
            engine.rules.layout.side(),
        );
        let mut kept_clear = vec![0u32; 2 * side];
        for (row, column) in reserved.iter().flat_map(|one| one.site.squares(side)) {
            for (lane, place) in [(row, column), (side + column, row)] {
                (squares[lane][place], kept_clear[lane]) = (0.0, kept_clear[lane] | 1 << place);
            }
        }
        let bingo_lanes = BingoLanes::new(engine, |lane, places| kept_clear[lane] & places == 0);
        Heuristic { engine, bingo_lanes, tiles, squares }
    }

    pub fn tile(&self, tile: Tile) -> f32 {
        self.tiles[tile.index()]
    }

    /// How much of their value tiles still hold with so many left to lay.
    pub fn tile_share(left: usize) -> f32 {
        (left as f32 / WEIGHTS.tile_horizon).min(1.0)
    }

    pub fn board_share(left: usize) -> f32 {
        (left as f32 / WEIGHTS.board_horizon).min(1.0)
    }

    pub fn free_squares(&self, board: &LaneBoard) -> f32 {
        let rows = board.lanes().iter().zip(&self.squares).take(board.side());
        let free = rows.flat_map(|(row, worths)| {
            (0..board.side()).filter(|&place| !row.is_taken(place)).map(|place| worths[place])
        });
        free.sum()
    }

    pub fn squares_of(&self, play: &Play, board: &LaneBoard) -> f32 {
        let worths = &self.squares[board.index_of(play)];
        play.laid().map(|(place, _)| worths[place]).sum()
    }

    /// The value of the fresh hands that would follow one another if each made a bingo.
    pub fn run_of_bingos(&self, coming: &[Tile]) -> f32 {
        let hands = coming.as_chunks::<RACK>().0.iter().take(HANDS_AHEAD).rev();
        hands.fold(0.0, |later, hand| {
            let mut tiles = *hand;
            tiles.sort_unstable();
            chance_of_bingo(self.bingos(&tiles).1) * (WEIGHTS.bingo + WEIGHTS.next_bingo * later)
        })
    }

    /// Judges a hand of at most seven tiles. `later` is the run of bingos after it.
    pub fn next_hand(&self, held: impl Iterator<Item = Tile>, later: f32) -> NextHand {
        let (mut slots, mut size) = ([Tile::BLANK; RACK], 0);
        for (slot, tile) in slots.iter_mut().zip(held) {
            (*slot, size) = (tile, size + 1);
        }
        let (tiles, set) = (&mut slots[..size], &self.engine.rules.tiles);
        tiles.sort_unstable();
        let (rank, ways) = self.bingos(tiles);
        let value: Points = tiles.iter().map(|&tile| set.value(tile)).sum();
        let surplus = (value - USUAL_BINGO).0 as f32;
        let bingo = WEIGHTS.bingo + WEIGHTS.next_bingo * later + WEIGHTS.bingo_point * surplus;
        let letters = tiles.iter().filter(|tile| !tile.is_blank());
        let excess: f32 = letters.map(|&tile| f32::from(set.is_vowel(tile)) - VOWEL_SHARE).sum();
        let repeats = tiles.windows(2).filter(|pair| pair[0] == pair[1]).count();
        let worth = chance_of_bingo(ways) * bingo
            - WEIGHTS.imbalance * excess * excess
            - WEIGHTS.repeat * repeats as f32;
        NextHand { tiles: slots, ways, rank, surplus, worth }
    }

    /// The rank of sorted tiles, and the bingos that they may make.
    fn bingos(&self, tiles: &[Tile]) -> (u32, Completions) {
        let rank = self.engine.ranks.of(tiles.iter().copied()) as u32;
        let is_listed = tiles.len() == RACK && !tiles[MOST_BLANKS].is_blank();
        let word_tables = if is_listed { self.engine.word_tables() } else { None };
        (rank, word_tables.map(|word_tables| word_tables.completions(rank)).unwrap_or_default())
    }
}

fn chance_of_bingo(ways: Completions) -> f32 {
    let eights = ways.letter_count() as f32;
    if ways.includes(Completions::AS_IT_IS) { 1.0 } else { eights / (eights + WEIGHTS.even_eights) }
}
