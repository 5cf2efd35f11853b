//! A game's biggest misses, as a newcomer would count them: by the points that were there to be had.

use super::moves::ranking_at;
use super::played::move_of;
use crate::engine::{Candidate, Engine, Ranking, SearchControl};
use crate::game::{Entry, EntryKind, Game, Move, View, turns};
use crate::tiles::{Points, Tile};
use std::cmp::Reverse;

const FAR_MORE: Points = Points(5);

/// A turn on which a better play would have scored more.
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
        let is_bot = game.players[entry.seat.0].bot.is_some();
        if is_bot || entry.is_lost_turn || view.hand.is_empty() || control.is_up() {
            return None;
        }
        let stood = turn.iter().all(|entry| entry.kind != EntryKind::Withdrawn);
        let score = if stood { entry.points } else { Points::ZERO };
        let by = ranking_at(game, &entry.before);
        engine.with_position(&view, |position| {
            let scores_more = |other: &Candidate| other.score > entry.points;
            let best = engine.top(position, by, 1, scores_more, control.quiet()).pop()?;
            // More points are no miss if they cost a blank, or if they are few and cost as much in tiles.
            let own = engine.appraise(position, &played).equity;
            let [blanks, kept] =
                [&played, &best.action].map(|it| it.leave(&view.hand).count(Tile::BLANK));
            let is_far_more = best.score - score >= FAR_MORE && kept >= blanks;
            // Nor is the play that a hint would have led to.
            let is_beaten = || {
                engine.best_play(position, by, control.quiet()).is_some_and(|it| it.equity > own)
            };
            let is_miss =
                by == Ranking::Score || !stood || best.equity > own || (is_far_more && is_beaten());
            is_miss.then(|| ScoreMiss { entry: entry.clone(), played: played.clone(), score, best })
        })
    };
    let entries = game.entries(&game.history.path_to(game.history.cursor()));
    let mut misses: Vec<ScoreMiss> = turns(&entries).filter_map(miss).collect();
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
