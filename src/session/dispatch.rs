//! The path of every command: is it allowed, is it help, which family runs it, and what follows.

use super::context::Context;
use super::current::Current;
use super::reply::Body;
use super::reply::Reply;
use super::{Code, Error, Result};
use super::{
    Session, SessionState, analysis, engine, files, game, history, setup, shell, solitaire, words,
};
use crate::command::{Circumstances, Command, FilesCommand, TypedMove};
use crate::engine::SearchControl;

impl Session {
    pub(super) fn carry_out(&mut self, command: Command, control: SearchControl) -> Result<Reply> {
        let command = self.state.study.redirect(command);
        let current = &mut self.state.current;
        let own_list = current.recall(&current.memory.listed).is_some_and(|list| list.own);
        let effect = command.effect(Circumstances { json: self.json, own_list });
        current.game().kind.permits(effect)?;
        let was_over = current.game().state().is_over();
        let helps = !current.game().helped && current.game().is_helped_by(effect);
        let was_changed = current.changed;
        // Marked first, because the command may end the game and report on it.
        if helps {
            current.game_mut().helped = true;
        }
        match self.dispatch(command, control) {
            Ok(reply) => {
                let offer = self.offer_cards(&reply, was_over, control);
                Ok(self.follow_up(reply, was_over).noting(offer))
            }
            Err(error) => {
                if helps {
                    self.state.current.game_mut().helped = false;
                    self.state.current.changed = was_changed;
                }
                Err(self.advise(error))
            }
        }
    }

    /// The game in hand to change, and the other parts to read.
    pub(super) fn parts(&mut self) -> (&mut Current, Context<'_>) {
        let SessionState { current, settings, library, .. } = &mut self.state;
        let (home, clock, interactive) = (&self.home, &self.clock, self.autosaver.is_some());
        (current, Context { settings, library, home, clock, interactive })
    }

    fn dispatch(&mut self, command: Command, control: SearchControl) -> Result<Reply> {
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
            Command::History(command) => history::run(command, current, context.home),
            Command::Files(FilesCommand::Source(path)) => self.source(&path, control),
            Command::Files(FilesCommand::Saves { all }) => Ok(files::saves(context.home, all)),
            Command::Files(FilesCommand::Export { path, overwrite, up_to }) => {
                files::export(current, context.library, &path, overwrite, up_to, control)
            }
            Command::Solitaire(command) => solitaire::run(command, current, context, control),
            Command::Words(command) => words::run(command, current, context, control),
            Command::Study(command) => self.study(command),
            Command::Analysis(command) => analysis::run(command, current, context, control),
            Command::Setup(command) => setup::run(command, current, context, control),
            Command::Engine(command) => engine::run(command, current, context, control),
            Command::Shell(command) => {
                let SessionState { settings, library, .. } = &mut self.state;
                shell::run(command, settings, library, &self.home, interactive)
            }
        }
    }

    /// Counts a game that has just ended, and adds the board if the reply wants it.
    fn follow_up(&mut self, mut reply: Reply, was_over: bool) -> Reply {
        if let Body::Turn(turn) = &reply.body
            && let Some(ending) = &turn.result
        {
            let (current, context) = self.parts();
            if let Err(error) = solitaire::count_game(current.game(), &context, ending, was_over) {
                reply.notes.extend(self.disk_trouble(error));
            }
        }
        if reply.shows_board { reply.showing(self.scene()) } else { reply }
    }

    /// Adds, once, how to get round a refused word.
    fn advise(&mut self, error: Error) -> Error {
        if error.code != Code::BadWord || std::mem::replace(&mut self.state.told_of_lists, true) {
            return error;
        }
        error.code.because(format!(
            "{error}. `allow WORD` accepts one; `lexicon use none` plays with no list, and `lexicon use PATH` with your own"
        ))
    }
}
