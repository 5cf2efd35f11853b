//! What may come next in a line that is being typed.

use super::line::{self, Word, is_space};
use super::spec::{Offer, Spec};
use crate::game::{Keyword, Layout, Level};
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
pub fn complete(line: &str, names: &impl Names) -> (usize, Vec<String>) {
    let skipped = line.len() - line.trim_start_matches(|c| is_space(c) || c == ':').len();
    let mut split = line::split(&line[skipped..]);
    let last = split.words.pop_if(|_| split.ends_in_word);
    let last = last.unwrap_or(Word { start: line.len() - skipped, ..Word::default() });
    // In a list of players, only the last is being typed.
    let listed = last.text.rfind(',').filter(|_| last.key.is_some()).map_or(0, |at| at + 1);
    let (listed, typed) = last.text.split_at(listed);
    let mut found: Vec<String> = candidates(&split.words, &last, typed, names)
        .into_iter()
        .filter(|word| word.to_lowercase().starts_with(&typed.to_lowercase()))
        .map(|word| written(last.key.as_deref(), listed, &word))
        .collect();
    found.sort();
    found.dedup();
    (skipped + last.start, found)
}

/// The rest of a command's form, to show dimly after its name.
pub fn usage_hint(line: &str) -> Option<String> {
    let line = line.trim_start_matches(|c| is_space(c) || c == ':');
    let (name, rest) = line.split_once(is_space).unwrap_or((line, ""));
    // Short aliases begin too many other words to be worth a hint until a space follows.
    let spec = Spec::named(name).filter(|spec| name != line || name.len() == spec.name.len())?;
    // A newcomer need not meet the option that only a score sheet uses.
    let usage = if spec == Spec::play() { format!("play {}", spec.form) } else { spec.usage() };
    let form = usage[spec.name.len()..].trim_start();
    let gap = if line.ends_with(is_space) { "" } else { " " };
    match (form, rest.trim()) {
        ("", _) => None,
        (_, "") => Some(format!("{gap}{form}")),
        _ => Some(format!("{gap}  ({usage})")),
    }
}

fn candidates(before: &[Word], last: &Word, typed: &str, names: &impl Names) -> Vec<String> {
    let Some((name, earlier)) = before.split_first() else {
        return offered(Offer::Commands, typed, "", names);
    };
    let Some(spec) = Spec::named(&name.text) else { return Vec::new() };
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

fn offered(offer: Offer, typed: &str, previous: &str, names: &impl Names) -> Vec<String> {
    fn owned<'a>(words: impl IntoIterator<Item = &'a str>) -> Vec<String> {
        words.into_iter().map(str::to_owned).collect()
    }
    // Where a name may stand too, files are offered only once something is typed.
    let or_path = |mut known: Vec<String>| {
        known.extend(if typed.is_empty() { Vec::new() } else { names.paths(typed) });
        known
    };
    match offer {
        Offer::Nothing => Vec::new(),
        Offer::Words(words) => owned(words.iter().copied()),
        Offer::Keywords(words) => owned(words()),
        Offer::Commands => owned(Spec::all().map(|spec| spec.name)),
        Offer::Paths => names.paths(typed),
        Offer::Saves => or_path(names.saves()),
        Offer::Marks => names.marks(),
        Offer::Players => names.players(),
        Offer::Bots => Level::words().iter().map(|level| format!("bot:{level}")).collect(),
        Offer::Lexicons => or_path(names.lexicons()),
        Offer::TileSets => or_path(owned(TileSet::names())),
        Offer::Boards => or_path(owned(Layout::names())),
        Offer::Settings => owned(Settings::ALL.iter().map(|setting| setting.name)),
        Offer::SettingValues => match previous.to_lowercase().as_str() {
            "lexicon" => offered(Offer::Lexicons, typed, "", names),
            "tiles" => offered(Offer::TileSets, typed, "", names),
            previous => {
                owned(Settings::find(previous, "").into_iter().flat_map(|it| (it.offers)()))
            }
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
