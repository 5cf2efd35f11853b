//! Judging a move by the endgame and pre-endgame solvers. Where the node budget runs out before a
//! proof, the figures are estimates and the verdict says so.

use super::LEAST_STATIC_LOSS;
use super::question::Question;
use super::simulated::{self, LEAST_LATE_WIN, SURE};
use super::verdict::{Chances, Method, Proof, Verdict};
use crate::engine::endgame::{self, Outcome};
use crate::engine::odds::endgame_chance;
use crate::engine::preendgame::{self, MOST_ENUMERATED, Moves, RatedMove};
use crate::engine::sim::is_noise;
use crate::engine::{Candidate, Equity, parallel};
use crate::game::Move;
use crate::tiles::{Points, Tile, Tiles};

/// How many of the player's known moves are valued where the solver cannot choose among all.
const KNOWN_MOVES: usize = 4;
/// A pre-endgame move is a mistake if it is proved to win this much less, or estimated to by far more.
const LEAST_PROVED_LOSS: f64 = 0.02;
const LEAST_ESTIMATED_LOSS: f64 = 0.35;

/// An endgame's first move, with what is known of where it leads.
struct Line {
    first: Move,
    /// The mover's lead at the end.
    spread: Points,
    /// `None` unless it is proved.
    outcome: Option<Outcome>,
}

impl Line {
    /// A guess at the spread gives way to a proved outcome.
    fn new(first: Move, guess: Points, outcome: Option<Outcome>) -> Line {
        let spread = match outcome {
            Some(Outcome::Win) => guess.max(Points(1)),
            Some(Outcome::Tie) => Points::ZERO,
            Some(Outcome::Loss) => guess.min(Points(-1)),
            None => guess,
        };
        Line { first, spread, outcome }
    }

    /// `tiles` are on the two racks.
    fn chance(&self, tiles: usize) -> f64 {
        endgame_chance(self.spread, if self.outcome.is_some() { 0 } else { tiles })
    }
}

/// Returns whether the move was a mistake.
pub fn endgame(question: &Question, verdict: &mut Verdict) -> bool {
    let view = question.view;
    verdict.method = Method::Endgame;
    let Some((played, best, is_exact)) = lines(question) else { return false };
    let tiles = view.hand.len() + view.unseen.len();
    let chances = Chances { played: played.chance(tiles), best: best.chance(tiles) };
    let outcomes = played.outcome.zip(best.outcome);
    verdict.proof = match outcomes {
        _ if is_exact => Proof::Whole,
        Some(_) => Proof::Outcome,
        None => Proof::None,
    };
    verdict.lost_endgame = outcomes.is_some_and(|(played, best)| played < best);
    verdict.chances = Some(chances);
    verdict.played.equity = (played.spread - view.spread()).into();
    let (score, equity) = (best.first.score(view.board, view.rules), best.spread - view.spread());
    verdict.best = Candidate { action: best.first, score, equity: equity.into() };
    verdict.is_level = best.spread == played.spread;
    if (chances.best, best.spread) <= (chances.played, played.spread) {
        verdict.approve();
    }
    verdict.lost_endgame || is_exact && verdict.cost().equity >= LEAST_STATIC_LOSS
}

/// The line of the move played and that of the best one, and whether both spreads are proved.
fn lines(question: &Question) -> Option<(Line, Line, bool)> {
    let Question { view, control, is_known, .. } = *question;
    let (words, nodes, own) =
        (question.engine.dawg(), question.budget.endgame_nodes, question.outcome());
    // Who wins is far cheaper to prove than by how much.
    let prove = |first: Option<&Move>| endgame::outcome(view, words, first, nodes / 2, control);
    let line = |first: &Move, value: Points, is_exact: bool| {
        let spread = view.spread() + value;
        let outcome = match is_exact {
            true => Some(Outcome::of(spread)),
            false => prove(Some(first)).map(|(outcome, _)| outcome),
        };
        Line::new(first.clone(), spread, outcome)
    };
    let found = endgame::compare(view, words, own, nodes, control)?;
    let played = line(own, found.played_value, found.exact);
    let is_own = found.best.same_as(own);
    if question.rival.is_some_and(|rival| !rival.same_as(&found.best))
        || !is_own && question.rival.is_none() && !is_known(&found.best)
    {
        let valued = question.alternatives(KNOWN_MOVES).into_iter().filter_map(|other| {
            let found = endgame::compare(view, words, &other.action, nodes / 2, control)?;
            Some((found.played_value, found.exact, other.action))
        });
        let (value, is_exact, first) = valued.max_by_key(|&(value, ..)| value)?;
        return Some((played, line(&first, value, is_exact), is_exact && found.exact));
    }
    let mut best = match is_own {
        true => Line::new(own.clone(), played.spread, played.outcome),
        false => line(&found.best, found.best_value, found.exact),
    };
    if !found.exact
        && question.rival.is_none()
        && best.outcome.max(played.outcome) != Some(Outcome::Win)
    {
        match prove(None) {
            Some((outcome, first)) if Some(outcome) > best.outcome && is_known(&first) => {
                best = Line::new(first, best.spread, Some(outcome));
            }
            Some(_) => {}
            // That these two moves fail does not prove that every move does.
            None if best.outcome <= played.outcome => best.outcome = None,
            None => {}
        }
    }
    Some((played, best, found.exact))
}

