//! Judging a move by simulation, in two steps. The first picks the strongest alternative. Luck
//! helped to pick it, so the second measures its lead over the move played on fresh samples.

use super::question::Question;
use super::verdict::{Chances, Method, Verdict};
use crate::engine::sim::{Sim, SimResult, is_noise};
use crate::engine::{Candidate, Equity};

/// A lead is beyond the noise at this many standard errors.
pub const SURE: f64 = 3.0;
/// A mistake gives away at least this chance of winning, or this much equity.
const LEAST_WIN: f64 = 0.02;
const LEAST_EQUITY: Equity = Equity(10 * Equity::PER_POINT);
/// With this many in the bag or fewer, rollouts are mostly endgames played without a search. Those
/// err by more than their samples show, so a mistake must give away this much more.
const LATE_BAG: usize = 7;
pub const LEAST_LATE_WIN: f64 = 0.08;
/// Before then, a move this far behind the best by static equity is not worth simulating.
const OUT_OF_REACH: Equity = Equity(15 * Equity::PER_POINT);
/// A lead that may be a mistake but is still in doubt is measured again on this many times the samples.
const RETRIAL: u64 = 4;

fn sim<'a>(question: &Question<'a>) -> Sim<'a> {
    Sim {
        plies: question.budget.plies,
        rollouts: question.budget.rollouts,
        iterations: question.budget.samples,
        racks: question.racks.clone(),
        ..Sim::new(question.engine, question.odds, question.position.seed())
    }
}

/// The alternatives that simulation likes best, in order. It also gives the verdict its rank.
pub fn shortlist(question: &Question, verdict: &mut Verdict) -> Vec<Candidate> {
    let Question { position, budget, control, .. } = *question;
    let is_late = position.bag <= LATE_BAG;
    let own = Candidate { action: question.outcome().clone(), ..verdict.played.clone() };
    let mut candidates = question.alternatives(budget.candidates * if is_late { 2 } else { 1 });
    let top = candidates.first().map_or(own.equity, |top| top.equity.max(own.equity));
    let within_reach = candidates.partition_point(|it| is_late || top - it.equity <= OUT_OF_REACH);
    candidates.truncate(within_reach.max(1));
    if candidates.len() < 2 {
        return candidates;
    }
    candidates.insert(0, own.clone());
    let ranked = sim(question).run(position, candidates, control);
    let place = ranked.iter().position(|result| result.candidate == own).unwrap_or(0);
    verdict.rank = if place + 1 < ranked.len() { place + 1 } else { verdict.rank.max(place + 1) };
    ranked.into_iter().map(|result| result.candidate).filter(|it| *it != own).collect()
}

/// Returns whether the move was a mistake.
pub fn judge(question: &Question, verdict: &mut Verdict) -> bool {
    let (Question { position, budget, control, .. }, sim) = (*question, sim(question));
    let own = Candidate { action: question.outcome().clone(), ..verdict.played.clone() };
    let rival = shortlist(question, verdict).into_iter().next().unwrap_or_else(|| own.clone());
    verdict.method = Method::Simulation;

    let duel = |iterations| {
        let seed = sim.seed.part(u64::MAX - iterations);
        let sim = Sim { iterations, seed, stops_early: false, ..sim.clone() };
        sim.run_in_order(position, vec![own.clone(), rival.clone()], control)
    };
    let mut results = duel(budget.samples);
    let lead = results[1].lead_over_first;
    let gain = results[1].equity.value() - results[0].equity.value();
    let may_matter = lead.value() + lead.error() >= LEAST_WIN || gain >= LEAST_EQUITY.points();
    if may_matter && lead.value() < 2.0 * SURE * lead.error() {
        results = duel(RETRIAL * budget.samples);
    }
    let (played, best, lead) = (&results[0], &results[1], results[1].lead_over_first);
    record(verdict, played, best);
    verdict.is_level = is_noise(lead.value(), lead.error());
    if lead.value() <= 0.0 {
        verdict.approve();
    }
    let cost = verdict.cost();
    let matters = match cost.win {
        Some(win) if position.bag <= LATE_BAG => win >= LEAST_LATE_WIN,
        Some(win) => win >= LEAST_WIN || cost.equity >= LEAST_EQUITY,
        None => cost.equity >= super::LEAST_STATIC_LOSS,
    };
    matters && lead.value() > SURE * lead.error()
}

fn record(verdict: &mut Verdict, played: &SimResult, best: &SimResult) {
    let equity = |result: &SimResult| Equity::from_points(result.equity.value());
    verdict.played.equity = equity(played);
    verdict.best = Candidate { equity: equity(best), ..best.candidate.clone() };
    let chances = Chances { played: played.win.value(), best: best.win.value() };
    verdict.chances = verdict.chances.and(Some(chances));
}
