//! Shares the time among the first moves asked about, and plays out the best line after each.

use super::crew::Crew;
use super::position::{EndgamePosition, Setting, Turn};
use super::quest::{FAIR_BREADTH, Quest};
use super::search::EVERY_MOVE;
use super::shot::Shot;
use super::{Comparison, Solution};
use crate::engine::SearchControl;
use crate::game::{Move, View};
use crate::tiles::Points;
use std::time::Duration;

/// The share of a time limit that is kept for finding the rest of an unproved line.
const RESERVE: f32 = 0.08;
/// With less time than this left, or none, lines are finished within this much.
const GRACE: Duration = Duration::from_millis(20);

/// One of so many equal parts of the time left.
fn share(control: SearchControl, parts: usize) -> SearchControl {
    control.remaining().map_or(control, |left| control.within(left / parts as u32))
}

/// One line that is asked for.
struct Task {
    opening: Option<Shot>,
    /// For the position after the opening.
    quest: Quest,
    nodes: u64,
    solution: Option<Solution>,
}

pub struct Solver<'a> {
    setting: &'a Setting<'a>,
    start: Turn,
    scoreless: usize,
    crew: Crew<'a>,
}

impl<'a> Solver<'a> {
    pub fn new(setting: &'a Setting<'a>, view: &View, control: SearchControl<'a>) -> Solver<'a> {
        let crew = Crew::new(EndgamePosition::new(setting, view), control);
        let start = Turn::first(setting, view.scoreless);
        Solver { setting, start, scoreless: view.scoreless, crew }
    }

    /// The best line after each opening, or with `None` the best of all. They advance in step, so
    /// that each has had its share when time runs out.
    pub fn run(mut self, openings: &[Option<Shot>]) -> Vec<Solution> {
        let mut tasks: Vec<Task> = openings.iter().map(|&opening| self.task(opening)).collect();
        let control = self.crew.control;
        if let Some(left) = control.remaining() {
            self.crew.control = control.within(left - left.mul_f32(RESERVE));
        }
        while tasks.iter().any(|task| task.solution.is_none()) && !self.crew.control.is_up() {
            self.crew.status = self.status(&tasks);
            for task in tasks.iter_mut().filter(|task| task.solution.is_none()) {
                self.advance(task);
                if self.is_proved(task) {
                    // If time ran out along the line, it is played again from the reserve.
                    let solution = self.play_out(task);
                    task.solution = (solution.exact || !self.crew.is_spent()).then_some(solution);
                }
            }
        }
        let has_time =
            !control.is_stopped() && control.remaining().is_some_and(|left| left > GRACE);
        let control = if has_time { control.quiet() } else { SearchControl::none().within(GRACE) };
        let mut unsolved: Vec<_> =
            tasks.iter_mut().filter(|task| task.solution.is_none()).collect();
        while let Some(task) = unsolved.pop() {
            self.crew.control = share(control, unsolved.len() + 1);
            task.solution = Some(self.play_out(task));
        }
        tasks.into_iter().filter_map(|task| task.solution).collect()
    }

    /// Values the position and one first move, as well as so many nodes allow. `None` if they do
    /// not even allow a guess.
    pub fn compare(mut self, played: Shot, nodes: u64) -> Option<Comparison> {
        let mut tasks = [None, Some(played)].map(|opening| self.task(opening));
        self.crew.most_nodes = nodes;
        while !tasks.iter().all(|task| self.is_proved(task)) && !self.crew.is_spent() {
            tasks.iter_mut().for_each(|task| self.advance(task));
        }
        let [Task { quest: free, .. }, Task { quest: reply, .. }] = &tasks;
        let ending = self.start.ending(&played, self.setting);
        let own = ending.or(reply.best.map(|_| played.gain - reply.guess))?;
        let found = free.best?;
        let is_best = own >= free.guess || found.hash == played.hash;
        let (best, gain) = if is_best { (played, own) } else { (found, free.guess) };
        Some(Comparison {
            best: self.setting.move_of(&best),
            best_value: self.spread(gain),
            played_value: self.spread(own),
            exact: tasks.iter().all(|task| self.is_proved(task)) && self.crew.saw_every_play(),
        })
    }

    fn task(&self, opening: Option<Shot>) -> Task {
        let turn = opening.map_or(self.start, |shot| self.after_opening(&shot));
        Task { opening, quest: Quest::new(turn), nodes: 0, solution: None }
    }

    fn status(&self, tasks: &[Task]) -> String {
        match tasks {
            [Task { opening: None, quest: Quest { best: Some(_), guess, .. }, .. }] => {
                format!("best so far {:+}", self.spread(*guess).0)
            }
            [Task { opening: None, .. }] => "starting".to_owned(),
            _ => {
                let solved = tasks.iter().filter(|task| task.solution.is_some()).count();
                format!("{solved} of {} moves solved", tasks.len())
            }
        }
    }

    /// The change in spread that the first mover's net gain stands for.
    fn spread(&self, gain: i32) -> Points {
        Points(gain - 2 * self.start.burden(self.setting))
    }

    /// A pass that was not chosen does not show that its player would pass again, so the opponent
    /// can answer it by ending the game only if the rules really say so.
    fn after_opening(&self, shot: &Shot) -> Turn {
        let mut turn = self.start.after(shot, self.setting);
        turn.last_chance &= self.scoreless + 2 >= self.setting.rules.scoreless_limit;
        turn
    }

    fn ends_at_once(&self, task: &Task) -> bool {
        task.opening.is_some_and(|shot| self.start.ending(&shot, self.setting).is_some())
    }

    fn is_proved(&self, task: &Task) -> bool {
        self.ends_at_once(task) || task.quest.proved_value().is_some()
    }

    fn advance(&mut self, task: &mut Task) {
        if self.crew.is_spent() || self.is_proved(task) {
            return;
        }
        let before = self.crew.nodes();
        task.opening.inspect(|shot| self.crew.lay(shot));
        task.quest.advance(&mut self.crew);
        self.crew.rewind();
        task.nodes += self.crew.nodes() - before;
    }

    /// Plays the best known moves to the real end of the game. The value is that of the line.
    fn play_out(&mut self, task: &Task) -> Solution {
        let (mut turn, mut line, mut total) = (self.start, Vec::new(), 0);
        let before = self.crew.nodes();
        // What the side to move is proved to gain from here on.
        let mut due = task.quest.proved_value();
        let mut settled = task.opening.into_iter().chain(task.quest.best.filter(|_| due.is_none()));
        loop {
            let shot = settled.next().unwrap_or_else(|| self.next_move(turn, &mut due));
            let ending = turn.ending(&shot, self.setting);
            total += ending.unwrap_or(shot.gain) * if turn.mover == 0 { 1 } else { -1 };
            line.push(self.setting.move_of(&shot));
            if ending.is_some() {
                break;
            }
            self.crew.lay(&shot);
            let forced = line.len() == 1 && task.opening.is_some();
            turn = if forced { self.after_opening(&shot) } else { turn.after(&shot, self.setting) };
        }
        self.crew.rewind();
        self.pass_to_the_limit(&mut line);
        let exact = self.ends_at_once(task) || due.is_some() && self.crew.saw_every_play();
        let nodes = task.nodes + self.crew.nodes() - before;
        Solution { value: self.spread(total), exact, line, nodes }
    }

    /// A move that gains what is `due`, which then becomes the opponent's due; failing that, a
    /// good move, and nothing is due any more.
    fn next_move(&mut self, turn: Turn, due: &mut Option<i32>) -> Shot {
        if let Some(gain) = due.take()
            && let Ok((answer, shot)) = self.crew.ask(turn, gain, EVERY_MOVE, u64::MAX)
            && answer.value >= gain
        {
            *due = Some(shot.gain - gain);
            return shot;
        }
        let (control, mut quest) = (self.crew.control, Quest::new(turn));
        self.crew.control = share(control, 2);
        // Without a clock to stop it, a narrow search has to do.
        let breadth = if control.remaining().is_some() { EVERY_MOVE } else { FAIR_BREADTH };
        while quest.proved_value().is_none()
            && quest.breadth < breadth
            && !self.crew.control.is_up()
        {
            quest.advance(&mut self.crew);
        }
        self.crew.control = control;
        quest.best.unwrap_or_else(|| self.crew.hasty_move(turn))
    }

    /// The search ends a game after two passes, and the rules may want more.
    fn pass_to_the_limit(&self, line: &mut Vec<Move>) {
        let passes = line.iter().rev().take_while(|&candidate| *candidate == Move::Pass).count();
        if passes > 0 {
            let scoreless = passes + if passes == line.len() { self.scoreless } else { 0 };
            let more = self.setting.rules.scoreless_limit.saturating_sub(scoreless);
            line.extend(std::iter::repeat_n(Move::Pass, more));
        }
    }
}
