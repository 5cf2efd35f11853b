//! One move to be judged, with all that the judging needs, and its verdict by static equity.

use super::chances;
use super::verdict::{Chances, Method, Proof, Verdict};
use crate::engine::inference::RackSampler;
use crate::engine::movegen::MoveGenerator;
use crate::engine::odds::WinTable;
use crate::engine::sim::Rollouts;
use crate::engine::{Candidate, Engine, Equity, Position, Ranking, SearchControl, Sink};
use crate::game::{Move, RuleSet, View};

/// The work allowed for one turn. Counting samples and nodes rather than time gives the same
/// review on every machine and under any load.
#[derive(Clone, Copy, Debug)]
pub struct Budget {
    pub candidates: usize,
    pub plies: usize,
    pub rollouts: Rollouts,
    /// For each candidate.
    pub samples: u64,
    pub endgame_nodes: u64,
    pub pre_endgame_nodes: u64,
    pub pre_endgame_effort: u64,
    /// Of the bag, where a pre-endgame has too many draws to try all.
    pub draws: usize,
}

#[derive(Clone, Copy)]
pub struct Question<'a> {
    pub engine: &'a Engine,
    pub odds: &'a WinTable,
    pub view: &'a View<'a>,
    pub position: &'a Position<'a>,
    pub racks: &'a RackSampler,
    pub action: &'a Move,
    /// The only move to compare it with; `None` for the best that can be found.
    pub rival: Option<&'a Move>,
    pub aim: Ranking,
    pub withdrawn: bool,
    /// Whether the player can be expected to know a move's words, or to spare the turn for it.
    pub is_known: &'a (dyn Fn(&Move) -> bool + Sync),
    pub budget: Budget,
    pub control: SearchControl<'a>,
}

impl Question<'_> {
    /// What the turn came to.
    pub fn outcome(&self) -> &Move {
        if self.withdrawn { &Move::Pass } else { self.action }
    }

    /// The best other moves by static equity.
    pub fn alternatives(&self, count: usize) -> Vec<Candidate> {
        if let Some(rival) = self.rival {
            return vec![self.engine.appraise(self.position, rival)];
        }
        let admits = |other: &Candidate| {
            !other.action.same_as(self.outcome()) && (self.is_known)(&other.action)
        };
        self.engine.top(self.position, Ranking::Equity, count, admits, self.control)
    }

    /// The verdict without looking ahead, and as yet with no fault.
    pub fn static_verdict(&self) -> Verdict {
        let Question { engine, view, position, .. } = *self;
        let (method, by) = match (engine.rules.set, self.aim) {
            (RuleSet::Duplicate, _) | (_, Ranking::Score) => (Method::Score, Ranking::Score),
            _ => (Method::Static, Ranking::Equity),
        };
        let valued = |action: &Move| {
            let mut it = engine.appraise(position, action);
            if method == Method::Score {
                it.equity = it.score.into();
            } else if it.action == Move::Pass && view.bag > 0 {
                // The engine marks a pass down to keep bots from making one, but it only keeps the hand.
                it.equity = engine.values.leaves.of_hand(&view.hand).min(Equity::ZERO);
            }
            it
        };
        let played = Candidate { action: self.action.clone(), ..valued(self.outcome()) };
        let floor = played.equity + Equity(1);
        let mut better =
            Better { floor, is_known: self.is_known, count: 0, best: None, bingo: None };
        engine.search(position, by, &mut MoveGenerator::default(), &mut better, self.control);
        let best = self.rival.map(valued).or(better.best).unwrap_or_else(|| played.clone());
        let chance = |candidate: &Candidate| chances::after_move(self.odds, view, candidate.equity);
        let phonies = match self.action {
            Move::Play(play) => {
                let scored = play.score(view.board, view.rules);
                scored.phonies(engine.dawg()).map(<[_]>::to_vec).collect()
            }
            _ => Vec::new(),
        };
        Verdict {
            board: view.board.clone(),
            hand: view.hand.clone(),
            chances: chance(&played)
                .zip(chance(&best))
                .map(|(played, best)| Chances { played, best }),
            best,
            played,
            method,
            proof: if method == Method::Score { Proof::Whole } else { Proof::None },
            rank: better.count + 1,
            is_level: false,
            runner_up: None,
            missed_bingo: better.bingo.filter(|_| !self.outcome().is_bingo()),
            phonies,
            withdrawn: self.withdrawn,
            lost_endgame: false,
            fault: None,
        }
    }
}

/// Counts the known moves that reach a floor, and keeps the best of them and the best bingo.
struct Better<'a> {
    floor: Equity,
    is_known: &'a (dyn Fn(&Move) -> bool + Sync),
    count: usize,
    best: Option<Candidate>,
    bingo: Option<Candidate>,
}

impl Sink for Better<'_> {
    fn floor(&self) -> Equity {
        self.floor
    }

    fn take(&mut self, candidate: Candidate) {
        if !(self.is_known)(&candidate.action) {
            return;
        }
        self.count += 1;
        if candidate.action.is_bingo() {
            self.bingo = self.bingo.take().into_iter().chain([candidate.clone()]).min();
        }
        self.best = self.best.take().into_iter().chain([candidate]).min();
    }
}
