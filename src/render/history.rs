//! The tree of tries.

use super::page::{Ink, Page};
use super::places;
use super::table::{Table, cells};
use crate::session::reply::{Branch, Tree};
use crate::session::wording::counted;
use crate::tiles::Points;

/// As many rows of a tree as leave room on a screen for the rest.
const TREE_ROWS: usize = 18;
const DEEPEST_INDENT: usize = 6;

pub fn tree(tree: &Tree, page: &mut Page) {
    let rows = tree.branches.len();
    let here = tree.branches.iter().position(|branch| branch.here).unwrap_or_default();
    let start = if tree.all {
        0
    } else {
        here.saturating_sub(TREE_ROWS / 2).min(rows.saturating_sub(TREE_ROWS))
    };
    let shown = &tree.branches[start..if tree.all { rows } else { rows.min(start + TREE_ROWS) }];
    let mut table = Table::new(&["Line", ">Turn", "Moves", "Score", ""]);
    for branch in shown {
        let scores: Vec<String> = branch.scores.iter().map(Points::to_string).collect();
        let turns = match branch.turn - branch.from {
            0 | 1 => branch.turn.to_string(),
            _ => format!("{}-{}", branch.from + 1, branch.turn),
        };
        let first = places::listed(&branch.first, page.look);
        let moves = match branch.last.as_ref().map(|last| places::listed(last, page.look)) {
            Some(last) => format!("{first}{}{last}", if branch.steps > 2 { " … " } else { ", " }),
            None => first,
        };
        let marks = branch.marks.iter().map(|mark| format!("[{mark}]"));
        let labels = marks
            .chain(branch.over.then(|| "end".to_owned()))
            .chain(branch.here.then(|| "<- here".to_owned()));
        let ink = if branch.here { Ink::Strong } else { Ink::Plain };
        table.add_in(
            ink,
            cells![
                stem(branch),
                turns,
                moves,
                scores.join(" / "),
                labels.collect::<Vec<_>>().join(" ")
            ],
        );
    }
    table.draw(&["Moves"], page);
    let more = if shown.len() < rows {
        format!(" `tree all` shows {} more.", counted(rows - shown.len(), "row"))
    } else {
        String::new()
    };
    let way = if tree.lines > 1 {
        "`goto line N` visits one."
    } else {
        "Playing after an `undo` starts another."
    };
    page.say(&format!("{}. {way}{more}", counted(tree.lines, "line")));
}

fn stem(branch: &Branch) -> String {
    let depth = branch.depth.min(DEEPEST_INDENT);
    let joint = if branch.forks { "├─" } else { "│ " };
    format!(
        "{}{}{}",
        "│ ".repeat(depth.saturating_sub(1)),
        if depth > 0 { joint } else { "" },
        branch.line
    )
}
