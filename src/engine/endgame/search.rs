//! One thread's search. It only ever asks whether the mover can gain at least a target.
//!
//! Every line is followed to the end of the game; what is limited is the *breadth*. The first
//! choice of a position is free, and each doubling of a move's rank uses up one unit. An answer is
//! *proved* when no move that it rests on was left out, so a broader search goes again only through
//! the parts of the tree that are still in doubt.

use super::choices::Chooser;
use super::position::{EndgamePosition, Turn};
use super::shot::Shot;
use super::table::{Bounds, Entry, Table};
use crate::engine::SearchControl;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

/// A breadth that leaves no move out.
pub const EVERY_MOVE: u8 = u8::MAX;

/// The clock is read after this much effort: well under a millisecond.
const EFFORT_PER_LOOK: u64 = 4096;
const NODE_EFFORT: u64 = 32;
/// A probe costs a node, so there are at most this many, and one for so many replies to be saved.
const MOST_PROBES: usize = 40;
const REPLIES_PER_PROBE: usize = 2;

/// At or above the target, the least that a position is worth; below it, the most.
#[derive(Clone, Copy, Debug)]
pub struct Answer {
    pub value: i32,
    pub proved: bool,
}

/// The search was called off, and its answer is unknown.
pub struct Halted;

/// What the threads that work on one question share.
pub struct Team<'a> {
    pub table: &'a Table,
    pub control: SearchControl<'a>,
    /// Keys of positions that some thread is inside. The others leave those until last, and so
    /// spread over the moves of a node. Empty for a thread on its own.
    pub busy: &'a [AtomicU64],
    pub halt: AtomicBool,
    /// How many more nodes may be searched.
    pub allowance: AtomicU64,
}

pub struct Searcher<'a> {
    pub position: EndgamePosition<'a>,
    pub chooser: Chooser,
    pub nodes: u64,
    /// The nodes and the effort at the last look at the clock.
    looked: (u64, u64),
}

