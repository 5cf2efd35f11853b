//! `help` and `about`: the commands, from their table, and the licences.

use super::read::spec_named;
use super::{Action, Command, Group, Spec};
use crate::engine::SearchControl;
use crate::game::Effect;
use crate::game::{ChallengeRule, GameKind};
use crate::line::{Args, Offer, Parsed};
use crate::session::{Result, Session};
use crate::text::{Ink, Page, Row};
use crate::view::{Body, Reply};
use crate::words::notices;
use crate::words::notices::Notice;
use serde::Serialize;
use unicode_width::UnicodeWidthStr;

pub const HELP: Spec = Spec {
    name: "help",
    aliases: &["h", "?"],
    form: "[COMMAND|all]",
    summary: "List the commands, or explain one",
    examples: &[
        ("help", "those that suit what you are doing"),
        ("help all", ""),
        ("help play", ""),
    ],
    offers: &[&[Offer::Commands, Offer::Words(&["all"])]],
    read,
    ..Spec::PLAIN
};

pub const ABOUT: Spec = Spec {
    name: "about",
    aliases: &["licence", "license", "version"],
    summary: "Show the version and the licences",
    examples: &[("about", "")],
    read: |_| Ok(AboutArgs.into()),
    ..Spec::PLAIN
};

fn read(args: &mut Args) -> Parsed<Command> {
    let Some(topic) = args.optional("a command") else {
        return Ok(HelpArgs(None).into());
    };
    // `help lexicon add` is about `lexicon`.
    args.rest();
    let topic = topic.text.trim_start_matches(':');
    let command = if topic.eq_ignore_ascii_case("equity") { "moves" } else { topic };
    Ok(HelpArgs(Some(command.to_owned())).into())
}

#[derive(Clone, Debug, Serialize)]
struct Help {
    commands: Vec<Usage>,
    #[serde(skip)]
    topic: Option<&'static Spec>,
    /// The commands to name after the first five.
    #[serde(skip)]
    groups: Vec<(&'static str, String)>,
    #[serde(skip)]
    is_whole: bool,
}

#[derive(Clone, Debug, Serialize)]
struct Usage {
    name: &'static str,
    group: &'static str,
    usage: String,
    summary: &'static str,
    examples: Vec<&'static str>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct HelpArgs(Option<String>);

impl Action for HelpArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let is_whole = self.0.as_ref().is_some_and(|topic| topic.eq_ignore_ascii_case("all"));
        let topic = if is_whole { None } else { self.0.as_deref().map(spec_named).transpose()? };
        let names =
            |group: &Group| Vec::from_iter(group.specs.iter().map(|spec| spec.name)).join(" ");
        let groups = match is_whole {
            true => Group::ALL[1..].iter().map(|group| (group.title, names(group))).collect(),
            false => suited_to(session).map(|(title, names)| (title, names.to_owned())).into(),
        };
        let usage = |(group, spec): (&Group, &Spec)| Usage {
            name: spec.name,
            group: group.title,
            usage: spec.usage(),
            summary: spec.summary,
            examples: spec.examples.iter().map(|&(line, _)| line).collect(),
        };
        let specs =
            Group::ALL.iter().flat_map(|group| group.specs.iter().map(move |spec| (group, spec)));
        let specs = specs.filter(|&(_, spec)| topic.is_none_or(|topic| topic == spec));
        Ok(Help { commands: specs.map(usage).collect(), topic, groups, is_whole }.into())
    }
}

/// About twenty commands, by what the player is doing.
fn suited_to(session: &Session) -> [(&'static str, &'static str); 5] {
    const WORDS: (&str, &str) = ("Words", "check define anagram quiz");
    const GAMES: (&str, &str) = ("Another game", "new daily puzzle save load");
    const MORE: (&str, &str) = ("More", "rules stats set");
    let game = session.game();
    let [first, second] = match &game.kind {
        _ if session.state.study.open_quiz().is_some() => {
            [("In this quiz", "guess shuffle giveup"), ("Your cards", "cards search hooks")]
        }
        GameKind::Sheet => [
            ("On this sheet", "record hand pass withdraw bonus overtime"),
            ("To mend it", "correct log export"),
        ],
        GameKind::Puzzle(_) => {
            [("In this puzzle", "shuffle score giveup"), ("To look", "board bag")]
        }
        GameKind::Record | GameKind::Position => [
            ("To step through", "goto redo log tree"),
            ("To study it", "review why moves sim endgame export"),
        ],
        _ if game.state().is_over() => [
            ("After the game", "recap rematch people"),
            ("To look back", "log goto review why export"),
        ],
        _ if game.players.len() == 1 => {
            [("On your turn", "shuffle pass finish"), ("To look", "bag log moves par redo")]
        }
        _ if game.rules.challenge != ChallengeRule::Void => {
            [("On your turn", "shuffle pass challenge resign"), ("To look", "bag log moves people")]
        }
        _ => [("On your turn", "shuffle pass resign"), ("To look", "bag log moves people redo")],
    };
    [first, second, WORDS, GAMES, MORE]
}

