//! The move picker: which moves of a node need searching, and in what order. The transposition
//! table's move comes first; the rest go by the static estimate and its correction history,
//! with a bonus for killer moves.

use super::board::EndgameBoard;
use super::correction_history::CorrectionHistory;
use super::endgame_move::{EndgameMove, Gain, INFINITY, MoveId};
use super::move_cache::{MoveCache, MoveList};
use super::move_ordering::{RackEstimates, ReplyEstimate};
use super::node::SearchNode;
use super::out_plays::OutPlays;
use crate::engine::movegen::MOST_LANES;

/// Points added to a move's guess in ordering. A move that lays many tiles, or that threatens to go
/// out, leaves few replies worth searching, so it makes for a short proof.
const PER_TILE: i32 = 5;
const FOR_A_THREAT: i32 = 15;
const FOR_KILLERS: [i32; 2] = [8, 4];
/// A guess this far above the target is safe enough; only three eighths of any more count.
const SAFE: i32 = 10;
/// Points taken off a probed move for each doubling of the replies that it leaves.
const PER_DOUBLING: i32 = 12;
/// Puts a probed move before all others but the known one.
const FOR_PROBING: i32 = INFINITY / 4;

/// Larger racks share entries, which costs only time.
const KILLER_ENTRIES: usize = 1 << 11;

/// A move that might reach the target.
#[derive(Clone, Copy)]
pub struct OrderedMove {
    pub action: EndgameMove,
    /// What it is likely to be worth; until it is rated, the most that it can be.
    guess: Gain,
    /// The guess before its correction.
    estimate: Gain,
    /// The highest is searched first.
    priority: i32,
}

/// What a move's replies show before any is searched.
#[derive(Clone, Copy)]
pub enum Probed {
    /// One of them ends the game short of the target.
    Refuted,
    /// None can stop it reaching the target, and it is worth at least this.
    Decisive(Gain),
    Open {
        replies: usize,
    },
}

/// The moves that lately did well with one rack.
#[derive(Clone, Copy, Default)]
struct Killers {
    /// They reached a target.
    moves: [MoveId; 2],
    /// A probe found it decisive, in that lane.
    decisive: Option<(u8, MoveId)>,
}

pub struct MovePicker {
    pub cache: MoveCache,
    /// The moves of each position on the line being searched, one after another.
    pub moves: Vec<OrderedMove>,
    /// Bytes that the cache may take.
    pub memory: usize,
    /// By side: the lists of the position pruned last.
    lanes: [[MoveList; MOST_LANES]; 2],
    outs: Vec<EndgameMove>,
    out_plays: OutPlays,
    estimates: [RackEstimates; 2],
    /// By side.
    killers: [Vec<Killers>; 2],
    corrections: CorrectionHistory,
}

impl MovePicker {
    pub fn new(board: &EndgameBoard, memory: usize) -> MovePicker {
        let subracks = board.context.subracks.each_ref();
        MovePicker {
            cache: MoveCache::new(board),
            moves: Vec::new(),
            memory,
            lanes: [[MoveList::default(); MOST_LANES]; 2],
            outs: Vec::new(),
            corrections: CorrectionHistory::new(),
            out_plays: OutPlays::new(),
            estimates: subracks.map(RackEstimates::new),
            killers: subracks
                .map(|subracks| vec![Killers::default(); subracks.count().min(KILLER_ENTRIES)]),
        }
    }

    #[inline]
    fn killers(&mut self, node: SearchNode) -> &mut Killers {
        let rack = node.racks[node.mover] as usize;
        &mut self.killers[node.mover][(rack ^ (rack / KILLER_ENTRIES)) % KILLER_ENTRIES]
    }

