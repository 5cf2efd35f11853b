//! MTD(f): closes in on the value of one position with null-window searches, each aimed at the
//! latest guess.
//!
//! In place of iterative deepening it uses iterative broadening: ever broader searches give ever
//! better guesses. Between them it tries to prove the guess with every move, for a few times the
//! work spent on guessing. The transposition table keeps what each try proved.

use super::endgame_move::{EndgameMove, Gain};
use super::negamax::EVERY_MOVE;
use super::node::SearchNode;
use super::parallel::SearchThreads;
use super::transposition::Bounds;

/// Narrower searches guess too wildly for a proof to be worth trying.
pub const FAIR_BREADTH: u8 = 6;
const PROVING_PER_GUESSING: u64 = 6;
const LEAST_PROVING: u64 = 400;

pub struct Mtdf {
    node: SearchNode,
    /// Values beyond either end count as that end, which spares finding out how far beyond they are.
    window: Bounds,
    /// That of the next search.
    pub breadth: u8,
    pub proved: Bounds,
    /// The move that is proved to gain `proved.lower`.
    pub proved_move: Option<EndgameMove>,
    /// The likeliest value so far, and the move that gets it.
    pub guess: Gain,
    pub best: Option<EndgameMove>,
    /// Nodes spent on guessing.
    guessing: u64,
}

impl Mtdf {
    /// For the exact value.
    pub fn new(node: SearchNode) -> Mtdf {
        Mtdf {
            node,
            window: Bounds::OPEN,
            breadth: 0,
            proved: Bounds::OPEN,
            proved_move: None,
            guess: 0,
            best: None,
            guessing: 0,
        }
    }

    /// Only for whether the value is below `gain`, at it or above it.
    pub fn around(node: SearchNode, gain: Gain) -> Mtdf {
        Mtdf { window: Bounds { lower: gain - 1, upper: gain + 1 }, ..Mtdf::new(node) }
    }

    /// The value within the window, once it is proved.
    pub fn proved_value(&self) -> Option<Gain> {
        let [lower, upper] =
            [self.proved.lower, self.proved.upper].map(|bound| self.window.clamp(bound));
        (lower == upper).then_some(lower)
    }

    /// Does the next round of work. The threads' boards must show the node's position.
    pub fn advance(&mut self, threads: &mut SearchThreads) {
        let before = threads.nodes();
        self.close_in(threads, self.breadth, u64::MAX);
        self.guessing += threads.nodes() - before;
        self.breadth = self.breadth.saturating_add(1);
        if self.breadth >= FAIR_BREADTH {
            let allowance = LEAST_PROVING + self.guessing * PROVING_PER_GUESSING;
            self.close_in(threads, EVERY_MOVE, threads.nodes() + allowance);
        }
    }

    /// Searches at one breadth until the bounds meet, or `deadline` nodes are searched in all. One
    /// that is cut short keeps the last move that reached a target.
    pub fn close_in(&mut self, threads: &mut SearchThreads, breadth: u8, deadline: u64) {
        let (mut bounds, mut value, window) = (self.proved, self.guess, self.window);
        while window.clamp(bounds.lower) < window.clamp(bounds.upper) {
            let target = value.clamp(window.clamp(bounds.lower) + 1, window.clamp(bounds.upper));
            let Ok((result, action)) = threads.search(self.node, target, breadth, deadline) else {
                self.guess = self.proved.clamp(self.guess);
                return;
            };
            value = bounds.clamp(result.value);
            bounds.learn(value, target);
            if result.proved {
                self.proved.learn(value, target);
            }
            if value >= target {
                // Above the window the search tells only that the value is at least this.
                self.guess = if value >= window.upper { self.guess.max(value) } else { value };
                self.best = Some(action);
                self.proved_move = if result.proved { Some(action) } else { self.proved_move };
            }
        }
        self.guess = bounds.clamp(self.guess);
        if bounds.lower == self.proved.lower && self.proved_move.is_some() {
            self.best = self.proved_move;
        }
    }
}
