//! One self-contained page that steps through a game.
//!
//! Frame 0 is the start and frame `n` follows row `n`. Every frame is written out as markup, and
//! the script only hides and shows, so no text of a player's ever gets near it.

mod chart;
mod frames;
pub mod report;
mod side_lines;

use super::account::{Account, Row};
use super::svg::shapes::{self, FONT};
use super::text::escaped;
use crate::game::{EntryKind, Game, Play, StepId};
use side_lines::SideLine;
use std::collections::BTreeMap;

const STYLE: &str = include_str!("page.css");
const SCRIPT: &str = include_str!("page.js");

/// What a review adds to the page.
#[derive(Clone, Debug, Default)]
pub struct Commentary {
    /// By the turn's number.
    pub remarks: BTreeMap<usize, Remark>,
    /// Each seat's chance of winning, from 0 to 1, by the number of moves made.
    pub chances: Vec<Vec<f64>>,
    /// Who was winning, and when.
    pub story: Option<String>,
    /// The sentences that close it.
    pub summary: Vec<String>,
    /// The unusual words that were played, each with its gloss.
    pub glossary: Vec<(String, String)>,
}

#[derive(Clone, Debug, Default)]
pub struct Remark {
    pub text: String,
    /// Of the turn's mistakes.
    pub causes: Vec<String>,
    /// The best play, if it was not made, and its name.
    pub better: Option<(Play, String)>,
}

impl Commentary {
    fn remark(&self, row: &Row) -> Option<&Remark> {
        if row.entry.is_move() { self.remarks.get(&row.entry.turn()) } else { None }
    }

    fn causes(&self, row: &Row) -> &[String] {
        self.remark(row).map_or(&[], |remark| &remark.causes)
    }
}

/// `steps` run from the root.
pub fn write(game: &Game, steps: &[StepId], commentary: &Commentary) -> String {
    let account = Account::new(game, steps);
    let (heading, standing) = (escaped(&account.heading()), escaped(&account.standing()));
    let tries = side_lines::all(&account, steps, commentary);
    let (board, frames) = (board(&account, &tries), frames::write(&account, commentary, &tries));
    let charts = chart::chances(&account, commentary) + &chart::scores(&account);
    let (moves, review) = (moves(&account, commentary, &tries), review(&commentary.summary));
    let glossary = glossary(&commentary.glossary);
    let body = format!(
        r#"<header><h1>{heading}</h1><p>{standing}</p></header>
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
{charts}{moves}{review}{glossary}</div>
</main>
<script>
{SCRIPT}</script>
"#
    );
    document(&account.heading(), &body)
}

fn document(title: &str, body: &str) -> String {
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{}</title>
<style>
{STYLE}</style>
</head>
<body>
{body}</body>
</html>
"#,
        escaped(title)
    )
}

fn glossary(glosses: &[(String, String)]) -> String {
    if glosses.is_empty() {
        return String::new();
    }
    let line = |(word, gloss): &(String, String)| {
        format!("<p><b>{}</b> {}</p>\n", escaped(word), escaped(gloss))
    };
    format!(
        "<section id=\"glossary\"><h2>Words</h2>\n{}</section>\n",
        String::from_iter(glosses.iter().map(line))
    )
}

/// Each play is a group that knows the frames in which it lies on the board.
fn board(account: &Account, tries: &[SideLine]) -> String {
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
    svg + &side_lines::groups(tries, account) + "</svg>\n"
}

fn moves(account: &Account, commentary: &Commentary, tries: &[SideLine]) -> String {
    let mut html = "<div id=\"moves\"><table>\n<thead><tr><th>#</th><th>Player</th><th>Move</th>\
                    <th>Score</th><th>Total</th></tr></thead>\n<tbody>\n"
        .to_owned();
    for (nth, row) in account.rows.iter().enumerate() {
        let entry = &row.entry;
        // No star, which beside a word marks a phony.
        let tag = |class, text: &str| format!(" <span class=\"{class}\">{}</span>", escaped(text));
        let mut tags: String =
            commentary.causes(row).iter().map(|cause| tag("cause", cause)).collect();
        tags.extend(row.notes.first().map(|_| tag("noted", "note")));
        let has_side_line = tries.iter().any(|line| line.from == nth && line.is_tried);
        tags.extend(has_side_line.then(|| tag("noted", "side line")));
        html += &format!(
            "<tr><td>{}</td><td>{}</td><td>{}{}</td><td>{:+}</td><td>{}</td></tr>\n",
            if entry.is_move() { entry.turn().to_string() } else { String::new() },
            escaped(account.game.name(entry.seat)),
            escaped(&account.describe(row)),
            tags,
            entry.points.0,
            entry.total
        );
    }
    html + "</tbody>\n</table></div>\n"
}

fn review(summary: &[String]) -> String {
    if summary.is_empty() {
        return String::new();
    }
    let lines: Vec<&str> = summary.iter().map(String::as_str).collect();
    format!(
        "<section id=\"review\"><h2>Review</h2>\n{}</section>\n",
        frames::paragraphs("summary", &lines)
    )
}
