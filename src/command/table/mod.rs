//! The command table: every command's name, form, help and reader, a file for each group.

mod analysis;
mod basics;
mod files;
mod game;
mod history;
mod lab;
mod setup;
mod shell;
mod solitaire;
mod words;

use super::Command;
use super::args::{Args, Parsed};

#[derive(Debug)]
pub struct Spec {
    pub name: &'static str,
    pub aliases: &'static [&'static str],
    /// The arguments before the options.
    pub form: &'static str,
    pub summary: &'static str,
    /// Paragraphs, one on each line.
    pub details: &'static str,
    pub options: &'static [Opt],
    /// Lines to type, each with what it does; at least one.
    pub examples: &'static [(&'static str, &'static str)],
    /// What Tab offers for each argument in turn.
    pub(super) offers: &'static [&'static [Offer]],
    pub(super) read: fn(&mut Args) -> Parsed<Command>,
}

/// A `key=value` option.
#[derive(Debug)]
pub struct Opt {
    pub key: &'static str,
    /// What stands for the value in help.
    pub value: &'static str,
    pub about: &'static str,
    pub(super) offer: Offer,
}

/// Where completions come from.
#[derive(Clone, Copy, Debug)]
pub enum Offer {
    Nothing,
    Words(&'static [&'static str]),
    Keywords(fn() -> Vec<&'static str>),
    Commands,
    Paths,
    Saves,
    Marks,
    Players,
    Bots,
    Lexicons,
    TileSets,
    Boards,
    Settings,
    /// The values of the setting that the word before names.
    SettingValues,
}

pub struct Group {
    pub title: &'static str,
    pub specs: &'static [Spec],
}

impl Group {
    /// The first holds the five commands that a newcomer needs.
    pub const ALL: &[Group] = &[
        Group { title: "Start here", specs: basics::SPECS },
        Group { title: "The game", specs: game::SPECS },
        Group { title: "Side lines", specs: history::SPECS },
        Group { title: "Files", specs: files::SPECS },
        Group { title: "Solitaire", specs: solitaire::SPECS },
        Group { title: "Words", specs: words::SPECS },
        Group { title: "Analysis", specs: analysis::SPECS },
        Group { title: "Setting up", specs: setup::SPECS },
        Group { title: "The engine", specs: lab::SPECS },
        Group { title: "The shell", specs: shell::SPECS },
    ];
}

impl PartialEq for Spec {
    fn eq(&self, other: &Spec) -> bool {
        self.name == other.name
    }
}

impl Spec {
    /// What an entry has unless it says otherwise.
    const PLAIN: Spec = Spec {
        name: "",
        aliases: &[],
        form: "",
        summary: "",
        details: "",
        options: &[],
        examples: &[],
        offers: &[],
        read: |_| Ok(Command::Help(None)),
    };

    pub fn all() -> impl Iterator<Item = &'static Spec> {
        Group::ALL.iter().flat_map(|group| group.specs)
    }

    pub fn named(name: &str) -> Option<&'static Spec> {
        let is_name = |known: &&str| known.eq_ignore_ascii_case(name);
        Spec::all().find(|spec| is_name(&spec.name) || spec.aliases.iter().any(is_name))
    }

    pub(super) fn play() -> &'static Spec {
        &basics::SPECS[0]
    }

    /// The whole form on one line. Many options are summed up, to keep it short.
    pub fn usage(&self) -> String {
        let options = match self.options {
            few @ ([] | [_] | [_, _]) => {
                few.iter().map(|option| format!(" [{}={}]", option.key, option.value)).collect()
            }
            _ => " [OPTION=VALUE]...".to_owned(),
        };
        let gap = if self.form.is_empty() { "" } else { " " };
        format!("{}{gap}{}{options}", self.name, self.form)
    }
}

impl Opt {
    const fn new(key: &'static str, value: &'static str, about: &'static str) -> Opt {
        Opt { key, value, about, offer: Offer::Nothing }
    }

    const fn switch(key: &'static str, about: &'static str) -> Opt {
        Opt::new(key, "yes", about).offering(Offer::Words(&["yes", "no"]))
    }

    const fn offering(self, offer: Offer) -> Opt {
        Opt { offer, ..self }
    }
}
