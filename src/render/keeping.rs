//! Saves, warnings, settings and statistics.

use super::page::{Ink, Page, Row};
use super::table::{Table, cells};
use crate::session::reply::{Saves, Setting, Stats, Warning};
use crate::session::wording::counted;
use crate::tiles::Points;

const SAVES_SHOWN: usize = 18;
const CHART_ROWS: usize = 4;
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn warnings(warnings: &[Warning], page: &mut Page) {
    for warning in warnings {
        page.wrap(Row::of("warning: ", Ink::Bad), &warning.message);
    }
}

pub fn saves(list: &Saves, page: &mut Page) {
    if list.saves.is_empty() {
        return page.say("There are no saved games yet; `save NAME` makes one.");
    }
    let shown = if list.all { list.saves.len() } else { list.saves.len().min(SAVES_SHOWN) };
    let mut table = Table::new(&["Name", "Date", "Game", "Players", ">Turn", "Score"]);
    for save in &list.saves[..shown] {
        let Some(game) = &save.game else {
            table.add(cells![save.name]);
            table.aside(save.problem.clone().unwrap_or_default());
            continue;
        };
        let scores: Vec<String> = game.scores.iter().map(Points::to_string).collect();
        let turn = if game.over { "over".to_owned() } else { (game.turn + 1).to_string() };
        table.add(cells![
            save.name,
            game.date,
            game.rules,
            game.players.join(", "),
            turn,
            scores.join(" / ")
        ]);
    }
    table.draw(&["Players"], page);
    let older = list.saves.len() - shown;
    let more = if older > 0 { format!(" `saves all` lists {older} more.") } else { String::new() };
    page.say(&format!("`load NAME` opens one.{more}"));
}

pub fn settings(settings: &[Setting], page: &mut Page) {
    let mut table = Table::new(&["Setting", "Value", "Meaning"]);
    settings
        .iter()
        .for_each(|setting| table.add(cells![setting.name, setting.value, setting.about]));
    table.draw(&["Meaning"], page);
    page.say("`set NAME VALUE` changes one, and `set save` keeps them.");
}

pub fn stats(stats: &Stats, page: &mut Page) {
    if stats.games == 0 {
        return page.say(
            "No game has been finished in the shell yet. Play one to its end, or try `daily`.",
        );
    }
    let with_help =
        |name: &str, helped| if helped { format!("{name}, with help") } else { name.to_owned() };
    let mut table = Table::new(&["Rules", ">Games", ">Mean", ">Best", ">Of par", ">Bingos"]);
    for group in &stats.groups {
        let share =
            group.share_of_par.map(|share| format!("{:.0}%", 100.0 * share)).unwrap_or_default();
        table.add(cells![
            with_help(group.rules, group.helped),
            group.games,
            format!("{:.0}", group.mean),
            group.best,
            share,
            group.bingos
        ]);
    }
    table.draw(&[], page);
    if !stats.bots.is_empty() {
        let mut table = Table::new(&["Against", ">Won", ">Lost", ">Tied"]);
        stats.bots.iter().for_each(|bot| {
            table.add(cells![with_help(bot.level, bot.helped), bot.wins, bot.losses, bot.ties])
        });
        table.draw(&[], page);
    }
    let best = stats
        .best_word
        .as_ref()
        .map(|best| format!("Best word: {} for {}. ", best.word, best.score));
    let (streak, longest) = (counted(stats.streak, "day"), stats.best_streak);
    page.say(&format!("{}Daily streak: {streak} (longest {longest}).", best.unwrap_or_default()));
    chart(&stats.progress, page);
}

fn chart(shares: &[f64], page: &mut Page) {
    if shares.is_empty() {
        return;
    }
    page.push(Row::of("Share of par, game by game", Ink::Faint));
    let top = shares.iter().copied().fold(1.0, f64::max);
    let steps = BARS.len() - 1;
    for row in (0..CHART_ROWS).rev() {
        let bar = |share: &f64| {
            let height = (share / top * (CHART_ROWS * steps) as f64).round().max(1.0) as usize;
            BARS[height.saturating_sub(row * steps).min(steps)]
        };
        let label = 100.0 * top * (row + 1) as f64 / CHART_ROWS as f64;
        page.push(
            Row::of(format!("{label:>4.0}% "), Ink::Faint)
                .and(shares.iter().map(bar).collect::<String>(), Ink::Good),
        );
    }
}
