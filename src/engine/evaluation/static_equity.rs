//! Static equity for one turn: adds the terms up into a value for each subset of the hand.

use super::{Placement, Timing};
use crate::engine::movegen::{EquityTerms, IndexedRack};
use crate::engine::ranks::RACK;
use crate::engine::{Engine, Equity, Position};
use crate::tiles::{Points, Tile};

/// With the bag empty, not going out costs this, besides twice the tiles kept.
const NOT_OUT: Points = Points(10);

impl Engine {
    /// What the timing term adds to a play that goes out. Training fixes only the differences
    /// between moves, so taking this off them all keeps their order, and leaves going out worth
    /// just its score and twice the opponent's rack.
    pub fn going_out_offset(&self, position: &Position) -> Equity {
        let applies = self.positional_applies && position.seats == 2 && position.bag == 0;
        let positional = if applies { self.values.positional.as_ref() } else { None };
        let (row, held) = (Timing::row(0, position.unseen_count()), position.hand.len());
        positional
            .zip(row)
            .map_or(Equity::ZERO, |(terms, row)| terms.timing.value(Timing::cell(row, held, held)))
    }

    /// What each of the turn's moves is worth beyond its score.
    #[inline(always)]
    pub fn equity_terms(&self, position: &Position, rack: &IndexedRack) -> EquityTerms<'_> {
        let mut terms = EquityTerms::nothing();
        if position.bag == 0 {
            self.weigh_last_tiles(&mut terms, position, rack);
        } else if rack.has_subsets() {
            self.weigh_leaves(&mut terms, position, rack);
        } else {
            let value = |tile: Tile| {
                self.values.leaves.among_many(
                    tile,
                    rack.counts[tile.index()].into(),
                    rack.hand.len(),
                )
            };
            self.weigh_each_tile(&mut terms, rack, value);
        }
        match self
            .values
            .positional
            .as_ref()
            .filter(|_| self.positional_applies && position.seats == 2)
        {
            Some(positional) => {
                terms.placement =
                    (self.weighs_placement && position.bag > 0).then_some(&positional.placement);
                weigh_timing(&mut terms, &positional.timing, position);
            }
            None if position.board.is_empty() && position.seats > 1 => {
                terms.placement =
                    Some(self.opening.get_or_init(|| Placement::opening(&self.rules)));
            }
            None => {}
        }
        terms
    }

    #[inline(always)]
    fn weigh_leaves(&self, terms: &mut EquityTerms, position: &Position, rack: &IndexedRack) {
        terms.by_subset = self.values.leaves.after_spending(rack);
        if let Some(unseen_adjustment) = &self.unseen_adjustment {
            unseen_adjustment.weigh(&mut terms.by_subset, &position.unseen, position.bag, rack);
        }
        if self.rules.hand_size < RACK {
            // Much of a leave's worth is the chance of a bingo, which a smaller hand cannot lay.
            terms.by_subset.iter_mut().for_each(|value| value.0 /= 2);
        }
    }

    fn weigh_each_tile(
        &self,
        terms: &mut EquityTerms,
        rack: &IndexedRack,
        value: impl Fn(Tile) -> Equity,
    ) {
        if rack.has_subsets() {
            let (kept, whole) = (rack.sums(value, |a, b| a + b), usize::from(rack.whole()));
            (0..=whole).for_each(|spent| terms.by_subset[spent] = kept[whole - spent]);
            return;
        }
        self.rules.tiles.letters().for_each(|tile| terms.by_tile[tile.index()] = value(tile));
        let highest = terms.by_tile.iter().copied().max().unwrap_or_default();
        terms.by_tile[Tile::BLANK.index()] = value(Tile::BLANK).max(highest);
        terms.by_subset[0] = rack.hand.iter().map(|tile| terms.by_tile[tile.index()]).sum();
    }

    /// Alone, tiles kept cost only their value, and there is no race to go out.
    fn weigh_last_tiles(&self, terms: &mut EquityTerms, position: &Position, rack: &IndexedRack) {
        let tiles = &self.rules.tiles;
        self.weigh_each_tile(terms, rack, |tile| {
            (tiles.value(tile) * if position.seats == 1 { -1 } else { -2 }).into()
        });
        if position.seats > 1 {
            terms.by_count.fill((-NOT_OUT).into());
            if let Some(going_out) = terms.by_count.get_mut(rack.hand.len()) {
                let theirs: Points = tiles
                    .tiles()
                    .map(|tile| tiles.value(tile) * position.unseen[tile.index()].into())
                    .sum();
                *going_out = (theirs * 2).into();
            }
        }
    }
}

fn weigh_timing(terms: &mut EquityTerms, timing: &Timing, position: &Position) {
    let Some(row) = Timing::row(position.bag, position.unseen_count()) else { return };
    terms.by_subset.iter_mut().for_each(|leave| *leave = timing.scaled(row, *leave));
    let hand = position.hand.len();
    (0..=hand).for_each(|laid| terms.by_count[laid] += timing.value(Timing::cell(row, hand, laid)));
}
