//! Parallel search in the manner of ABDADA: all threads search the same tree and share one
//! transposition table, and each leaves until last the moves that another is inside. The first
//! to have the result calls the others off.

use super::board::EndgameBoard;
use super::context::EndgameContext;
use super::endgame_move::{EndgameMove, Gain};
use super::negamax::{Halted, Negamax, SearchResult, SharedState};
use super::node::SearchNode;
use super::subracks::Subrack;
use super::transposition::TranspositionTable;
use crate::engine::SearchControl;
use rayon::prelude::*;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

/// Bytes for the move caches of all threads together, and the least that is worth giving to one.
const LIST_MEMORY: usize = 64 << 20;
const THREAD_MEMORY: usize = 3 << 20;
/// A search of fewer nodes makes do with a quarter, since a review runs two of them on each core.
const SHORT_SEARCH: u64 = 500_000;
/// An endgame that takes fewer nodes is over before other threads could help.
const NODES_ALONE: u64 = 1000;
/// Growing the table cannot be interrupted, and would not repay itself in less time than this.
const TIME_TO_GROW: Duration = Duration::from_millis(25);
const BUSY_SLOTS: usize = 1 << 13;
const NODES_PER_REPORT: u64 = 1 << 17;

pub struct SearchThreads<'a> {
    pub control: SearchControl<'a>,
    /// What the progress line says before the count of positions.
    pub status: String,
    /// No question is answered once this many nodes are searched in all.
    pub most_nodes: u64,
    table: Arc<TranspositionTable>,
    busy: Vec<AtomicU64>,
    /// One for each thread at work. All have the same tiles on their boards.
    searches: Vec<Negamax<'a>>,
    threads: usize,
}

impl<'a> SearchThreads<'a> {
    /// All the threads that there are, with a table of their own that grows as it is needed.
    pub fn new(context: &'a EndgameContext<'a>, control: SearchControl<'a>) -> SearchThreads<'a> {
        let table = TranspositionTable::new().into();
        let first = SearchThreads::one_of(1, context, table, u64::MAX, control);
        SearchThreads { threads: rayon::current_num_threads(), ..first }
    }

    /// One thread, of so many that share `table`, the memory and about so many `nodes`, but search apart.
    pub fn one_of(
        count: usize,
        context: &'a EndgameContext<'a>,
        table: Arc<TranspositionTable>,
        nodes: u64,
        control: SearchControl<'a>,
    ) -> SearchThreads<'a> {
        let shared = if nodes < SHORT_SEARCH { LIST_MEMORY / 4 } else { LIST_MEMORY };
        let memory = (shared / count).max(THREAD_MEMORY);
        SearchThreads {
            control,
            status: String::new(),
            most_nodes: u64::MAX,
            table,
            busy: Vec::new(),
            searches: vec![Negamax::new(EndgameBoard::new(context), memory)],
            threads: 1,
        }
    }

    pub fn nodes(&self) -> u64 {
        self.searches.iter().map(|search| search.nodes).sum()
    }

    pub fn effort(&self) -> u64 {
        self.searches.iter().map(|search| search.picker.cache.effort).sum()
    }

    /// Whether the time or the nodes have run out.
    pub fn is_spent(&self) -> bool {
        self.control.is_up() || self.nodes() >= self.most_nodes
    }

    /// Whether every play of every position was listed, without which nothing is proved.
    pub fn saw_every_play(&self) -> bool {
        self.searches.iter().all(|search| search.picker.cache.complete)
    }

    pub fn make(&mut self, action: &EndgameMove) {
        for search in &mut self.searches {
            search.board.make(action);
        }
    }

    /// As [`EndgameBoard::reset`].
    pub fn reset(&mut self, available: [Subrack; 2]) {
        self.searches.iter_mut().for_each(|search| search.board.reset(available));
    }

    /// Goes back to the context's board.
    pub fn unmake_all(&mut self) {
        self.searches.iter_mut().for_each(|search| search.board.unmake_to(0));
    }

    /// Whether the mover can reach `target`. Gives up once `deadline` nodes are searched in all.
    pub fn search(
        &mut self,
        node: SearchNode,
        target: Gain,
        breadth: u8,
        deadline: u64,
    ) -> Result<(SearchResult, EndgameMove), Halted> {
        let deadline = deadline.min(self.most_nodes);
        // The threads pause to let the table grow and for reports. The table keeps their work.
        while !self.control.is_up() && self.nodes() < deadline {
            let nodes = self.nodes();
            let has_time = self.control.remaining().is_none_or(|left| left > TIME_TO_GROW);
            while has_time
                && self.table.room().is_some_and(|room| nodes >= room)
                && let Some(table) = Arc::get_mut(&mut self.table)
            {
                table.grow();
            }
            if nodes >= NODES_ALONE && self.searches.len() < self.threads {
                self.add_threads();
            }
            let status = || format!("{}, {nodes} positions", self.status);
            self.control.report(self.control.time_used(), status);
            let pause = self.table.room().filter(|&room| room > nodes).unwrap_or(u64::MAX);
            let shared = SharedState {
                table: &self.table,
                control: self.control,
                busy: &self.busy,
                halt: AtomicBool::new(false),
                allowance: AtomicU64::new(NODES_PER_REPORT.min(pause.min(deadline) - nodes)),
            };
            let work = |search: &mut Negamax| {
                let result = search.search(&shared, node, target, breadth).ok();
                shared.halt.store(true, Relaxed);
                result
            };
            let result = match &mut self.searches[..] {
                [alone] => work(alone),
                all => {
                    let results = all.par_iter_mut().with_max_len(1).filter_map(work);
                    results.max_by_key(|(result, _)| result.proved)
                }
            };
            if let Some(result) = result {
                return Ok(result);
            }
        }
        Err(Halted)
    }

    /// Brings in as many threads as there is memory for.
    fn add_threads(&mut self) {
        let first = &mut self.searches[0];
        let each = THREAD_MEMORY.max(first.picker.bytes_for_a_line());
        self.threads = self.threads.min(LIST_MEMORY / each).max(1);
        let (board, memory) = (first.board.clone(), LIST_MEMORY / self.threads);
        first.picker.memory = memory;
        self.searches.resize_with(self.threads, || Negamax::new(board.clone(), memory));
        self.busy.resize_with(BUSY_SLOTS, AtomicU64::default);
    }

    /// The move that the table favours, or else the one that looks best, with no search.
    pub fn unsearched_move(&mut self, node: SearchNode) -> EndgameMove {
        let Negamax { board, picker, nodes, .. } = &mut self.searches[0];
        *nodes += 1;
        picker.pick(board, node, self.table.get(node.key()).best_move)
    }
}
