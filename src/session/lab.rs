//! Matches between bots, training and the benchmark.

use super::library::read_values;
use super::reply::{Bench, Calibration, Match, Rate, Reply, Written};
use super::wording::{quoted, rounded};
use super::{Code, Error, Result, Session};
use crate::command::{MatchPlan, Run, Training};
use crate::engine::bots::{Bot, Effort};
use crate::engine::odds::Odds;
use crate::engine::{Engine, SearchControl, bench, selfplay, train};
use crate::formats::text;
use crate::game::{Keyword, RuleSet, Rules, WordList};
use crate::storage::files::{self, TEXT_LIMIT};
use crate::tiles::Seed;
use std::path::Path;
use std::sync::Arc;
use std::time::Instant;

const MATCH_GAMES: u64 = 1000;
const LEAVE_GAMES: u64 = 500_000;
const ODDS_GAMES: u64 = 100_000;
const CHECK_GAMES: u64 = 20_000;

impl Session {
    /// Standard rules for two, with the current word list, tiles and board.
    fn match_engine(&self) -> Result<Engine> {
        let (game, current) = (&self.game, &self.game.rules);
        let rules = Rules::new(RuleSet::Standard, 2, current.tiles.clone(), current.layout.clone());
        self.library.engine_for(&rules, &game.word_list, self.library.house_words(game))
    }

    pub(super) fn self_play(&self, plan: &MatchPlan, control: SearchControl) -> Result<Reply> {
        let engine = self.match_engine()?;
        let effort = Effort::for_time(self.settings.think, self.library.odds());
        let effort =
            plan.samples.map_or(effort.clone(), |samples| Effort { samples, time: None, ..effort });
        let side = |side: usize| -> Result<Bot> {
            let values = plan.leaves[side]
                .as_ref()
                .map(|path| read_values(path, &engine.rules.tiles))
                .transpose()?;
            let engine =
                values.map_or(engine.clone(), |values| engine.with_values(Arc::new(values)));
            Ok(Bot { level: plan.levels[side], engine, effort: effort.clone() })
        };
        let sides = [side(0)?, side(1)?];
        let (games, seed) =
            (plan.run.games.unwrap_or(MATCH_GAMES), plan.run.seed.unwrap_or(self.seeds.next()));
        let start = Instant::now();
        let tally = selfplay::play(&sides, plan.first..plan.first + games, seed, control);
        if tally.games == 0 {
            return Err(Error::stopped());
        }
        let mean = |total: f64| rounded(tally.per_game(total), 2);
        let result = Match {
            games: tally.games,
            levels: plan.levels.map(Keyword::word),
            wins: tally.wins,
            ties: tally.ties,
            share: rounded(tally.share(), 5),
            interval: tally.interval().map(|bound| rounded(bound, 5)),
            mean_scores: tally.points.map(|points| mean(points as f64)),
            mean_bingos: tally.bingos.map(|bingos| mean(bingos as f64)),
            mean_turns: mean(tally.turns as f64),
            games_per_second: rounded(tally.games as f64 / start.elapsed().as_secs_f64(), 1),
            seed,
            complete: tally.games == games,
        };
        let stopped =
            (!result.complete).then(|| format!("Stopped after {} of {games} games.", tally.games));
        Ok(Reply::from(result).noting(self.list_note()).noting(stopped))
    }

    pub(super) fn leaves(&mut self, job: Training, control: SearchControl) -> Result<Reply> {
        let tiles = self.game.rules.tiles.clone();
        let reply = match job {
            Training::Use(path) => {
                let values = path.as_ref().map(|path| read_values(path, &tiles)).transpose()?;
                self.library.chosen_values =
                    values.map(|values| (tiles.alphabet(), Arc::new(values)));
                in_use("leave values", path.as_deref())
            }
            Training::Train { run, path, overwrite } => {
                let (path, overwrite) = match (path, &self.game.word_list) {
                    (Some(path), _) => (path, overwrite),
                    (None, WordList::Installed(name)) => (self.home.trained_values_file(name)?, overwrite),
                    (None, _) => return Err(Code::BadArgument.because(
                        "name a file for the values, as in `leaves train my.leaves`; only an installed word list keeps its own",
                    )),
                };
                files::check_free(&path, overwrite)?;
                let (games, seed) = training_run(run, LEAVE_GAMES);
                let values = train::train(&self.match_engine()?, games, seed, control)
                    .map_err(|error| Code::NotApplicable.because(error))?;
                let bytes = values.to_bytes(&tiles).ok_or_else(Error::stopped)?;
                let reply = written(&path, &bytes, overwrite, "leaves", control)?;
                self.library.refresh();
                reply
            }
        };
        self.forget_advice();
        Ok(reply)
    }

    pub(super) fn odds(&mut self, job: Training, control: SearchControl) -> Result<Reply> {
        match job {
            Training::Use(path) => {
                let read = |path: &Path| {
                    let text = text::decode(&files::read(path, TEXT_LIMIT)?);
                    Odds::parse(text::lines(&text))
                        .map(Arc::new)
                        .map_err(|error| Error::bad_file(path, error))
                };
                self.library.chosen_odds = path.as_deref().map(read).transpose()?;
                Ok(in_use("winning chances", path.as_deref()))
            }
            Training::Train { run, path, overwrite } => {
                let path = path.ok_or_else(|| {
                    Code::BadArgument
                        .because("name a file for the table, as in `odds train odds.csv`")
                })?;
                files::check_free(&path, overwrite)?;
                let (games, seed) = training_run(run, ODDS_GAMES);
                let odds = Odds::train(&self.match_engine()?, games, seed, control);
                written(&path, odds.to_csv().as_bytes(), overwrite, "odds", control)
            }
        }
    }

    pub(super) fn check_odds(&self, run: Run, control: SearchControl) -> Result<Reply> {
        let (games, seed) =
            (run.games.unwrap_or(CHECK_GAMES), run.seed.unwrap_or(self.seeds.next()));
        let tenths =
            self.library.odds().check(&self.match_engine()?, games, seed, control).to_vec();
        Ok(Reply::from(Calibration { tenths }).noting(
            control.is_stopped().then(|| "Stopped: these are the figures so far.".to_owned()),
        ))
    }
}

/// Training has a fixed default seed, so that the same command makes the same table.
fn training_run(run: Run, games: u64) -> (u64, Seed) {
    (run.games.unwrap_or(games), run.seed.unwrap_or(Seed(1)))
}

fn in_use(what: &str, path: Option<&Path>) -> Reply {
    Reply::done(match path {
        Some(path) => format!("The {what} of {} are in use until you quit.", path.display()),
        None => format!("The usual {what} are in use."),
    })
}

fn written(
    path: &Path,
    bytes: &[u8],
    overwrite: bool,
    command: &str,
    control: SearchControl,
) -> Result<Reply> {
    files::export(path, bytes, overwrite)?;
    let path = path.display().to_string();
    let how =
        if control.is_stopped() { "Stopped early; what was learned so far is in" } else { "Wrote" };
    let note = format!("{how} {path}. `{command} use {}` applies it.", quoted(&path));
    Ok(Reply::from(Written { path, kept_as: None }).noting([note]))
}

pub fn bench(control: SearchControl) -> Result<Reply> {
    let report = bench::run(control);
    let rate = |rate: &bench::Rate| Rate {
        name: rate.name,
        unit: rate.unit,
        per_second: rounded(rate.per_second(), 1),
    };
    let signature = report.signature.ok_or_else(Error::stopped)?.to_string();
    Ok(Bench { rates: report.rates.iter().map(rate).collect(), signature }.into())
}
