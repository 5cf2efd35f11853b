//! The undo stack and its side lines: a tree of steps kept flat in one arena.
//!
//! Only some steps keep their position (checkpoints); the others replay it from the nearest.

use super::{Event, State};
use smallvec::SmallVec;
use std::collections::{BTreeMap, HashMap};
use std::sync::atomic::{AtomicU64, Ordering};

/// Along any line, one step in this many is a checkpoint. A position takes twice a step's memory.
const CHECKPOINT_INTERVAL: u8 = 64;

/// A step's place in the arena. A parent always comes before its children.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct StepId(pub usize);

impl StepId {
    pub const ROOT: StepId = StepId(0);
}

/// Tells a step, and its clones, from every other that this process makes. Unlike a [`StepId`], it
/// stays the same when other steps are deleted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Serial(u64);

/// One undo step.
#[derive(Clone, Debug, Eq)]
pub struct Step {
    pub serial: Serial,
    pub parent: Option<StepId>,
    pub events: Vec<Event>,
    /// The position after the events.
    checkpoint: Option<Box<State>>,
    steps_since_checkpoint: u8,
    /// The moves made by the end of it.
    pub turn: usize,
    pub notes: Vec<String>,
    pub children: SmallVec<[StepId; 2]>,
    /// The child that `redo` goes to: the one visited last.
    pub next: Option<StepId>,
}

impl Step {
    fn new(parent: Option<(StepId, &Step)>, mut events: Vec<Event>, state: &State) -> Step {
        static MADE: AtomicU64 = AtomicU64::new(0);
        let since =
            parent.map_or(0, |(_, it)| (it.steps_since_checkpoint + 1) % CHECKPOINT_INTERVAL);
        events.shrink_to_fit();
        Step {
            serial: Serial(MADE.fetch_add(1, Ordering::Relaxed)),
            parent: parent.map(|(id, _)| id),
            events,
            checkpoint: (since == 0).then(|| Box::new(state.clone())),
            steps_since_checkpoint: since,
            turn: state.turn,
            notes: Vec::new(),
            children: SmallVec::new(),
            next: None,
        }
    }
}

/// A step that was saved and loaded is equal to itself, though its serial is new.
impl PartialEq for Step {
    fn eq(&self, other: &Step) -> bool {
        (self.parent, &self.events, &self.notes, self.next)
            == (other.parent, &other.events, &other.notes, other.next)
    }
}

/// The path from the root to the cursor is the undo stack. That path, followed on through each
/// step's `next`, is the current line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct History {
    steps: Vec<Step>,
    cursor: StepId,
    /// The position at the cursor.
    state: State,
    marks: BTreeMap<String, StepId>,
}

impl History {
    pub const MOST_STEPS: usize = 1_000_000;

