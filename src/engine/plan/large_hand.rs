//! A hand of more than seven tiles as the search plays it. Move generation is a hundred times as
//! fast for seven, and width is worth more than the choice, so plays come from a rack of seven.
//! The other tiles wait their turn for it, or are set aside for a reservation.

use super::reservation::Reservation;
use crate::engine::movegen::Lanes;
use crate::engine::ranks::RACK;
use crate::game::{Play, Rules};
use crate::tiles::{Tile, Tiles};
use std::sync::Arc;

#[derive(Clone)]
pub struct LargeHand {
    pub rack: Tiles,
    /// The next for the rack first.
    waiting: Vec<Tile>,
    /// How many tiles have been in the hand so far.
    dealt: usize,
    /// They are played in their order.
    reservations: Arc<[Reservation]>,
    played: usize,
    /// By tile to come, counting from the first of the first hand.
    is_reserved: Arc<[bool]>,
}

impl LargeHand {
    /// `tiles` are the hand, which has `held` of them, and then the bag.
    pub fn new(tiles: &[Tile], held: usize, reservations: &[Reservation]) -> LargeHand {
        let is_reserved = |nth| reservations.iter().any(|one| one.draws.contains(&nth));
        let mut hand = LargeHand {
            rack: Tiles::default(),
            waiting: Vec::new(),
            dealt: 0,
            reservations: reservations.into(),
            played: 0,
            is_reserved: (0..tiles.len()).map(is_reserved).collect(),
        };
        hand.draw(&tiles[..held]);
        hand
    }

    /// The reservations that have been played, and those still to be.
    pub fn reservations(&self) -> (&[Reservation], &[Reservation]) {
        self.reservations.split_at(self.played)
    }

    /// The next reservation, once all its tiles are in the hand.
    pub fn ready(&self) -> Option<&Reservation> {
        self.reservations.get(self.played).filter(|next| next.draws.last() < Some(&self.dealt))
    }

    /// The tiles that will come to the rack, in order, with the bag as it is now.
    pub fn upcoming(&self, bag: &[Tile]) -> Vec<Tile> {
        self.waiting.iter().copied().chain(self.unreserved(bag)).collect()
    }

    /// How many of them come once so many are `spent` from the rack and those are `drawn`.
    pub fn refill(&self, spent: usize, drawn: &[Tile]) -> usize {
        (RACK + spent - self.rack.len()).min(self.waiting.len() + self.unreserved(drawn).count())
    }

    pub fn after(&self, play: &Play, drawn: &[Tile], rules: &Rules) -> LargeHand {
        let (mut hand, spent) = (self.clone(), play.spent());
        let lane = Lanes::of(rules.layout.side()).index_of(play);
        let is_made = |next: &&Reservation| {
            next.site.lane == lane && next.site.premiums & play.place_bits() != 0
        };
        match self.ready().filter(is_made) {
            Some(made) => {
                // The board supplied some of its letters.
                hand.waiting.extend(made.tiles.without(spent.iter()).iter());
                hand.played += 1;
            }
            None => hand.rack = hand.rack.without(spent.iter()),
        }
        hand.draw(drawn);
        hand
    }

    fn unreserved<'a>(&'a self, next: &'a [Tile]) -> impl Iterator<Item = Tile> + 'a {
        let marked = next.iter().zip(&self.is_reserved[self.dealt..]);
        marked.filter(|&(_, is_reserved)| !is_reserved).map(|(&tile, _)| tile)
    }

    fn draw(&mut self, drawn: &[Tile]) {
        self.waiting = self.upcoming(drawn);
        self.dealt += drawn.len();
        let count = (RACK - self.rack.len()).min(self.waiting.len());
        self.rack.extend(self.waiting.drain(..count));
    }
}
