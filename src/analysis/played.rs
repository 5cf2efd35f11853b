//! What has been played so far: each player's moves, bingos and best word.

use crate::game::{Entry, EntryKind, Game, Move, Seat};
use crate::tiles::{Points, Tile};

/// The move of a ledger entry, if it was one and its tiles are known.
pub fn move_of(entry: &Entry) -> Option<Move> {
    match &entry.kind {
        EntryKind::Play(play) | EntryKind::Duplicate { own: Some(play), .. } => {
            Some(Move::Play(*play))
        }
        EntryKind::Exchange(given) if given.unknown == 0 => {
            Some(Move::Exchange(given.known.clone()))
        }
        EntryKind::Pass | EntryKind::Duplicate { own: None, .. } => Some(Move::Pass),
        _ => None,
    }
}

/// The entries up to the cursor, without the plays that were taken back.
pub fn standing_entries(game: &Game) -> Vec<Entry> {
    let mut entries: Vec<Entry> = Vec::new();
    for entry in game.entries(&game.history.path_to(game.history.cursor())) {
        match entry.kind {
            EntryKind::Withdrawn => drop(entries.pop_if(|last| last.laid().is_some())),
            _ => entries.push(entry),
        }
    }
    entries
}

fn own_moves(game: &Game, seat: Seat) -> impl Iterator<Item = (Entry, Move)> {
    let own = standing_entries(game).into_iter().filter(move |entry| entry.seat == seat);
    own.filter_map(|entry| move_of(&entry).map(|action| (entry, action)))
}

pub fn bingos(game: &Game, seat: Seat) -> usize {
    own_moves(game, seat).filter(|(_, action)| action.is_bingo()).count()
}

/// The main word of the seat's highest-scoring play, and that score.
pub fn best_word(game: &Game, seat: Seat) -> Option<(Vec<Tile>, Points)> {
    let words = own_moves(game, seat).filter_map(|(entry, action)| {
        let Move::Play(play) = action else { return None };
        let (word, _) = play.score(entry.before.board(), &game.rules).words.into_iter().next()?;
        Some((word, entry.points))
    });
    words.max_by_key(|&(_, score)| score)
}
