//! Help, from the command table; the settings; the licences.

use super::page::{Ink, Page, Row};
use super::table::{Table, cells};
use crate::command::{Group, Spec};
use crate::session::reply::{About, Setting};
use unicode_width::UnicodeWidthStr;

pub fn help(topic: Option<&Spec>, page: &mut Page) {
    match topic {
        Some(spec) => explain(spec, page),
        None => overview(page),
    }
}

fn overview(page: &mut Page) {
    let [basics, rest @ ..] = Group::ALL else { return };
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
    let width = rest.iter().map(|group| group.title.len() + 2).max().unwrap_or_default();
    for group in rest {
        let names: Vec<&str> = group.specs.iter().map(|spec| spec.name).collect();
        page.wrap(Row::of(group.title, Ink::Strong).padded_to(width), &names.join(" "));
    }
    page.gap();
    page.say("`help COMMAND` explains one, with examples. Tab completes what you type.");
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
    page.say(&format!("{}. {}", spec.summary, paragraphs.next().unwrap_or_default()));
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

pub fn about(about: &About, page: &mut Page) {
    page.push(Row::of(format!("tilerack {}", about.version), Ink::Strong));
    page.say("Scrabble is a trademark of its owners, who have no part in this program.");
    let notices = [
        ("The program, with its trained leave values and winning chances:", about.licence),
        (
            "The built-in word list, which is Wordnik's and no tournament list:",
            about.word_list_licence,
        ),
    ];
    let sources =
        about.notices.iter().map(|it| (format!("{}, for {}:", it.source, it.used_for), it.text));
    let own = notices.into_iter().map(|(what, licence)| (what.to_owned(), licence));
    for (what, licence) in own.chain(sources) {
        page.gap();
        page.push(Row::of(what, Ink::Strong));
        licence.lines().for_each(|line| page.push(Row::plain(line)));
    }
}

pub fn settings(settings: &[Setting], page: &mut Page) {
    let mut table = Table::new(&["Setting", "Value", "Meaning"]);
    settings
        .iter()
        .for_each(|setting| table.add(cells![setting.name, setting.value, setting.about]));
    table.draw(&["Meaning"], page);
    page.say("`set NAME VALUE` changes one, and `set save` keeps them.");
}
