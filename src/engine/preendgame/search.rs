//! Runs the schedule's tasks in batches on all threads.

use super::contender::{Contender, Trial};
use super::continuation::{Continuation, continuations, is_certain, tiles_drawn};
use super::draws::{Draw, Draws};
use super::report::analysis;
use super::schedule::{Schedule, Task};
use super::{Analysis, MOST_ENUMERATED, Moves, Options};
use crate::engine::endgame::{EndgameContext, FinalSpread, Question, Solver};
use crate::engine::movegen::LaneBoard;
use crate::engine::{Candidate, Engine, Position, Ranking, SearchControl};
use crate::game::{Move, View};
use crate::tiles::Tiles;
use rayon::prelude::*;
use std::cmp::Reverse;
use std::sync::Mutex;

/// For sizing the transposition table by the time allowed: what one thread searches.
const NODES_PER_SECOND: f64 = 150_000.0;
/// A batch is about this share of the search so far, within these nodes for each thread.
const BATCHES: u64 = 60;
const LEAST_BATCH: u64 = 100;
const MOST_BATCH: u64 = 20_000;
/// Finding one continuation by equity takes about as long as so many nodes.
const CONTINUATION_NODES: u64 = 8;
/// A shorter search would not repay building the word tables for those continuations.
const NODES_FOR_WORD_TABLES: u64 = 500_000;
/// A sample proves nothing of the whole, so its draws get estimates until this step.
const FIRST_SAMPLED_PROOF: u8 = 3;

struct Search<'a> {
    engine: &'a Engine,
    view: &'a View<'a>,
    board: &'a LaneBoard,
    /// All that the opponent may come to hold.
    their_tiles: &'a Tiles,
}

pub fn run(engine: &Engine, view: &View, options: &Options, control: SearchControl) -> Analysis {
    let threads = rayon::current_num_threads();
    let in_time =
        control.remaining().map_or(f64::MAX, |left| left.as_secs_f64() * NODES_PER_SECOND);
    let likely_nodes = options.nodes.min((in_time * threads as f64) as u64);
    if view.bag > 1 && options.moves == Moves::All && likely_nodes >= NODES_FOR_WORD_TABLES {
        engine.prepare_within(control);
    }
    let all_tiles: Tiles = view.hand.iter().chain(view.unseen.iter()).collect();
    let may_exchange = view.rules.exchange_allowance(view.bag) > 0;
    let their_tiles = if may_exchange { &all_tiles } else { &view.unseen };
    let context = EndgameContext::new(view, engine.dawg(), [&all_tiles, their_tiles]);
    let mut solvers = Solver::team(threads, &context, likely_nodes, control.quiet());
    if view.bag > MOST_ENUMERATED {
        solvers.iter_mut().for_each(|solver| solver.first_proof = FIRST_SAMPLED_PROOF);
    }
    engine.with_position(view, |position| {
        let search = Search { engine, view, board: position.board, their_tiles };
        let draws = Draws::new(view, options, position.seed());
        let contenders = search.contenders(position, options, &draws);
        let mut schedule = Schedule::new(contenders, &draws, options.shown);
        // However little time there is, the moves that must be returned get an estimate.
        let firsts = 0..schedule.contenders.len().min(options.include.len() + 1);
        let first = |contender| Task { contender, draw: 0, question: Question::Outcome, cost: 1 };
        let tasks = firsts.map(first).collect();
        let mut nodes = search.run_batch(tasks, &mut schedule, &mut solvers, &|_| false);
        while nodes < options.nodes && !control.is_up() {
            let batch = (nodes / BATCHES / threads as u64).clamp(LEAST_BATCH, MOST_BATCH);
            let tasks = schedule.next_tasks(batch * threads as u64);
            // Spreads only break ties, so they get a small part of a limited effort.
            let is_of_wins = tasks.iter().any(|task| task.question == Question::Outcome);
            let effort: u64 = solvers.iter().map(Solver::effort).sum();
            if tasks.is_empty() || effort > options.effort / if is_of_wins { 1 } else { 4 } {
                break;
            }
            let each = (options.nodes - nodes).div_ceil(threads as u64);
            solvers.iter_mut().for_each(|solver| solver.allow(each));
            nodes += search.run_batch(tasks, &mut schedule, &mut solvers, &Solver::is_spent);
            control.report(control.time_used(), || status(&schedule));
        }
        analysis(view, &schedule, options.moves, solvers.iter().all(Solver::saw_every_play), nodes)
    })
}

fn status(schedule: &Schedule) -> String {
    let wins = schedule.contenders[schedule.leaders()[0]].summary.wins;
    let open = schedule.contenders.iter().filter(|contender| contender.summary.most_wins > wins);
    let percent = 100.0 * wins as f64 / schedule.total as f64;
    format!("best so far {percent:.0}%, {} moves might beat it", open.count())
}

