//! Putting the values together for one turn.

use super::{Placement, Timing};
use crate::engine::movegen::{Holding, Worth};
use crate::engine::ranks::RACK;
use crate::engine::{Engine, Equity, Position};
use crate::tiles::{Points, Tile};

/// With the bag empty, not going out costs this, besides twice the tiles kept.
const NOT_OUT: Points = Points(10);

impl Engine {
    /// What each of the turn's moves is worth beyond its score.
    #[inline(always)]
    pub fn worth(&self, position: &Position, holding: &Holding) -> Worth<'_> {
        let mut worth = Worth::nothing();
        if position.bag == 0 {
            self.weigh_last_tiles(&mut worth, position, holding);
        } else if holding.has_subsets() {
            self.weigh_leaves(&mut worth, position, holding);
        } else {
            let value = |tile: Tile| {
                self.values.leaves.among_many(
                    tile,
                    holding.counts[tile.index()].into(),
                    holding.hand.len(),
                )
            };
            self.weigh_each_tile(&mut worth, holding, value);
        }
        match self.values.tactics.as_ref().filter(|_| self.tactics_apply && position.seats == 2) {
            Some(tactics) => {
                worth.placement =
                    (self.weighs_placement && position.bag > 0).then_some(&tactics.placement);
                weigh_timing(&mut worth, &tactics.timing, position);
            }
            None if position.grid.is_empty() && position.seats > 1 => {
                worth.placement =
                    Some(self.opening.get_or_init(|| Placement::opening(&self.rules)));
            }
            None => {}
        }
        worth
    }

    #[inline(always)]
    fn weigh_leaves(&self, worth: &mut Worth, position: &Position, holding: &Holding) {
        worth.by_subset = self.values.leaves.after_spending(holding);
        if let Some(pool) = &self.pool {
            pool.weigh(&mut worth.by_subset, position, holding);
        }
        if self.rules.hand_size < RACK {
            // Much of a leave's worth is the chance of a bingo, which a smaller hand cannot lay.
            worth.by_subset.iter_mut().for_each(|value| value.0 /= 2);
        }
    }

    fn weigh_each_tile(
        &self,
        worth: &mut Worth,
        holding: &Holding,
        value: impl Fn(Tile) -> Equity,
    ) {
        if holding.has_subsets() {
            let (kept, whole) = (holding.sums(value, |a, b| a + b), usize::from(holding.whole()));
            (0..=whole).for_each(|spent| worth.by_subset[spent] = kept[whole - spent]);
            return;
        }
        self.rules.tiles.letters().for_each(|tile| worth.by_tile[tile.index()] = value(tile));
        let highest = worth.by_tile.iter().copied().max().unwrap_or_default();
        worth.by_tile[Tile::BLANK.index()] = value(Tile::BLANK).max(highest);
        worth.by_subset[0] = holding.hand.iter().map(|tile| worth.by_tile[tile.index()]).sum();
    }

    /// Alone, tiles kept cost only their value, and there is no race to go out.
    fn weigh_last_tiles(&self, worth: &mut Worth, position: &Position, holding: &Holding) {
        let tiles = &self.rules.tiles;
        self.weigh_each_tile(worth, holding, |tile| {
            (tiles.value(tile) * if position.seats == 1 { -1 } else { -2 }).into()
        });
        if position.seats > 1 {
            worth.by_count.fill((-NOT_OUT).into());
            if let Some(going_out) = worth.by_count.get_mut(holding.hand.len()) {
                let theirs: Points = tiles
                    .tiles()
                    .map(|tile| tiles.value(tile) * position.unseen[tile.index()].into())
                    .sum();
                *going_out = (theirs * 2).into();
            }
        }
    }
}

fn weigh_timing(worth: &mut Worth, timing: &Timing, position: &Position) {
    let Some(row) = Timing::row(position.bag, position.unseen_count()) else { return };
    worth.by_subset.iter_mut().for_each(|leave| *leave = timing.scaled(row, *leave));
    let hand = position.hand.len();
    (0..=hand).for_each(|laid| worth.by_count[laid] += timing.value(Timing::cell(row, hand, laid)));
}
