//! Matching word lists with tile sets: a list brings its tiles, and a language finds its list.

use super::list_name;
use crate::engine::evaluation::Leaves;
use crate::formats::word_list;
use crate::game::LexiconId;
use crate::session::{Code, Error, Library, Result};
use crate::storage::{Home, Place, SystemList, files};
use crate::text::capitalised;
use crate::tiles::TileSet;
use crate::words::Lexicon;
use std::cmp::Reverse;
use std::path::Path;
use std::sync::Arc;

/// Enough of a file to hold the alphabet in its header, in bytes.
const HEADER: u64 = 1024;

/// The tiles that a list was installed with, or that its name or its file implies. English lists
/// imply none, since they suit several sets.
pub fn tiles_of_list(home: &Home, list: &str) -> Option<TileSet> {
    match Place::parse(list) {
        Place::Name(name) if [Lexicon::BUILT_IN, Lexicon::FAMILY].contains(&&*name) => None,
        Place::Name(name) => home.lexicon_tiles(&name).or_else(|| TileSet::for_word_list(&name)),
        Place::Path(path) => tiles_of_file(&path),
    }
}

pub fn tiles_of_file(path: &Path) -> Option<TileSet> {
    TileSet::for_word_list(&path.file_stem()?.to_string_lossy()).or_else(|| {
        let header = files::read_range(path, 0..HEADER, files::LIST_LIMIT).ok()?;
        word_list::tiles_named_in(&header, &TileSet::english())
    })
}

/// Whether English words say nothing about a game with these tiles. A set from a file that has
/// only English letters may be for any language.
pub fn is_foreign(tiles: &TileSet) -> bool {
    tiles.alphabet().iter().any(|label| label.len() > 1)
        || (!tiles.is_english() && TileSet::named(tiles.name()).is_some())
}

/// `usual` if they are of the list's language, as the super set is of English, else its own.
pub fn tiles_for(home: &Home, list: &str, usual: Arc<TileSet>) -> Arc<TileSet> {
    tiles_of_list(home, list).filter(|own| !own.is_language_of(&usual)).map_or(usual, Arc::new)
}

/// The usual list if it is of this language; else the newest tournament list, or any other.
pub fn list_for(home: &Home, tiles: &TileSet, usual: &str) -> Result<String> {
    let fits = |list: &str| match tiles_of_list(home, list) {
        Some(own) => own.is_language_of(tiles),
        None => tiles.is_english(),
    };
    if usual == "none" || fits(usual) {
        return Ok(usual.to_owned());
    } else if tiles.is_english() {
        return Ok(Lexicon::FAMILY.to_owned());
    }
    // A list of the first release knows no tiles, but may be named for its language.
    let is_named = |list: &str| list.eq_ignore_ascii_case(tiles.name());
    let lists = home.lexicon_names().into_iter().filter(|list| fits(list) || is_named(list));
    let preference = |list: &String| {
        let edition = TileSet::for_word_list(list).map(|_| list.to_uppercase());
        (list.contains(Home::OLD_LIST), Reverse(edition))
    };
    lists.min_by_key(preference).ok_or_else(|| no_list(tiles.name()))
}

fn no_list(language: &str) -> Error {
    let title = capitalised(language);
    Code::NotFound.because(format!("no {title} word list is installed. {}", how_to_get(language)))
}

/// The next step for somebody with no word list in that language.
pub fn how_to_get(language: &str) -> String {
    let own = format!(
        "`lexicon add NAME PATH tiles={language}` installs a list of your own: text with a word on each line, or a file of Macondo's, Quackle's or Scrabble3D's"
    );
    match SystemList::of(language) {
        SystemList::At(path) => format!(
            "This computer has a spelling list, {}: type `lexicon add {language}` to install it, and then `new {language}`. Or {own}",
            path.display()
        ),
        SystemList::InPackage(package) => format!(
            "On Debian and Ubuntu, `sudo apt install {package}` fetches a spelling list, and `lexicon add {language}` then installs it. Or {own}"
        ),
        SystemList::Unknown => format!(
            "{own}. With aspell and its dictionary, `aspell -d CODE dump master | aspell -l CODE expand | tr ' ' '\\n' > words.txt` makes one, CODE being the language's, as `sl`"
        ),
    }
}

/// What a game in other tiles, or with a player's own list, goes by.
pub fn notes(library: &Library, list: &LexiconId, tiles: &Arc<TileSet>) -> Result<Vec<String>> {
    if !matches!(list, LexiconId::Installed(_) | LexiconId::File(_)) {
        return Ok(Vec::new());
    } else if tiles.is_english() {
        return Ok(vec![format!("The word list is {}.", list_name(list))]);
    }
    let mut notes =
        vec![format!("The word list is {}, with the {} tiles.", list_name(list), tiles.name())];
    if matches!(library.values(list, tiles)?.leaves, Leaves::Estimate(_)) {
        let file = if matches!(list, LexiconId::File(_)) { " PATH" } else { "" };
        notes.push(format!(
            "Bots and hints estimate what kept tiles are worth; `leaves train{file}` learns it by self-play, and makes them stronger."
        ));
    }
    Ok(notes)
}
