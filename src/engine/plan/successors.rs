//! Estimates the successors of one node, and keeps the best.
//!
//! The draws are known, so each subset of the hand is valued by the very hand that it leads to.
//! That, less the cutoff of the beam that it would join, goes to the move generator in place of a
//! leave value, and the generator skips whatever could not get in.

use super::beam::BeamEntry;
use super::cover::Cover;
use super::heuristic::Heuristic;
use super::next_hand::NextHand;
use super::node::Node;
use super::reservation::Reservation;
use super::weights::WEIGHTS;
use crate::engine::movegen::{EquityTerms, IndexedRack, LaneBoard, SUBSETS, Subset};
use crate::engine::ranks::RACK;
use crate::engine::{Candidate, Equity, Sink};
use crate::game::{MAX_SIDE, Move, Play};
use crate::tiles::{Face, Seed, Tile, Tiles, mix};
use std::sync::Arc;

/// A cutoff is taken to be no lower than this, so that margins over it cannot overflow.
const LOWEST_CUTOFF: Equity = Equity(Equity::LOWEST.0 / 2);

/// The estimate that a move needs, by the number of tiles that it lays.
pub type Cutoffs = [Equity; MAX_SIDE + 1];

/// Randomness that makes one search differ from the next.
#[derive(Clone, Copy)]
pub struct Noise {
    /// The most that is added to an estimate.
    pub amplitude: Equity,
    pub seed: Seed,
}

impl Noise {
    pub const NONE: Noise = Noise { amplitude: Equity::ZERO, seed: Seed(0) };

    /// For searches that can grow no wider, and would otherwise all find the same line.
    pub fn varying(seed: Seed) -> Noise {
        Noise { amplitude: Equity(8 * Equity::PER_POINT), seed }
    }
}

/// What is wanted from one node.
#[derive(Clone, Copy)]
pub struct Expansion<'a> {
    pub cutoffs: &'a Cutoffs,
    /// The most moves to take.
    pub moves: usize,
    /// A leader offers its best moves even if they miss the cutoffs, and exchanges if it has no play.
    pub is_leader: bool,
    pub noise: Noise,
}

pub struct Successors<'a> {
    heuristic: &'a Heuristic<'a>,
    node: &'a Arc<Node>,
    board: &'a LaneBoard,
    rack: &'a IndexedRack<'a>,
    expansion: Expansion<'a>,
    /// The value of the tiles not yet laid, the free squares, and the open lanes.
    unlaid: f32,
    squares: f32,
    lanes: f32,
    /// What is taken off the score for the reservations played.
    surplus: f32,
    /// What the board is worth to the other reservations, and how much a play might add to that.
    sites: f32,
    hope: Equity,
    /// By the subset spent.
    hands: [NextHand; SUBSETS],
    /// The least margin over its cutoff that a move needs.
    floor: Equity,
    /// Each with that margin.
    kept: Vec<(Equity, BeamEntry)>,
}

