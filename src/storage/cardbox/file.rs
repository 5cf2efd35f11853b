//! A word list's cardbox on disk, which several shells may use at once.
//!
//! A change is worked out and appended under the folder's lock, after reading what others have
//! appended, so no answer is lost. Readers need no lock: an append in progress looks unfinished.
//! The spare copy gets each append after the file itself, so it is ahead only of a file that was cut.

use crate::formats::cards::journal::{self, Contents, Generation, Summary};
use crate::storage::files::{self, SAVE_LIMIT};
use crate::storage::{Home, StorageError};
use crate::study::{Cardbox, Change, Day, StudyList};
use crate::tiles::{Letters, Seed};
use std::fs::File;
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

/// In bytes, about 1,000 answers. Start-up reads the journal, so a longer one is folded in.
const LONGEST_JOURNAL: u64 = 64 << 10;
/// More changes than this at once are made by writing the file anew.
const MOST_APPENDED: usize = 500;

#[derive(Clone, Debug)]
pub struct CardboxFile {
    path: PathBuf,
    /// Another cardbox, which this one starts as a copy of.
    inherited: Option<PathBuf>,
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

impl CardboxFile {
    pub(in crate::storage) fn at(
        path: PathBuf,
        inherited: Option<PathBuf>,
        alphabet: Letters,
    ) -> Self {
        let contents = Contents::default();
        CardboxFile {
            path,
            inherited,
            alphabet,
            contents,
            read: None,
            is_damaged: false,
            notice: None,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// As they were when last read.
    pub fn cards(&self) -> &Cardbox {
        &self.contents.cards
    }

    /// As a rule it reads only the summary and the journal, so it is quick however many cards there
    /// are. Finding the date takes a look at the time zones, which a player with no cards is spared.
    pub fn count_due(&mut self, today: impl Fn() -> Day) -> Option<usize> {
        let summed = open_summary(&self.path).and_then(|(mut file, summary)| {
            summary.due(&read_from(&mut file, summary.journal_start, SAVE_LIMIT)?, today())
        });
        summed.or_else(|| {
            self.refresh().ok()?;
            (self.cards().len() > 0).then(|| self.cards().progress(today()).due)
        })
    }

    /// Catches up with the file. Of a damaged or missing one it takes what is sound in it and in
    /// its spare, and changes nothing.
    pub fn refresh(&mut self) -> Result<(), StorageError> {
        self.read = self.read_on();
        if self.read.is_some() {
            return Ok(());
        }
        (self.contents, self.is_damaged) = (Contents::default(), false);
        let spare = files::read(&self.spare(), SAVE_LIMIT).ok();
        let found = files::read_if_there(&self.path, SAVE_LIMIT)?;
        if found.is_none() && spare.is_none() {
            return self.inherit();
        }
        let (bytes, spare) = (found.as_deref().unwrap_or_default(), spare.unwrap_or_default());
        let (replayed, summary) = (self.replay(bytes)?, Summary::read(bytes));
        let generations = summary.as_ref().zip(Summary::read(&spare));
        let is_twin = generations.map(|(own, spare)| own.generation == spare.generation);
        let is_cut = is_twin == Some(true) && spare.len() > bytes.len();
        if let Some(Summary { generation, journal_start, .. }) = summary
            && replayed.has_snapshot
            && !replayed.is_damaged
            && !is_cut
        {
            self.read = Some(ReadSoFar { generation, journal_start, end: replayed.length as u64 });
            return Ok(());
        }
        if !replayed.has_snapshot || is_twin == Some(true) {
            // What follows the spare's sound part is taken from the file.
            let from_spare = self.replay(&spare)?;
            let is_whole = is_twin != Some(false) && !from_spare.is_damaged;
            self.replay(
                bytes.get(if is_whole { from_spare.length } else { 0 }..).unwrap_or_default(),
            )?;
        }
        self.is_damaged = true;
        let fault = if found.is_some() { "damaged" } else { "missing" };
        self.notice = Some(format!("{} is {fault}. {}", self.path.display(), self.rescued()));
        Ok(())
    }

    fn inherit(&mut self) -> Result<(), StorageError> {
        let Some(path) = self.inherited.clone() else { return Ok(()) };
        let mut other = CardboxFile::at(path, None, self.alphabet);
        other.refresh()?;
        (self.contents, self.notice) = (other.contents, other.notice);
        Ok(())
    }

    pub(super) fn start_empty(&mut self) -> Result<(), StorageError> {
        let _lock = Home::lock_folder_of(&self.path)?;
        self.inherited = None;
        self.refresh()?;
        self.write_anew()
    }

    /// Readies the cards for use with `list`, which may have changed since they were last used.
    /// With `may_write` that is stored, and a long journal or a damaged file is written anew.
    pub fn open(&mut self, list: StudyList, may_write: bool) -> Result<(), StorageError> {
        self.refresh()?;
        let fingerprint = Some(list.fingerprint());
        let is_stale = |file: &Self| file.contents.list != fingerprint && file.cards().len() > 0;
        let refit = |file: &Self| match is_stale(file) {
            true => file.cards().refitting(list),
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
                self.append_to_spare(read, &entry).ok();
                self.read = Some(ReadSoFar { end: read.end + entry.len() as u64, ..read });
            }
            None => self.write_anew()?,
        }
        Ok(changes)
    }

    /// A spare that has fallen behind is made afresh.
    fn append_to_spare(&self, read: ReadSoFar, entry: &[u8]) -> Result<(), StorageError> {
        let is_level = open_summary(&self.spare()).is_some_and(|(file, summary)| {
            summary.generation == read.generation
                && file.metadata().is_ok_and(|it| it.len() == read.end)
        });
        match is_level {
            true => files::append(&self.spare(), read.end, entry),
            false => files::write(&self.spare(), &files::read(&self.path, SAVE_LIMIT)?),
        }
    }

    fn write_anew(&mut self) -> Result<(), StorageError> {
        let generation = Generation(Seed::fresh().0);
        let bytes = journal::snapshot(&self.contents, generation);
        let end = bytes.len() as u64;
        if end > SAVE_LIMIT / 2 {
            return Err(StorageError::TooLarge { path: self.path.clone(), limit: SAVE_LIMIT / 2 });
        }
        if self.is_damaged && files::exists(&self.path) {
            let aside = files::set_aside(&self.path, &files::read(&self.path, SAVE_LIMIT)?)?;
            let (aside, rescued) = (aside.display(), self.rescued());
            self.notice =
                Some(format!("The cardbox was damaged and is set aside as {aside}. {rescued}"));
        }
        files::write(&self.path, &bytes)?;
        // The change is made by now, and the spare matters only after damage.
        files::write(&self.spare(), &bytes).ok();
        self.is_damaged = false;
        self.read = Some(ReadSoFar { generation, journal_start: end, end });
        Ok(())
    }

    fn rescued(&self) -> String {
        format!("Cards rescued: {}; the last answers may be lost.", self.cards().len())
    }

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
        let (mut file, summary) = open_summary(&self.path)?;
        if summary.generation != read.generation || file.metadata().ok()?.len() < read.end {
            return None;
        }
        let replayed = self.replay(&read_from(&mut file, read.end, SAVE_LIMIT)?).ok()?;
        (!replayed.is_damaged)
            .then_some(ReadSoFar { end: read.end + replayed.length as u64, ..read })
    }
}

/// One handle serves for all the reading, in case the file is replaced meanwhile.
fn open_summary(path: &Path) -> Option<(File, Summary)> {
    let mut file = path.is_file().then(|| File::open(path))?.ok()?;
    let summary = Summary::read(&read_from(&mut file, 0, Summary::LONGEST)?)?;
    Some((file, summary))
}

fn read_from(file: &mut File, start: u64, most: u64) -> Option<Vec<u8>> {
    let mut bytes = Vec::new();
    file.seek(SeekFrom::Start(start)).ok()?;
    file.take(most).read_to_end(&mut bytes).ok().map(|_| bytes)
}
