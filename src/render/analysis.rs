//! Lists of moves, and endgames.

use super::game::{self, signed};
use super::page::{Ink, Page, Row};
use super::table::{Table, cells};
use crate::session::reply::{Leave, Moves, Ranked, Solved};

pub const PICK: &str = "`pick N` makes a move, and `preview N` shows it on the board.";

pub fn moves(moves: &Moves, page: &mut Page) {
    if moves.moves.is_empty() {
        return page.say("No move fits.");
    }
    let mut table = Table::new(&[">#", "Move", ">Score", "Leave", ">Equity", ""]);
    let is_played = |ranked: &Ranked| {
        moves.played.as_ref().is_some_and(|played| played.listed.written == ranked.listed.written)
    };
    let unlisted = moves.played.iter().filter(|_| !moves.moves.iter().any(is_played));
    for ranked in moves.moves.iter().chain(unlisted) {
        let (ink, label) =
            if is_played(ranked) { (Ink::Strong, "<- played") } else { (Ink::Plain, "") };
        let listed = &ranked.listed;
        table.add_in(
            ink,
            cells![ranked.rank, listed.written, listed.score, listed.leave, ranked.equity, label],
        );
    }
    table.draw(&["Leave"], page);
    page.say(PICK);
}

pub fn leave(leave: &Leave, page: &mut Page) {
    let how = if leave.estimated { "about " } else { "" };
    page.say(&format!("Keeping {} is worth {how}{} points.", leave.leave, leave.value));
}

pub fn solved(solved: &Solved, page: &mut Page) {
    game::log(&solved.steps, false, page);
    if !solved.moves.is_empty() {
        page.gap();
        let mut table = Table::new(&[">#", "First move", ">Score", "Leave", ">Value", ""]);
        for (number, opening) in (1..).zip(&solved.moves) {
            let (listed, doubt) = (&opening.listed, if opening.exact { "" } else { "not proved" });
            table.add(cells![
                number,
                listed.written,
                listed.score,
                listed.leave,
                signed(opening.value),
                doubt
            ]);
        }
        table.draw(&[], page);
    }
    let result = match solved.winner {
        Some(seat) => format!("{} would win by {}", solved.players[seat.0], solved.spread.0.abs()),
        None => "it would be a tie".to_owned(),
    };
    let (label, ink, advice) = match solved.exact {
        true => ("Proved: ", Ink::Good, ""),
        false => (
            "Not proved: ",
            Ink::Bad,
            " This is the best line so far; a longer `time=` may settle it.",
        ),
    };
    let (value, hand) = (signed(solved.value), &solved.opponent_hand);
    page.wrap(Row::of(label, ink), &format!("{result}."));
    page.say(&format!(
        "Against {hand}, the line changes the mover's lead by {value}; `pick 1` begins it.{advice}"
    ));
}
