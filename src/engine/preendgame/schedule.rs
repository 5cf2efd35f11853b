//! Decides which move and which draw to work on next.
//!
//! Moves share the search by rank. First estimates flatter, so the few most promising get half of
//! it and are soon confirmed or refuted, while every other gets its turn. A move needs only as
//! many lost draws proved as leave it unable to catch the leader, and its worst are tried first.
//! Spreads, and the order below the leader, get little time until the leader is proved best.

use super::contender::{BagEffects, Contender, Summary, won};
use super::draws::{Draws, Weight};
use crate::engine::endgame::Question;
use std::cmp::{Ordering, Reverse};
use std::collections::BinaryHeap;

/// About what a playout costs.
const LEAST_NODES: u64 = 6;
/// So many of a move's draws are tried in random order, to see how good it is, before its worst.
const SAMPLE: usize = 12;
/// Where there are no more draws than that, so many are tried first.
const SMALL_SAMPLE: usize = 3;
/// An untried move waits for its turn as if it had had so many nodes.
const HEAD_START: u64 = 20;
/// A draw that has had so many times the nodes of another waits for that one.
const MOST_AHEAD: u64 = 16;
/// Of a sample, one draw in so many is searched so many times as far. Short searches all miss the same
/// reply, and the move ordering that a long one teaches serves the other draws too.
const DEEP_EVERY: usize = 6;
const DEEP_AHEAD: u64 = 64;
/// In ranking, a point of spread counts as this share of the draws.
const WINS_PER_POINT: f64 = 0.001;
/// How much less is spent on work that cannot change how many draws the first move wins: for a
/// move that is shown, and for any other.
const LESS_IF_SHOWN: u64 = 8;
const LESS_IF_HIDDEN: u64 = 32;
/// The share of the search falls with the square of the rank as far as this one.
const FAVOURITES: u64 = 5;
/// What each bag is worth is judged from so many of the most promising moves.
const WITNESSES: usize = 16;

/// One step of search for one move with one draw.
#[derive(Clone, Copy)]
pub struct Task {
    pub contender: usize,
    pub draw: usize,
    pub question: Question,
    /// About how many nodes it will take.
    pub cost: u64,
}

/// What remains to be found out about a move.
#[derive(Clone, Copy)]
enum Goal {
    /// That it wins fewer than this; or else how many it does win.
    WinsBelow(Weight),
    Spread,
}

pub struct Schedule<'a> {
    /// By falling equity, after any that were asked for.
    pub contenders: Vec<Contender<'a>>,
    pub bag_effects: BagEffects,
    pub total: Weight,
    pub samples: Option<usize>,
    shown: usize,
}

