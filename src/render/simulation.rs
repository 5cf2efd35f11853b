//! Simulations and inferred racks.

use super::analysis::PICK;
use super::page::{Ink, Page};
use super::table::{Table, cells};
use crate::session::reply::{Inferred, KeptTile, MeanTurn, Simulated, SimulatedMove};

/// Standard errors in a 95% margin.
const MARGIN: f64 = 1.96;
/// How many of the likeliest tiles are listed.
const TILES_SHOWN: usize = 8;

pub fn simulated(simulated: &Simulated, page: &mut Page) {
    let contested = simulated.moves.iter().any(|tried| tried.win.is_some());
    let points = if contested { ">Equity" } else { ">Points" };
    let mut table =
        Table::new(&[">#", "Move", ">Score", "Leave", ">Wins", points, ">Reply", ">Next", ""]);
    let turn = |turn: Option<MeanTurn>| {
        turn.map(|turn| format!("{:.0} {:2.0}%", turn.score, 100.0 * turn.bingo))
            .unwrap_or_default()
    };
    let samples = simulated.moves.iter().map(|tried| tried.iterations).max().unwrap_or_default();
    // Only a dropped move that looks better than the first needs explaining.
    let first = simulated.moves.first().map(|first| (first.win, first.equity));
    let misleads = |tried: &SimulatedMove| {
        tried.iterations < samples && Some((tried.win, tried.equity)) > first
    };
    for (number, tried) in (1..).zip(&simulated.moves) {
        let (ink, label) = if tried.own { (Ink::Strong, "own") } else { (Ink::Plain, "") };
        let label = if misleads(tried) && !tried.own { "dropped" } else { label };
        let listed = &tried.listed;
        let written =
            format!("{}{}", listed.written, if tried.phonies.is_empty() { "" } else { "*" });
        let equity = match contested {
            true => format!("{:.1}", tried.equity),
            false => format!("{:.1} ±{:.1}", tried.equity, MARGIN * tried.equity_error),
        };
        let (win, reply, next) =
            (wins(tried, simulated.rough), turn(tried.reply), turn(tried.next));
        table.add_in(
            ink,
            cells![number, written, listed.score, listed.leave, win, equity, reply, next, label],
        );
    }
    table.draw(&["Leave"], page);
    let (meaning, turns) = match contested {
        true => ("Equity is the lead gained", "Reply is the opponent's turn and Next your own"),
        false => ("Points are those expected", "Next is the turn after"),
    };
    page.say(&format!(
        "{meaning} over this move and the next {}, with the tiles kept, in up to {samples} samples. \
         {turns}: the mean score, and the chance of a bingo.",
        simulated.plies
    ));
    if simulated.moves.iter().any(misleads) {
        page.say("A move with better figures than the first was dropped early: its few samples were lucky ones, and the leader did as well on them.");
    }
    if simulated.by_spread {
        page.say("The first move wins no more often than another, so spread decided.");
    }
    for tried in simulated.moves.iter().filter(|tried| !tried.phonies.is_empty()) {
        page.say(&format!(
            "* Phony: {}. The figures take it that nobody challenges.",
            tried.phonies.join(", ")
        ));
    }
    page.say(PICK);
}

/// A rough chance gets no margin, since it errs by more than its samples show. Samples never
/// show that a game is certain.
fn wins(tried: &SimulatedMove, is_rough: bool) -> String {
    match tried.win.zip(tried.win_error) {
        Some((win, _)) if is_rough => format!("~{:.0}%", (100.0 * win).clamp(1.0, 99.0)),
        Some((0.9995.., _)) => ">99.9%".to_owned(),
        Some((..0.0005, _)) => "<0.1%".to_owned(),
        Some((win, error)) => format!("{:.1}% ±{:.1}", 100.0 * win, 100.0 * MARGIN * error),
        None => String::new(),
    }
}

pub fn inferred(inferred: &Inferred, page: &mut Page) {
    let Inferred { player, kept, known, .. } = inferred;
    if *kept == 0 {
        return page.say(&format!(
            "{player} kept no tiles, so any of the unseen ones is as likely as its count."
        ));
    }
    let certain = if known.is_empty() {
        String::new()
    } else {
        format!(", of which a withdrawn play showed {known}")
    };
    page.say(&format!("{player} kept {kept} tile{}{certain}.", if *kept == 1 { "" } else { "s" }));
    let percent = |chance: f64| format!("{:.0}%", 100.0 * chance);
    let mut table = Table::new(&["Tile", ">Chance", ">By count"]);
    let (likeliest, rest) = inferred.tiles.split_at(TILES_SHOWN.min(inferred.tiles.len()));
    for tile in likeliest {
        table.add(cells![tile.tile, percent(tile.chance), percent(tile.prior)]);
    }
    table.draw(&[], page);
    let is_unlikely = |tile: &&KeptTile| tile.chance < tile.prior / 2.0;
    let unlikely: Vec<&str> =
        rest.iter().filter(is_unlikely).map(|tile| tile.tile.as_str()).collect();
    if !unlikely.is_empty() {
        page.say(&format!("Less than half as likely as by count: {}.", unlikely.join(" ")));
    }
    let leaves = inferred
        .leaves
        .iter()
        .map(|likely| format!("{} {:.1}%", likely.leave, 100.0 * likely.chance));
    if *kept > 1 && !inferred.leaves.is_empty() {
        page.say(&format!("The likeliest leaves: {}.", leaves.collect::<Vec<_>>().join(", ")));
    }
    if !inferred.explained {
        page.say("Every rack had a clearly better move, so this allows for a weaker player.");
    }
    if inferred.is_guess {
        page.say("This is a guess from the moves passed over; `sim infer=yes` uses it.");
    }
}
