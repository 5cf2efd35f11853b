//! The time left in a game with clocks, and what going over it costs.

use super::{Clocks, Draft, Event, Game, IllegalMove, Seat, State, TimeLeft};
use crate::tiles::Points;
use std::time::Duration;

/// What each started minute of overtime costs.
const OVERTIME_PENALTY: Points = Points(-10);

impl Game {
    /// `None` in a game without clocks.
    pub fn remaining(&self, seat: Seat) -> Option<TimeLeft> {
        self.remaining_in(self.state(), seat)
    }

    fn remaining_in(&self, state: &State, seat: Seat) -> Option<TimeLeft> {
        let Clocks { control, used } = self.clocks.as_ref()?;
        let seats = state.seat_count();
        let waits = (seat.0 + seats - self.setup().to_move.0) % seats;
        let moves = state.turn.saturating_sub(waits).div_ceil(seats);
        let allowed = control.initial + control.increment * moves as u32;
        let left = allowed.as_millis() as i64 - used[seat.0].as_millis() as i64;
        Some(TimeLeft(left.div_euclid(1000)))
    }

    /// Adds the overtime penalties to a step from the cursor, if it ends the game. What was charged
    /// at an earlier ending, which a challenge reopened, is not charged again.
    pub fn charge_overtime(&self, draft: &mut Draft) -> Result<(), IllegalMove> {
        for seat in draft.state.seats().filter(|_| self.clocks.is_some()) {
            let over = self.remaining_in(&draft.state, seat).and_then(TimeLeft::overtime);
            let Some(over) = over.filter(|_| draft.state.is_over()) else { continue };
            let points = overtime_penalty(over) - self.overtime_charged(seat);
            if points < Points::ZERO {
                draft.push(Event::TimePenalty { seat, points })?;
            }
        }
        Ok(())
    }

    fn overtime_charged(&self, seat: Seat) -> Points {
        let path = self.history.path_to(self.history.cursor());
        let events = path.into_iter().flat_map(|id| &self.history.step(id).events);
        let charged = |event: &Event| match *event {
            Event::TimePenalty { seat: theirs, points } if theirs == seat => points,
            _ => Points::ZERO,
        };
        events.map(charged).sum()
    }
}

/// Ten points off for each started minute.
fn overtime_penalty(over: Duration) -> Points {
    OVERTIME_PENALTY * over.as_secs().div_ceil(60).min(Points::LIMIT.0 as u64) as i32
}

impl Draft<'_> {
    pub fn overtime(&mut self, seat: Seat, over: Duration) -> Result<(), IllegalMove> {
        self.push(Event::TimePenalty { seat, points: overtime_penalty(over) })
    }
}
