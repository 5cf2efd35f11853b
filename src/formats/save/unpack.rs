//! From the stored structs to a game. A right checksum proves only that the file is as it was
//! written, so every value is checked before the game may rely on it.

use super::unpack_events::{Reader, keyword, points};
use super::{SaveError, SaveError::Invalid, Summary, v1, v2, v3};
use crate::game::Level;
use crate::game::{
    Board, Clocks, Draft, Event, Game, GameId, GameKind, History, IllegalMove, Layout, LexiconId,
    Move, Player, Premium, Puzzle, Rules, Seat, Setup, Square, State, StepId, TimeControl,
};
use crate::tiles::{Bag, Points, Seed, TileKind, TileSet};
use jiff::Timestamp;
use jiff::civil::Date;
use std::time::Duration;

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

/// The game, and what the save says that it is.
pub fn save(stored: v3::Save) -> Result<(Game, Summary), SaveError> {
    if stored.steps.len() > History::MOST_STEPS {
        return Err(SaveError::TooLong);
    }
    let mut steps = stored.steps.into_iter();
    let root = steps.next().filter(|root| root.parent.is_none()).ok_or(Invalid("a history"))?;
    let mut game = start(stored.header, &root)?;
    let (history, rules) = (&mut game.history, &game.rules);
    *history.notes_mut(StepId::ROOT) = root.notes;
    // Most steps follow the one before them, whose position is at hand.
    let mut last = (StepId::ROOT, history.state().clone());
    for step in steps {
        let parent = step_id(step.parent.ok_or(Invalid("a history"))?, history)?;
        let events = Reader(rules).events(&step.events)?;
        let before = if last.0 == parent { last.1 } else { history.state_at(parent) };
        let state = replay(before, &events, rules)?;
        let id = history.attach(parent, events, state.clone());
        *history.notes_mut(id) = step.notes;
        if step.preferred {
            history.prefer(id);
        }
        last = (id, state);
    }
    history.go_to(step_id(stored.cursor, history)?);
    for (name, step) in stored.marks {
        history.mark(&name, step_id(step, history)?);
    }
    Ok((game, summary(stored.summary)?))
}

/// The game at its first step.
fn start(header: v3::Header, root: &v2::Step) -> Result<Game, SaveError> {
    let v3::Header { basic: stored, breaks_ties, pass_limit, lexicon_guessed, without_hints } =
        header;
    let rules = rules(stored.rules, breaks_ties, pass_limit)?;
    let reader = Reader(&rules);
    let player = |(seat, (name, level)): (usize, (String, Option<String>))| {
        let bot =
            level.map(|level| Level::from_word(&level).ok_or(Invalid("a bot"))).transpose()?;
        Ok::<_, SaveError>(Player { name, bot, has_hints: !without_hints.contains(&(seat as u8)) })
    };
    let players = stored.players.into_iter().enumerate().map(player).collect::<Result<_, _>>()?;
    let (setup, events) = (setup(stored.setup, &reader)?, reader.events(&root.events)?);
    let mut game =
        Game::new(rules.clone(), players, setup, kind(stored.kind, &reader)?, |draft| {
            events.into_iter().try_for_each(|event| draft.push(event))
        })?;
    if let Some(puzzle) = game.kind.puzzle() {
        Draft::new(&rules, game.state()).make(&puzzle.answer)?;
    }
    game.id = GameId(stored.id);
    game.bot_phonies = stored.bot_phonies;
    game.clocks = stored.clocks.map(|it| clocks(it, game.players.len())).transpose()?;
    game.word_list = match stored.word_list {
        v2::WordList::Wordnik => LexiconId::BuiltIn,
        v2::WordList::Family => LexiconId::Family,
        v2::WordList::Unchecked => LexiconId::Unchecked,
        v2::WordList::Installed(name) => LexiconId::Installed(name),
        v2::WordList::File(path) => LexiconId::File(path.into()),
    };
    (game.lexicon_guessed, game.missing_lexicon) = (lexicon_guessed, stored.missing_lexicon);
    game.house_words = stored.house_words.into_iter().collect();
    (game.title, game.helped, game.revealed) = (stored.title, stored.helped, stored.revealed);
    Ok(game)
}

fn clocks(stored: v2::Clocks, seats: usize) -> Result<Clocks, SaveError> {
    let [initial, increment] = [stored.initial, stored.increment].map(Duration::from_millis);
    let used: Vec<_> = stored.used.into_iter().map(Duration::from_millis).collect();
    let control = TimeControl { initial, increment };
    let is_sound = control.is_sound()
        && used.len() == seats
        && used.iter().all(|&time| time <= Clocks::MOST_USED);
    if is_sound { Ok(Clocks { control, used }) } else { Err(Invalid("clocks")) }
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

fn rules(
    stored: v1::Rules,
    breaks_ties: bool,
    pass_limit: Option<u16>,
) -> Result<Rules, SaveError> {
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
        breaks_ties,
        pass_limit: pass_limit.map(usize::from),
    };
    if rules.are_sound() { Ok(rules) } else { Err(Invalid("rules")) }
}

fn setup(stored: v1::Setup, reader: &Reader) -> Result<Setup, SaveError> {
    let mut board = Board::empty(reader.0.layout.side());
    for (row, column, code) in stored.board {
        let square = Square::new(reader.place(row)?, reader.place(column)?);
        board.put(square, reader.face(code)?);
    }
    let progress = (stored.fixed.into(), stored.shuffles.into());
    let bag = Bag::restored(reader.tiles(&stored.bag)?, Seed(stored.seed), progress);
    Ok(Setup {
        board,
        scores: stored.scores.into_iter().map(points).collect::<Result<_, _>>()?,
        to_move: Seat(stored.to_move.into()),
        scoreless: stored.scoreless.into(),
        bag: bag.ok_or(Invalid("a bag"))?,
    })
}

fn kind(stored: v2::GameKind, reader: &Reader) -> Result<GameKind, SaveError> {
    Ok(match stored {
        v2::GameKind::Dealt => GameKind::Dealt,
        v2::GameKind::Daily { date: day, short } => GameKind::Daily { date: date(day)?, short },
        v2::GameKind::Puzzle { kind, seed, answer } => GameKind::Puzzle(Puzzle {
            kind: keyword(&kind)?,
            seed: seed.map(Seed),
            answer: match answer {
                v1::Move::Play(play) => Move::Play(reader.play(play)?),
                v1::Move::Exchange(tiles) => Move::Exchange(reader.hand(&tiles)?),
                v1::Move::Pass => Move::Pass,
            },
        }),
        v2::GameKind::Lesson => GameKind::Lesson,
        v2::GameKind::Position => GameKind::Position,
        v2::GameKind::Record => GameKind::Record,
        v2::GameKind::Sheet => GameKind::Sheet,
    })
}

fn date((year, month, day): v1::Date) -> Result<Date, SaveError> {
    Date::new(year, month, day).map_err(|_| Invalid("a date"))
}
