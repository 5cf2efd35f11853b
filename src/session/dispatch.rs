//! The path of every command: is it allowed, is it help, which family runs it, and what follows.

use super::context::Context;
use super::current::Current;
use super::list_choice::Chosen;
use super::reply::Body;
use super::reply::Reply;
use super::shell::tutorial::{self, Attempt};
use super::{Code, Error, Result};
use super::{
    Session, SessionState, analysis, engine, files, game, history, placing, setup, shell,
    solitaire, words,
};
use crate::command::{
    Command, FilesCommand, GameCommand, LexiconJob, SetupCommand, ShellCommand, TypedMove,
    WordsCommand,
};
use crate::engine::SearchControl;
use crate::game::{Effect, Game};
use crate::storage::Settings;

impl Session {
    pub(super) fn carry_out(&mut self, command: Command, control: SearchControl) -> Result<Reply> {
        let mut command =
            game::rack::read_player_name(self.game(), self.state.study.redirect(command));
        let style = self.state.settings.style;
        let remark = command.spelling_mut().and_then(|play| placing::row_remark(play, style));
        let leaves_last_reply = matches!(
            command,
            Command::Shell(ShellCommand::Expect(_))
                | Command::Game(GameCommand::State)
                | Command::Files(FilesCommand::Source(_))
        );
        let effect = self.effect_of(&command);
        let outcome = match self.state.tutorial {
            Some(_) => self.in_tutorial(command, effect, control),
            None => self.in_game(command, effect, control),
        };
        let outcome = placing::with_remark(outcome, remark);
        if !leaves_last_reply {
            self.last_reply.note(outcome.as_ref());
        }
        outcome
    }

    /// Runs a command, with all that follows from it.
    fn in_game(
        &mut self,
        command: Command,
        effect: Effect,
        control: SearchControl,
    ) -> Result<Reply> {
        let (was_over, list_choice) = (self.game().state().is_over(), chooses_list(&command));
        let is_coached = self.state.settings.coach && effect == Effect::Moves;
        self.game().kind.permits(effect)?;
        let effect = if is_coached { Effect::Advises } else { effect };
        let reply = self
            .marking_help(command, effect, |session, command| session.dispatch(command, control))
            .map_err(|error| self.advise(error))?;
        let SessionState { current, settings, chosen_lists, .. } = &mut self.state;
        if let Some(chosen) = list_choice.map(|choice| choice(current.game(), settings)) {
            chosen_lists.retain(|earlier| earlier.name != chosen.name);
            chosen_lists.push(chosen);
        }
        Ok(self.follow_up(reply, was_over, is_coached, control))
    }

    /// A command that replaces the game ends the lesson, and replaces the player's own.
    fn in_tutorial(
        &mut self,
        command: Command,
        effect: Effect,
        control: SearchControl,
    ) -> Result<Reply> {
        let (lesson_game, attempt) = (self.state.current.clone(), Attempt::of(&command));
        let ended = self.state.tutorial.as_ref().filter(|_| effect == Effect::Replaces).cloned();
        if ended.is_some() {
            tutorial::end(&mut self.state.tutorial, &mut self.state.current)?;
        }
        let outcome = self.in_game(command, effect, control).and_then(|reply| {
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
        outcome
    }

    /// The game in hand to change, and the other parts to read.
    pub(super) fn parts(&mut self) -> (&mut Current, Context<'_>) {
        let SessionState { current, settings, library, chosen_lists, .. } = &mut self.state;
        let (home, clock, interactive) = (&self.home, &self.clock, self.autosaver.is_some());
        (current, Context { settings, library, chosen_lists, home, clock, interactive })
    }

    fn dispatch(&mut self, command: Command, control: SearchControl) -> Result<Reply> {
        let is_typed = !self.sourcing.is_running();
        let (current, context) = self.parts();
        let (context, interactive) = (&context, context.interactive);
        match command {
            Command::Play(play) => {
                game::make_typed_move(current, context, &TypedMove::Play(play), control)
            }
            Command::Exchange(tiles) => {
                game::make_typed_move(current, context, &TypedMove::exchange(tiles), control)
            }
            Command::Pass => game::make_typed_move(current, context, &TypedMove::Pass, control),
            Command::Finish => game::finish(current, context, control),
            Command::Undo(steps) => history::undo(current, steps),
            Command::Redo(steps) => history::redo(current, steps),
            Command::Goto(target) => history::goto(current, &target),
            Command::Mark(name) => history::mark(current, &name),
            Command::Note(text) => Ok(history::note(current, &text)),
            Command::Save(place) => files::save(current, context, place),
            Command::Load(place) => files::load(current, context, &place),
            Command::Quit => Ok(Reply { body: Body::Quit, ..Reply::default() }),

            Command::Game(command) => game::run(command, current, context, control),
            Command::History(command) => history::run(command, current, context),
            Command::Files(FilesCommand::Source(path)) => self.source(&path, control),
            Command::Files(FilesCommand::Restore) => {
                files::restore(context, interactive && is_typed)
            }
            Command::Files(FilesCommand::Saves { all }) => Ok(files::saves(context.home, all)),
            Command::Files(FilesCommand::Export(plan)) => {
                files::export(current, context.library, plan, control)
            }
            Command::Solitaire(command) => solitaire::run(command, current, context, control),
            Command::Words(command) => words::run(command, current, context, control),
            Command::Study(command) => self.study(command),
            Command::Analysis(command) => analysis::run(command, current, context, control),
            Command::Setup(command) => setup::run(command, current, context, control),
            Command::Engine(command) => engine::run(command, current, context, control),
            Command::Shell(command) => {
                shell::run(command, &mut self.state, &self.home, &self.last_reply, interactive)
            }
        }
    }

    /// Adds the coach's remark, the offer of cards and the board, and counts a game that has just ended.
    fn follow_up(
        &mut self,
        reply: Reply,
        was_over: bool,
        is_coached: bool,
        control: SearchControl,
    ) -> Reply {
        let (current, context) = self.parts();
        let remark = (is_coached && matches!(reply.body, Body::Turn(_)))
            .then(|| game::coach::remark(current.game(), &context, control));
        let offer = self.offer_cards(&reply, was_over, control);
        let mut reply = reply.noting(remark.flatten());
        if let Body::Turn(turn) = &reply.body
            && let Some(ending) = &turn.result
        {
            let (current, context) = self.parts();
            let outcome = solitaire::outcome(current.game(), &context, ending);
            // A last challenge changes an ending that was counted a moment ago.
            let amends = was_over && !current.game().helped;
            reply.notes.extend(outcome.and_then(|outcome| self.count_game(outcome, amends)));
        }
        let reply = reply.noting(offer);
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
}

/// For a command that chooses a word list: how to tell which, once it has succeeded.
fn chooses_list(command: &Command) -> Option<fn(&Game, &Settings) -> Chosen> {
    match command {
        Command::Game(GameCommand::New(wanted)) | Command::Setup(SetupCommand::Record(wanted)) => {
            wanted.lexicon.as_ref().and(Some(|game, _| Chosen::of(game)))
        }
        Command::Words(WordsCommand::Lexicon(LexiconJob::Use(_))) => {
            Some(|game, _| Chosen::of(game))
        }
        Command::Shell(ShellCommand::Set { key, value }) => (Settings::find(key, value).ok()?.name
            == "lexicon")
            .then_some(|_, settings| Chosen::named(&settings.lexicon)),
        _ => None,
    }
}
