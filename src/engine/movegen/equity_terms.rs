//! The terms of equity besides the score (the leave, placement and timing), worked out once for a
//! turn in the form that the generators add and bound.

use super::{IndexedRack, LaneBoard, SUBSETS, Subset};

use crate::engine::evaluation::Placement;
use crate::engine::{Candidate, Engine, Equity, Sink};
use crate::game::{MAX_SIDE, Move};
use crate::tiles::{Points, TILE_CODES, Tile, Tiles};

/// A pass ranks this far below the worst that a rack could keep, so that it is a last resort.
const PASS_COST: Equity = Equity(10 * Equity::PER_POINT);

/// A move's equity is its score, plus `by_subset` of the tiles that it spends, less `by_tile` of
/// each of them, plus `by_count` of the number laid, plus what `placement` makes of the squares.
pub struct EquityTerms<'a> {
    /// For a rack too large to have subsets, entry 0 stands for all of them.
    pub by_subset: [Equity; SUBSETS],
    /// Only for racks too large to have subsets. No tile is worth more than the blank.
    pub by_tile: [Equity; TILE_CODES],
    /// Entry 0 is for exchanges.
    pub by_count: [Equity; MAX_SIDE + 1],
    pub placement: Option<&'a Placement>,
}

impl<'a> EquityTerms<'a> {
    /// Ranks moves by score alone.
    pub fn nothing() -> EquityTerms<'a> {
        EquityTerms {
            by_subset: [Equity::ZERO; SUBSETS],
            by_tile: [Equity::ZERO; TILE_CODES],
            by_count: [Equity::ZERO; MAX_SIDE + 1],
            placement: None,
        }
    }

    /// The most that `by_subset` gives for spending so many tiles.
    pub(super) fn best_subset(&self, rack: &IndexedRack, count: usize) -> Equity {
        if !rack.has_subsets() {
            return self.by_subset[0];
        }
        let subsets = rack.subsets(count);
        subsets.map(|subset| self.by_subset[usize::from(subset)]).max().unwrap_or(Equity::LOWEST)
    }

    fn of_spending(&self, rack: &IndexedRack, tiles: impl Iterator<Item = Tile>) -> Equity {
        if rack.has_subsets() {
            self.by_subset
                [usize::from(tiles.fold(0, |subset: Subset, tile| rack.with(subset, tile)))]
        } else {
            self.by_subset[0] - tiles.map(|tile| self.by_tile[tile.index()]).sum()
        }
    }

    /// The worth of a move that the rack can make.
    pub fn of_move(
        &self,
        action: &Move,
        rack: &IndexedRack,
        board: &LaneBoard,
        engine: &Engine,
    ) -> Equity {
        match action {
            Move::Play(play) => {
                let placed = self.placement.map_or(Equity::ZERO, |placement| {
                    placement.of_tiles(play, board) + placement.of_ends(play, board, engine)
                });
                self.of_spending(rack, play.laid().map(|(_, face)| face.tile()))
                    + self.by_count[play.len()]
                    + placed
            }
            Move::Exchange(tiles) => self.of_spending(rack, tiles.iter()) + self.by_count[0],
            Move::Pass => self.of_pass(rack),
        }
    }

    #[inline(always)]
    fn of_pass(&self, rack: &IndexedRack) -> Equity {
        let worst = if rack.has_subsets() {
            Equity(
                self.by_subset[..=rack.whole().into()]
                    .iter()
                    .fold(i32::MAX, |worst, worth| worst.min(worth.0)),
            )
        } else {
            self.of_spending(
                rack,
                rack.hand.iter().filter(|tile| self.by_tile[tile.index()] > Equity::ZERO),
            )
        };
        worst + self.by_count.iter().copied().min().unwrap_or_default() - PASS_COST
    }

    /// Offers the pass and the exchanges of up to `allowance` tiles. A large rack has too many to
    /// list, so for each number of tiles it offers only the exchange of the worst ones.
    #[inline(always)]
    pub fn offer_other_moves(&self, rack: &IndexedRack, allowance: usize, sink: &mut dyn Sink) {
        let best = self.by_subset.iter().fold(Equity::LOWEST.0, |best, worth| best.max(worth.0));
        let any_reaches = Equity(best) + self.by_count[0] >= sink.floor();
        let mut offer = |equity: Equity, action: &dyn Fn() -> Move| {
            if equity >= sink.floor() {
                sink.take(Candidate { action: action(), score: Points::ZERO, equity });
            }
        };
        if rack.has_subsets() {
            let is_allowed = |&subset: &Subset| {
                rack.is_distinct(subset) && subset.count_ones() as usize <= allowance
            };
            for subset in (1..=rack.whole()).filter(|_| any_reaches).filter(is_allowed) {
                let equity = self.by_subset[usize::from(subset)] + self.by_count[0];
                offer(equity, &|| Move::Exchange(rack.tiles(subset).collect()));
            }
        } else {
            let mut tiles = rack.hand.tiles().to_vec();
            tiles.sort_by_key(|tile| self.by_tile[tile.index()]);
            for worst in (1..=allowance.min(tiles.len())).map(|count| &tiles[..count]) {
                let equity = self.of_spending(rack, worst.iter().copied()) + self.by_count[0];
                offer(equity, &|| Move::Exchange(worst.iter().copied().collect::<Tiles>()));
            }
        }
        offer(self.of_pass(rack), &|| Move::Pass);
    }
}
