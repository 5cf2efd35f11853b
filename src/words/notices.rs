//! The notices that the sources of the built-in words ask to have passed on.

#[derive(Clone, Copy, Debug, serde::Serialize)]
pub struct Notice {
    pub source: &'static str,
    /// What was computed from it.
    pub used_for: &'static str,
    pub text: &'static str,
}

pub const WORDNIK: &str = include_str!("notices/wordnik.txt");

pub const OF_DERIVED_DATA: &[Notice] = &[
    Notice {
        source: "SCOWL",
        used_for: "the words that `family` adds, and how common each word is",
        text: include_str!("notices/scowl.txt"),
    },
    Notice {
        source: "AGID and 2of12id",
        used_for: "the inflections",
        text: include_str!("notices/agid.txt"),
    },
    Notice {
        source: "WordNet",
        used_for: "the inflections",
        text: include_str!("notices/wordnet.txt"),
    },
    Notice {
        source: "wordfreq",
        used_for: "how common each word is, and the inflections",
        text: include_str!("notices/wordfreq.txt"),
    },
];
