//! Saved games: writing one without losing another, and finding, listing and deleting them.

use super::files::{self, SAVE_LIMIT};
use super::place::{Shelf, nearest};
use super::{Home, Place, StorageError, recent};
use crate::formats::envelope::{self, Kind};
use crate::formats::save::{self, Summary};
use crate::formats::text::excerpt;
use crate::game::Game;
use jiff::Timestamp;
use std::path::{Path, PathBuf};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved {
    pub path: PathBuf,
    /// The recent game that the replaced save became, if it held anything that the new one lacks.
    pub kept_as: Option<String>,
    /// Where the replaced save went, if it was damaged.
    pub set_aside: Option<PathBuf>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listed {
    pub name: String,
    pub recent: bool,
    /// Or why it cannot be read.
    pub summary: Result<Summary, String>,
}

/// Or why it cannot be read.
pub(super) fn summary_at(path: &Path) -> Result<Summary, String> {
    let bytes = files::read(path, SAVE_LIMIT).map_err(|error| error.to_string())?;
    save::summary(&bytes).map_err(|error| error.to_string())
}

impl Home {
    pub fn save(&self, place: &Place, game: &Game, now: Timestamp) -> Result<Saved, StorageError> {
        let (path, _lock) = match place {
            Place::Path(path) => (path.clone(), None),
            Place::Name(name) if recent::number(name).is_some() => {
                let why = "such names belong to the recent games";
                return Err(StorageError::BadName { name: excerpt(name), why });
            }
            Place::Name(name) => {
                let path = self.named_saves()?.path_for(name)?;
                let lock = Home::lock_folder_of(&path)?;
                (path, Some(lock))
            }
        };
        let bytes = recent::sealed(game, &path, now)?;
        let mut saved = Saved { path: path.clone(), kept_as: None, set_aside: None };
        let old = files::read_if_there(&path, SAVE_LIMIT).map_err(|error| match error {
            StorageError::TooLarge { path, .. } => StorageError::NotASave(path),
            other => other,
        })?;
        if let Some(old_bytes) = old {
            if envelope::kind_of(&old_bytes) != Some(Kind::Save) {
                return Err(StorageError::NotASave(path));
            }
            match save::read(&old_bytes) {
                Ok(old) if game.contains(&old) => {}
                Ok(old) => saved.kept_as = Some(self.keep_sealed(&old, &old_bytes)?),
                Err(error) if error.is_newer() => return Err(StorageError::NewerSave(path)),
                Err(_) => saved.set_aside = Some(files::set_aside(&path, &old_bytes)?),
            }
        }
        files::write(&path, &bytes)?;
        Ok(saved)
    }

    /// The bytes of a save or a game record. A name that no game has may be a file's.
    pub fn read_game(&self, place: &Place) -> Result<(PathBuf, Vec<u8>), StorageError> {
        let path = match place {
            Place::Path(path) => path.clone(),
            Place::Name(name) => self
                .find_save(name)
                .or_else(|| Some(PathBuf::from(name)).filter(|file| file.exists()))
                .ok_or_else(|| self.no_such_save(name))?,
        };
        let bytes = files::read(&path, SAVE_LIMIT)?;
        // An autosave may have its latest changes in a journal.
        let journal = files::read(&path.with_extension("journal"), SAVE_LIMIT).ok();
        let replayed = journal.and_then(|journal| save::journal::replay(&bytes, &journal).ok());
        Ok((path, replayed.map_or(bytes, |replayed| replayed.save)))
    }

    /// Named saves and recent games together, newest first.
    pub fn saves(&self) -> Vec<Listed> {
        let list = |(name, path): (String, PathBuf)| Listed {
            recent: recent::number(&name).is_some(),
            summary: summary_at(&path),
            name,
        };
        let mut saves: Vec<Listed> = self.save_files().into_iter().map(list).collect();
        tiny_sort::stable::sort_by_key(&mut saves, |save| {
            std::cmp::Reverse(save.summary.as_ref().ok().map(|it| it.saved_at))
        });
        saves
    }

    /// The names alone, for which no file is opened.
    pub fn save_names(&self) -> Vec<String> {
        self.save_files().into_iter().map(|(name, _)| name).collect()
    }

    pub fn delete_save(&self, name: &str) -> Result<(), StorageError> {
        let path = self.find_save(name).ok_or_else(|| self.no_such_save(name))?;
        self.remove_files(&[path])
    }

    fn named_saves(&self) -> Result<Shelf, StorageError> {
        Ok(Shelf { folder: self.path("saves")?, extension: ".save" })
    }

    fn save_files(&self) -> Vec<(String, PathBuf)> {
        let Ok(shelf) = self.named_saves() else { return Vec::new() };
        let named = shelf.names().into_iter().map(|name| (name.clone(), shelf.path_of(&name)));
        named.chain(self.recent_games().into_iter().map(|game| (game.name(), game.path))).collect()
    }

    fn find_save(&self, name: &str) -> Option<PathBuf> {
        let shelf = self.named_saves().ok()?;
        shelf.find(name).map(|stored| shelf.path_of(&stored)).or_else(|| {
            let number = recent::number(name)?;
            Some(self.recent_games().into_iter().find(|game| game.number == number)?.path)
        })
    }

    fn no_such_save(&self, name: &str) -> StorageError {
        StorageError::NoSuchSave { name: excerpt(name), near: nearest(name, self.save_names()) }
    }
}
