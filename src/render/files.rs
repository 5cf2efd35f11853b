//! Saved games and warnings.

use super::page::{Ink, Page, Row};
use super::table::{Table, cells};
use crate::session::reply::{Saves, Warning};
use crate::tiles::Points;

const SAVES_SHOWN: usize = 18;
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
