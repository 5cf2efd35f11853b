//! Moves and ledger entries in the form that replies give them.

use crate::analysis::played::move_of;
use crate::engine::Candidate;
use crate::formats::notation;
use crate::game::{
    Draft, Entry, EntryKind, Event, Game, IllegalMove, Move, Play, Rules, SetBy, State, View,
};
use crate::session::Result;
use crate::session::reply::{Kind, Listed, LogRow, Priced};
use crate::session::wording::counted;

pub fn priced(play: &Play, before: &State, rules: &Rules) -> Priced {
    let (board, tiles) = (before.board(), &rules.tiles);
    let scored = play.score(board, rules);
    let blanks = play.laid().filter(|(_, face)| face.is_blank());
    Priced {
        written: notation::write(play, board, tiles, &before.rack(before.to_move).known),
        score: scored.total,
        words: scored.words.iter().map(|(word, _)| tiles.word(word)).collect(),
        word_scores: scored.words.iter().map(|&(_, points)| points).collect(),
        bingo: scored.bingo,
        blanks: blanks.map(|(_, face)| tiles.label(face.letter()).to_owned()).collect(),
    }
}

pub fn written(action: &Move, view: &View) -> String {
    notation::write_move(action, view.board, &view.rules.tiles, &view.hand)
}

pub fn listed(candidate: &Candidate, view: &View) -> Listed {
    Listed {
        kind: match candidate.action {
            Move::Play(_) => Kind::Play,
            Move::Exchange(_) => Kind::Exchange,
            Move::Pass => Kind::Pass,
        },
        written: written(&candidate.action, view),
        score: candidate.score,
        leave: view.rules.tiles.write_hand(&candidate.action.leave(&view.hand)),
    }
}

/// The command that makes a move.
pub fn move_command(action: &Move, before: &State, rules: &Rules) -> String {
    let written = written(action, &View::of_mover(rules, before));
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

pub fn log_rows(game: &Game, entries: &[Entry]) -> Vec<LogRow> {
    entries.iter().map(|entry| log_row(game, entry)).collect()
}

pub fn log_row(game: &Game, entry: &Entry) -> LogRow {
    let rules = &game.rules;
    let shown = game.shows_tiles_of(entry.seat);
    let price = |play: &Play| priced(play, &entry.before, rules);
    let none = String::new;
    let (kind, tiles) = match &entry.kind {
        EntryKind::Play(_) | EntryKind::Duplicate { own: Some(_), .. } => (Kind::Play, none()),
        EntryKind::Pass | EntryKind::Duplicate { own: None, .. } => (Kind::Pass, none()),
        EntryKind::Exchange(given) if shown && given.unknown == 0 => {
            (Kind::Exchange, rules.tiles.write_hand(&given.known))
        }
        EntryKind::Exchange(given) => (Kind::Exchange, counted(given.len(), "tile")),
        EntryKind::Withdrawn => (Kind::Withdrawn, none()),
        EntryKind::ChallengeLost => (Kind::ChallengeLost, none()),
        EntryKind::ChallengeBonus => (Kind::ChallengeBonus, none()),
        EntryKind::TimePenalty => (Kind::Overtime, none()),
        EntryKind::OutBonus(left) => (Kind::WentOut, rules.tiles.write_hand(left)),
        EntryKind::HandPenalty(left) => (Kind::TilesLeft, rules.tiles.write_hand(left)),
    };
    let own = match move_of(entry) {
        Some(Move::Play(play)) => Some(Priced { score: entry.points, ..price(&play) }),
        _ => None,
    };
    let top = match &entry.kind {
        EntryKind::Duplicate { top, .. } => Some(price(top)),
        _ => None,
    };
    let rack = Some(entry.before.rack(entry.seat)).filter(|_| shown && entry.is_move());
    LogRow {
        turn: entry.turn(),
        seat: entry.seat,
        player: game.name(entry.seat).to_owned(),
        kind,
        written: match &own {
            Some(own) => own.written.clone(),
            None if kind == Kind::Pass => "pass".to_owned(),
            None => notation::describe(entry, rules, shown),
        },
        score: entry.points,
        total: entry.total,
        bag: entry.bag,
        hand: rack.map(|rack| rules.tiles.write_hand(&rack.known)),
        unknown: rack.map_or(0, |rack| rack.unknown),
        notes: Vec::new(),
        top,
        priced: own,
        tiles,
    }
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
