//! Typing a game in from a score sheet, and mending it.

use super::reply::Reply;
use super::turn::{room_for, state_before};
use super::wording::counted;
use super::{Code, Result, Session};
use crate::command::{NewGame, TypedMove};
use crate::engine::SearchControl;
use crate::formats::notation;
use crate::game::{Draft, Entry, Event, GameKind, IllegalMove, RuleSet, Sheet, Step, StepId};
use std::time::Duration;

const HOW_TO_RECORD: &str = "No tiles are drawn: type each move, after `hand TILES` where you know the rack. `help record` tells more.";

impl Session {
    pub(super) fn new_sheet(&mut self, wanted: &NewGame) -> Result<Reply> {
        let rules = wanted.rules.unwrap_or(RuleSet::Standard);
        if rules == RuleSet::Duplicate
            || wanted.players.iter().flatten().any(|player| player.bot.is_some())
        {
            return Err(Code::BadArgument.because(
                "a score sheet is for people under solitaire, classic or standard rules",
            ));
        }
        let table =
            self.lay_table(&NewGame { rules: Some(rules), ..wanted.clone() }, &self.settings)?;
        let game = table.begin(self.seeds.next(), GameKind::Sheet, |draft| {
            draft.push(Event::Recording(true))?;
            draft.deal_hands()
        })?;
        let notes = table.notes.into_iter().chain([HOW_TO_RECORD.to_owned()]).collect();
        Ok(self.start(game, notes, SearchControl::none()))
    }

    pub(super) fn set_recording(&mut self, on: bool) -> Result<Reply> {
        let game = &self.game;
        if game.kind.permits(crate::game::Effect::Records).is_err() {
            return Err(Code::NotApplicable
                .because("this game was dealt here; `record` alone starts a score sheet"));
        }
        self.game_mut().kind = if on { GameKind::Sheet } else { GameKind::Record };
        Ok(Reply::done(if on {
            HOW_TO_RECORD
        } else {
            "From here on tiles are drawn and words are checked."
        }))
    }

    pub(super) fn overtime(
        &mut self,
        over: Duration,
        player: Option<&str>,
        control: SearchControl,
    ) -> Result<Reply> {
        let seat = match player {
            Some(name) => self.seat_of(name)?,
            None if self.game.players.len() == 1 => self.game.state().to_move,
            None => {
                return Err(Code::BadArgument.because(format!(
                    "say who went over time: add `player=` and one of {}",
                    self.names().join(", ")
                )));
            }
        };
        let mut draft = self.draft()?;
        draft.overtime(seat, over)?;
        self.take_step(draft.into_parts(), true, control)
    }

    /// Starts a line beside the current one with that turn made anew, and copies the rest onto it.
    pub(super) fn correct(&mut self, turn: usize, to: &TypedMove) -> Result<Reply> {
        let line = self.game.history.current_line();
        let entries = self.game.entries(&line);
        let wrong = entries
            .iter()
            .find(|entry| entry.is_move() && entry.turn() == turn)
            .ok_or_else(|| {
                let moves = entries.iter().filter(|entry| entry.is_move()).count();
                Code::NotFound.because(format!(
                    "there is no turn {turn}: this line has {}, as `log` shows",
                    counted(moves, "move")
                ))
            })?;
        if !wrong.before.recording {
            return Err(Code::NotApplicable.because(format!(
                "only a recorded turn can be corrected; `goto {}` lets you try another move there",
                turn - 1
            )));
        }
        room_for(&self.game, line.len())?;
        let words = self.library.words(&self.game)?;
        let sheet = Sheet { list: &words.lexicon.dawg };
        let (events, state) = self.remade(wrong, to, &sheet)?.into_parts();

        let mut game = self.game.clone();
        game.history.go_to(self.game.history.step(wrong.step).parent.unwrap_or(StepId::ROOT));
        game.history.advance(events, state);
        let mut misfit = None;
        for &id in line.iter().skip_while(|&&id| id != wrong.step) {
            let step = self.game.history.step(id);
            if id != wrong.step {
                let mut draft = game.draft();
                if let Err(illegal) = sheet.copy(&mut draft, state_before(&self.game, id), step) {
                    misfit = Some((id, illegal));
                    break;
                }
                let (events, state) = draft.into_parts();
                if !events.is_empty() {
                    game.history.advance(events, state);
                }
            }
            let notes = game.history.notes_mut(game.history.cursor());
            let new: Vec<_> =
                step.notes.iter().filter(|note| !notes.contains(note)).cloned().collect();
            notes.extend(new);
        }
        let kept = counted(game.state().turn.saturating_sub(turn), "later turn");
        let mut notes = vec![format!(
            "Turn {turn} is corrected, with {kept} kept. The old line stays in `tree`."
        )];
        if let Some((id, illegal)) = misfit {
            let first = entries.iter().find(|entry| entry.step >= id).unwrap_or(wrong);
            let kind = notation::describe(first, &game.rules, true);
            notes.push(format!(
                "Turn {} ({kind}) is the first that no longer fits: {illegal}.",
                first.turn()
            ));
        }
        *self.game_mut() = game;
        Ok(Reply::from(self.arrival()).noting(notes).showing(self.scene()))
    }

    /// The step of a wrong move, with the right one in its place.
    fn remade(&self, wrong: &Entry, to: &TypedMove, sheet: &Sheet) -> Result<Draft<'_>> {
        let (rules, step) = (&self.game.rules, self.game.history.step(wrong.step));
        let at = step.events.iter().position(Event::is_move).unwrap_or_default();
        let mut draft = Draft::new(rules, state_before(&self.game, wrong.step));
        step.events[..at].iter().try_for_each(|event| draft.push(event.clone()))?;
        let mut tried = draft.clone();
        match to.copy_into(&mut tried, rules) {
            // The rack was probably copied from the same mistake.
            Err(IllegalMove::NotInHand { .. }) => {
                tried = draft;
                tried.forget_hand()?;
                to.copy_into(&mut tried, rules)?;
            }
            outcome => outcome?,
        }
        // What else the step held, such as the next player's rack, is kept if it still fits.
        let mut after_move = wrong.before.clone();
        after_move.apply(&step.events[at], rules).map_err(IllegalMove::from)?;
        let rest = Step { events: step.events[at + 1..].to_vec(), ..step.clone() };
        let mut whole = tried.clone();
        let fits = !tried.state().is_over() && sheet.copy(&mut whole, &after_move, &rest).is_ok();
        Ok(if fits { whole } else { tried })
    }
}
