//! A position, and how each event changes it.

use super::{Board, Event, Finish, Impossible, Play, Rack, Rules, Scoreless, Seat};
use crate::tiles::{Bag, Points, Tile, Tiles};
use std::sync::Arc;

/// Where a game starts, before any hand is dealt. Unchecked until it becomes a [`State`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub board: Board,
    pub scores: Vec<Points>,
    pub to_move: Seat,
    pub scoreless: usize,
    /// Every tile that is not on the board.
    pub bag: Bag,
}

/// The last play, while it can still be challenged.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OpenPlay {
    pub seat: Seat,
    pub play: Play,
    pub score: Points,
    rack_before: Rack,
    scoreless_before: Scoreless,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
struct Place {
    rack: Rack,
    score: Points,
    /// The part of the score that the ending added, which reopening takes back.
    adjustment: Points,
}

/// Unknown tiles are never guessed: they stay among the tiles of `pool`, and racks only count them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct State {
    board: Arc<Board>,
    places: Vec<Place>,
    /// The bag, together with every tile that a rack holds unknown.
    pool: Bag,
    /// Tiles that a record showed beyond the set. As many in `pool` do not really exist.
    surplus: usize,
    pub to_move: Seat,
    /// Moves made so far.
    pub turn: usize,
    pub scoreless: Scoreless,
    pub finish: Option<Finish>,
    pub recording: bool,
    /// In duplicate, the sum of the top plays.
    pub top_total: Points,
    /// The tiles laid most recently, for marking on the board.
    pub last_play: Option<Play>,
    open_play: Option<Arc<OpenPlay>>,
}

impl State {
    /// A record may show a few more of a tile than the set has, as when a blank was not marked.
    pub const MOST_SURPLUS: usize = 8;

