//! Finding and judging moves.

use crate::command::Command;
use crate::command::args::{Args, Parsed, Value};
use crate::command::moves::inner_move;
use crate::command::spec::{Offer, Opt, Spec};
use crate::command::{Typed, TypedMove};
use crate::engine::Ranking;
use crate::formats::notation;
use crate::game::Keyword;
use crate::game::Square;
use crate::tiles::Seed;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisCommand {
    Hint,
    Moves(MoveQuery),
    Pick(usize),
    Preview(usize),
    Leave(Typed),
    Sim(SimQuery),
    Endgame { time: Option<Duration>, plays: Option<usize> },
    Review { player: Option<String>, deep: bool },
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveQuery {
    pub count: usize,
    pub by: Option<Ranking>,
    pub at: Option<Square>,
    pub length: Option<usize>,
    pub with: Option<Typed>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SimQuery {
    pub plays: Option<usize>,
    pub plies: Option<usize>,
    pub iterations: Option<u64>,
    pub time: Option<Duration>,
    pub seed: Option<Seed>,
    pub added: Vec<TypedMove>,
    pub known: Option<Typed>,
}

pub const SPECS: &[Spec] = &[
    Spec {
        name: "moves",
        aliases: &["m", "gen"],
        form: "[N|all]",
        summary: "List the best moves",
        details: "Equity is the score plus what the move leaves you: the tiles kept, and the \
            squares opened. If you have gone back, the move that was made is shown with its rank.",
        options: &[
            Opt::new("by", "equity|score", "The order").offering(Offer::Keywords(Ranking::words)),
            Opt::new("at", "SQUARE", "Only words on that square, such as H8"),
            Opt::new("length", "N", "Only words of N tiles"),
            Opt::new("with", "TILES", "Only moves that use these tiles"),
        ],
        examples: &[
            ("moves", "the best ten"),
            ("moves 5 by=score", ""),
            ("moves all length=3 with=G", ""),
        ],
        offers: &[&[Offer::Words(&["all"])]],
        read: moves,
    },
    Spec {
        name: "preview",
        form: "N",
        summary: "Show a listed move on the board",
        examples: &[("preview 2", "")],
        read: |args| listed(args).map(AnalysisCommand::Preview).map(Command::from),
        ..Spec::PLAIN
    },
    Spec {
        name: "pick",
        form: "N",
        summary: "Make a listed move",
        details: "The number is from this turn's last list, by `moves`, `sim` or `endgame`. With \
            no such list, it is the move that `moves` would give that number.",
        examples: &[("pick 1", "")],
        read: |args| listed(args).map(AnalysisCommand::Pick).map(Command::from),
        ..Spec::PLAIN
    },
    Spec {
        name: "leave",
        form: "TILES",
        summary: "See what some tiles are worth keeping",
        examples: &[("leave ERS", ""), ("leave QVV", "")],
        read: |args| args.tiles().map(AnalysisCommand::Leave).map(Command::from),
        ..Spec::PLAIN
    },
    Spec {
        name: "sim",
        aliases: &["simulate"],
        summary: "Rank moves by playing them forward",
        details: "Each candidate meets the same random racks and draws. It stops once the leader \
            is clear, within five seconds. The figure after ± is the margin of error, at 95%.",
        options: &[
            Opt::new("plays", "N", "How many of the best moves to try (10)"),
            Opt::new("plies", "N", "Moves played after each candidate (2)"),
            Opt::new("iterations", "N", "Exactly so many samples for each"),
            Opt::new("time", "SECONDS", "The most that it may take"),
            Opt::new("add", "\"MOVE\"", "A candidate of your own; may be repeated"),
            Opt::new("known", "TILES", "Tiles that the opponent holds"),
            Opt::new("seed", "N", "Other samples"),
        ],
        examples: &[("sim", ""), ("sim plays=5 add=\"8H RAG\" known=EZ", "")],
        read: sim,
        ..Spec::PLAIN
    },
    Spec {
        name: "endgame",
        aliases: &["solve"],
        summary: "Solve the game once the bag is empty",
        details: "For two players. Out of time, or on Ctrl-C, it gives the best line so far and \
            says that it is not proved.",
        options: &[
            Opt::new("time", "SECONDS", "The most that it may take (30)"),
            Opt::new("plays", "N", "Also price N first moves"),
        ],
        examples: &[("endgame", ""), ("endgame plays=5", "")],
        read: |args| {
            let time = args.option("time", Value::seconds)?;
            Ok(AnalysisCommand::Endgame {
                time,
                plays: args.option("plays", |value| value.number(1..=1000))?,
            }
            .into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "review",
        form: "[PLAYER]",
        summary: "Go through the game and find the mistakes",
        details: "Each turn gets its rank, the best move and what the difference cost. At the end \
            come the three biggest mistakes, each with the `goto` that leads to another try.",
        options: &[Opt::switch("deep", "Simulate each turn, which takes longer")],
        examples: &[("review", ""), ("review Ann deep=yes", "")],
        offers: &[&[Offer::Players]],
        read: |args| {
            let deep = args.keyword("deep") | args.switch("deep")?;
            let player = Some(args.rest()).filter(|name| !name.is_empty());
            Ok(AnalysisCommand::Review { player, deep }.into())
        },
        ..Spec::PLAIN
    },
];

fn listed(args: &mut Args) -> Parsed<usize> {
    args.required("a move's number")?.count()
}

fn moves(args: &mut Args) -> Parsed<Command> {
    let count = match args.keyword("all") {
        true => usize::MAX,
        false => args.optional("a number of moves").map_or(Ok(10), Value::count)?,
    };
    let square = |value: Value| {
        notation::square(&value.text).ok_or_else(|| value.refuse("a square, such as H8"))
    };
    Ok(AnalysisCommand::Moves(MoveQuery {
        count,
        by: args.option("by", Value::keyword)?,
        at: args.option("at", square)?,
        length: args.option("length", Value::count)?,
        with: args.option("with", Value::typed)?,
    })
    .into())
}

fn sim(args: &mut Args) -> Parsed<Command> {
    Ok(AnalysisCommand::Sim(SimQuery {
        plays: args.option("plays", |value| value.number(1..=1000))?,
        plies: args.option("plies", |value| value.number(1..=50))?,
        iterations: args.option("iterations", |value| value.number(1..=100_000_000))?,
        time: args.option("time", Value::seconds)?,
        seed: args.option("seed", Value::seed)?,
        added: args.repeated("add", |value| inner_move(&value.text))?,
        known: args.option("known", Value::typed)?,
    })
    .into())
}
