//! A daily's result, to paste to friends.

use crate::analysis::played::bingos;
use crate::analysis::review::Review;
use crate::game::{Game, GameKind, Seat};
use crate::session::reply::Report;
use crate::session::wording::counted;
use jiff::civil::Date;

/// The result in two lines that give no word away: the score, and a square for each turn.
pub fn share(date: Date, game: &Game, report: &Report, review: Option<&Review>) -> String {
    let score = game.state().score(Seat(0));
    let words = if report.is_everyday { "everyday " } else { "" };
    let par = report
        .par
        .and_then(|par| score.percent_of(par))
        .map(|share| format!(", {share}% of {words}par"));
    let bingos = counted(bingos(game, Seat(0)), "bingo");
    let helped = if game.helped { ", with help" } else { "" };
    let turns = review
        .iter()
        .flat_map(|review| &review.turns)
        .filter_map(|turn| turn.verdict.as_ref().ok());
    let squares: String = turns
        .map(|judged| match judged.cost().equity.points() {
            ..3.0 => '🟩',
            ..15.0 => '🟨',
            _ => '⬜',
        })
        .collect();
    format!(
        "tilerack {} {date}: {score}{}, {bingos}{helped}\n{squares}",
        daily_command(&game.kind),
        par.unwrap_or_default()
    )
    .trim_end()
    .to_owned()
}

/// The command that deals this kind of daily, without its date.
pub fn daily_command(kind: &GameKind) -> &'static str {
    if kind.turn_limit().is_some() { "daily short" } else { "daily" }
}
