//! What the shell does so that no game is lost.

use super::Session;
use super::results::Outcome;
use crate::storage::{Autosave, Home, StorageError};

pub struct Autosaver {
    autosave: Autosave,
    /// Whether the last write failed.
    is_failing: bool,
    /// Results that the statistics could not take yet, each with whether it amends an earlier one.
    uncounted: Vec<(Outcome, bool)>,
}

impl Session {
    /// Speaks when writing begins to fail and when it works again. Meanwhile the prompt tells.
    pub fn autosave(&mut self) -> Option<String> {
        self.autosaver.as_mut()?.count_results(&self.home).ok();
        let current = self.state.own_game_mut();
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
        let own = self.state.own_game();
        self.autosaver.as_ref().is_some_and(|it| it.is_failing) && !own.is_saved(&self.home)
    }

    /// Tries the autosave once more, and says whether leaving now would lose any play.
    pub fn would_lose_game(&mut self) -> bool {
        self.run_clocks();
        self.autosave();
        self.is_unsaved() && !self.state.own_game().game().is_untouched()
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
    pub fn count_game(&mut self, outcome: Outcome, amends: bool) -> Option<String> {
        let autosaver = self.autosaver.as_mut()?;
        autosaver.uncounted.push((outcome, amends));
        let error = autosaver.count_results(&self.home).err()?;
        Some(format!("Warning: this game is not in your statistics yet: {error}."))
    }
}

impl Autosaver {
    pub fn new(autosave: Autosave) -> Autosaver {
        Autosaver { autosave, is_failing: false, uncounted: Vec::new() }
    }

    fn count_results(&mut self, home: &Home) -> std::result::Result<(), StorageError> {
        while let Some((outcome, amends)) = self.uncounted.first() {
            match outcome {
                Outcome::Own(game) => home.count_game(game.clone(), *amends).map(drop)?,
                Outcome::Shared(game) => home.count_shared(std::slice::from_ref(game), *amends)?,
            }
            self.uncounted.remove(0);
        }
        Ok(())
    }
}
