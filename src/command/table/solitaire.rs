//! Things for a lone player to aim at.

use crate::command::args::{Args, Parsed, Value};
use crate::command::spec::{Offer, Opt, Spec};
use crate::command::{Command, Extent};
use crate::game::{Keyword, PuzzleKind};
use crate::tiles::Seed;
use crate::words::Vocabulary;
use jiff::civil::Date;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum SolitaireCommand {
    Par {
        add: bool,
        vocabulary: Vocabulary,
    },
    Plan {
        time: Option<Duration>,
        from: Extent,
        exchanges: usize,
    },
    /// Adds the line that `plan` found last to the tree.
    AddPlan,
    Daily {
        day: Day,
        short: bool,
        again: bool,
    },
    Puzzle {
        kind: PuzzleKind,
        /// With `None`, that of the settings.
        vocabulary: Option<Vocabulary>,
        seed: Option<Seed>,
    },
    OwnPuzzle {
        vocabulary: Option<Vocabulary>,
        seed: Option<Seed>,
    },
    GiveUp,
    Stats,
}

/// A date as it was typed. Only the session knows what day it is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Day {
    Today,
    Yesterday,
    On(Date),
}

const PUZZLES: &[&str] = &["bingo", "top", "endgame", "mine"];

pub const SPECS: &[Spec] = &[
    Spec {
        name: "par",
        form: "[add]",
        summary: "See what an expert scores on this deal",
        details: "The expert bot plays the deal from its start, seeing only what you would. \
            `par add` puts its game in the tree, to step through with `redo`.",
        examples: &[("par", ""), ("par add", "")],
        offers: &[&[Offer::Words(&["add"])]],
        options: &[Opt::WORDS],
        read: |args| {
            let vocabulary = args.option("words", Value::keyword)?.unwrap_or_default();
            Ok(SolitaireCommand::Par { add: args.keyword("add"), vocabulary }.into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "plan",
        form: "[add]",
        summary: "Find the best game with the bag's order known",
        details: "It improves for as long as it is given; Ctrl-C stops it with its best. \
            `plan add` then puts that game in the tree, to step through with `redo`.",
        options: &[
            Opt::new("time", "SECONDS", "How long to search (3)"),
            Opt::new("from", "start|here", "Where to begin (start)")
                .offering(Offer::Words(&["start", "here"])),
            Opt::new("exchanges", "N", "Exchanges allowed while there is a play (0)"),
        ],
        examples: &[("plan", ""), ("plan time=30 from=here", ""), ("plan add", "")],
        offers: &[&[Offer::Words(&["add"])]],
        read: plan,
        ..Spec::PLAIN
    },
    Spec {
        name: "daily",
        form: "[short] [DATE]",
        summary: "Play the deal of the day",
        details: "Everyone gets the same deal on the same date. The short one is five turns, against \
            par; either, played out, keeps your streak. At the end comes a result to \
            share, which gives no word away. A daily that you began is taken up where you left it.",
        options: &[Opt::switch("again", "Start it afresh")],
        examples: &[
            ("daily short", "five turns"),
            ("daily", "the whole bag"),
            ("daily 2026-01-31", "a past date"),
        ],
        offers: &[&[Offer::Words(&["short", "today", "yesterday"])]],
        read: |args| {
            let short = args.keyword("short");
            let day = args.optional("a date").map_or(Ok(Day::Today), day)?;
            let short = short | args.keyword("short");
            Ok(SolitaireCommand::Daily { day, short, again: args.switch("again")? }.into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "puzzle",
        form: "[bingo|top|endgame|mine]",
        summary: "Find the bingo, the top score or the winning endgame",
        details: "Answer with `play`; any equally good play counts. `hint` helps and `giveup` \
            shows the answer. `mine` takes a play that you missed in one of your own games.",
        options: &[Opt::new("seed", "N", "The same seed gives the same puzzle"), Opt::WORDS],
        examples: &[("puzzle", "find the bingo"), ("puzzle top seed=7", ""), ("puzzle mine", "")],
        offers: &[&[Offer::Words(PUZZLES)]],
        read: puzzle,
        ..Spec::PLAIN
    },
    Spec {
        name: "giveup",
        aliases: &["answer"],
        summary: "Show a puzzle's answer",
        examples: &[("giveup", "")],
        read: |_| Ok(SolitaireCommand::GiveUp.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "stats",
        summary: "See your results and your progress",
        details: "A game counts once, when it first ends in the shell with you as its only \
            person. Games with help (hints, word searches, the coach, undo, \
            `reveal`, set tiles) are counted apart. A puzzle counts with its first outcome.",
        examples: &[("stats", "")],
        read: |_| Ok(SolitaireCommand::Stats.into()),
        ..Spec::PLAIN
    },
];

fn plan(args: &mut Args) -> Parsed<Command> {
    if args.keyword("add") {
        return Ok(SolitaireCommand::AddPlan.into());
    }
    let from = args.option("from", |value| value.either([Extent::Start, Extent::Here]))?;
    Ok(SolitaireCommand::Plan {
        time: args.option("time", Value::seconds)?,
        from: from.unwrap_or(Extent::Start),
        exchanges: args.option("exchanges", |value| value.number(0..=100))?.unwrap_or(0),
    }
    .into())
}

fn day(value: Value) -> Parsed<Day> {
    match value.text.to_lowercase().as_str() {
        "today" => Ok(Day::Today),
        "yesterday" => Ok(Day::Yesterday),
        text => text
            .parse()
            .map(Day::On)
            .map_err(|_| value.refuse("year-month-day, such as 2026-01-31")),
    }
}

fn puzzle(args: &mut Args) -> Parsed<Command> {
    let seed = args.option("seed", Value::seed)?;
    let vocabulary = args.option("words", Value::keyword)?;
    if args.keyword("mine") {
        return Ok(SolitaireCommand::OwnPuzzle { vocabulary, seed }.into());
    }
    let kind = args.optional("a kind of puzzle").map_or(Ok(PuzzleKind::Bingo), |kind| {
        PuzzleKind::from_word(&kind.text).ok_or_else(|| kind.refuse_among(PUZZLES))
    })?;
    Ok(SolitaireCommand::Puzzle { kind, vocabulary, seed }.into())
}
