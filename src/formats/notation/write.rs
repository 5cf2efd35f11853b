//! Moves in tournament notation, and what a score sheet says of everything else.

use crate::game::{Board, Direction, Entry, EntryKind, Form, Move, Play, Rules, Square};
use crate::tiles::{Face, Hand, TileSet};

/// A play in a form that makes exactly that play when it is typed with `hand` held.
pub fn write(play: &Play, board: &Board, tiles: &TileSet, hand: &Hand) -> String {
    let word = play.word(board);
    // A word all in lower case marks no blanks, and would be made with real tiles if it could.
    let all_blanks = word.len() == play.len() && play.laid().all(|(_, face)| face.is_blank());
    let could_be_real = || {
        !hand.covers(&play.spent()) || play.laid().any(|(_, face)| hand.count(face.letter()) > 0)
    };
    if all_blanks && could_be_real() {
        let letters = tiles.write_tiles(play.laid().map(|(_, face)| face.letter()));
        return format!("{} {} {letters}", coordinate(play, &word), "?".repeat(play.len()));
    }
    spelled_out(play, board, tiles)
}

pub fn write_move(candidate: &Move, board: &Board, tiles: &TileSet, hand: &Hand) -> String {
    match candidate {
        Move::Play(play) => write(play, board, tiles, hand),
        Move::Exchange(given) => format!("exchange {}", tiles.write_hand(given)),
        Move::Pass => "pass".to_owned(),
    }
}

/// An entry in a few words. Without `show_tiles`, an exchange is only counted.
pub fn describe(entry: &Entry, rules: &Rules, show_tiles: bool) -> String {
    let tiles = &rules.tiles;
    let spell = |play| spelled_out(play, entry.before.board(), tiles);
    match &entry.kind {
        EntryKind::Play(play) => spell(play),
        EntryKind::Duplicate { own: Some(own), top, .. } if own.same_as(top) => spell(own),
        EntryKind::Duplicate { own, top, top_score } => {
            let own = own.as_ref().map_or_else(|| "pass".to_owned(), spell);
            format!("{own} (top: {} {top_score})", spell(top))
        }
        EntryKind::Exchange(given) if show_tiles && given.unknown == 0 => {
            format!("exchange {}", tiles.write_hand(&given.known))
        }
        EntryKind::Exchange(given) => format!("exchange {}", given.len()),
        EntryKind::Pass => "pass".to_owned(),
        EntryKind::Withdrawn => "withdrawn".to_owned(),
        EntryKind::ChallengeLost => "lost a challenge".to_owned(),
        EntryKind::ChallengeBonus => "challenge bonus".to_owned(),
        EntryKind::TimePenalty => "overtime".to_owned(),
        EntryKind::OutBonus(left) if left.is_empty() => "went out".to_owned(),
        EntryKind::OutBonus(left) => format!("went out ({})", tiles.write_hand(left)),
        EntryKind::HandPenalty(left) if left.is_empty() => "left with tiles".to_owned(),
        EntryKind::HandPenalty(left) => format!("left with {}", tiles.write_hand(left)),
    }
}

/// The whole word, in which only the blanks that the play lays are in lower case.
fn spelled_out(play: &Play, board: &Board, tiles: &TileSet) -> String {
    let word = play.word(board);
    let label = |&(square, face): &(Square, Face)| {
        tiles.face_label(Face::new(face.letter(), face.is_blank() && board.at(square).is_none()))
    };
    format!("{} {}", coordinate(play, &word), tiles.join(word.iter().map(label)))
}

/// Where a word starts and which way it runs, as that form writes it.
pub fn place(form: Form, start: Square, direction: Direction) -> String {
    let (row, across) = (start.row(), direction == Direction::Across);
    match form {
        Form::Word => {
            format!("{} {} {}", row + 1, start.column() + 1, if across { 'a' } else { 'd' })
        }
        Form::Tournament => start.coordinate(direction),
        Form::Comma => {
            format!("{},{},{row}", if across { 'h' } else { 'v' }, start.column_letter())
        }
    }
}

fn coordinate(play: &Play, word: &[(Square, Face)]) -> String {
    word.first().map(|(square, _)| square.coordinate(play.direction())).unwrap_or_default()
}
