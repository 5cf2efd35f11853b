//! What may come next in a line that is being typed.

use super::{Offer, Spec, Word, is_space};
use crate::game::{Layout, Level};
use crate::storage::Settings;
use crate::tiles::TileSet;

/// The names that only the running game and the disk know.
pub trait Names {
    fn saves(&self) -> Vec<String>;
    fn marks(&self) -> Vec<String>;
    fn lexicons(&self) -> Vec<String>;
    fn players(&self) -> Vec<String>;
    /// The paths that begin so; a folder's ends in a separator.
    fn paths(&self, start: &str) -> Vec<String>;
}

/// Where the last word of `line` starts, in bytes, and whole words to put in its place.
pub fn complete<C>(line: &str, specs: &[&Spec<C>], names: &dyn Names) -> (usize, Vec<String>) {
    let skipped = line.len() - line.trim_start_matches(|c| is_space(c) || c == ':').len();
    let mut split = super::split(&line[skipped..]);
    let last = split.words.pop_if(|_| split.ends_in_word);
    let last = last.unwrap_or(Word { start: line.len() - skipped, ..Word::default() });
    // In a list of players, only the last is being typed.
    let listed = last.text.rfind(',').filter(|_| last.key.is_some()).map_or(0, |at| at + 1);
    let (listed, typed) = last.text.split_at(listed);
    let mut found: Vec<String> = candidates(specs, &split.words, &last, typed, names)
        .into_iter()
        .filter(|word| word.to_lowercase().starts_with(&typed.to_lowercase()))
        .map(|word| written(last.key.as_deref(), listed, &word))
        .collect();
    tiny_sort::stable::sort(&mut found);
    found.dedup();
    (skipped + last.start, found)
}

fn candidates<C>(
    specs: &[&Spec<C>],
    before: &[Word],
    last: &Word,
    typed: &str,
    names: &dyn Names,
) -> Vec<String> {
    let offered = |offer, typed, previous, names| match offer {
        Offer::Commands => specs.iter().map(|spec| spec.name.to_owned()).collect(),
        _ => offered(offer, typed, previous, names),
    };
    let Some((name, earlier)) = before.split_first() else {
        return offered(Offer::Commands, typed, "", names);
    };
    let Some(spec) = specs.iter().find(|spec| spec.is_named(&name.text)) else { return Vec::new() };
    if let Some(key) = &last.key {
        let option = spec.options.iter().find(|option| option.key == key);
        return option.map_or(Vec::new(), |option| offered(option.offer, typed, "", names));
    }
    let given: Vec<&Word> = earlier.iter().filter(|word| word.key.is_none()).collect();
    let previous = given.last().map_or("", |word| &word.text);
    let offers = spec.offers.get(given.len()).copied().unwrap_or_default();
    let unused = |key: &&str| earlier.iter().all(|word| word.key.as_deref() != Some(key));
    // Options come after an argument that cannot be left out.
    let are_due = !given.is_empty() || spec.form.is_empty() || spec.form.starts_with('[');
    let keys = spec.options.iter().map(|option| option.key).filter(|key| are_due && unused(key));
    (offers.iter().flat_map(|&offer| offered(offer, typed, previous, names)))
        .chain(keys.map(|key| format!("{key}=")))
        .collect()
}

fn offered(offer: Offer, typed: &str, previous: &str, names: &dyn Names) -> Vec<String> {
    fn owned<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        words.into_iter().map(str::to_owned).collect()
    }
    // Where a name may stand too, files are offered only once something is typed.
    let or_path = |mut known: Vec<String>| {
        known.extend(if typed.is_empty() { Vec::new() } else { names.paths(typed) });
        known
    };
    match offer {
        Offer::Nothing | Offer::Commands => Vec::new(),
        Offer::Words(words) => owned(words.iter().copied()),
        Offer::Keywords(words) => owned(words()),
        Offer::Paths => names.paths(typed),
        Offer::Saves => or_path(names.saves()),
        Offer::Marks => names.marks(),
        Offer::Players => names.players(),
        Offer::Bots => Level::names().iter().map(|level| format!("bot:{level}")).collect(),
        Offer::Lexicons => or_path(names.lexicons()),
        Offer::TileSets => or_path(owned(TileSet::names())),
        Offer::Boards => or_path(owned(Layout::names())),
        Offer::Settings => owned(Settings::ALL.iter().map(|setting| setting.name)),
        Offer::SettingValues => match previous.to_lowercase().as_str() {
            "lexicon" => offered(Offer::Lexicons, typed, "", names),
            "tiles" => offered(Offer::TileSets, typed, "", names),
            previous => owned(Settings::find(previous).into_iter().flat_map(|it| (it.offers)())),
        },
    }
}

/// A word as it must be typed. The quote after a folder stays open, so that typing can go on.
fn written(key: Option<&str>, listed: &str, word: &str) -> String {
    let key = key.map(|key| format!("{key}=")).unwrap_or_default();
    let value = format!("{listed}{word}");
    match (value.contains(is_space) || value.starts_with('#'), value.ends_with(['/', '\\'])) {
        (false, _) => format!("{key}{value}"),
        (true, true) => format!("{key}\"{value}"),
        (true, false) => format!("{key}\"{value}\""),
    }
}