impl<'a> Successors<'a> {
    pub fn new(
        heuristic: &'a Heuristic<'a>,
        node: &'a Arc<Node>,
        board: &'a LaneBoard,
        rack: &'a IndexedRack<'a>,
        expansion: Expansion<'a>,
    ) -> Successors<'a> {
        let (engine, no_hand) = (heuristic.engine, NextHand::default());
        let mut hands = [no_hand; SUBSETS];
        let upcoming = node.upcoming();
        let is_judged = engine.rules.hand_size <= RACK || node.large_hand.is_some();
        for count in (1..=rack.hand.len()).filter(|_| is_judged) {
            let (draws, later) = upcoming.split_at(node.refill_after(count, &engine.rules));
            let later = heuristic.run_of_bingos(later);
            for spent in rack.subsets(count) {
                let tiles = rack.tiles(!spent).chain(draws.iter().copied());
                hands[usize::from(spent)] = heuristic.next_hand(tiles, later);
            }
        }
        let unlaid = node.hand.tiles().iter().chain(node.coming());
        let has_floor = !expansion.is_leader && expansion.cutoffs[1] > Equity::LOWEST;
        let (played, to_play) = node.reservations();
        let is_apart = to_play.first().is_some_and(|next| next.play(board, engine).is_none());
        Successors {
            surplus: played.iter().map(Reservation::surplus).sum(),
            sites: sites_after(&Play::default(), board, to_play).unwrap_or_default(),
            hope: equity(if is_apart { WEIGHTS.may_supply } else { 0.0 }),
            heuristic,
            node,
            board,
            rack,
            expansion,
            unlaid: unlaid.map(|&tile| heuristic.tile(tile)).sum(),
            squares: heuristic.free_squares(board),
            lanes: heuristic.bingo_lanes.after(&Play::default(), board, &no_hand, engine).0,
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

    fn cutoff(&self, laid: usize) -> Equity {
        self.expansion.cutoffs[laid].max(LOWEST_CUTOFF)
    }

    /// The margin of a move that lays so many tiles, before its score, its tiles and its squares.
    fn margin_for(&self, laid: usize) -> Equity {
        let left = self.node.tiles_left() - laid;
        let in_hand = self.squares + self.lanes + WEIGHTS.exchange * self.node.useful_exchanges();
        let to_come =
            Heuristic::board_share(left) * in_hand + Heuristic::tile_share(left) * self.unlaid;
        Equity::from(self.node.score) + equity(to_come + self.sites - self.surplus)
            - self.cutoff(laid)
    }

    /// Makes a play's equity its margin, leaving out its squares and bingo lanes. A play that only
    /// its bingo lanes would get in is missed: the time saved is worth more as width.
    pub fn weigh(&self) -> EquityTerms<'static> {
        let rack = self.rack;
        let (mut terms, heuristic, left) =
            (EquityTerms::nothing(), self.heuristic, self.node.tiles_left());
        let spent_worth = rack.sums(|tile| heuristic.tile(tile), |a, b| a + b);
        for count in 1..=rack.hand.len().min(MAX_SIDE) {
            terms.by_count[count] = self.margin_for(count) + self.hope;
            for spent in rack.subsets(count).map(usize::from) {
                let tiles = Heuristic::tile_share(left - count) * spent_worth[spent];
                terms.by_subset[spent] = equity(self.hands[spent].worth - tiles);
            }
        }
        if !rack.has_subsets() {
            // The generator needs the blank to be the highest-valued tile.
            let own = |tile| heuristic.tile(tile).min(heuristic.tile(Tile::BLANK));
            for tile in heuristic.engine.rules.tiles.tiles() {
                terms.by_tile[tile.index()] = equity(Heuristic::tile_share(left / 2) * own(tile));
            }
        }
        terms
    }

    /// Offers the play of the next reservation, if it can be made, and says whether it can.
    pub fn offer_reservation(&mut self) -> bool {
        let (node, engine) = (self.node, self.heuristic.engine);
        let Some(next) = node.large_hand.as_ref().and_then(|large| large.ready()) else {
            return false;
        };
        let Some(play) = next.play(self.board, engine) else { return false };
        let score = play.score(&self.board.to_board(), &engine.rules).total;
        let sites = sites_after(&play, self.board, &node.reservations().1[1..]).unwrap_or_default();
        let hand = self.heuristic.next_hand(node.rack().iter(), 0.0);
        let change = score.0 as f32 - next.surplus() + sites - self.sites + hand.worth;
        let entry = self.candidate(Move::Play(play), node.hashes_after(&play), &hand, self.lanes);
        self.keep(self.margin_for(play.len()) + equity(change), BeamEntry { score, ..entry });
        true
    }

    pub fn offer_exchanges(&mut self, is_stuck: bool) {
        let (node, engine) = (self.node, self.heuristic.engine);
        let most = engine.rules.exchange_allowance(node.coming().len());
        let share = Heuristic::board_share(node.tiles_left());
        let cost = if is_stuck { 0.0 } else { share * WEIGHTS.exchange };
        for (tiles, hand) in (1..=most.min(node.hand.len()))
            .flat_map(|size| self.exchanges(size))
            .collect::<Vec<_>>()
        {
            let bingo_value =
                self.heuristic.bingo_lanes.after(&Play::default(), self.board, &hand, engine).1;
            let margin = self.margin_for(0) + equity(hand.worth + bingo_value - cost);
            if is_stuck || margin >= self.floor.max(Equity::ZERO) {
                let hash = node.hash_after_exchange(&tiles);
                let candidate = BeamEntry {
                    is_chosen_exchange: !is_stuck,
                    ..self.candidate(Move::Exchange(tiles), (hash, node.shape), &hand, self.lanes)
                };
                self.keep(margin, candidate);
            }
        }
    }

