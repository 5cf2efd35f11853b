//! Going through a game turn by turn: what was played, what was best, and what the difference cost.

mod critic;
#[cfg(test)]
mod tests;

use crate::engine::{Candidate, Engine, Equity, SearchControl};
use crate::game::{Board, ChallengeRule, Entry, EntryKind, Game, Move, Seat, StepId, View};
use crate::tiles::{Hand, Tile};
use critic::{Attempt, Critic};
use std::cmp::Reverse;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Review {
    pub turns: Vec<Turn>,
    /// Whether the search control was up before the last turn.
    pub stopped: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Turn {
    /// From 1.
    pub number: usize,
    pub seat: Seat,
    /// The step that holds the move.
    pub step: StepId,
    /// The step to go to for another try.
    pub before: StepId,
    pub verdict: Verdict,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Skipped(Skipped),
    Judged(Box<Judged>),
}

/// Why a turn cannot be judged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Skipped {
    #[error("the rack is unknown")]
    UnknownRack,
    #[error("only part of the rack is known")]
    PartialRack,
    #[error("the tiles exchanged are unknown")]
    UnknownExchange,
    #[error("the turn was lost to a challenge")]
    LostTurn,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Judged {
    /// Before the move.
    pub board: Board,
    pub hand: Hand,
    /// The equities of both moves are by the measure that the loss is: static equity, simulated
    /// equity, the endgame's value or, in duplicate, the score.
    pub played: Candidate,
    pub best: Candidate,
    /// From 1.
    pub rank: usize,
    /// Never negative.
    pub loss: Equity,
    /// The best bingo, if it was worth more than a move that was none.
    pub missed_bingo: Option<Candidate>,
    /// The words made that are not in the list.
    pub phonies: Vec<Vec<Tile>>,
    /// Whether the play was challenged off, and so is judged as a lost turn.
    pub withdrawn: bool,
    /// Whether it is proved to have turned a win or a tie into something worse.
    pub lost_endgame: bool,
}

impl Turn {
    pub fn judged(&self) -> Option<&Judged> {
        match &self.verdict {
            Verdict::Judged(judged) => Some(judged),
            Verdict::Skipped(_) => None,
        }
    }
}

impl Review {
    /// Up to `count` turns that cost something, the dearest first.
    pub fn worst(&self, count: usize) -> Vec<&Turn> {
        let loss = |turn: &Turn| turn.judged().map_or(Equity::ZERO, |judged| judged.loss);
        let mut mistakes: Vec<_> =
            self.turns.iter().filter(|turn| loss(turn) > Equity::ZERO).collect();
        mistakes.sort_by_key(|turn| Reverse(loss(turn)));
        mistakes.truncate(count);
        mistakes
    }

    /// Over the seat's judged turns, if it has any.
    pub fn mean_loss(&self, seat: Seat) -> Option<Equity> {
        let own = self.turns.iter().filter(|turn| turn.seat == seat).filter_map(Turn::judged);
        let losses: Vec<f64> = own.map(|judged| judged.loss.points()).collect();
        let mean = || Equity::from_points(losses.iter().sum::<f64>() / losses.len() as f64);
        (!losses.is_empty()).then(mean)
    }
}

/// Judges the moves in consecutive `steps`, of one seat or of all. A `deep` review simulates.
pub fn review(
    engine: &Engine,
    game: &Game,
    steps: &[StepId],
    seat: Option<Seat>,
    deep: bool,
    control: SearchControl,
) -> Review {
    let entries = game.entries(steps);
    let is_wanted = |entry: &Entry| entry.is_move() && seat.is_none_or(|seat| seat == entry.seat);
    let wanted: Vec<usize> = (0..entries.len()).filter(|&at| is_wanted(&entries[at])).collect();
    let critic = Critic::new(engine, deep, control.quiet());
    let mut turns = Vec::new();
    for &at in &wanted {
        let entry = &entries[at];
        control
            .report(turns.len() as f32 / wanted.len() as f32, || format!("turn {}", entry.turn()));
        let view = View::new(&engine.rules, &entry.before, entry.seat);
        let verdict = match attempt(&entries, at, &view) {
            Ok(attempt) => Verdict::Judged(Box::new(critic.judge(&view, &attempt))),
            Err(reason) => Verdict::Skipped(reason),
        };
        // A search that was cut short would misjudge the turn.
        if control.is_up() {
            return Review { turns, stopped: true };
        }
        let before = game.history.step(entry.step).parent.unwrap_or(StepId::ROOT);
        let (number, seat, step) = (entry.turn(), entry.seat, entry.step);
        turns.push(Turn { number, seat, step, before, verdict });
    }
    Review { turns, stopped: false }
}

/// The move of entry `at`, if enough is known to judge it.
fn attempt(entries: &[Entry], at: usize, view: &View) -> Result<Attempt, Skipped> {
    let follows_challenge =
        entries[..at].last().is_some_and(|last| last.kind == EntryKind::ChallengeLost);
    let action = match &entries[at].kind {
        EntryKind::Pass if follows_challenge && view.rules.challenge == ChallengeRule::Double => {
            return Err(Skipped::LostTurn);
        }
        _ if view.hand.is_empty() => return Err(Skipped::UnknownRack),
        _ if view.unknown > 0 => return Err(Skipped::PartialRack),
        EntryKind::Exchange(tiles) if tiles.unknown >= view.hand.len() => {
            Move::Exchange(view.hand.clone())
        }
        EntryKind::Exchange(tiles) if tiles.unknown > 0 => return Err(Skipped::UnknownExchange),
        EntryKind::Exchange(tiles) => Move::Exchange(tiles.known.clone()),
        &EntryKind::Play(play) | &EntryKind::Duplicate { own: Some(play), .. } => Move::Play(play),
        _ => Move::Pass,
    };
    let mut aftermath = entries[at + 1..].iter().take_while(|later| !later.is_move());
    Ok(Attempt { action, withdrawn: aftermath.any(|later| later.kind == EntryKind::Withdrawn) })
}
