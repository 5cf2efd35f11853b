//! The command table. Each family of commands has a file, with its enum, its entries and their readers.

pub mod analysis;
mod basics;
pub mod conditions;
pub mod engine;
pub mod files;
pub mod game;
pub mod history;
pub mod setup;
pub mod shell;
pub mod solitaire;
pub mod study;
pub mod words;

use super::Spec;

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
        Group { title: "Study", specs: study::SPECS },
        Group { title: "Analysis", specs: analysis::SPECS },
        Group { title: "Setting up", specs: setup::SPECS },
        Group { title: "The engine", specs: engine::SPECS },
        Group { title: "The shell", specs: shell::SPECS },
    ];
}

impl Spec {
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
}
