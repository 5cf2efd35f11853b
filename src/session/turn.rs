//! Taking a turn: one undo step that holds the player's deed and all that follows from it.

use super::reply::{Refill, Reply, Turn};
use super::{Code, Error, Result, Session, sheet};
use crate::command::TypedMove;
use crate::engine::{SearchControl, Words};
use crate::game::{
    ChallengeRule, Draft, Entry, EntryKind, Event, Game, GameKind, History, IllegalMove, Move,
    Play, Rack, RuleSet, Rules, Scored, SetBy, Spelling, State, StepId, WordList,
};
use crate::tiles::{Hand, Points};
use std::sync::Arc;

/// The events of a step, and the position after them.
pub type Parts = (Vec<Event>, State);

impl TypedMove {
    /// The move that it means here; `None` for an exchange of tiles that it does not name.
    pub(super) fn resolve(
        &self,
        state: &State,
        rules: &Rules,
    ) -> Result<Option<Move>, IllegalMove> {
        if state.is_over() {
            return Err(IllegalMove::GameOver);
        }
        Ok(Some(match self {
            TypedMove::Play { spelling, .. } => Move::Play(spelling.resolve(state, rules)?),
            TypedMove::Exchange(tiles) => {
                Move::Exchange(rules.tiles.read_tiles(&tiles.0)?.into_iter().collect())
            }
            TypedMove::ExchangeUnknown(_) => return Ok(None),
            TypedMove::Pass => Move::Pass,
        }))
    }

    /// Makes it with no look at any word list.
    pub(super) fn copy_into(&self, draft: &mut Draft, rules: &Rules) -> Result<(), IllegalMove> {
        match (self.resolve(draft.state(), rules)?, self) {
            (Some(Move::Play(play)), TypedMove::Play { written, .. }) => {
                draft.play(&play, None, *written).map(drop)
            }
            (_, TypedMove::ExchangeUnknown(count)) => draft.exchange(Rack::of_unknown(*count)),
            (action, _) => draft.make(&action.unwrap_or(Move::Pass)),
        }
    }
}

