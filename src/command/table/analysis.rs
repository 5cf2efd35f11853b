//! Finding and judging moves.

use crate::analysis::review::Depth;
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
use crate::words::Vocabulary;
use std::path::PathBuf;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum AnalysisCommand {
    /// With `None`, in the vocabulary of the settings.
    Hint(Option<Vocabulary>),
    Moves(MoveQuery),
    Fit(Typed),
    Pick(usize),
    Preview(usize),
    Leave(Typed),
    Sim(SimQuery),
    Peg(PegQuery),
    Endgame {
        time: Option<Duration>,
        plays: Option<usize>,
    },
    Infer,
    Review(ReviewQuery),
    Season(ReviewQuery, SeasonQuery),
}

#[derive(Clone, Debug, PartialEq)]
pub struct MoveQuery {
    pub count: usize,
    pub by: Option<Ranking>,
    pub at: Option<Square>,
    pub length: Option<usize>,
    pub with: Option<Typed>,
    pub vocabulary: Vocabulary,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SimQuery {
    pub plays: Option<usize>,
    pub plies: Option<usize>,
    pub iterations: Option<u64>,
    pub time: Option<Duration>,
    pub seed: Option<Seed>,
    pub added: Vec<TypedMove>,
    pub rack: RackQuery,
}

/// What is to be assumed of the opponent's rack.
#[derive(Clone, Debug, PartialEq)]
pub struct RackQuery {
    pub known: Option<Typed>,
    pub infer: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ReviewQuery {
    pub player: Option<String>,
    pub depth: Depth,
    pub words: Vocabulary,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SeasonQuery {
    pub folder: PathBuf,
    /// Each list holds the names of one player.
    pub same: Vec<Vec<String>>,
    /// For the records that name no installed list.
    pub lexicon: Option<String>,
    pub to: Option<PathBuf>,
    pub overwrite: bool,
}

const KNOWN: Opt = Opt::new("known", "TILES", "Tiles that the opponent holds");
const INFER: Opt = Opt::switch("infer", "Draw their rack from what `infer` finds");

#[derive(Clone, Debug, PartialEq)]
pub struct PegQuery {
    pub time: Option<Duration>,
    pub plays: Option<usize>,
    pub added: Vec<TypedMove>,
    pub rack: RackQuery,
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
            Opt::WORDS,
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
        name: "fit",
        form: "WORD",
        summary: "List the places where your word can go",
        details: "The highest score comes first, and `pick N` plays one. In the shell the word \
            alone does this, and Tab after it steps through the places. It does not count as help. \
            Where challenges apply, no word is looked up.",
        examples: &[("fit RAG", "")],
        read: |args| Ok(AnalysisCommand::Fit(args.required("a word")?.typed()?).into()),
        ..Spec::PLAIN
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
        details: "The number is from this turn's last list, by `fit`, `moves`, `sim`, `peg` or \
            `endgame`. With no such list, it is the move that `moves` would give that number.",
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
            is clear, within five seconds. The figure after ± is the margin of error, at 95%. \
            Near the end of the game `peg` and `endgame` are surer.",
        options: &[
            Opt::new("plays", "N", "How many of the best moves to try (10)"),
            Opt::new("plies", "N", "Moves played after each candidate (2)"),
            Opt::new("iterations", "N", "Exactly so many samples for each"),
            Opt::new("time", "SECONDS", "The most that it may take"),
            Opt::new("add", "\"MOVE\"", "A candidate of your own; may be repeated"),
            KNOWN,
            INFER,
            Opt::new("seed", "N", "Other samples"),
        ],
        examples: &[("sim", ""), ("sim plays=5 add=\"8H RAG\" known=EZ", "")],
        read: sim,
        ..Spec::PLAIN
    },
    Spec {
        name: "peg",
        aliases: &["preendgame"],
        summary: "Solve the game with one to four tiles in the bag",
        details: "For two players. It tries every move against every draw, and ranks them by \
            wins, then by spread. Plays that empty the bag can be proved; a figure with ~ is an \
            estimate. Out of time, or on Ctrl-C, it gives the best so far.",
        options: &[
            Opt::new("time", "SECONDS", "The most that it may take (10)"),
            Opt::new("plays", "N", "How many of the best moves to show (5)"),
            Opt::new("add", "\"MOVE\"", "Also show this move; may be repeated"),
            KNOWN,
            INFER,
        ],
        examples: &[("peg", ""), ("peg time=60 add=pass", "")],
        read: peg,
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
        name: "infer",
        summary: "Guess what the last mover kept",
        details: "It judges from the moves that they passed over, and uses only what you can see. \
            Each tile has its chance beside the one that counting alone gives.",
        examples: &[("infer", "")],
        read: |_| Ok(AnalysisCommand::Infer.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "review",
        form: "[PLAYER]",
        summary: "Go through the game and find the mistakes",
        details: "Each turn gets the best move and what the difference cost, in points and in \
            chances of winning. A mistake has its cause, and the biggest have the `goto` that \
            leads to another try. Then come each player's accuracy and luck.",
        options: &[
            Opt::switch("deep", "Search much further, which takes longer"),
            Opt::new("words", "everyday|all", "The words that you could have played")
                .offering(Offer::Keywords(Vocabulary::words)),
            Opt::new("games", "FOLDER", "Review all its games, and add them up by player")
                .offering(Offer::Paths),
            Opt::new("same", "NAME,NAME", "With games=: one player's names; may be repeated"),
            Opt::new("lexicon", "NAME", "With games=: the list of records that name none")
                .offering(Offer::Lexicons),
            Opt::new("to", "PATH", "With games=: also write a .csv or .html file")
                .offering(Offer::Paths),
            Opt::switch("overwrite", "Replace that file if it exists"),
        ],
        examples: &[
            ("review", ""),
            ("review Ann deep=yes", ""),
            ("review games=club Ann same=Ann,annie", ""),
        ],
        offers: &[&[Offer::Players]],
        read: review,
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
        vocabulary: args.option("words", Value::keyword)?.unwrap_or_default(),
    })
    .into())
}

fn peg(args: &mut Args) -> Parsed<Command> {
    Ok(AnalysisCommand::Peg(PegQuery {
        time: args.option("time", Value::seconds)?,
        plays: args.option("plays", |value| value.number(1..=1000))?,
        added: args.repeated("add", |value| inner_move(&value.text))?,
        rack: rack(args)?,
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
        rack: rack(args)?,
    })
    .into())
}

fn rack(args: &mut Args) -> Parsed<RackQuery> {
    Ok(RackQuery { known: args.option("known", Value::typed)?, infer: args.switch("infer")? })
}

fn review(args: &mut Args) -> Parsed<Command> {
    let deep = args.keyword("deep") | args.switch("deep")?;
    let query = ReviewQuery {
        depth: if deep { Depth::Deep } else { Depth::Quick },
        words: args.option("words", Value::keyword)?.unwrap_or_default(),
        player: Some(args.rest()).filter(|name| !name.is_empty()),
    };
    let names = |value: Value| {
        let names: Vec<String> = value.text.split(',').map(|name| name.trim().to_owned()).collect();
        match names.len() > 1 && names.iter().all(|name| !name.is_empty()) {
            true => Ok(names),
            false => Err(value.refuse("two names or more, such as Ann,annie")),
        }
    };
    let Some(folder) = args.option("games", Value::path)? else {
        for key in ["same", "lexicon", "to", "overwrite"] {
            args.option(key, |value| Err::<(), _>(value.refuse("it only with `games=FOLDER`")))?;
        }
        return Ok(AnalysisCommand::Review(query).into());
    };
    let (same, to) = (args.repeated("same", names)?, args.option("to", Value::path)?);
    let lexicon = args.option("lexicon", Value::name)?;
    let season = SeasonQuery { folder, same, lexicon, to, overwrite: args.switch("overwrite")? };
    Ok(AnalysisCommand::Season(query, season).into())
}
