//! The path of every command: is it allowed, is it help, and what follows from it.

use super::fit::FitArgs;
use super::tutorial::{Attempt, end_tutorial};
use super::{Action, Command};
use crate::engine::SearchControl;
use crate::game::{Effect, Form, Rows, Spelling};
use crate::session::advice::coach_remark;
use crate::session::results::{is_abandoned, outcome};
use crate::session::{Code, Error, Result, Session, SessionState, seen_deals};
use crate::storage::{BoardStyle, Settings};
use crate::view::{Reply, Turn};

impl Session {
    pub fn execute(&mut self, command: Command) -> Result<Reply> {
        self.run_clocks();
        let reply = self.controlled(|session, control| session.carry_out(command, control))?;
        Ok(reply.noting(self.autosave()))
    }

    /// Lets `expect` see the failure of a line that was no command.
    pub fn note_failure(&mut self, error: &Error) {
        self.last_failure = Some(error.clone());
    }

    /// Like [`Session::execute`], for a line of a command file, after which nothing is autosaved.
    pub fn carry_out(&mut self, command: Command, control: SearchControl) -> Result<Reply> {
        let mut command = self.state.study.redirect(command);
        let remark = command.spelling_mut().and_then(|play| row_remark(play, self.settings()));
        let laid = self.lay_unplaced(&command)?;
        let (attempt, action) = (Attempt::of(&command), command.into_action());
        let outcome = match self.state.tutorial {
            Some(_) => self.in_tutorial(&*action, attempt, control),
            None => self.in_game(&*action, control),
        };
        let outcome = match (with_remark(outcome, remark), laid) {
            (Ok(mut reply), Some((_, note))) => {
                reply.notes.insert(0, note);
                Ok(reply)
            }
            (outcome, laid) => {
                laid.into_iter().for_each(|(before, _)| self.state.current = before);
                outcome
            }
        };
        if !action.keeps_last_reply() {
            self.last_failure = outcome.as_ref().err().cloned();
            outcome.iter().for_each(|reply| self.last_reply = reply.bare());
        }
        outcome
    }

    /// Refuses what this kind of game does not allow, and advice for a mover who is to have none.
    pub fn permits(&self, effect: Effect) -> Result<()> {
        let game = self.game();
        game.kind.permits(effect)?;
        if effect == Effect::Advises
            && self.state.study.open_quiz().is_some_and(|it| it.position.is_some())
        {
            return Err(Code::NotApplicable.because(
                "that would be about your game, and not the quiz's board; `quiz stop` first",
            ));
        }
        let mover = &game.players[game.state().to_move.0];
        let is_advice =
            matches!(effect, Effect::Advises | Effect::FindsWords | Effect::ChecksWords);
        if is_advice && !mover.has_hints && game.is_helped_by(effect) {
            let name = &mover.name;
            return Err(Code::NotApplicable
                .because(format!("this game has no hints for {name}; ask again when it is over")));
        }
        Ok(())
    }

    fn in_game(&mut self, action: &dyn Action, control: SearchControl) -> Result<Reply> {
        let (was_over, effect) = (self.game().state().is_over(), action.effect(self));
        self.permits(effect)?;
        let mover = &self.game().players[self.game().state().to_move.0];
        let is_coached = self.settings().coach && effect == Effect::Moves && mover.has_hints;
        let effect = if is_coached { Effect::Advises } else { effect };
        let reply =
            self.marking_help(action, effect, control).map_err(|error| self.advise(error))?;
        Ok(self.follow_up(reply, was_over, is_coached, control))
    }

    /// A command that replaces the game ends the lesson, and replaces the player's own.
    fn in_tutorial(
        &mut self,
        action: &dyn Action,
        attempt: Attempt,
        control: SearchControl,
    ) -> Result<Reply> {
        let lesson_game = self.state.current.clone();
        let ended = if action.effect(self) == Effect::Replaces {
            self.state.tutorial.clone()
        } else {
            None
        };
        if ended.is_some() {
            end_tutorial(&mut self.state)?;
        }
        let outcome = self.in_game(action, control).and_then(|reply| {
            let SessionState { tutorial, current, .. } = &mut self.state;
            let next = tutorial
                .as_mut()
                .map(|lesson| lesson.follow(attempt, current.game(), reply.scene.is_some()));
            Ok(reply.noting(next.transpose()?.flatten()))
        });
        if outcome.is_err() {
            self.state.current = lesson_game;
            self.state.tutorial = ended.or(self.state.tutorial.take());
        }
        outcome.map_err(|error| {
            self.state.tutorial.iter().fold(error, |error, lesson| lesson.remind(error))
        })
    }

