//! The win-probability table: the chance of winning from a lead, by the number of unseen tiles.
//! It is a logistic regression on self-played games.

mod endgame;
mod network;
#[cfg(test)]
mod tests;

pub use endgame::{Opponent, StaticEndgame, endgame_chance};
pub use network::{Inputs, Network};

use super::playout::Playout;
use super::{Engine, Equity, SearchControl, parallel};
use crate::game::{Layout, PhoneGame};
use crate::tiles::{Points, Seed};
use std::collections::BTreeMap;
use std::sync::{Mutex, PoisonError};

/// For each number of unseen tiles, the mover's chance is a logistic curve of the spread.
#[derive(Clone, Debug, PartialEq)]
pub struct WinTable {
    curves: Vec<Curve>,
    /// Whether the built-in network was trained to correct this table.
    has_network: bool,
}

/// In points.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Curve {
    /// What being on turn is worth.
    move_worth: f64,
    /// The lead that multiplies the odds by e.
    scale: f64,
}

/// By the tiles unseen and the mover's lead in whole points: how many turns of self-played games
/// stood so, and how many half wins their movers went on to.
type Record = BTreeMap<usize, BTreeMap<Points, [u64; 2]>>;

/// How the forecasts in one tenth of the range came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Tenth {
    pub positions: u64,
    pub forecast: f64,
    pub won: f64,
}

impl WinTable {
    /// Made by `odds train`; docs/builders/engine.md gives the exact command. The phone games have tables of
    /// their own, since leads are safer there.
    pub fn built_in(layout: &Layout) -> WinTable {
        let table = match PhoneGame::of(layout) {
            Some(PhoneGame::Wordfeud) => include_str!("wordfeud.csv"),
            Some(PhoneGame::WordsWithFriends) => include_str!("wwf.csv"),
            None => include_str!("standard.csv"),
        };
        let words = table.split([',', '\r', '\n']);
        let numbers: Vec<f64> = words.filter_map(|word| word.parse().ok()).collect();
        let table = WinTable::from_rows(numbers.as_chunks().0);
        WinTable { has_network: true, ..table.expect("the built-in table is well formed") }
    }

    /// The network that corrects it in that engine's game, if there is one.
    pub fn network(&self, engine: &Engine) -> Option<&'static Network> {
        (self.has_network && Network::suits(engine)).then(Network::built_in)
    }

    /// Takes what [`WinTable::rows`] gives, or names the first row that is unsound.
    pub fn from_rows(rows: &[[f64; 3]]) -> Result<WinTable, usize> {
        let curve = |(row, &[unseen, move_worth, scale]): (usize, &[f64; 3])| {
            let is_sound = unseen == row as f64 && move_worth.abs() < 1e6 && scale > 0.0;
            is_sound.then_some(Curve { move_worth, scale }).ok_or(row)
        };
        let curves: Vec<Curve> = rows.iter().enumerate().map(curve).collect::<Result<_, _>>()?;
        if curves.is_empty() { Err(0) } else { Ok(WinTable { curves, has_network: false }) }
    }

    /// The number of unseen tiles, from 0 up, with the move's worth and the scale of its curve.
    pub fn rows(&self) -> impl Iterator<Item = [f64; 3]> {
        (0..)
            .zip(&self.curves)
            .map(|(unseen, curve)| [unseen.into(), curve.move_worth, curve.scale])
    }

    /// The chance, from 0 to 1, of the player to move. It is best when `spread` counts what the two
    /// players last kept, as it did in training.
    pub fn chance(&self, spread: Equity, unseen: usize) -> f64 {
        logistic(self.log_odds(spread, unseen))
    }

    #[inline]
    fn log_odds(&self, spread: Equity, unseen: usize) -> f64 {
        let last = self.curves.len() - 1;
        // Beyond the table, luck grows with the square root of the tiles to come.
        let stretch = (unseen.max(last).max(1) as f64 / last.max(1) as f64).sqrt();
        let curve = self.curves[unseen.min(last)];
        (spread.points() + curve.move_worth) / (curve.scale * stretch)
    }

    pub fn train(engine: &Engine, games: u64, seed: Seed, control: SearchControl) -> WinTable {
        let record = observe(engine, games, seed, control);
        let last = record.keys().next_back().copied().unwrap_or(0);
        let curves = (0..=last).scan(Curve { move_worth: 10.0, scale: 10.0 }, |curve, unseen| {
            *curve = record.get(&unseen).map_or(*curve, |turns| fit(turns, *curve));
            Some(*curve)
        });
        WinTable { curves: curves.collect(), has_network: false }
    }

    /// Compares forecasts with results over every turn of fresh games.
    pub fn check(
        &self,
        engine: &Engine,
        games: u64,
        seed: Seed,
        control: SearchControl,
    ) -> [Tenth; 10] {
        let mut tenths = [Tenth::default(); 10];
        for (unseen, row) in observe(engine, games, seed, control) {
            for (lead, [turns, half_wins]) in row {
                let forecast = self.chance(lead.into(), unseen);
                let tenth = &mut tenths[((forecast * 10.0) as usize).min(9)];
                tenth.positions += turns;
                tenth.forecast += forecast * turns as f64;
                tenth.won += half_wins as f64 / 2.0;
            }
        }
        let mean = |sum: f64, tenth: Tenth| sum / tenth.positions.max(1) as f64;
        tenths.map(|tenth| Tenth {
            forecast: mean(tenth.forecast, tenth),
            won: mean(tenth.won, tenth),
            ..tenth
        })
    }
}

