//! `clock` and `overtime`: the time that is left, and the penalty for going over it.

use super::{Action, Spec};
use crate::engine::SearchControl;
use crate::game::Effect;
use crate::line::{Opt, Parsed, Value};
use crate::session::describe::{names, seat_of};
use crate::session::turn::take_turn;
use crate::session::{Code, Result, Session};
use crate::text::{Page, Text, text};
use crate::view::{Body, Reply};
use serde::Serialize;
use std::time::Duration;

pub const CLOCK: Spec = Spec {
    name: "clock",
    summary: "Show each player's time",
    details: "For games started with `clock=`. A clock runs on its player's turn while the \
        shell is open. At the end, each started minute of overtime costs ten points.",
    examples: &[("clock", "")],
    read: |_| Ok(ClockArgs.into()),
    ..Spec::PLAIN
};

pub const OVERTIME: Spec = Spec {
    name: "overtime",
    form: "M:SS",
    summary: "Take ten points for each started minute over time",
    options: &[Opt::PLAYER],
    examples: &[("overtime 1:01 player=Ann", "twenty points")],
    read: |args| {
        let over = minutes_and_seconds(args.required("a time")?)?;
        Ok(OvertimeArgs { over, player: args.option("player", Value::name)? }.into())
    },
    ..Spec::PLAIN
};

fn minutes_and_seconds(value: Value) -> Parsed<Duration> {
    let (minutes, seconds) = value.text.split_once(':').unwrap_or((&value.text, "0"));
    match (minutes.parse::<u64>(), seconds.parse::<u64>()) {
        (Ok(minutes @ 0..1000), Ok(seconds @ 0..60)) if minutes + seconds > 0 => {
            Ok(Duration::from_secs(60 * minutes + seconds))
        }
        _ => Err(value.refuse("minutes and seconds, such as 1:01")),
    }
}

#[derive(Clone, Debug, Serialize)]
struct TimesLeft {
    /// By seat.
    remaining: Vec<crate::game::TimeLeft>,
    players: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ClockArgs;

impl Action for ClockArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let game = session.game();
        let remaining =
            game.state().seats().map(|seat| game.remaining(seat)).collect::<Option<_>>();
        let remaining = remaining.ok_or_else(|| {
            Code::NotApplicable
                .because("this game has no clocks; `new standard clock=25` starts one")
        })?;
        Ok(TimesLeft { remaining, players: names(game) }.into())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct OvertimeArgs {
    over: Duration,
    player: Option<String>,
}

impl Action for OvertimeArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Rigs
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let seat = match &self.player {
            Some(name) => seat_of(current.game(), name)?,
            None if current.game().players.len() == 1 => current.game().state().to_move,
            None => {
                return Err(Code::BadArgument.because(format!(
                    "say who went over time: add `player=` and one of {}",
                    names(current.game(),).join(", ")
                )));
            }
        };
        take_turn(current, context, control, &|draft| draft.overtime(seat, self.over))
    }
}

impl Body for TimesLeft {
    fn show(&self, page: &mut Page) {
        let each = self.players.iter().zip(&self.remaining);
        let each = each.map(|(name, left)| text!("{} {}", Text::name(name), left));
        page.say(text!("{}.", Text::join(each, ", ")));
    }

    fn is_public(&self) -> bool {
        true
    }
}

#[cfg(test)]
mod tests {
    use crate::game::Seat;
    use crate::session::Session;
    use crate::session::context::Clock;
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
        let mut shell = Session::resume(Home::at(folder.path()), None, &[]).0;
        type_at(
            &mut shell,
            &[(0, "new standard clock=5+10"), (20, "bag"), (30, "pass"), (37, "log")],
        );
        assert_eq!(remaining(&shell), [280, 293]);
        drop(shell);
        let mut shell = Session::resume(Home::at(folder.path()), None, &[]).0;
        shell.state.current.stopwatch = None;
        type_at(&mut shell, &[(9000, "clock"), (9003, "undo"), (9004, "clock")]);
        assert_eq!(remaining(&shell), [269, 290]);
    }

    #[test]
    fn no_clock_runs_while_a_finished_game_is_studied() {
        let folder = tempfile::tempdir().unwrap();
        let mut shell = Session::resume(Home::at(folder.path()), None, &[]).0;
        let played = [(0, "new standard clock=1"), (5, "pass"), (7, "resign")];
        type_at(&mut shell, &played);
        type_at(&mut shell, &[(10, "goto 0"), (500, "bag"), (900, "pick 1")]);
        type_at(&mut shell, &[(904, "pick 1"), (990, "clock")]);
        assert_eq!(remaining(&shell), [55, 58]);
    }

    #[test]
    fn a_solved_endgame_says_that_it_leaves_overtime_out() {
        let mut shell = Session::resume(Home::default(), None, &[]).0;
        type_at(&mut shell, &[(0, "new standard clock=1 seed=1")]);
        while shell.game().state().bag_count() > 0 {
            type_at(&mut shell, &[(0, "pick 1")]);
        }
        for (second, is_over_time) in [(1, false), (100, true)] {
            type_at(&mut shell, &[(second, "clock")]);
            let reply = shell.execute(shell.parse("endgame time=0.1").unwrap().unwrap()).unwrap();
            assert_eq!(reply.notes.iter().any(|it| it.plain().contains("overtime")), is_over_time);
        }
    }

    #[test]
    fn overtime_is_charged_once_at_the_end_and_can_change_the_winner() {
        let folder = tempfile::tempdir().unwrap();
        let mut shell = Session::resume(Home::at(folder.path()), None, &[]).0;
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
