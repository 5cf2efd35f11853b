//! Matches between bots, and the benchmark.

use super::match_files::MatchFiles;
use crate::command::MatchPlan;
use crate::engine::bots::{Bot, Effort};
use crate::engine::{Engine, SearchControl, bench, selfplay};
use crate::game::{Game, Keyword, RuleSet, Rules};
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::describe::position::list_note;
use crate::session::library::{Library, read_leaves};
use crate::session::reply::{Bench, Match, Rate, Reply};
use crate::session::wording::rounded;
use crate::session::{Error, Result};
use std::sync::Arc;
use std::time::Instant;

const MATCH_GAMES: u64 = 1000;

/// Standard rules for two, with the current word list, tiles and board.
pub fn match_engine(game: &Game, library: &Library) -> Result<Engine> {
    let current = &game.rules;
    let rules = Rules::new(RuleSet::Standard, 2, current.tiles.clone(), current.layout.clone());
    library.require_list(game)?;
    library.engine_for(&rules, &game.word_list, library.house_words(game))
}

pub fn self_play(
    current: &Current,
    context: &Context,
    plan: &MatchPlan,
    control: SearchControl,
) -> Result<Reply> {
    let engine = match_engine(current.game(), context.library)?;
    let effort = Effort::for_time(context.settings.think, context.library.odds());
    let effort =
        plan.samples.map_or(effort.clone(), |samples| Effort { samples, time: None, ..effort });
    let mut notes = Vec::new();
    let mut side = |side: usize| -> Result<Bot> {
        let read = plan.leaves[side]
            .as_ref()
            .map(|path| read_leaves(path, &engine.rules.tiles))
            .transpose()?;
        let (values, remarks) = read.unzip();
        notes.extend(remarks.into_iter().flatten());
        let engine = values.map_or(engine.clone(), |values| engine.with_values(Arc::new(values)));
        Ok(Bot { level: plan.levels[side], engine, effort: effort.clone() })
    };
    let sides = [side(0)?, side(1)?];
    let (games, seed) =
        (plan.run.games.unwrap_or(MATCH_GAMES), plan.run.seed.unwrap_or(current.next_seed()));
    let numbers = plan.first..plan.first + games;
    let files = MatchFiles::prepare(plan, numbers.clone(), seed, &engine.rules, current.game())?;
    let start = Instant::now();
    let tally = match &files {
        None => selfplay::play(&sides, numbers, seed, control),
        Some(files) => {
            selfplay::play_logged(&sides, numbers, seed, Some(&|log| files.add(log)), control)
        }
    };
    let written = files.map(MatchFiles::finish).transpose()?.unwrap_or_default();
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
    Ok(Reply::from(result)
        .noting(notes)
        .noting(list_note(current.game()))
        .noting(stopped)
        .noting(written))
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
