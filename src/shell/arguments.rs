//! The program's arguments, and the completions and man page made from them.

use crate::commands::Group;
use crate::formats::text::plain;
use crate::game::Keyword;
use crate::storage::ColorChoice;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use clap_complete::Shell;
use clap_mangen::roff::{Roff, bold, roman};
use std::path::PathBuf;

const ABOUT: &str = "A Scrabble shell: play, undo, study and analyse in a terminal";
const DETAILS: &str = "With no arguments it opens the shell and resumes your last game; type \
    `help` there. When input or output is not a terminal, it runs standard input as a script.";

pub struct Arguments {
    pub mode: Option<Mode>,
    pub commands: Vec<String>,
    pub json: bool,
    pub seed: Option<u64>,
    pub settings: Vec<(String, String)>,
    pub keep_going: bool,
    pub quiet: bool,
    pub color: Option<ColorChoice>,
    pub threads: Option<u16>,
}

pub enum Mode {
    Run { files: Vec<PathBuf> },
    Classic { deal: Option<String> },
    Completions { shell: Shell },
    Man,
}

impl Arguments {
    /// Leaves the process after `--help`, `--version` or wrong arguments.
    pub fn parse() -> Arguments {
        let mut given = program().get_matches();
        let mode = given.remove_subcommand().map(|(name, mut given)| match name.as_str() {
            "run" => Mode::Run { files: all(&mut given, "files") },
            "classic" => Mode::Classic { deal: given.remove_one("deal") },
            "completions" => {
                Mode::Completions { shell: given.remove_one("shell").expect("it is required") }
            }
            _ => Mode::Man,
        });
        Arguments {
            mode,
            commands: all(&mut given, "commands"),
            json: given.get_flag("json"),
            seed: given.remove_one("seed"),
            settings: all(&mut given, "set"),
            keep_going: given.get_flag("keep-going"),
            quiet: given.get_flag("quiet"),
            color: given.remove_one("color"),
            threads: given.remove_one("threads"),
        }
    }
}

fn all<T: Clone + Send + Sync + 'static>(given: &mut ArgMatches, name: &str) -> Vec<T> {
    given.remove_many(name).into_iter().flatten().collect()
}

fn program() -> Command {
    let global =
        |name: &'static str, help: &'static str| Arg::new(name).long(name).help(help).global(true);
    let flag = |name, help| global(name, help).action(ArgAction::SetTrue);
    let commands = Arg::new("commands").short('c').value_name("COMMAND").action(ArgAction::Append);
    let files = Arg::new("files").value_name("FILE").required(true).num_args(1..);
    let deal = Arg::new("deal").long("deal").value_name("TILES");
    let shell = Arg::new("shell").value_name("SHELL").required(true);
    Command::new("tilerack")
        .version(env!("CARGO_PKG_VERSION"))
        .propagate_version(true)
        .about(ABOUT)
        .long_about(format!("{ABOUT}.\n\n{DETAILS}"))
        .args([
            commands.help("Run this command and leave; may be repeated"),
            flag("json", "Answer each command with one line of JSON"),
            global("seed", "Deal from this seed, so that a run can be repeated")
                .value_name("N")
                .value_parser(value_parser!(u64)),
            global("set", "Give a setting for this run; may be repeated")
                .value_name("KEY=VALUE")
                .action(ArgAction::Append)
                .value_parser(key_and_value),
            flag("keep-going", "Go on after a command fails; the exit status is still 1"),
            flag("quiet", "Print only what a script echoes, and its errors"),
            global("color", "When to use colour; `auto` honours NO_COLOR")
                .value_name("WHEN")
                .alias("colour")
                .ignore_case(true)
                .value_parser(color_parser()),
            global("threads", "How many cores long work may use [default: all]")
                .value_name("N")
                .value_parser(value_parser!(u16).range(1..=1024)),
        ])
        .subcommands([
            Command::new("run")
                .about("Run command files; `-` is standard input")
                .arg(files.action(ArgAction::Append).value_parser(value_parser!(PathBuf))),
            Command::new("classic")
                .about("Play solitaire by question and answer")
                .arg(deal.help("The first tiles to be drawn, in order")),
            Command::new("completions")
                .about("Print completions for your system's shell")
                .arg(shell.value_parser(value_parser!(Shell))),
            Command::new("man").about("Print the man page"),
        ])
}

fn key_and_value(text: &str) -> Result<(String, String), &'static str> {
    let (key, value) = text.split_once('=').ok_or("use KEY=VALUE, as in lexicon=wordnik")?;
    Ok((key.trim().to_owned(), value.trim().to_owned()))
}

fn color_parser() -> impl TypedValueParser<Value = ColorChoice> {
    PossibleValuesParser::new(ColorChoice::words())
        .map(|word| ColorChoice::from_word(&word).unwrap_or_default())
}

/// Leaves with the status for wrong arguments.
pub fn refuse(message: &str) -> ! {
    let message = plain(message);
    program().error(clap::error::ErrorKind::InvalidValue, message).exit()
}

pub fn completions(shell: Shell) -> String {
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program(), "tilerack", &mut script);
    String::from_utf8_lossy(&script).into_owned()
}

pub fn man_page() -> String {
    let mut page = Vec::new();
    clap_mangen::Man::new(program()).render(&mut page).expect("memory takes every write");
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
