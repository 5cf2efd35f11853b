//! `daily`: the deal of the day.

use super::{Action, Spec};
use crate::engine::SearchControl;
use crate::formats::save;
use crate::game::{Effect, Game, GameKind, Player};
use crate::line::{Offer, Opt, Parsed, Value};
use crate::session::current::first_game;
use crate::session::ending::daily_command;
use crate::session::results::saved_game;
use crate::session::turn::start;
use crate::session::{Code, Context, Result, Session};
use crate::tiles::Seed;
use crate::view::Reply;
use jiff::civil::Date;

pub const DAILY: Spec = Spec {
    name: "daily",
    form: "[short] [DATE]",
    summary: "Play the deal of the day",
    details: "Everyone gets the same deal on the same date. The short one is five turns, against \
        par; either, played out, keeps your streak. At the end comes a result to \
        share, which gives no word away. A daily that you began is taken up where you left it.",
    options: &[Opt::switch("again", "Start it afresh")],
    examples: &[
        ("daily short", "five turns"),
        ("daily", "the whole bag"),
        ("daily 2026-01-31", "a past date"),
    ],
    offers: &[&[Offer::Words(&["short", "today", "yesterday"])]],
    read: |args| {
        let short = args.keyword("short");
        let day = args.optional("a date").map_or(Ok(TypedDay::Today), day)?;
        let short = short | args.keyword("short");
        Ok(DailyArgs { day, short, again: args.switch("again")? }.into())
    },
    ..Spec::PLAIN
};

/// Sets the daily seeds apart from the small numbers that people type.
const SERIES: Seed = Seed(0x0064_6169_6c79);

const SHORT_SERIES: Seed = Seed(0x0073_686f_7274);

/// A date as it was typed. Only the session knows what day it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum TypedDay {
    Today,
    Yesterday,
    On(Date),
}

fn day(value: Value) -> Parsed<TypedDay> {
    match value.text.to_lowercase().as_str() {
        "today" => Ok(TypedDay::Today),
        "yesterday" => Ok(TypedDay::Yesterday),
        text => text
            .parse()
            .map(TypedDay::On)
            .map_err(|_| value.refuse("year-month-day, such as 2026-01-31")),
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct DailyArgs {
    day: TypedDay,
    short: bool,
    again: bool,
}

impl Action for DailyArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Replaces
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let DailyArgs { day, short, again } = *self;
        let today = context.clock.today();
        let date = match day {
            TypedDay::Today => today,
            TypedDay::Yesterday => today.yesterday().unwrap_or(today),
            TypedDay::On(date) => date,
        };
        if date > today {
            return Err(Code::BadArgument
                .because(format!("{date} has not come yet; give a date up to {today}")));
        }
        let kind = GameKind::Daily { date, short };
        let command = daily_command(&kind);
        let begun = begun_daily(current.game(), context, &kind);
        let seen = begun.is_some();
        if let Some(game) = begun
            && !again
        {
            let note = match game.state().is_over() {
                true => format!(
                    "You have played the deal of {date}; `{command} {date} again=yes` deals it afresh."
                ),
                false => format!("The deal of {date}, where you left it."),
            };
            return start(current, context, game, vec![note.into()], control);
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
            vec![format!("The deal of {date}: {length} The first word may go anywhere, and `par` is the score to aim at.").into()],
            control,
        )
    }
}

/// Fixed for ever, so that every version deals the same day alike.
fn seed_of(date: Date, short: bool) -> Seed {
    let number =
        i64::from(date.year()) * 10_000 + i64::from(date.month()) * 100 + i64::from(date.day());
    let series = if short { SHORT_SERIES } else { SERIES };
    series.part(number as u64).short()
}

/// That day's game, if it is in hand or, in the shell, among those kept.
fn begun_daily(game: &Game, context: Context, kind: &GameKind) -> Option<Game> {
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
