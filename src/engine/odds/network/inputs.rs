//! What the network is told of a game, as its mover has it. Of the racks it gets only the leaves,
//! since the luck of the last draws is no part of a position's worth.

use super::openness::{self, LETTERS};
use crate::engine::movegen::with_wide_vectors;
use crate::engine::odds::WinTable;
use crate::engine::playout::Playout;
use crate::engine::ranks::RACK;
use crate::engine::{Engine, Equity};
use crate::tiles::Tile;

/// Each size of the bag up to this has an input of its own, since it decides who draws last.
const LATE_BAG: usize = 16;
const FIGURES: usize = 11;
pub(super) const INPUTS: usize = FIGURES + LATE_BAG + 3 * LETTERS + openness::FIGURES;
/// An input is a multiple of one over this, and is scaled to lie near 1.
const UNIT: f32 = 32.0;

#[derive(Clone)]
pub struct Inputs {
    /// The table's forecast.
    pub(super) log_odds: f32,
    values: [i8; INPUTS],
}

impl Inputs {
    /// For a game that the network [suits](super::Network::suits), with tiles in the bag.
    pub fn of(game: &Playout, engine: &Engine, table: &WinTable) -> Inputs {
        with_wide_vectors(
            #[inline(always)]
            || Inputs::gather(game, engine, table),
        )
    }

    #[inline(always)]
    fn gather(game: &Playout, engine: &Engine, table: &WinTable) -> Inputs {
        let (seats, bag) = ([game.to_move, 1 - game.to_move], game.bag_count());
        let (leaves, values) = (seats.map(|seat| game.leave(seat)), game.leave_values(engine));
        let [own, other] = seats.map(|seat| values[seat]);
        let lead = Equity::from(game.scores[seats[0]] - game.scores[seats[1]]) + own - other;
        let log_odds = table.log_odds(lead, bag + game.hands[seats[1]].len()) as f32;

        let mut pool: [u16; LETTERS] = std::array::from_fn(|index| game.off_board()[index]);
        leaves.into_iter().flatten().for_each(|tile| pool[tile.index()] -= 1);
        let mut draws_worth = [0.0; 2];
        if let Some(adjustment) = &engine.unseen_adjustment {
            for (worth, leave) in draws_worth.iter_mut().zip(leaves) {
                let draws = RACK.saturating_sub(leave.len());
                *worth = adjustment.per_draw(leave, &pool).points() as f32 * draws as f32;
            }
        }

        let mut inputs = [0.0; INPUTS];
        let (figures, rest) = inputs.split_at_mut(FIGURES);
        figures.copy_from_slice(&[
            log_odds / 2.0,
            2.0 * log_odds / (1.0 + log_odds.abs()),
            lead.points() as f32 / 80.0,
            bag as f32 / 40.0 - 1.0,
            6.0 / (bag as f32 + 4.0),
            own.points() as f32 / 16.0,
            other.points() as f32 / 16.0,
            leaves[0].len() as f32 / 4.0,
            leaves[1].len() as f32 / 4.0,
            draws_worth[0] / 12.0,
            draws_worth[1] / 12.0,
        ]);
        let (bags, rest) = rest.split_at_mut(LATE_BAG);
        if let Some(input) = bags.get_mut(bag.wrapping_sub(1)) {
            *input = 1.0;
        }
        let (kept, rest) = rest.split_at_mut(2 * LETTERS);
        for (side, leave) in leaves.into_iter().enumerate() {
            leave.iter().for_each(|tile| kept[side * LETTERS + tile.index()] += 1.0);
        }
        let (shares, board) = rest.split_at_mut(LETTERS);
        let (tiles, total) = (&engine.rules.tiles, f32::from(pool.iter().sum::<u16>()));
        let size = tiles.size() as f32;
        for (index, share) in shares.iter_mut().enumerate() {
            let usual = tiles.count(Tile::from_index(index)) as f32 / size;
            *share = 14.0 * (f32::from(pool[index]) / total - usual);
        }
        board.copy_from_slice(&openness::figures(&game.board, leaves, &pool, engine));
        Inputs { log_odds, values: inputs.map(|input| (input * UNIT) as i8) }
    }

    /// Each with its number.
    #[inline(always)]
    pub(super) fn nonzero(&self) -> impl Iterator<Item = (usize, f32)> {
        // Listed without a branch, since which are zero cannot be predicted.
        let (mut numbers, mut count) = ([0u8; INPUTS], 0);
        for (number, &value) in self.values.iter().enumerate() {
            numbers[count] = number as u8;
            count += usize::from(value != 0);
        }
        let numbers = numbers.into_iter().take(count).map(usize::from);
        numbers.map(|number| (number, f32::from(self.values[number]) / UNIT))
    }
}