fn logistic(x: f64) -> f64 {
    1.0 / (1.0 + (-x).exp())
}

fn observe(engine: &Engine, games: u64, seed: Seed, control: SearchControl) -> Record {
    engine.prepare_within(control);
    let record = Mutex::new(Record::new());
    let status = |done| format!("{done} of {games} games");
    parallel::each(games, control, &status, &|number, generator| {
        let (mut game, mut turns) = (Playout::dealt(engine, seed.part(number)), Vec::new());
        game.play_out(engine, generator, control, |game, _| {
            let lead = Points(game.standing(engine).points().round() as i32);
            turns.push((game.to_move, game.position().unseen_count(), lead));
        });
        if !game.over {
            return;
        }
        let mut record = record.lock().unwrap_or_else(PoisonError::into_inner);
        for (seat, unseen, lead) in turns {
            let sign = if seat == 0 { 1 } else { -1 };
            let [turns, half_wins] =
                record.entry(unseen).or_default().entry(lead * sign).or_default();
            *turns += 1;
            *half_wins += (1 + sign * game.spread().0.signum()) as u64;
        }
    });
    record.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// The most likely curve, by Newton's method. It leans on the curve for one tile fewer, which
/// settles the rows where turns are few, or all stand alike as at the start of a game.
fn fit(row: &BTreeMap<Points, [u64; 2]>, before: Curve) -> Curve {
    let expected = [before.move_worth / before.scale, 1.0 / before.scale];
    // One over the square of how far each is likely to move.
    let trust = [1.0 / (0.3 * 0.3), (before.scale / 0.1).powi(2)];
    let [mut offset, mut slope] = expected;
    for _ in 0..20 {
        let mut gradient = [trust[0] * (expected[0] - offset), trust[1] * (expected[1] - slope)];
        let mut curvature = [trust[0], 0.0, trust[1]];
        for (lead, &[turns, half_wins]) in row {
            let (lead, turns) = (f64::from(lead.0), turns as f64);
            let chance = logistic(offset + slope * lead);
            let (miss, weight) =
                (half_wins as f64 / 2.0 - turns * chance, turns * chance * (1.0 - chance));
            gradient = [gradient[0] + miss, gradient[1] + miss * lead];
            curvature = [
                curvature[0] + weight,
                curvature[1] + weight * lead,
                curvature[2] + weight * lead * lead,
            ];
        }
        let determinant = curvature[0] * curvature[2] - curvature[1] * curvature[1];
        // Whole steps can overshoot where nearly every game is already decided.
        offset += ((curvature[2] * gradient[0] - curvature[1] * gradient[1]) / determinant)
            .clamp(-0.5, 0.5);
        slope += ((curvature[0] * gradient[1] - curvature[1] * gradient[0]) / determinant)
            .clamp(-slope / 4.0, slope / 4.0);
    }
    Curve { move_worth: offset / slope, scale: 1.0 / slope }
}
