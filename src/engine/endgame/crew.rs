//! Puts one question at a time to all threads. They search the same tree and share one table, and
//! the first to have the answer calls the others off.

use super::position::{EndgamePosition, Turn};
use super::search::{Answer, Halted, Searcher, Team};
use super::shot::Shot;
use super::table::Table;
use crate::engine::SearchControl;
use rayon::prelude::*;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// Bytes for the lists of all threads together, and the least that is worth giving to one.
const LIST_MEMORY: usize = 64 << 20;
const THREAD_MEMORY: usize = 3 << 20;
/// An endgame that takes fewer nodes is over before other threads could help.
const NODES_ALONE: u64 = 1000;
/// Growing the table cannot be interrupted, and would not repay itself in less time than this.
const TIME_TO_GROW: Duration = Duration::from_millis(25);
const BUSY_SIGNS: usize = 1 << 13;
const NODES_PER_REPORT: u64 = 1 << 17;

pub struct Crew<'a> {
    pub control: SearchControl<'a>,
    /// What the progress line says before the count of positions.
    pub status: String,
    /// No question is answered once this many nodes are searched in all.
    pub most_nodes: u64,
    table: Table,
    busy: Vec<AtomicU64>,
    /// One for each thread at work. All have the same tiles on their boards.
    searchers: Vec<Searcher<'a>>,
    threads: usize,
}

impl<'a> Crew<'a> {
    pub fn new(position: EndgamePosition<'a>, control: SearchControl<'a>) -> Crew<'a> {
        Crew {
            control,
            status: String::new(),
            most_nodes: u64::MAX,
            table: Table::new(),
            busy: Vec::new(),
            searchers: vec![Searcher::new(position, LIST_MEMORY)],
            threads: rayon::current_num_threads(),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.searchers.iter().map(|searcher| searcher.nodes).sum()
    }

    /// Whether the time or the nodes have run out.
    pub fn is_spent(&self) -> bool {
        self.control.is_up() || self.nodes() >= self.most_nodes
    }

    /// Whether every play of every position was listed, without which nothing is proved.
    pub fn saw_every_play(&self) -> bool {
        self.searchers.iter().all(|searcher| searcher.chooser.lists.complete)
    }

    pub fn lay(&mut self, shot: &Shot) {
        for searcher in &mut self.searchers {
            searcher.position.lay(shot);
        }
    }

    /// Goes back to the first position.
    pub fn rewind(&mut self) {
        self.searchers.iter_mut().for_each(|searcher| searcher.position.rewind(0));
    }

    /// Whether the mover can reach `target`. Gives up once `deadline` nodes are searched in all.
    pub fn ask(
        &mut self,
        turn: Turn,
        target: i32,
        breadth: u8,
        deadline: u64,
    ) -> Result<(Answer, Shot), Halted> {
        let deadline = deadline.min(self.most_nodes);
        // The threads pause to let the table grow and for reports. The table keeps their work.
        while !self.control.is_up() && self.nodes() < deadline {
            let nodes = self.nodes();
            let has_time = self.control.remaining().is_none_or(|left| left > TIME_TO_GROW);
            while has_time && self.table.room().is_some_and(|room| nodes >= room) {
                self.table.grow();
            }
            if nodes >= NODES_ALONE && self.searchers.len() < self.threads {
                self.recruit();
            }
            let status = || format!("{}, {nodes} positions", self.status);
            self.control.report(self.control.time_used(), status);
            let pause = self.table.room().filter(|&room| room > nodes).unwrap_or(u64::MAX);
            let team = Team {
                table: &self.table,
                control: self.control,
                busy: &self.busy,
                halt: AtomicBool::new(false),
                allowance: AtomicU64::new(NODES_PER_REPORT.min(pause.min(deadline) - nodes)),
            };
            let work = |searcher: &mut Searcher| {
                let answer = searcher.ask(&team, turn, target, breadth).ok();
                team.halt.store(true, Relaxed);
                answer
            };
            let answer = match &mut self.searchers[..] {
                [alone] => work(alone),
                all => {
                    let answers = all.par_iter_mut().with_max_len(1).filter_map(work);
                    answers.max_by_key(|(answer, _)| answer.proved)
                }
            };
            if let Some(answer) = answer {
                return Ok(answer);
            }
        }
        Err(Halted)
    }

    /// Brings in as many threads as there is memory for.
    fn recruit(&mut self) {
        let first = &mut self.searchers[0];
        let each = THREAD_MEMORY.max(first.chooser.bytes_for_a_line());
        self.threads = self.threads.min(LIST_MEMORY / each).max(1);
        let (position, memory) = (first.position.clone(), LIST_MEMORY / self.threads);
        first.chooser.memory = memory;
        self.searchers.resize_with(self.threads, || Searcher::new(position.clone(), memory));
        self.busy.resize_with(BUSY_SIGNS, AtomicU64::default);
    }

    /// The move that the table favours, or else the one that looks best, with no search.
    pub fn hasty_move(&mut self, turn: Turn) -> Shot {
        let Searcher { position, chooser, .. } = &mut self.searchers[0];
        chooser.pick(position, turn, self.table.get(turn.key()).favourite)
    }
}
