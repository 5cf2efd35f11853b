//! The referee: judges what a player asks for and writes down the events that follow from it.

use super::{Event, IllegalMove, Move, Play, Rack, RuleSet, Rules, Scored, Seat, SetBy, State};
use crate::tiles::{Points, Tile, Tiles};

/// A step in the making. It works on a copy, so a refused move is dropped and changes nothing.
#[derive(Clone, Debug)]
pub struct Draft<'a> {
    pub(super) rules: &'a Rules,
    pub(super) state: State,
    pub(super) events: Vec<Event>,
}

impl<'a> Draft<'a> {
    pub fn new(rules: &'a Rules, state: &State) -> Draft<'a> {
        Draft { rules, state: state.clone(), events: Vec::new() }
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    pub fn into_parts(self) -> (Vec<Event>, State) {
        (self.events, self.state)
    }

    /// Adds an event without judging it by the rules of play.
    pub fn push(&mut self, event: Event) -> Result<(), IllegalMove> {
        self.state.apply(&event, self.rules)?;
        self.events.push(event);
        Ok(())
    }

    pub(super) fn mover(&self) -> Result<Seat, IllegalMove> {
        if self.state.is_over() { Err(IllegalMove::GameOver) } else { Ok(self.state.to_move) }
    }

    /// Deals the first hands, beginning with whoever moves first.
    pub fn deal_hands(&mut self) -> Result<(), IllegalMove> {
        let (first, seats) = (self.state.to_move.0, self.state.seat_count());
        (0..seats).try_for_each(|offset| self.refill(Seat((first + offset) % seats)))
    }

    /// Fills a rack as far as the bag allows.
    pub fn refill(&mut self, seat: Seat) -> Result<(), IllegalMove> {
        let count =
            (self.rules.hand_size - self.state.rack(seat).len()).min(self.state.bag_count());
        if count == 0 {
            return Ok(());
        }
        let tiles = if self.state.recording {
            Rack::of_unknown(count)
        } else {
            self.next_tiles(count).collect::<Tiles>().into()
        };
        self.push(Event::Draw { seat, tiles })
    }

    fn next_tiles(&self, count: usize) -> impl Iterator<Item = Tile> + '_ {
        self.state.pool().order().iter().copied().take(count)
    }

    /// Mixes in the `count` tiles that just went to the back of the bag.
    pub fn stir(&mut self, count: usize) -> Result<(), IllegalMove> {
        if count == 0 {
            return Ok(());
        }
        self.push(Event::BagShuffled(self.state.pool().reshuffled(count)))
    }

    /// Checks that the mover holds these tiles, or could hold them among their unknown ones.
    fn check_held(&self, tiles: &Tiles) -> Result<(), IllegalMove> {
        let rack = self.state.rack(self.state.to_move);
        let beyond = tiles.without(rack.known.iter());
        if beyond.len() > rack.unknown {
            let set = &self.rules.tiles;
            let unknown = if rack.unknown > 0 {
                format!(" and {} unknown", rack.unknown)
            } else {
                String::new()
            };
            let hand = if rack.known.is_empty() {
                format!("{} unknown", rack.unknown)
            } else {
                set.write_hand(&rack.known) + &unknown
            };
            return Err(IllegalMove::NotInHand { missing: set.write_hand(&beyond), hand });
        }
        self.check_available(tiles, &rack.known.iter().chain(self.next_tiles(usize::MAX)).collect())
    }

    fn check_available(&self, tiles: &Tiles, available: &Tiles) -> Result<(), IllegalMove> {
        tiles.without(available.iter()).iter().next().map_or(Ok(()), |tile| {
            let label = self.rules.tiles.label(tile).to_owned();
            Err(IllegalMove::TooFewLeft {
                tile: label,
                wanted: tiles.count(tile),
                left: available.count(tile),
            })
        })
    }

    /// Scores the mover's play if it is legal. Its words are not looked up.
    pub fn score(&self, play: &Play) -> Result<Scored, IllegalMove> {
        self.mover()?;
        self.check_held(&play.spent())?;
        play.check(self.state.board(), self.rules)?;
        Ok(play.score(self.state.board(), self.rules))
    }

    /// Makes a play. `written` is the score on a score sheet, which stands in for the true one.
    pub fn play(&mut self, play: &Play, written: Option<Points>) -> Result<Scored, IllegalMove> {
        let scored = self.score(play)?;
        let seat = self.state.to_move;
        self.push(Event::Play { seat, play: *play, score: written.unwrap_or(scored.total) })?;
        self.refill(seat)?;
        self.end_if_due()?;
        Ok(scored)
    }

    /// Exchanges tiles. Unknown ones can be given up only where the hand is not fully dealt.
    pub fn exchange(&mut self, tiles: Rack) -> Result<(), IllegalMove> {
        let seat = self.mover()?;
        let (rack, bag) = (self.state.rack(seat), self.state.bag_count());
        if self.rules.set == RuleSet::Duplicate {
            return Err(IllegalMove::NoExchanges);
        } else if tiles.is_empty()
            || (tiles.unknown > 0 && rack.unknown == 0 && !self.state.recording)
        {
            return Err(IllegalMove::ExchangeUnnamed);
        }
        self.check_held(&tiles.known)?;
        if tiles.len() > rack.len() {
            return Err(IllegalMove::ExchangeTooMany(rack.len()));
        } else if tiles.len() > self.rules.exchange_allowance(bag) {
            return Err(IllegalMove::BagTooLow {
                needs: tiles.len().max(self.rules.exchange_minimum),
                bag,
            });
        }
        let returned = tiles.known.len();
        self.push(Event::Exchange { seat, tiles })?;
        self.refill(seat)?;
        self.stir(returned)?;
        self.end_if_due()
    }

    pub fn pass(&mut self) -> Result<(), IllegalMove> {
        let seat = self.mover()?;
        self.push(Event::Pass { seat })?;
        self.refill(seat)?;
        self.end_if_due()
    }

    /// Makes a move that came from the engine, so its words are not looked up again.
    pub fn make(&mut self, candidate: &Move) -> Result<(), IllegalMove> {
        match candidate {
            Move::Play(play) => self.play(play, None).map(drop),
            Move::Exchange(tiles) => self.exchange(tiles.clone().into()),
            Move::Pass => self.pass(),
        }
    }

    /// Gives a seat these tiles. Fewer than it holds are a part of its rack, if that is not all
    /// known or is on a score sheet.
    pub fn set_hand(&mut self, seat: Seat, hand: Tiles) -> Result<(), IllegalMove> {
        self.mover()?;
        if !(1..=self.rules.hand_size).contains(&hand.len()) {
            return Err(IllegalMove::HandSize { given: hand.len(), size: self.rules.hand_size });
        }
        let before = self.state.clone();
        let held = before.seats().flat_map(|seat| before.rack(seat).known.iter());
        self.check_available(&hand, &held.chain(self.next_tiles(usize::MAX)).collect())?;
        let old = before.rack(seat);
        let is_part = before.recording || old.unknown > 0;
        let unknown = if is_part { old.len().saturating_sub(hand.len()) } else { 0 };
        let returned = old.known.without(hand.iter()).len();
        let rack = Rack { known: hand, unknown };
        if before.recording {
            return self.push(Event::HandSet { seat, rack, by: SetBy::Record });
        }
        self.push(Event::HandSet { seat, rack, by: SetBy::Player })?;
        self.stir(returned)?;
        for other in
            before.seats().filter(|&other| other != seat && before.rack(other).unknown == 0)
        {
            if self.state.rack(other).unknown > 0 {
                self.draw_unknown(other, SetBy::Redraw)?;
            }
        }
        Ok(())
    }

    /// Deals real tiles in place of a rack's unknown ones.
    pub fn draw_unknown(&mut self, seat: Seat, by: SetBy) -> Result<(), IllegalMove> {
        self.mover()?;
        let rack = self.state.rack(seat);
        if rack.unknown == 0 {
            return Err(IllegalMove::NothingUnknown);
        }
        // From the back, so that draws fixed with `deal` stay as they are.
        let drawn = self.state.pool().order().iter().rev().take(rack.unknown).copied();
        let hand: Tiles = rack.known.iter().chain(drawn).collect();
        self.push(Event::HandSet { seat, rack: hand.into(), by })
    }

    /// Makes these the next tiles drawn. One that another hand holds is traded out of it first.
    pub fn fix_draws(&mut self, tiles: Vec<Tile>) -> Result<(), IllegalMove> {
        let mover = self.mover()?;
        let wanted: Tiles = tiles.iter().copied().collect();
        for other in self.state.seats().filter(|&other| other != mover) {
            let (bag, rack) = (self.state.pool().contents(), self.state.rack(other));
            let kept = rack.known.without(wanted.without(bag.iter()).iter());
            let mut spare = bag.without(wanted.iter());
            let drawn =
                self.state.pool().order().iter().rev().copied().filter(|&tile| spare.remove(tile));
            let known: Tiles = kept.iter().chain(drawn).take(rack.known.len()).collect();
            if known != rack.known && known.len() == rack.known.len() {
                self.push(Event::HandSet {
                    seat: other,
                    rack: Rack { known, ..*rack },
                    by: SetBy::Redraw,
                })?;
            }
        }
        if let Err(tile) = self.state.pool().clone().fix_draws(&tiles) {
            return Err(IllegalMove::NotInBag(self.rules.tiles.label(tile).to_owned()));
        }
        self.push(Event::DrawsFixed(tiles))
    }
}
