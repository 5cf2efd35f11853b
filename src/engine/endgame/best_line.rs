//! The best line of one endgame, or the best after each of some first moves: it shares the time
//! among them, and plays each principal variation out to the end of the game.

use super::context::EndgameContext;
use super::endgame_move::{EndgameMove, Gain, INFINITY};
use super::mtdf::{FAIR_BREADTH, Mtdf};
use super::negamax::EVERY_MOVE;
use super::node::SearchNode;
use super::parallel::SearchThreads;
use super::solver::Outcome;
use super::{Comparison, Solution};
use crate::engine::SearchControl;
use crate::game::Scoreless;
use crate::game::{Move, View};
use crate::tiles::Points;
use std::time::Duration;

/// The share of a time limit that is kept for finding the rest of unproved lines, and the most for each.
const RESERVE: f32 = 0.08;
const MOST_RESERVED: Duration = Duration::from_millis(300);
/// With less time than this left, or none, lines are finished within this much.
const GRACE: Duration = Duration::from_millis(20);

/// One of so many equal parts of the time left.
fn share(control: SearchControl, parts: usize) -> SearchControl {
    control.remaining().map_or(control, |left| control.within(left / parts as u32))
}

/// One line that is asked for.
struct LineSearch {
    first: Option<EndgameMove>,
    /// For the position after the first move.
    mtdf: Mtdf,
    nodes: u64,
    solution: Option<Solution>,
}

pub struct LineSolver<'a> {
    context: &'a EndgameContext<'a>,
    start: SearchNode,
    scoreless: Scoreless,
    threads: SearchThreads<'a>,
}

