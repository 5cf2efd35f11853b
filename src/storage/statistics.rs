//! The outcomes of finished games, from which a player's statistics are worked out.

use super::files::{self, SAVE_LIMIT};
use super::{Home, StorageError};
use crate::formats::envelope::{self, EnvelopeError, Kind};
use crate::game::{GameId, Keyword, Level, RuleSet};
use crate::tiles::Points;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::path::Path;

const FILE: &str = "statistics.bin";
/// A second copy, for when the first is damaged.
const SPARE: &str = "statistics.spare";

/// How a game went for the player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Outcome {
    pub id: GameId,
    pub date: Date,
    pub rules: RuleSet,
    pub daily: Option<Date>,
    pub score: Points,
    pub par: Option<Points>,
    pub top_total: Option<Points>,
    pub bingos: usize,
    pub best_word: Option<(String, Points)>,
    /// Each one's level, if a bot, and score.
    pub opponents: Vec<(Option<Level>, Points)>,
    pub helped: bool,
}

/// Frozen: a change needs a new version of the envelope.
#[derive(Serialize, Deserialize)]
struct OutcomeV1 {
    id: u64,
    date: (i16, i8, i8),
    rules: String,
    daily: Option<(i16, i8, i8)>,
    score: i32,
    par: Option<i32>,
    top_total: Option<i32>,
    bingos: u16,
    best_word: Option<(String, i32)>,
    opponents: Vec<(Option<String>, i32)>,
    helped: bool,
}

/// What a file of statistics turned out to hold.
enum Found {
    Nothing,
    Sound(Vec<Outcome>),
    Damaged(Vec<u8>, EnvelopeError),
}

impl Home {
    /// In the order that they were counted.
    pub fn outcomes(&self) -> Result<Vec<Outcome>, StorageError> {
        let (Ok(path), Ok(spare)) = (self.path(FILE), self.path(SPARE)) else {
            return Ok(Vec::new());
        };
        match look_in(&path)? {
            Found::Nothing => Ok(Vec::new()),
            Found::Sound(outcomes) => Ok(outcomes),
            Found::Damaged(_, error) => match look_in(&spare)? {
                Found::Sound(outcomes) => Ok(outcomes),
                _ => Err(StorageError::Stored { path, error }),
            },
        }
    }

    /// Counts a game once, and says whether this was the first time. With `replace`, a game that
    /// was counted before takes the new outcome.
    pub fn count_game(&self, outcome: Outcome, replace: bool) -> Result<bool, StorageError> {
        let (path, spare) = (self.path(FILE)?, self.path(SPARE)?);
        let _lock = Home::lock_folder_of(&path)?;
        let mut outcomes = Vec::new();
        let mut repairing = false;
        for copy in [&path, &spare] {
            match look_in(copy)? {
                Found::Nothing => break,
                Found::Sound(found) => {
                    outcomes = found;
                    break;
                }
                Found::Damaged(bytes, _) => {
                    files::set_aside(copy, &bytes)?;
                    repairing = true;
                }
            }
        }
        let earlier = outcomes.iter().position(|known| known.id == outcome.id);
        match earlier {
            None => outcomes.push(outcome),
            Some(at) if replace => outcomes[at] = outcome,
            Some(_) if repairing => {}
            Some(_) => return Ok(false),
        }
        let bytes =
            envelope::seal(Kind::Stats, &outcomes.into_iter().map(pack).collect::<Vec<_>>());
        files::write(&path, &bytes)?;
        files::write(&spare, &bytes)?;
        Ok(earlier.is_none())
    }
}

/// A newer version's file is an error, so that it is never replaced.
fn look_in(path: &Path) -> Result<Found, StorageError> {
    let Some(bytes) = files::read_if_there(path, SAVE_LIMIT)? else { return Ok(Found::Nothing) };
    let outcomes = envelope::open(Kind::Stats, &bytes).and_then(|stored: Vec<OutcomeV1>| {
        let outcomes: Option<_> = stored.into_iter().map(unpack).collect();
        outcomes.ok_or(EnvelopeError::Damaged("it holds an impossible result"))
    });
    match outcomes {
        Ok(outcomes) => Ok(Found::Sound(outcomes)),
        Err(error @ EnvelopeError::Newer(_)) => {
            Err(StorageError::Stored { path: path.into(), error })
        }
        Err(error) => Ok(Found::Damaged(bytes, error)),
    }
}

fn pack(outcome: Outcome) -> OutcomeV1 {
    let date = |date: Date| (date.year(), date.month(), date.day());
    let opponent =
        |(level, score): (Option<Level>, Points)| (level.map(|it| it.word().into()), score.0);
    OutcomeV1 {
        id: outcome.id.0,
        date: date(outcome.date),
        rules: outcome.rules.word().to_owned(),
        daily: outcome.daily.map(date),
        score: outcome.score.0,
        par: outcome.par.map(|par| par.0),
        top_total: outcome.top_total.map(|total| total.0),
        bingos: outcome.bingos as u16,
        best_word: outcome.best_word.map(|(word, score)| (word, score.0)),
        opponents: outcome.opponents.into_iter().map(opponent).collect(),
        helped: outcome.helped,
    }
}

fn unpack(stored: OutcomeV1) -> Option<Outcome> {
    let date = |(year, month, day)| Date::new(year, month, day).ok();
    let points = |number: i32| Points::checked(number.into());
    let opponent = |(level, score): (Option<String>, i32)| {
        Some((if_given(level.as_deref(), Level::from_word)?, points(score)?))
    };
    Some(Outcome {
        id: GameId(stored.id),
        date: date(stored.date)?,
        rules: RuleSet::from_word(&stored.rules)?,
        daily: if_given(stored.daily, date)?,
        score: points(stored.score)?,
        par: if_given(stored.par, points)?,
        top_total: if_given(stored.top_total, points)?,
        bingos: stored.bingos.into(),
        best_word: if_given(stored.best_word, |(word, score)| Some((word, points(score)?)))?,
        opponents: stored.opponents.into_iter().map(opponent).collect::<Option<_>>()?,
        helped: stored.helped,
    })
}

/// Checks an optional field; the outer `None` means that the check failed.
fn if_given<T, U>(field: Option<T>, check: impl FnOnce(T) -> Option<U>) -> Option<Option<U>> {
    field.map_or(Some(None), |value| check(value).map(Some))
}
