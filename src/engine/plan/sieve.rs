//! Works out the merit of one stage's moves, and keeps the best.
//!
//! The draws are known, so each subset of the hand is valued by the very hand that it leads to.
//! That, less the cut of the beam that it would join, goes to the move generator as the subset's
//! worth, and the generator skips whatever could not get in.

use super::beam::BeamEntry;
use super::promise::{NextHand, Promise};
use super::stage::Stage;
use super::weights::WEIGHTS;
use crate::engine::movegen::{EquityTerms, IndexedRack, LaneBoard, SUBSETS, Subset};
use crate::engine::ranks::RACK;
use crate::engine::{Candidate, Equity, Sink};
use crate::game::{MAX_SIDE, Move, Play};
use crate::tiles::{Face, Hand, Seed, Tile, mix};
use std::sync::Arc;

/// A cut is taken to be no lower than this, so that margins over it cannot overflow.
const LOWEST_CUT: Equity = Equity(Equity::LOWEST.0 / 2);

/// The merit that a move needs, by the number of tiles that it lays.
pub type Cuts = [Equity; MAX_SIDE + 1];

/// How one sweep chooses.
#[derive(Clone, Copy)]
pub struct Taste {
    /// Merits are blurred by up to this much, in a way of this seed's own.
    pub blur: Equity,
    pub seed: Seed,
}

/// What is wanted from one stage.
#[derive(Clone, Copy)]
pub struct Orders<'a> {
    pub cuts: &'a Cuts,
    /// The most moves to take.
    pub moves: usize,
    /// A leader offers its best moves even if they miss the cuts, and exchanges if it has no play.
    pub is_leader: bool,
    pub taste: Taste,
}

pub struct Sieve<'a> {
    promise: &'a Promise<'a>,
    stage: &'a Arc<Stage>,
    board: &'a LaneBoard,
    rack: &'a IndexedRack<'a>,
    orders: Orders<'a>,
    /// What the tiles not yet laid promise, the free squares, and the open lanes.
    stock: f32,
    squares: f32,
    lanes: f32,
    /// By the subset spent.
    hands: [NextHand; SUBSETS],
    /// The least margin over its cut that a move needs.
    floor: Equity,
    /// Each with that margin.
    kept: Vec<(Equity, BeamEntry)>,
}