impl<'a> LineSolver<'a> {
    pub fn new(
        context: &'a EndgameContext<'a>,
        view: &View,
        control: SearchControl<'a>,
    ) -> LineSolver<'a> {
        let threads = SearchThreads::new(context, control);
        let start = SearchNode::root(context, view.scoreless);
        LineSolver { context, start, scoreless: view.scoreless, threads }
    }

    /// The best line after each first move, or with `None` the best of all. They advance in step, so
    /// that each has had its share when time runs out.
    pub fn run(mut self, firsts: &[Option<EndgameMove>]) -> Vec<Solution> {
        let mut jobs: Vec<LineSearch> = firsts.iter().map(|&first| self.job(first)).collect();
        let control = self.threads.control;
        if let Some(left) = control.remaining() {
            let reserve = left.mul_f32(RESERVE).min(MOST_RESERVED * jobs.len() as u32);
            self.threads.control = control.within(left - reserve);
        }
        while jobs.iter().any(|job| job.solution.is_none()) && !self.threads.control.is_up() {
            self.threads.status = self.status(&jobs);
            for job in jobs.iter_mut().filter(|job| job.solution.is_none()) {
                self.advance(job);
                if self.is_proved(job) {
                    // If time ran out along the line, it is played again from the reserve.
                    let solution = self.play_out(job);
                    job.solution = (solution.exact || !self.threads.is_spent()).then_some(solution);
                }
            }
        }
        let has_time =
            !control.is_stopped() && control.remaining().is_some_and(|left| left > GRACE);
        let control = if has_time { control.quiet() } else { SearchControl::none().within(GRACE) };
        let mut unsolved: Vec<_> = jobs.iter_mut().filter(|job| job.solution.is_none()).collect();
        while let Some(job) = unsolved.pop() {
            self.threads.control = share(control, unsolved.len() + 1);
            job.solution = Some(self.play_out(job));
        }
        jobs.into_iter().filter_map(|job| job.solution).collect()
    }

    /// Values the position and one first move, as well as so many nodes allow. `None` if they do
    /// not even allow a guess.
    pub fn compare(mut self, played: EndgameMove, nodes: u64) -> Option<Comparison> {
        let mut jobs = [None, Some(played)].map(|first| self.job(first));
        self.threads.most_nodes = nodes;
        while !jobs.iter().all(|job| self.is_proved(job)) && !self.threads.is_spent() {
            jobs.iter_mut().for_each(|job| self.advance(job));
        }
        let [LineSearch { mtdf: free, .. }, LineSearch { mtdf: reply, .. }] = &jobs;
        let ending = self.start.ending(&played, self.context);
        let own = ending.or(reply.best.map(|_| played.gain - reply.guess))?;
        let found = free.best?;
        let is_best = own >= free.guess || found.hash == played.hash;
        let (best, gain) = if is_best { (played, own) } else { (found, free.guess) };
        let (lower, upper) = ending
            .map_or((played.gain - reply.proved.upper, played.gain - reply.proved.lower), |gain| {
                (gain, gain)
            });
        let proved = |lower: Gain, upper: Gain| {
            let is_sound = self.threads.saw_every_play();
            if is_sound {
                self.spread(lower)..=self.spread(upper)
            } else {
                self.spread(-INFINITY)..=self.spread(INFINITY)
            }
        };
        Some(Comparison {
            best_proved: proved(free.proved.lower.max(lower), free.proved.upper),
            played_proved: proved(lower, upper.min(free.proved.upper)),
            best: self.context.move_of(&best),
            best_value: self.spread(gain),
            played_value: self.spread(own),
            exact: jobs.iter().all(|job| self.is_proved(job)) && self.threads.saw_every_play(),
        })
    }

    /// How the game ends for a mover who leads by `spread`, with a move that gets that, if so many
    /// nodes can prove it.
    pub fn outcome(
        mut self,
        first: Option<EndgameMove>,
        spread: Points,
        nodes: u64,
    ) -> Option<(Outcome, Move)> {
        let (tie, mut job) = (self.start.gain_to_tie(spread, self.context), self.job(first));
        job.mtdf = match first {
            Some(first) => Mtdf::around(self.after_first(&first), first.gain - tie),
            None => Mtdf::around(self.start, tie),
        };
        self.threads.most_nodes = nodes;
        while !self.is_proved(&job) && !self.threads.is_spent() {
            self.advance(&mut job);
        }
        let value = if self.threads.saw_every_play() { job.mtdf.proved_value() } else { None };
        let gain = match first {
            Some(first) => {
                self.start.ending(&first, self.context).or(value.map(|reply| first.gain - reply))?
            }
            None => value?,
        };
        let action = first.or(job.mtdf.proved_move);
        let action = action.unwrap_or_else(|| self.threads.unsearched_move(self.start));
        Some((Outcome::of(Points(gain - tie)), self.context.move_of(&action)))
    }

    fn job(&self, first: Option<EndgameMove>) -> LineSearch {
        let node = first.map_or(self.start, |action| self.after_first(&action));
        LineSearch { first, mtdf: Mtdf::new(node), nodes: 0, solution: None }
    }

    fn status(&self, jobs: &[LineSearch]) -> String {
        match jobs {
            [LineSearch { first: None, mtdf: Mtdf { best: Some(_), guess, .. }, .. }] => {
                format!("best so far {:+}", self.spread(*guess).0)
            }
            [LineSearch { first: None, .. }] => "starting".to_owned(),
            _ => {
                let solved = jobs.iter().filter(|job| job.solution.is_some()).count();
                format!("{solved} of {} moves solved", jobs.len())
            }
        }
    }

    /// The change in spread that the first mover's net gain stands for.
    fn spread(&self, gain: Gain) -> Points {
        self.start.spread_change(gain, self.context)
    }

    /// A pass that was not chosen does not show that its player would pass again, so the opponent
    /// can answer it by ending the game only if the rules really say so.
    fn after_first(&self, action: &EndgameMove) -> SearchNode {
        let mut node = self.start.after(action, self.context);
        node.pass_ends_game &= self.scoreless.passes_left(self.context.rules) <= 2;
        node
    }

    fn ends_at_once(&self, job: &LineSearch) -> bool {
        job.first.is_some_and(|action| self.start.ending(&action, self.context).is_some())
    }

    fn is_proved(&self, job: &LineSearch) -> bool {
        self.ends_at_once(job) || job.mtdf.proved_value().is_some()
    }

    fn advance(&mut self, job: &mut LineSearch) {
        if self.threads.is_spent() || self.is_proved(job) {
            return;
        }
        let before = self.threads.nodes();
        job.first.inspect(|action| self.threads.make(action));
        job.mtdf.advance(&mut self.threads);
        self.threads.unmake_all();
        job.nodes += self.threads.nodes() - before;
    }

    /// Plays the best known moves to the real end of the game. The value is that of the line.
    fn play_out(&mut self, job: &LineSearch) -> Solution {
        let (mut node, mut line, mut total) = (self.start, Vec::new(), 0);
        let before = self.threads.nodes();
        // What the side to move is proved to gain from here on.
        let mut due = job.mtdf.proved_value();
        let mut settled = job.first.into_iter().chain(job.mtdf.best.filter(|_| due.is_none()));
        loop {
            let action = settled.next().unwrap_or_else(|| self.next_move(node, &mut due));
            let ending = node.ending(&action, self.context);
            total += ending.unwrap_or(action.gain) * if node.mover == 0 { 1 } else { -1 };
            line.push(self.context.move_of(&action));
            if ending.is_some() {
                break;
            }
            self.threads.make(&action);
            let forced = line.len() == 1 && job.first.is_some();
            node =
                if forced { self.after_first(&action) } else { node.after(&action, self.context) };
        }
        self.threads.unmake_all();
        self.pass_to_the_limit(&mut line);
        let exact = self.ends_at_once(job) || due.is_some() && self.threads.saw_every_play();
        let nodes = job.nodes + self.threads.nodes() - before;
        Solution { value: self.spread(total), exact, line, nodes }
    }

    /// A move that gains what is `due`, which then becomes the opponent's due; failing that, a
    /// good move, and nothing is due any more.
    fn next_move(&mut self, node: SearchNode, due: &mut Option<Gain>) -> EndgameMove {
        if let Some(gain) = due.take()
            && let Ok((result, action)) = self.threads.search(node, gain, EVERY_MOVE, u64::MAX)
            && result.value >= gain
        {
            *due = Some(action.gain - gain);
            return action;
        }
        let (control, mut mtdf) = (self.threads.control, Mtdf::new(node));
        self.threads.control = share(control, 2);
        // Without a clock to stop it, a narrow search has to do.
        let breadth = if control.remaining().is_some() { EVERY_MOVE } else { FAIR_BREADTH };
        while mtdf.proved_value().is_none()
            && mtdf.breadth < breadth
            && !self.threads.control.is_up()
        {
            mtdf.advance(&mut self.threads);
        }
        self.threads.control = control;
        mtdf.best.unwrap_or_else(|| self.threads.unsearched_move(node))
    }

    /// The search ends a game after two passes, and the rules may want more.
    fn pass_to_the_limit(&self, line: &mut Vec<Move>) {
        let passes = line.iter().rev().take_while(|&candidate| *candidate == Move::Pass).count();
        if passes > 0 {
            let before = if passes == line.len() { self.scoreless } else { Scoreless::default() };
            let more = before.passes_left(self.context.rules).saturating_sub(passes);
            line.extend(std::iter::repeat_n(Move::Pass, more));
        }
    }
}
