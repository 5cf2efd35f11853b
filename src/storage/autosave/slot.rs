//! One shell's autosave: `N.save`, a spare in `N.previous`, and for a large game `N.journal`
//! with its copy in `N.spare-journal`.

use crate::formats::save::journal::{self, Journal};
use crate::formats::save::{self, SaveError};
use crate::game::{Game, History};
use crate::storage::files::{self, SAVE_LIMIT};
use crate::storage::{StorageError, disk, home, recent};
use jiff::Timestamp;
use std::cmp::Reverse;
use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

/// A game of fewer steps is written whole at every change, which is as quick as a journal entry.
const JOURNAL_FROM: usize = 1000;
/// In bytes. A journal that would grow past this gives way to a whole save.
const LONGEST_JOURNAL: usize = 32 << 20;

#[derive(Debug)]
pub struct Slot {
    path: PathBuf,
    /// The system releases it however the shell ends. `None` on a read-only disk.
    lock: Option<File>,
    /// With the length of its file, while entries can be added to that.
    journal: Option<(Journal, usize)>,
}

pub struct Contents {
    pub game: Game,
    /// The game's save, with the journal's changes in it.
    pub bytes: Vec<u8>,
    /// What the player must be told: that the game may lack its last changes, and why.
    pub loss: Option<String>,
}

impl Slot {
    /// `None` if a running shell has it.
    pub fn take(path: PathBuf) -> Option<Slot> {
        let lock_path = path.with_extension("lock");
        let lock = home::open_lock(&lock_path).or_else(|_| File::open(&lock_path)).ok();
        match lock.as_ref().map(File::try_lock) {
            Some(Err(TryLockError::WouldBlock)) => None,
            _ => Some(Slot { path, lock, journal: None }),
        }
    }

