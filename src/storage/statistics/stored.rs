//! The statistics as the file holds them. Each version's structs are frozen.

use super::{FinishedGame, Opponent, Statistics, TriedPuzzle};
use super::{PersonsGame, SharedGame};
use crate::formats::envelope::{self, EnvelopeError, Kind};
use crate::game::{GameId, Keyword, Level, PuzzleKind, RuleSet};
use crate::tiles::Points;
use jiff::civil::Date;
use serde::{Deserialize, Serialize};
use std::cmp::Ordering;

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
struct StoredV2 {
    games: Vec<FinishedGameV2>,
    puzzles: Vec<PuzzleV2>,
}

#[derive(Serialize, Deserialize)]
struct StoredV3 {
    games: Vec<FinishedGameV3>,
    puzzles: Vec<PuzzleV2>,
    shared: Vec<SharedV3>,
}

#[derive(Serialize, Deserialize)]
struct SharedV3 {
    id: u64,
    is_played_out: bool,
    people: Vec<PersonV3>,
}

#[derive(Serialize, Deserialize)]
struct PersonV3 {
    name: String,
    score: i32,
    place: u8,
    is_tied: bool,
    best_word: Option<(String, i32)>,
}

#[derive(Serialize, Deserialize)]
struct FinishedGameV2 {
    basic: FinishedGameV1,
    short: bool,
    /// 0 for the player, and from 1 for the opponents.
    forfeiter: Option<u8>,
}

#[derive(Serialize, Deserialize)]
struct FinishedGameV3 {
    basic: FinishedGameV1,
    short: bool,
    /// Against each opponent: 1 for a win, 0 for a tie and -1 for a loss.
    results: Vec<i8>,
    has_handicap: bool,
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
        1 => from_v2(from_v1(envelope::open(Kind::Stats, bytes)?)),
        2 => from_v2(envelope::open(Kind::Stats, bytes)?),
        _ => envelope::open(Kind::Stats, bytes)?,
    };
    let games: Option<_> = stored.games.into_iter().map(unpack).collect();
    let puzzles: Option<_> = stored.puzzles.into_iter().map(unpack_puzzle).collect();
    let shared: Option<_> = stored.shared.into_iter().map(unpack_shared).collect();
    let statistics = games.zip(puzzles).zip(shared).map(|((games, puzzles), shared)| Statistics {
        games,
        puzzles,
        shared,
    });
    statistics.ok_or(EnvelopeError::Damaged("it holds an impossible result"))
}

pub fn write(Statistics { games, puzzles, shared }: Statistics) -> Vec<u8> {
    let games = Vec::from_iter(games.into_iter().map(pack));
    let puzzles = puzzles.into_iter().map(pack_puzzle).collect();
    let shared = shared.into_iter().map(pack_shared).collect();
    envelope::seal(Kind::Stats, &StoredV3 { games, puzzles, shared })
}

fn from_v1(games: Vec<FinishedGameV1>) -> StoredV2 {
    let games =
        games.into_iter().map(|basic| FinishedGameV2 { basic, short: false, forfeiter: None });
    StoredV2 { games: games.collect(), puzzles: Vec::new() }
}

fn from_v2(StoredV2 { games, puzzles }: StoredV2) -> StoredV3 {
    let game = |FinishedGameV2 { basic, short, forfeiter }| {
        let result = |(number, (_, score)): (usize, &(_, i32))| match forfeiter.map(usize::from) {
            Some(0) => -1,
            Some(loser) if loser == number => 1,
            _ => basic.score.cmp(score) as i8,
        };
        let results = (1..).zip(&basic.opponents).map(result).collect();
        FinishedGameV3 { basic, short, results, has_handicap: false }
    };
    StoredV3 { games: games.into_iter().map(game).collect(), puzzles, shared: Vec::new() }
}

fn pack(outcome: FinishedGame) -> FinishedGameV3 {
    let opponent = |it: &Opponent| (it.bot.map(|level| level.to_string()), it.score.0);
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
        opponents: outcome.opponents.iter().map(opponent).collect(),
        helped: outcome.helped,
    };
    let results = outcome.opponents.iter().map(|it| it.result as i8).collect();
    FinishedGameV3 { basic, short: outcome.short, results, has_handicap: outcome.has_handicap }
}

fn unpack(
    FinishedGameV3 { basic: stored, short, results, has_handicap }: FinishedGameV3,
) -> Option<FinishedGame> {
    let opponent = |(nth, (level, score)): (usize, (Option<String>, i32))| {
        let bot = if_given(level.as_deref(), Level::from_word)?;
        let result: Ordering = results.get(nth)?.cmp(&0);
        Some(Opponent { bot, score: points(score)?, result })
    };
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
        opponents: stored.opponents.into_iter().enumerate().map(opponent).collect::<Option<_>>()?,
        helped: stored.helped,
        has_handicap,
    })
}

fn pack_shared(SharedGame { id, is_played_out, people }: SharedGame) -> SharedV3 {
    let person = |PersonsGame { name, score, place, is_tied, best_word }| {
        let best_word = best_word.map(|(word, score)| (word, score.0));
        PersonV3 { name, score: score.0, place: place as u8, is_tied, best_word }
    };
    SharedV3 { id: id.0, is_played_out, people: people.into_iter().map(person).collect() }
}

fn unpack_shared(SharedV3 { id, is_played_out, people }: SharedV3) -> Option<SharedGame> {
    let person = |PersonV3 { name, score, place, is_tied, best_word }| {
        let best_word = if_given(best_word, |(word, score)| Some((word, points(score)?)))?;
        Some(PersonsGame { name, score: points(score)?, place: place.into(), is_tied, best_word })
    };
    Some(SharedGame {
        id: GameId(id),
        is_played_out,
        people: people.into_iter().map(person).collect::<Option<_>>()?,
    })
}

fn points(number: i32) -> Option<Points> {
    Points::checked(number.into())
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
