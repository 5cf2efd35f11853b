//! Settings and help.

use super::{Offer, Spec};
use crate::command::args::{Args, Parsed};
use crate::command::error::nearest;
use crate::command::{Command, ParseError};
use crate::formats::text::excerpt;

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
        read: |_| Ok(Command::About),
        ..Spec::PLAIN
    },
];

fn set(args: &mut Args) -> Parsed<Command> {
    if args.keyword("save") {
        return Ok(Command::SaveSettings);
    }
    let key = args.optional("a setting").map(|key| key.text);
    args.keyword("=");
    Ok(match key {
        Some(key) if !args.is_empty() => Command::Set { key, value: args.rest() },
        key => Command::Settings(key),
    })
}

fn help(args: &mut Args) -> Parsed<Command> {
    let Some(topic) = args.optional("a command") else { return Ok(Command::Help(None)) };
    // `help lexicon add` is about `lexicon`.
    args.rest();
    let name = topic.text.trim_start_matches(':');
    Spec::named(name).map(|spec| Command::Help(Some(spec))).ok_or_else(|| ParseError::Unknown {
        word: excerpt(name),
        near: nearest(name, Spec::all().map(|spec| spec.name)),
    })
}
