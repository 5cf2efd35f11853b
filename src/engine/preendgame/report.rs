//! Writes up what the search knows, keeping proofs apart from estimates.

use super::contender::Contender;
use super::continuation::empties_bag;
use super::draws::{Draw, Weight};
use super::schedule::Schedule;
use super::{Analysis, DrawOutcome, Moves, RatedMove};
use crate::engine::endgame::{Outcome, Question};
use crate::game::View;
use std::cmp::Ordering;

/// Nothing counts as proved unless the searches `saw_every_play`.
pub fn analysis(
    view: &View,
    schedule: &Schedule,
    moves: Moves,
    saw_every_play: bool,
    nodes: u64,
) -> Analysis {
    let all = &schedule.contenders;
    let mut listed = schedule.leaders();
    let leader = listed[0];
    let included: Vec<usize> =
        (0..all.len()).filter(|index| all[*index].is_included && !listed.contains(index)).collect();
    listed.extend(included);
    let is_known = |index: usize| all[index].summary.tried == all[index].draws.len();
    listed.retain(|&index| {
        schedule.samples.is_none() || index == leader || all[index].is_included || is_known(index)
    });
    let figures = |&index: &usize| {
        let Contender { summary, is_certain, .. } = &all[index];
        let is_proved = *is_certain && summary.fewest_wins == summary.most_wins;
        (summary.wins, index == leader, is_proved, summary.spread)
    };
    tiny_sort::stable::sort_by(&mut listed, |a, b| {
        figures(b).partial_cmp(&figures(a)).unwrap_or(Ordering::Equal)
    });
    let first = &all[listed[0]];
    let proved = if first.is_certain { first.summary.fewest_wins } else { 0 };
    let may_be_better = |(index, other): (usize, &Contender)| {
        index != listed[0]
            && other.summary.most_wins > proved
            && empties_bag(view, &other.candidate.action)
    };
    let is_unsettled = |&(index, other): &(usize, &Contender)| {
        let is_beaten = other.is_certain && other.summary.most_wins <= first.summary.wins;
        index != listed[0] && first.summary.wins < schedule.total && !(saw_every_play && is_beaten)
    };
    let rate = |&index: &usize| rated(view, &all[index], schedule, saw_every_play);
    Analysis {
        samples: schedule.samples,
        solved: saw_every_play
            && schedule.samples.is_none()
            && moves == Moves::All
            && !all.iter().enumerate().any(may_be_better),
        moves: listed.iter().map(rate).collect(),
        legal: all.len(),
        unsettled: all.iter().enumerate().filter(is_unsettled).count(),
        tried: all.iter().filter(|contender| contender.summary.tried > 0).count(),
        nodes,
    }
}

fn rated(
    view: &View,
    contender: &Contender,
    schedule: &Schedule,
    saw_every_play: bool,
) -> RatedMove {
    let (summary, is_sound) = (&contender.summary, saw_every_play && contender.is_certain);
    let is_whole = is_sound && schedule.samples.is_none();
    let share = |weight: Weight| weight as f64 / schedule.total as f64;
    let outcome = |(index, draw): (usize, &Draw)| DrawOutcome {
        bag: draw.bag.clone(),
        drawn: draw.drawn.clone(),
        ways: draw.ways,
        chance: share(draw.weight),
        outcome: Outcome::of(contender.estimate(index)),
        proved: is_sound
            && contender.trial(index).is_some_and(|it| it.in_doubt(Question::Outcome).is_none()),
    };
    let mut draws: Vec<DrawOutcome> = contender.draws.iter().enumerate().map(outcome).collect();
    tiny_sort::stable::sort_by(&mut draws, |a, b| (&a.bag, &a.drawn).cmp(&(&b.bag, &b.drawn)));
    let (is_tried_on_all, tried) =
        (summary.tried == contender.draws.len(), summary.tried.max(1) as f64);
    let expected = summary.expected_wins / schedule.total as f64;
    let win =
        if is_tried_on_all || schedule.samples.is_none() { share(summary.wins) } else { expected };
    // A sample that wins all or none still leaves room for the other outcome.
    let win_error = |samples: usize| {
        let count = if is_tried_on_all { samples as f64 } else { tried };
        ((win * (1.0 - win) + 1.0 / count) / count).sqrt()
    };
    RatedMove {
        candidate: contender.candidate.clone(),
        win,
        is_tried_on_all,
        win_error: schedule.samples.map_or(0.0, win_error),
        cautious_win: (share(summary.safe_wins) + summary.expected_wins / schedule.total as f64)
            / 2.0,
        proved: if is_whole {
            share(summary.fewest_wins)..=share(summary.most_wins)
        } else {
            0.0..=1.0
        },
        exact: is_whole && draws.iter().all(|draw| draw.proved),
        spread: summary.spread,
        spread_is_exact: is_whole && summary.spread_is_exact,
        empties_bag: empties_bag(view, &contender.candidate.action),
        draws,
    }
}
