//! Moving about in the tree of tries, and labelling it.

use super::basics;
use crate::command::args::{Args, Parsed};
use crate::command::spec::{Offer, Spec};
use crate::command::{Command, Target};

#[derive(Clone, Debug, PartialEq)]
pub enum HistoryCommand {
    Tree { all: bool },
    Delete(Deletion),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Deletion {
    Line(usize),
    Save(String),
    Mark(String),
    Notes,
}

pub const SPECS: &[Spec] = &[
    Spec {
        name: "redo",
        aliases: &["r", "next"],
        form: "[N]",
        summary: "Go forward again",
        details: "Where there are several tries, it follows the one that you visited last.",
        examples: &[("redo", ""), ("redo 2", "")],
        read: |args| basics::steps(args).map(Command::Redo),
        ..Spec::PLAIN
    },
    Spec {
        name: "goto",
        aliases: &["go"],
        form: "TURN|NAME|line N",
        summary: "Jump to a turn, a mark or another line",
        details: "`goto N` is the position after N moves of the current line. `start` and `end` \
            are its two ends.",
        examples: &[
            ("goto 1", "after the first move"),
            ("goto start", ""),
            ("goto line 2", "the end of the second line in `tree`"),
        ],
        offers: &[&[Offer::Marks, Offer::Words(&["start", "end", "line"])]],
        read: goto,
        ..Spec::PLAIN
    },
    Spec {
        name: "tree",
        aliases: &["lines"],
        form: "[all]",
        summary: "Compare the lines that you have tried",
        details: "A large tree is shown around the current place, unless you ask for all of it.",
        examples: &[("tree", "")],
        offers: &[&[Offer::Words(&["all"])]],
        read: |args| Ok(HistoryCommand::Tree { all: args.keyword("all") }.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "mark",
        form: "NAME",
        summary: "Name this position, for `goto`",
        examples: &[("mark safe", "")],
        read: |args| Ok(Command::Mark(args.required("a name")?.text)),
        ..Spec::PLAIN
    },
    Spec {
        name: "note",
        form: "TEXT",
        summary: "Write a note on the last move",
        details: "It takes the rest of the line as you type it. Notes appear in `log` and in exports.",
        examples: &[("note keeps the S for later", "")],
        read: |args| match args.raw {
            "" => Err(args.missing("some text")),
            text => Ok(Command::Note(text.to_owned())),
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "delete",
        form: "line N|save NAME|mark NAME|notes",
        summary: "Delete a line, a saved game, a mark or the notes here",
        details: "`restore` brings a save back. Before a line or notes go, the shell keeps the game \
            among the recent ones. A line goes as far back as no other line needs it.",
        examples: &[("delete line 2", ""), ("delete save holiday", ""), ("delete mark safe", "")],
        offers: &[&[Offer::Words(DELETABLE)], &[Offer::Saves, Offer::Marks]],
        read: delete,
        ..Spec::PLAIN
    },
];

const DELETABLE: &[&str] = &["line", "save", "mark", "notes"];

fn is_number(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_digit())
}

fn goto(args: &mut Args) -> Parsed<Command> {
    let place = args.required("a turn or a mark")?;
    Ok(Command::Goto(if place.text.eq_ignore_ascii_case("line") && !args.is_empty() {
        Target::Line(args.required("a line's number")?.count()?)
    } else if is_number(&place.text) {
        Target::Turn(place.number(0..=1_000_000)?)
    } else {
        Target::Name(place.text)
    }))
}

fn delete(args: &mut Args) -> Parsed<Command> {
    let kind = args.required("the kind of thing to delete")?;
    Ok(HistoryCommand::Delete(match kind.text.to_lowercase().as_str() {
        "line" => Deletion::Line(args.required("a line's number")?.count()?),
        "save" => Deletion::Save(args.required("a save's name")?.text),
        "mark" => Deletion::Mark(args.required("a mark's name")?.text),
        "note" | "notes" => Deletion::Notes,
        _ => return Err(kind.refuse_among(DELETABLE)),
    })
    .into())
}