    /// Fetches the mover's lists, and gives the best move that ends the game with what it gains.
    fn best_ending(&mut self, board: &EndgameBoard, node: SearchNode) -> (Gain, EndgameMove) {
        if self.cache.bytes() > self.memory {
            self.cache.clear();
        }
        let pass = EndgameMove::pass();
        let mut best = (node.ending(&pass, board.context).unwrap_or(-INFINITY), pass);
        let lists = &mut self.lanes[node.mover][..board.lanes.len()];
        self.cache.fetch(board, node.mover, node.racks[node.mover], lists);
        for &list in lists.iter() {
            if let Some(out) = self.cache.outs(list).first().filter(|out| out.gain >= best.0) {
                best = (out.gain, *out);
            }
        }
        best
    }

    /// Adds to `moves` the moves that need searching: none if one reaches `target` by ending the
    /// game. Gives the most that any of the rest is worth, and that move.
    pub fn prune(
        &mut self,
        board: &EndgameBoard,
        node: SearchNode,
        target: Gain,
    ) -> (Gain, EndgameMove) {
        let (mover, opponent, lanes) = (node.mover, 1 - node.mover, board.lanes.len());
        let mut best = self.best_ending(board, node);
        if best.0 >= target {
            return best;
        }
        self.outs.clear();
        self.cache.fetch(board, opponent, node.racks[opponent], &mut self.lanes[opponent]);
        for &list in &self.lanes[opponent][..lanes] {
            self.outs.extend(self.cache.outs(list).iter().copied());
        }
        self.out_plays.set(board, &mut self.outs);
        let mut consider = |action: &EndgameMove, best: &mut (Gain, EndgameMove)| {
            let most = self.out_plays.surviving(action).map_or(INFINITY, |out| action.gain - out);
            if most >= target {
                self.moves.push(OrderedMove {
                    action: *action,
                    guess: most,
                    estimate: most,
                    priority: 0,
                });
            } else if most > best.0 {
                *best = (most, *action);
            }
        };
        for lane in 0..lanes {
            let reply = self.out_plays.surviving_lane(lane).unwrap_or(-INFINITY);
            for action in self.cache.others(self.lanes[mover][lane]) {
                if action.gain - reply <= best.0 {
                    break;
                }
                consider(action, &mut best);
            }
        }
        if !node.pass_ends_game {
            consider(&EndgameMove::pass(), &mut best);
        }
        best
    }

    /// Rates the moves from `first` on, which must have just been pruned. `known` will be first.
    pub fn rate(
        &mut self,
        board: &EndgameBoard,
        node: SearchNode,
        first: usize,
        known: MoveId,
        target: Gain,
    ) {
        let subracks = &board.context.subracks;
        for (side, estimates) in self.estimates.iter_mut().enumerate() {
            let lists = self.lanes[side][..board.lanes.len()].iter();
            let plays =
                lists.flat_map(|&list| self.cache.outs(list).iter().chain(self.cache.others(list)));
            estimates.update(&subracks[side], node.racks[side], plays);
        }
        let (mover, rack) = (node.mover, node.racks[node.mover]);
        let opponent = ReplyEstimate::new(&self.estimates[1 - mover], node.racks[1 - mover]);
        let killers = self.killers(node).moves;
        let estimates = &self.estimates[mover];
        for candidate in &mut self.moves[first..] {
            let (action, id) = (&candidate.action, candidate.action.id());
            let leave = subracks[mover].leave(rack, action.spent);
            candidate.estimate =
                candidate.guess.min(action.gain - opponent.against(estimates, leave));
            candidate.guess =
                candidate.guess.min(candidate.estimate + self.corrections.of(mover, action));
            let killer = killers.iter().position(|&killer| killer == id);
            candidate.priority = candidate.guess - (candidate.guess - target - SAFE).max(0) * 5 / 8
                + PER_TILE * action.spent.count_ones() as i32
                + FOR_A_THREAT * i32::from(estimates.can_go_out(leave))
                + if id == known { INFINITY } else { killer.map_or(0, |age| FOR_KILLERS[age]) };
        }
        self.cache.effort += (self.moves.len() - first) as u64;
    }

