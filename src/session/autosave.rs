//! What the shell does so that no game is lost: resuming and autosaving.

use super::context::Context;
use super::current::{Current, first_game};
use super::game::new::new_game;
use super::reply::Reply;
use super::shell::tutorial;
use super::wording::sentence;
use super::{Result, Session};
use crate::command::{Command, NewGame};
use crate::engine::SearchControl;
use crate::game::WordList;
use crate::storage::{Autosave, FinishedGame, Home, Place, StorageError};
use crate::tiles::Seed;

pub struct Autosaver {
    autosave: Autosave,
    /// Whether the last write failed.
    is_failing: bool,
    /// Results that the statistics could not take yet, each with whether it amends an earlier one.
    uncounted: Vec<(FinishedGame, bool)>,
}

impl Session {
    /// Starts as the shell does: with the player's settings and their last unfinished game, unless
    /// a seed asks for a new deal. The reply is the first screen.
    pub fn resume(home: Home, seed: Option<Seed>) -> (Session, Reply) {
        let mut session = Session::new(home, seed);
        let (settings, mut notes) = session.home.load_settings();
        let (autosave, resumed) = Autosave::claim(&session.home);
        session.state.settings = settings;
        session.state.library.stand_in = WordList::Family;
        session.autosaver = Some(Autosaver { autosave, is_failing: false, uncounted: Vec::new() });
        notes.extend(resumed.notices.iter().map(sentence));
        notes.extend(session.state.library.house().1.iter().cloned());
        let (current, context) = session.parts();
        let resumes = seed.is_none() && resumed.game.is_some();
        if let Some(game) = resumed.game {
            *current.game_mut() = game;
        }
        (current.begun, current.changed) = (0, false);
        if resumes {
            let turn = current.game().state().turn + 1;
            notes.push(format!(
                "Welcome back: your game is resumed at turn {turn}. `new` starts another."
            ));
            notes.extend(context.library.words(current.game()).err().map(|error| sentence(&error)));
        } else {
            notes.extend(first_deal(current, &context));
        }
        session.run_clocks();
        notes.extend(session.cards_due());
        // A fresh deal is autosaved with the first command, so that no disk delays the first prompt.
        let reply = Reply::default().noting(notes).showing(session.scene());
        (session, reply)
    }

    /// Speaks when writing begins to fail and when it works again. Meanwhile the prompt tells.
    pub(super) fn autosave(&mut self) -> Option<String> {
        self.autosaver.as_mut()?.count_results(&self.home).ok();
        let current = self.state.own_game();
        let autosaver = self.autosaver.as_mut().filter(|_| current.changed)?;
        let written = autosaver.autosave.write(current.game(), self.clock.instant());
        // After a failure it stays due, and is tried again at the next command.
        current.changed = written.is_err();
        match (std::mem::replace(&mut autosaver.is_failing, written.is_err()), written) {
            (false, Err(error)) => Some(format!(
                "Warning: {error}. You can play on, but nothing is kept unless you `save` to a path elsewhere."
            )),
            (true, Ok(())) => Some("The game is autosaved again.".to_owned()),
            _ => None,
        }
    }

    /// Whether the autosave has failed, and no save holds the game as it is.
    pub fn is_unsaved(&self) -> bool {
        let own = self.state.tutorial.as_ref().map_or(&self.state.current, |it| &it.waiting);
        self.autosaver.as_ref().is_some_and(|it| it.is_failing) && !own.is_saved(&self.home)
    }

    /// Tries the autosave once more, and says whether leaving now would lose any play.
    pub fn would_lose_game(&mut self) -> bool {
        self.run_clocks();
        self.autosave();
        self.is_unsaved() && !self.state.own_game().game().is_untouched()
    }

    /// Saves the player's own game, even if the tutorial is in hand.
    pub fn save_before_leaving(&mut self, place: Place) -> Result<Reply> {
        tutorial::end(&mut self.state.tutorial, &mut self.state.current).ok();
        self.execute(Command::Save(Some(place)))
    }

    /// What to say on leaving, which promises nothing that the disk has not taken.
    pub fn farewell(&mut self) -> &'static str {
        let is_lost = self.would_lose_game();
        let is_uncounted = self.autosaver.as_ref().is_some_and(|it| !it.uncounted.is_empty());
        let own = self.state.own_game();
        match own.changed || own.game().state().is_over() {
            _ if is_lost => "Bye. This game could not be autosaved.",
            _ if is_uncounted => "Bye. A result could not be added to your statistics.",
            true => "Bye.",
            false => "Bye. Your game will be here when you come back.",
        }
    }

    /// Gives a warning if it cannot be counted now. It is tried again after each command.
    pub(super) fn count_game(&mut self, outcome: FinishedGame, amends: bool) -> Option<String> {
        let autosaver = self.autosaver.as_mut()?;
        autosaver.uncounted.push((outcome, amends));
        let error = autosaver.count_results(&self.home).err()?;
        Some(format!("Warning: this game is not in your statistics yet: {error}."))
    }
}

impl Autosaver {
    fn count_results(&mut self, home: &Home) -> std::result::Result<(), StorageError> {
        while let Some((outcome, amends)) = self.uncounted.first() {
            home.count_game(outcome.clone(), *amends)?;
            self.uncounted.remove(0);
        }
        Ok(())
    }
}

/// Deals the game that the settings ask for, and gives what there is to say about it.
fn first_deal(current: &mut Current, context: &Context) -> Vec<String> {
    let error = match new_game(current, context, &NewGame::default(), SearchControl::none()) {
        Ok(reply) => return reply.notes.into_iter().skip(1).collect(),
        Err(error) => error,
    };
    let mut game = first_game(current.next_seed());
    game.word_list = WordList::Family;
    match current.replace(game, context) {
        Ok(kept) => {
            let note = format!("Your settings give no game ({error}), so this is the usual one.");
            std::iter::once(note).chain(kept).collect()
        }
        Err(error) => vec![sentence(&error)],
    }
}