    /// The exchanges of so many tiles, each with the hand that it leads to. A large hand has too
    /// many to list, and gets one.
    fn exchanges(&self, size: usize) -> Vec<(Tiles, NextHand)> {
        if !self.rack.has_subsets() {
            return vec![(self.node.hand.iter().rev().take(size).collect(), NextHand::default())];
        }
        let exchange =
            |spent: Subset| (self.rack.tiles(spent).collect(), self.hands[usize::from(spent)]);
        self.rack.subsets(size).map(exchange).collect()
    }

    /// One with no score or estimate yet.
    fn candidate(
        &self,
        action: Move,
        (hash, shape): (u64, u64),
        hand: &NextHand,
        lanes: f32,
    ) -> BeamEntry {
        let (from, score, estimate) = (self.node.clone(), Default::default(), Equity::ZERO);
        let similarity = [hand.rank, shape as u32, lanes.to_bits()];
        BeamEntry { from, action, is_chosen_exchange: false, score, estimate, hash, similarity }
    }

    fn keep(&mut self, margin: Equity, candidate: BeamEntry) {
        let estimate = margin + self.cutoff(candidate.laid());
        self.kept.push((margin, BeamEntry { estimate, ..candidate }));
        if self.kept.len() >= 2 * self.expansion.moves {
            self.thin();
        }
    }

    /// Drops all but the moves wanted, and raises the floor to the worst of those.
    fn thin(&mut self) {
        let wanted = self.expansion.moves;
        if self.kept.len() > wanted {
            self.floor = self.kept.select_nth_unstable_by_key(wanted - 1, |kept| -kept.0).1.0;
            self.kept.truncate(wanted);
        }
    }
}

impl Sink for Successors<'_> {
    fn floor(&self) -> Equity {
        self.floor
    }

    fn take(&mut self, candidate: Candidate) {
        let Move::Play(play) = &candidate.action else { return };
        let (heuristic, Noise { amplitude, seed }) = (self.heuristic, self.expansion.noise);
        let share = Heuristic::board_share(self.node.tiles_left() - play.len());
        let rough = candidate.equity - equity(share * heuristic.squares_of(play, self.board));
        if rough < self.floor {
            return;
        }
        let Some(sites) = sites_after(play, self.board, self.node.reservations().1) else { return };
        let rough = rough - self.hope + equity(sites - self.sites);
        let add = |spent: Subset, (_, face): (_, Face)| self.rack.with(spent, face.tile());
        let spent = if self.rack.has_subsets() { play.laid().fold(0, add) } else { 0 };
        let hand = &self.hands[usize::from(spent)];
        let (lanes, bingo_value) =
            heuristic.bingo_lanes.after(play, self.board, hand, heuristic.engine);
        let hashes = self.node.hashes_after(play);
        let amplitude = Equity((mix(hashes.0 ^ seed.0) % (amplitude.0 as u64 + 1)) as i32);
        let margin = rough + amplitude + equity(share * (lanes - self.lanes) + bingo_value);
        if margin >= self.floor {
            let entry = self.candidate(candidate.action, hashes, hand, lanes);
            self.keep(margin, BeamEntry { score: candidate.score, ..entry });
        }
    }
}

/// What the board after a play is worth to the reservations, or `None` if the play spoils one.
fn sites_after(play: &Play, board: &LaneBoard, to_play: &[Reservation]) -> Option<f32> {
    if to_play.is_empty() {
        return Some(0.0);
    }
    let cover = Cover::after(play, board);
    to_play.iter().enumerate().map(|(nth, one)| one.after(play, board, &cover, nth == 0)).sum()
}

/// Cut off rather than rounded, which is faster.
fn equity(points: f32) -> Equity {
    Equity((points * Equity::PER_POINT as f32) as i32)
}
