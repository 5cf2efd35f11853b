//! Settings and help.

use crate::command::Command;
use crate::command::args::{Args, Parsed};
use crate::command::spec::{Offer, Spec};

#[derive(Clone, Debug, PartialEq)]
pub enum ShellCommand {
    Settings(Option<String>),
    Set {
        key: String,
        value: String,
    },
    SaveSettings,
    Help(Option<String>),
    About,
    Echo(String),
    /// Fields with the values that they must have.
    Expect(Vec<(String, String)>),
    /// Starts it, or with `false` ends it.
    Tutorial(bool),
}

pub const SPECS: &[Spec] = &[
    Spec {
        name: "set",
        aliases: &["settings"],
        form: "[NAME VALUE|save]",
        summary: "Show or change the settings",
        details: "A change lasts until you quit. `set save` keeps the settings for the shell, in \
            a file that you can edit; scripts always start from the defaults.",
        examples: &[
            ("set", "list them"),
            ("set style plain", ""),
            ("set name Ann", ""),
            ("set save", ""),
        ],
        offers: &[&[Offer::Settings, Offer::Words(&["save"])], &[Offer::SettingValues]],
        read: set,
        ..Spec::PLAIN
    },
    Spec {
        name: "help",
        aliases: &["h", "?"],
        form: "[COMMAND]",
        summary: "List the commands, or explain one",
        examples: &[("help", ""), ("help play", "")],
        offers: &[&[Offer::Commands]],
        read: help,
        ..Spec::PLAIN
    },
    Spec {
        name: "tutorial",
        form: "[end]",
        summary: "Learn the game in seven short steps",
        details: "It is played on a board of its own; your game waits as it is.",
        examples: &[("tutorial", "")],
        offers: &[&[Offer::Words(&["end"])]],
        read: |args| {
            let ends = ["end", "off", "stop", "quit", "exit"].iter().any(|word| args.keyword(word));
            Ok(ShellCommand::Tutorial(!ends).into())
        },
        ..Spec::PLAIN
    },
    Spec {
        name: "echo",
        form: "[TEXT]",
        summary: "Print a line of text",
        details: "With the flag `--quiet`, a script prints only what it echoes, and its errors.",
        examples: &[("echo all is well", "")],
        read: echo,
        ..Spec::PLAIN
    },
    Spec {
        name: "expect",
        form: "FIELD=VALUE...",
        summary: "Fail unless the last reply has these values",
        details: "The fields are those that `--json` shows: of the last reply that was not from \
            `expect` or `state`, or else of `state`. A list is written with commas, and dots reach \
            into a field, as in `result.winners=0` or `moves.0.score=24`.",
        examples: &[("expect turn=0 over=false", "")],
        read: expect,
        ..Spec::PLAIN
    },
    Spec {
        name: "about",
        aliases: &["licence", "license", "version"],
        summary: "Show the version and the licences",
        examples: &[("about", "")],
        read: |_| Ok(ShellCommand::About.into()),
        ..Spec::PLAIN
    },
];

fn echo(args: &mut Args) -> Parsed<Command> {
    let unquoted = args.rest();
    // Splitting joins `a=1, b` into one word, so text without quotes is taken as it was typed.
    let typed = args.raw.split_whitespace().take_while(|word| !word.starts_with('#'));
    let text = if args.raw.contains(['"', '“', '”']) {
        unquoted
    } else {
        typed.collect::<Vec<_>>().join(" ")
    };
    Ok(ShellCommand::Echo(text).into())
}

fn expect(args: &mut Args) -> Parsed<Command> {
    let mut wanted = Vec::new();
    while wanted.is_empty() || !args.is_empty() {
        let pair = args.required("a field and its value")?;
        let (field, value) = pair
            .text
            .split_once('=')
            .ok_or_else(|| pair.refuse("FIELD=VALUE, such as score=24"))?;
        wanted.push((field.to_lowercase(), value.to_owned()));
    }
    Ok(ShellCommand::Expect(wanted).into())
}

fn set(args: &mut Args) -> Parsed<Command> {
    if args.keyword("save") {
        return Ok(ShellCommand::SaveSettings.into());
    }
    let key = args.optional("a setting").map(|key| key.text);
    args.keyword("=");
    Ok(match key {
        Some(key) if !args.is_empty() => ShellCommand::Set { key, value: args.rest() }.into(),
        key => ShellCommand::Settings(key).into(),
    })
}

fn help(args: &mut Args) -> Parsed<Command> {
    let Some(topic) = args.optional("a command") else {
        return Ok(ShellCommand::Help(None).into());
    };
    // `help lexicon add` is about `lexicon`.
    args.rest();
    Ok(ShellCommand::Help(Some(topic.text.trim_start_matches(':').to_owned())).into())
}
