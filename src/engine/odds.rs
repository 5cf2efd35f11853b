//! The chance of winning from a lead, learned from self-play.

use super::playout::Playout;
use super::{Engine, Equity, Ranking, Watch, crew};
use crate::tiles::Seed;
use std::fmt::Write;

const HEADER: &str = "unseen,move_worth,scale";

/// For each number of unseen tiles, the mover's chance is a logistic curve of the spread.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds(Vec<Curve>);

/// In points.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Curve {
    /// What being on turn is worth.
    move_worth: f64,
    /// The lead that multiplies the odds by e.
    scale: f64,
}

/// One turn of a self-played game, with how the game ended for its mover.
struct Seen {
    unseen: usize,
    spread: Equity,
    result: f64,
}

/// How the forecasts in one tenth of the range came out.
#[derive(Clone, Copy, Debug, Default, PartialEq, serde::Serialize)]
pub struct Tenth {
    pub positions: u64,
    pub forecast: f64,
    pub won: f64,
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error(
    "line {0} is not `UNSEEN,WORTH,SCALE` with the rows counting up from 0; `odds train` writes such a file"
)]
pub struct OddsError(usize);

impl Odds {
    /// Made by `odds train`; docs/performance.md gives the exact command.
    pub fn built_in() -> Odds {
        Odds::parse(include_str!("odds.csv").lines()).expect("the built-in table is well formed")
    }

    pub fn parse<'a>(lines: impl Iterator<Item = &'a str>) -> Result<Odds, OddsError> {
        let mut curves = Vec::new();
        for (index, line) in lines.enumerate() {
            let numbers: Result<Vec<f64>, _> = line
                .split([',', ';', '\t'])
                .map(|field| field.trim().trim_matches('"').parse())
                .collect();
            match numbers.as_deref() {
                Ok(&[unseen, move_worth, scale])
                    if unseen == curves.len() as f64 && move_worth.abs() < 1e6 && scale > 0.0 =>
                {
                    curves.push(Curve { move_worth, scale });
                }
                Err(_) if curves.is_empty() || line.trim().is_empty() => {}
                _ => return Err(OddsError(index + 1)),
            }
        }
        if curves.is_empty() { Err(OddsError(1)) } else { Ok(Odds(curves)) }
    }

    pub fn to_csv(&self) -> String {
        self.0.iter().enumerate().fold(format!("{HEADER}\n"), |mut text, (unseen, curve)| {
            let _ = writeln!(text, "{unseen},{:.2},{:.2}", curve.move_worth, curve.scale);
            text
        })
    }

    /// The chance, from 0 to 1, of the player to move.
    pub fn chance(&self, spread: Equity, unseen: usize) -> f64 {
        let last = self.0.len() - 1;
        // Beyond the table, luck grows with the square root of the tiles to come.
        let stretch = (unseen.max(last).max(1) as f64 / last.max(1) as f64).sqrt();
        let curve = self.0[unseen.min(last)];
        logistic((spread.points() + curve.move_worth) / (curve.scale * stretch))
    }

    pub fn train(engine: &Engine, games: u64, seed: Seed, watch: Watch) -> Odds {
        let mut rows: Vec<Vec<Seen>> = Vec::new();
        for seen in observe(engine, games, seed, watch) {
            rows.resize_with(rows.len().max(seen.unseen + 1), Vec::new);
            rows[seen.unseen].push(seen);
        }
        let fits: Vec<Option<Curve>> = rows.iter().map(|row| fit(row)).collect();
        // Some counts hardly occur, such as one tile after the start; they borrow the nearest curve.
        let nearest = |row: usize| {
            (0..fits.len())
                .filter(|&other| fits[other].is_some())
                .min_by_key(|other| other.abs_diff(row))
        };
        let curve = |row| {
            nearest(row)
                .and_then(|row| fits[row])
                .unwrap_or(Curve { move_worth: 15.0, scale: 50.0 })
        };
        Odds((0..fits.len().max(1)).map(curve).collect())
    }

    /// Compares forecasts with results over every turn of fresh games.
    pub fn check(&self, engine: &Engine, games: u64, seed: Seed, watch: Watch) -> [Tenth; 10] {
        let mut tenths = [Tenth::default(); 10];
        for seen in observe(engine, games, seed, watch) {
            let forecast = self.chance(seen.spread, seen.unseen);
            let tenth = &mut tenths[((forecast * 10.0) as usize).min(9)];
            *tenth = Tenth {
                positions: tenth.positions + 1,
                forecast: tenth.forecast + forecast,
                won: tenth.won + seen.result,
            };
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

fn observe(engine: &Engine, games: u64, seed: Seed, watch: Watch) -> impl Iterator<Item = Seen> {
    engine.prepare_for_long_work();
    let games = crew::collect(
        games,
        watch,
        |done| format!("{done} games"),
        |number, finder| {
            let (mut game, mut turns) = (Playout::dealt(engine, seed.part(number)), Vec::new());
            while !game.over {
                let outlook = game.outlook();
                turns.push((game.to_move, outlook.unseen_count(), outlook.spread));
                game.make(&engine.best(&outlook, Ranking::Equity, finder, Watch::none()), engine);
            }
            let first_seat = (1.0 + f64::from(game.spread().0.signum())) / 2.0;
            let result = move |seat| if seat == 0 { first_seat } else { 1.0 - first_seat };
            turns.into_iter().map(move |(seat, unseen, spread)| Seen {
                unseen,
                spread: spread.into(),
                result: result(seat),
            })
        },
    );
    games.into_iter().flatten()
}

/// The most likely curve, by Newton's method; `None` where the turns are too few to tell.
fn fit(row: &[Seen]) -> Option<Curve> {
    let (mut offset, mut slope) = (0.0, 0.0);
    for _ in 0..20 {
        let (mut gradient, mut curvature) = ([0.0; 2], [1e-9; 3]);
        for seen in row {
            let spread = seen.spread.points();
            let chance = logistic(offset + slope * spread);
            let (miss, weight) = (seen.result - chance, chance * (1.0 - chance));
            gradient = [gradient[0] + miss, gradient[1] + miss * spread];
            curvature = [
                curvature[0] + weight,
                curvature[1] + weight * spread,
                curvature[2] + weight * spread * spread,
            ];
        }
        let determinant = curvature[0] * curvature[2] - curvature[1] * curvature[1];
        offset += (curvature[2] * gradient[0] - curvature[1] * gradient[1]) / determinant;
        slope += (curvature[0] * gradient[1] - curvature[1] * gradient[0]) / determinant;
    }
    (row.len() >= 1000 && (0.005..1.0).contains(&slope))
        .then(|| Curve { move_worth: offset / slope, scale: 1.0 / slope })
}