    /// `events` deal the first hands and lead to `state`; they cannot be undone.
    pub fn new(events: Vec<Event>, state: State) -> History {
        let root = Step::new(None, events, &state);
        History { steps: vec![root], cursor: StepId::ROOT, state, marks: BTreeMap::new() }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn step(&self, id: StepId) -> &Step {
        &self.steps[id.0]
    }

    pub fn cursor(&self) -> StepId {
        self.cursor
    }

    pub fn state(&self) -> &State {
        &self.state
    }

    /// The position after a step.
    pub fn state_at(&self, id: StepId) -> State {
        let step = self.step(id);
        let mut state = match (&step.checkpoint, step.parent) {
            _ if id == self.cursor => return self.state.clone(),
            (Some(state), _) => return State::clone(state),
            (None, parent) => self.state_at(parent.expect("the root is a checkpoint")),
        };
        step.events.iter().for_each(|event| state.replay(event));
        state
    }

    fn move_cursor(&mut self, id: StepId) {
        (self.state, self.cursor) = (self.state_at(id), id);
    }

    /// Adds a step under `parent` without going there.
    pub fn attach(&mut self, parent: StepId, events: Vec<Event>, state: State) -> StepId {
        let id = StepId(self.steps.len());
        self.steps.push(Step::new(Some((parent, self.step(parent))), events, &state));
        let parent = &mut self.steps[parent.0];
        parent.children.push(id);
        parent.next.get_or_insert(id);
        id
    }

    /// Takes a step from the cursor, following an identical one if it is there already.
    pub fn advance(&mut self, events: Vec<Event>, state: State) {
        let twin = self.child_where(|known| known == events);
        let child = twin.unwrap_or_else(|| self.attach(self.cursor, events, state));
        self.enter(child);
    }

    /// The step from the cursor whose events pass the test.
    pub fn child_where(&self, test: impl Fn(&[Event]) -> bool) -> Option<StepId> {
        self.step(self.cursor)
            .children
            .iter()
            .copied()
            .find(|&child| test(&self.step(child).events))
    }

    /// Moves the cursor to one of its children.
    pub fn enter(&mut self, child: StepId) {
        self.prefer(child);
        self.move_cursor(child);
    }

    /// Makes `redo` lead from a step's parent to it.
    pub fn prefer(&mut self, id: StepId) {
        if let Some(parent) = self.step(id).parent {
            self.steps[parent.0].next = Some(id);
        }
    }

    /// Whether `redo` leads to it from its parent.
    pub fn is_preferred(&self, id: StepId) -> bool {
        self.step(id).parent.is_some_and(|parent| self.step(parent).next == Some(id))
    }

    /// Moves the cursor anywhere; the current line then runs through that step.
    pub fn go_to(&mut self, id: StepId) {
        self.path_to(id).into_iter().for_each(|step| self.prefer(step));
        self.move_cursor(id);
    }

    /// Goes back up to `count` steps, and says how many it went.
    pub fn undo(&mut self, count: usize) -> usize {
        self.walk(count, |step| step.parent)
    }

    pub fn redo(&mut self, count: usize) -> usize {
        self.walk(count, |step| step.next)
    }

    fn walk(&mut self, count: usize, onward: impl Fn(&Step) -> Option<StepId>) -> usize {
        let (mut reached, mut taken) = (self.cursor, 0);
        while let Some(id) = onward(self.step(reached))
            && taken < count
        {
            (reached, taken) = (id, taken + 1);
        }
        self.move_cursor(reached);
        taken
    }

    /// From the root to that step, both included.
    pub fn path_to(&self, id: StepId) -> Vec<StepId> {
        let mut path: Vec<_> =
            std::iter::successors(Some(id), |&id| self.step(id).parent).collect();
        path.reverse();
        path
    }

    /// The whole current line, the steps that `redo` would take included.
    pub fn current_line(&self) -> Vec<StepId> {
        std::iter::successors(Some(StepId::ROOT), |&id| self.step(id).next).collect()
    }

    pub fn marks(&self) -> &BTreeMap<String, StepId> {
        &self.marks
    }

    /// The step with that mark, in any case.
    pub fn marked(&self, name: &str) -> Option<StepId> {
        self.marks.get(&name.to_lowercase()).copied()
    }

    /// Names a step, and gives the step that had the name before.
    pub fn mark(&mut self, name: &str, id: StepId) -> Option<StepId> {
        self.marks.insert(name.to_lowercase(), id)
    }

    pub fn unmark(&mut self, name: &str) -> bool {
        self.marks.remove(&name.to_lowercase()).is_some()
    }

    pub fn notes_mut(&mut self, id: StepId) -> &mut Vec<String> {
        &mut self.steps[id.0].notes
    }

    /// Deletes a step other than the root with all that follows it, and says how many steps went.
    pub fn delete(&mut self, deletion: StepId) -> usize {
        let Some(stump) = self.step(deletion).parent else { return 0 };
        let mut renumbered: Vec<Option<StepId>> = Vec::with_capacity(self.steps.len());
        let mut kept = 0;
        for (index, step) in self.steps.iter().enumerate() {
            let stays = index != deletion.0
                && step.parent.is_none_or(|parent| renumbered[parent.0].is_some());
            renumbered.push(stays.then_some(StepId(kept)));
            kept += usize::from(stays);
        }
        let new = |id: StepId| renumbered[id.0];
        if new(self.cursor).is_none() {
            self.move_cursor(stump);
        }
        let mut stays = renumbered.iter().map(Option::is_some);
        self.steps.retain(|_| stays.next().unwrap_or(false));
        for step in &mut self.steps {
            step.parent = step.parent.and_then(new);
            step.children = step.children.iter().copied().filter_map(new).collect();
            step.next = step.next.and_then(new).or(step.children.first().copied());
        }
        self.marks.retain(|_, id| new(*id).map(|moved| *id = moved).is_some());
        self.cursor = new(self.cursor).unwrap_or(StepId::ROOT);
        renumbered.len() - kept
    }

    /// Whether every step, note and mark of `other` is here too.
    pub fn contains(&self, other: &History) -> bool {
        let own: HashMap<_, _> = self
            .steps
            .iter()
            .enumerate()
            .map(|(index, step)| ((step.parent, &step.events), StepId(index)))
            .collect();
        let mut twins: Vec<StepId> = Vec::with_capacity(other.steps.len());
        for step in &other.steps {
            match own.get(&(step.parent.map(|parent| twins[parent.0]), &step.events)) {
                Some(&twin)
                    if step.notes.iter().all(|note| self.step(twin).notes.contains(note)) =>
                {
                    twins.push(twin)
                }
                _ => return false,
            }
        }
        other.marks.iter().all(|(name, id)| self.marks.get(name) == Some(&twins[id.0]))
    }
}
