//! Measuring and training the engine.

use super::files::OVERWRITE;
use crate::command::Command;
use crate::command::args::{Args, Parsed, Value};
use crate::command::spec::{Offer, Opt, Spec};
use crate::game::{Keyword, Level};
use crate::tiles::Seed;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum EngineCommand {
    SelfPlay(Box<MatchPlan>),
    Leaves(Training),
    Odds(Training),
    CheckOdds(Run),
    Bench,
}

/// So many games of self-play.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Run {
    pub games: Option<u64>,
    pub seed: Option<Seed>,
}

/// Arrays are for sides a and b.
#[derive(Clone, Debug, PartialEq)]
pub struct MatchPlan {
    pub run: Run,
    /// The number of the first game, from 0.
    pub first: u64,
    pub levels: [Level; 2],
    pub leaves: [Option<PathBuf>; 2],
    pub samples: Option<u64>,
    /// The folder for a record of each game.
    pub gcg: Option<PathBuf>,
    pub csv: Option<PathBuf>,
    pub overwrite: bool,
}

/// What can be done with a table that self-play learns.
#[derive(Clone, Debug, PartialEq)]
pub enum Training {
    Train {
        run: Run,
        path: Option<PathBuf>,
        overwrite: bool,
    },
    /// `None` goes back to the built-in table.
    Use(Option<PathBuf>),
}

const MOST_GAMES: u64 = 1_000_000_000;
const GAMES: Opt = Opt::new("games", "N", "How many games to play");
const SEED: Opt = Opt::new("seed", "N", "The same seed gives the same result");
const LEAVE_JOBS: &[&str] = &["train", "use"];
const ODDS_JOBS: &[&str] = &["train", "use", "check"];

pub const SPECS: &[Spec] = &[
    Spec {
        name: "selfplay",
        summary: "Have two bots play a match",
        details: "Each deal is played twice with the seats swapped, on all cores, with this game's \
            word list, tiles and board. Ctrl-C stops it and reports what it has.",
        options: &[
            GAMES,
            Opt::new("a", "LEVEL", "One side (expert)").offering(Offer::Keywords(Level::words)),
            Opt::new("b", "LEVEL", "The other (expert)").offering(Offer::Keywords(Level::words)),
            Opt::new("a-leaves", "PATH", "Side a plays on this leave file").offering(Offer::Paths),
            Opt::new("b-leaves", "PATH", "Side b plays on this leave file").offering(Offer::Paths),
            SEED,
            Opt::new("first", "N", "The first game's number (0), to split a run"),
            Opt::new("samples", "N", "A fixed budget for each move of master"),
            Opt::new("gcg", "FOLDER", "Write each game there as a record").offering(Offer::Paths),
            Opt::new("csv", "PATH", "Write a row for each game").offering(Offer::Paths),
            OVERWRITE,
        ],
        examples: &[
            ("selfplay games=1000 a=expert b=club", ""),
            ("selfplay games=500 first=500 seed=1", "the second half of 1,000"),
            ("selfplay games=10 gcg=games csv=games.csv", "keep the games"),
        ],
        read: selfplay,
        ..Spec::PLAIN
    },
    Spec {
        name: "leaves",
        form: "train [PATH]|use [PATH]",
        summary: "Train leave values, or use a leave file",
        details: "`train` learns by self-play with this game's word list, tiles and board. With no \
            path, the values are kept with the installed list and used whenever it is.\n\
            `use` reads a trained, KLV2, KLV or CSV file until you quit; with no path it goes back \
            to the usual values.",
        options: &[GAMES, SEED, OVERWRITE],
        examples: &[("leaves train my.leaves games=200000", ""), ("leaves use other.csv", "")],
        offers: &[&[Offer::Words(LEAVE_JOBS)], &[Offer::Paths]],
        read: |args| training(args, LEAVE_JOBS).map(EngineCommand::Leaves).map(Command::from),
        ..Spec::PLAIN
    },
    Spec {
        name: "odds",
        form: "train PATH|use [PATH]|check",
        summary: "Make or check the table of winning chances",
        details: "`sim` turns a lead into a chance of winning with this table. `check` compares \
            its forecasts with the results of fresh games.",
        options: &[GAMES, SEED, OVERWRITE],
        examples: &[("odds check games=5000", ""), ("odds train odds.csv games=50000", "")],
        offers: &[&[Offer::Words(ODDS_JOBS)], &[Offer::Paths]],
        read: |args| match args.keyword("check") {
            true => run(args).map(EngineCommand::CheckOdds).map(Command::from),
            false => training(args, ODDS_JOBS).map(EngineCommand::Odds).map(Command::from),
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "bench",
        summary: "Measure the engine's speed",
        details: "The signature sums up the results, so a change that only makes the engine \
            faster leaves it as it is.",
        examples: &[("bench", "")],
        read: |_| Ok(EngineCommand::Bench.into()),
        ..Spec::PLAIN
    },
];

fn run(args: &mut Args) -> Parsed<Run> {
    let games = args.option("games", |value| value.number(1..=MOST_GAMES))?;
    Ok(Run { games, seed: args.option("seed", Value::seed)? })
}

fn selfplay(args: &mut Args) -> Parsed<Command> {
    let mut side = |key| {
        let level = |value: Value| {
            let text = value.text.to_lowercase();
            value.part(text.trim_start_matches("bot:"), "a bot's level").keyword()
        };
        args.option(key, level).map(|level| level.unwrap_or(Level::Expert))
    };
    Ok(EngineCommand::SelfPlay(Box::new(MatchPlan {
        levels: [side("a")?, side("b")?],
        leaves: [args.option("a-leaves", Value::path)?, args.option("b-leaves", Value::path)?],
        run: run(args)?,
        first: args.option("first", |value| value.number(0..=1000 * MOST_GAMES))?.unwrap_or(0),
        samples: args.option("samples", |value| value.number(1..=MOST_GAMES))?,
        gcg: args.option("gcg", Value::path)?,
        csv: args.option("csv", Value::path)?,
        overwrite: args.switch("overwrite")?,
    }))
    .into())
}

fn training(args: &mut Args, jobs: &[&'static str]) -> Parsed<Training> {
    let job = args.required("something to do")?;
    let path = args.optional("a path").map(Value::path).transpose()?;
    match job.text.to_lowercase().as_str() {
        "train" => {
            Ok(Training::Train { run: run(args)?, path, overwrite: args.switch("overwrite")? })
        }
        "use" => Ok(Training::Use(path)),
        _ => Err(job.refuse_among(jobs)),
    }
}
