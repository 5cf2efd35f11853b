//! The outcomes of finished games and puzzles, from which a player's statistics are worked out.

mod stored;

use super::files::{self, SAVE_LIMIT};
use super::{Home, StorageError};
use crate::formats::envelope::EnvelopeError;
use crate::game::{GameId, Level, PuzzleKind, RuleSet};
use crate::tiles::Points;
use jiff::civil::Date;
use std::cmp::Ordering;
use std::path::Path;

const FILE: &str = "statistics.bin";
/// A second copy, for when the first is damaged or missing.
const SPARE: &str = "statistics.spare";

/// Each list is in the order that it was counted.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Statistics {
    pub games: Vec<FinishedGame>,
    pub puzzles: Vec<TriedPuzzle>,
    pub shared: Vec<SharedGame>,
}

/// How a game went for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct FinishedGame {
    pub id: GameId,
    pub date: Date,
    pub rules: RuleSet,
    pub daily: Option<Date>,
    /// Whether it was the short daily.
    pub short: bool,
    pub score: Points,
    pub par: Option<Points>,
    pub top_total: Option<Points>,
    pub bingos: usize,
    pub best_word: Option<(String, Points)>,
    pub opponents: Vec<Opponent>,
    pub helped: bool,
    /// Whether anybody had a head start.
    pub has_handicap: bool,
}

/// A finished game of two people or more.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SharedGame {
    pub id: GameId,
    /// Whether it went on until the bag was empty, so that its scores say how people play.
    pub is_played_out: bool,
    pub people: Vec<PersonsGame>,
}

/// How a shared game went for one person.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PersonsGame {
    pub name: String,
    /// Without any head start.
    pub score: Points,
    /// How many players came before them, bots included.
    pub place: usize,
    /// Whether another player has the same place.
    pub is_tied: bool,
    pub best_word: Option<(String, Points)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Opponent {
    pub bot: Option<Level>,
    pub score: Points,
    /// `Greater` if the player won. A forfeit or a tie-break may overrule the scores.
    pub result: Ordering,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TriedPuzzle {
    pub id: GameId,
    pub date: Date,
    pub kind: PuzzleKind,
    /// Otherwise it was given up.
    pub solved: bool,
    pub helped: bool,
}

/// What a file of statistics turned out to hold.
enum Found {
    Nothing,
    Sound(Statistics),
    Damaged(Vec<u8>, EnvelopeError),
}

impl Home {
    pub fn statistics(&self) -> Result<Statistics, StorageError> {
        let (Ok(path), Ok(spare)) = (self.path(FILE), self.path(SPARE)) else {
            return Ok(Statistics::default());
        };
        let mut damage = None;
        for path in [path, spare] {
            match look_in(&path)? {
                Found::Nothing => {}
                Found::Sound(statistics) => return Ok(statistics),
                Found::Damaged(_, error) => {
                    damage = damage.or(Some(StorageError::Stored { path, error }))
                }
            }
        }
        damage.map_or(Ok(Statistics::default()), Err)
    }

    /// Counts a game once, and says whether this was the first time. With `replace`, a game that
    /// was counted before takes the new outcome.
    pub fn count_game(&self, outcome: FinishedGame, replace: bool) -> Result<bool, StorageError> {
        self.update_statistics(|Statistics { games, .. }| {
            let earlier = games.iter().position(|known| known.id == outcome.id);
            match earlier {
                None => games.push(outcome),
                Some(at) if replace => games[at] = outcome,
                Some(_) => {}
            }
            earlier.is_none()
        })
    }

    /// Like [`Home::count_game`], for games of several people.
    pub fn count_shared(&self, outcomes: &[SharedGame], replace: bool) -> Result<(), StorageError> {
        self.update_statistics(|Statistics { shared, .. }| {
            for outcome in outcomes {
                match shared.iter_mut().find(|known| known.id == outcome.id) {
                    None => shared.push(outcome.clone()),
                    Some(known) if replace => known.clone_from(outcome),
                    Some(_) => {}
                }
            }
        })
    }

    /// Counts a puzzle's first outcome only, and says whether this was it.
    pub fn count_puzzle(&self, outcome: TriedPuzzle) -> Result<bool, StorageError> {
        self.update_statistics(|Statistics { puzzles, .. }| {
            let is_first = puzzles.iter().all(|known| known.id != outcome.id);
            puzzles.extend(is_first.then_some(outcome));
            is_first
        })
    }

    /// Writes both copies afresh, so a damaged or missing one is restored from the other.
    fn update_statistics<T>(
        &self,
        change: impl FnOnce(&mut Statistics) -> T,
    ) -> Result<T, StorageError> {
        let (path, spare) = (self.path(FILE)?, self.path(SPARE)?);
        let _lock = Home::lock_folder_of(&path)?;
        let mut statistics = Statistics::default();
        for copy in [&path, &spare] {
            match look_in(copy)? {
                Found::Nothing => {}
                Found::Sound(found) => {
                    statistics = found;
                    break;
                }
                Found::Damaged(bytes, _) => drop(files::set_aside(copy, &bytes)?),
            }
        }
        let answer = change(&mut statistics);
        let bytes = stored::write(statistics);
        files::write(&path, &bytes)?;
        files::write(&spare, &bytes)?;
        Ok(answer)
    }
}

/// A newer version's file is an error, so that it is never replaced.
fn look_in(path: &Path) -> Result<Found, StorageError> {
    let Some(bytes) = files::read_if_there(path, SAVE_LIMIT)? else { return Ok(Found::Nothing) };
    match stored::read(&bytes) {
        Ok(statistics) => Ok(Found::Sound(statistics)),
        Err(error @ EnvelopeError::Newer(_)) => {
            Err(StorageError::Stored { path: path.into(), error })
        }
        Err(error) => Ok(Found::Damaged(bytes, error)),
    }
}
