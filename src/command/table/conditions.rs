//! The conditions that choose words, which `search`, `quiz` and `cards` share.

use crate::command::Typed;
use crate::command::args::{Args, Parsed, Value};
use crate::command::spec::{Offer, Opt};
use crate::game::Keyword;
use crate::study::ReadyList;
use crate::words::{Commonness, Order, Vocabulary};
use std::ops::RangeInclusive;

const CONDITIONS: [Opt; 15] = [
    Opt::new("length", "N[-M]", ""),
    Opt::new("vowels", "N[-M]", ""),
    Opt::new("value", "N[-M]", ""),
    Opt::new("has", "TILES", ""),
    Opt::new("lacks", "TILES", ""),
    Opt::new("probability", "N[-M]", "Rank among the alphagrams of its length, from 1"),
    Opt::new("anagram", "TILES", ""),
    Opt::new("from", "TILES", ""),
    Opt::new("anagrams", "N[-M]", ""),
    Opt::new("in", "LIST", "").offering(Offer::Lexicons),
    Opt::new("not-in", "LIST", "").offering(Offer::Lexicons),
    Opt::new("common", "LEVEL,...", "How common: basic, everyday, unusual or rare")
        .offering(Offer::Words(&["basic", "everyday", "unusual", "rare"])),
    Opt::new("words", "everyday|all", "").offering(Offer::Keywords(Vocabulary::words)),
    Opt::new("list", "NAME", "").offering(Offer::Keywords(ReadyList::words)),
    Opt::new("by", "alphabet|probability|value", "").offering(Offer::Keywords(Order::words)),
];

const LEVELS: [Commonness; 4] =
    [Commonness::Basic, Commonness::Everyday, Commonness::Unusual, Commonness::Rare];

/// Conditions as they were typed. The game's tile set reads their tiles later.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct WordQuery {
    pub pattern: Option<Typed>,
    pub ready: Option<ReadyList>,
    pub length: Option<RangeInclusive<usize>>,
    pub has: Option<Typed>,
    pub lacks: Option<Typed>,
    pub vowels: Option<RangeInclusive<usize>>,
    pub probability: Option<RangeInclusive<usize>>,
    pub anagram: Option<Typed>,
    pub from: Option<Typed>,
    pub anagrams: Option<RangeInclusive<usize>>,
    pub value: Option<RangeInclusive<usize>>,
    pub vocabulary: Vocabulary,
    /// Any level will do if it is empty.
    pub commonness: Vec<Commonness>,
    pub also_in: Vec<String>,
    pub not_in: Vec<String>,
}

impl Keyword for Order {
    const WORDS: &'static [(&'static str, Self)] =
        &[("alphabet", Self::Alphabet), ("probability", Self::Probability), ("value", Self::Value)];
}

impl WordQuery {
    /// Reads the options; the caller decides what a word before them means.
    pub(super) fn read(args: &mut Args) -> Parsed<WordQuery> {
        Ok(WordQuery {
            pattern: None,
            ready: args.option("list", Value::keyword)?,
            length: args.option("length", range)?,
            has: args.option("has", Value::typed)?,
            lacks: args.option("lacks", Value::typed)?,
            vowels: args.option("vowels", range)?,
            probability: args.option("probability", range)?,
            anagram: args.option("anagram", Value::typed)?,
            from: args.option("from", Value::typed)?,
            anagrams: args.option("anagrams", range)?,
            value: args.option("value", range)?,
            vocabulary: args.option("words", Value::keyword)?.unwrap_or_default(),
            commonness: args.option("common", levels)?.unwrap_or_default(),
            also_in: args.repeated("in", Value::name)?,
            not_in: args.repeated("not-in", Value::name)?,
        })
    }

    pub fn is_empty(&self) -> bool {
        *self == WordQuery::default()
    }

    /// The tiles whose words it looks for, as one would to solve a rack.
    pub fn rack(&self) -> Option<&Typed> {
        let many = self.has.as_ref().filter(|Typed(tiles)| tiles.chars().count() > 4);
        self.anagram.as_ref().or(self.from.as_ref()).or(many)
    }
}

/// `7`, `7-8`, or `7-` for no upper end.
fn range(value: Value) -> Parsed<RangeInclusive<usize>> {
    let (low, high) = value.text.split_once(['-', '–']).unwrap_or((&value.text, &value.text));
    let high = if high.is_empty() { Ok(usize::MAX) } else { high.trim().parse() };
    match (low.trim().parse(), high) {
        (Ok(low), Ok(high)) if low <= high => Ok(low..=high),
        _ => Err(value.refuse("a whole number, or a range such as 7-8")),
    }
}

fn levels(value: Value) -> Parsed<Vec<Commonness>> {
    let level = |text: &str| {
        let level = LEVELS.into_iter().find(|it| it.name().eq_ignore_ascii_case(text.trim()));
        level.ok_or_else(|| {
            value.part(text, "how common").refuse_among(&LEVELS.map(Commonness::name))
        })
    };
    value.text.split(',').map(level).collect()
}

/// The conditions, then a command's own options. `N` is their number together.
pub const fn with_conditions<const N: usize>(own: &[Opt]) -> [Opt; N] {
    assert!(N == CONDITIONS.len() + own.len());
    let mut all = [CONDITIONS[0]; N];
    let (conditions, rest) = all.split_at_mut(CONDITIONS.len());
    conditions.copy_from_slice(&CONDITIONS);
    rest.copy_from_slice(own);
    all
}
