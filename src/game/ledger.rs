//! A line of play as a score sheet would show it: one entry for each thing that a player did.

use super::{ChallengeRule, Event, Game, Play, Rack, Seat, State, StepId};
use crate::tiles::{Points, Tiles};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum EntryKind {
    Play(Play),
    /// A duplicate turn; the entry's points are those of the player's own play.
    Duplicate {
        own: Option<Play>,
        top: Play,
        top_score: Points,
    },
    Exchange(Rack),
    Pass,
    Withdrawn,
    /// The seat challenged the last play, and it stood.
    ChallengeLost,
    ChallengeBonus,
    TimePenalty,
    OutBonus(Tiles),
    HandPenalty(Tiles),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    pub step: StepId,
    pub seat: Seat,
    pub kind: EntryKind,
    pub points: Points,
    /// The seat's running total after it.
    pub total: Points,
    /// Tiles in the bag once the seat has drawn.
    pub bag: usize,
    /// The position that it was made in.
    pub before: State,
    /// Whether it is the pass that a lost challenge costs.
    pub is_lost_turn: bool,
}

/// Each move with what followed it, such as a challenge or the ending.
pub fn turns(entries: &[Entry]) -> impl Iterator<Item = &[Entry]> {
    entries.chunk_by(|_, next| !next.is_move())
}

impl Entry {
    /// Whether it used up a turn.
    pub fn is_move(&self) -> bool {
        matches!(
            self.kind,
            EntryKind::Play(_)
                | EntryKind::Duplicate { .. }
                | EntryKind::Exchange(_)
                | EntryKind::Pass
        )
    }

    /// Whether it counts tiles that were left at the end.
    pub fn is_ending(&self) -> bool {
        matches!(self.kind, EntryKind::OutBonus(_) | EntryKind::HandPenalty(_))
    }

    /// The number of the move that it is or follows, from 1.
    pub fn turn(&self) -> usize {
        self.before.turn + usize::from(self.is_move())
    }

    /// The tiles that went on the board.
    pub fn laid(&self) -> Option<&Play> {
        match &self.kind {
            EntryKind::Play(play) | EntryKind::Duplicate { top: play, .. } => Some(play),
            _ => None,
        }
    }
}

impl Game {
    /// The entries of consecutive steps. An ending that a challenge reopened is left out.
    pub fn entries(&self, steps: &[StepId]) -> Vec<Entry> {
        let mut entries: Vec<Entry> = Vec::new();
        let mut last: Option<(StepId, State)> = None;
        for &id in steps {
            let step = self.history.step(id);
            let mut state = match (step.parent, last) {
                (Some(parent), Some((id, state))) if id == parent => state,
                (Some(parent), _) => self.history.state_at(parent),
                (None, _) => self.undealt_state(),
            };
            for event in &step.events {
                let before = state.clone();
                state.replay(event);
                if let Some((seat, kind, points)) = entry_of(event, &before) {
                    let (total, bag) = (state.score(seat), state.bag_count());
                    let is_lost_turn = kind == EntryKind::Pass
                        && self.rules.challenge == ChallengeRule::Double
                        && entries.last().is_some_and(|last| last.kind == EntryKind::ChallengeLost);
                    entries.push(Entry {
                        step: id,
                        seat,
                        kind,
                        points,
                        total,
                        bag,
                        before,
                        is_lost_turn,
                    });
                    continue;
                }
                match (event, entries.last_mut()) {
                    (Event::Draw { .. }, Some(last)) if last.step == id => {
                        last.bag = state.bag_count()
                    }
                    (Event::Retotalled { seat, .. }, Some(last)) if last.seat == *seat => {
                        last.total = state.score(*seat)
                    }
                    (Event::Reopened, _) => strike_ending(&mut entries),
                    _ => {}
                }
            }
            last = Some((id, state));
        }
        entries
    }
}

/// Takes out the ending of the last move, and its points from the totals of any overtime after it.
fn strike_ending(entries: &mut Vec<Entry>) {
    let start = entries.iter().rposition(Entry::is_move).map_or(0, |last| last + 1);
    for at in (start..entries.len()).rev() {
        if entries[at].is_ending() {
            let struck = entries.remove(at);
            let later = entries[at..].iter_mut().filter(|entry| entry.seat == struck.seat);
            later.for_each(|entry| entry.total -= struck.points);
        }
    }
}

fn entry_of(event: &Event, before: &State) -> Option<(Seat, EntryKind, Points)> {
    Some(match event.clone() {
        Event::Play { seat, play, score } => (seat, EntryKind::Play(play), score),
        Event::Duplicate { own, score, top, top_score } => (
            before.to_move,
            EntryKind::Duplicate { own: own.map(|own| *own), top, top_score },
            score,
        ),
        Event::Exchange { seat, tiles } => (seat, EntryKind::Exchange(tiles), Points::ZERO),
        Event::Pass { seat } => (seat, EntryKind::Pass, Points::ZERO),
        Event::Withdrawn { points } => (before.open_play()?.seat, EntryKind::Withdrawn, points),
        Event::Upheld { challenger } => (challenger, EntryKind::ChallengeLost, Points::ZERO),
        Event::ChallengeBonus { seat, points } => (seat, EntryKind::ChallengeBonus, points),
        Event::TimePenalty { seat, points } => (seat, EntryKind::TimePenalty, points),
        Event::OutBonus { seat, tiles, points } => (seat, EntryKind::OutBonus(tiles), points),
        Event::HandPenalty { seat, tiles, points } => (seat, EntryKind::HandPenalty(tiles), points),
        _ => return None,
    })
}
