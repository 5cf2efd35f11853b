//! Settings and help.

use crate::command::Command;
use crate::command::args::{Args, Parsed};
use crate::command::spec::{Offer, Spec};

#[derive(Clone, Debug, PartialEq)]
pub enum ShellCommand {
    Settings(Option<String>),
    Set { key: String, value: String },
    SaveSettings,
    Help(Option<String>),
    About,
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
        name: "about",
        aliases: &["licence", "license", "version"],
        summary: "Show the version and the licences",
        examples: &[("about", "")],
        read: |_| Ok(ShellCommand::About.into()),
        ..Spec::PLAIN
    },
];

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
