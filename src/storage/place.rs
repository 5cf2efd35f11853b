//! Names and paths as players type them.

use super::{StorageError, files};
use crate::formats::text::excerpt;
use std::path::{Path, PathBuf};
use unicode_normalization::UnicodeNormalization;

/// In characters. At four bytes each, a name still fits every file system.
const LONGEST_NAME: usize = 50;

/// Where something is kept: under a name in the data directory, or in a file of the player's.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Place {
    /// A name of up to 50 characters, in any case.
    Name(String),
    /// A file.
    Path(PathBuf),
}

impl Place {
    /// Text with a folder separator or a file extension is a path.
    pub(crate) fn parse(text: &str) -> Place {
        if text.contains(std::path::is_separator) || Path::new(text).extension().is_some() {
            Place::Path(Place::path(text))
        } else {
            Place::Name(text.to_owned())
        }
    }

    /// The text as a path, in which `~/` is the home folder.
    pub(crate) fn path(text: &str) -> PathBuf {
        let rest =
            text.strip_prefix('~').and_then(|rest| rest.strip_prefix(std::path::is_separator));
        match rest.zip(std::env::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None => text.into(),
        }
    }
}

/// A folder of files that players know by name, in any case.
pub(super) struct Shelf {
    pub folder: PathBuf,
    /// With its dot.
    pub extension: &'static str,
}

impl Shelf {
    /// In alphabetical order.
    pub fn names(&self) -> Vec<String> {
        let stem = |file: String| file.strip_suffix(self.extension).map(str::to_owned);
        let mut names: Vec<String> = files::names_in(&self.folder).filter_map(stem).collect();
        tiny_sort::stable::sort_by_key(&mut names, |name| folded(name));
        names
    }

    /// The name as it is stored.
    pub fn find(&self, name: &str) -> Option<String> {
        let (names, wanted) = (self.names(), folded(name));
        let exact = names.iter().find(|known| *known == name);
        exact.or_else(|| names.iter().find(|known| folded(known) == wanted)).cloned()
    }

    /// Only for names that the shelf gave; see [`Shelf::path_for`].
    pub fn path_of(&self, stored: &str) -> PathBuf {
        self.folder.join(format!("{stored}{}", self.extension))
    }

    /// Where to write under a name that a player chose.
    pub fn path_for(&self, name: &str) -> Result<PathBuf, StorageError> {
        match fault(name) {
            Some(why) => Err(StorageError::BadName { name: excerpt(name), why }),
            None => Ok(self.path_of(self.find(name).as_deref().unwrap_or(name))),
        }
    }
}

/// The name itself, or if that is taken, with the first number that makes it free.
pub(super) fn free_name(name: &str, taken: &[String]) -> String {
    let stem: String = name.chars().take(LONGEST_NAME - 8).collect();
    let mut names =
        std::iter::once(name.to_owned()).chain((2..).map(|number| format!("{stem}-{number}")));
    names.find(|name| taken.iter().all(|taken| folded(taken) != folded(name))).unwrap_or_default()
}

/// The name most like a mistyped one, if any is close.
pub(super) fn nearest(name: &str, known: Vec<String>) -> Option<String> {
    let wanted = folded(&excerpt(name));
    let distance = |known: &String| strsim::damerau_levenshtein(&folded(known), &wanted);
    known.into_iter().min_by_key(distance).filter(|best| distance(best) <= wanted.len().div_ceil(3))
}

pub(super) fn folded(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

/// Names follow Windows' rules everywhere, so that a data directory can move between systems.
fn fault(name: &str) -> Option<&'static str> {
    let lower = name.to_ascii_lowercase();
    let is_device = matches!(
        lower.as_bytes(),
        b"con"
            | b"prn"
            | b"aux"
            | b"nul"
            | [b'c', b'o', b'm', b'0'..=b'9']
            | [b'l', b'p', b't', b'0'..=b'9']
    );
    if name.is_empty() || name.trim() != name {
        Some("it must not be empty, or begin or end with a space")
    } else if name.chars().count() > LONGEST_NAME {
        Some("use at most 50 characters")
    } else if name.contains(|c| r#"/\:*?"<>|."#.contains(c))
        || crate::formats::text::plain(name) != name
    {
        Some(r#"leave out control characters and / \ : * ? " < > | ."#)
    } else if is_device {
        Some("Windows keeps it for a device")
    } else {
        None
    }
}
