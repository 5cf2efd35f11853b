//! Matches, calibration and the benchmark.

use super::page::Page;
use super::table::{Table, cells};
use crate::session::reply::{Bench, Calibration, Match};

fn percent(share: f64) -> String {
    format!("{:.1}%", 100.0 * share)
}

pub fn result(result: &Match, page: &mut Page) {
    let mut table = Table::new(&["Side", "Level", ">Wins", ">Mean score", ">Bingos a game"]);
    for (side, name) in ["a", "b"].into_iter().enumerate() {
        let (score, bingos) = (result.mean_scores[side], result.mean_bingos[side]);
        table.add(cells![
            name,
            result.levels[side],
            result.wins[side],
            format!("{score:.1}"),
            format!("{bingos:.2}")
        ]);
    }
    table.draw(&[], page);
    let (share, [low, high]) = (percent(result.share), result.interval.map(percent));
    let Match { games, ties, seed, games_per_second, mean_turns, .. } = result;
    page.say(&format!(
        "Side a won {share} of {games} games (95% interval {low} to {high}); {ties} tied."
    ));
    page.say(&format!(
        "{mean_turns:.1} turns a game, {games_per_second:.1} games a second, seed {seed}."
    ));
}

pub fn calibration(calibration: &Calibration, page: &mut Page) {
    let mut table = Table::new(&["Tenth", ">Positions", ">Forecast", ">Won"]);
    for (tenth, found) in calibration.tenths.iter().enumerate() {
        let range = format!("{}-{}%", 10 * tenth, 10 * tenth + 10);
        table.add(cells![range, found.positions, percent(found.forecast), percent(found.won)]);
    }
    table.draw(&[], page);
}

pub fn bench(bench: &Bench, page: &mut Page) {
    let mut table = Table::new(&["Work", ">Rate", ""]);
    for rate in &bench.rates {
        table.add(cells![
            rate.name,
            format!("{:.0}", rate.per_second),
            format!("{} a second", rate.unit)
        ]);
    }
    table.draw(&[], page);
    page.say(&format!("Signature: {}", bench.signature));
}
