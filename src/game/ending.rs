//! How games end, and what the tiles left are worth.

use super::{Draft, EndingRule, Event, Finish, IllegalMove, RuleSet, Seat};
use crate::tiles::{Hand, Points};

impl Draft<'_> {
    /// Ends the game if the move just made ends it.
    pub(super) fn end_if_due(&mut self) -> Result<(), IllegalMove> {
        let laid_tiles = self.state.scoreless == 0;
        match self.out_seat() {
            Some(seat)
                if laid_tiles && self.state.to_move.0 == (seat.0 + 1) % self.state.seat_count() =>
            {
                self.go_out(seat)
            }
            _ if self.state.scoreless >= self.rules.scoreless_limit => {
                self.count_own_tiles(Finish::Scoreless)
            }
            _ => Ok(()),
        }
    }

    /// Ends the game now.
    pub fn finish(&mut self) -> Result<(), IllegalMove> {
        self.mover()?;
        match self.out_seat() {
            _ if self.rules.set == RuleSet::Duplicate => self.push(Event::Ended(Finish::Called)),
            // A record can stop between the last play and its adjustments.
            Some(seat) => self.go_out(seat),
            None => self.count_own_tiles(Finish::Called),
        }
    }

    /// Whoever moved last, if that left them no tiles and none to draw.
    pub fn out_seat(&self) -> Option<Seat> {
        let seats = self.state.seat_count();
        let last = Seat((self.state.to_move.0 + seats - 1) % seats);
        (self.state.turn > 0 && self.state.bag_count() == 0 && self.state.rack(last).is_empty())
            .then_some(last)
    }

    fn go_out(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        let others: Vec<Seat> = self.state.seats().filter(|&other| other != seat).collect();
        // With the bag empty, whatever is unknown is in the others' hands.
        let held = others.iter().flat_map(|&other| self.state.rack(other).known.iter());
        let tiles: Hand = held.chain(self.state.pool().order().iter().copied()).collect();
        let home = self.rules.ending == EndingRule::Home;
        let points = self.rules.tiles.worth(&tiles) * if home { 1 } else { 2 };
        if !tiles.is_empty() {
            self.push(Event::OutBonus { seat, tiles, points })?;
        }
        if home {
            others.into_iter().try_for_each(|other| self.deduct_hand(other))?;
        }
        self.push(Event::Ended(Finish::WentOut))
    }

    fn count_own_tiles(&mut self, finish: Finish) -> Result<(), IllegalMove> {
        self.state.seats().try_for_each(|seat| self.deduct_hand(seat))?;
        self.push(Event::Ended(finish))
    }

    /// Only known tiles count: nothing is invented for the unknown ones.
    fn deduct_hand(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        let tiles = self.state.deduced_rack(seat).known;
        if tiles.is_empty() {
            return Ok(());
        }
        let points = -self.rules.tiles.worth(&tiles);
        self.push(Event::HandPenalty { seat, tiles, points })
    }

    /// Takes ten points for each started minute of overtime.
    pub fn overtime(&mut self, seat: Seat, over: std::time::Duration) -> Result<(), IllegalMove> {
        let minutes = over.as_secs().div_ceil(60).min(Points::LIMIT.0 as u64) as i32;
        self.push(Event::TimePenalty { seat, points: Points(-10) * minutes })
    }
}
