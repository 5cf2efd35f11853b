//! The game in hand as replies show it. What is secret is left out here, so no formatter can leak it.

use super::library::list_name;
use super::{Code, Current, Result};
use crate::formats::cgp;
use crate::formats::text::excerpt;
use crate::game::PhoneGame;
use crate::game::{
    Draft, Event, Finish, Game, GameKind, IllegalMove, Keyword, LexiconId, Move, PuzzleKind, Rows,
    Rules, Seat, SetBy, State, StepId, View,
};
use crate::storage::Settings;
use crate::text::{Text, capitalised, text};
use crate::tiles::Tile;
use crate::view::{
    Kind, LogRow, Scene, SeatScene, Standing, Started, log_row, log_rows, signed, written,
};

/// What a puzzle asks for.
pub fn task(kind: PuzzleKind) -> &'static str {
    match kind {
        PuzzleKind::Bingo => "Find a bingo",
        PuzzleKind::Top => "Find the top score",
        PuzzleKind::Endgame => "Find the winning move",
    }
}

/// Where the game stands after a jump, or at its start.
pub fn arrival(game: &Game) -> Started {
    let seed = match &game.kind {
        GameKind::Puzzle(puzzle) => puzzle.seed,
        _ => game.kind.is_dealt().then(|| game.seed()),
    };
    Started { standing: standing(game), seed, events: Vec::new(), result: None }
}

/// The name of the game's word list, marked if it is a guess.
pub fn list_label(game: &Game) -> String {
    match list_name(&game.word_list) {
        _ if game.lexicon_guessed && game.word_list == LexiconId::Unchecked => "unknown".to_owned(),
        name if game.lexicon_guessed => format!("{name} (a guess)"),
        name => name,
    }
}

/// Says where words come from in a game that has no list, or only a guess at one.
pub fn list_note(game: &Game) -> Option<String> {
    let name = list_name(&game.word_list);
    match &game.missing_lexicon {
        _ if game.word_list == LexiconId::Unchecked => {
            Some("This game has no word list, so these words are from the built-in one.".to_owned())
        }
        Some(own) => Some(format!("Word list: {name}, a guess, since {own} is not installed.")),
        None if game.lexicon_guessed => {
            Some(format!("Word list: {name}, a guess; `lexicon use NAME` settles it."))
        }
        None => PhoneGame::of(&game.rules.layout)
            .filter(|_| matches!(game.word_list, LexiconId::BuiltIn | LexiconId::Family))
            .map(|phone_game| format!("Word list: {name}, not that of {}.", phone_game.title())),
    }
}

/// Enough for the moves listed beside the largest board.
const RECENT_STEPS: usize = 24;

pub fn standing(game: &Game) -> Standing {
    let state = game.state();
    let rack = state.deduced_rack(state.to_move);
    Standing {
        board: cgp::board(state.board(), &game.rules.tiles),
        hand: game.rules.tiles.write_hand(&rack.known),
        unknown: rack.unknown,
        scores: state.scores(),
        bag: state.bag_count(),
        turn: state.turn,
        to_move: state.to_move,
        over: state.is_over(),
        players: names(game),
        rules: game.rules.set.word(),
        lexicon: list_name(&game.word_list),
        lexicon_guessed: game.lexicon_guessed,
        challenge: game.rules.challenge.word(),
        scoreless: state.scoreless.turns as usize,
    }
}

pub fn names(game: &Game) -> Vec<String> {
    game.players.iter().map(|player| player.name.clone()).collect()
}

/// A player by name, by the start of it, or by seat from 1.
pub fn seat_of(game: &Game, name: &str) -> Result<Seat> {
    seat_among(&names(game), name)
}

pub fn seat_among(names: &[impl AsRef<str>], name: &str) -> Result<Seat> {
    let (names, typed) = (Vec::from_iter(names.iter().map(AsRef::as_ref)), name.to_lowercase());
    let only = |fits: &dyn Fn(&str) -> bool| {
        let mut seats = (0..names.len()).filter(|&seat| fits(&names[seat].to_lowercase()));
        seats.next().filter(|_| seats.next().is_none())
    };
    let numbered = || name.parse::<usize>().ok()?.checked_sub(1).filter(|&seat| seat < names.len());
    let seat = only(&|known| known == typed)
        .or_else(numbered)
        .or_else(|| only(&|known| known.starts_with(&typed)));
    seat.map(Seat).ok_or_else(|| {
        Code::NotFound.because(format!(
            "there is no player `{}`; use one of {}, or a seat's number",
            excerpt(name),
            names.join(", ")
        ))
    })
}

/// The game in hand, with the rack as the player has shuffled it.
pub fn scene(current: &Current, settings: &Settings) -> Scene {
    let hand = shown_tiles(current, current.game().state().to_move);
    Scene { hand: Some(hand), ..scene_of(current.game(), settings) }
}

pub fn scene_of(game: &Game, settings: &Settings) -> Scene {
    let (state, tiles) = (game.state(), &game.rules.tiles);
    let seat_scene = |seat| {
        let rack = state.deduced_rack(seat).known;
        let shown = (game.revealed || game.open_puzzle().is_some())
            && seat != state.to_move
            && !rack.is_empty();
        SeatScene {
            name: game.name(seat).to_owned(),
            score: state.score(seat),
            clock: game.remaining(seat),
            hand: shown.then(|| tiles.write_hand(&rack)),
        }
    };
    Scene {
        style: settings.style,
        rules: game.rules.clone(),
        title: title(game),
        board: state.board().clone(),
        marked: state.last_play,
        ghost: None,
        seats: state.seats().map(seat_scene).collect(),
        to_move: (!state.is_over()).then_some(state.to_move),
        hand: Some(state.deduced_rack(state.to_move).known.in_reading_order().collect()),
        unknown: state.deduced_rack(state.to_move).unknown,
        bag: state.bag_count(),
        coming: coming(game),
        turn: state.turn,
        answered: state.finish == Some(Finish::Answered),
        top_total: game.top_total(),
        aside: Vec::new(),
        heat: Vec::new(),
        recent: recent_moves(game, game.history.cursor()),
    }
}

