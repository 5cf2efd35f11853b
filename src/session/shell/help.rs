//! Help and licences.

use crate::command::{Group, Spec};
use crate::session::reply::{About, Help, Reply, Usage};
use crate::words::notices;

pub fn help(topic: Option<&'static Spec>) -> Reply {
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
    Help { commands: specs.map(usage).collect(), topic }.into()
}

pub fn about() -> Reply {
    About {
        version: env!("CARGO_PKG_VERSION"),
        licence: include_str!("../../../LICENSE"),
        word_list_licence: notices::WORDNIK,
        notices: notices::OF_DERIVED_DATA,
    }
    .into()
}