    pub fn new(setup: &Setup, rules: &Rules) -> Result<State, Impossible> {
        let on_board = setup.board.tiles().map(|(_, face)| face.tile());
        if !(1..=Rules::MOST_SEATS).contains(&setup.scores.len())
            || setup.to_move.0 >= setup.scores.len()
        {
            return Err(Impossible::Seat);
        } else if setup.board.side() != rules.layout.side() {
            return Err(Impossible::Play);
        } else if on_board.chain(setup.bag.order().iter().copied()).collect::<Tiles>()
            != rules.tiles.all()
        {
            return Err(Impossible::Tiles);
        }
        Ok(State {
            board: Arc::new(setup.board.clone()),
            places: setup.scores.iter().map(|&score| Place { score, ..Place::default() }).collect(),
            pool: setup.bag.clone(),
            surplus: 0,
            to_move: setup.to_move,
            turn: 0,
            scoreless: Scoreless::of(setup.scoreless),
            finish: None,
            recording: false,
            top_total: Points::ZERO,
            last_play: None,
            open_play: None,
        })
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.places.len()).map(Seat)
    }

    pub fn seat_count(&self) -> usize {
        self.places.len()
    }

    pub fn rack(&self, seat: Seat) -> &Rack {
        &self.places[seat.0].rack
    }

    /// The rack, with its unknown tiles filled in where the empty bag leaves only one possibility.
    pub fn deduced_rack(&self, seat: Seat) -> Rack {
        let rack = self.rack(seat);
        if rack.unknown > 0 && rack.unknown == self.pool.len() {
            return rack
                .known
                .iter()
                .chain(self.pool.order().iter().copied())
                .collect::<Tiles>()
                .into();
        }
        rack.clone()
    }

    pub fn score(&self, seat: Seat) -> Points {
        self.places[seat.0].score
    }

    /// The score before the tiles left were counted.
    pub(super) fn score_in_play(&self, seat: Seat) -> Points {
        self.score(seat) - self.places[seat.0].adjustment
    }

    pub fn scores(&self) -> Vec<Points> {
        self.places.iter().map(|place| place.score).collect()
    }

    pub fn pool(&self) -> &Bag {
        &self.pool
    }

    /// How many tiles are left to draw.
    pub fn bag_count(&self) -> usize {
        self.pool.len().saturating_sub(self.unknown_tiles())
    }

    fn unknown_tiles(&self) -> usize {
        self.surplus + self.places.iter().map(|place| place.rack.unknown).sum::<usize>()
    }

    /// Whether every hand, and so the bag too, is known.
    pub fn is_fully_known(&self) -> bool {
        self.unknown_tiles() == 0
    }

    pub fn is_over(&self) -> bool {
        self.finish.is_some()
    }

    pub fn open_play(&self) -> Option<&OpenPlay> {
        self.open_play.as_deref()
    }

    /// Applies one event. After an error the state is half changed and must be dropped.
    pub fn apply(&mut self, event: &Event, rules: &Rules) -> Result<(), Impossible> {
        self.change(event)?;
        let oversized = self.places.iter().any(|place| place.rack.len() > rules.hand_size);
        if oversized { Err(Impossible::HandSize) } else { Ok(()) }
    }

    /// Applies an event of the history to the position that it was made in.
    pub(super) fn replay(&mut self, event: &Event) {
        self.change(event).expect("events were checked when they joined the history");
    }

    fn change(&mut self, event: &Event) -> Result<(), Impossible> {
        match event {
            &Event::Play { seat, play, score } => {
                let rack_before = self.place(seat)?.rack.clone();
                let open =
                    OpenPlay { seat, play, score, rack_before, scoreless_before: self.scoreless };
                self.lay(seat, &play, score)?;
                self.open_play = Some(Arc::new(open));
            }
            Event::Duplicate { own, score, top, top_score } => {
                own.iter()
                    .try_for_each(|own| own.fits(&self.board))
                    .map_err(|_| Impossible::Play)?;
                self.lay(self.to_move, top, *score)?;
                self.top_total = total(self.top_total, *top_score)?;
            }
            Event::Exchange { seat, tiles } => {
                self.spend_turn(*seat)?;
                self.scoreless = self.scoreless.after_exchange();
                self.exchange(*seat, tiles)?;
            }
            Event::Pass { seat } => {
                self.spend_turn(*seat)?;
                self.scoreless = self.scoreless.after_pass();
            }
            Event::Disputed(_) => {
                self.open_play.as_ref().map(drop).ok_or(Impossible::Withdrawal)?
            }
            Event::Withdrawn { points } => self.withdraw(*points)?,
            Event::Upheld { challenger } => {
                self.place(*challenger)?;
                self.open_play = None;
            }
            Event::ChallengeBonus { seat, points } => {
                self.open_play = None;
                self.credit(*seat, *points)?;
            }
            Event::TimePenalty { seat, points } | Event::Retotalled { seat, points } => {
                self.credit(*seat, *points)?
            }
            Event::OutBonus { seat, points, .. } | Event::HandPenalty { seat, points, .. } => {
                self.credit(*seat, *points)?;
                let place = self.place(*seat)?;
                place.adjustment = total(place.adjustment, *points)?;
            }
            Event::Draw { seat, tiles } => {
                if tiles.len() > self.bag_count()
                    || !tiles.known.iter().all(|tile| self.pool.draw(tile))
                {
                    return Err(Impossible::Tiles);
                }
                let rack = &mut self.place(*seat)?.rack;
                rack.known.extend(tiles.known.iter());
                rack.unknown += tiles.unknown;
            }
            Event::HandSet { seat, rack, .. } => self.set_rack(*seat, rack)?,
            Event::DrawsFixed(tiles) => {
                self.pool.fix_draws(tiles).map_err(|_| Impossible::Tiles)?
            }
            Event::BagShuffled(order) => {
                self.pool.reorder(order).then_some(()).ok_or(Impossible::Tiles)?
            }
            Event::Recording(on) => self.recording = *on,
            Event::Ended(finish) => self.finish = Some(*finish),
            Event::Reopened => {
                self.finish = None;
                for seat in self.seats() {
                    let adjustment = std::mem::take(&mut self.places[seat.0].adjustment);
                    self.credit(seat, -adjustment)?;
                }
            }
        }
        Ok(())
    }

    fn place(&mut self, seat: Seat) -> Result<&mut Place, Impossible> {
        self.places.get_mut(seat.0).ok_or(Impossible::Seat)
    }

    fn credit(&mut self, seat: Seat, points: Points) -> Result<(), Impossible> {
        let place = self.place(seat)?;
        place.score = total(place.score, points)?;
        Ok(())
    }

    /// Only a record may skip a player's turn.
    fn spend_turn(&mut self, seat: Seat) -> Result<(), Impossible> {
        self.place(seat)?;
        if self.is_over() || (seat != self.to_move && !self.recording) {
            return Err(Impossible::Turn);
        }
        self.to_move = Seat((seat.0 + 1) % self.places.len());
        self.turn += 1;
        self.open_play = None;
        Ok(())
    }

    fn lay(&mut self, seat: Seat, play: &Play, score: Points) -> Result<(), Impossible> {
        self.spend_turn(seat)?;
        play.fits(&self.board).map_err(|_| Impossible::Play)?;
        play.laid().try_for_each(|(_, face)| self.give_up(seat, face.tile()))?;
        Arc::make_mut(&mut self.board).lay(play);
        self.scoreless = Scoreless::default();
        self.last_play = Some(*play);
        self.credit(seat, score)
    }

    /// Takes a tile from a rack: a known one if there is one, else one of the unknown.
    fn give_up(&mut self, seat: Seat, tile: Tile) -> Result<(), Impossible> {
        let rack = &mut self.places[seat.0].rack;
        if !rack.known.remove(tile) {
            rack.unknown = rack.unknown.checked_sub(1).ok_or(Impossible::Tiles)?;
            self.pool.pick_out(tile).then_some(()).ok_or(Impossible::Tiles)?;
        }
        Ok(())
    }

    fn exchange(&mut self, seat: Seat, tiles: &Rack) -> Result<(), Impossible> {
        tiles.known.iter().try_for_each(|tile| self.give_up(seat, tile))?;
        self.pool.put_back(tiles.known.iter());
        if tiles.unknown > 0 {
            // Any of the tiles may be among those that went, so none is known any more.
            let kept = self.rack(seat).len().checked_sub(tiles.unknown).ok_or(Impossible::Tiles)?;
            self.set_rack(seat, &Rack::of_unknown(kept))?;
        }
        Ok(())
    }

    fn withdraw(&mut self, points: Points) -> Result<(), Impossible> {
        let open =
            self.open_play.take().filter(|_| !self.is_over()).ok_or(Impossible::Withdrawal)?;
        Arc::make_mut(&mut self.board).lift(&open.play);
        // The lifted tiles rejoin the rack first, so that only the drawn ones go back to the bag.
        let spent = open.play.spent();
        self.places[open.seat.0].rack.known.extend(spent.iter());
        let kept = open.rack_before.known.without(spent.iter());
        let known: Tiles = kept.iter().chain(spent.iter()).collect();
        let unknown = open.rack_before.len().saturating_sub(known.len());
        self.set_rack(open.seat, &Rack { known, unknown })?;
        self.scoreless = open.scoreless_before.after_pass();
        self.last_play = None;
        self.credit(open.seat, points)
    }

    /// Trades a rack's tiles with the pool. A tile that is not there comes from another rack,
    /// which then holds an unknown one instead.
    fn set_rack(&mut self, seat: Seat, rack: &Rack) -> Result<(), Impossible> {
        let old = std::mem::take(&mut self.place(seat)?.rack).known;
        for tile in rack.known.without(old.iter()).iter() {
            if self.pool.pick_out(tile) {
                continue;
            }
            match self.places.iter_mut().find(|place| place.rack.known.count(tile) > 0) {
                Some(other) => other.rack.unknown += usize::from(other.rack.known.remove(tile)),
                None if self.recording && self.surplus < Self::MOST_SURPLUS => self.surplus += 1,
                None => return Err(Impossible::Tiles),
            }
        }
        self.pool.put_back(old.without(rack.known.iter()).iter());
        self.places[seat.0].rack = rack.clone();
        // Racks cannot hold more unknown tiles than exist; the other seats give way first.
        for offset in 1..=self.places.len() {
            let excess = self.unknown_tiles().saturating_sub(self.pool.len());
            let seats = self.places.len();
            let rack = &mut self.places[(seat.0 + offset) % seats].rack;
            rack.unknown -= excess.min(rack.unknown);
        }
        Ok(())
    }
}

fn total(so_far: Points, more: Points) -> Result<Points, Impossible> {
    Points::checked(i64::from(so_far.0) + i64::from(more.0)).ok_or(Impossible::Score)
}
