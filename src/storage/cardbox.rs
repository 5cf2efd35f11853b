//! A word list's cardbox on disk, which several shells may use at once.
//!
//! A change is worked out and appended under the folder's lock, after reading what others have
//! appended, so no answer is lost. Readers need no lock: an append in progress looks unfinished.

use super::files::{self, SAVE_LIMIT};
use super::{Home, StorageError};
use crate::formats::cards::journal::{self, Contents, Generation, Summary};
use crate::study::{Cardbox, Change, Day, StudyList};
use crate::tiles::{Letters, Seed, TileSet};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// In bytes, about 1,000 answers. Start-up reads the journal, so a longer one is folded in.
const LONGEST_JOURNAL: u64 = 64 << 10;
/// More changes than this at once are made by writing the file anew.
const MOST_APPENDED: usize = 500;
/// In characters, so that a list's name fits every file system.
const LONGEST_STEM: usize = 50;

#[derive(Clone, Debug)]
pub struct CardboxFile {
    path: PathBuf,
    alphabet: Letters,
    contents: Contents,
    /// `None` while `contents` is not known to match a sound file.
    read: Option<ReadSoFar>,
    is_damaged: bool,
    /// What the player has not yet been told about damage.
    pub notice: Option<String>,
}

#[derive(Clone, Copy, Debug)]
struct ReadSoFar {
    generation: Generation,
    journal_start: u64,
    end: u64,
}

impl Home {
    /// Reads nothing yet. Cards are stored as tile codes, so each alphabet has its own file.
    pub fn cardbox(&self, list: &str, tiles: &TileSet) -> Result<CardboxFile, StorageError> {
        let safe = |c: char| if c.is_alphanumeric() { c } else { '-' };
        let stem: String = list.to_lowercase().chars().map(safe).take(LONGEST_STEM).collect();
        let alphabet = crc32fast::hash(tiles.alphabet().join(" ").as_bytes());
        Ok(CardboxFile {
            path: self.path("cards")?.join(format!("{stem}-{alphabet:08x}.cards")),
            alphabet: tiles.letters(),
            contents: Contents::default(),
            read: None,
            is_damaged: false,
            notice: None,
        })
    }
}

impl CardboxFile {
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// As they were when last read.
    pub fn cards(&self) -> &Cardbox {
        &self.contents.cards
    }

    /// Reads only the summary and the journal, so it is quick however many cards there are.
    /// Finding the date takes a look at the time zones, which a player with no cards is spared.
    pub fn count_due(&self, today: impl FnOnce() -> Day) -> Option<usize> {
        let (mut file, summary) = self.open_summary()?;
        Some(summary.due(&read_from(&mut file, summary.journal_start, SAVE_LIMIT)?, today()))
    }

    /// Catches up with the file. Of a damaged one it takes what is sound, and changes nothing.
    pub fn refresh(&mut self) -> Result<(), StorageError> {
        self.read = self.read_on();
        if self.read.is_some() {
            return Ok(());
        }
        (self.contents, self.is_damaged) = (Contents::default(), false);
        let Some(bytes) = files::read_if_there(&self.path, SAVE_LIMIT)? else { return Ok(()) };
        let replayed = self.replay(&bytes)?;
        match Summary::read(&bytes).filter(|_| replayed.has_snapshot && !replayed.is_damaged) {
            Some(Summary { generation, journal_start, .. }) => {
                self.read =
                    Some(ReadSoFar { generation, journal_start, end: replayed.length as u64 })
            }
            None => {
                if !replayed.has_snapshot
                    && let Ok(spare) = files::read(&self.spare(), SAVE_LIMIT)
                {
                    self.replay(&spare)?;
                    self.replay(&bytes)?;
                }
                self.is_damaged = true;
                self.notice =
                    Some(format!("{} is damaged, {}", self.path.display(), self.rescued()));
            }
        }
        Ok(())
    }

    /// Readies the cards for use with `list`, which may have changed since they were last used.
    /// With `may_write` that is stored, and a long journal or a damaged file is written anew.
    pub fn open(
        &mut self,
        list: StudyList,
        today: Day,
        may_write: bool,
    ) -> Result<(), StorageError> {
        self.refresh()?;
        let fingerprint = Some(list.fingerprint());
        let is_stale = |file: &Self| file.contents.list != fingerprint && file.cards().len() > 0;
        let refit = |file: &Self| match is_stale(file) {
            true => file.cards().refitting(list, today),
            false => Vec::new(),
        };
        let is_long = self.read.is_some_and(|it| it.end > it.journal_start + LONGEST_JOURNAL);
        // On a disk that cannot be written, the cards can still be looked at and asked.
        if may_write
            && (is_stale(self) || is_long || self.is_damaged)
            && self.commit(fingerprint, is_long, refit).is_err()
        {
            self.refresh()?;
        }
        if is_stale(self) {
            refit(self).into_iter().for_each(|change| self.contents.cards.apply(change));
            self.read = None;
        }
        self.contents.list = fingerprint;
        Ok(())
    }

