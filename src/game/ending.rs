//! How games end, and what the tiles left are worth.

use super::{Draft, EndingRule, Event, Finish, IllegalMove, RuleSet, Rules, Seat, State};
use crate::tiles::{Points, Tiles};
use std::cmp::Ordering;

impl State {
    /// Who has lost whatever the score: by resigning, or by a challenge under the triple rule.
    pub fn forfeiter(&self) -> Option<Seat> {
        match self.finish? {
            Finish::Resigned | Finish::ChallengeFailed => Some(self.to_move),
            Finish::PhonyCaught => Some(self.last_mover()),
            _ => None,
        }
    }

    /// What orders the seats at the end, had this one finished on `score`.
    fn rank(&self, seat: Seat, score: Points, rules: &Rules) -> impl Ord + use<> {
        (Some(seat) != self.forfeiter(), score, rules.breaks_ties.then(|| self.score_in_play(seat)))
    }

    /// `Greater` if `seat` beat `other`.
    pub fn result(&self, seat: Seat, other: Seat, rules: &Rules) -> Ordering {
        self.rank(seat, self.score(seat), rules).cmp(&self.rank(other, self.score(other), rules))
    }

    /// Several, in a tie; nobody, where a lone player has resigned.
    pub fn winners(&self, rules: &Rules) -> Vec<Seat> {
        self.winners_with(&self.scores(), rules)
    }

    /// The winners, given final `scores` that complete an ending which a record left out.
    pub fn winners_with(&self, scores: &[Points], rules: &Rules) -> Vec<Seat> {
        let rank = |seat: Seat| self.rank(seat, scores[seat.0], rules);
        let contenders = || self.seats().filter(|&seat| Some(seat) != self.forfeiter());
        let best = contenders().map(rank).max();
        contenders().filter(|&seat| Some(rank(seat)) == best).collect()
    }

    fn last_mover(&self) -> Seat {
        Seat((self.to_move.0 + self.seat_count() - 1) % self.seat_count())
    }
}

impl Draft<'_> {
    /// Ends the game if the move just made ends it.
    pub(super) fn end_if_due(&mut self) -> Result<(), IllegalMove> {
        let laid_tiles = self.state.scoreless.turns == 0;
        match self.out_seat() {
            Some(seat) if laid_tiles => self.go_out(seat),
            _ if self.state.scoreless.ends_game(self.rules) => {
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

    /// The player to move loses, and the scores stand. A lone player's tiles count as they do for
    /// [`Draft::finish`], so that resigning cannot better a score.
    pub fn resign(&mut self) -> Result<(), IllegalMove> {
        self.mover()?;
        if self.state.seat_count() == 1 && self.rules.set != RuleSet::Duplicate {
            return self.count_own_tiles(Finish::Resigned);
        }
        self.push(Event::Ended(Finish::Resigned))
    }

    /// Whoever moved last, if that left them no tiles and none to draw.
    pub fn out_seat(&self) -> Option<Seat> {
        let last = self.state.last_mover();
        (self.state.turn > 0 && self.state.bag_count() == 0 && self.state.rack(last).is_empty())
            .then_some(last)
    }

    fn go_out(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        let others: Vec<Seat> = self.state.seats().filter(|&other| other != seat).collect();
        // With the bag empty, whatever is unknown is in the others' hands.
        let held = others.iter().flat_map(|&other| self.state.rack(other).known.iter());
        let tiles: Tiles = held.chain(self.state.pool().order().iter().copied()).collect();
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
}
