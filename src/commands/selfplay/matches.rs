//! A match of whole games, and its result.

use super::files::MatchFiles;
use super::{Contest, interval, percent_to_a_tenth, with_interval};
use crate::engine::SearchControl;
use crate::engine::selfplay::{GameLog, Match, Sprt};
use crate::game::Level;
use crate::line::{Args, Parsed, Value};
use crate::session::{Error, Result};
use crate::text::{Page, Table, cells, rounded};
use crate::tiles::Seed;
use crate::view::{Body, Reply};
use serde::Serialize;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Instant;

#[derive(Clone, Debug, PartialEq)]
pub struct MatchArgs {
    /// `None` measures it where `master` plays. Quick bots gain more from further games.
    luck: Option<bool>,
    pub test: Option<Sprt>,
    /// The folder for a record of each game.
    pub gcg: Option<PathBuf>,
    pub csv: Option<PathBuf>,
    pub overwrite: bool,
}

/// Arrays are for sides a and b, and shares are side a's, a tie counting as half.
#[derive(Clone, Debug, Serialize)]
struct MatchResult {
    games: u64,
    levels: [String; 2],
    wins: [u64; 2],
    ties: u64,
    share: f64,
    interval: [f64; 2],
    #[serde(skip_serializing_if = "Option::is_none")]
    adjusted: Option<Adjusted>,
    #[serde(skip_serializing_if = "Option::is_none")]
    test: Option<Tested>,
    mean_scores: [f64; 2],
    mean_bingos: [f64; 2],
    mean_turns: f64,
    #[serde(skip_serializing_if = "Option::is_none")]
    seconds_a_move: Option<[f64; 2]>,
    games_per_second: f64,
    seed: Seed,
    complete: bool,
}

/// Without the luck of the draw.
#[derive(Clone, Debug, Serialize)]
struct Adjusted {
    share: f64,
    interval: [f64; 2],
}

#[derive(Clone, Debug, Serialize)]
struct Tested {
    gain: f64,
    /// `None` if the games ran out first.
    passed: Option<bool>,
    log_likelihood_ratio: f64,
}

impl MatchArgs {
    pub fn read(args: &mut Args) -> Parsed<MatchArgs> {
        let test = |value: Value| match value.text.trim_end_matches('%').parse() {
            Ok(percent @ 0.01..=50.0) => Ok(Sprt { gain: percent / 100.0 }),
            _ => Err(value.refuse("a gain in percent of the games, from 0.01 to 50")),
        };
        Ok(MatchArgs {
            luck: args.option("luck", Value::switch)?,
            test: args.option("test", test)?,
            gcg: args.option("gcg", Value::path)?,
            csv: args.option("csv", Value::path)?,
            overwrite: args.switch("overwrite")?,
        })
    }

    pub(super) fn play(&self, contest: &Contest, control: SearchControl) -> Result<Reply> {
        let files = MatchFiles::prepare(self, contest)?;
        let log =
            |log: &GameLog| files.as_ref().map_or(ControlFlow::Continue(()), |it| it.add(log));
        let has_master = contest.levels().contains(&Level::Master);
        let (measures_luck, start) = (self.luck.unwrap_or(has_master), Instant::now());
        let tally = Match {
            measures_luck,
            test: self.test,
            logger: files.as_ref().map(|_| &log as _),
            ..Match::new(&contest.sides, contest.seed)
        }
        .play(contest.numbers.clone(), control);
        let written = files.map(MatchFiles::finish).transpose()?.unwrap_or_default();
        if tally.games == 0 {
            return Err(Error::stopped());
        }
        let mean = |total: f64| rounded(tally.per_game(total), 2);
        let passed = self.test.and_then(|test| test.verdict(&tally.adjusted));
        let seconds =
            |side: usize| tally.thinking[side].as_secs_f64() / tally.moves[side].max(1) as f64;
        let result = MatchResult {
            games: tally.games,
            levels: contest.levels().map(|level| level.to_string()),
            wins: tally.wins,
            ties: tally.ties,
            share: rounded(tally.share(), 5),
            interval: interval(tally.share(), &tally.plain),
            adjusted: tally.adjusted.mean().filter(|_| measures_luck).map(|share| Adjusted {
                share: rounded(share.clamp(0.0, 1.0), 5),
                interval: interval(share, &tally.adjusted),
            }),
            test: self.test.map(|test| Tested {
                gain: rounded(test.gain, 5),
                passed,
                log_likelihood_ratio: rounded(test.log_likelihood_ratio(&tally.adjusted), 2),
            }),
            mean_scores: tally.points.map(|points| mean(points as f64)),
            mean_bingos: tally.bingos.map(|bingos| mean(bingos as f64)),
            mean_turns: mean(tally.turns() as f64),
            seconds_a_move: has_master.then(|| [0, 1].map(|side| rounded(seconds(side), 3))),
            games_per_second: rounded(tally.games as f64 / start.elapsed().as_secs_f64(), 1),
            seed: contest.seed,
            complete: tally.games == contest.games() || passed.is_some(),
        };
        let stopped = (!result.complete).then(|| contest.stopped_note(tally.games));
        Ok(Reply::from(result).noting(stopped).noting(written))
    }
}

impl Body for MatchResult {
    fn show(&self, page: &mut Page) {
        let mut table = Table::new(&["Side", "Level", ">Wins", ">Mean score", ">Bingos a game"]);
        for (side, name) in ["a", "b"].into_iter().enumerate() {
            let (score, bingos) = (self.mean_scores[side], self.mean_bingos[side]);
            let (score, bingos) = (format!("{score:.1}"), format!("{bingos:.2}"));
            table.add(cells![name, self.levels[side], self.wins[side], score, bingos]);
        }
        table.draw(&[], page);
        let (share, [low, high]) =
            (percent_to_a_tenth(self.share), self.interval.map(percent_to_a_tenth));
        let MatchResult { games, ties, seed, games_per_second, mean_turns, .. } = self;
        page.say(format!(
            "Side a won {share} of {games} games (95% interval {low} to {high}); {ties} tied."
        ));
        if let Some(Adjusted { share, interval }) = self.adjusted {
            page.say(format!("Without the luck of the draw: {}.", with_interval(share, interval)));
        }
        self.test.iter().for_each(|test| page.say(test.sentence()));
        if let Some([a, b]) = self.seconds_a_move {
            page.say(format!("A move took a {a:.3} s and b {b:.3} s."));
        }
        page.say(format!(
            "{mean_turns:.1} turns a game, {games_per_second:.1} games a second, seed {seed}."
        ));
    }
}

impl Tested {
    fn sentence(&self) -> String {
        let higher = format!("{}%", rounded(50.0 + 100.0 * self.gain, 2));
        match self.passed {
            Some(true) => format!(
                "The test passed, which ended the match: a is nearer to {higher} or more than to 50%, by odds of 19 to 1."
            ),
            Some(false) => format!(
                "The test failed, which ended the match: a is nearer to 50% or less than to {higher}, by odds of 19 to 1."
            ),
            None => format!("The test is open: these games do not tell 50% from {higher}."),
        }
    }
}
