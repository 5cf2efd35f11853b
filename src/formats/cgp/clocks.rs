//! The operations `tmr` and `ti`: the milliseconds that each player has left, and the increment.

use crate::game::{Clocks, Game, Seat, TimeControl};
use std::time::Duration;

/// Clocks that show those times, the mover's first. CGP does not say what they started from, so
/// the fullest stands for that. `None` if no clocks of ours can show them.
pub fn read(remaining: &str, increment: Option<&str>, seats: usize) -> Option<Clocks> {
    let left: Vec<i32> = remaining.split('/').map(|it| it.parse().ok()).collect::<Option<_>>()?;
    let initial = u64::try_from(*left.iter().max()?).unwrap_or(0).div_ceil(1000).max(1);
    let increment = increment.map_or(Some(0), |text| text.parse::<u64>().ok())? / 1000;
    let control = TimeControl {
        initial: Duration::from_secs(initial),
        increment: Duration::from_secs(increment),
    };
    let used = |&left: &i32| Duration::from_millis((1000 * initial as i64).abs_diff(left.into()));
    let used: Vec<Duration> = left.iter().map(used).collect();
    let fits = used.len() == seats && used.iter().all(|&time| time <= Clocks::MOST_USED);
    (fits && control.is_sound()).then_some(Clocks { control, used })
}

pub fn write(game: &Game) -> Option<String> {
    let (state, increment) = (game.state(), game.clocks.as_ref()?.control.increment);
    let left = |seat: Seat| {
        let seat = Seat((state.to_move.0 + seat.0) % state.seat_count());
        Some((game.remaining(seat)?.0 * 1000).to_string())
    };
    let mut text =
        format!("tmr {};", state.seats().map(left).collect::<Option<Vec<_>>>()?.join("/"));
    if !increment.is_zero() {
        text += &format!(" ti {};", increment.as_millis());
    }
    Some(text)
}
