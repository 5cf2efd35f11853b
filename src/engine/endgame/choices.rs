//! Which moves of a position need searching, and in what order.

use super::lists::{List, Lists};
use super::position::{EndgamePosition, Turn};
use super::race::{Rival, Runner};
use super::shot::{MOST_LANES, Shot, Tag};
use super::table::FAR;
use super::threats::Threats;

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
const FOR_PROBING: i32 = FAR / 4;

/// A move that might reach the target.
#[derive(Clone, Copy)]
pub struct OrderedMove {
    pub shot: Shot,
    /// What it is likely to be worth; until it is rated, the most that it can be.
    guess: i32,
    /// The highest is searched first.
    priority: i32,
}

pub struct Chooser {
    pub lists: Lists,
    /// The choices of each position on the line being searched, one after another.
    pub choices: Vec<OrderedMove>,
    /// Bytes that the lists may take.
    pub memory: usize,
    /// By side: the lists of the position sifted last.
    lanes: [[List; MOST_LANES]; 2],
    outs: Vec<Shot>,
    threats: Threats,
    runners: [Runner; 2],
    /// By side and hand: the moves that reached a target most lately.
    killers: [Vec<[Tag; 2]>; 2],
}

impl Chooser {
    pub fn new(position: &EndgamePosition, memory: usize) -> Chooser {
        let holdings = position.setting.holdings.each_ref();
        Chooser {
            lists: Lists::new(position),
            choices: Vec::new(),
            memory,
            lanes: [[List::default(); MOST_LANES]; 2],
            outs: Vec::new(),
            threats: Threats::new(),
            runners: holdings.map(Runner::new),
            killers: holdings.map(|holding| vec![[Tag::NONE; 2]; usize::from(holding.whole()) + 1]),
        }
    }

    /// Fetches the mover's lists, and gives the best move that ends the game with what it gains.
    fn best_ending(&mut self, position: &EndgamePosition, turn: Turn) -> (i32, Shot) {
        if self.lists.bytes() > self.memory {
            self.lists.clear();
        }
        let pass = Shot::pass();
        let mut best = (turn.ending(&pass, position.setting).unwrap_or(-FAR), pass);
        let lists = &mut self.lanes[turn.mover][..position.lanes.len()];
        self.lists.fetch(position, turn.mover, turn.hands[turn.mover], lists);
        for &list in lists.iter() {
            if let Some(out) = self.lists.outs(list).first().filter(|out| out.gain >= best.0) {
                best = (out.gain, *out);
            }
        }
        best
    }

    /// Adds to `choices` the moves that need searching: none if one reaches `target` by ending the
    /// game. Gives the most that any of the rest is worth, and that move.
    pub fn sift(&mut self, position: &EndgamePosition, turn: Turn, target: i32) -> (i32, Shot) {
        let (mover, rival, lanes) = (turn.mover, 1 - turn.mover, position.lanes.len());
        let mut best = self.best_ending(position, turn);
        if best.0 >= target {
            return best;
        }
        self.outs.clear();
        self.lists.fetch(position, rival, turn.hands[rival], &mut self.lanes[rival]);
        for &list in &self.lanes[rival][..lanes] {
            self.outs.extend(self.lists.outs(list).iter().copied());
        }
        self.threats.set(position, &mut self.outs);
        let mut consider = |shot: &Shot, best: &mut (i32, Shot)| {
            let most = self.threats.surviving(shot).map_or(FAR, |out| shot.gain - out);
            if most >= target {
                self.choices.push(OrderedMove { shot: *shot, guess: most, priority: 0 });
            } else if most > best.0 {
                *best = (most, *shot);
            }
        };
        for lane in 0..lanes {
            let reply = self.threats.surviving_lane(lane).unwrap_or(-FAR);
            for shot in self.lists.others(self.lanes[mover][lane]) {
                if shot.gain - reply <= best.0 {
                    break;
                }
                consider(shot, &mut best);
            }
        }
        if !turn.last_chance {
            consider(&Shot::pass(), &mut best);
        }
        best
    }

