//! The program's arguments, and the completions and man page made from them.

use crate::command::Group;
use crate::formats::text::plain;
use crate::game::Keyword;
use crate::storage::ColorChoice;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{CommandFactory, Parser, Subcommand};
use clap_mangen::roff::{Roff, bold, roman};
use std::path::PathBuf;

/// A Scrabble shell: play, undo, study and analyse in a terminal.
///
/// With no arguments it opens the shell and resumes your last game; type `help` there. When input
/// or output is not a terminal, it runs standard input as a script.
#[derive(Debug, Parser)]
#[command(name = "tilerack", version, propagate_version = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub mode: Option<Mode>,

    /// Run this command and leave; may be repeated
    #[arg(short = 'c', value_name = "COMMAND")]
    pub commands: Vec<String>,

    /// Answer each command with one line of JSON
    #[arg(long, global = true)]
    pub json: bool,

    /// Deal from this seed, so that a run can be repeated
    #[arg(long, global = true, value_name = "N")]
    pub seed: Option<u64>,

    /// Go on after a command fails; the exit status is still 1
    #[arg(long, global = true)]
    pub keep_going: bool,

    /// When to use colour; `auto` honours NO_COLOR
    #[arg(long, global = true, value_name = "WHEN", alias = "colour", ignore_case = true, value_parser = color_parser())]
    pub color: Option<ColorChoice>,

    /// How many cores long work may use [default: all]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    pub threads: Option<u16>,
}

#[derive(Debug, Subcommand)]
pub enum Mode {
    /// Run command files; `-` is standard input
    Run {
        #[arg(required = true, value_name = "FILE")]
        files: Vec<PathBuf>,
    },
    /// Play solitaire by question and answer
    Classic {
        /// The first tiles to be drawn, in order
        #[arg(long, value_name = "TILES")]
        deal: Option<String>,
    },
    /// Print completions for your system's shell
    Completions { shell: clap_complete::Shell },
    /// Print the man page
    Man,
}

fn color_parser() -> impl TypedValueParser<Value = ColorChoice> {
    PossibleValuesParser::new(ColorChoice::words())
        .map(|word| ColorChoice::from_word(&word).unwrap_or_default())
}

/// Leaves with the status for wrong arguments.
pub fn refuse(message: &str) -> ! {
    let message = plain(message);
    Arguments::command().error(clap::error::ErrorKind::InvalidValue, message).exit()
}

pub fn completions(shell: clap_complete::Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "tilerack", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

pub fn man_page() -> String {
    let mut page = Vec::new();
    clap_mangen::Man::new(Arguments::command())
        .render(&mut page)
        .expect("memory takes every write");
    let mut roff = Roff::new();
    roff.control("SH", ["COMMANDS"]);
    for group in Group::ALL {
        roff.control("SS", [group.title]);
        for spec in group.specs {
            let about = format!("{}. {}", spec.summary, spec.details.replace('\n', " "));
            roff.control("TP", []).text([bold(spec.usage())]).text([roman(about.trim_end())]);
        }
    }
    roff.control("SH", ["ENVIRONMENT"]);
    for (name, about) in [
        (
            "TILERACK_HOME",
            "The folder for saves, history, settings and word lists, in place of the platform's data directory.",
        ),
        ("NO_COLOR", "Turns colour off, unless --color says otherwise."),
    ] {
        roff.control("TP", []).text([bold(name)]).text([roman(about)]);
    }
    roff.control("SH", ["EXIT STATUS"]);
    roff.text([roman("0 when all went well, 1 when a command failed or a script cannot be read, 2 for wrong arguments.")]);
    String::from_utf8_lossy(&page).into_owned() + &roff.to_roff()
}
