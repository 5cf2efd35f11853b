//! One generation of leaves. A rack is worth the best equity that it found in play, steadied by a
//! model where it was seldom seen; a leave is worth the racks that it can draw to.

use super::regression::{Parts, Regression, Term, predict};
use crate::engine::evaluation::{LEAVE, LeaveTable};
use crate::engine::movegen::Completions;
use crate::engine::playout::Playout;
use crate::engine::ranks::RACK;
use crate::engine::{Engine, Equity, Ranking, SearchControl, parallel};
use crate::tiles::{Seed, Tile, mix};
use std::sync::atomic::{AtomicI64, Ordering::Relaxed};

/// The model counts for as much as this many observations of a rack.
const MODEL_WEIGHT: f64 = 25.0;
/// The model is fitted to about this many racks, which is plenty for its few weights.
const FITTED_RACKS: u64 = 400_000;
const RIDGE: f64 = 20.0;
/// For a leave that the set cannot give, what each tile too many takes off.
const EXCESS_COST: Equity = Equity(500);

/// The mean best equity by the size of the bag, taken off so that the stage of the game at which a
/// tile tends to be held does not count for the tile.
#[derive(Default)]
pub struct MeansByBag(Vec<Equity>);

#[derive(Default)]
struct Observations {
    count: AtomicI64,
    sum: AtomicI64,
}

impl Observations {
    fn add(&self, equity: Equity) {
        self.count.fetch_add(1, Relaxed);
        self.sum.fetch_add(equity.0.into(), Relaxed);
    }

    /// How many there were, and their sum in points.
    fn totals(&self) -> (f64, f64) {
        (
            self.count.load(Relaxed) as f64,
            self.sum.load(Relaxed) as f64 / f64::from(Equity::PER_POINT),
        )
    }
}

/// Fills the table from games that `engine` plays against itself; `None` if it is stopped.
pub fn learn(
    engine: &Engine,
    table: LeaveTable,
    means: &mut MeansByBag,
    games: u64,
    seed: Seed,
    label: &str,
    control: SearchControl,
) -> Option<LeaveTable> {
    let observations =
        |count| std::iter::repeat_with(Observations::default).take(count).collect::<Vec<_>>();
    let (by_rack, by_bag) =
        (observations(engine.ranks.up_to(RACK)), observations(engine.rules.tiles.size()));
    parallel::each(
        games,
        control,
        &|done| format!("{label}: {done} of {games} games"),
        &|number, generator| {
            let mut game = Playout::dealt(engine, seed.part(number));
            // With fewer in the bag a rack is not drawn full again, and cannot be exchanged.
            while game.bag_count() >= RACK && !game.over {
                let position = game.position();
                let best =
                    engine.best(&position, Ranking::Equity, generator, SearchControl::none());
                by_bag[position.bag].add(best.equity);
                by_rack[engine.ranks.of(position.hand.iter())]
                    .add(best.equity - means.0.get(position.bag).copied().unwrap_or_default());
                game.make(&best, engine);
            }
        },
    );
    means.0 = by_bag
        .iter()
        .map(Observations::totals)
        .map(|(count, sum)| Equity::from_points(sum / count.max(1.0)))
        .collect();
    control.report(1.0, || format!("{label}: fitting"));
    let worth = (!control.is_stopped()).then(|| value_racks(engine, &by_rack, control))?;
    Some(leaves_from_racks(engine, worth, table, control)).filter(|_| !control.is_stopped())
}

/// A limit on each tile that ends a walk through the handfuls once the work is stopped.
fn unless_stopped(control: SearchControl, limit: impl Fn(Tile) -> usize) -> impl Fn(Tile) -> usize {
    move |tile| if control.is_stopped() { 0 } else { limit(tile) }
}

/// Every rack's worth in points, by rank.
fn value_racks(engine: &Engine, by_rack: &[Observations], control: SearchControl) -> Vec<f32> {
    let (ranks, in_set) =
        (&engine.ranks, unless_stopped(control, |tile| engine.rules.tiles.count(tile)));
    let seen = by_rack.iter().filter(|rack| rack.totals().0 > 0.0).count() as u64;
    let (mut regression, mut terms) = (Regression::default(), Vec::new());
    ranks.each(RACK, &in_set, &mut |rack| {
        let rank = ranks.of(rack.iter().copied());
        let (count, sum) = by_rack[rank].totals();
        if count > 0.0 && mix(rank as u64) % seen < FITTED_RACKS {
            describe(rack, engine, &mut terms);
            // A rack's own quirks are no noise, so more observations soon stop adding weight.
            regression.add(&terms, sum / count, count / (1.0 + count / MODEL_WEIGHT));
        }
    });
    let weights = regression.solve(&Parts::unshared(feature_count(ranks.kinds()), RIDGE), control);
    let mut worth = vec![0.0; by_rack.len()];
    ranks.each(RACK, &in_set, &mut |rack| {
        let rank = ranks.of(rack.iter().copied());
        let (count, sum) = by_rack[rank].totals();
        describe(rack, engine, &mut terms);
        worth[rank] =
            ((sum + MODEL_WEIGHT * predict(&terms, &weights)) / (count + MODEL_WEIGHT)) as f32;
    });
    worth
}

