//! One self-contained page that steps through a game.
//!
//! Frame 0 is the start and frame `n` follows row `n`. Every frame is written out as markup, and
//! the script only hides and shows, so no text of a player's ever gets near it.

mod chart;
mod frames;

use super::account::Account;
use super::svg::shapes::{self, FONT};
use super::text::escaped;
use crate::game::{EntryKind, Game, StepId};

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

/// `steps` run from the root. A step's `remarks` go to its moves, one each and in order; `summary`
/// is the lines that close a review.
pub fn write(
    game: &Game,
    steps: &[StepId],
    remarks: &[(StepId, String)],
    summary: &[String],
) -> String {
    let account = Account::new(game, steps);
    let remarks = frames::share_out(&account, remarks);
    let (heading, standing) = (escaped(&account.heading()), escaped(&account.standing()));
    let (board, frames) = (board(&account), frames::write(&account, &remarks));
    let (chart, moves, review) =
        (chart::write(&account), moves(&account, &remarks), review(summary));
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{heading}</title>
<style>
{STYLE}</style>
</head>
<body>
<header><h1>{heading}</h1><p>{standing}</p></header>
<main>
<div class="table">
{board}<nav aria-label="Step through the game" hidden>
<button id="first" title="Home">Start</button>
<button id="back" title="Left arrow">← Back</button>
<button id="next" title="Right arrow">Next →</button>
<button id="last" title="End">End</button>
</nav>
</div>
<div class="story">
<div aria-live="polite">
{frames}</div>
{chart}{moves}{review}</div>
</main>
<script>
{SCRIPT}</script>
</body>
</html>
"#
    )
}

/// Each play is a group that knows the frames in which it lies on the board.
fn board(account: &Account) -> String {
    let rules = &account.game.rules;
    let tile = |(square, face)| shapes::tile(shapes::corner(square), face, &rules.tiles, false);
    let mut svg = format!(
        "<svg id=\"board\" viewBox=\"0 0 {0} {0}\" role=\"img\" aria-label=\"The board\" {FONT}>\n",
        shapes::extent(&rules.layout)
    );
    svg += &shapes::board(&rules.layout);
    svg.extend(account.game.setup().board.tiles().map(tile));
    for (frame, row) in (1..).zip(&account.rows) {
        let Some(play) = row.entry.laid() else { continue };
        let mut aftermath = account.rows[frame..].iter().take_while(|row| !row.entry.is_move());
        let lifted = aftermath.position(|row| row.entry.kind == EntryKind::Withdrawn);
        let until =
            lifted.map(|later| format!(" data-until=\"{}\" class=\"off\"", frame + later + 1));
        svg += &format!("<g data-from=\"{frame}\"{}>\n", until.unwrap_or_default());
        svg.extend(play.tiles().map(tile));
        svg += "</g>\n";
    }
    svg + "</svg>\n"
}

fn moves(account: &Account, remarks: &[Vec<&str>]) -> String {
    let mut html = "<div id=\"moves\"><table>\n<thead><tr><th>#</th><th>Player</th><th>Move</th>\
                    <th>Score</th><th>Total</th></tr></thead>\n<tbody>\n"
        .to_owned();
    for (row, remarks) in account.rows.iter().zip(remarks) {
        let entry = &row.entry;
        let is_annotated = !row.notes.is_empty() || !remarks.is_empty();
        html += &format!(
            "<tr><td>{}</td><td>{}</td><td>{}{}</td><td>{:+}</td><td>{}</td></tr>\n",
            if entry.is_move() { entry.turn().to_string() } else { String::new() },
            escaped(account.game.name(entry.seat)),
            escaped(&account.describe(row)),
            if is_annotated { " <span class=\"noted\" title=\"Has a note\">*</span>" } else { "" },
            entry.points.0,
            entry.total
        );
    }
    html + "</tbody>\n</table></div>\n"
}

/// The lines may be set in columns, so their spaces are kept.
fn review(summary: &[String]) -> String {
    if summary.is_empty() {
        return String::new();
    }
    let lines: Vec<String> =
        summary.iter().flat_map(|text| text.split('\n')).map(escaped).collect();
    format!("<section id=\"review\"><h2>Review</h2><pre>{}</pre></section>\n", lines.join("\n"))
}
