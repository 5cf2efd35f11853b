//! What stands beside the board in each frame: scores, racks, the move and what was said of it.

use super::Commentary;
use super::side_lines::{SideLine, buttons};
use crate::formats::account::{Account, Row};
use crate::formats::text::escaped;
use crate::game::{Seat, State};

/// Without the script, the last frame is the one on show, like the final board.
pub fn write(account: &Account, commentary: &Commentary, tries: &[SideLine]) -> String {
    let start = "<p class=\"move\"><b>The start</b></p>\n".to_owned()
        + &paragraphs("note", &account.opening_notes);
    let stories = account.rows.iter().map(|row| {
        let remark = commentary.remark(row).map(|remark| remark.text.as_str());
        told(account, row)
            + &paragraphs("note", &row.notes)
            + &paragraphs("remark", remark.as_slice())
    });
    let frame = |(frame, story): (usize, String)| {
        let (state, story) =
            (account.state_after(frame), story + &buttons(tries, frame, account.rows.len()));
        let players: String = state.seats().map(|seat| player(account, state, seat)).collect();
        format!(
            "<section class=\"frame\"{}>\n<div class=\"players\">\n{players}</div>\n\
             <div class=\"told\">\n<span class=\"bag\">{} in the bag</span>{story}</div>\n</section>\n",
            if frame < account.rows.len() { " hidden" } else { "" },
            state.bag_count()
        )
    };
    [start].into_iter().chain(stories).enumerate().map(frame).collect()
}

fn told(account: &Account, row: &Row) -> String {
    let entry = &row.entry;
    let rack = escaped(&account.game.rules.tiles.write_hand(&row.rack));
    let (number, from) = match (entry.is_move(), rack.is_empty()) {
        (false, _) => (String::new(), String::new()),
        (true, true) => (format!("{}. ", entry.turn()), String::new()),
        (true, false) => (format!("{}. ", entry.turn()), format!(" <small>from {rack}</small>")),
    };
    format!(
        "<p class=\"move\">{number}{}: <b>{} {:+}</b>{from}</p>\n",
        escaped(account.game.name(entry.seat)),
        escaped(&account.describe(row)),
        entry.points.0
    )
}

pub fn paragraphs(class: &str, texts: &[&str]) -> String {
    let paragraph = |text: &&str| {
        let lines: Vec<String> = text.lines().map(escaped).collect();
        format!("<p class=\"{class}\">{}</p>\n", lines.join("<br>"))
    };
    texts.iter().map(paragraph).collect()
}

fn player(account: &Account, state: &State, seat: Seat) -> String {
    let rack = account.shown_rack(state, seat);
    let label = |tile| format!("<i>{}</i>", escaped(account.game.rules.tiles.label(tile)));
    let known: String = rack.known.in_reading_order().map(label).collect();
    format!(
        "<div class=\"player seat{}{}\"><span class=\"name\">{}</span><b>{}</b>\
         <span class=\"rack\">{known}{}</span></div>\n",
        seat.0,
        if seat == state.to_move && !state.is_over() { " mover" } else { "" },
        escaped(account.game.name(seat)),
        state.score(seat),
        "<i class=\"unknown\" title=\"Unknown\"></i>".repeat(rack.unknown)
    )
}
