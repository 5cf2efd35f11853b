//! A fixed, seeded piece of each kind of work on one thread: how fast it goes, and a signature of
//! its results, which tuning for speed must leave as it was.

use super::evaluation::Values;
use super::movegen::MoveGenerator;
use super::odds::WinTable;
use super::playout::Playout;
use super::sim::Sim;
use super::{Candidate, Engine, Position, Ranking, SearchControl, endgame, parallel};
use crate::game::Layout;
use crate::game::{Move, Rules, View};
use crate::tiles::{Seed, Tiles};
use crate::words::Lexicon;
use std::sync::Arc;
use std::time::{Duration, Instant};

const SEED: Seed = Seed(1);
/// The games whose positions are listed, simulated and solved.
const STUDIED_GAMES: u64 = 20;
const GAMES: u64 = 2000;
const SIMULATED_TURN: usize = 8;
/// Endgames with more tiles than this can take seconds each.
const ENDGAME_TILES: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub struct Report {
    pub rates: Vec<Rate>,
    /// `None` if it was stopped.
    pub signature: Option<Signature>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Rate {
    pub name: &'static str,
    /// What is counted, in the plural.
    pub unit: &'static str,
    pub count: u64,
    pub time: Duration,
}

impl Rate {
    pub fn per_second(&self) -> f64 {
        self.count as f64 / self.time.as_secs_f64().max(1e-9)
    }
}

/// The same on every machine. Shown as sixteen hexadecimal digits.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Signature(Seed);

impl std::fmt::Display for Signature {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:016x}", self.0.0)
    }
}

impl Signature {
    fn add(&mut self, number: i32) {
        self.0 = self.0.part(number as u64);
    }

    fn add_choice(&mut self, candidate: &Candidate) {
        self.add(candidate.score.0);
        self.add(candidate.equity.0);
        if let Move::Play(play) = &candidate.action {
            for (square, face) in play.tiles() {
                self.add((square.row() << 16 | square.column() << 8 | face.tile().index()) as i32);
            }
        }
    }
}

struct Bench<'a> {
    engine: Engine,
    /// Every turn of the studied games, game by game.
    games: Vec<Vec<Playout>>,
    signature: Signature,
    control: SearchControl<'a>,
}

/// Does its work and counts it.
type Job<'a> = fn(&mut Bench<'a>) -> u64;

/// It always uses the standard game and the built-in words and values, so that runs compare.
pub fn run(control: SearchControl) -> Report {
    let rules = Rules::standard();
    let words = Arc::new(Lexicon::built_in().into());
    let engine = Engine::new(&rules, words, Values::suited_to(&rules.tiles).into());
    let games =
        (0..STUDIED_GAMES).map(|number| turns(&engine, SEED.part(number), control)).collect();
    let mut bench =
        Bench { engine, games, signature: Signature::default(), control: control.quiet() };
    let jobs: [(_, _, Job); 5] = [
        ("moves", "lists of 15", Bench::list_moves),
        ("tables", "words", Bench::build_tables),
        ("selfplay", "games", Bench::play_games),
        ("sim", "iterations", Bench::simulate),
        ("endgame", "endgames", Bench::solve_endgames),
    ];
    let mut rates = Vec::new();
    for (name, unit, job) in jobs.into_iter().take_while(|_| !control.is_stopped()) {
        control.report(rates.len() as f32 / jobs.len() as f32, || name.to_owned());
        let start = Instant::now();
        let count = parallel::alone(|| job(&mut bench));
        rates.push(Rate { name, unit, count, time: start.elapsed() });
    }
    Report { rates, signature: (!control.is_stopped()).then_some(bench.signature) }
}

fn turns(engine: &Engine, seed: Seed, control: SearchControl) -> Vec<Playout> {
    let (mut game, mut turns) = (Playout::dealt(engine, seed), Vec::new());
    game.play_out(engine, &mut MoveGenerator::default(), control, |game, _| {
        turns.push(game.clone())
    });
    turns
}

impl Bench<'_> {
    fn best_few(&self, position: &Position, count: usize) -> Vec<Candidate> {
        self.engine.top(position, Ranking::Equity, count, |_| true, self.control)
    }

    /// It comes before the tables are built, so it times the generator that a fresh shell uses.
    fn list_moves(&mut self) -> u64 {
        let turns = self.games.iter().flatten().take_while(|_| !self.control.is_stopped());
        let lists: Vec<_> = turns.map(|turn| self.best_few(&turn.position(), 15)).collect();
        lists.iter().flatten().for_each(|candidate| self.signature.add_choice(candidate));
        lists.len() as u64
    }

    fn build_tables(&mut self) -> u64 {
        self.engine.prepare_within(self.control);
        self.engine.dawg().word_count() as u64
    }

    fn play_games(&mut self) -> u64 {
        let (mut generator, mut played) = (MoveGenerator::default(), 0);
        while played < GAMES && !self.control.is_stopped() {
            let mut game = Playout::dealt(&self.engine, SEED.part(played));
            game.play_out(&self.engine, &mut generator, self.control, |_, best| {
                self.signature.add_choice(best)
            });
            played += 1;
        }
        played
    }

    fn simulate(&mut self) -> u64 {
        let odds = WinTable::built_in(&Layout::standard());
        let sim =
            Sim { iterations: 100, stops_early: false, ..Sim::new(&self.engine, &odds, SEED) };
        let mut iterations = 0;
        for turn in self.games.iter().filter_map(|turns| turns.get(SIMULATED_TURN)) {
            let position = turn.position();
            let mut results = sim.run(&position, self.best_few(&position, 10), self.control);
            // Chances of winning depend on the platform's `exp`, so neither they nor their order count.
            tiny_sort::stable::sort_by(&mut results, |a, b| a.candidate.cmp(&b.candidate));
            for result in results {
                self.signature.add(super::Equity::from_points(result.equity.value()).0);
                iterations += result.equity.count;
            }
        }
        iterations
    }

    fn solve_endgames(&mut self) -> u64 {
        let is_short = |turn: &&Playout| {
            turn.bag_count() == 0
                && turn.hands.iter().map(Tiles::len).sum::<usize>() <= ENDGAME_TILES
        };
        let mut solved = 0;
        for turn in self.games.iter().filter_map(|turns| turns.iter().find(is_short)) {
            let solve = |view: &View| endgame::solve(view, self.engine.dawg(), self.control);
            if let Ok(solution) = self.engine.with_view(&turn.position(), solve) {
                self.signature.add(solution.value.0);
                solved += u64::from(solution.exact);
            }
        }
        solved
    }
}
