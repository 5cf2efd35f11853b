//! Endings that deduct one rack and not the others, as Quackle writes a game that was passed out.

use super::Warning;
use super::turns::Turn;
use crate::formats::account::Account;
use crate::game::{Event, Game, Seat, in_series};
use crate::tiles::Points;

/// The warning for such an ending, with the result that the whole ending gives.
pub fn incomplete(game: &Game, turns: &[Turn]) -> Option<Warning> {
    let (state, tiles) = (game.state(), &game.rules.tiles);
    let line = turns.iter().rfind(|turn| matches!(turn.event, Event::HandPenalty { .. }))?.line;
    let spared = Account::new(game, &game.history.current_line()).undeducted_seats();
    if spared.is_empty() {
        return None;
    }

    let (mut scores, mut is_known) = (state.scores(), true);
    let mut racks = Vec::new();
    for &seat in &spared {
        let rack = state.deduced_rack(seat);
        scores[seat.0] -= tiles.worth(&rack.known);
        is_known &= rack.unknown == 0;
        let held = match (tiles.write_hand(&rack.known), rack.unknown) {
            (known, 0) => known,
            (known, unknown) if known.is_empty() => format!("{unknown} unknown"),
            (known, unknown) => format!("{known} and {unknown} unknown"),
        };
        racks.push(format!("{} ({held})", game.name(seat)));
    }
    let score = |seat: Seat| {
        let is_bound = spared.contains(&seat) && state.deduced_rack(seat).unknown > 0;
        format!("{} {}{}", game.name(seat), if is_bound { "at most " } else { "" }, scores[seat.0])
    };
    let mut result = state.seats().map(score).collect::<Vec<_>>().join(", ");
    if is_known {
        result += &verdict(game, &scores);
    }
    Some(Warning::ending_incomplete(line, &in_series(&racks), &result))
}

fn verdict(game: &Game, scores: &[Points]) -> String {
    match game.state().winners_with(scores, &game.rules)[..] {
        [winner] => format!(", a win for {}", game.name(winner)),
        _ => ", a tie".to_owned(),
    }
}
