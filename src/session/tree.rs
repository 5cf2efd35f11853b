//! The history as rows to draw: each side line comes straight before the move that it rivals.

use super::reply::{Branch, Reply, Tree};
use super::turn::state_before;
use super::{Session, sheet};
use crate::game::{Event, Finish, StepId};
use std::collections::HashMap;

impl Session {
    pub(super) fn tree(&self, all: bool) -> Reply {
        let history = &self.game.history;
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
            let end = history.step(last);
            branches.push(Branch {
                line,
                depth,
                from: state_before(&self.game, first).turn,
                turn: end.state.turn,
                first: self.step_label(first),
                last: (last != first).then(|| self.step_label(last)),
                steps,
                scores: end.state.scores(),
                marks: marks.remove(&last).unwrap_or_default(),
                here: last == history.cursor(),
                over: end.state.is_over(),
                forks: depth > 0 && line_from.contains_key(&first),
            });
            if let Some((&main, sides)) = end.children.split_first() {
                pending.push((main, line, depth));
                pending.extend(sides.iter().rev().map(|side| (*side, line_from[side], depth + 1)));
            }
        }
        Tree { lines: lines.len(), branches, all }.into()
    }

    /// A step in a few words: its first deed, which is the player's own.
    pub(super) fn step_label(&self, id: StepId) -> String {
        let events = &self.game.history.step(id).events;
        if id == StepId::ROOT {
            return "start".to_owned();
        } else if let Some(entry) = self.game.entries(&[id]).first() {
            let kind = self.happening(entry);
            return match kind.kind {
                _ if events.contains(&Event::Ended(Finish::Called)) => "finish".to_owned(),
                _ if kind.score.0 == 0 => kind.written,
                _ => format!("{} {:+}", kind.written, kind.score.0),
            };
        }
        let command =
            events.iter().rev().find_map(|event| sheet::setup_command(event, &self.game.rules));
        match command {
            Some(_) if !self.game.shows_tiles_of(self.game.state().to_move) => {
                "tiles set".to_owned()
            }
            command => command.unwrap_or_else(|| "finish".to_owned()),
        }
    }
}
