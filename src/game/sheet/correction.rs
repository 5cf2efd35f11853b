//! Correcting a recorded game: making its later turns again after an early one has changed.

use crate::game::{Draft, Event, IllegalMove, Rack, SetBy, State};
use crate::tiles::Tiles;
use crate::words::Dawg;

/// Copies steps of a recorded line onto a corrected one.
pub struct Sheet<'a> {
    /// Decides whether a word that the correction changed still makes sense.
    pub list: &'a Dawg,
}

impl Sheet<'_> {
    /// Makes in `draft` what a step's `events` made from `before`. Draws and endings are worked out afresh,
    /// as are scores that agreed with the board; a score written down otherwise stays.
    pub fn copy(
        &self,
        draft: &mut Draft,
        before: &State,
        events: &[Event],
    ) -> Result<(), IllegalMove> {
        let mut old = before.clone();
        for event in events {
            self.copy_event(draft, &old, event)?;
            old.apply(event, draft.rules)?;
        }
        Ok(())
    }

    fn copy_event(&self, draft: &mut Draft, old: &State, event: &Event) -> Result<(), IllegalMove> {
        match event {
            Event::Play { seat, play, score } => {
                draft.mover()?;
                let board = draft.state.board();
                play.check(board, draft.rules)?;
                let (was, is) =
                    (play.score(old.board(), draft.rules), play.score(board, draft.rules));
                if self.list.contains(&was.words[0].0) && !self.list.contains(&is.words[0].0) {
                    return Err(IllegalMove::Phony(vec![draft.rules.tiles.word(&is.words[0].0)]));
                }
                draft.make_room(&play.spent())?;
                let score = if *score == was.total { is.total } else { *score };
                draft.push(Event::Play { seat: *seat, play: *play, score })?;
                draft.refill(*seat)
            }
            Event::Exchange { tiles, .. } => {
                draft.make_room(&tiles.known)?;
                draft.push(event.clone())?;
                draft.refill(old.to_move)
            }
            Event::Withdrawn { .. } => {
                let open = draft.state.open_play().ok_or(IllegalMove::NothingToChallenge)?;
                draft.push(Event::Withdrawn { points: -open.score })
            }
            Event::HandSet { seat, rack, by: SetBy::Record }
                if !rack.known.is_empty() && !draft.state.is_over() =>
            {
                // A rack that the correction makes impossible is dropped rather than the turn.
                let mut tried = draft.clone();
                if tried.set_hand(*seat, rack.known.clone()).is_ok() {
                    *draft = tried;
                }
                Ok(())
            }
            Event::OutBonus { seat, tiles, points } if draft.out_seat() == Some(*seat) => {
                let others =
                    draft.state.seats().flat_map(|seat| draft.state.rack(seat).known.iter());
                let left: Tiles =
                    others.chain(draft.state.pool().order().iter().copied()).collect();
                let set = &draft.rules.tiles;
                let times = if *points == set.worth(tiles) { 1 } else { 2 };
                draft.push(Event::OutBonus {
                    seat: *seat,
                    points: set.worth(&left) * times,
                    tiles: left,
                })
            }
            Event::Draw { .. }
            | Event::BagShuffled(_)
            | Event::HandSet { .. }
            | Event::DrawsFixed(_)
            | Event::Recording(_) => Ok(()),
            _ => draft.push(event.clone()),
        }
    }
}

impl Draft<'_> {
    /// Makes sure that the mover's rack can hold `tiles`, forgetting a recorded rack that cannot.
    pub fn make_room(&mut self, tiles: &Tiles) -> Result<(), IllegalMove> {
        let seat = self.mover()?;
        let rack = self.state.rack(seat);
        let beyond = tiles.without(rack.known.iter());
        if beyond.len() <= rack.unknown && self.state.pool().contents().covers(&beyond) {
            return Ok(());
        }
        self.set_hand(seat, tiles.clone())
    }

    /// Forgets what the mover is known to hold.
    pub fn forget_hand(&mut self) -> Result<(), IllegalMove> {
        let seat = self.mover()?;
        let rack = Rack::of_unknown(self.state.rack(seat).len());
        self.push(Event::HandSet { seat, rack, by: SetBy::Record })
    }
}