    /// Stores the changes that `work_out` finds for the latest cards, all or none, and gives them.
    pub fn change(
        &mut self,
        work_out: impl FnOnce(&Cardbox) -> Vec<Change>,
    ) -> Result<Vec<Change>, StorageError> {
        self.commit(None, false, |file| work_out(file.cards()))
    }

    /// `checked` is the fingerprint of a list that the changes make every card suit.
    fn commit(
        &mut self,
        checked: Option<u32>,
        compact: bool,
        work_out: impl FnOnce(&Self) -> Vec<Change>,
    ) -> Result<Vec<Change>, StorageError> {
        let _lock = Home::lock_folder_of(&self.path)?;
        let in_use = self.contents.list;
        self.refresh()?;
        let changes = work_out(self);
        if changes.is_empty() && checked.is_none() {
            return Ok(changes);
        }
        // Where another shell uses another list, the cards may now suit neither.
        let agrees = self.contents.list == in_use || self.cards().len() == 0;
        self.contents.list = checked.or(in_use.filter(|_| agrees));
        // Whatever fails from here on, the next refresh reads the file afresh.
        let read = self.read.take().filter(|_| !compact && changes.len() <= MOST_APPENDED);
        let entry = read.map(|_| journal::entry(self.cards(), &changes, self.contents.list));
        changes.iter().for_each(|change| self.contents.cards.apply(change.clone()));
        match read.zip(entry) {
            Some((read, entry)) => {
                files::append(&self.path, read.end, &entry).inspect_err(|_| {
                    // The bytes may be there although the sync failed, and would then count.
                    files::append(&self.path, read.end, &[]).ok();
                })?;
                self.read = Some(ReadSoFar { end: read.end + entry.len() as u64, ..read });
            }
            None => self.write_anew()?,
        }
        Ok(changes)
    }

    fn write_anew(&mut self) -> Result<(), StorageError> {
        let generation = Generation(Seed::fresh().0);
        let bytes = journal::snapshot(&self.contents, generation);
        let end = bytes.len() as u64;
        if end > SAVE_LIMIT / 2 {
            return Err(StorageError::TooLarge { path: self.path.clone(), limit: SAVE_LIMIT / 2 });
        }
        if self.is_damaged {
            let aside = files::set_aside(&self.path, &files::read(&self.path, SAVE_LIMIT)?)?;
            let (aside, rescued) = (aside.display(), self.rescued());
            self.notice =
                Some(format!("The cardbox was damaged and is set aside as {aside}, {rescued}"));
        }
        files::write(&self.path, &bytes)?;
        // The change is made by now, and the spare matters only after damage.
        files::write(&self.spare(), &bytes).ok();
        self.is_damaged = false;
        self.read = Some(ReadSoFar { generation, journal_start: end, end });
        Ok(())
    }

    fn rescued(&self) -> String {
        format!("so some answers may be lost. Cards rescued: {}.", self.cards().len())
    }

    /// A second copy of the snapshot.
    fn spare(&self) -> PathBuf {
        self.path.with_extension("spare")
    }

    fn replay(&mut self, bytes: &[u8]) -> Result<journal::Replayed, StorageError> {
        let replayed = self.contents.replay(bytes, self.alphabet);
        replayed.map_err(|error| StorageError::Stored { path: self.path.clone(), error })
    }

    /// Takes in what was appended since the last reading, if that is all that has happened.
    fn read_on(&mut self) -> Option<ReadSoFar> {
        let read = self.read?;
        let (mut file, summary) = self.open_summary()?;
        if summary.generation != read.generation || file.metadata().ok()?.len() < read.end {
            return None;
        }
        let replayed = self.replay(&read_from(&mut file, read.end, SAVE_LIMIT)?).ok()?;
        (!replayed.is_damaged)
            .then_some(ReadSoFar { end: read.end + replayed.length as u64, ..read })
    }

    /// One handle serves for all the reading, in case the file is replaced meanwhile.
    fn open_summary(&self) -> Option<(File, Summary)> {
        let mut file = self.path.is_file().then(|| File::open(&self.path))?.ok()?;
        let summary = Summary::read(&read_from(&mut file, 0, Summary::LONGEST)?)?;
        Some((file, summary))
    }
}

fn read_from(file: &mut File, start: u64, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start)).ok()?;
    file.take(most).read_to_end(&mut bytes).ok().map(|_| bytes)
}
