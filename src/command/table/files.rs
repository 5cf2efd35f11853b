//! Saves, records and command files.

use crate::command::args::Value;
use crate::command::spec::{Offer, Opt, Spec};
use crate::command::{Command, Extent};
use crate::storage::Place;
use std::path::PathBuf;

#[derive(Clone, Debug, PartialEq)]
pub enum FilesCommand {
    Saves { all: bool },
    Export(ExportPlan),
    Source(PathBuf),
    Restore,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ExportPlan {
    pub path: PathBuf,
    pub overwrite: bool,
    pub up_to: Option<Extent>,
    /// Whether a record has every long tile in brackets.
    pub brackets: bool,
}

pub const OVERWRITE: Opt = Opt::switch("overwrite", "Replace the file if it exists");

pub const SPECS: &[Spec] = &[
    Spec {
        name: "save",
        form: "[NAME|PATH]",
        summary: "Save the game with all its lines",
        details: "A name is kept in the data directory; text with a folder or an extension is a \
            path. With neither, it uses the game's last name, or the date. The shell also saves \
            by itself after every change.",
        examples: &[("save holiday", ""), ("save ./game.save", "a file of your own")],
        offers: &[&[Offer::Saves]],
        read: |args| {
            let name = args.optional("a save's name").map(Value::name).transpose()?;
            Ok(Command::Save(name.map(|name| Place::parse(&name))))
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "load",
        aliases: &["open"],
        form: "NAME|PATH",
        summary: "Open a saved game or a GCG record",
        details: "A record opens at its end: `goto`, `undo` and `redo` step through it.",
        examples: &[("load holiday", ""), ("load ./club.gcg", "")],
        offers: &[&[Offer::Saves]],
        read: |args| Ok(Command::Load(Place::parse(&args.required("a name or a path")?.text))),
        ..Spec::PLAIN
    },
    Spec {
        name: "saves",
        aliases: &["games"],
        form: "[all]",
        summary: "List saved and recent games",
        details: "A game that the shell replaces becomes a recent game. The newest are shown, \
            unless you ask for all.",
        examples: &[("saves", "")],
        offers: &[&[Offer::Words(&["all"])]],
        read: |args| Ok(FilesCommand::Saves { all: args.keyword("all") }.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "restore",
        summary: "Bring back a save, word list or cards that you deleted",
        details: "It takes back the last `delete save`, `lexicon remove` or `cards remove`, even \
            days later. Again, it takes back the one before.",
        examples: &[("restore", "")],
        read: |_| Ok(FilesCommand::Restore.into()),
        ..Spec::PLAIN
    },
    Spec {
        name: "export",
        form: "PATH",
        summary: "Write the game as .gcg, .svg, .html or .txt",
        details: "GCG is for other programs, SVG is a picture of the board as it stands, HTML is a \
            page that steps through the game with its review, and text is a score sheet.",
        options: &[
            OVERWRITE,
            Opt::new("upto", "here|end", "Stop at this turn, or write the whole line")
                .offering(Offer::Words(&["here", "end"])),
            Opt::switch("brackets", "Write Catalan's NY as [NY], for MAGPIE"),
        ],
        examples: &[("export game.gcg", ""), ("export game.html overwrite=yes", "")],
        offers: &[&[Offer::Paths]],
        read: |args| {
            let path = args.required("a path")?.path()?;
            let up_to = args.option("upto", |value| value.either([Extent::Here, Extent::End]))?;
            let (overwrite, brackets) = (args.switch("overwrite")?, args.switch("brackets")?);
            Ok(FilesCommand::Export(ExportPlan { path, overwrite, up_to, brackets }).into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "source",
        aliases: &["run"],
        form: "FILE",
        summary: "Run the commands in a file",
        details: "If one fails, it is named with its line and the game goes back to where it was.",
        examples: &[("source opening.txt", "")],
        offers: &[&[Offer::Paths]],
        read: |args| Ok(FilesCommand::Source(args.required("a file")?.path()?).into()),
        ..Spec::PLAIN
    },
];
