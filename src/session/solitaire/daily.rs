//! The deal of the day.

use super::share::daily_command;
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
const SHORT_SERIES: Seed = Seed(0x0073_686f_7274);

/// Fixed for ever, so that every version deals the same day alike.
fn seed_of(date: Date, short: bool) -> Seed {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let series = if short { SHORT_SERIES } else { SERIES };
    series.part(number as u64).short()
}

pub fn daily(
    current: &mut Current,
    context: &Context,
    day: Day,
    short: bool,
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
    let kind = GameKind::Daily { date, short };
    let command = daily_command(&kind);
    let begun = begun_daily(current.game(), context, &kind);
    let seen = begun.is_some();
    if let Some(game) = begun.filter(|_| !again) {
        let note = match game.state().is_over() {
            true => format!(
                "You have played the deal of {date}; `{command} {date} again=yes` deals it afresh."
            ),
            false => format!("The deal of {date}, where you left it."),
        };
        return start(current, context, game, vec![note], control);
    }
    let mut game = first_game(seed_of(date, short));
    game.players = vec![Player::person(&context.settings.name)];
    game.kind = kind;
    game.word_list = context.library.stand_in.clone();
    // Whoever has seen the draws has had help.
    game.helped = seen;
    let length = if short {
        "you have five turns, and everyone gets these tiles."
    } else {
        "everyone gets these tiles. `daily short` is a five-turn one."
    };
    start(
        current,
        context,
        game,
        vec![format!("The deal of {date}: {length} `par` is the score to aim at.")],
        control,
    )
}

/// That day's game, if it is in hand or, in the shell, among those kept.
fn begun_daily(game: &Game, context: &Context, kind: &GameKind) -> Option<Game> {
    if game.kind == *kind {
        return Some(game.clone());
    }
    if !context.interactive {
        return None;
    }
    let is_it = |summary: &save::Summary| summary.daily == kind.daily_date();
    let listed =
        context.home.saves().into_iter().filter(|listed| listed.summary.as_ref().is_ok_and(is_it));
    listed
        .filter_map(|listed| saved_game(context.home, listed.name))
        .find(|game| game.kind == *kind)
}
