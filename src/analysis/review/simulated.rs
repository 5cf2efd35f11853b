//! Judging a move by simulation, in two steps. The first picks the strongest alternative. Luck
//! helped to pick it, so the second measures its lead over the move played on fresh samples.

use super::causes::Replies;
use super::question::Question;
use super::verdict::{Chances, Method, Verdict};
use crate::engine::sim::{Sim, SimResult};
use crate::engine::{Candidate, Equity};
use crate::game::Move;

/// A lead is beyond the noise at this many standard errors.
const SURE: f64 = 3.0;
/// A mistake gives away at least this chance of winning, or this much equity.
const LEAST_WIN: f64 = 0.02;
const LEAST_EQUITY: Equity = Equity(10 * Equity::PER_POINT);
/// With this many in the bag or fewer, rollouts are mostly endgames played without a search. Those
/// err by more than their samples show, so a mistake must give away this much more.
const LATE_BAG: usize = 7;
const LEAST_LATE_WIN: f64 = 0.08;
/// Before then, a move this far behind the best by static equity is not worth simulating.
const OUT_OF_REACH: Equity = Equity(15 * Equity::PER_POINT);
/// A lead that may be a mistake but is still in doubt is measured again on this many times the samples.
const RETRIAL: u64 = 4;

/// Returns whether the move was a mistake, with the replies that may explain it.
pub fn judge(question: &Question, verdict: &mut Verdict) -> (bool, Option<Replies>) {
    let Question { position, budget, control, .. } = *question;
    let is_late = position.bag <= LATE_BAG;
    let own = Candidate { action: question.outcome().clone(), ..verdict.played.clone() };
    let mut candidates = question.alternatives(budget.candidates * if is_late { 2 } else { 1 });
    let top = candidates.first().map_or(own.equity, |top| top.equity.max(own.equity));
    candidates.retain(|candidate| is_late || top - candidate.equity <= OUT_OF_REACH);
    candidates.insert(0, own.clone());
    let sim = Sim {
        plies: budget.plies,
        rollouts: budget.rollouts,
        iterations: budget.samples,
        racks: question.racks.clone(),
        ..Sim::new(question.engine, question.odds, position.seed())
    };
    let ranked = sim.run(position, candidates, control);
    let place = ranked.iter().position(|result| result.candidate == own).unwrap_or(0);
    verdict.rank = if place + 1 < ranked.len() { place + 1 } else { verdict.rank.max(place + 1) };
    verdict.method = Method::Simulation;
    if place == 0 {
        record(verdict, &ranked[0], &ranked[0]);
        verdict.approve();
        return (false, None);
    }

    let run = |candidates, iterations, plies| {
        let seed = sim.seed.part(u64::MAX - iterations);
        Sim { iterations, plies, seed, stops_early: false, ..sim.clone() }
            .run_in_order(position, candidates, control)
    };
    let duel = |samples| run(vec![own.clone(), ranked[0].candidate.clone()], samples, sim.plies);
    let mut results = duel(budget.samples);
    let lead = results[1].lead_over_first;
    let gain = results[1].equity.value() - results[0].equity.value();
    let may_matter = lead.value() + lead.error() >= LEAST_WIN || gain >= LEAST_EQUITY.points();
    if may_matter && lead.value() < 2.0 * SURE * lead.error() {
        results = duel(RETRIAL * budget.samples);
    }
    let (played, best, lead) = (&results[0], &results[1], results[1].lead_over_first);
    record(verdict, played, best);
    if lead.value() <= 0.0 {
        verdict.approve();
        return (false, None);
    }
    let cost = verdict.cost();
    let matters = match cost.win {
        Some(win) if is_late => win >= LEAST_LATE_WIN,
        Some(win) => win >= LEAST_WIN || cost.equity >= LEAST_EQUITY,
        None => cost.equity >= super::LEAST_STATIC_LOSS,
    };
    let is_mistake = matters && lead.value() > SURE * lead.error();
    let replies = (is_mistake && position.seats > 1).then(|| {
        let pass = question.engine.appraise(position, &Move::Pass);
        let unchanged = run(vec![pass], played.equity.count, 1)[0].reply;
        Replies { played: played.reply, best: best.reply, unchanged }
    });
    (is_mistake, replies)
}

fn record(verdict: &mut Verdict, played: &SimResult, best: &SimResult) {
    let equity = |result: &SimResult| Equity::from_points(result.equity.value());
    verdict.played.equity = equity(played);
    verdict.best = Candidate { equity: equity(best), ..best.candidate.clone() };
    let chances = Chances { played: played.win.value(), best: best.win.value() };
    verdict.chances = verdict.chances.and(Some(chances));
}