impl<'a> Sieve<'a> {
    pub fn new(
        promise: &'a Promise<'a>,
        stage: &'a Arc<Stage>,
        board: &'a LaneBoard,
        rack: &'a IndexedRack<'a>,
        orders: Orders<'a>,
    ) -> Sieve<'a> {
        let (engine, no_hand) = (promise.engine, NextHand::default());
        let mut hands = [no_hand; SUBSETS];
        for count in (1..=stage.hand.len()).filter(|_| engine.rules.hand_size <= RACK) {
            let (draws, later) = stage.coming().split_at(stage.draws_after(count, &engine.rules));
            let later = promise.run_of_bingos(later);
            for spent in rack.subsets(count) {
                let tiles = rack.tiles(!spent).chain(draws.iter().copied());
                hands[usize::from(spent)] = promise.next_hand(tiles, later);
            }
        }
        let unlaid = stage.hand.tiles().iter().chain(stage.coming());
        let has_floor = !orders.is_leader && orders.cuts[1] > Equity::LOWEST;
        Sieve {
            promise,
            stage,
            board,
            rack,
            orders,
            stock: unlaid.map(|&tile| promise.tile(tile)).sum(),
            squares: promise.free_squares(board),
            lanes: promise.openings.after(&Play::default(), board, &no_hand, engine).0,
            hands,
            floor: if has_floor { Equity::ZERO } else { Equity::LOWEST },
            kept: Vec::new(),
        }
    }

    pub fn count(&self) -> usize {
        self.kept.len()
    }

    /// Only a search with no floor can show that.
    pub fn shows_no_play(&self) -> bool {
        self.kept.is_empty() && self.floor == Equity::LOWEST
    }

    pub fn into_best(mut self) -> impl Iterator<Item = BeamEntry> + use<> {
        self.thin();
        self.kept.into_iter().map(|(_, candidate)| candidate)
    }

    fn cut(&self, laid: usize) -> Equity {
        self.orders.cuts[laid].max(LOWEST_CUT)
    }

    /// The margin of a move that lays so many tiles, before its score, its tiles and its squares.
    fn margin_for(&self, laid: usize) -> Equity {
        let left = self.stage.tiles_left() - laid;
        let in_hand = self.squares + self.lanes + WEIGHTS.exchange * self.stage.useful_exchanges();
        let promise = Promise::board_share(left) * in_hand + Promise::tile_share(left) * self.stock;
        Equity::from(self.stage.score) + equity(promise) - self.cut(laid)
    }

    /// Makes a play's equity its margin, leaving out its squares and openings. A play that only
    /// its openings would get in is missed: the time saved is worth more as width.
    pub fn weigh(&self) -> EquityTerms<'static> {
        let rack = self.rack;
        let (mut terms, promise, left) =
            (EquityTerms::nothing(), self.promise, self.stage.tiles_left());
        let spent_worth = rack.sums(|tile| promise.tile(tile), |a, b| a + b);
        for count in 1..=rack.hand.len().min(MAX_SIDE) {
            terms.by_count[count] = self.margin_for(count);
            for spent in rack.subsets(count).map(usize::from) {
                let tiles = Promise::tile_share(left - count) * spent_worth[spent];
                terms.by_subset[spent] = equity(self.hands[spent].worth - tiles);
            }
        }
        if !rack.has_subsets() {
            // The generator needs the blank to be the dearest tile.
            let own = |tile| promise.tile(tile).min(promise.tile(Tile::BLANK));
            for tile in promise.engine.rules.tiles.tiles() {
                terms.by_tile[tile.index()] = equity(Promise::tile_share(left / 2) * own(tile));
            }
        }
        terms
    }

    pub fn offer_exchanges(&mut self, is_stuck: bool) {
        let (stage, engine) = (self.stage, self.promise.engine);
        let most = engine.rules.exchange_allowance(stage.coming().len());
        let share = Promise::board_share(stage.tiles_left());
        let cost = if is_stuck { 0.0 } else { share * WEIGHTS.exchange };
        for (tiles, hand) in (1..=most.min(stage.hand.len()))
            .flat_map(|size| self.exchanges(size))
            .collect::<Vec<_>>()
        {
            let prize = self.promise.openings.after(&Play::default(), self.board, &hand, engine).1;
            let margin = self.margin_for(0) + equity(hand.worth + prize - cost);
            if is_stuck || margin >= self.floor.max(Equity::ZERO) {
                let hash = stage.hash_after_exchange(&tiles);
                let candidate = BeamEntry {
                    is_chosen_exchange: !is_stuck,
                    ..self.candidate(Move::Exchange(tiles), (hash, stage.shape), &hand, self.lanes)
                };
                self.keep(margin, candidate);
            }
        }
    }

    /// The exchanges of so many tiles, each with the hand that it leads to. A large hand has too
    /// many to list, and gets one.
    fn exchanges(&self, size: usize) -> Vec<(Hand, NextHand)> {
        if !self.rack.has_subsets() {
            return vec![(self.stage.hand.iter().rev().take(size).collect(), NextHand::default())];
        }
        let exchange =
            |spent: Subset| (self.rack.tiles(spent).collect(), self.hands[usize::from(spent)]);
        self.rack.subsets(size).map(exchange).collect()
    }

    /// One with no score or merit yet.
    fn candidate(
        &self,
        action: Move,
        (hash, shape): (u64, u64),
        hand: &NextHand,
        lanes: f32,
    ) -> BeamEntry {
        let (from, score, merit) = (self.stage.clone(), Default::default(), Equity::ZERO);
        let likeness = [hand.rank, shape as u32, lanes.to_bits()];
        BeamEntry { from, action, is_chosen_exchange: false, score, merit, hash, likeness }
    }

    fn keep(&mut self, margin: Equity, candidate: BeamEntry) {
        let merit = margin + self.cut(candidate.laid());
        self.kept.push((margin, BeamEntry { merit, ..candidate }));
        if self.kept.len() >= 2 * self.orders.moves {
            self.thin();
        }
    }

    /// Drops all but the moves wanted, and raises the floor to the worst of those.
    fn thin(&mut self) {
        let wanted = self.orders.moves;
        if self.kept.len() > wanted {
            self.floor = self.kept.select_nth_unstable_by_key(wanted - 1, |kept| -kept.0).1.0;
            self.kept.truncate(wanted);
        }
    }
}

impl Sink for Sieve<'_> {
    fn floor(&self) -> Equity {
        self.floor
    }

    fn take(&mut self, candidate: Candidate) {
        let Move::Play(play) = &candidate.action else { return };
        let (promise, Taste { blur, seed }) = (self.promise, self.orders.taste);
        let share = Promise::board_share(self.stage.tiles_left() - play.len());
        let rough = candidate.equity - equity(share * promise.squares_of(play, self.board));
        if rough < self.floor {
            return;
        }
        let add = |spent: Subset, (_, face): (_, Face)| self.rack.with(spent, face.tile());
        let spent = if self.rack.has_subsets() { play.laid().fold(0, add) } else { 0 };
        let hand = &self.hands[usize::from(spent)];
        let (lanes, prize) = promise.openings.after(play, self.board, hand, promise.engine);
        let marks = self.stage.marks_after(play);
        let blur = Equity((mix(marks.0 ^ seed.0) % (blur.0 as u64 + 1)) as i32);
        let margin = rough + blur + equity(share * (lanes - self.lanes) + prize);
        if margin >= self.floor {
            let candidate = self.candidate(candidate.action, marks, hand, lanes);
            self.keep(margin, BeamEntry { score: candidate.score, ..candidate });
        }
    }
}

/// Cut off rather than rounded, which is faster.
fn equity(points: f32) -> Equity {
    Equity((points * Equity::PER_POINT as f32) as i32)
}
