//! A game's biggest misses, as a newcomer would count them: by the points that were there to be had.

use super::played::move_of;
use crate::engine::{Candidate, Engine, Ranking, SearchControl};
use crate::game::{Entry, EntryKind, Game, Move, View};
use crate::tiles::Points;
use std::cmp::Reverse;

/// A turn on which a play would have scored more.
pub struct ScoreMiss {
    pub entry: Entry,
    pub played: Move,
    /// Nothing, if the play came off the board.
    pub score: Points,
    pub best: Candidate,
}

/// Those of the game's people, with the words of `engine`, the biggest first. A word that was missed
/// on several turns is given once.
pub fn misses(engine: &Engine, game: &Game, control: SearchControl) -> Vec<ScoreMiss> {
    let miss = |turn: &[Entry]| {
        let (entry, played) = (&turn[0], move_of(&turn[0])?);
        let view = View::of_mover(&game.rules, &entry.before);
        if game.players[entry.seat.0].bot.is_some() || view.hand.is_empty() || control.is_up() {
            return None;
        }
        let best = engine
            .with_position(&view, |at| engine.best_play(at, Ranking::Score, control.quiet()))?;
        let stood = turn.iter().all(|entry| entry.kind != EntryKind::Withdrawn);
        let score = if stood { entry.points } else { Points::ZERO };
        (best.score > entry.points).then(|| ScoreMiss { entry: entry.clone(), played, score, best })
    };
    let entries = game.entries(&game.history.path_to(game.history.cursor()));
    let mut misses: Vec<ScoreMiss> =
        entries.chunk_by(|_, next| !next.is_move()).filter_map(miss).collect();
    tiny_sort::stable::sort_by_key(&mut misses, |miss| Reverse(miss.best.score - miss.score));
    let mut words = std::collections::HashSet::new();
    misses.retain(|miss| match &miss.best.action {
        Move::Play(play) => {
            let word = play.word(miss.entry.before.board());
            words.insert(Vec::from_iter(word.iter().map(|(_, face)| face.letter())))
        }
        _ => false,
    });
    misses
}