impl<'a> Schedule<'a> {
    pub fn new(mut contenders: Vec<Contender<'a>>, draws: &Draws, shown: usize) -> Schedule<'a> {
        let bag_effects: BagEffects = vec![0.0; draws.bags].into();
        for contender in &mut contenders {
            (contender.summary.most_wins, contender.bag_effects) =
                (draws.total, bag_effects.clone());
        }
        Schedule { contenders, bag_effects, total: draws.total, samples: draws.samples, shown }
    }

    /// The best moves among those tried, as many as are to be shown, best first.
    pub fn leaders(&self) -> Vec<usize> {
        let figures = |index: usize| {
            let Contender { summary, is_certain, .. } = &self.contenders[index];
            (summary.safe_wins, *is_certain, summary.safe_spread, Reverse(index))
        };
        let better =
            |a: &usize, b: &usize| figures(*b).partial_cmp(&figures(*a)).unwrap_or(Ordering::Equal);
        let mut tried: Vec<usize> = (0..self.contenders.len())
            .filter(|&index| self.contenders[index].summary.tried > 0)
            .collect();
        tried.sort_unstable_by(better);
        // A move with a higher estimate that is not yet trusted cannot be listed below the first.
        let wins = |index: &usize| self.contenders[*index].summary.wins;
        let most = tried.first().map_or(0, wins);
        tried.into_iter().filter(|index| wins(index) <= most).take(self.shown.max(1)).collect()
    }

    /// Tasks for about so many nodes, or none if everything is settled. A move must have been tried.
    pub fn next_tasks(&mut self, nodes: u64) -> Vec<Task> {
        let (leaders, by_promise) = (self.leaders(), self.by_promise());
        self.judge_bags(&by_promise);
        let (mut ranks, mut queue, mut plans) = ([0; 2], BinaryHeap::new(), Vec::new());
        for index in by_promise {
            let Some((goal, less)) = self.goal(index, &leaders) else { continue };
            let contender = &self.contenders[index];
            let rank = &mut ranks[usize::from(less > 1)];
            *rank += 1;
            let is_wanted = index == leaders[0] || contender.is_included;
            let divisor = less * if is_wanted { 1 } else { *rank * FAVOURITES.min(*rank) };
            queue.push(Reverse(((contender.nodes + HEAD_START) * divisor, plans.len())));
            plans.push((index, goal, divisor, None));
        }
        let (mut tasks, mut planned) = (Vec::new(), 0);
        while planned < nodes
            && let Some(Reverse((priority, plan))) = queue.pop()
        {
            let (index, goal, divisor, wanted) = &mut plans[plan];
            let wanted: &mut Vec<Task> = wanted.get_or_insert_with(|| self.tasks(*index, *goal));
            if let Some(task) = wanted.pop() {
                planned += task.cost;
                queue.push(Reverse((priority.saturating_add(task.cost * *divisor), plan)));
                tasks.push(task);
            }
        }
        tasks
    }

    /// Every move, the most promising first. Untried ones come last, by equity.
    fn by_promise(&self) -> Vec<usize> {
        let promise = |index: &usize| match self.contenders[*index].summary {
            summary if summary.tried == 0 => f64::MIN,
            summary => summary.expected_wins / self.total as f64 + WINS_PER_POINT * summary.spread,
        };
        let mut order: Vec<usize> = (0..self.contenders.len()).collect();
        tiny_sort::stable::sort_by(&mut order, |a, b| promise(b).total_cmp(&promise(a)));
        order
    }

    fn judge_bags(&mut self, by_promise: &[usize]) {
        let mut sums = vec![(0.0, 1.0); self.bag_effects.len()];
        for contender in by_promise.iter().take(WITNESSES).map(|&index| &self.contenders[index]) {
            for (draw, trial) in contender.tried() {
                let (sum, count) = &mut sums[draw.bag_index];
                *sum += f64::from(trial.estimate().0) - contender.summary.level;
                *count += 1.0;
            }
        }
        let mean = sums.iter().map(|(sum, count)| sum / count).sum::<f64>() / sums.len() as f64;
        self.bag_effects = sums.iter().map(|(sum, count)| sum / count - mean).collect();
    }

    /// What a move needs next, and how many times less that matters than finding the best move.
    fn goal(&self, index: usize, leaders: &[usize]) -> Option<(Goal, u64)> {
        let Contender { summary, is_included, .. } = &self.contenders[index];
        let [first, last] =
            [leaders[0], leaders[leaders.len() - 1]].map(|index| &self.contenders[index].summary);
        let is_open = summary.fewest_wins < summary.most_wins;
        let is_shown = *is_included || leaders.contains(&index) || leaders.len() < self.shown;
        // Of a sample, a move is shown only once it has met every draw.
        let is_due = self.samples.is_some() && leaders.contains(&index);
        if is_open && (index == leaders[0] || *is_included || is_due) {
            Some((Goal::WinsBelow(0), 1))
        } else if is_open && summary.most_wins > first.wins {
            Some((Goal::WinsBelow(first.wins + 1), 1))
        } else if is_shown {
            let goal = if is_open { Goal::WinsBelow(0) } else { Goal::Spread };
            (!summary.spread_is_exact).then_some((goal, LESS_IF_SHOWN))
        } else if summary.most_wins < last.wins {
            None
        } else if is_open {
            Some((Goal::WinsBelow(last.wins), LESS_IF_HIDDEN))
        } else {
            let may_pass = summary.wins > last.wins || summary.highest_spread > last.spread;
            (may_pass && !summary.spread_is_exact).then_some((Goal::Spread, LESS_IF_HIDDEN))
        }
    }

    /// The next step for each draw that the goal needs, the first to be taken last.
    fn tasks(&self, index: usize, goal: Goal) -> Vec<Task> {
        let contender = &self.contenders[index];
        let question =
            if matches!(goal, Goal::Spread) { Question::Spread } else { Question::Outcome };
        let is_open = |&draw: &usize| {
            contender.trial(draw).is_none_or(|trial| trial.in_doubt(question).is_some())
        };
        let mut open: Vec<usize> = (0..contender.draws.len()).filter(is_open).collect();
        let Summary { tried, mut most_wins, .. } = contender.summary;
        if contender.draws.len() > SAMPLE && tried < SAMPLE {
            open.retain(|&draw| contender.trial(draw).is_none());
            open.truncate(SAMPLE - tried);
        } else if tried == 0 {
            let effect = |draw: &usize| self.bag_effects[contender.draws[*draw].bag_index];
            tiny_sort::stable::sort_by(&mut open, |a, b| effect(a).total_cmp(&effect(b)));
            open.truncate(SMALL_SAMPLE);
        } else if let Goal::WinsBelow(limit) = goal {
            let estimate = |draw: usize| contender.estimate(draw);
            open.sort_by_cached_key(|&draw| estimate(draw));

            open.retain(|&draw| {
                let (weight, is_needed) = (contender.draws[draw].weight, most_wins >= limit);
                let most =
                    contender.trial(draw).map_or(weight, |trial| won(weight, trial.bounds()[1]));
                most_wins -= most - won(weight, estimate(draw));
                is_needed
            });
        }
        let task = |draw: usize| {
            let cost = contender.trial(draw).map_or(0, |trial| trial.nodes) + LEAST_NODES;
            Task { contender: index, draw, question, cost }
        };
        let goes_deep = self.samples.is_some() && tried == contender.draws.len();
        let is_deep = |task: &Task| goes_deep && task.draw.is_multiple_of(DEEP_EVERY);
        let wait = |task: &Task| task.cost.div_ceil(if is_deep(task) { DEEP_AHEAD } else { 1 });
        let mut tasks: Vec<Task> = open.into_iter().map(task).collect();
        tiny_sort::stable::sort_by_key(&mut tasks, |task| wait(task).ilog2());
        let longest = tasks.first().map_or(0, |task| wait(task) * MOST_AHEAD);
        tasks.into_iter().rev().filter(|task| wait(task) <= longest).collect()
    }
}
