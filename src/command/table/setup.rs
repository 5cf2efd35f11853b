//! Setting a position up, and typing a game in from a score sheet.

use super::basics::WRITTEN_SCORE;
use super::game::{NEW_OPTIONS, PLAYER, new_game};
use crate::command::args::{Args, Parsed, Value};
use crate::command::moves::inner_move;
use crate::command::spec::{Offer, Spec};
use crate::command::{Command, TypedMove};
use crate::command::{NewGame, Typed};
use crate::formats::cgp;
use crate::formats::cgp::CgpPosition;
use crate::game::Spelling;
use crate::tiles::Points;
use std::time::Duration;

#[derive(Clone, Debug, PartialEq)]
pub enum SetupCommand {
    Position(Box<CgpPosition>),
    Cgp,
    Deal(Typed),
    Draw,
    /// Starts a game that is typed in from a score sheet.
    Record(Box<NewGame>),
    Recording(bool),
    Correct {
        turn: usize,
        to: TypedMove,
    },
    /// A word with its score, as a score sheet has it.
    Scored {
        play: SheetPlay,
        score: Points,
    },
    Withdraw,
    Bonus(Points),
    Overtime {
        over: Duration,
        player: Option<String>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum SheetPlay {
    Anywhere(Typed),
    At(Spelling),
}

pub const SPECS: &[Spec] = &[
    Spec {
        name: "position",
        form: "CGP",
        summary: "Set up a position from a CGP line",
        details: "Standard rules, with a seat for each rack and the mover first. An empty rack is \
            unknown. The word list, tiles and board stay unless the line names others.",
        examples: &[(
            "position 15/15/15/15/15/15/15/7CAT5/15/15/15/15/15/15/15 DEIRS??/ 0/10 0",
            "",
        )],
        read: |args| {
            Ok(SetupCommand::Position(Box::new(cgp::parse(&args.phrase("a CGP line")?)?)).into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "cgp",
        summary: "Print the position as a CGP line",
        examples: &[("cgp", "")],
        read: |_| Ok(SetupCommand::Cgp.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "deal",
        form: "TILES",
        summary: "Fix the next tiles to be drawn",
        examples: &[("deal DET", "")],
        read: |args| args.tiles().map(SetupCommand::Deal).map(Command::from),
        ..Spec::PLAIN
    },
    Spec {
        name: "draw",
        summary: "Deal real tiles for the mover's unknown ones",
        details: "For playing on from a record or a position that leaves a hand unknown.",
        examples: &[("draw", "")],
        read: |_| Ok(SetupCommand::Draw.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "record",
        form: "[RULES|on|off]",
        summary: "Type a game in from a score sheet",
        details: "No tiles are drawn and no word is refused. Type each move: a word and its score \
            (`WAI 12`) are enough, and the places that fit are offered. `hand TILES` gives the next \
            rack, or with `turn=N` an earlier one. See also `withdraw`, `bonus`, `overtime` and `correct`. \
            `record off` plays on from the sheet, and `record on` adds to the game that is open.",
        options: NEW_OPTIONS.split_at(NEW_OPTIONS.len() - 3).0,
        examples: &[("record players=Ann,Bob", ""), ("record off", "")],
        offers: &[&[Offer::Words(&["on", "off"])]],
        read: |args| match (args.keyword("on"), args.keyword("off")) {
            (false, false) => new_game(args).map(SetupCommand::Record).map(Command::from),
            (on, _) => Ok(SetupCommand::Recording(on).into()),
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "correct",
        aliases: &["fix"],
        form: "TURN MOVE",
        summary: "Mend a move of a recorded game",
        details: "The later turns are kept as far as they still fit, and the first that does not \
            is named. The uncorrected line stays in the tree.",
        options: &[WRITTEN_SCORE],
        examples: &[("correct 1 8H COT", ""), ("correct 2 exchange 3", "")],
        read: correct,
        ..Spec::PLAIN
    },
    Spec {
        name: "withdraw",
        summary: "Take the last play off as a phony",
        details: "Its player has lost the turn. The word list has no say in it.",
        examples: &[("withdraw", "")],
        read: |_| Ok(SetupCommand::Withdraw.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "bonus",
        form: "[POINTS]",
        summary: "Give the last play points for a failed challenge",
        examples: &[("bonus", "five points"), ("bonus 10", "")],
        read: |args| {
            args.optional("a bonus")
                .map_or(Ok(Points(5)), Value::points)
                .map(SetupCommand::Bonus)
                .map(Command::from)
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "overtime",
        form: "M:SS",
        summary: "Take ten points for each started minute over time",
        options: &[PLAYER],
        examples: &[("overtime 1:01 player=Ann", "twenty points")],
        read: |args| {
            let over = clock(args.required("a time")?)?;
            Ok(SetupCommand::Overtime { over, player: args.option("player", Value::name)? }.into())
        },
        ..Spec::PLAIN
    },
];

fn correct(args: &mut Args) -> Parsed<Command> {
    let turn = args.required("a turn's number")?.count()?;
    let mut to = inner_move(&args.phrase("the right move")?)?;
    if let TypedMove::Play(play) = &mut to {
        play.written = args.option("score", Value::points)?;
    }
    Ok(SetupCommand::Correct { turn, to }.into())
}

fn clock(value: Value) -> Parsed<Duration> {
    let (minutes, seconds) = value.text.split_once(':').unwrap_or((&value.text, "0"));
    match (minutes.parse::<u64>(), seconds.parse::<u64>()) {
        (Ok(minutes @ 0..1000), Ok(seconds @ 0..60)) if minutes + seconds > 0 => {
            Ok(Duration::from_secs(60 * minutes + seconds))
        }
        _ => Err(value.refuse("minutes and seconds, such as 1:01")),
    }
}