/// Returns whether the move was a mistake, or `None` if the solver does not take the position.
pub fn pre_endgame(question: &Question, verdict: &mut Verdict) -> Option<bool> {
    let Question { engine, view, budget, control, is_known, .. } = *question;
    preendgame::check(view).ok()?;
    let (own, is_sampled) = (question.outcome(), view.bag > MOST_ENUMERATED);
    let weight = |rack: &Tiles| question.racks.weight(rack, &view.unseen);
    // A blank makes each draw far slower, so fewer are taken.
    let blanks = view.hand.count(Tile::BLANK) + view.unseen.count(Tile::BLANK);
    let draws = budget.draws * 2 / (2 + blanks);
    let solve = |moves, include: &[Move], (share, samples): (f64, usize)| {
        let [nodes, effort] = [budget.pre_endgame_nodes, budget.pre_endgame_effort]
            .map(|it| (it as f64 * share) as u64);
        // A sample's many draws are limited by effort alone.
        let nodes = if is_sampled { 4 * nodes } else { nodes };
        let rack_weight = Some(&weight as _);
        let options =
            preendgame::Options { moves, include, shown: 1, nodes, effort, samples, rack_weight };
        preendgame::solve(engine, view, &options, control).ok()
    };
    let among = |others: Vec<Candidate>, work| {
        let others = others.into_iter().map(|other| other.action);
        solve(Moves::Only, &Vec::from_iter([own.clone()].into_iter().chain(others)), work)
    };
    // A share of the budget, and a number of draws.
    let choosing = if is_sampled { (0.4, draws / 4) } else { (1.0, draws) };
    let is_own = |rated: &&RatedMove| rated.candidate.action.same_as(own);
    let pair = |moves: &[RatedMove]| {
        let played = moves.iter().find(is_own)?;
        Some((played.clone(), moves.iter().find(|it| !is_own(it)).unwrap_or(played).clone()))
    };
    // On a sample each of the two is searched by itself, so its figure is the same beside any other.
    let settle = |rival: Candidate| {
        let apart = |action: &Move| {
            solve(Moves::Only, std::slice::from_ref(action), (1.6, draws))?.moves.pop()
        };
        match is_sampled {
            true => {
                let [played, best] = parallel::both([own, &rival.action], &apart);
                played.zip(best)
            }
            false => pair(&among(vec![rival], choosing)?.moves),
        }
    };
    let (mut is_solved, mut rivals) = (true, question.alternatives(KNOWN_MOVES));
    let (played, best) = if question.rival.is_some() {
        settle(rivals.pop()?)?
    } else {
        let mut all = match is_sampled {
            true => among(
                simulated::shortlist(question, verdict).into_iter().take(KNOWN_MOVES).collect(),
                choosing,
            )?,
            false => solve(Moves::All, std::slice::from_ref(own), choosing)?,
        };
        if !is_known(&all.moves[0].candidate.action) && !is_own(&&all.moves[0]) {
            all = among(rivals, choosing)?;
        }
        let (played, best) = pair(&all.moves)?;
        is_solved = all.solved;
        // The first search spread its nodes over many moves; this one settles the two that matter.
        let is_in_doubt = is_sampled || best.win > played.win && !(best.exact && played.exact);
        if is_in_doubt { settle(best.candidate)? } else { (played, best) }
    };
    let is_proved_worse = best.proved.start() - played.proved.end() >= LEAST_PROVED_LOSS;
    verdict.method = Method::PreEndgame;
    verdict.proof = match is_solved && played.exact && best.exact {
        true => Proof::Whole,
        false if is_proved_worse => Proof::Outcome,
        false => Proof::None,
    };
    let equity = |rated: &RatedMove| Equity::from_points(rated.spread) - view.spread().into();
    verdict.chances = Some(Chances { played: played.win, best: best.win });
    verdict.played.equity = equity(&played);
    verdict.best = Candidate { equity: equity(&best), ..best.candidate.clone() };
    let (lead, error) = best.lead_over(&played);
    verdict.is_level = is_noise(lead, error) && !is_proved_worse;
    if (best.win, best.spread) <= (played.win, played.spread) {
        verdict.approve();
    }
    Some(match is_sampled {
        true => best.win - played.win >= LEAST_LATE_WIN && lead > SURE * error,
        false => is_proved_worse || best.win - played.win >= LEAST_ESTIMATED_LOSS,
    })
}
