//! The deal of the day.

use crate::command::Day;
use crate::engine::SearchControl;
use crate::formats::save;
use crate::game::{Game, GameKind, Player};
use crate::session::context::Context;
use crate::session::current::{Current, first_game};
use crate::session::files::saves::saved_game;
use crate::session::game::start::start;
use crate::session::reply::Reply;
use crate::session::{Code, Result};
use crate::tiles::Seed;
use jiff::civil::Date;

/// Sets the daily seeds apart from the small numbers that people type.
const SERIES: Seed = Seed(0x0064_6169_6c79);

/// Fixed for ever, so that every version deals the same day alike.
fn seed_of(date: Date) -> Seed {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    SERIES.part(number as u64).short()
}

pub fn daily(
    current: &mut Current,
    context: &Context,
    day: Day,
    again: bool,
    control: SearchControl,
) -> Result<Reply> {
    let today = context.clock.today();
    let date = match day {
        Day::Today => today,
        Day::Yesterday => today.yesterday().unwrap_or(today),
        Day::On(date) => date,
    };
    if date > today {
        return Err(Code::BadArgument
            .because(format!("{date} has not come yet; give a date up to {today}")));
    }
    let begun = begun_daily(current.game(), context, date);
    let seen = begun.is_some();
    if let Some(game) = begun.filter(|_| !again) {
        let note = match game.state().is_over() {
            true => format!(
                "You have played the deal of {date}; `daily {date} again=yes` deals it afresh."
            ),
            false => format!("The deal of {date}, where you left it."),
        };
        return start(current, context, game, vec![note], control);
    }
    let mut game = first_game(seed_of(date));
    game.players = vec![Player::person(&context.settings.name)];
    game.kind = GameKind::Daily { date, short: false };
    // Whoever has seen the draws has had help.
    game.helped = seen;
    start(
        current,
        context,
        game,
        vec![format!(
            "The deal of {date}: everyone gets these tiles. `par` is the score to aim at."
        )],
        control,
    )
}

/// That day's game, if it is in hand or, in the shell, among those kept.
fn begun_daily(game: &Game, context: &Context, date: Date) -> Option<Game> {
    if game.kind.daily_date() == Some(date) {
        return Some(game.clone());
    }
    if !context.interactive {
        return None;
    }
    let is_it = |summary: &save::Summary| summary.daily == Some(date);
    let listed =
        context.home.saves().into_iter().find(|listed| listed.summary.as_ref().is_ok_and(is_it))?;
    saved_game(context.home, listed.name)
}