/// Vowels by blanks, then bingo chances by blanks.
const SHAPE_FEATURES: usize = 8 * 3 + 2 * 12 * 3;

fn feature_count(kinds: usize) -> usize {
    SHAPE_FEATURES + kinds * (RACK + kinds + 8)
}

/// A rack as the model sees it: its tiles, their pairs, its vowels, and how readily it bingos.
fn describe(rack: &[Tile], engine: &Engine, terms: &mut Vec<Term>) {
    let (tiles, kinds) = (&engine.rules.tiles, engine.ranks.kinds());
    let blanks = rack.iter().filter(|tile| tile.is_blank()).count().min(2);
    let vowels = rack.iter().filter(|&&tile| !tile.is_blank() && tiles.is_vowel(tile)).count();
    let spells = engine
        .word_tables()
        .map(|word_tables| word_tables.completions(engine.ranks.of(rack.iter().copied()) as u32))
        .unwrap_or_default();
    let through: usize = tiles
        .letters()
        .filter(|&letter| spells.includes(Completions::with(letter)))
        .map(|letter| tiles.count(letter))
        .sum();
    let eights = ((through * 100 / tiles.size()) as f64).sqrt().ceil() as usize;
    let seven = usize::from(spells.includes(Completions::AS_IT_IS));
    terms.clear();
    let mut note = |feature: usize| terms.push((feature as u32, 1.0));
    note(vowels * 3 + blanks);
    note(8 * 3 + (seven * 12 + eights.min(11)) * 3 + blanks);
    let groups = || rack.chunk_by(|a, b| a == b);
    for (nth, group) in groups().enumerate() {
        let own = SHAPE_FEATURES + group[0].index() * (RACK + kinds + 8);
        (0..group.len()).for_each(|copy| note(own + copy));
        groups().take(nth).for_each(|other| note(own + RACK + other[0].index()));
        note(own + RACK + kinds + vowels);
    }
}

/// Works down from full racks: a handful is worth the mean, over the next tile drawn, of the larger one.
fn leaves_from_racks(
    engine: &Engine,
    mut worth: Vec<f32>,
    mut table: LeaveTable,
    control: SearchControl,
) -> LeaveTable {
    let (ranks, tiles) = (&engine.ranks, &engine.rules.tiles);
    let left = |leave: &[Tile], tile| {
        tiles.count(tile) as f64 - leave.iter().filter(|&&held| held == tile).count() as f64
    };
    for size in (0..=LEAVE).rev() {
        ranks.each(size, &unless_stopped(control, |tile| tiles.count(tile)), &mut |leave| {
            let drawing = |tile: Tile| {
                let (lower, higher) = leave.split_at(leave.partition_point(|&held| held < tile));
                left(leave, tile)
                    * f64::from(worth[ranks.of(lower.iter().chain([&tile]).chain(higher).copied())])
            };
            worth[ranks.of(leave.iter().copied())] =
                (tiles.tiles().map(drawing).sum::<f64>() / (tiles.size() - size) as f64) as f32;
        });
    }
    // Leaves that this set cannot give get a value too, for larger sets with the same letters.
    for size in 1..=LEAVE {
        ranks.each(size, &unless_stopped(control, |_| LEAVE), &mut |leave| {
            let value = match leave.iter().position(|&tile| left(leave, tile) < 0.0) {
                None => Equity::from_points(f64::from(
                    worth[ranks.of(leave.iter().copied())] - worth[0],
                )),
                Some(_) if size == 1 => Equity::ZERO,
                Some(excess) => {
                    let rest = leave[..excess].iter().chain(&leave[excess + 1..]).copied();
                    table.get(rest) + Equity(table.get([leave[excess]]).0 / 2) - EXCESS_COST
                }
            };
            table.set(leave, value);
        });
    }
    table
}