    /// Runs a command, and marks the games that it is help with.
    fn marking_help(
        &mut self,
        action: &dyn Action,
        effect: Effect,
        control: SearchControl,
    ) -> Result<Reply> {
        let (current, context) = self.parts();
        let (game, was_changed) = (current.game(), current.changed);
        let was_over = game.state().is_over();
        let is_turn = matches!(effect, Effect::Moves | Effect::Ends);
        let helps = !game.helped
            && (game.is_helped_by(effect) || (is_turn && seen_deals::had_help(game, context)));
        // Marked first, because the command may end the game and report on it.
        if helps {
            current.game_mut().helped = true;
        }
        let outcome = action.run(self, control).map_err(|it| it.with_rows(self.settings().rows));

        let (current, context) = self.parts();
        if let Err(error) = &outcome {
            if helps {
                current.game_mut().helped = false;
                current.changed = was_changed;
            }
            // That a rack has no anagram is worth knowing too.
            if helps && effect == Effect::FindsWords && error.code == Code::NotFound {
                seen_deals::note(current.game(), context, true);
            }
            return outcome;
        }
        let game = current.game();
        if helps || (is_turn && !was_over && game.state().is_over()) {
            seen_deals::note(game, context, game.helped);
        }
        if matches!(effect, Effect::Advises | Effect::FindsWords) {
            seen_deals::note_advice(game, action.tiles_named().map(|tiles| &*tiles.0), context);
        }
        // Words and values are the same in the game that waits for the tutorial's end.
        let outlasts_lesson =
            matches!(effect, Effect::FindsWords | Effect::ChecksWords | Effect::Reconfigures);
        if self.state.tutorial.is_some() && outlasts_lesson {
            let waiting = self.state.own_game_mut();
            if waiting.game().is_helped_by(effect) {
                waiting.game_mut().helped = true;
                let game = waiting.game().clone();
                seen_deals::note(&game, self.context(), true);
            }
        }
        outcome
    }

    /// Adds the coach's remark and the board. A game that has just ended is counted, and its missed
    /// words are offered as cards.
    fn follow_up(
        &mut self,
        mut reply: Reply,
        was_over: bool,
        is_coached: bool,
        control: SearchControl,
    ) -> Reply {
        let ending = reply.body::<Turn>().map(|turn| turn.result.clone());
        if is_coached && let Some(turn) = reply.body::<Turn>().cloned() {
            let coach = coach_remark(self.game(), self.context(), control);
            reply = reply.with_body(Turn { coach, ..turn });
        }
        if let Some(ending) = ending.flatten() {
            // A last challenge changes an ending that was counted a moment ago.
            let amends = was_over && !self.game().helped;
            let outcome = outcome(self.game(), self.context(), &ending);
            reply = reply.noting(outcome.and_then(|outcome| self.count_game(outcome, amends)));
            reply =
                reply.noting((self.context().interactive && is_abandoned(self.game())).then_some(
                    "The game was not played out, so this ending is not counted in `stats`.",
                ));
            if !was_over {
                reply = reply.noting(self.offer_own_cards(
                    self.game().people().collect(),
                    None,
                    control,
                ));
            }
        }
        if reply.shows_board { reply.showing(self.scene()) } else { reply }
    }

    /// Adds, once, how to get round a refused word, unless the error names a command for that.
    fn advise(&mut self, error: Error) -> Error {
        if error.code != Code::BadWord
            || error.message.contains('`')
            || std::mem::replace(&mut self.state.told_of_lists, true)
        {
            return error;
        }
        error.code.because(format!(
            "{error}. `allow WORD` accepts a word, and `help lexicon` tells of other lists, or none"
        ))
    }

    /// Whether the line is a word that the hand can lay, and also a command that would spend the
    /// turn or end the game. Commands that lose nothing count only in capitals, as words are typed.
    pub fn is_also_a_play(&self, line: &str, command: &Command) -> bool {
        let (word, state) = (line.trim(), self.game().state());
        let is_known = state.rack(state.to_move).unknown == 0;
        if !is_known || !word.chars().all(char::is_alphabetic) {
            return false;
        }
        let is_costly = match command.clone().into_action().effect(self) {
            Effect::Moves | Effect::Ends => true,
            Effect::Replaces => word == word.to_uppercase(),
            _ => *command == Command::Quit && word == word.to_uppercase(),
        };
        is_costly
            && self.state.study.open_quiz().is_none()
            && FitArgs(word.into()).places(self.game(), &self.state.library).is_ok()
    }
}

/// What to tell somebody who counts from 1 while the board's numbers begin at 0.
fn row_remark(spelling: &Spelling, settings: &Settings) -> Option<String> {
    let (lane, label) = match settings.rows {
        Rows::Numbers => ("row", spelling.start.row()),
        Rows::Letters => ("column", spelling.start.column()),
    };
    (settings.style == BoardStyle::Notation && spelling.form != Form::Comma).then(|| {
        format!(
            "This form counts {lane}s from 1, so your {lane} {} is the one that the board labels {label}",
            label + 1
        )
    })
}

/// Adds a remark to a reply or to a refusal, which is where it is needed most.
fn with_remark(outcome: Result<Reply>, remark: Option<String>) -> Result<Reply> {
    let Some(remark) = remark else { return outcome };
    match outcome {
        Ok(reply) => Ok(reply.noting([format!("{remark}.")])),
        Err(error) => Err(error.code.because(format!("{error}. {remark}"))),
    }
}