#[derive(Clone, Debug, Serialize)]
struct About {
    version: &'static str,
    licence: &'static str,
    word_list_licence: &'static str,
    notices: &'static [Notice],
}

#[derive(Clone, Debug, PartialEq)]
pub struct AboutArgs;

impl Action for AboutArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, _: &mut Session, _: SearchControl) -> Result<Reply> {
        Ok(About {
            version: env!("CARGO_PKG_VERSION"),
            licence: include_str!("../../LICENSE"),
            word_list_licence: notices::WORDNIK,
            notices: notices::OF_DERIVED_DATA,
        }
        .into())
    }
}

impl Body for Help {
    fn show(&self, page: &mut Page) {
        match self.topic {
            Some(spec) => explain(spec, page),
            None => overview(self, page),
        }
    }

    fn is_public(&self) -> bool {
        true
    }
}

fn overview(help: &Help, page: &mut Page) {
    let basics = &Group::ALL[0];
    page.push(Row::of(basics.title, Ink::Strong));
    pairs(
        basics
            .specs
            .iter()
            .map(|spec| (format!("{} {}", spec.name, spec.form), spec.summary))
            .collect(),
        page,
    );
    page.gap();
    let width = help.groups.iter().map(|(title, _)| title.len() + 2).max().unwrap_or_default();
    for (title, names) in &help.groups {
        page.wrap(Row::of(title, Ink::Strong).padded_to(width), names);
    }
    page.gap();
    page.say(match help.is_whole {
        true => "`help COMMAND` explains one, with examples. Tab completes what you type.",
        false => "`help COMMAND` explains one, and `help all` lists the rest.",
    });
    page.say("`tutorial` teaches the game; `new bot` or `new players=Ann,Bob` adds players.");
}

fn explain(spec: &Spec, page: &mut Page) {
    let aliases = if spec.aliases.is_empty() {
        String::new()
    } else {
        format!("  (also {})", spec.aliases.join(", "))
    };
    page.push(Row::of(spec.usage(), Ink::Strong).and(aliases, Ink::Faint));
    let mut paragraphs = spec.details.lines();
    page.say(format!("{}. {}", spec.summary, paragraphs.next().unwrap_or_default()));
    paragraphs.for_each(|paragraph| page.say(paragraph));
    if !spec.options.is_empty() {
        page.push(Row::of("Options", Ink::Strong));
        // Options whose values say it all share a line.
        let lines =
            spec.options.chunk_by(|one, next| one.about.is_empty() && next.about.is_empty());
        let lines = lines.map(|options| {
            let typed: Vec<_> =
                options.iter().map(|it| format!("{}={}", it.key, it.value)).collect();
            (typed.join("  "), options[0].about)
        });
        pairs(lines.collect(), page);
    }
    page.push(Row::of("Examples", Ink::Strong));
    pairs(spec.examples.iter().map(|&(line, about)| (line.to_owned(), about)).collect(), page);
}

/// Things to type, each with what it does.
fn pairs(pairs: Vec<(String, &str)>, page: &mut Page) {
    let explained = pairs.iter().filter(|(_, about)| !about.is_empty());
    let width = explained.map(|(typed, _)| typed.width() + 4).max().unwrap_or_default();
    for (typed, about) in pairs {
        page.wrap(Row::plain(format!("  {typed}")).padded_to(width), about);
    }
}

impl Body for About {
    fn show(&self, page: &mut Page) {
        page.push(Row::of(format!("tilerack {}", self.version), Ink::Strong));
        page.say("Scrabble is a trademark of its owners, who have no part in this program.");
        let notices = [
            ("The program, with its trained leave values and winning chances:", self.licence),
            (
                "The built-in word list, which is Wordnik's and no tournament list:",
                self.word_list_licence,
            ),
        ];
        let sources =
            self.notices.iter().map(|it| (format!("{}, for {}:", it.source, it.used_for), it.text));
        let own = notices.into_iter().map(|(what, licence)| (what.to_owned(), licence));
        for (what, licence) in own.chain(sources) {
            page.gap();
            page.push(Row::of(what, Ink::Strong));
            licence.lines().for_each(|line| page.push(Row::plain(line)));
        }
    }

    fn is_public(&self) -> bool {
        true
    }
}
