//! What can go wrong with files, each with its path and what to do about it.

use crate::formats::envelope::EnvelopeError;
use crate::formats::save::SaveError;
use std::io;
use std::path::{Path, PathBuf};

#[derive(Debug, thiserror::Error)]
pub enum StorageError {
    #[error("there is no data directory; set TILERACK_HOME to a folder for saves and settings")]
    NoHome,
    #[error("there is no file {}", .0.display())]
    NotFound(PathBuf),
    #[error("cannot read {}: {}", .path.display(), reason(.error))]
    Read { path: PathBuf, error: io::Error },
    #[error("cannot write {}: {}", .path.display(), reason(.error))]
    Write { path: PathBuf, error: io::Error },
    #[error("{} is {what}; name an ordinary file", .path.display())]
    NotAFile { path: PathBuf, what: &'static str },
    #[error("{} is too large: the limit for such a file is {} MiB", .path.display(), .limit >> 20)]
    TooLarge { path: PathBuf, limit: u64 },
    #[error("{} holds more than {most} files; name a folder of games alone", .path.display())]
    TooManyFiles { path: PathBuf, most: usize },
    #[error("{} exists already; add `overwrite=yes` to replace it", .0.display())]
    Exists(PathBuf),
    #[error("{} is not a saved game, so it is left as it is; choose another name", .0.display())]
    NotASave(PathBuf),
    #[error("{} was saved by a newer version of tilerack, so it is left as it is; choose another name", .0.display())]
    NewerSave(PathBuf),
    #[error("cannot use {}: {error}", .path.display())]
    Save { path: PathBuf, error: SaveError },
    #[error("cannot use {}: {error}", .path.display())]
    Stored { path: PathBuf, error: EnvelopeError },
    #[error("`{name}` cannot be a name: {why}")]
    BadName { name: String, why: &'static str },
    #[error("there is no saved game called `{name}`; {}`saves` lists them", suggest(.near))]
    NoSuchSave { name: String, near: Option<String> },
    #[error("no word list called `{name}` is installed; {}`lexicon add NAME PATH` installs one", suggest(.near))]
    NoSuchLexicon { name: String, near: Option<String> },
}

impl StorageError {
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> StorageError {
        move |error| match error.kind() {
            io::ErrorKind::NotFound | io::ErrorKind::NotADirectory => Self::NotFound(path.into()),
            _ => Self::Read { path: path.into(), error },
        }
    }

    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> StorageError {
        move |error| Self::Write { path: path.into(), error }
    }
}

/// The usual causes in plain words, without the system's error numbers.
fn reason(error: &io::Error) -> String {
    match error.kind() {
        io::ErrorKind::NotFound => "its folder does not exist".to_owned(),
        io::ErrorKind::NotADirectory | io::ErrorKind::AlreadyExists => {
            "a file stands where its folder should be".to_owned()
        }
        io::ErrorKind::StorageFull | io::ErrorKind::QuotaExceeded => "the disk is full".to_owned(),
        io::ErrorKind::ReadOnlyFilesystem => "the disk is read-only".to_owned(),
        io::ErrorKind::PermissionDenied => "permission is denied".to_owned(),
        _ => error.to_string(),
    }
}

fn suggest(near: &Option<String>) -> String {
    near.as_ref().map(|name| format!("did you mean `{name}`? ")).unwrap_or_default()
}
