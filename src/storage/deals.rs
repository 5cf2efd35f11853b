//! What the player has seen of recent deals. A save cannot know what happened after it was made.

use super::files::{self, TEXT_LIMIT};
use super::{Home, StorageError};
use crate::formats::envelope::{self, EnvelopeError, Kind};
use serde::{Deserialize, Serialize};

const FILE: &str = "deals.bin";
/// The oldest are forgotten, since the file is read at every move.
const MOST_DEALS: usize = 2000;

/// Version 1 of the file is a list of these, so the fields are frozen.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeenDeal {
    /// The same for all games with the same draws.
    pub key: u64,
    /// The most moves that were made in it, and whether it ended there.
    pub turn: u32,
    pub over: bool,
    pub helped: bool,
    /// The mover's tiles when it was last put aside unfinished, as they are written.
    pub rack: String,
    /// A checksum of the board then, unless that was empty.
    pub board: Option<u32>,
}

impl Home {
    /// The oldest first; none if they cannot be read.
    pub fn seen_deals(&self) -> Vec<SeenDeal> {
        self.read_deals().unwrap_or_default()
    }

    pub fn update_deals(
        &self,
        change: impl FnOnce(&mut Vec<SeenDeal>),
    ) -> Result<(), StorageError> {
        let path = self.path(FILE)?;
        let _lock = Home::lock_folder_of(&path)?;
        let old = self.read_deals()?;
        let mut deals = old.clone();
        change(&mut deals);
        deals.drain(..deals.len().saturating_sub(MOST_DEALS));
        if deals == old {
            Ok(())
        } else {
            files::write(&path, &envelope::seal(Kind::Deals, &deals))
        }
    }

    /// A damaged file starts afresh. A newer version's is an error, so that it is never replaced.
    fn read_deals(&self) -> Result<Vec<SeenDeal>, StorageError> {
        let path = self.path(FILE)?;
        let bytes = files::read_if_there(&path, TEXT_LIMIT)?.unwrap_or_default();
        match envelope::open(Kind::Deals, &bytes) {
            Err(error @ EnvelopeError::Newer(_)) => Err(StorageError::Stored { path, error }),
            deals => Ok(deals.unwrap_or_default()),
        }
    }
}
