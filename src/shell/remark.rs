//! The remark after a line that is being typed: what a play would score, or the form of a command.

use super::snapshot::{Preview, Previewed};
use crate::commands::find_spec;
use crate::game::{Direction, IllegalMove, in_series};
use crate::line::is_space;
use crate::text::{Ink, Look, Page, Row, clipped, counted, points};
use crate::tiles::Points;
use crate::view::ScoredPlay;
use owo_colors::OwoColorize;
use unicode_width::UnicodeWidthStr;

const INDENT: &str = "  ";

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
        Previewed::Typed(scored) => {
            (points(scored.score), Ink::Good, format!(": {}", words(scored)))
        }
        Previewed::Listed(scored) => {
            (points(scored.score), Ink::Good, format!(": {}", scored.written.in_sentence(look)))
        }
        Previewed::Best(scored, count) => {
            let place = scored.written.place(look);
            (
                points(scored.score),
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

fn words(scored: &ScoredPlay) -> String {
    let bingo = (scored.bingo != Points::ZERO).then(|| "bingo".to_owned());
    let words = scored.words.iter().cloned().chain(bingo).collect::<Vec<_>>().join(" + ");
    if scored.blanks.is_empty() {
        words
    } else {
        format!("{words}, blank as {}", in_series(&scored.blanks))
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

/// The rest of a command's form, to show dimly after its name.
pub fn usage_hint(line: &str) -> Option<String> {
    let line = line.trim_start_matches(|c| is_space(c) || c == ':');
    let (name, rest) = line.split_once(is_space).unwrap_or((line, ""));
    // Short aliases begin too many other words to be worth a hint until a space follows.
    let spec = find_spec(name).filter(|spec| name != line || name.len() == spec.name.len())?;
    // A newcomer need not meet the option that only a score sheet uses.
    let usage = if spec.name == "play" { format!("play {}", spec.form) } else { spec.usage() };
    let form = usage[spec.name.len()..].trim_start();
    let gap = if line.ends_with(is_space) { "" } else { " " };
    match (form, rest.trim()) {
        ("", _) => None,
        (_, "") => Some(format!("{gap}{form}")),
        _ => Some(format!("{gap}  ({usage})")),
    }
}
