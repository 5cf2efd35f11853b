//! Chances of winning read from the odds table, for where nothing is searched.

use crate::engine::Equity;
use crate::engine::odds::WinTable;
use crate::game::{Rules, Seat, State, View};
use crate::tiles::Points;

/// The chance of the seat in view once it has made a move of that equity; `None` alone.
pub fn after_move(odds: &WinTable, view: &View, equity: Equity) -> Option<f64> {
    let own = Equity::from(view.scores[view.seat.0]) + equity;
    // The next player sees about half a rack fewer tiles unseen.
    let unseen = view.unseen.len().saturating_sub(view.hand.len() / 2);
    let others = view.scores.iter().enumerate().filter(|&(seat, _)| seat != view.seat.0);
    against_all(others.map(|(_, &score)| 1.0 - odds.chance(Equity::from(score) - own, unseen)))
}

/// The seat's chance by the scores alone, and its result once the game is over; `None` alone.
pub fn by_scores(odds: &WinTable, rules: &Rules, state: &State, seat: Seat) -> Option<f64> {
    let others = || state.seats().filter(|&other| other != seat);
    if state.is_over() {
        let winners = state.winners(rules);
        let share = if winners.contains(&seat) { 1.0 / winners.len() as f64 } else { 0.0 };
        return others().next().map(|_| share);
    }
    let turns_away =
        |seat: Seat| (seat.0 + state.seat_count() - state.to_move.0) % state.seat_count();
    let held =
        state.seats().filter(|&seat| seat != state.to_move).map(|seat| state.rack(seat).len());
    let unseen = state.bag_count() + held.sum::<usize>();
    against_all(others().map(|other| {
        let lead: Points = state.score(seat) - state.score(other);
        match turns_away(seat) < turns_away(other) {
            true => odds.chance(lead.into(), unseen),
            false => 1.0 - odds.chance((-lead).into(), unseen),
        }
    }))
}

/// The chance of beating everybody, from those of beating each: the odds against add up.
fn against_all(chances: impl Iterator<Item = f64>) -> Option<f64> {
    let against = chances.map(|chance| (1.0 - chance) / chance).reduce(|a, b| a + b)?;
    Some(1.0 / (1.0 + against))
}

/// A chance as a player reads it. Only a proved one is ever 0% or 100%.
pub fn percent(chance: f64, exact: bool) -> String {
    match 100.0 * chance {
        ..0.5 if !exact || chance > 0.0 => "under 1%".to_owned(),
        99.5.. if !exact || chance < 1.0 => "over 99%".to_owned(),
        percent => format!("{percent:.0}%"),
    }
}
