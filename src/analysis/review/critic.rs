//! Judging one move by the best measure that the position and the time allow.

use super::Judged;
use crate::engine::movegen::MoveGenerator;
use crate::engine::odds::Odds;
use crate::engine::sim::Sim;
use crate::engine::{
    Candidate, Engine, Equity, Position, Ranking, SearchControl, Sink, endgame, parallel,
};
use crate::game::{Move, RuleSet, View};
use crate::tiles::Points;

/// Positions searched for one endgame turn. Counting them rather than time gives the same quick
/// review on every machine.
const QUICK_NODES: u64 = 15_000;
const DEEP_NODES: u64 = 2_000_000;
const CANDIDATES: usize = 10;
const SAMPLES: u64 = 640;

pub struct Attempt {
    pub action: Move,
    pub withdrawn: bool,
}

impl Attempt {
    /// What the turn came to.
    fn outcome(&self) -> &Move {
        if self.withdrawn { &Move::Pass } else { &self.action }
    }
}

pub struct Critic<'a> {
    engine: &'a Engine,
    /// Only a deep review has a use for them.
    odds: Option<Odds>,
    control: SearchControl<'a>,
}

impl<'a> Critic<'a> {
    pub fn new(engine: &'a Engine, deep: bool, control: SearchControl<'a>) -> Critic<'a> {
        Critic { engine, odds: deep.then(Odds::built_in), control }
    }

    pub fn judge(&self, view: &View, attempt: &Attempt) -> Judged {
        self.engine.with_position(view, |position| {
            let mut judged = self.at_a_glance(view, position, attempt);
            match (&self.odds, view.seats(), view.bag) {
                _ if self.ranking() == Ranking::Score => {}
                (_, 2, 0) => self.solve(view, attempt, &mut judged),
                (Some(odds), 1 | 2, _) => self.simulate(position, odds, attempt, &mut judged),
                _ => {}
            }
            judged.loss = (judged.best.equity - judged.played.equity).max(Equity::ZERO);
            if judged.loss == Equity::ZERO {
                (judged.rank, judged.missed_bingo) = (1, None);
            } else {
                judged.rank = judged.rank.max(2);
            }
            judged
        })
    }

    fn ranking(&self) -> Ranking {
        if self.engine.rules.set == RuleSet::Duplicate { Ranking::Score } else { Ranking::Equity }
    }

    /// The verdict without looking ahead.
    fn at_a_glance(&self, view: &View, position: &Position, attempt: &Attempt) -> Judged {
        let (engine, by) = (self.engine, self.ranking());
        let measured = |candidate: Candidate| match by {
            Ranking::Score => Candidate { equity: candidate.score.into(), ..candidate },
            Ranking::Equity => candidate,
        };
        let mut played = engine.appraise(position, attempt.outcome());
        if played.action == Move::Pass && view.bag > 0 {
            // The engine marks a pass down to keep bots from making one, but it only keeps the hand.
            played.equity = engine.values.leaves.of_hand(&view.hand).min(Equity::ZERO);
        }
        let played = measured(Candidate { action: attempt.action.clone(), ..played });
        let mut better = Better { floor: played.equity + Equity(1), ..Better::default() };
        engine.search(position, by, &mut MoveGenerator::default(), &mut better, self.control);
        let phonies = match &attempt.action {
            Move::Play(play) => {
                let scored = play.score(view.board, view.rules);
                scored.phonies(engine.dawg()).map(<[_]>::to_vec).collect()
            }
            _ => Vec::new(),
        };
        Judged {
            board: view.board.clone(),
            hand: view.hand.clone(),
            best: better.best.unwrap_or_else(|| played.clone()),
            played,
            rank: better.count + 1,
            loss: Equity::ZERO,
            missed_bingo: better.bingo.filter(|_| !attempt.outcome().is_bingo()),
            phonies,
            withdrawn: attempt.withdrawn,
            lost_endgame: false,
        }
    }

    fn solve(&self, view: &View, attempt: &Attempt, judged: &mut Judged) {
        let compare = |nodes| {
            endgame::compare(view, self.engine.dawg(), attempt.outcome(), nodes, self.control)
        };
        let found = match self.odds {
            Some(_) => compare(DEEP_NODES),
            None => parallel::alone(|| compare(QUICK_NODES)),
        };
        let Some(found) = found else { return };
        let result = |value: Points| (view.spread() + value).0.signum();
        judged.lost_endgame = found.exact && result(found.played_value) < result(found.best_value);
        judged.played.equity = found.played_value.into();
        let score = found.best.score(view.board, view.rules);
        judged.best = Candidate { action: found.best, score, equity: found.best_value.into() };
    }

    fn simulate(&self, position: &Position, odds: &Odds, attempt: &Attempt, judged: &mut Judged) {
        let own = Candidate { action: attempt.outcome().clone(), ..judged.played.clone() };
        let is_rival = |other: &Candidate| match (&other.action, &own.action) {
            (Move::Play(other), Move::Play(own)) => !other.same_as(own),
            (other, own) => other != own,
        };
        let mut candidates =
            self.engine.top(position, Ranking::Equity, CANDIDATES, is_rival, self.control);
        candidates.insert(0, own.clone());
        let sim = Sim {
            engine: self.engine,
            odds,
            plies: 2,
            iterations: SAMPLES,
            stops_early: true,
            racks: Default::default(),
            seed: position.seed(),
        };
        let ranked = sim.run(position, candidates, self.control);
        let place = ranked.iter().position(|verdict| verdict.candidate == own).unwrap_or(0);
        judged.rank = if place < CANDIDATES { place + 1 } else { judged.rank.max(place + 1) };
        // The leader's luck helped to pick it, so its lead is measured on fresh samples.
        let duel = match place {
            0 => ranked,
            _ => {
                let rematch = Sim { stops_early: false, seed: sim.seed.part(SAMPLES), ..sim };
                rematch.run(position, vec![own.clone(), ranked[0].candidate.clone()], self.control)
            }
        };
        let simulated = duel.into_iter().map(|verdict| {
            let equity = Equity::from_points(verdict.equity.value());
            (verdict.candidate == own, Candidate { equity, ..verdict.candidate })
        });
        let simulated: Vec<(bool, Candidate)> = simulated.collect();
        if let Some((_, played)) = simulated.iter().find(|(is_own, _)| *is_own) {
            judged.played.equity = played.equity;
            judged.best = played.min(&simulated[0].1).clone();
        }
    }
}

/// Counts the moves that reach a floor, and keeps the best of them and the best bingo.
#[derive(Default)]
struct Better {
    floor: Equity,
    count: usize,
    best: Option<Candidate>,
    bingo: Option<Candidate>,
}

impl Sink for Better {
    fn floor(&self) -> Equity {
        self.floor
    }

    fn take(&mut self, candidate: Candidate) {
        self.count += 1;
        if candidate.action.is_bingo() {
            self.bingo = self.bingo.take().into_iter().chain([candidate.clone()]).min();
        }
        self.best = self.best.take().into_iter().chain([candidate]).min();
    }
}
