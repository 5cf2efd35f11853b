//! What a game shows that a player does not know about words: bingos missed, phonies played or let
//! stand, and good words challenged. It uses static equity alone, so a game takes milliseconds.

use crate::engine::{Candidate, Engine, Equity, Ranking, SearchControl};
use crate::game::{
    Entry, EntryKind, Game, Keyword, LexiconId, Move, Play, RuleSet, Seat, State, StepId, View,
    turns,
};
use crate::tiles::Tile;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MissKind {
    MissedBingo,
    PhonyPlayed,
    PhonyAccepted,
    GoodWordChallenged,
}

/// Cardboxes store these names.
impl Keyword for MissKind {
    const WORDS: &'static [(&'static str, Self)] = &[
        ("missed_bingo", Self::MissedBingo),
        ("phony_played", Self::PhonyPlayed),
        ("phony_accepted", Self::PhonyAccepted),
        ("good_word_challenged", Self::GoodWordChallenged),
    ];
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WordMiss {
    pub kind: MissKind,
    pub word: Vec<Tile>,
    /// The play that makes the word, and the position that it is made in.
    pub play: Play,
    pub before: State,
}

/// The seat's misses in consecutive `steps`, in order. A bingo counts only if `should_know` it.
/// A list that is only a guess shows none.
pub fn word_misses(
    engine: &Engine,
    game: &Game,
    steps: &[StepId],
    seat: Seat,
    should_know: &dyn Fn(&[Tile]) -> bool,
    control: SearchControl,
) -> Vec<WordMiss> {
    if game.lexicon_guessed {
        return Vec::new();
    }
    let entries = game.entries(steps);
    let mut misses = Vec::new();
    for turn in turns(&entries).filter(|turn| turn[0].is_move()) {
        let (entry, before) = (&turn[0], &turn[0].before);
        let mut note = |kind, word: &[Tile], play: Play| {
            misses.push(WordMiss { kind, word: word.to_vec(), play, before: before.clone() });
        };
        let withdrawn = turn.iter().any(|later| later.kind == EntryKind::Withdrawn);
        if entry.seat == seat
            && !entry.is_lost_turn
            && let Some(play) = missed_bingo(engine, entry, withdrawn, should_know, control)
        {
            note(MissKind::MissedBingo, &main_word(&play, before), play);
        }
        let EntryKind::Play(play) = entry.kind else { continue };
        if game.word_list == LexiconId::Unchecked {
            continue;
        }
        let scored = play.score(before.board(), &game.rules);
        let next = Seat((entry.seat.0 + 1) % before.seat_count());
        let challenger = turn.iter().find_map(|later| match later.kind {
            EntryKind::ChallengeLost => Some(later.seat),
            // A record may show only the bonus that the challenge gave away.
            EntryKind::ChallengeBonus if later.seat == entry.seat => Some(next),
            _ => None,
        });
        let was_answered = entries.last().is_some_and(|last| !std::ptr::eq(last, entry));
        for phony in scored.phonies(engine.dawg()) {
            if entry.seat == seat {
                note(MissKind::PhonyPlayed, phony, play);
            } else if !withdrawn && challenger.is_none() && was_answered {
                note(MissKind::PhonyAccepted, phony, play);
            }
        }
        if challenger == Some(seat) && entry.seat != seat {
            // The doubt was about the rare words, or else about the main one.
            let lexicon = &engine.words.lexicon;
            let words = scored.words.iter().map(|(word, _)| word);
            let good = words.filter(|word| lexicon.dawg.contains(word) && !lexicon.withholds(word));
            let rare =
                Vec::from_iter(good.clone().filter(|word| !lexicon.commonness(word).is_everyday()));
            for word in if rare.is_empty() { good.take(1).collect() } else { rare } {
                note(MissKind::GoodWordChallenged, word, play);
            }
        }
    }
    misses
}

pub fn main_word(play: &Play, before: &State) -> Vec<Tile> {
    play.word(before.board()).into_iter().map(|(_, face)| face.letter()).collect()
}

/// The best bingo, if it was worth more than a move that was none.
fn missed_bingo(
    engine: &Engine,
    entry: &Entry,
    withdrawn: bool,
    should_know: &dyn Fn(&[Tile]) -> bool,
    control: SearchControl,
) -> Option<Play> {
    let view = View::new(&engine.rules, &entry.before, entry.seat);
    let made = match entry.kind {
        EntryKind::Play(play) | EntryKind::Duplicate { own: Some(play), .. } if !withdrawn => {
            Some(Move::Play(play))
        }
        _ => None,
    };
    // A good bingo that came off for a bad hook was found all the same.
    let was_found = matches!(entry.kind, EntryKind::Play(play) if Move::Play(play).is_bingo() && engine.dawg().contains(&main_word(&play, &entry.before)));
    if view.unknown > 0
        || view.hand.is_empty()
        || was_found
        || made.as_ref().is_some_and(Move::is_bingo)
    {
        return None;
    }
    let by = if engine.rules.set == RuleSet::Duplicate { Ranking::Score } else { Ranking::Equity };
    let worth =
        |it: &Candidate| if by == Ranking::Score { Equity::from(it.score) } else { it.equity };
    let is_fair = |it: &Candidate| match &it.action {
        Move::Play(play) => it.action.is_bingo() && should_know(&main_word(play, &entry.before)),
        _ => false,
    };
    engine.with_position(&view, |position| {
        let bingo = engine.top(position, by, 1, is_fair, control).pop()?;
        let is_better =
            made.is_none_or(|made| worth(&bingo) > worth(&engine.appraise(position, &made)));
        match bingo.action {
            Move::Play(play) if is_better => Some(play),
            _ => None,
        }
    })
}