pub fn recent_moves(game: &Game, last: StepId) -> Vec<LogRow> {
    let back = std::iter::successors(Some(last), |&id| game.history.step(id).parent);
    let mut steps: Vec<StepId> = back.take(RECENT_STEPS).collect();
    steps.reverse();
    log_rows(game, &game.entries(&steps))
}

fn title(game: &Game) -> String {
    match &game.kind {
        GameKind::Daily { date, short: false } => format!("Daily {date}"),
        GameKind::Daily { date, short: true } => format!("Five turns, {date}"),
        GameKind::Puzzle(puzzle) => task(puzzle.kind).to_owned(),
        GameKind::Lesson => "Tutorial".to_owned(),
        GameKind::Sheet => "Score sheet".to_owned(),
        GameKind::Record if let Some(title) = &game.title => title.clone(),
        GameKind::Position => "Position".to_owned(),
        GameKind::Dealt | GameKind::Record
            if let Some(phone_game) = PhoneGame::of(&game.rules.layout) =>
        {
            phone_game.title().to_owned()
        }
        GameKind::Record => "Recorded game".to_owned(),
        GameKind::Dealt | GameKind::Duplicate => capitalised(game.rules.set.word()),
    }
}

/// The bag's order, if it is on show. With unknown tiles in a hand it would be an invention.
pub fn coming(game: &Game) -> Option<String> {
    let state = game.state();
    (game.revealed && state.is_fully_known() && !state.recording)
        .then(|| game.rules.tiles.write_tiles(state.pool().order().iter().copied()))
}

pub fn shown_tiles(current: &Current, seat: Seat) -> Vec<Tile> {
    let state = current.game().state();
    match current.recall(&current.memory.shuffled).filter(|_| seat == state.to_move) {
        Some(order) => order.clone(),
        None => state.deduced_rack(seat).known.in_reading_order().collect(),
    }
}

/// The command that makes a move.
pub fn move_command(action: &Move, before: &State, rules: &Rules) -> String {
    let written = written(action, &View::of_mover(rules, before)).plain();
    if action.is_play() { format!("play {written}") } else { written }
}

/// The command that set a hand or the draws, if the event came from one.
pub fn setup_command(event: &Event, rules: &Rules) -> Option<String> {
    match event {
        Event::HandSet { rack, by: SetBy::Player | SetBy::Record, .. } => {
            Some(format!("hand {}", rules.tiles.write_hand(&rack.known)))
        }
        Event::DrawsFixed(tiles) => {
            Some(format!("deal {}", rules.tiles.write_tiles(tiles.iter().copied())))
        }
        _ => None,
    }
}

/// Plays moves on from the cursor of a game, a step for each, and gives their commands.
pub fn play_out(game: &mut Game, moves: &[Move]) -> Result<Vec<String>, IllegalMove> {
    let mut commands = Vec::new();
    for action in moves {
        commands.push(move_command(action, game.state(), &game.rules));
        let mut draft = Draft::new(&game.rules, game.state());
        draft.make(action)?;
        game.end_at_turn_limit(&mut draft)?;
        let (events, state) = draft.into_parts();
        game.history.advance(events, state);
    }
    Ok(commands)
}

/// A line from here as commands, and as the rows that it would add to the score sheet.
pub fn played_out(game: &Game, line: &[Move]) -> Result<(Vec<String>, Vec<LogRow>)> {
    let mut game = game.branch_from(game.state());
    let mut draft = Draft::new(&game.rules, game.state());
    for seat in game.state().seats() {
        draft.push(Event::HandSet {
            seat,
            rack: game.state().deduced_rack(seat),
            by: SetBy::Record,
        })?;
    }
    let (events, state) = draft.into_parts();
    game.history.advance(events, state);
    let commands = play_out(&mut game, line)?;
    Ok((commands, log_rows(&game, &game.entries(&game.history.current_line()[1..]))))
}

/// A step in a few words: its first deed, which is the player's own.
pub fn step_label(game: &Game, id: StepId) -> Text {
    let events = &game.history.step(id).events;
    if id == StepId::ROOT {
        return "start".into();
    } else if events.contains(&Event::Ended(Finish::Resigned)) {
        return "resign".into();
    } else if let Some(entry) = game.entries(&[id]).first() {
        let event = log_row(game, entry);
        return match event.kind {
            _ if events.contains(&Event::Ended(Finish::Called)) => "finish".into(),
            Kind::ChallengeLost => "challenge".into(),
            _ if event.score.0 == 0 => event.written,
            _ => text!("{} {}", event.written, signed(event.score)),
        };
    }
    let command = events.iter().rev().find_map(|event| setup_command(event, &game.rules));
    match command {
        Some(_) if !game.shows_tiles_of(game.state().to_move) => "tiles set".into(),
        command => command.as_deref().unwrap_or("finish").into(),
    }
}

/// For a reply about a file, whose squares are named in the usual way whatever the player's habit.
pub fn file_rows_note(rows: Rows) -> Option<&'static str> {
    (rows == Rows::Letters)
        .then_some("In a file, rows have numbers: `8H` runs across, and `H8` down.")
}
