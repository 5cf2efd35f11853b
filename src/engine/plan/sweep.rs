//! One pass through the game. Lines compete only with those that have laid as many tiles, since
//! those have drawn the same tiles and have the same ones to come.

use super::beam::Beam;
use super::pace::Pace;
use super::promise::Promise;
use super::scout::Scout;
use super::sieve::{Cuts, Orders, Taste};
use super::stage::Stage;
use crate::engine::movegen::LaneBoard;
use crate::engine::{Equity, SearchControl};
use crate::game::{Move, Rules, State};
use rayon::prelude::*;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

/// The widths of all beams together, which bounds the memory.
const MOST_STAGES: usize = 100_000;
/// The moves taken from one stage; from each of a few stages, enough to fill a beam several times.
const MOVES_PER_STAGE: usize = 12;
const MOVES_PER_WIDTH: usize = 4;
/// So many of a beam's best stages go on however poor their moves, so that the game gets finished.
const LEADERS: usize = 2;
/// A thread takes up to this many neighbouring stages at a time.
const BATCH: usize = 16;

/// How much of the game a sweep saw.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Narrow,
    /// As much as memory allows.
    Widest,
    /// No line was left out, so no plan is better.
    Everything,
}

pub struct Planner<'a> {
    rules: &'a Rules,
    control: SearchControl<'a>,
    /// One for each thread.
    scouts: Vec<Scout<'a>>,
    pub start: Arc<Stage>,
    /// The stage with the highest total so far.
    pub best: Arc<Stage>,
}

impl<'a> Planner<'a> {
    pub fn new(
        promise: &'a Promise<'a>,
        state: &State,
        exchanges: usize,
        control: SearchControl<'a>,
    ) -> Planner<'a> {
        let first = LaneBoard::of(state.board(), promise.engine);
        let scout = |_| Scout::new(promise, &first, control.quiet());
        let scouts = (0..rayon::current_num_threads()).map(scout).collect();
        let start = Stage::first(state, exchanges);
        Planner { rules: &promise.engine.rules, control, scouts, best: start.clone(), start }
    }

    /// Takes a line found otherwise as the one to beat.
    pub fn start_from(&mut self, moves: &[Move], state: &State) {
        let (mut stage, mut board) = (self.start.clone(), state.board().clone());
        for action in moves {
            let score = action.score(&board, self.rules);
            stage = stage.after(action, score, stage.exchanges > 0, self.rules);
            if let Move::Play(play) = action {
                board.lay(play);
            }
            self.note_best(std::slice::from_ref(&stage));
        }
    }

    /// Searches from `start` to the end of the game, or until the search control is up.
    pub fn sweep(&mut self, start: &Arc<Stage>, taste: Taste, pace: &mut Pace) -> Reach {
        // Beam `n` is for the moves that lay `n` tiles more; an exchange lays none.
        let longest = self.rules.hand_size.min(self.rules.layout.side());
        let mut beams: Vec<Beam> = (0..=longest).map(|_| Beam::new()).collect();
        let widest = MOST_STAGES / beams.len();
        let (mut stages, mut left) = (vec![start.clone()], start.tiles_left());
        let (mut saw_all, mut was_widest, mut explored) = (true, false, 0);
        let (mut merit, mut lowest) = (Equity::ZERO, Equity::LOWEST);
        loop {
            let width = pace.width().clamp(1, widest);
            was_widest |= width == widest;
            self.note_best(&stages);
            if pace.width() == 0 && self.is_outrun(merit, &beams) {
                (stages, saw_all) = (Vec::new(), false);
            }
            explored += stages.len();
            saw_all &= self.explore(&stages, &mut beams, lowest, width, taste);
            if self.control.is_up() {
                return Reach::Narrow;
            }
            if beams[0].is_empty() {
                let Some(fewer) = left.checked_sub(1) else { break };
                left = fewer;
                beams.rotate_left(1);
                pace.reckon(std::mem::take(&mut explored), left);
                let status = || format!("best so far {}", self.best.total(self.rules));
                self.control.report(self.control.time_used(), status);
            }
            let is_exchanging = explored > 0;
            let room = if is_exchanging { width.div_ceil(2) } else { width };
            let cut;
            merit = beams[0].best;
            (stages, cut) = std::mem::replace(&mut beams[0], Beam::new()).close(room, self.rules);
            saw_all &= cut == Equity::LOWEST;
            lowest = if is_exchanging { lowest.max(cut) } else { cut };
        }
        match (saw_all, was_widest) {
            (true, _) => Reach::Everything,
            (_, true) => Reach::Widest,
            _ => Reach::Narrow,
        }
    }

    /// Whether a line that has laid more tiles is ahead of this merit, at the best plan's usual
    /// score for a tile. A sweep that cannot afford every beam follows only such lines.
    fn is_outrun(&self, merit: Equity, beams: &[Beam]) -> bool {
        let gain = Equity::from(self.best.score - self.start.score);
        let per_tile = gain.0 / self.start.tiles_left().max(1) as i32;
        (0..).zip(beams).any(|(more, beam)| beam.best > merit + Equity(more * per_tile))
    }

    fn note_best(&mut self, stages: &[Arc<Stage>]) {
        for stage in stages {
            if stage.total(self.rules) > self.best.total(self.rules) {
                self.best = stage.clone();
            }
        }
    }

    /// Adds the moves from `stages`, of which the best come first, to the beams, and says whether
    /// all were offered. Merit rises as tiles are laid, so a move that leads to less than the
    /// `lowest` merit of its own beam has no hope in a later one.
    fn explore(
        &mut self,
        stages: &[Arc<Stage>],
        beams: &mut [Beam],
        lowest: Equity,
        width: usize,
        taste: Taste,
    ) -> bool {
        let moves = MOVES_PER_STAGE.max(MOVES_PER_WIDTH * width / stages.len().max(1));
        let mut queue: Vec<_> = stages.iter().enumerate().collect();
        queue[LEADERS.min(stages.len())..].sort_by_cached_key(|(_, stage)| stage.path());
        let batch = (queue.len() / (4 * self.scouts.len())).clamp(1, BATCH);
        let batches: Vec<_> = queue.chunks(batch).collect();
        let (next, saw_all, control) = (AtomicUsize::new(0), AtomicBool::new(true), self.control);
        let beams = Mutex::new(beams);
        let work = |scout: &mut Scout| loop {
            let mut cuts: Cuts = Default::default();
            if let Ok(mut beams) = beams.lock() {
                scout.found.drain(..).for_each(|found| beams[found.laid()].add(found, width));
                cuts.iter_mut().zip(&**beams).for_each(|(cut, beam)| *cut = beam.cut.max(lowest));
            }
            let Some(&batch) = batches.get(next.fetch_add(1, Relaxed)) else { return };
            for &(rank, stage) in batch.iter().take_while(|_| !control.is_up()) {
                let orders = Orders { cuts: &cuts, moves, is_leader: rank < LEADERS, taste };
                if !scout.explore(stage, orders) {
                    saw_all.store(false, Relaxed);
                }
            }
        };
        match &mut self.scouts[..] {
            [first, ..] if batches.len() <= 1 => work(first),
            all => all.par_iter_mut().with_max_len(1).for_each(work),
        }
        saw_all.into_inner()
    }
}
