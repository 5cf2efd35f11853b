//! `selfplay disagreements`: what one bot's choices gain over another's, by stage of the game.

use super::{Contest, interval, with_interval};
use crate::commands::conditions::range;
use crate::engine::SearchControl;
use crate::engine::bots::Bot;
use crate::engine::selfplay::{Comparison, Disagreements, STAGES};
use crate::game::Level;
use crate::line::{Args, Parsed, Value};
use crate::session::{Error, Result};
use crate::text::{Page, Table, cells, rounded};
use crate::tiles::Seed;
use crate::view::{Body, Reply};
use serde::Serialize;
use std::ops::RangeInclusive;

const PLAYOUTS: u64 = 50;
const MOST_PLAYOUTS: u64 = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct ComparisonArgs {
    bag: RangeInclusive<usize>,
    /// `None` for side b, or for `expert` in place of `master`.
    by: Option<Level>,
    playouts: u64,
}

/// Arrays are for sides a and b.
#[derive(Clone, Debug, Serialize)]
struct Compared {
    games: u64,
    levels: [String; 2],
    by: String,
    /// A half, plus side a's gain.
    share: f64,
    interval: [f64; 2],
    /// Whether b played the moves out, so that `share` is what a would win of a long match.
    unbiased: bool,
    stages: Vec<Stage>,
    seed: Seed,
    complete: bool,
}

#[derive(Clone, Debug, Serialize)]
struct Stage {
    bag: String,
    turns: u64,
    disagreements: u64,
    /// In wins a game, with half of its 95% interval.
    gain: f64,
    margin: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds_a_move: Option<[f64; 2]>,
}

impl ComparisonArgs {
    pub fn read(args: &mut Args) -> Parsed<ComparisonArgs> {
        Ok(ComparisonArgs {
            bag: args.option("bag", range)?.unwrap_or(0..=usize::MAX),
            by: args.option("by", Value::level)?,
            playouts: args
                .option("playouts", |it| it.number(1..=MOST_PLAYOUTS))?
                .unwrap_or(PLAYOUTS),
        })
    }

    pub(super) fn play(&self, contest: &Contest, control: SearchControl) -> Result<Reply> {
        let (Contest { sides, seed, .. }, b) = (contest, &contest.sides[1]);
        let level =
            self.by.unwrap_or(if b.level == Level::Master { Level::Expert } else { b.level });
        let (third, bag, playouts) = (&Bot { level, ..b.clone() }, self.bag.clone(), self.playouts);
        let comparison = Comparison { sides, third, bag, playouts, seed: *seed };
        let (whole, stages) = comparison.play(contest.numbers.clone(), control);
        let share = whole.shares.mean().ok_or_else(Error::stopped)?;
        let is_timed = contest.levels().contains(&Level::Master);
        let stages = stages.iter().zip(STAGES).filter(|(stage, _)| stage.turns > 0);
        let result = Compared {
            games: whole.games,
            levels: contest.levels().map(|level| level.to_string()),
            by: level.to_string(),
            share: rounded(share.clamp(0.0, 1.0), 5),
            interval: interval(share, &whole.shares),
            // In a playout `master` has seen no earlier move to infer from.
            unbiased: level == b.level && level != Level::Master,
            stages: stages.map(|(found, bags)| self.stage(found, bags, is_timed)).collect(),
            seed: *seed,
            complete: whole.games == contest.games(),
        };
        let stopped = (!result.complete).then(|| contest.stopped_note(whole.games));
        Ok(Reply::from(result).noting(stopped))
    }

    fn stage(&self, found: &Disagreements, bags: RangeInclusive<usize>, is_timed: bool) -> Stage {
        let seconds =
            found.thinking.map(|time| rounded(time.as_secs_f64() / found.turns as f64, 3));
        Stage {
            bag: match (*bags.start().max(self.bag.start()), *bags.end().min(self.bag.end())) {
                (fewest, usize::MAX) => format!("{fewest}-"),
                (fewest, most) if fewest == most => most.to_string(),
                (fewest, most) => format!("{fewest}-{most}"),
            },
            turns: found.turns,
            disagreements: found.differing,
            gain: rounded(found.shares.mean().unwrap_or(0.5) - 0.5, 5),
            margin: rounded(found.shares.margin(), 5),
            seconds_a_move: is_timed.then_some(seconds),
        }
    }
}

impl Body for Compared {
    fn show(&self, page: &mut Page) {
        let mut table =
            Table::new(&["Bag", ">Turns", ">Differ", ">Gain", ">Margin", ">Seconds a, b"]);
        for Stage { bag, turns, disagreements, gain, margin, seconds_a_move } in &self.stages {
            let (gain, margin) =
                (format!("{:+.2}%", 100.0 * gain), format!("{:.2}%", 100.0 * margin));
            let seconds =
                seconds_a_move.map(|[a, b]| format!("{a:.3}, {b:.3}")).unwrap_or_default();
            let bag =
                bag.strip_suffix('-').map_or(bag.clone(), |fewest| format!("{fewest} or more"));
            table.add(cells![bag, turns, disagreements, gain, margin, seconds]);
        }
        table.draw(&["Seconds a, b"], page);
        let (Compared { games, by, seed, levels: [a, b], .. }, share) =
            (self, with_interval(self.share, self.interval));
        page.say(format!("On these turns alone, a ({a}) would win {share} against b ({b})."));
        page.say("Gain is what a's choices add to its share of wins, and Margin its 95% margin.");
        let caveat = if self.unbiased { "" } else { ", so that is an estimate" };
        page.say(format!("{games} games, seed {seed}. The moves were played out by {by}{caveat}."));
    }
}
