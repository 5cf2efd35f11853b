//! One entry of the command table: a command's name, form, help and reader.

use super::Command;
use super::args::{Args, Parsed, Syntax};
use super::line::Word;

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
#[derive(Clone, Copy, Debug)]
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

impl PartialEq for Spec {
    fn eq(&self, other: &Spec) -> bool {
        self.name == other.name
    }
}

impl Spec {
    /// What an entry has unless it says otherwise.
    pub(super) const PLAIN: Spec = Spec {
        name: "",
        aliases: &[],
        form: "",
        summary: "",
        details: "",
        options: &[],
        examples: &[],
        offers: &[],
        read: |_| Ok(Command::Quit),
    };

    /// Reads what follows the name: `raw` as it was typed, and split into `words`.
    pub(super) fn parse(&self, raw: &str, words: Vec<Word>) -> Parsed<Command> {
        let syntax = Syntax {
            name: self.name,
            usage: self.usage(),
            example: self.examples[0].0,
            keys: self.options.iter().map(|option| option.key).collect(),
        };
        let mut args = Args::new(syntax, raw, words)?;
        let command = (self.read)(&mut args)?;
        args.finish().map(|()| command)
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
    pub(super) const WORDS: Opt =
        Opt::new("words", "everyday|all", "Only words that most people know, or any")
            .offering(Offer::Words(&["everyday", "all"]));

    pub(super) const fn new(key: &'static str, value: &'static str, about: &'static str) -> Opt {
        Opt { key, value, about, offer: Offer::Nothing }
    }

    pub(super) const fn switch(key: &'static str, about: &'static str) -> Opt {
        Opt::new(key, "yes", about).offering(Offer::Words(&["yes", "no"]))
    }

    pub(super) const fn offering(self, offer: Offer) -> Opt {
        Opt { offer, ..self }
    }
}
