//! The tree of steps seen as numbered lines, each running to an end of its own.

use super::{Event, Game, GameKind, History, StepId};
use std::cmp::Reverse;

/// A step's oldest child carries its line on; each younger child starts a new one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    /// The index of the line that it branches from.
    pub parent: Option<usize>,
    /// The steps that belong to this line alone; never empty.
    pub steps: Vec<StepId>,
}

impl Line {
    pub fn end(&self) -> StepId {
        self.steps[self.steps.len() - 1]
    }
}

impl History {
    /// Every line, oldest first. Players number them from 1.
    pub fn lines(&self) -> Vec<Line> {
        let mut lines: Vec<Line> = Vec::new();
        let mut line_of: Vec<usize> = Vec::with_capacity(self.steps().len());
        for (index, step) in self.steps().iter().enumerate() {
            let id = StepId(index);
            let line = match step.parent {
                Some(parent) if self.step(parent).children[0] == id => line_of[parent.0],
                parent => {
                    lines.push(Line {
                        parent: parent.map(|parent| line_of[parent.0]),
                        steps: Vec::new(),
                    });
                    lines.len() - 1
                }
            };
            lines[line].steps.push(id);
            line_of.push(line);
        }
        lines
    }

    /// On any line.
    pub fn has_ended(&self) -> bool {
        self.lines().iter().any(|line| self.state_at(line.end()).is_over())
    }

    /// The first step that no other line needs: deleting it deletes this line and nothing else.
    pub fn own_part(&self, line: &Line) -> Option<StepId> {
        let shared = |&id: &StepId| id == StepId::ROOT || self.step(id).children.len() > 1;
        line.steps.iter().rev().copied().take_while(|id| !shared(id)).last()
    }
}

impl Game {
    /// The steps of the game as it was played or recorded, wherever the cursor has wandered since.
    /// Of records it is the longest, and of equals the latest, which holds the corrections. Otherwise
    /// it is the first line to have ended, or else the longest, and of equals the oldest.
    pub fn main_line(&self) -> Vec<StepId> {
        let history = &self.history;
        let ends = history.lines().into_iter().map(|line| line.end());
        let turn = |id: StepId| history.step(id).turn;
        let end = if matches!(self.kind, GameKind::Record | GameKind::Sheet) {
            let goes_off =
                |&id: &StepId| history.step(id).events.contains(&Event::Recording(false));
            let recorded =
                |end| history.path_to(end).into_iter().take_while(|id| !goes_off(id)).last();
            ends.filter_map(recorded).max_by_key(|&id| (turn(id), id))
        } else {
            let rank =
                |&id: &StepId| if history.state_at(id).is_over() { usize::MAX } else { turn(id) };
            ends.max_by_key(|id| (rank(id), Reverse(*id)))
        };
        history.path_to(end.unwrap_or(StepId::ROOT))
    }
}
