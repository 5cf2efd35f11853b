//! Matches between two bots, in mirrored pairs: each deal is played twice with the seats swapped.

mod game_log;

pub use game_log::GameLog;

use super::bots::Bot;
use super::movegen::MoveGenerator;
use super::playout::Playout;
use super::{SearchControl, parallel};
use crate::engine::inference::{Evidence, SeenMove};
use crate::game::Level;
use crate::tiles::{Points, Seed};
use std::cmp::Ordering;
use std::ops::{ControlFlow, Range};
use std::sync::OnceLock;
use std::sync::{Mutex, PoisonError};

/// Quick bots play so many pairs at a time, the first games first. Between equal bots a pair's games
/// are alike, and one straight after the other would find warm caches and flatter the rate.
const BATCH: u64 = 8;

/// Whole numbers only, so the tallies of separate runs add up exactly. Arrays are for sides a and b.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub games: u64,
    pub wins: [u64; 2],
    pub ties: u64,
    pub points: [i64; 2],
    pub bingos: [u64; 2],
    pub turns: u64,
    /// How many whole pairs gave side a 0 to 4 half wins.
    pairs: [u64; 5],
}

/// How one game went. Arrays are for sides a and b.
#[derive(Clone, Copy, Debug)]
pub struct GameTotals {
    pub scores: [Points; 2],
    pub bingos: [u64; 2],
    pub turns: u64,
}

/// Is handed each game as it ends, on the thread that played it, and may call the match off.
pub type Logger<'a> = &'a (dyn Fn(&GameLog) -> ControlFlow<()> + Sync);

/// Plays the games with these numbers. Each depends only on the seed and its number.
pub fn play(sides: &[Bot; 2], games: Range<u64>, seed: Seed, control: SearchControl) -> Tally {
    play_logged(sides, games, seed, None, control)
}

/// Moves are kept only if there is a logger.
pub fn play_logged(
    sides: &[Bot; 2],
    games: Range<u64>,
    seed: Seed,
    logger: Option<Logger>,
    control: SearchControl,
) -> Tally {
    sides[0].engine.prepare_within(control);
    let (tally, first_pair) = (Mutex::new(Tally::default()), games.start / 2);
    let tallied = || tally.lock().unwrap_or_else(PoisonError::into_inner);
    let called_off = OnceLock::new();
    let status = |_| {
        let tally = tallied();
        format!("{} games, a wins {:.1}%", tally.games, 100.0 * tally.share())
    };
    let play = |number: u64, generator: &mut MoveGenerator| {
        let deal = seed.part(number / 2);
        let log = play_one(sides, number, deal, logger.is_some(), generator, control.quiet())?;
        if logger.is_some_and(|logger| logger(&log).is_break()) {
            called_off.get_or_init(|| ());
        }
        Some(log.totals)
    };
    let batch = if sides.iter().any(|side| side.level == Level::Master) { 1 } else { BATCH };
    let batches = (games.end.div_ceil(2) - first_pair).div_ceil(batch);
    parallel::each(batches, control, &status, &|nth, generator| {
        let mut pairs = vec![Vec::new(); batch as usize];
        for starter in 0..2 {
            for (pair, finished) in (first_pair + nth * batch..).zip(&mut pairs) {
                let number = 2 * pair + starter;
                if games.contains(&number) && called_off.get().is_none() {
                    finished.extend(play(number, generator));
                }
            }
        }
        pairs.iter().for_each(|finished| tallied().add(finished));
    });
    tallied().clone()
}

/// `None` if it was stopped, since a hurried move would make it another game.
fn play_one(
    sides: &[Bot; 2],
    number: u64,
    deal: Seed,
    keeps_moves: bool,
    generator: &mut MoveGenerator,
    control: SearchControl,
) -> Option<GameLog> {
    let mut game = Playout::dealt(&sides[0].engine, deal);
    let (starter, mut bingos, mut turns) = ((number % 2) as usize, [0; 2], 0);
    let (dealt, mut moves) =
        (if keeps_moves { game.hands.clone() } else { Default::default() }, Vec::new());
    let mut evidence = Evidence::default();
    while !game.over {
        let (side, position) = (game.to_move ^ starter, game.position());
        let candidate = sides[side].choose(&position, &evidence, generator, control);
        if sides[1 - side].infers() {
            evidence.level = Some(sides[side].level);
            evidence.last_move = Some(SeenMove::of(&candidate.action, &position));
        }
        if control.is_stopped() {
            return None;
        }
        bingos[side] += u64::from(candidate.action.is_bingo());
        turns += 1;
        game.make(&candidate, &sides[0].engine);
        if keeps_moves {
            moves.push((candidate.action, game.hands[side ^ starter].clone()));
        }
    }
    let totals =
        GameTotals { scores: [game.scores[starter], game.scores[1 - starter]], bingos, turns };
    Some(GameLog { number, totals, dealt, moves })
}

impl Tally {
    fn add(&mut self, pair: &[GameTotals]) {
        let mut half_wins = 0;
        for totals in pair {
            let (count, halves) = match totals.scores[0].cmp(&totals.scores[1]) {
                Ordering::Greater => (&mut self.wins[0], 2),
                Ordering::Equal => (&mut self.ties, 1),
                Ordering::Less => (&mut self.wins[1], 0),
            };
            *count += 1;
            half_wins += halves;
            self.games += 1;
            self.turns += totals.turns;
            for side in 0..2 {
                self.points[side] += i64::from(totals.scores[side].0);
                self.bingos[side] += totals.bingos[side];
            }
        }
        self.pairs[half_wins] += u64::from(pair.len() == 2);
    }

    /// Side a's share of the games, a tie counting as half.
    pub fn share(&self) -> f64 {
        self.per_game(self.wins[0] as f64 + self.ties as f64 / 2.0)
    }

    pub fn per_game(&self, total: f64) -> f64 {
        total / self.games.max(1) as f64
    }

    /// The 95% confidence interval of the share. The two games of a deal are not independent,
    /// so it goes by pairs, with one won and one lost pair added to keep small runs honest.
    pub fn interval(&self) -> [f64; 2] {
        let mut pairs = self.pairs.map(|count| count as f64);
        (pairs[0], pairs[4]) = (pairs[0] + 1.0, pairs[4] + 1.0);
        let count: f64 = pairs.iter().sum();
        let moment = |power| {
            (0..)
                .zip(pairs)
                .map(|(halves, pairs)| pairs * (f64::from(halves) / 4.0).powi(power))
                .sum::<f64>()
                / count
        };
        let margin = 1.96 * ((moment(2) - moment(1).powi(2)) / (count - 1.0)).sqrt();
        [(self.share() - margin).max(0.0), (self.share() + margin).min(1.0)]
    }
}
