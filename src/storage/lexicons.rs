//! Installed word lists, stored as finished graphs so that using one builds nothing.

use super::files::{self, LIST_LIMIT};
use super::place::{Shelf, nearest};
use super::{Home, StorageError};
use crate::formats::envelope::EnvelopeError;
use crate::formats::installed_list::{self, Definitions, Head, LONGEST_HEAD};
use crate::formats::text::excerpt;
use crate::tiles::TileSet;
use crate::words::Lexicon;
use std::path::{Path, PathBuf};

impl Home {
    /// What ends the name of a list that another has replaced, before any number.
    pub const OLD_LIST: &str = "-old";

    /// Refuses now a name that [`Home::install_lexicon`] would refuse after long work.
    pub fn new_lexicon_file(&self, name: &str) -> Result<PathBuf, StorageError> {
        if [Lexicon::BUILT_IN, Lexicon::FAMILY, "none"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(name))
        {
            let why = "it has a meaning of its own after `lexicon=`";
            return Err(StorageError::BadName { name: name.to_owned(), why });
        }
        self.lexicons()?.path_for(name)
    }

    /// A different list of the same name, in any case, is first copied to another name, which
    /// this gives: saved games may need it. `tiles` have the list's alphabet.
    pub fn install_lexicon(
        &self,
        name: &str,
        lexicon: &Lexicon,
        tiles: Option<&TileSet>,
        definitions: &Definitions,
    ) -> Result<Option<String>, StorageError> {
        let path = self.new_lexicon_file(name)?;
        let bytes = installed_list::write(lexicon, tiles, definitions);
        if bytes.len() as u64 > LIST_LIMIT {
            return Err(StorageError::TooLarge { path, limit: LIST_LIMIT });
        }
        let _lock = Home::lock_folder_of(&path)?;
        let old = files::read_if_there(&path, LIST_LIMIT)?.filter(|old| *old != bytes);
        let kept = old.map(|old| self.keep_old_lexicon(name, &old)).transpose()?;
        files::write(&path, &bytes).map(|()| kept)
    }

    fn keep_old_lexicon(&self, name: &str, old: &[u8]) -> Result<String, StorageError> {
        let (shelf, mut number) = (self.lexicons()?, 1);
        // Room is left for the ending within the longest name.
        let stem = format!("{}{}", name.chars().take(40).collect::<String>(), Self::OLD_LIST);
        loop {
            let kept = if number == 1 { stem.clone() } else { format!("{stem}{number}") };
            let path = shelf.path_for(&kept)?;
            if files::read_if_there(&path, LIST_LIMIT)?.is_none_or(|there| there == old) {
                files::write(&path, old)?;
                if let Some(values) = self.trained_values(name)? {
                    files::write(&self.trained_values_file(&kept)?, &values)?;
                }
                return Ok(kept);
            }
            number += 1;
        }
    }

    pub fn lexicon(&self, name: &str) -> Result<Lexicon, StorageError> {
        let name = self.installed(name)?;
        let path = self.lexicons()?.path_of(&name);
        let lexicon = match head(&path)? {
            Some(head) => {
                let dawg = files::read_range(&path, head.dawg.range.clone(), LIST_LIMIT)?;
                head.lexicon(name, dawg)
            }
            None => installed_list::read_version_1(name, &files::read(&path, LIST_LIMIT)?),
        };
        lexicon.map_err(stored(&path))
    }

    /// The tiles that a list was installed with. Version 1 kept only the letters, which tell most
    /// languages but not French or Dutch from English.
    pub fn lexicon_tiles(&self, name: &str) -> Option<TileSet> {
        let path = self.lexicon_file(name).ok()?;
        match head(&path).ok()? {
            Some(head) => head.tiles,
            None => TileSet::english().better_for_alphabet(&self.lexicon(name).ok()?.alphabet),
        }
    }

    /// The definitions that came with a list. Nothing else reads them.
    pub fn definitions(&self, name: &str) -> Result<Definitions, StorageError> {
        let path = self.lexicon_file(name)?;
        let Some(head) = head(&path)? else { return Ok(Definitions::default()) };
        let bytes = files::read_range(&path, head.definitions.range.clone(), LIST_LIMIT)?;
        head.definitions(bytes).map_err(stored(&path))
    }

    /// In alphabetical order, without the built-in lists.
    pub fn lexicon_names(&self) -> Vec<String> {
        self.lexicons().map(|shelf| shelf.names()).unwrap_or_default()
    }

    /// Its trained values go too, or the next list of that name would inherit them.
    pub fn remove_lexicon(&self, name: &str) -> Result<(), StorageError> {
        self.remove_files(&[self.lexicon_file(name)?, self.trained_values_file(name)?])
    }

    /// Where the values trained for an installed list are kept.
    pub fn trained_values_file(&self, name: &str) -> Result<PathBuf, StorageError> {
        Ok(self.lexicon_file(name)?.with_extension("leaves"))
    }

    /// Other values that the list had are put where `restore` finds them.
    pub fn keep_values(&self, name: &str, values: &[u8]) -> Result<(), StorageError> {
        let path = self.trained_values_file(name)?;
        if self.trained_values(name)?.is_some_and(|old| old != values) {
            self.remove_files(std::slice::from_ref(&path))?;
        }
        files::write(&path, values)
    }

    pub fn trained_values(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.trained_values_file(name)
            .map_or(Ok(None), |path| files::read_if_there(&path, LIST_LIMIT))
    }

    fn lexicon_file(&self, name: &str) -> Result<PathBuf, StorageError> {
        Ok(self.lexicons()?.path_of(&self.installed(name)?))
    }

    fn lexicons(&self) -> Result<Shelf, StorageError> {
        Ok(Shelf { folder: self.path("lexicons")?, extension: ".lexicon" })
    }

    fn installed(&self, name: &str) -> Result<String, StorageError> {
        self.lexicons().ok().and_then(|shelf| shelf.find(name)).ok_or_else(|| {
            let near = nearest(name, self.lexicon_names());
            StorageError::NoSuchLexicon { name: excerpt(name), near }
        })
    }
}

fn head(path: &Path) -> Result<Option<Head>, StorageError> {
    let front = files::read_range(path, 0..LONGEST_HEAD, LIST_LIMIT)?;
    installed_list::read_head(&front).map_err(stored(path))
}

fn stored(path: &Path) -> impl Fn(EnvelopeError) -> StorageError {
    move |error| StorageError::Stored { path: path.into(), error }
}