    /// The first slot that has neither a shell nor a game.
    pub fn free(folder: &Path) -> Result<Slot, StorageError> {
        let mut number = 0;
        loop {
            number += 1;
            let path = folder.join(format!("{number}.save"));
            home::open_lock(&path.with_extension("lock")).map_err(StorageError::writing(&path))?;
            if let Some(slot) =
                Slot::take(path).filter(|slot| !slot.path.exists() && !slot.previous().exists())
            {
                return Ok(slot);
            }
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn previous(&self) -> PathBuf {
        self.path.with_extension("previous")
    }

    /// The journal and its copy.
    fn journals(&self) -> [PathBuf; 2] {
        ["journal", "spare-journal"].map(|extension| self.path.with_extension(extension))
    }

    pub fn is_locked(&self) -> bool {
        self.lock.is_some()
    }

    /// Reads the game, and gets ready to carry its journal on.
    pub fn read(&mut self) -> Result<Contents, StorageError> {
        if !self.path.exists() {
            let (contents, _) = self.read_with_journal(&self.previous())?;
            let loss =
                "the autosave was missing, so its spare is used, which may lack the last change";
            return Ok(Contents { loss: Some(loss.to_owned()), ..contents });
        }
        let (contents, journal) = self.read_with_journal(&self.path)?;
        self.journal = journal;
        Ok(contents)
    }

    pub fn read_previous(&self) -> Option<Contents> {
        self.read_with_journal(&self.previous()).ok().map(|(contents, _)| contents)
    }

    fn read_with_journal(
        &self,
        path: &Path,
    ) -> Result<(Contents, Option<(Journal, usize)>), StorageError> {
        let unreadable = |error: SaveError| StorageError::Save { path: path.into(), error };
        let base = files::read(path, SAVE_LIMIT)?;
        let mut copies = Vec::new();
        for journal in self.journals() {
            if let Some(entries) = files::read_if_there(&journal, SAVE_LIMIT)? {
                copies.push((
                    journal::replay(&base, &entries).map_err(unreadable)?,
                    journal,
                    entries,
                ));
            }
        }
        let is_level =
            matches!(&copies[..], [(one, ..), (other, ..)] if one.applied == other.applied);
        let best = copies.into_iter().min_by_key(|(replayed, ..)| Reverse(replayed.applied));
        let Some((replayed, journal_path, entries)) = best else {
            let game = save::read(&base).map_err(unreadable)?;
            let loss = (game.history.steps().len() >= JOURNAL_FROM).then(|| {
                "the autosave's journal is missing, so its last changes may be lost".to_owned()
            });
            return Ok((Contents { game, bytes: base, loss }, None));
        };
        let game = save::read(&replayed.save).map_err(unreadable)?;
        let loss = if replayed.damaged {
            let aside = files::set_aside(&journal_path, &entries)?;
            Some(format!(
                "the autosave's last changes are damaged; they were set aside as {}",
                aside.display()
            ))
        } else {
            (replayed.is_cut).then(|| {
                "the autosave's journal is cut short, so its last changes are lost".to_owned()
            })
        };
        let journal = is_level.then(|| (Journal::after(&base, &game), replayed.applied));
        Ok((Contents { game, bytes: replayed.save, loss }, journal))
    }

    /// A copy that cannot be added to falls behind, and the next start writes the game whole.
    fn append(&self, keep: usize, entry: &[u8]) -> Result<(), StorageError> {
        let [journal, copy] = self.journals();
        files::append(&journal, keep as u64, entry)?;
        files::append(&copy, keep as u64, entry).or(Ok(()))
    }

    /// Returns once the game is on the disk. Until then, a crash finds it as it was last written.
    pub fn write(&mut self, game: &Game, now: Timestamp) -> Result<(), StorageError> {
        // Where the journal cannot be added to, as when it has been cut, the game is written whole.
        if let Some((mut journal, length)) = self.journal.take()
            && game.history.steps().len() <= History::MOST_STEPS
            && self.path.exists()
            && let Some(entry) = journal.entry(game, now)
            && length + entry.len() <= LONGEST_JOURNAL
            && self.append(length, &entry).is_ok()
        {
            self.journal = Some((journal, length + entry.len()));
            return Ok(());
        }
        self.write_whole(game, now)
    }

    fn write_whole(&mut self, game: &Game, now: Timestamp) -> Result<(), StorageError> {
        let (bytes, previous) = (recent::sealed(game, &self.path, now)?, self.previous());
        let failed = StorageError::writing(&self.path);
        self.path.parent().map_or(Ok(()), fs::create_dir_all).map_err(failed)?;
        // The spare is a luxury, so failing to make it is no error.
        if self.path.exists() {
            disk::remove(&previous).and_then(|()| disk::link_or_copy(&self.path, &previous)).ok();
        }
        // A large game is never without a journal, so that a missing one is a sure sign of loss.
        let is_large = game.history.steps().len() >= JOURNAL_FROM;
        if is_large && !self.journals().iter().any(|journal| journal.exists()) {
            self.append(0, &[])?;
        }
        files::write(&self.path, &bytes)?;
        // A journal names the save that it continues, so one that a crash leaves here is ignored.
        if !is_large {
            return self.journals().iter().try_for_each(|journal| files::remove(journal));
        }
        // The save will not be written again for long, so the spare becomes a copy of it.
        files::write(&previous, &bytes).ok();
        self.append(0, &[])?;
        self.journal = Some((Journal::after(&bytes, game), 0));
        Ok(())
    }

    /// A file that cannot be removed is found again at the next start, which does no harm.
    pub fn clear(&self) {
        // The spare goes first, or alone it would pass for a game whose save went missing.
        let paths = [[self.previous(), self.path.clone()], self.journals()].concat();
        paths.iter().try_for_each(|path| disk::remove(path)).ok();
    }

    /// Empties the slot, keeping its save and its journal under other names. Gives the save's.
    pub fn set_aside(&self) -> Result<PathBuf, StorageError> {
        for journal in self.journals() {
            if let Some(entries) = files::read_if_there(&journal, SAVE_LIMIT)? {
                files::set_aside(&journal, &entries)?;
            }
        }
        let save = if self.path.exists() { self.path.clone() } else { self.previous() };
        let aside = files::set_aside(&save, &files::read(&save, SAVE_LIMIT)?)?;
        self.clear();
        Ok(aside)
    }
}
