//! What was deleted, kept so that `restore` can bring it back, the latest first.
//!
//! Each file is `removed/NUMBER.FOLDER.NAME`, where the folder and the name are those that it had.
//! The files of one deletion share a number. Cards are kept as a cardbox of their own.

use super::files::{self, SAVE_LIMIT};
use super::place::free_name;
use super::{CardboxFile, Home, StorageError, cardbox};
use crate::formats::cards::journal::{self, Contents, Generation};
use crate::study::Question;
use crate::tiles::Letters;
use std::path::{Path, PathBuf};

const FOLDER: &str = "removed";

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Restored {
    /// With the name that it has now, which is another if its own has been taken meanwhile.
    Save(String),
    Lexicon(String),
    Cards(usize),
}

struct Removed {
    number: u64,
    path: PathBuf,
    folder: String,
    name: String,
}

impl Home {
    /// Deletes files of the data directory, as one step. Those that are not there are passed over.
    pub(super) fn remove_files(&self, paths: &[PathBuf]) -> Result<(), StorageError> {
        let mut found = Vec::new();
        for path in paths {
            found.extend(
                files::read_if_there(path, SAVE_LIMIT)?.map(|bytes| (path.as_path(), bytes)),
            );
        }
        self.keep_removed(&found, || found.iter().try_for_each(|(path, _)| files::remove(path)))
    }

    /// Gives how many of them were cards.
    pub fn remove_cards(
        &self,
        file: &mut CardboxFile,
        questions: Vec<Question>,
    ) -> Result<usize, StorageError> {
        let cards = questions.iter().filter_map(|&it| Some((it, file.cards().get(it)?.clone())));
        let contents = Contents { cards: cards.collect(), list: None };
        if contents.cards.len() == 0 {
            return Ok(0);
        }
        let (path, bytes) = (file.path().to_owned(), journal::snapshot(&contents, Generation(0)));
        self.keep_removed(&[(&path, bytes)], || {
            Ok(file.change(|cards| cards.removing(questions))?.len())
        })
    }

    /// Stores the copies, and only then lets `remove` do its work.
    fn keep_removed<T>(
        &self,
        copies: &[(&Path, Vec<u8>)],
        remove: impl FnOnce() -> Result<T, StorageError>,
    ) -> Result<T, StorageError> {
        let folder = self.path(FOLDER)?;
        let _lock = Home::lock_folder_of(&folder.join(FOLDER))?;
        let number = self.last_removed().first().map_or(1, |last| last.number.saturating_add(1));
        let name = |path: Option<&Path>| {
            path.and_then(Path::file_name).unwrap_or_default().display().to_string()
        };
        let kept = |path: &Path| {
            folder.join(format!("{number}.{}.{}", name(path.parent()), name(Some(path))))
        };
        let written = copies.iter().try_for_each(|(path, bytes)| files::write(&kept(path), bytes));
        written.and_then(|()| remove()).inspect_err(|_| {
            for (path, _) in copies.iter().filter(|(path, _)| files::exists(path)) {
                files::remove(&kept(path)).ok();
            }
        })
    }

    /// The files of the latest deletion.
    fn last_removed(&self) -> Vec<Removed> {
        let Ok(folder) = self.path(FOLDER) else { return Vec::new() };
        let removed = |file: String| {
            let [number, from, name] = Vec::from_iter(file.splitn(3, '.')).try_into().ok()?;
            let (number, path) = (number.parse().ok()?, folder.join(&file));
            Some(Removed { number, path, folder: from.to_owned(), name: name.to_owned() })
        };
        let mut all: Vec<Removed> = files::names_in(&folder).filter_map(removed).collect();
        let last = all.iter().map(|it| it.number).max();
        all.retain(|it| Some(it.number) == last);
        all
    }

    pub fn would_restore_cards(&self) -> bool {
        self.last_removed().iter().any(|it| it.folder == cardbox::FOLDER)
    }

    /// `None` if nothing is left to restore. It never overwrites anything.
    pub fn restore(&self) -> Result<Option<Restored>, StorageError> {
        if self.last_removed().is_empty() {
            return Ok(None);
        }
        let _lock = Home::lock_folder_of(&self.path(FOLDER)?.join(FOLDER))?;
        let removed = self.last_removed();
        let Some(first) = removed.first() else { return Ok(None) };
        let home = self.path(&first.folder)?.join(&first.name);
        let restored = match first.folder.as_str() {
            cardbox::FOLDER => Restored::Cards(merge_cards(&first.path, home)?),
            "lexicons" => Restored::Lexicon(put_back(&removed, &home, self.lexicon_names())?),
            _ => Restored::Save(put_back(&removed, &home, self.save_names())?),
        };
        removed.iter().try_for_each(|it| files::remove(&it.path))?;
        Ok(Some(restored))
    }
}

/// Copies the files to the folder of `home`, under a name that is not `taken`, and gives that.
fn put_back(removed: &[Removed], home: &Path, taken: Vec<String>) -> Result<String, StorageError> {
    let _lock = Home::lock_folder_of(home)?;
    let old = removed[0].name.split('.').next().unwrap_or_default();
    let name = free_name(old, &taken);
    for file in removed {
        let target = home.with_file_name(file.name.replacen(old, &name, 1));
        files::write(&target, &files::read(&file.path, SAVE_LIMIT)?)?;
    }
    Ok(name)
}

fn merge_cards(removed: &Path, cardbox: PathBuf) -> Result<usize, StorageError> {
    let mut kept = CardboxFile::at(removed.to_owned(), None, Letters::ALL);
    kept.refresh()?;
    Ok(CardboxFile::at(cardbox, None, Letters::ALL)
        .change(|cards| cards.merging(kept.cards()))?
        .len())
}
