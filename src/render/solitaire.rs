//! Statistics.

use super::page::{Ink, Page, Row};
use super::table::{Table, cells};
use crate::session::reply::Stats;
use crate::session::wording::counted;

const CHART_ROWS: usize = 4;

const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn stats(stats: &Stats, page: &mut Page) {
    match (stats.games, stats.puzzles.len()) {
        (0, 0) => page.say("No game has been finished in the shell yet. Play one to its end, or try `daily short`."),
        (0, _) => {}
        _ => games(stats, page),
    }
    if !stats.puzzles.is_empty() {
        let mut table = Table::new(&["Puzzles", ">Tried", ">Solved", ">With help"]);
        for record in &stats.puzzles {
            table.add(cells![record.kind, record.tried, record.solved, record.solved_with_help]);
        }
        table.draw(&[], page);
    }
}

fn games(stats: &Stats, page: &mut Page) {
    let with_help =
        |name: &str, helped| if helped { format!("{name}, with help") } else { name.to_owned() };
    let mut table = Table::new(&["Rules", ">Games", ">Mean", ">Best", ">Of par", ">Bingos"]);
    for group in &stats.groups {
        let share = group
            .share_of_par
            .map(|share| format!("{}%", (100.0 * share).round() as i64))
            .unwrap_or_default();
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
