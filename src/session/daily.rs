//! The deal of the day.

use super::reply::{Reply, Report};
use super::wording::counted;
use super::{Code, Result, Session, ending, start};
use crate::analysis::review::Review;
use crate::engine::SearchControl;
use crate::formats::save;
use crate::game::{Game, GameKind, Player, Seat};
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

impl Session {
    pub(super) fn daily(
        &mut self,
        date: Option<Date>,
        again: bool,
        control: SearchControl,
    ) -> Result<Reply> {
        let today = jiff::ZonedDateTime::now().date();
        let date = date.unwrap_or(today);
        if date > today {
            return Err(Code::BadArgument
                .because(format!("{date} has not come yet; give a date up to {today}")));
        }
        let begun = self.begun_daily(date);
        let seen = begun.is_some();
        if let Some(game) = begun.filter(|_| !again) {
            let note = match game.state().is_over() {
                true => format!(
                    "You have played the deal of {date}; `daily {date} again=yes` deals it afresh."
                ),
                false => format!("The deal of {date}, where you left it."),
            };
            return Ok(self.start(game, vec![note], control));
        }
        let mut game = start::first_game(seed_of(date));
        game.players = vec![Player::person(&self.settings.name)];
        game.kind = GameKind::Daily { date, short: false };
        // Whoever has seen the draws has had help.
        game.helped = seen;
        Ok(self.start(
            game,
            vec![format!(
                "The deal of {date}: everyone gets these tiles. `par` is the score to aim at."
            )],
            control,
        ))
    }

    /// That day's game, if it is on the table or, in the shell, among those kept.
    fn begun_daily(&self, date: Date) -> Option<Game> {
        if self.game.kind.daily_date() == Some(date) {
            return Some(self.game.clone());
        }
        self.keeper.as_ref()?;
        let is_it = |summary: &save::Summary| summary.daily == Some(date);
        let listed = self
            .home
            .saves()
            .into_iter()
            .find(|listed| listed.summary.as_ref().is_ok_and(is_it))?;
        self.saved_game(listed.name)
    }
}

/// The result in two lines that give no word away: the score, and a square for each turn.
pub fn share(date: Date, game: &Game, report: &Report, review: Option<&Review>) -> String {
    let score = game.state().score(Seat(0));
    let par =
        report.par.and_then(|par| score.percent_of(par)).map(|share| format!(", {share}% of par"));
    let bingos = counted(ending::bingos(game, Seat(0)), "bingo");
    let helped = if game.helped { ", with help" } else { "" };
    let turns = review.iter().flat_map(|review| &review.turns).filter_map(|turn| turn.judged());
    let squares: String = turns
        .map(|judged| match judged.loss.points() {
            ..3.0 => '🟩',
            ..15.0 => '🟨',
            _ => '⬜',
        })
        .collect();
    format!(
        "tilerack daily {date}: {score}{}, {bingos}{helped}\n{squares}",
        par.unwrap_or_default()
    )
    .trim_end()
    .to_owned()
}
