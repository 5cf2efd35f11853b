//! A play that is not made yet: the remark beside a line that is being typed, and a word's places.

use super::look::Look;
use super::page::{Ink, Page, Row, clipped};
use super::places;
use crate::game::{Direction, Form, IllegalMove};
use crate::session::reply::{Fits, Preview, Previewed, Priced, Ranked};
use crate::session::wording::counted;
use crate::tiles::Points;
use owo_colors::OwoColorize;
use unicode_width::UnicodeWidthStr;

const INDENT: &str = "  ";
/// Long lists are stepped through with Tab.
const MOST_ROWS: usize = 4;
const MOST_SPOKEN: usize = 5;

/// A remark of at most `look.width` columns. `step` is the place that Tab has reached, of how many.
pub fn remark(preview: &Preview, step: Option<(usize, usize)>, look: Look) -> String {
    let row = verdict(preview, step, look);
    // Dimming is no colour, and without it the remark would pass for typed text.
    let text = in_line(row, look);
    if look.color || text.is_empty() { text } else { aside(&text) }
}

/// Text after the line that is no part of it.
pub fn aside(text: &str) -> String {
    text.dimmed().to_string()
}

pub fn prompt(prompt: &str, look: Look) -> String {
    if look.color { prompt.bold().to_string() } else { prompt.to_owned() }
}

fn in_line(row: Row, look: Look) -> String {
    let mut page = Page::new(look);
    page.push(row);
    page.finish().trim_end().to_owned()
}

fn verdict(preview: &Preview, step: Option<(usize, usize)>, look: Look) -> Row {
    let (verdict, ink, detail) = match &preview.outcome {
        Previewed::Typed(priced) => {
            (points(priced.score), Ink::Good, format!(": {}", words(priced)))
        }
        Previewed::Listed(priced) => {
            (points(priced.score), Ink::Good, format!(": {}", places::told(&priced.written, look)))
        }
        Previewed::Best(priced, count) => {
            let place = places::place(&priced.written, look);
            (
                points(priced.score),
                Ink::Good,
                format!(" at {place}. Tab: {}", counted(*count, "place")),
            )
        }
        Previewed::Refused(why @ IllegalMove::BlankUnnamed { .. }) | Previewed::Unplaced(why) => {
            (in_brief(why), Ink::Faint, String::new())
        }
        Previewed::Refused(why) => (in_brief(why), Ink::Bad, String::new()),
    };
    let step = step.map(|(step, count)| format!(" ({step} of {count})"));
    let label = preview.row_label.map(|label| format!(" (the row labelled {label})"));
    let Some(mut room) = look.width.checked_sub(INDENT.len()).filter(|&room| room > 1) else {
        return Row::default();
    };
    let verdict = clipped(&verdict, room);
    room -= verdict.width();
    let mut row = Row::plain(INDENT).and(verdict, ink);
    if room > 4 {
        let detail = clipped(&detail, room);
        room -= detail.width();
        row = row.and(detail, Ink::Faint);
    }
    for extra in label.into_iter().chain(step) {
        if let Some(left) = room.checked_sub(extra.width()) {
            (row, room) = (row.and(extra, Ink::Faint), left);
        }
    }
    row
}

fn points(score: Points) -> String {
    counted(score.0.unsigned_abs() as usize, "point")
}

fn words(priced: &Priced) -> String {
    let bingo = (priced.bingo != Points::ZERO).then(|| "bingo".to_owned());
    let words = priced.words.iter().cloned().chain(bingo).collect::<Vec<_>>().join(" + ");
    if priced.blanks.is_empty() {
        words
    } else {
        format!("{words}, blank as {}", priced.blanks.join(" and "))
    }
}

/// The reason in a few words, since it shares a row with the line.
fn in_brief(why: &IllegalMove) -> String {
    match why {
        IllegalMove::GameOver => "the game is over".to_owned(),
        IllegalMove::UnknownTile(unknown) => format!("there is no {} tile", unknown.text),
        IllegalMove::NoSuchSquare { .. } => "off the board".to_owned(),
        IllegalMove::OffBoard { direction: Direction::Across, .. } => {
            "runs off the side".to_owned()
        }
        IllegalMove::OffBoard { .. } => "runs off the bottom".to_owned(),
        IllegalMove::Taken { holds, .. } => format!("{holds} is in the way"),
        IllegalMove::Overlap(_) => "a tile is in the way".to_owned(),
        IllegalMove::Gap(_) => "leaves a gap".to_owned(),
        IllegalMove::NothingLaid => "lays no tile".to_owned(),
        IllegalMove::OneTileOpening => "needs two tiles".to_owned(),
        IllegalMove::OffCentre(_) => "must cover the star".to_owned(),
        IllegalMove::Adrift => "must touch a tile".to_owned(),
        IllegalMove::NotInHand { missing, .. } => format!("you have no {missing}"),
        IllegalMove::TooFewLeft { tile, .. } => format!("no {tile} is left"),
        IllegalMove::BlankUnnamed { .. } => "the blank needs its letter".to_owned(),
        IllegalMove::Phony(words) => format!("{}: not in the list", words.join(", ")),
        IllegalMove::Banned { word, .. } => format!("{word} is banned"),
        IllegalMove::NoRoom => "no room for it".to_owned(),
        IllegalMove::BadCrossWords => "only with bad cross-words".to_owned(),
        other => other.to_string(),
    }
}

/// The places in columns. In the shell, only as many as leave the board above in view.
pub fn fits(fits: &Fits, page: &mut Page) {
    let (look, word, count) = (page.look, &fits.word, fits.moves.len());
    let place = |ranked: &Ranked| match look.form {
        None | Some(Form::Tournament) => ranked.listed.written.clone(),
        _ => places::place(&ranked.listed.written, look),
    };
    let items: Vec<String> = fits
        .moves
        .iter()
        .map(|ranked| {
            format!("{}) {} at {}", ranked.rank, points(ranked.listed.score), place(ranked))
        })
        .collect();
    let Some(window) = look.window else {
        page.columns(&items);
        return page
            .say(&format!("{word} fits in {}. `pick N` plays one.", counted(count, "place")));
    };
    if look.spoken {
        items.iter().take(MOST_SPOKEN).for_each(|item| page.say(item));
    } else {
        // Two rows go to the sentence and the prompt.
        let rows = window.rows.saturating_sub(page.rows() + 2).clamp(1, MOST_ROWS);
        let fills_no_more = |shown: &usize| {
            let widest = items[..*shown].iter().map(|item| item.width() + 2).max().unwrap_or(1);
            *shown <= rows * (look.width / widest).max(1)
        };
        page.columns(&items[..(1..=count).take_while(fills_no_more).count()]);
    }
    let choose = match (count, look.live) {
        (1, _) => "Type `1` to play it.",
        (_, true) => "Type a number, or press Tab.",
        (_, false) => "Type a number to play one.",
    };
    page.say(&format!("{word} fits in {}. {choose}", counted(count, "place")));
}
