//! `tree`: the lines that have been tried. Each side line comes straight before the move that it
//! replaces.

use super::{Action, Spec};
use crate::engine::SearchControl;
use crate::game::{Effect, StepId};
use crate::line::Offer;
use crate::session::describe::step_label;
use crate::session::{Result, Session};
use crate::text::{Ink, Page, Table, Text, cells, counted, text};
use crate::tiles::Points;
use crate::view::{Body, Reply};
use serde::Serialize;
use std::collections::HashMap;

pub const TREE: Spec = Spec {
    name: "tree",
    aliases: &["lines"],
    form: "[all]",
    summary: "Compare the lines that you have tried",
    details: "A large tree is shown around the current place, unless you ask for all of it.",
    examples: &[("tree", "")],
    offers: &[&[Offer::Words(&["all"])]],
    read: |args| Ok(TreeArgs { all: args.keyword("all") }.into()),
    ..Spec::PLAIN
};

#[derive(Clone, Debug, Serialize)]
struct Tree {
    /// How many lines there are.
    lines: usize,
    branches: Vec<Branch>,
    #[serde(skip)]
    all: bool,
}

/// Steps of one line that nothing branches from, up to the last of them.
#[derive(Clone, Debug, Serialize)]
struct Branch {
    /// From 1.
    line: usize,
    /// How many branchings lie between it and the first line.
    depth: usize,
    /// The moves made before its first step, and after its last.
    from: usize,
    turn: usize,
    first: Text,
    last: Option<Text>,
    steps: usize,
    scores: Vec<Points>,
    marks: Vec<String>,
    here: bool,
    over: bool,
    /// Whether its line begins with it.
    #[serde(skip)]
    forks: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct TreeArgs {
    all: bool,
}

impl Action for TreeArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let game = session.game();
        let history = &game.history;
        let lines = history.lines();
        let line_from: HashMap<StepId, usize> =
            (1..).zip(&lines).map(|(number, line)| (line.steps[0], number)).collect();
        let mut marks: HashMap<StepId, Vec<String>> = HashMap::new();
        history
            .marks()
            .iter()
            .for_each(|(name, &id)| marks.entry(id).or_default().push(name.clone()));

        let mut branches = Vec::new();
        let mut pending = vec![(StepId::ROOT, 1, 0)];
        while let Some((first, line, depth)) = pending.pop() {
            let (mut last, mut steps) = (first, 1);
            while let [only] = history.step(last).children[..]
                && last != history.cursor()
                && last != StepId::ROOT
                && !marks.contains_key(&last)
            {
                (last, steps) = (only, steps + 1);
            }
            let (end, state) = (history.step(last), history.state_at(last));
            branches.push(Branch {
                line,
                depth,
                from: game.state_before(first).turn,
                turn: state.turn,
                first: step_label(game, first),
                last: (last != first).then(|| step_label(game, last)),
                steps,
                scores: state.scores(),
                marks: marks.remove(&last).unwrap_or_default(),
                here: last == history.cursor(),
                over: state.is_over(),
                forks: depth > 0 && line_from.contains_key(&first),
            });
            if let Some((&main, sides)) = end.children.split_first() {
                pending.push((main, line, depth));
                pending.extend(sides.iter().rev().map(|side| (*side, line_from[side], depth + 1)));
            }
        }
        Ok(Tree { lines: lines.len(), branches, all: self.all }.into())
    }
}

/// As many rows of a tree as leave room on a screen for the rest.
const TREE_ROWS: usize = 18;

const DEEPEST_INDENT: usize = 6;

impl Body for Tree {
    fn show(&self, page: &mut Page) {
        let rows = self.branches.len();
        let here = self.branches.iter().position(|branch| branch.here).unwrap_or_default();
        let start = if self.all {
            0
        } else {
            here.saturating_sub(TREE_ROWS / 2).min(rows.saturating_sub(TREE_ROWS))
        };
        let shown =
            &self.branches[start..if self.all { rows } else { rows.min(start + TREE_ROWS) }];
        let mut table = Table::new(&["Line", ">Turn", "Moves", "Score", ""]);
        for branch in shown {
            let scores: Vec<String> = branch.scores.iter().map(Points::to_string).collect();
            let turns = match branch.turn - branch.from {
                0 | 1 => branch.turn.to_string(),
                _ => format!("{}-{}", branch.from + 1, branch.turn),
            };
            let first = branch.first.clone();
            let moves = match &branch.last {
                Some(last) => {
                    text!("{}{}{}", first, if branch.steps > 2 { " … " } else { ", " }, last)
                }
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
        let way = if self.lines > 1 {
            "`goto line N` visits one."
        } else {
            "Playing after an `undo` starts another."
        };
        page.say(format!("{}. {way}{more}", counted(self.lines, "line")));
    }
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
