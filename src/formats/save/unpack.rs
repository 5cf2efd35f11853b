//! From the stored structs to a game. A right checksum proves only that the file is as it was
//! written, so every value is checked before the game may rely on it.

use super::unpack_events::{Reader, keyword, points};
use super::{SaveError, SaveError::Invalid, Summary, v1};
use crate::game::{
    Board, Draft, Event, Game, GameId, GameKind, History, IllegalMove, Layout, Move, Player,
    Premium, Puzzle, Rules, Seat, Setup, Square, State, StepId, WordList,
};
use crate::tiles::{Bag, Points, Seed, TileKind, TileSet};
use jiff::Timestamp;
use jiff::civil::Date;

pub fn summary(stored: v1::Summary) -> Result<Summary, SaveError> {
    if !(1..=Rules::MOST_SEATS).contains(&stored.players.len()) {
        return Err(Invalid("players"));
    }
    Ok(Summary {
        id: GameId(stored.id),
        saved_at: Timestamp::from_microsecond(stored.saved_at).map_err(|_| Invalid("a date"))?,
        scores: stored.players.iter().map(|&(_, score)| points(score)).collect::<Result<_, _>>()?,
        players: stored.players.into_iter().map(|(name, _)| name).collect(),
        turn: stored.turn as usize,
        over: stored.over,
        rules: keyword(&stored.rules)?,
        daily: stored.daily.map(date).transpose()?,
    })
}

pub fn game(stored: v1::Game) -> Result<Game, SaveError> {
    if stored.steps.len() > History::MOST_STEPS {
        return Err(SaveError::TooLong);
    }
    let rules = rules(stored.rules)?;
    let reader = Reader(&rules);
    let player = |(name, level): (String, Option<String>)| {
        Ok::<_, SaveError>(Player { name, bot: level.as_deref().map(keyword).transpose()? })
    };
    let players = stored.players.into_iter().map(player).collect::<Result<_, _>>()?;
    let kind = match stored.origin {
        v1::Origin::Dealt => GameKind::Dealt,
        v1::Origin::Position => GameKind::Position,
        v1::Origin::Record => GameKind::Record,
        v1::Origin::Sheet => GameKind::Sheet,
    };

    let mut steps = stored.steps.into_iter();
    let root = steps.next().filter(|root| root.parent.is_none()).ok_or(Invalid("a history"))?;
    let events = reader.events(root.events)?;
    let mut game =
        Game::new(rules.clone(), players, setup(stored.setup, &reader)?, kind, |draft| {
            events.into_iter().try_for_each(|event| draft.push(event))
        })?;
    let history = &mut game.history;
    *history.notes_mut(StepId::ROOT) = root.notes;
    for step in steps {
        let parent = step_id(step.parent.ok_or(Invalid("a history"))?, history)?;
        let events = reader.events(step.events)?;
        let state = replay(history.step(parent).state.clone(), &events, &rules)?;
        let id = history.attach(parent, events, state);
        *history.notes_mut(id) = step.notes;
        if step.preferred {
            history.prefer(id);
        }
    }
    history.go_to(step_id(stored.cursor, history)?);
    for (name, step) in stored.marks {
        history.mark(&name, step_id(step, history)?);
    }

    game.kind = daily_or_puzzle(stored.mode, &reader, &game.history)?.unwrap_or(game.kind);
    game.id = GameId(stored.id);
    game.title = stored.title;
    game.word_list = match stored.word_list {
        v1::WordList::BuiltIn => WordList::BuiltIn,
        v1::WordList::Unchecked => WordList::Unchecked,
        v1::WordList::Installed(name) => WordList::Installed(name),
        v1::WordList::File(path) => WordList::File(path.into()),
    };
    game.house_words = stored.house_words.into_iter().collect();
    (game.helped, game.revealed) = (stored.helped, stored.revealed);
    Ok(game)
}

/// Only a record may hold a play that breaks the rules of placement.
fn replay(mut state: State, events: &[Event], rules: &Rules) -> Result<State, IllegalMove> {
    for event in events {
        if let Event::Play { play, .. } | Event::Duplicate { top: play, .. } = event
            && !state.recording
        {
            play.check(state.board(), rules)?;
        }
        state.apply(event, rules)?;
    }
    Ok(state)
}

fn step_id(index: u32, history: &History) -> Result<StepId, SaveError> {
    let index = index as usize;
    (index < history.steps().len()).then_some(StepId(index)).ok_or(Invalid("a history"))
}

fn rules(stored: v1::Rules) -> Result<Rules, SaveError> {
    let kinds = stored.tiles.into_iter().map(|(label, count, value, vowel)| TileKind {
        label,
        count: count.into(),
        value: Points(value),
        vowel,
    });
    let tiles = TileSet::new(&stored.tiles_name, kinds.collect()).map_err(|_| Invalid("tiles"))?;
    let rows = stored.layout.iter().map(|row| row.chars().map(Premium::from_sign).collect());
    let start = Square::new(stored.start.0.into(), stored.start.1.into());
    let layout = rows
        .collect::<Option<_>>()
        .and_then(|rows| Layout::new(&stored.layout_name, rows, start).ok())
        .ok_or(Invalid("a board"))?;
    let rules = Rules {
        set: keyword(&stored.set)?,
        tiles: tiles.into(),
        layout: layout.into(),
        hand_size: stored.hand_size.into(),
        opening: keyword(&stored.opening)?,
        ending: keyword(&stored.ending)?,
        challenge: keyword(&stored.challenge)?,
        bingo: Points(stored.bingo),
        exchange_minimum: stored.exchange_minimum.into(),
        scoreless_limit: stored.scoreless_limit.into(),
    };
    if rules.are_sound() { Ok(rules) } else { Err(Invalid("rules")) }
}

fn setup(stored: v1::Setup, reader: &Reader) -> Result<Setup, SaveError> {
    let mut board = Board::empty(reader.0.layout.side());
    for (row, column, code) in stored.board {
        let square = Square::new(reader.place(row)?, reader.place(column)?);
        board.put(square, reader.face(code)?);
    }
    let progress = (stored.fixed.into(), stored.stirs.into());
    let bag = Bag::restored(reader.tiles(&stored.bag)?, Seed(stored.seed), progress);
    Ok(Setup {
        board,
        scores: stored.scores.into_iter().map(points).collect::<Result<_, _>>()?,
        to_move: Seat(stored.to_move.into()),
        scoreless: stored.scoreless.into(),
        bag: bag.ok_or(Invalid("a bag"))?,
    })
}

fn daily_or_puzzle(
    stored: v1::Mode,
    reader: &Reader,
    history: &History,
) -> Result<Option<GameKind>, SaveError> {
    let (kind, seed, answer) = match stored {
        v1::Mode::Free => return Ok(None),
        v1::Mode::Daily(day) => {
            return Ok(Some(GameKind::Daily { date: date(day)?, short: false }));
        }
        v1::Mode::Puzzle { kind, seed, answer } => (keyword(&kind)?, seed.map(Seed), answer),
    };
    let answer = match answer {
        v1::Move::Play(play) => Move::Play(reader.play(play)?),
        v1::Move::Exchange(tiles) => Move::Exchange(reader.hand(&tiles)?),
        v1::Move::Pass => Move::Pass,
    };
    Draft::new(reader.0, &history.step(StepId::ROOT).state).make(&answer)?;
    Ok(Some(GameKind::Puzzle(Puzzle { kind, seed, answer })))
}

fn date((year, month, day): v1::Date) -> Result<Date, SaveError> {
    Date::new(year, month, day).map_err(|_| Invalid("a date"))
}