impl<'a> Searcher<'a> {
    pub fn new(position: EndgamePosition<'a>, memory: usize) -> Searcher<'a> {
        Searcher { chooser: Chooser::new(&position, memory), position, nodes: 0, looked: (0, 0) }
    }

    /// Searches the position on the board, and gives the best move met with the answer.
    pub fn ask(
        &mut self,
        team: &Team,
        turn: Turn,
        target: i32,
        breadth: u8,
    ) -> Result<(Answer, Shot), Halted> {
        self.chooser.choices.clear();
        self.expand(team, turn, team.table.get(turn.key()), target, breadth)
    }

    /// Looks at the clock now and then, and says whether to go on.
    fn heed(&mut self, team: &Team) -> Result<(), Halted> {
        let effort = self.nodes * NODE_EFFORT + self.chooser.lists.effort;
        if effort >= self.looked.1 + EFFORT_PER_LOOK {
            let nodes = self.nodes - self.looked.0;
            self.looked = (self.nodes, effort);
            if team.allowance.fetch_sub(nodes, Relaxed) <= nodes || team.control.is_up() {
                team.halt.store(true, Relaxed);
            }
        }
        if team.halt.load(Relaxed) { Err(Halted) } else { Ok(()) }
    }

    /// Searches a position that the table could not answer for, and stores what comes of it.
    fn expand(
        &mut self,
        team: &Team,
        turn: Turn,
        mut entry: Entry,
        target: i32,
        breadth: u8,
    ) -> Result<(Answer, Shot), Halted> {
        let (nodes, first) = (self.nodes, self.chooser.choices.len());
        self.nodes += 1;
        let (answer, shot) = self.best_move(team, turn, &entry, target, breadth)?;
        self.chooser.choices.truncate(first);
        if !team.busy.is_empty() {
            entry = team.table.get(turn.key());
        }
        let reached = answer.value >= target;
        if !answer.proved {
            if entry.breadth != breadth {
                (entry.guessed, entry.breadth) = (Bounds::OPEN, breadth);
            }
            entry.guessed.learn(answer.value, target);
        } else if entry.proved.settle(target).is_none() {
            entry.proved.learn(answer.value, target);
            entry.witness = if reached { shot.tag() } else { entry.witness };
        }
        if reached {
            entry.favourite = shot.tag();
        }
        entry.work = entry.work.max((self.nodes - nodes).ilog2() as u8 + 1);
        team.table.put(turn.key(), &entry);
        Ok((answer, shot))
    }

    fn best_move(
        &mut self,
        team: &Team,
        turn: Turn,
        entry: &Entry,
        target: i32,
        breadth: u8,
    ) -> Result<(Answer, Shot), Halted> {
        let first = self.chooser.choices.len();
        let (value, shot) = self.chooser.sift(&self.position, turn, target);
        let mut best = (Answer { value, proved: true }, shot);
        let end = self.chooser.choices.len();
        if first == end {
            return Ok(best);
        }
        let known = if entry.proved.least >= target { entry.witness } else { entry.favourite };
        self.chooser.rate(&self.position, turn, first, known, target);
        self.probe(team, turn, first, target)?;
        let width = (end - first).min(1 << breadth.min(30));
        best.0.proved = first + width == end;
        // Moves that another thread is busy with are taken last.
        let mut put_off = Vec::new();
        for step in 0.. {
            let Some(rank) = (step < width).then_some(step).or_else(|| put_off.pop()) else {
                break;
            };
            let may_wait = (1..width).contains(&step);
            self.chooser.bring_forward(first..end, step);
            let shot = self.chooser.choices[first + rank].shot;
            let doublings = (usize::BITS - rank.leading_zeros()) as u8;
            let left = if breadth == EVERY_MOVE { breadth } else { breadth - doublings };
            let Some(answer) = self.follow(team, turn, &shot, target, left, may_wait)? else {
                put_off.push(rank);
                continue;
            };
            if answer.value >= target {
                self.chooser.reward(turn, &shot);
                return Ok((answer, shot));
            }
            best.0.proved &= answer.proved;
            if answer.value > best.0.value {
                (best.0.value, best.1) = (answer.value, shot);
            }
        }
        Ok(best)
    }

    /// Of the choices from `first` on that look good enough, puts forward those that leave the
    /// fewest replies: any move that reaches the target will do, and theirs is the shortest proof.
    fn probe(&mut self, team: &Team, turn: Turn, first: usize, target: i32) -> Result<(), Halted> {
        let mut fewest = usize::MAX;
        for at in (first..self.chooser.choices.len()).take(MOST_PROBES) {
            if at - first >= fewest / REPLIES_PER_PROBE {
                break;
            }
            let Some(shot) = self.chooser.next_to_probe(at, target) else { break };
            self.heed(team)?;
            self.nodes += 1;
            let (mark, next) = (self.position.lay(&shot), turn.after(&shot, self.position.setting));
            let replies = self.chooser.probe(&self.position, next, at, target);
            self.position.rewind(mark);
            fewest = fewest.min(replies.unwrap_or(fewest));
        }
        Ok(())
    }

    /// What a move is worth, or `None` if it may wait and another thread is at work on it.
    fn follow(
        &mut self,
        team: &Team,
        turn: Turn,
        shot: &Shot,
        target: i32,
        breadth: u8,
        may_wait: bool,
    ) -> Result<Option<Answer>, Halted> {
        let (next, target) = (turn.after(shot, self.position.setting), shot.gain - target + 1);
        let turned = |value: i32, proved| Some(Answer { value: shot.gain - value, proved });
        let key = next.key();
        let entry = team.table.get(key);
        if let Some(value) = entry.proved.settle(target) {
            return Ok(turned(value, true));
        } else if let Some(value) =
            entry.guessed.settle(target).filter(|_| entry.breadth >= breadth)
        {
            return Ok(turned(value.clamp(entry.proved.least, entry.proved.most), false));
        }
        self.heed(team)?;
        let sign =
            (!team.busy.is_empty()).then(|| &team.busy[key as usize & (team.busy.len() - 1)]);
        if may_wait && sign.is_some_and(|sign| sign.load(Relaxed) == key) {
            return Ok(None);
        }
        sign.inspect(|sign| sign.store(key, Relaxed));
        let mark = self.position.lay(shot);
        let reply = self.expand(team, next, entry, target, breadth);
        self.position.rewind(mark);
        sign.inspect(|sign| sign.store(0, Relaxed));
        reply.map(|(answer, _)| turned(answer.value, answer.proved))
    }
}