    /// Moves the best of the moves from `at` on to `at`, and gives it if it is worth a probe: if
    /// it is likely to reach the target, and is not the move known from an earlier search.
    pub fn next_to_probe(&mut self, at: usize, target: Gain) -> Option<EndgameMove> {
        self.bring_forward(at..self.moves.len(), 0);
        let candidate = self.moves[at];
        (candidate.guess >= target && candidate.priority < INFINITY / 2).then_some(candidate.action)
    }

    /// Counts the replies to a move of `node` that need searching. Its tiles must be on the board.
    pub fn probe(
        &mut self,
        board: &EndgameBoard,
        [node, next]: [SearchNode; 2],
        action: &EndgameMove,
        target: Gain,
    ) -> Probed {
        let (end, to_refute) = (self.moves.len(), action.gain - target + 1);
        let best_reply = self.prune(board, next, to_refute).0;
        let replies = self.moves.drain(end..).len();
        match replies {
            _ if best_reply >= to_refute => Probed::Refuted,
            0 => {
                self.killers(node).decisive = Some((action.lane, action.id()));
                Probed::Decisive(action.gain - best_reply)
            }
            _ => Probed::Open { replies },
        }
    }

    /// Ranks the move at `at` by how many replies its probe left; `None` if one of them refutes it.
    pub fn rank_by(&mut self, at: usize, replies: Option<usize>) {
        self.moves[at].priority += match replies {
            None => -FOR_PROBING,
            Some(replies) => FOR_PROBING - PER_DOUBLING * (replies + 1).pow(2).ilog2() as i32 / 2,
        };
    }

    /// The move that was last decisive with the mover's rack, if it can be made here. It is forgotten
    /// unless it is decisive again.
    pub fn take_decisive(&mut self, board: &EndgameBoard, node: SearchNode) -> Option<EndgameMove> {
        let rack = node.racks[node.mover];
        let (lane, id) = self.killers(node).decisive.take()?;
        let list = self.cache.list(board, node.mover, rack, lane.into());
        self.cache.others(list).iter().find(|action| action.id() == id).copied()
    }

    /// Readies the moves of a position for the `step`th to be taken. The first is mostly enough,
    /// so the rest are sorted only when the second is wanted.
    #[inline]
    pub fn bring_forward(&mut self, moves: std::ops::Range<usize>, step: usize) {
        let moves = &mut self.moves[moves];
        if step == 0 {
            let best = (0..moves.len()).max_by_key(|&index| moves[index].priority);
            moves.swap(0, best.unwrap_or(0));
        } else if step == 1 {
            moves[1..].sort_unstable_by_key(|candidate| -candidate.priority);
        }
    }

    /// The move that would be searched first, unless ending the game looks as good.
    pub fn pick(&mut self, board: &EndgameBoard, node: SearchNode, known: MoveId) -> EndgameMove {
        self.moves.clear();
        let ending = self.best_ending(board, node);
        self.prune(board, node, ending.0 + 1);
        self.rate(board, node, 0, known, ending.0 + 1);
        let worth = |candidate: &&OrderedMove| {
            if candidate.action.id() == known { INFINITY } else { candidate.guess }
        };
        let best = self.moves.iter().max_by_key(worth).filter(|best| worth(best) > ending.0);
        best.map_or(ending.1, |best| best.action)
    }

    /// Roughly the memory that a thread needs for the lists and moves of one line of play.
    pub fn bytes_for_a_line(&self) -> usize {
        4 * self.moves.capacity() * size_of::<OrderedMove>()
    }

    /// Learns from the search of the move at `at`. One that reached its target becomes a killer
    /// move: it is likely to do so after other moves too.
    pub fn learn(&mut self, node: SearchNode, at: usize, value: Gain, target: Gain) {
        let OrderedMove { action, estimate, .. } = self.moves[at];
        self.corrections.learn(node.mover, &action, value - estimate, value >= target);
        let killers = &mut self.killers(node).moves;
        if value >= target && killers[0] != action.id() {
            *killers = [action.id(), killers[0]];
        }
    }
}