impl Search<'_> {
    /// The moves asked for, then the others by falling equity.
    fn contenders<'d>(
        &self,
        position: &Position,
        options: &Options,
        draws: &'d Draws,
    ) -> Vec<Contender<'d>> {
        let is_among = |action: &Move, moves: &[Move]| moves.iter().any(|it| it.same_as(action));
        let included = options.include.iter().enumerate();
        let mut candidates: Vec<Candidate> = included
            .filter(|&(nth, action)| !is_among(action, &options.include[..nth]))
            .map(|(_, action)| self.engine.appraise(position, action))
            .collect();
        let included = candidates.len();
        if options.moves == Moves::All {
            let is_new = |candidate: &Candidate| !is_among(&candidate.action, options.include);
            // A stop must not cut the list short: a proof is about every move.
            let control = SearchControl::none();
            candidates.extend(self.engine.top(
                position,
                Ranking::Equity,
                usize::MAX,
                is_new,
                control,
            ));
        }
        let contender = |(nth, candidate): (usize, Candidate)| Contender {
            is_included: nth < included,
            is_certain: is_certain(self.view, &candidate.action),
            draws: draws.of(tiles_drawn(self.view, &candidate.action)),
            candidate,
            trials: Vec::new(),
            nodes: 0,
            summary: Default::default(),
            bag_effects: Default::default(),
        };
        candidates.into_iter().enumerate().map(contender).collect()
    }

    /// Gives the nodes that it took. A solver takes no more tasks once it `is_spent`.
    fn run_batch<'s>(
        &self,
        mut tasks: Vec<Task>,
        schedule: &mut Schedule,
        solvers: &mut [Solver<'s>],
        is_spent: &(dyn Fn(&Solver<'s>) -> bool + Sync),
    ) -> u64 {
        // Long tasks go first, so that the threads end together; then those of one bag, which share
        // the most.
        let contenders = &mut schedule.contenders;
        tiny_sort::stable::sort_by_key(&mut tasks, |task| {
            (Reverse(task.cost.ilog(16)), contenders[task.contender].draws[task.draw].bag_index)
        });
        let take = |task: Task| {
            let contender = &mut contenders[task.contender];
            contender.trials.resize(contender.draws.len(), None);
            (task, contender.trials[task.draw].take(), 0)
        };
        let mut work: Vec<(Task, Option<Box<Trial>>, u64)> = tasks.into_iter().map(take).collect();
        let queue = Mutex::new(work.iter_mut());
        let next = || queue.lock().ok()?.next();
        let drain = |solver: &mut Solver<'s>| {
            while !is_spent(solver)
                && let Some((task, trial, nodes)) = next()
            {
                let contender = &contenders[task.contender];
                let trial = trial.get_or_insert_default();
                *nodes = self.step(contender, task, trial, solver);
                trial.nodes += *nodes;
            }
        };
        match solvers {
            [alone] => drain(alone),
            all => all.par_iter_mut().with_max_len(1).for_each(drain),
        }
        let (mut changed, mut total) = (Vec::new(), 0);
        for (task, trial, nodes) in work {
            changed.extend(trial.is_some().then_some(task.contender));
            contenders[task.contender].trials[task.draw] = trial;
            contenders[task.contender].nodes += nodes;
            total += nodes;
        }
        tiny_sort::stable::sort(&mut changed);
        changed.dedup();
        for index in changed {
            contenders[index].summarise(&schedule.bag_effects, schedule.total);
        }
        total
    }

    /// Takes one step on a trial, and gives its cost in nodes. The first step estimates every
    /// continuation; each later one searches the one that matters most.
    fn step(
        &self,
        contender: &Contender,
        task: &Task,
        trial: &mut Trial,
        solver: &mut Solver,
    ) -> u64 {
        let (draw, before, mut nodes) = (&contender.draws[task.draw], solver.nodes(), 1);
        if trial.continuations.is_empty() {
            trial.continuations =
                continuations(self.engine, self.view, self.board, &contender.candidate, draw);
            nodes += CONTINUATION_NODES * (trial.continuations.len() as u64 - 1);
        }
        let wanted =
            trial.in_doubt(task.question).map_or(0..trial.continuations.len(), |one| one..one + 1);
        trial.spreads.resize(trial.continuations.len(), FinalSpread::UNKNOWN);
        for index in wanted {
            match &trial.continuations[index] {
                Continuation::Over(spread) => trial.spreads[index] = FinalSpread::exactly(*spread),
                Continuation::Endgame(endgame) => {
                    let family = self.likely_tiles(contender, draw);
                    solver.improve(endgame, &family, &mut trial.spreads[index], task.question);
                }
            }
        }
        if contender.is_certain {
            trial.continuations = Vec::new();
        }
        nodes + solver.nodes() - before
    }

    /// By side: the tiles that the racks are made of in most endgames with this bag.
    fn likely_tiles(&self, contender: &Contender, draw: &Draw) -> [Tiles; 2] {
        let ours = self.view.hand.iter().chain(draw.bag.iter()).collect();
        let theirs = if contender.is_certain && self.view.bag > 1 {
            self.their_tiles.without(draw.bag.iter())
        } else {
            self.their_tiles.clone()
        };
        [ours, theirs]
    }
}
