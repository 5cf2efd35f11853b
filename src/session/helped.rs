//! Which commands count as help, and marking every game that they help with.

use super::reply::{Body, Reply};
use super::{Code, Result, Session, seen_deals};
use crate::command::{AnalysisCommand, Circumstances, Command, LexiconJob, Typed, WordsCommand};
use crate::game::{Effect, WordList};

impl Session {
    pub(super) fn effect_of(&mut self, command: &Command) -> Effect {
        let (current, json) = (&self.state.current, self.json);
        let own_list = current.recall(&current.memory.listed).is_some_and(|list| list.own);
        let game = self.state.own_game().game();
        let replaces_list = matches!(
            (command, &game.word_list),
            (Command::Words(WordsCommand::Lexicon(LexiconJob::Add(new))), WordList::Installed(own))
                if new.name.to_lowercase() == own.to_lowercase()
        );
        let asks_about_rack =
            matches!(command, Command::Study(study) if self.asks_about_rack(study));
        command.effect(Circumstances { json, own_list, replaces_list, asks_about_rack })
    }

    /// Has `run` carry a command out, and marks the games that it is help with.
    pub(super) fn marking_help(
        &mut self,
        command: Command,
        effect: Effect,
        run: impl FnOnce(&mut Session, Command) -> Result<Reply>,
    ) -> Result<Reply> {
        let (tiles, is_study) = (tiles_named(&command), matches!(command, Command::Study(_)));
        let outlasts_lesson = matches!(
            command,
            Command::Words(_)
                | Command::Study(_)
                | Command::Engine(_)
                | Command::Analysis(AnalysisCommand::Leave(_))
        );
        let (current, context) = self.parts();
        let (game, was_changed) = (current.game(), current.changed);
        let was_over = game.state().is_over();
        let is_turn = matches!(effect, Effect::Moves | Effect::Ends);
        let helps = !game.helped
            && (game.is_helped_by(effect) || (is_turn && seen_deals::had_help(game, &context)));
        // Marked first, because the command may end the game and report on it.
        if helps {
            current.game_mut().helped = true;
        }
        let mut outcome = run(self, command);

        let (current, context) = self.parts();
        let Ok(reply) = &mut outcome else {
            if helps {
                current.game_mut().helped = false;
                current.changed = was_changed;
            }
            // That a rack has no anagram is worth knowing too.
            if helps
                && is_study
                && outcome.as_ref().is_err_and(|error| error.code == Code::NotFound)
            {
                seen_deals::note(current.game(), &context, true);
            }
            return outcome;
        };
        let game = current.game();
        if helps || (is_turn && !was_over && game.state().is_over()) {
            seen_deals::note(game, &context, game.helped);
        }
        if effect == Effect::Advises {
            seen_deals::note_advice(game, tiles.as_deref(), &context);
        }
        // `expect` could read out the moves that the text of `par` leaves unsaid.
        if let Body::Planned(par) = &mut reply.body
            && effect == Effect::Looks
            && context.interactive
        {
            par.line.clear();
        }
        if self.state.tutorial.is_some() && outlasts_lesson {
            let waiting = self.state.own_game();
            if waiting.game().is_helped_by(effect) {
                waiting.game_mut().helped = true;
                let game = waiting.game().clone();
                seen_deals::note(&game, &self.parts().1, true);
            }
        }
        outcome
    }
}

/// The tiles that a search for words is about, if it names any.
fn tiles_named(command: &Command) -> Option<String> {
    match command {
        Command::Words(WordsCommand::Anagram { tiles: Typed(tiles), .. }) => Some(tiles.clone()),
        Command::Study(study) => study.tiles_named(),
        _ => None,
    }
}
