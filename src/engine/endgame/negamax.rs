//! One thread's search: fail-soft negamax with a null window. It only ever asks whether the mover
//! can gain at least a target.
//!
//! Every line is followed to the end of the game, so there is no depth limit. What is limited is
//! the *breadth*, as in limited discrepancy search: a node's first move is free, and each doubling
//! of a move's rank uses up one unit. A result is *proved* when no move that it rests on was left
//! out, so a broader search goes again only through the parts of the tree that are still in doubt.

use super::board::EndgameBoard;
use super::endgame_move::{EndgameMove, Gain, MoveId};
use super::move_picker::{MovePicker, Probed};
use super::node::SearchNode;
use super::transposition::{Bounds, TableEntry, TranspositionTable};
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
pub struct SearchResult {
    pub value: Gain,
    pub proved: bool,
}

/// The search was called off, and its result is unknown.
pub struct Halted;

/// What the threads that work on one question share.
pub struct SharedState<'a> {
    pub table: &'a TranspositionTable,
    pub control: SearchControl<'a>,
    /// Keys of positions that some thread is inside. The others leave those until last, and so
    /// spread over the moves of a node. Empty for a thread on its own.
    pub busy: &'a [AtomicU64],
    pub halt: AtomicBool,
    /// How many more nodes may be searched.
    pub allowance: AtomicU64,
}

pub struct Negamax<'a> {
    pub board: EndgameBoard<'a>,
    pub picker: MovePicker,
    pub nodes: u64,
    /// The nodes and the effort at the last look at the clock.
    looked: (u64, u64),
}

