//! Saved games: the setup and every step's events, from which loading replays the whole tree.

pub mod journal;
mod migrate;
mod pack;
mod unpack;
mod unpack_events;
mod v1;
mod v2;
mod v3;

use super::envelope::{self, EnvelopeError, Kind};
use crate::game::{Game, GameId, History, IllegalMove, Impossible, RuleSet};
use crate::tiles::Points;
use jiff::Timestamp;
use jiff::civil::Date;

#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum SaveError {
    #[error(transparent)]
    Envelope(#[from] EnvelopeError),
    #[error("it is damaged (no game has such {0})")]
    Invalid(&'static str),
    #[error("it is damaged (in the game that it holds, {0})")]
    Impossible(#[from] IllegalMove),
    #[error("it holds more than {} steps", History::MOST_STEPS)]
    TooLong,
}

impl SaveError {
    /// Whether the file is a sound save that this version is too old for.
    pub fn is_newer(&self) -> bool {
        matches!(self, SaveError::Envelope(EnvelopeError::Newer(_)))
    }
}

impl From<Impossible> for SaveError {
    fn from(impossible: Impossible) -> SaveError {
        SaveError::Impossible(impossible.into())
    }
}

/// What a list of saves says about each, at the step where it was left.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Summary {
    pub id: GameId,
    pub saved_at: Timestamp,
    pub players: Vec<String>,
    pub turn: usize,
    pub scores: Vec<Points>,
    pub over: bool,
    pub rules: RuleSet,
    pub daily: Option<Date>,
}

impl Summary {
    fn of(game: &Game, saved_at: Timestamp) -> Summary {
        let state = game.state();
        Summary {
            id: game.id,
            saved_at,
            players: game.players.iter().map(|player| player.name.clone()).collect(),
            turn: state.turn,
            scores: state.scores(),
            over: state.is_over(),
            rules: game.rules.set,
            daily: game.kind.daily_date(),
        }
    }
}

pub fn write(game: &Game, saved_at: Timestamp) -> Vec<u8> {
    envelope::seal(Kind::Save, &pack::save(game, saved_at))
}

/// A save of any version, as the current one.
fn open(bytes: &[u8]) -> Result<v3::Save<'_>, EnvelopeError> {
    match envelope::version(Kind::Save, bytes)? {
        1 => envelope::open::<v1::Save>(Kind::Save, bytes).map(|it| v2::Save::from(it).into()),
        2 => envelope::open::<v2::Save>(Kind::Save, bytes).map(Into::into),
        _ => envelope::open(Kind::Save, bytes),
    }
}

pub fn read(bytes: &[u8]) -> Result<Game, SaveError> {
    let (game, summary) = unpack::save(open(bytes)?)?;
    let agrees = Summary::of(&game, summary.saved_at) == summary;
    if agrees { Ok(game) } else { Err(SaveError::Invalid("a summary")) }
}

/// Checks the checksum, but replays nothing. Every version begins with the same summary.
pub fn summary(bytes: &[u8]) -> Result<Summary, SaveError> {
    unpack::summary(envelope::open_front(Kind::Save, bytes)?)
}
