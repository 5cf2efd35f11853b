//! The statistics as the file holds them. Each version's structs are frozen.

use super::{FinishedGame, Forfeiter, Statistics, TriedPuzzle};
use crate::formats::envelope::{self, EnvelopeError, Kind};
use crate::game::{GameId, Keyword, Level, PuzzleKind, RuleSet};
use crate::tiles::Points;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

/// Year, month and day.
type StoredDate = (i16, i8, i8);

/// Version 1 is a list of these.
#[derive(Serialize, Deserialize)]
struct FinishedGameV1 {
    id: u64,
    date: StoredDate,
    rules: String,
    daily: Option<StoredDate>,
    score: i32,
    par: Option<i32>,
    top_total: Option<i32>,
    bingos: u16,
    best_word: Option<(String, i32)>,
    opponents: Vec<(Option<String>, i32)>,
    helped: bool,
}

#[derive(Serialize, Deserialize)]
struct StatisticsV2 {
    games: Vec<FinishedGameV2>,
    puzzles: Vec<PuzzleV2>,
}

#[derive(Serialize, Deserialize)]
struct FinishedGameV2 {
    basic: FinishedGameV1,
    short: bool,
    /// 0 for the player, and from 1 for the opponents.
    forfeiter: Option<u8>,
}

#[derive(Serialize, Deserialize)]
struct PuzzleV2 {
    id: u64,
    date: StoredDate,
    kind: String,
    solved: bool,
    helped: bool,
}

pub fn read(bytes: &[u8]) -> Result<Statistics, EnvelopeError> {
    let stored = match envelope::version(Kind::Stats, bytes)? {
        1 => migrate(envelope::open(Kind::Stats, bytes)?),
        _ => envelope::open(Kind::Stats, bytes)?,
    };
    let games: Option<_> = stored.games.into_iter().map(unpack).collect();
    let puzzles: Option<_> = stored.puzzles.into_iter().map(unpack_puzzle).collect();
    let statistics = games.zip(puzzles).map(|(games, puzzles)| Statistics { games, puzzles });
    statistics.ok_or(EnvelopeError::Damaged("it holds an impossible result"))
}

pub fn write(Statistics { games, puzzles }: Statistics) -> Vec<u8> {
    let games = games.into_iter().map(pack).collect();
    let puzzles = puzzles.into_iter().map(pack_puzzle).collect();
    envelope::seal(Kind::Stats, &StatisticsV2 { games, puzzles })
}

fn migrate(games: Vec<FinishedGameV1>) -> StatisticsV2 {
    let games =
        games.into_iter().map(|basic| FinishedGameV2 { basic, short: false, forfeiter: None });
    StatisticsV2 { games: games.collect(), puzzles: Vec::new() }
}

fn pack(outcome: FinishedGame) -> FinishedGameV2 {
    let opponent =
        |(level, score): (Option<Level>, Points)| (level.map(|it| it.word().into()), score.0);
    let basic = FinishedGameV1 {
        id: outcome.id.0,
        date: pack_date(outcome.date),
        rules: outcome.rules.word().to_owned(),
        daily: outcome.daily.map(pack_date),
        score: outcome.score.0,
        par: outcome.par.map(|par| par.0),
        top_total: outcome.top_total.map(|total| total.0),
        bingos: outcome.bingos as u16,
        best_word: outcome.best_word.map(|(word, score)| (word, score.0)),
        opponents: outcome.opponents.into_iter().map(opponent).collect(),
        helped: outcome.helped,
    };
    let forfeiter = outcome.forfeiter.map(|who| match who {
        Forfeiter::Player => 0,
        Forfeiter::Opponent(index) => index as u8 + 1,
    });
    FinishedGameV2 { basic, short: outcome.short, forfeiter }
}

fn unpack(
    FinishedGameV2 { basic: stored, short, forfeiter }: FinishedGameV2,
) -> Option<FinishedGame> {
    let points = |number: i32| Points::checked(number.into());
    let opponent = |(level, score): (Option<String>, i32)| {
        Some((if_given(level.as_deref(), Level::from_word)?, points(score)?))
    };
    let forfeiter = if_given(forfeiter, |number| match usize::from(number).checked_sub(1) {
        None => Some(Forfeiter::Player),
        Some(index) => (index < stored.opponents.len()).then_some(Forfeiter::Opponent(index)),
    })?;
    Some(FinishedGame {
        id: GameId(stored.id),
        date: unpack_date(stored.date)?,
        rules: RuleSet::from_word(&stored.rules)?,
        daily: if_given(stored.daily, unpack_date)?,
        short,
        score: points(stored.score)?,
        par: if_given(stored.par, points)?,
        top_total: if_given(stored.top_total, points)?,
        bingos: stored.bingos.into(),
        best_word: if_given(stored.best_word, |(word, score)| Some((word, points(score)?)))?,
        opponents: stored.opponents.into_iter().map(opponent).collect::<Option<_>>()?,
        forfeiter,
        helped: stored.helped,
    })
}

fn pack_puzzle(TriedPuzzle { id, date, kind, solved, helped }: TriedPuzzle) -> PuzzleV2 {
    PuzzleV2 { id: id.0, date: pack_date(date), kind: kind.word().to_owned(), solved, helped }
}

fn unpack_puzzle(PuzzleV2 { id, date, kind, solved, helped }: PuzzleV2) -> Option<TriedPuzzle> {
    let (date, kind) = (unpack_date(date)?, PuzzleKind::from_word(&kind)?);
    Some(TriedPuzzle { id: GameId(id), date, kind, solved, helped })
}

fn pack_date(date: Date) -> StoredDate {
    (date.year(), date.month(), date.day())
}

fn unpack_date((year, month, day): StoredDate) -> Option<Date> {
    Date::new(year, month, day).ok()
}

/// Checks an optional field; the outer `None` means that the check failed.
fn if_given<T, U>(field: Option<T>, check: impl FnOnce(T) -> Option<U>) -> Option<Option<U>> {
    field.map_or(Some(None), |value| check(value).map(Some))
}
