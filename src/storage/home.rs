//! The data directory.

use super::{StorageError, disk};
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

/// Nothing is created until something is written.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Home {
    root: Option<PathBuf>,
}

impl Home {
    /// The folder that `TILERACK_HOME` names, or else the platform's.
    pub fn find() -> Home {
        let chosen = std::env::var_os("TILERACK_HOME").filter(|path| !path.is_empty());
        let usual = || Some(directories::ProjectDirs::from("", "", "tilerack")?.data_dir().into());
        Home { root: chosen.map(PathBuf::from).or_else(usual) }
    }

    pub fn at(path: impl Into<PathBuf>) -> Home {
        Home { root: Some(path.into()) }
    }

    pub fn root(&self) -> Option<&Path> {
        self.root.as_deref()
    }

    /// Where the shell keeps the lines that were typed. Its folder may not exist yet.
    pub fn history_file(&self) -> Option<PathBuf> {
        self.path("history.txt").ok()
    }

    pub(super) fn path(&self, name: &str) -> Result<PathBuf, StorageError> {
        Ok(self.root().ok_or(StorageError::NoHome)?.join(name))
    }

    /// Makes the folder of `file`, and waits until no other process is changing what is in it.
    /// The lock is held until the result is dropped.
    pub(super) fn lock_folder_of(file: &Path) -> Result<File, StorageError> {
        let lock = open_lock(&file.with_file_name(".lock")).map_err(StorageError::writing(file))?;
        // A file system without locks is no reason to refuse a save.
        lock.lock().ok();
        Ok(lock)
    }
}

/// Locks are taken on files of their own, since a data file is replaced whenever it is written.
pub(super) fn open_lock(path: &Path) -> io::Result<File> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    disk::open(path)
}
