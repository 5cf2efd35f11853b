//! Recent games: those that were replaced or left behind, kept without being asked.

use super::files::{self, SAVE_LIMIT, TEXT_LIMIT};
use super::saves::summary_at;
use super::{Home, StorageError};
use crate::formats::save::{self, SaveError};
use crate::game::{Game, GameId, History};
use jiff::Timestamp;
use std::path::{Path, PathBuf};

const FOLDER: &str = "recent";
const PREFIX: &str = "recent-";

/// Its file is `recent-NUMBER.ID.save`, so a game's earlier copies are found without opening any.
pub(super) struct Recent {
    pub number: u32,
    id: GameId,
    pub path: PathBuf,
}

impl Recent {
    pub fn name(&self) -> String {
        format!("{PREFIX}{}", self.number)
    }
}

/// The number in the name of a recent game.
pub(super) fn number(name: &str) -> Option<u32> {
    name.to_ascii_lowercase().strip_prefix(PREFIX)?.parse().ok()
}

impl Home {
    /// Keeps a game among the recent ones, and gives the name that loads it.
    pub fn keep_recent(&self, game: &Game, now: Timestamp) -> Result<String, StorageError> {
        self.keep_sealed(game, &sealed(game, &self.path(FOLDER)?, now)?)
    }

    /// `bytes` are the game's save, which keeps the date that it has.
    pub(super) fn keep_sealed(&self, game: &Game, bytes: &[u8]) -> Result<String, StorageError> {
        let folder = self.path(FOLDER)?;
        let counter = folder.join("last-number");
        let _lock = Home::lock_folder_of(&counter)?;
        let kept = self.recent_games();
        for copy in kept.iter().filter(|copy| copy.id == game.id) {
            let old = files::read(&copy.path, SAVE_LIMIT).ok();
            match old.and_then(|old| save::read(&old).ok()) {
                Some(old) if game.contains(&old) => files::write(&copy.path, bytes)?,
                Some(old) if old.contains(game) => {}
                _ => continue,
            }
            return Ok(copy.name());
        }
        // The counter outlives deleted games, so a name never comes to mean another game.
        let counted = files::read(&counter, TEXT_LIMIT).ok();
        let counted = counted.and_then(|digits| str::from_utf8(&digits).ok()?.trim().parse().ok());
        let last = kept.iter().map(|game| game.number).chain(counted).max();
        let number = last.map_or(1, |last: u32| last.saturating_add(1));
        let path = folder.join(format!("{PREFIX}{number}.{:016x}.save", game.id.0));
        files::write(&counter, format!("{number}\n").as_bytes())?;
        files::export(&path, bytes, false)?;
        Ok(Recent { number, id: game.id, path }.name())
    }

    /// The name of the latest recent game, if it is unfinished.
    pub fn game_left_off(&self) -> Option<String> {
        let latest = self.recent_games().into_iter().next()?;
        let summary = summary_at(&latest.path).ok()?;
        (!summary.over).then(|| latest.name())
    }

    /// The highest number first.
    pub(super) fn recent_games(&self) -> Vec<Recent> {
        let Ok(folder) = self.path(FOLDER) else { return Vec::new() };
        let recent = |file: String| {
            let (name, id) = file.strip_suffix(".save")?.split_once('.')?;
            let id = GameId(u64::from_str_radix(id, 16).ok()?);
            Some(Recent { number: number(name)?, id, path: folder.join(&file) })
        };
        let mut games: Vec<Recent> = files::names_in(&folder).filter_map(recent).collect();
        tiny_sort::stable::sort_by_key(&mut games, |game| std::cmp::Reverse(game.number));
        games
    }
}

/// A game's bytes, unless loading would refuse them: such a save must not replace a good one.
pub(super) fn sealed(game: &Game, path: &Path, now: Timestamp) -> Result<Vec<u8>, StorageError> {
    if game.history.steps().len() > History::MOST_STEPS {
        return Err(StorageError::Save { path: path.into(), error: SaveError::TooLong });
    }
    let bytes = save::write(game, now);
    if bytes.len() as u64 > SAVE_LIMIT {
        return Err(StorageError::TooLarge { path: path.into(), limit: SAVE_LIMIT });
    }
    Ok(bytes)
}