    /// Rates the choices from `first` on, which must have just been sifted. `known` will be first.
    pub fn rate(
        &mut self,
        position: &EndgamePosition,
        turn: Turn,
        first: usize,
        known: Tag,
        target: i32,
    ) {
        let holdings = &position.setting.holdings;
        for (side, runner) in self.runners.iter_mut().enumerate() {
            let lists = self.lanes[side][..position.lanes.len()].iter();
            let plays =
                lists.flat_map(|&list| self.lists.outs(list).iter().chain(self.lists.others(list)));
            runner.study(&holdings[side], turn.hands[side], plays);
        }
        let (mover, hand) = (turn.mover, turn.hands[turn.mover]);
        let rival = Rival::new(&self.runners[1 - mover], turn.hands[1 - mover]);
        let killers = self.killers[mover][usize::from(hand)];
        let runner = &self.runners[mover];
        for candidate in &mut self.choices[first..] {
            let (shot, tag) = (&candidate.shot, candidate.shot.tag());
            let leave = holdings[mover].leave(hand, shot.spent);
            candidate.guess = candidate.guess.min(shot.gain - rival.against(runner, leave));
            let killer = killers.iter().position(|&killer| killer == tag);
            candidate.priority = candidate.guess - (candidate.guess - target - SAFE).max(0) * 5 / 8
                + PER_TILE * shot.spent.count_ones() as i32
                + FOR_A_THREAT * i32::from(runner.can_go_out(leave))
                + if tag == known { FAR } else { killer.map_or(0, |age| FOR_KILLERS[age]) };
        }
        self.lists.effort += (self.choices.len() - first) as u64;
    }

    /// Moves the best of the choices from `at` on to `at`, and gives it if it is worth a probe: if
    /// it is likely to reach the target, and is not the move known from an earlier search.
    pub fn next_to_probe(&mut self, at: usize, target: i32) -> Option<Shot> {
        self.bring_forward(at..self.choices.len(), 0);
        let candidate = self.choices[at];
        (candidate.guess >= target && candidate.priority < FAR / 2).then_some(candidate.shot)
    }

    /// Ranks the choice at `at` by how many replies to it need searching, and gives their number;
    /// `None` if one of them refutes it at once. Its tiles must be on the board.
    pub fn probe(
        &mut self,
        position: &EndgamePosition,
        next: Turn,
        at: usize,
        target: i32,
    ) -> Option<usize> {
        let (end, to_refute) = (self.choices.len(), self.choices[at].shot.gain - target + 1);
        let is_refuted = self.sift(position, next, to_refute).0 >= to_refute;
        let replies = self.choices.drain(end..).len();
        self.choices[at].priority += match replies {
            _ if is_refuted => -FOR_PROBING,
            0 => 2 * FOR_PROBING,
            _ => FOR_PROBING - PER_DOUBLING * (replies + 1).pow(2).ilog2() as i32 / 2,
        };
        (!is_refuted).then_some(replies)
    }

    /// Readies the choices of a position for the `step`th to be taken. The first is mostly enough,
    /// so the rest are sorted only when the second is wanted.
    #[inline]
    pub fn bring_forward(&mut self, choices: std::ops::Range<usize>, step: usize) {
        let choices = &mut self.choices[choices];
        if step == 0 {
            let best = (0..choices.len()).max_by_key(|&index| choices[index].priority);
            choices.swap(0, best.unwrap_or(0));
        } else if step == 1 {
            choices[1..].sort_unstable_by_key(|candidate| -candidate.priority);
        }
    }

    /// The move that would be searched first, unless ending the game looks as good.
    pub fn pick(&mut self, position: &EndgamePosition, turn: Turn, known: Tag) -> Shot {
        self.choices.clear();
        let ending = self.best_ending(position, turn);
        self.sift(position, turn, ending.0 + 1);
        self.rate(position, turn, 0, known, ending.0 + 1);
        let worth = |candidate: &&OrderedMove| {
            if candidate.shot.tag() == known { FAR } else { candidate.guess }
        };
        let best = self.choices.iter().max_by_key(worth).filter(|best| worth(best) > ending.0);
        best.map_or(ending.1, |best| best.shot)
    }

    /// Roughly the memory that a thread needs for the lists and choices of one line of play.
    pub fn bytes_for_a_line(&self) -> usize {
        4 * self.choices.capacity() * size_of::<OrderedMove>()
    }

    /// Notes a move that reached its target: it is likely to do so after other moves too.
    pub fn reward(&mut self, turn: Turn, shot: &Shot) {
        let killers = &mut self.killers[turn.mover][usize::from(turn.hands[turn.mover])];
        if killers[0] != shot.tag() {
            *killers = [shot.tag(), killers[0]];
        }
    }
}
