//! Running the game's clocks. A stopwatch times each stretch between commands, and each bot's
//! thinking, and the time goes to whoever was to move.

use crate::game::{Draft, Event, Game, Seat};
use crate::session::context::Context;
use crate::session::current::{Current, Parts};
use crate::session::describe::position::names;
use crate::session::reply::{Reply, TimesLeft};
use crate::session::{Code, Result};

pub fn clock(game: &Game) -> Result<Reply> {
    let remaining = game.state().seats().map(|seat| game.remaining(seat)).collect::<Option<_>>();
    let remaining = remaining.ok_or_else(|| {
        Code::NotApplicable.because("this game has no clocks; `new standard clock=25` starts one")
    })?;
    Ok(TimesLeft { remaining, players: names(game) }.into())
}

/// Charges the time since the last charge to the player to move.
pub fn charge_mover(current: &mut Current, context: &Context) {
    let state = current.game().state();
    let mover = (!state.is_over()).then_some(state.to_move);
    charge(current, context, mover.as_slice());
}

/// Charges the bots for the replies in a step, and adds the overtime if the step ends the game.
pub fn close_step(current: &mut Current, context: &Context, parts: Parts) -> Result<Parts> {
    let (mut events, state) = parts;
    let players = &current.game().players;
    let bots: Vec<Seat> = events
        .iter()
        .filter_map(Event::mover)
        .filter(|seat| players[seat.0].bot.is_some())
        .collect();
    charge(current, context, &bots);
    let mut draft = Draft::new(&current.game().rules, &state);
    current.game().charge_overtime(&mut draft)?;
    let (penalties, state) = draft.into_parts();
    events.extend(penalties);
    Ok((events, state))
}

/// Restarts the stopwatch, and shares its time among those seats. A script's never runs.
fn charge(current: &mut Current, context: &Context, seats: &[Seat]) {
    if !context.interactive {
        return;
    }
    let now = context.clock.stopwatch();
    let since = current.stopwatch.replace(now).unwrap_or(now);
    let time = now.duration_since(since);
    if current.game().clocks.is_some()
        && !seats.is_empty()
        && let Some(clocks) = &mut current.game_mut().clocks
    {
        seats.iter().for_each(|&seat| clocks.charge(seat, time / seats.len() as u32));
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Seat;
    use crate::session::Session;
    use crate::session::clock::Clock;
    use crate::storage::Home;
    use crate::tiles::Points;
    use jiff::{Timestamp, tz::TimeZone};

    /// Types each line at its second, while the system's time jumps back and forth.
    fn type_at(session: &mut Session, lines: &[(u64, &str)]) {
        for &(second, line) in lines {
            let wall = Timestamp::constant(second as i64 % 3 * 1_000_000, 0);
            session.clock = Clock::at(wall.to_zoned_datetime(TimeZone::UTC))
                .with_stopwatch_at(std::time::Duration::from_secs(second));
            session.execute(session.parse(line).unwrap().unwrap()).unwrap();
        }
    }

    fn remaining(session: &Session) -> [i64; 2] {
        [0, 1].map(|seat| session.game().remaining(Seat(seat)).unwrap().0)
    }

    #[test]
    fn a_clock_runs_only_on_its_turn_and_while_the_shell_is_open() {
        let folder = tempfile::tempdir().unwrap();
        let mut shell = Session::resume(Home::at(folder.path()), None).0;
        type_at(
            &mut shell,
            &[(0, "new standard clock=5+10"), (20, "bag"), (30, "pass"), (37, "log")],
        );
        assert_eq!(remaining(&shell), [280, 293]);
        drop(shell);
        let mut shell = Session::resume(Home::at(folder.path()), None).0;
        shell.state.current.stopwatch = None;
        type_at(&mut shell, &[(9000, "clock"), (9003, "undo"), (9004, "clock")]);
        assert_eq!(remaining(&shell), [269, 290]);
    }

    #[test]
    fn overtime_is_charged_once_at_the_end_and_can_change_the_winner() {
        let folder = tempfile::tempdir().unwrap();
        let mut shell = Session::resume(Home::at(folder.path()), None).0;
        std::fs::write(folder.path().join("tiles.csv"), "A,2,1,1\nT,2,1,0\n").unwrap();
        let tiles = folder.path().join("tiles.csv").display().to_string();
        let new = format!("new standard clock=1 challenge=5 hand=2 deal=AT tiles=\"{tiles}\"");
        type_at(&mut shell, &[(0, &new), (121, "play 8H AT")]);
        assert_eq!(shell.game().state().scores(), [Points(4 + 4 - 20), Points(0)]);
        assert_eq!(shell.game().state().winners(&shell.game().rules), [Seat(1)]);
        type_at(&mut shell, &[(500, "challenge")]);
        assert_eq!(shell.game().state().scores(), [Points(4 + 5 + 4 - 20), Points(0)]);
        assert_eq!(remaining(&shell), [-61, 60]);
    }
}