impl Session {
    /// A step from here. Tiles are drawn unless a score sheet is being typed in.
    pub(super) fn draft(&self) -> Result<Draft<'_>> {
        let mut draft = self.game.draft();
        let typing = self.game.kind == GameKind::Sheet;
        if draft.state().recording != typing {
            draft.push(Event::Recording(typing))?;
        }
        Ok(draft)
    }

    /// The words that a play must be in, if it is refused at once for a bad one.
    fn enforced_words(&self) -> Result<Option<Arc<Words>>> {
        let game = &self.game;
        let enforced = game.word_list != WordList::Unchecked
            && game.kind != GameKind::Sheet
            && game.rules.challenge == ChallengeRule::Void;
        enforced.then(|| self.library.words(game)).transpose()
    }

    /// Refuses a play that may not be made here.
    fn judge(&self, play: &Play) -> Result<Scored> {
        let words = self.enforced_words()?;
        let scored = self.draft()?.price(play, words.as_ref().map(|words| &words.lexicon.dawg))?;
        // With no list every word goes, but for those that the house has banned.
        if self.game.word_list == WordList::Unchecked && self.game.kind != GameKind::Sheet {
            let house = self.library.house_words(&self.game);
            let mut words = scored.words.iter().map(|(word, _)| self.game.rules.tiles.word(word));
            if let Some(word) = words.find(|word| house.get(word) == Some(&false)) {
                return Err(Code::IllegalMove
                    .because(format!("{word} is banned; `forget {word}` lifts that")));
            }
        }
        Ok(scored)
    }

    pub(super) fn score(&self, spelling: &Spelling) -> Result<Reply> {
        let (state, rules) = (self.game.state(), &self.game.rules);
        let play = spelling.resolve(state, rules)?;
        self.judge(&play)?;
        Ok(sheet::priced(&play, state, rules).into())
    }

    pub(super) fn make_typed_move(
        &mut self,
        typed: &TypedMove,
        control: SearchControl,
    ) -> Result<Reply> {
        let is_written = matches!(typed, TypedMove::Play { written: Some(_), .. });
        if is_written && self.game.kind != GameKind::Sheet {
            return Err(
                Code::NotApplicable.because("`score=` is for a score sheet; `record` starts one")
            );
        }
        match typed.resolve(self.game.state(), &self.game.rules)? {
            Some(action) if !is_written => self.make_move(&action, control),
            None if matches!(self.game.kind, GameKind::Puzzle(_)) => {
                Err(IllegalMove::ExchangeUnnamed.into())
            }
            _ => {
                let mut draft = self.draft()?;
                typed.copy_into(&mut draft, &self.game.rules)?;
                self.take_step(draft.into_parts(), !is_written, control)
            }
        }
    }

    pub(super) fn make_move(&mut self, action: &Move, control: SearchControl) -> Result<Reply> {
        if let Move::Play(play) = action {
            self.judge(play)?;
        }
        let mut draft = self.draft()?;
        match action {
            _ if self.game.open_puzzle().is_some() => {
                draft.make(action)?;
                return self.answer_puzzle(action, control);
            }
            Move::Play(play) if self.game.rules.set == RuleSet::Duplicate => {
                self.duplicate_turn(&mut draft, Some(play), control)?
            }
            Move::Pass if self.game.rules.set == RuleSet::Duplicate => {
                self.duplicate_turn(&mut draft, None, control)?
            }
            _ => draft.make(action)?,
        }
        self.take_step(draft.into_parts(), true, control)
    }

    pub(super) fn finish(&mut self, control: SearchControl) -> Result<Reply> {
        let mut draft = self.draft()?;
        draft.finish()?;
        self.take_step(draft.into_parts(), false, control)
    }

    pub(super) fn challenge(&mut self, control: SearchControl) -> Result<Reply> {
        if self.game.word_list == WordList::Unchecked {
            return Err(Code::NotApplicable.because(
                "this game has no word list to settle a challenge; `withdraw` takes a play off by agreement",
            ));
        }
        let mut draft = self.draft()?;
        draft.challenge(&self.library.words(&self.game)?.lexicon.dawg)?;
        self.take_step(draft.into_parts(), true, control)
    }

    /// The bad words of a play that was challenged among these entries, if one was.
    fn challenged_words(&self, entries: &[Entry]) -> Option<Vec<String>> {
        let entry = entries
            .iter()
            .find(|entry| matches!(entry.kind, EntryKind::Withdrawn | EntryKind::ChallengeLost))?;
        let words = self
            .library
            .words(&self.game)
            .ok()
            .filter(|_| self.game.word_list != WordList::Unchecked)?;
        let phonies =
            Draft::new(&self.game.rules, &entry.before).open_phonies(&words.lexicon.dawg)?;
        Some(phonies.iter().map(|word| self.game.rules.tiles.word(word)).collect())
    }

    /// Adds the bots' replies to a player's deed and steps there. With `follows`, a step that
    /// already begins with the same deed is entered instead, as it was played then.
    pub(super) fn take_step(
        &mut self,
        (events, state): Parts,
        follows: bool,
        control: SearchControl,
    ) -> Result<Reply> {
        let was_over = self.game.state().is_over();
        let own = first_deed(&events).filter(|_| follows);
        let repeats = |known: &[Event]| {
            own.zip(first_deed(known)).is_some_and(|(own, known)| own.repeats(known))
        };
        match self.game.history.child_where(repeats) {
            Some(twin) => self.game_mut().history.enter(twin),
            None => {
                let parts = self.with_replies(&self.game, (events, state), control)?;
                self.advance(parts)?;
            }
        }
        let entries = self.game.entries(&[self.game.history.cursor()]);
        let state = self.game.state();
        let events = self.log_rows(&entries);
        let is_taken_back = entries.iter().any(|entry| entry.kind == EntryKind::Withdrawn);
        let turn = Turn {
            play: events.first().and_then(|first| first.priced.clone()),
            refill: entries.first().filter(|_| !is_taken_back).and_then(|first| self.refill(first)),
            events,
            phonies: self.challenged_words(&entries),
            scores: state.scores(),
            top_total: self.game.top_total(),
            bag: state.bag_count(),
            over: state.is_over(),
            result: self.ending(control),
        };
        let counted = turn.result.as_ref().and_then(|ending| self.count_game(ending, was_over));
        Ok(Reply::from(turn).noting(self.turn_notes()).noting(counted).showing(self.scene()))
    }

    pub(super) fn advance(&mut self, (events, state): Parts) -> Result<()> {
        room_for(&self.game, 1)?;
        self.game_mut().history.advance(events, state);
        Ok(())
    }

    /// What the mover kept and now holds, if they are still the one at the terminal.
    fn refill(&self, entry: &Entry) -> Option<Refill> {
        let (state, tiles) = (self.game.state(), &self.game.rules.tiles);
        let spent = match &entry.kind {
            EntryKind::Play(play) | EntryKind::Duplicate { top: play, .. } => play.spent(),
            EntryKind::Exchange(given) => given.known.clone(),
            _ => return None,
        };
        let (before, now) = (entry.before.rack(entry.seat), state.rack(entry.seat));
        let kept: Hand = before.known.without(spent.iter());
        (self.game.shows_tiles_of(entry.seat) && now.unknown == 0 && !state.is_over())
            .then(|| Refill { kept: tiles.write_hand(&kept), hand: tiles.write_hand(&now.known) })
    }

    /// What the next player should know before they move.
    fn turn_notes(&self) -> Option<String> {
        let (state, rules) = (self.game.state(), &self.game.rules);
        if state.is_over() {
            let open = state.open_play().filter(|_| rules.challenge != ChallengeRule::Void);
            let by_person = self.game.players[state.to_move.0].bot.is_none();
            open.filter(|_| by_person).map(|_| "The last play can still be challenged.".to_owned())
        } else if state.scoreless + 1 == rules.scoreless_limit {
            Some("One more turn without a play ends the game.".to_owned())
        } else if state.seat_count() == 1
            && state.bag_count() == 0
            && rules.set != RuleSet::Duplicate
        {
            Some("The bag is empty. If you cannot play out, `finish` ends the game.".to_owned())
        } else if !state.recording && state.deduced_rack(state.to_move).unknown > 0 {
            let name = self.game.name(state.to_move);
            Some(format!(
                "The next hand ({name}) is not all known: `hand TILES` gives it, `draw` deals it."
            ))
        } else {
            None
        }
    }

    /// Adds, once, how to get round a refused word.
    pub(super) fn advise(&mut self, error: Error) -> Error {
        if error.code != Code::BadWord || std::mem::replace(&mut self.told_of_lists, true) {
            return error;
        }
        error.code.because(format!(
            "{error}. `allow WORD` accepts one; `lexicon use none` plays with no list, and `lexicon use PATH` with your own"
        ))
    }

    pub(super) fn withdraw(&mut self, control: SearchControl) -> Result<Reply> {
        let mut draft = self.draft()?;
        draft.withdraw()?;
        self.take_step(draft.into_parts(), true, control)
    }

    pub(super) fn bonus(&mut self, points: Points, control: SearchControl) -> Result<Reply> {
        let mut draft = self.draft()?;
        draft.challenge_bonus(points)?;
        self.take_step(draft.into_parts(), true, control)
    }
}

/// The first event that a player chose, past those that only prepare for it.
fn first_deed(events: &[Event]) -> Option<&Event> {
    events.iter().find(|event| {
        !matches!(
            event,
            Event::Recording(_) | Event::Reopened | Event::HandSet { by: SetBy::Record, .. }
        )
    })
}

/// Refuses to grow a history past what a save can hold.
pub fn room_for(game: &Game, steps: usize) -> Result<()> {
    if game.history.steps().len() + steps <= History::MOST_STEPS {
        return Ok(());
    }
    Err(Code::Limit.because(format!(
        "a game holds at most {} steps; `delete line N` makes room",
        History::MOST_STEPS
    )))
}

/// The position that a step was taken from; for the root, its own.
pub fn state_before(game: &Game, step: StepId) -> &State {
    &game.history.step(game.history.step(step).parent.unwrap_or(step)).state
}