impl<'a> Negamax<'a> {
    pub fn new(board: EndgameBoard<'a>, memory: usize) -> Negamax<'a> {
        Negamax { picker: MovePicker::new(&board, memory), board, nodes: 0, looked: (0, 0) }
    }

    /// Searches the position on the board, and gives the best move met with the result.
    pub fn search(
        &mut self,
        shared: &SharedState,
        node: SearchNode,
        target: Gain,
        breadth: u8,
    ) -> Result<(SearchResult, EndgameMove), Halted> {
        self.picker.moves.clear();
        self.expand(shared, node, shared.table.get(node.key()), target, breadth)
    }

    /// Looks at the clock now and then, and says whether to go on.
    fn check_limits(&mut self, shared: &SharedState) -> Result<(), Halted> {
        let effort = self.nodes * NODE_EFFORT + self.picker.cache.effort;
        if effort >= self.looked.1 + EFFORT_PER_LOOK {
            let nodes = self.nodes - self.looked.0;
            self.looked = (self.nodes, effort);
            if shared.allowance.fetch_sub(nodes, Relaxed) <= nodes || shared.control.is_up() {
                shared.halt.store(true, Relaxed);
            }
        }
        if shared.halt.load(Relaxed) { Err(Halted) } else { Ok(()) }
    }

    /// Searches a position that the table could not answer for, and stores what comes of it.
    fn expand(
        &mut self,
        shared: &SharedState,
        node: SearchNode,
        mut entry: TableEntry,
        target: Gain,
        breadth: u8,
    ) -> Result<(SearchResult, EndgameMove), Halted> {
        let (nodes, first) = (self.nodes, self.picker.moves.len());
        self.nodes += 1;
        let (result, action) = self.search_moves(shared, node, &entry, target, breadth)?;
        self.picker.moves.truncate(first);
        if !shared.busy.is_empty() {
            entry = shared.table.get(node.key());
        }
        let reached = result.value >= target;
        if !result.proved {
            if entry.breadth != breadth {
                (entry.guessed, entry.breadth) = (Bounds::OPEN, breadth);
            }
            entry.guessed.learn(result.value, target);
        } else if entry.proved.settle(target).is_none() {
            entry.proved.learn(result.value, target);
            entry.proved_move = if reached { action.id() } else { entry.proved_move };
        }
        if reached {
            entry.best_move = action.id();
        }
        entry.work = entry.work.max((self.nodes - nodes).ilog2() as u8 + 1);
        shared.table.put(node.key(), &entry);
        Ok((result, action))
    }

    fn search_moves(
        &mut self,
        shared: &SharedState,
        node: SearchNode,
        entry: &TableEntry,
        target: Gain,
        breadth: u8,
    ) -> Result<(SearchResult, EndgameMove), Halted> {
        // Near the end of a line one move settles most positions, which spares listing the others.
        if entry.best_move == MoveId::NONE
            && let Some(action) = self.picker.take_decisive(&self.board, node)
            && let Probed::Decisive(value) = self.probe(shared, node, &action, target)?
        {
            return Ok((SearchResult { value, proved: true }, action));
        }
        let first = self.picker.moves.len();
        let (value, action) = self.picker.prune(&self.board, node, target);
        let mut best = (SearchResult { value, proved: true }, action);
        let end = self.picker.moves.len();
        if first == end {
            return Ok(best);
        }
        let known = if entry.proved.lower >= target { entry.proved_move } else { entry.best_move };
        self.picker.rate(&self.board, node, first, known, target);
        if let Some((at, value)) = self.probe_best(shared, node, first, target)? {
            self.picker.learn(node, at, value, target);
            return Ok((SearchResult { value, proved: true }, self.picker.moves[at].action));
        }
        let width = (end - first).min(1 << breadth.min(30));
        best.0.proved = first + width == end;
        // Moves that another thread is busy with are taken last.
        let mut put_off = Vec::new();
        for step in 0.. {
            let Some(rank) = (step < width).then_some(step).or_else(|| put_off.pop()) else {
                break;
            };
            let may_wait = (1..width).contains(&step);
            self.picker.bring_forward(first..end, step);
            let action = self.picker.moves[first + rank].action;
            if let Some(next) = self.picker.moves[..end].get(first + step + 1).filter(|_| step > 0)
            {
                shared.table.prefetch(node.after(&next.action, self.board.context).key());
            }
            let doublings = (usize::BITS - rank.leading_zeros()) as u8;
            let left = if breadth == EVERY_MOVE { breadth } else { breadth - doublings };
            let Some(result) = self.search_child(shared, node, &action, target, left, may_wait)?
            else {
                put_off.push(rank);
                continue;
            };
            self.picker.learn(node, first + rank, result.value, target);
            if result.value >= target {
                return Ok((result, action));
            }
            best.0.proved &= result.proved;
            if result.value > best.0.value {
                (best.0.value, best.1) = (result.value, action);
            }
        }
        Ok(best)
    }

    /// Of the moves from `first` on that look good enough, puts forward those that leave the
    /// fewest replies: any move that reaches the target will do, and theirs is the shortest proof.
    /// One that leaves none is given at once, by its place, with the least that it is worth.
    fn probe_best(
        &mut self,
        shared: &SharedState,
        node: SearchNode,
        first: usize,
        target: Gain,
    ) -> Result<Option<(usize, Gain)>, Halted> {
        let mut fewest = usize::MAX;
        for at in (first..self.picker.moves.len()).take(MOST_PROBES) {
            if at - first >= fewest / REPLIES_PER_PROBE {
                break;
            }
            let Some(action) = self.picker.next_to_probe(at, target) else { break };
            let replies = match self.probe(shared, node, &action, target)? {
                Probed::Decisive(value) => return Ok(Some((at, value))),
                Probed::Open { replies } => Some(replies),
                Probed::Refuted => None,
            };
            self.picker.rank_by(at, replies);
            fewest = fewest.min(replies.unwrap_or(fewest));
        }
        Ok(None)
    }

    /// Makes a move only to see which replies would need searching.
    fn probe(
        &mut self,
        shared: &SharedState,
        node: SearchNode,
        action: &EndgameMove,
        target: Gain,
    ) -> Result<Probed, Halted> {
        self.check_limits(shared)?;
        self.nodes += 1;
        let next = node.after(action, self.board.context);
        shared.table.prefetch(next.key());
        let mark = self.board.make(action);
        let probed = self.picker.probe(&self.board, [node, next], action, target);
        self.board.unmake_to(mark);
        Ok(probed)
    }

    /// What a move is worth, or `None` if it may wait and another thread is at work on it.
    fn search_child(
        &mut self,
        shared: &SharedState,
        node: SearchNode,
        action: &EndgameMove,
        target: Gain,
        breadth: u8,
        may_wait: bool,
    ) -> Result<Option<SearchResult>, Halted> {
        let (next, target) = (node.after(action, self.board.context), action.gain - target + 1);
        let turned =
            |value: Gain, proved| Some(SearchResult { value: action.gain - value, proved });
        let key = next.key();
        let entry = shared.table.get(key);
        if let Some(value) = entry.proved.settle(target) {
            return Ok(turned(value, true));
        } else if let Some(value) =
            entry.guessed.settle(target).filter(|_| entry.breadth >= breadth)
        {
            return Ok(turned(value.clamp(entry.proved.lower, entry.proved.upper), false));
        }
        self.check_limits(shared)?;
        let slot =
            (!shared.busy.is_empty()).then(|| &shared.busy[key as usize & (shared.busy.len() - 1)]);
        if may_wait && slot.is_some_and(|slot| slot.load(Relaxed) == key) {
            return Ok(None);
        }
        slot.inspect(|slot| slot.store(key, Relaxed));
        let mark = self.board.make(action);
        let reply = self.expand(shared, next, entry, target, breadth);
        self.board.unmake_to(mark);
        slot.inspect(|slot| slot.store(0, Relaxed));
        reply.map(|(result, _)| turned(result.value, result.proved))
    }
}
