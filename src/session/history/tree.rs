//! The history as rows to draw: each side line comes straight before the move that it replaces.

use crate::game::{Game, StepId};
use crate::session::describe::tree::step_label;
use crate::session::reply::{Branch, Reply, Tree};
use std::collections::HashMap;

pub fn tree(game: &Game, all: bool) -> Reply {
    let history = &game.history;
    let lines = history.lines();
    let line_from: HashMap<StepId, usize> =
        (1..).zip(&lines).map(|(number, line)| (line.steps[0], number)).collect();
    let mut marks: HashMap<StepId, Vec<String>> = HashMap::new();
    history.marks().iter().for_each(|(name, &id)| marks.entry(id).or_default().push(name.clone()));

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
    Tree { lines: lines.len(), branches, all }.into()
}
