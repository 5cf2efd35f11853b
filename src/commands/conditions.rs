//! The conditions that choose words, which `search`, `quiz` and `cards` share.

use crate::engine::IndexedLexicon;
use crate::game::{Keyword, LexiconId};
use crate::line::{Args, Offer, Opt, Parsed, Typed, Value};
use crate::session::study::{StudyContext, Subject};
use crate::session::{Code, Library, Result};
use crate::study::ReadyList;
use crate::tiles::{Letters, Points, Tile, TileSet};
use crate::words::{
    Commonness, Condition, LONGEST_WORD, Match, Order, Pattern, Search, Vocabulary, Wild,
};
use std::ops::RangeInclusive;
use std::sync::Arc;

const CONDITIONS: [Opt; 15] = [
    Opt::new("length", "N[-M]", ""),
    Opt::new("vowels", "N[-M]", ""),
    Opt::new("value", "N[-M]", ""),
    Opt::new("has", "TILES", ""),
    Opt::new("lacks", "TILES", ""),
    Opt::new("probability", "N[-M]", "Rank by alphagrams (Zyzzyva counts words)"),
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
    pub fn read(args: &mut Args) -> Parsed<WordQuery> {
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
pub fn range(value: Value) -> Parsed<RangeInclusive<usize>> {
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

/// The words that meet the query, and what there is to say about the search.
pub fn find_words(
    query: &WordQuery,
    order: Order,
    ranked: bool,
    subject: &Subject,
    context: StudyContext,
) -> Result<(Vec<Match>, Vec<String>)> {
    let (lexicon, tiles) = (&subject.words.lexicon, &subject.tiles);
    let mut notes = Vec::new();
    let mut lists = |names: &[String]| -> Result<Vec<Arc<IndexedLexicon>>> {
        names.iter().map(|name| other_list(name, tiles, context, &mut notes)).collect()
    };
    let (also_in, not_in) = (lists(&query.also_in)?, lists(&query.not_in)?);
    let asks_how_common = query.vocabulary == Vocabulary::Everyday || !query.commonness.is_empty();
    let knows_how_common = asks_how_common && subject.limits_to_everyday(Vocabulary::Everyday);
    if asks_how_common && !knows_how_common {
        notes.push(
            "Only of English words is it known how common they are, so that is left out.".into(),
        );
    }
    let is_common_enough = |word: &[Tile]| {
        let level = lexicon.commonness(word);
        (query.vocabulary == Vocabulary::All || level.is_everyday())
            && (query.commonness.is_empty() || query.commonness.contains(&level))
    };
    let is_wanted = |word: &[Tile]| {
        also_in.iter().all(|list| list.lexicon.dawg.contains(word))
            && !not_in.iter().any(|list| list.lexicon.dawg.contains(word))
            && !(query.ready.is_some() && lexicon.withholds(word))
            && (!knows_how_common || is_common_enough(word))
    };
    let search = Search { conditions: conditions(query, tiles)?, order, ranked };
    Ok((search.run(&lexicon.dawg, tiles, is_wanted), notes))
}

fn other_list(
    name: &str,
    tiles: &TileSet,
    context: StudyContext,
    notes: &mut Vec<String>,
) -> Result<Arc<IndexedLexicon>> {
    // The session's own library would drop the tables of the game's list to open another.
    let library = Library::new(context.session.home.clone());
    let (list, said) = library.find_list(name, tiles)?;
    if list == LexiconId::Unchecked {
        return Err(
            Code::BadArgument.because("`none` is no list to compare with; `lexicon` names them")
        );
    }
    notes.extend(said);
    library.lexicon(&list, tiles)
}

/// The cheapest tests come first.
fn conditions(query: &WordQuery, tiles: &TileSet) -> Result<Vec<Condition>> {
    let [has, lacks] = [&query.has, &query.lacks].map(|typed| letters(typed.as_ref(), tiles));
    let (has, lacks) = (has?, lacks?);
    let pattern = query.pattern.as_ref().map(|pattern| wilds(pattern, tiles)).transpose()?;
    let points = |number: &usize| Points(i32::try_from(*number).unwrap_or(i32::MAX));
    let own = [
        query.length.clone().map(Condition::Length),
        pattern.map(|wilds| Condition::Matches(Box::new(Pattern::new(&wilds)))),
        (!lacks.is_empty()).then(|| Condition::Lacks(lacks.into_iter().flatten().collect())),
        query.vowels.clone().map(Condition::Vowels),
        query
            .value
            .as_ref()
            .map(|range| Condition::Value(points(range.start())..=points(range.end()))),
        query.probability.clone().map(Condition::Probability),
        query.anagrams.clone().map(Condition::Anagrams),
    ];
    let ready = query.ready.map(|ready| ready.conditions(tiles)).unwrap_or_default();
    let mut all: Vec<Condition> = ready.into_iter().chain(own.into_iter().flatten()).collect();
    if !has.is_empty() {
        let among_others = has.into_iter().map(Wild::OneOf).chain([Wild::Run]);
        all.extend(made_of(&Vec::from_iter(among_others), true)?);
    }
    for (typed, uses_all) in [(&query.anagram, true), (&query.from, false)] {
        if let Some(typed) = typed {
            all.extend(made_of(&wilds(typed, tiles)?, uses_all)?);
        }
    }
    Ok(all)
}

/// For each tile or set, the letters that it stands for.
fn letters(typed: Option<&Typed>, tiles: &TileSet) -> Result<Vec<Letters>> {
    let place = |wild| match wild {
        Wild::OneOf(letters) if letters != Letters::ALL => Ok(letters),
        _ => Err(Code::BadArgument
            .because("`has=` and `lacks=` take letters; `anagram=` and `from=` take blanks too")),
    };
    let wilds = typed.map(|typed| wilds(typed, tiles)).transpose()?;
    wilds.into_iter().flatten().map(place).collect()
}

fn wilds(Typed(text): &Typed, tiles: &TileSet) -> Result<Vec<Wild>> {
    let has_range = text.contains('[') && text.contains('-');
    if text.matches('[').count() != text.matches(']').count() || text.contains("[]") || has_range {
        return Err(Code::BadArgument
            .because("a set names each of its tiles between `[` and `]`, as in `[AEIOU]`"));
    }
    Ok(Wild::read(text, tiles)?)
}

/// What it takes for a word to use all of these tiles, or some of them.
fn made_of(wilds: &[Wild], uses_all: bool) -> Result<Vec<Condition>> {
    let is_open = wilds.contains(&Wild::Run);
    let place = |wild: &Wild| if let Wild::OneOf(letters) = *wild { Some(letters) } else { None };
    let places: Vec<Letters> = wilds.iter().filter_map(place).collect();
    let has_sets =
        places.iter().any(|&it| it != Letters::ALL && Wild::OneOf(it).letter().is_none());
    if is_open && !uses_all {
        return Err(Code::BadArgument.because(
            "with `*`, any word can be made from some of the tiles; `anagram=` uses all of them",
        ));
    } else if has_sets && places.len() > LONGEST_WORD {
        return Err(Code::Limit
            .because(format!("with sets in brackets, give at most {LONGEST_WORD} tiles")));
    }
    let (shortest, longest) = (places.len(), if is_open { usize::MAX } else { places.len() });
    // The cheap tests take each set for a blank.
    let rack = places.iter().map(|&it| Wild::OneOf(it).letter().unwrap_or(Tile::BLANK));
    let made = match is_open {
        true => Condition::Has(rack.filter(|tile| !tile.is_blank()).collect()),
        false => Condition::MadeFrom(rack.collect()),
    };
    let length = uses_all.then_some(Condition::Length(shortest..=longest));
    Ok(length
        .into_iter()
        .chain([made])
        .chain(has_sets.then_some(Condition::Fills(places)))
        .collect())
}
