//! A solver for many related endgames, such as those after each draw and each play of a
//! pre-endgame. It keeps its transposition table, move cache and killer moves from one to the next,
//! works a step at a time, and can be asked only "win, tie or loss?", which is far cheaper.

use super::context::EndgameContext;
use super::endgame_move::Gain;
use super::mtdf::Mtdf;
use super::negamax::EVERY_MOVE;
use super::node::SearchNode;
use super::parallel::SearchThreads;
use super::transposition::{Bounds, TranspositionTable};
use crate::engine::SearchControl;
use crate::game::Play;
use crate::game::Scoreless;
use crate::tiles::{Points, Tiles};
use std::sync::Arc;

/// The nodes that each search of the first step may take.
const FIRST_ALLOWANCE: u64 = 100;

/// How a game ends for one player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    Loss,
    Tie,
    Win,
}

impl Outcome {
    pub fn of(final_spread: Points) -> Outcome {
        match final_spread.0 {
            ..0 => Outcome::Loss,
            0 => Outcome::Tie,
            1.. => Outcome::Win,
        }
    }
}

/// What is to be found out about an endgame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Question {
    Outcome,
    Spread,
}

/// A position with the bag empty and tiles on both racks.
#[derive(Clone, Debug)]
pub struct Endgame {
    /// What has been laid on the context's board.
    pub plays: Vec<Play>,
    /// By side.
    pub racks: [Tiles; 2],
    pub mover: usize,
    /// Side 0's lead.
    pub spread: Points,
    pub scoreless: Scoreless,
}

/// What is known of side 0's final spread in one endgame.
#[derive(Clone, Copy, Debug)]
pub struct FinalSpread {
    /// The likeliest value, which lies within the proved bounds.
    pub estimate: Points,
    pub lower: Points,
    pub upper: Points,
    /// By question: the steps taken. Each searches about twice as much as the one before.
    steps: [u8; 2],
}

impl FinalSpread {
    pub const UNKNOWN: FinalSpread = FinalSpread {
        estimate: Points::ZERO,
        lower: Points(-Points::LIMIT.0 * 8),
        upper: Points(Points::LIMIT.0 * 8),
        steps: [0; 2],
    };

    pub fn exactly(spread: Points) -> FinalSpread {
        FinalSpread { estimate: spread, lower: spread, upper: spread, steps: [1; 2] }
    }

    pub fn steps(&self, question: Question) -> u8 {
        self.steps[question as usize]
    }
}

/// One thread's solver.
pub struct Solver<'a> {
    context: &'a EndgameContext<'a>,
    thread: SearchThreads<'a>,
    /// The first step that tries for a proof, which costs more than an estimate.
    pub first_proof: u8,
}

impl<'a> Solver<'a> {
    /// So many solvers that share one transposition table, large enough for about `nodes` nodes.
    pub fn team(
        count: usize,
        context: &'a EndgameContext<'a>,
        nodes: u64,
        control: SearchControl<'a>,
    ) -> Vec<Solver<'a>> {
        let table = Arc::new(TranspositionTable::for_nodes(nodes));
        let thread = || SearchThreads::one_of(count, context, table.clone(), nodes, control);
        (0..count).map(|_| Solver { context, thread: thread(), first_proof: 1 }).collect()
    }

    pub fn nodes(&self) -> u64 {
        self.thread.nodes()
    }

    /// The work of generating moves so far. With a blank it, and not the nodes, is what takes time.
    pub fn effort(&self) -> u64 {
        self.thread.effort()
    }

    /// Searches stop after about so many more nodes.
    pub fn allow(&mut self, nodes: u64) {
        self.thread.most_nodes = self.nodes().saturating_add(nodes);
    }

    /// Whether the time or the nodes have run out.
    pub fn is_spent(&self) -> bool {
        self.thread.is_spent()
    }

    /// Whether every play of every position was listed, without which nothing is proved.
    pub fn saw_every_play(&self) -> bool {
        self.thread.saw_every_play()
    }

    /// Takes the next step towards answering `question`. The first is a playout with no search.
    /// Each later one is a narrow search for a better estimate, then a try at a proof.
    ///
    /// `family` has, by side, the few tiles that the racks of this and similar endgames are made
    /// of. Endgames of one family share the most of the move cache.
    pub fn improve(
        &mut self,
        endgame: &Endgame,
        family: &[Tiles; 2],
        known: &mut FinalSpread,
        question: Question,
    ) {
        let node = self.enter(endgame, family);
        let sign = if endgame.mover == 0 { 1 } else { -1 };
        let tie = node.gain_to_tie(endgame.spread * sign, self.context);
        let (gain, spread) =
            (|spread: Points| tie + spread.0 * sign, |gain: Gain| Points((gain - tie) * sign));
        if known.steps(Question::Outcome) == 0 {
            known.estimate = spread(self.play_out(node));
            known.steps[Question::Outcome as usize] = 1;
        } else {
            let mut mtdf = match question {
                Question::Outcome => Mtdf::around(node, tie),
                Question::Spread => Mtdf::new(node),
            };
            let ends = [known.lower, known.upper].map(gain);
            mtdf.proved = Bounds { lower: ends[0].min(ends[1]), upper: ends[0].max(ends[1]) };
            mtdf.guess = gain(known.estimate);
            let step = known.steps(question).min(40);
            for breadth in [step + 1]
                .into_iter()
                .chain((step.max(1) >= self.first_proof).then_some(EVERY_MOVE))
            {
                let deadline = self.nodes() + (FIRST_ALLOWANCE << step);
                mtdf.close_in(&mut self.thread, breadth, deadline);
            }
            let ends = [mtdf.proved.lower, mtdf.proved.upper].map(spread);
            (known.lower, known.upper) = (ends[0].min(ends[1]), ends[0].max(ends[1]));
            known.estimate = spread(mtdf.guess);
            known.steps[question as usize] = step + 1;
        }
    }

    fn enter(&mut self, endgame: &Endgame, family: &[Tiles; 2]) -> SearchNode {
        let mut node = SearchNode::root(self.context, endgame.scoreless);
        node.mover = endgame.mover;
        let subrack = |side: usize, tiles: &Tiles| self.context.subracks[side].of(tiles.iter());
        node.racks = [0, 1].map(|side| subrack(side, &endgame.racks[side]));
        self.thread.reset([0, 1].map(|side| node.racks[side] | subrack(side, &family[side])));
        for action in endgame.plays.iter().map(|play| self.context.placement(play)) {
            self.thread.make(&action);
            node.laid ^= action.hash;
        }
        node
    }

    /// The mover's net gain if both sides make the moves that look best.
    fn play_out(&mut self, mut node: SearchNode) -> Gain {
        let (mut total, mut sign) = (0, 1);
        loop {
            let action = self.thread.unsearched_move(node);
            if let Some(gain) = node.ending(&action, self.context) {
                return total + sign * gain;
            }
            self.thread.make(&action);
            (total, sign) = (total + sign * action.gain, -sign);
            node = node.after(&action, self.context);
        }
    }
}
