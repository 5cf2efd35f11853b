//! Installed word lists, stored as finished graphs so that using one builds nothing.

use super::files::{self, LIST_LIMIT};
use super::place::{Shelf, nearest};
use super::{Home, StorageError};
use crate::formats::envelope::{self, EnvelopeError, Kind};
use crate::formats::text::excerpt;
use crate::tiles::{TILE_CODES, Tile};
use crate::words::{Dawg, Lexicon};
use serde::{Deserialize, Serialize};

/// Frozen: a change needs a new version of the envelope.
#[derive(Serialize, Deserialize)]
struct LexiconV1<'a> {
    alphabet: Vec<String>,
    dawg: &'a [u8],
}

impl Home {
    /// Replaces a list that has the same name in any case.
    pub fn install_lexicon(&self, name: &str, lexicon: &Lexicon) -> Result<(), StorageError> {
        if [Lexicon::BUILT_IN, "none"].iter().any(|taken| taken.eq_ignore_ascii_case(name)) {
            let why = "it has a meaning of its own after `lexicon=`";
            return Err(StorageError::BadName { name: name.to_owned(), why });
        }
        let path = self.lexicons()?.path_for(name)?;
        let stored = LexiconV1 { alphabet: lexicon.alphabet.clone(), dawg: lexicon.dawg.bytes() };
        let bytes = envelope::seal(Kind::Lexicon, &stored);
        if bytes.len() as u64 > LIST_LIMIT {
            return Err(StorageError::TooLarge { path, limit: LIST_LIMIT });
        }
        let _lock = Home::lock_folder_of(&path)?;
        files::write(&path, &bytes)
    }

    pub fn lexicon(&self, name: &str) -> Result<Lexicon, StorageError> {
        let name = self.installed(name)?;
        let path = self.lexicons()?.path_of(&name);
        let bytes = files::read(&path, LIST_LIMIT)?;
        unpack(name, &bytes).map_err(|error| StorageError::Stored { path, error })
    }

    /// In alphabetical order, without the built-in list.
    pub fn lexicon_names(&self) -> Vec<String> {
        self.lexicons().map(|shelf| shelf.names()).unwrap_or_default()
    }

    /// Its trained values go too, or the next list of that name would inherit them.
    pub fn remove_lexicon(&self, name: &str) -> Result<(), StorageError> {
        let path = self.lexicons()?.path_of(&self.installed(name)?);
        std::fs::remove_file(self.trained_values_file(name)?).ok();
        std::fs::remove_file(&path).map_err(StorageError::writing(&path))
    }

    /// Where the values trained for an installed list are kept.
    pub fn trained_values_file(&self, name: &str) -> Result<std::path::PathBuf, StorageError> {
        Ok(self.lexicons()?.path_of(&self.installed(name)?).with_extension("leaves"))
    }

    pub fn trained_values(&self, name: &str) -> Result<Option<Vec<u8>>, StorageError> {
        self.trained_values_file(name)
            .map_or(Ok(None), |path| files::read_if_there(&path, LIST_LIMIT))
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

fn unpack(name: String, bytes: &[u8]) -> Result<Lexicon, EnvelopeError> {
    const UNSOUND: EnvelopeError = EnvelopeError::Damaged("its word graph is unsound");
    let LexiconV1 { alphabet, dawg } = envelope::open(Kind::Lexicon, bytes)?;
    if alphabet.len() >= TILE_CODES {
        return Err(UNSOUND);
    }
    let letters = (1..=alphabet.len()).map(Tile::from_index).collect();
    let dawg = Dawg::from_bytes(dawg.to_vec(), letters).ok_or(UNSOUND)?;
    Ok(Lexicon { name, alphabet, dawg })
}
