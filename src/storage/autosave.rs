//! The autosave. Each running shell holds a numbered slot, so two never write the same file.

use super::files::{self, SAVE_LIMIT};
use super::{Home, StorageError, home, saves};
use crate::formats::save::{self, SaveError};
use crate::game::Game;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

const FOLDER: &str = "autosave";

#[derive(Debug)]
pub struct Autosave {
    home: Home,
    /// Taken at the first write, unless a game was resumed from one.
    slot: Option<Slot>,
}

#[derive(Debug, Default)]
pub struct Resumed {
    pub game: Option<Game>,
    /// What became of the other autosaves, for the player to read.
    pub notices: Vec<String>,
}

#[derive(Debug)]
struct Slot {
    path: PathBuf,
    /// The system releases it however the shell ends. `None` on a read-only disk.
    lock: Option<File>,
}

/// A game that no running shell is playing.
struct Orphan {
    slot: Slot,
    game: Game,
    bytes: Vec<u8>,
}

impl Autosave {
    /// Resumes the newest unfinished game that no other shell has, and puts the rest away.
    pub fn claim(home: &Home) -> (Autosave, Resumed) {
        let mut notices = Vec::new();
        let mut orphans = orphans(home, &mut notices);
        // A deal that nobody played is not what the player is coming back for.
        orphans.sort_by_cached_key(|Orphan { game, bytes, .. }| {
            let saved_at = save::summary(bytes).ok().map(|summary| summary.saved_at);
            (!game.state().is_over(), !game.is_untouched(), saved_at)
        });
        let resumed = orphans.pop_if(|orphan| !orphan.game.state().is_over());
        for Orphan { slot, game, bytes } in orphans {
            if game.is_untouched() {
                slot.clear();
            } else if let Ok(name) = home.keep_sealed(&game, &bytes) {
                slot.clear();
                let which =
                    if game.state().is_over() { "a finished" } else { "another unfinished" };
                notices.push(format!("{which} game was kept; `load {name}` opens it"));
            }
        }
        let (slot, game) = resumed.map(|orphan| (orphan.slot, orphan.game)).unzip();
        (Autosave { home: home.clone(), slot }, Resumed { game, notices })
    }

    pub fn write(&mut self, game: &Game) -> Result<(), StorageError> {
        let slot = match self.slot.take().filter(|slot| slot.lock.is_some()) {
            Some(slot) => slot,
            None => Slot::free(&self.home.path(FOLDER)?)?,
        };
        let slot = self.slot.insert(slot);
        let bytes = saves::sealed(game, &slot.path)?;
        fs::create_dir_all(self.home.path(FOLDER)?).map_err(StorageError::writing(&slot.path))?;
        slot.keep_previous();
        files::write(&slot.path, &bytes)
    }
}

fn orphans(home: &Home, notices: &mut Vec<String>) -> Vec<Orphan> {
    let Ok(folder) = home.path(FOLDER) else { return Vec::new() };
    let names: Vec<_> = files::names_in(&folder).filter(|name| name.ends_with(".save")).collect();
    let mut orphans = Vec::new();
    for slot in names.into_iter().filter_map(|name| Slot::take(folder.join(name))) {
        match files::read_if_there(&slot.path, SAVE_LIMIT) {
            Ok(None) => {}
            Ok(Some(bytes)) => match save::read(&bytes) {
                Ok(game) => orphans.push(Orphan { slot, game, bytes }),
                Err(error) => notices.push(slot.rescue(home, &bytes, &error)),
            },
            Err(error) => notices.push(format!("an autosave was not resumed: {error}")),
        }
    }
    orphans
}

impl Slot {
    /// `None` if a running shell has it.
    fn take(path: PathBuf) -> Option<Slot> {
        let lock_path = path.with_extension("lock");
        let lock = home::open_lock(&lock_path).or_else(|_| File::open(&lock_path)).ok();
        match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Slot { path, lock }),
        }
    }

    /// The first slot that has neither a shell nor a game.
    fn free(folder: &Path) -> Result<Slot, StorageError> {
        let mut number = 0;
        loop {
            number += 1;
            let path = folder.join(format!("{number}.save"));
            home::open_lock(&path.with_extension("lock")).map_err(StorageError::writing(&path))?;
            if let Some(slot) = Slot::take(path).filter(|slot| !slot.path.exists()) {
                return Ok(slot);
            }
        }
    }

    fn previous(&self) -> PathBuf {
        self.path.with_extension("previous")
    }

    /// Keeps the autosave that is about to be replaced. It is a spare, so failing is no error.
    fn keep_previous(&self) {
        let previous = self.previous();
        fs::remove_file(&previous).ok();
        if fs::hard_link(&self.path, &previous).is_err() {
            fs::copy(&self.path, &previous).ok();
        }
    }

    /// A file that cannot be removed is found again at the next start, which does no harm.
    fn clear(&self) {
        fs::remove_file(&self.path).and_then(|()| fs::remove_file(self.previous())).ok();
    }

    /// Sets an unreadable autosave aside, and says so, offering the one before it.
    fn rescue(&self, home: &Home, bytes: &[u8], error: &SaveError) -> String {
        let previous = files::read(&self.previous(), SAVE_LIMIT).ok();
        let good = previous.and_then(|bytes| Some((save::read(&bytes).ok()?, bytes)));
        let kept = good.map(|(game, bytes)| home.keep_sealed(&game, &bytes));
        let aside = match &kept {
            Some(Err(_)) => None,
            _ => files::set_aside(&self.path, bytes).ok(),
        };
        if aside.is_some() {
            self.clear();
        }
        let why = match error {
            SaveError::Envelope(crate::formats::envelope::EnvelopeError::NotOurs(_)) => {
                "it is damaged".to_owned()
            }
            _ => error.to_string(),
        };
        let place = match aside {
            Some(aside) => format!("it was set aside as {}", aside.display()),
            None => format!("it stays at {}", self.path.display()),
        };
        let offer = match kept {
            Some(Ok(name)) => format!("; `load {name}` opens the last good one"),
            Some(Err(_)) => {
                format!("; `load \"{}\"` opens the last good one", self.previous().display())
            }
            None => String::new(),
        };
        format!("the autosave cannot be resumed: {why}; {place}{offer}")
    }
}
