//! The autosave. Each running shell holds a numbered slot, so two never write the same file.

mod slot;

use super::files;
use super::{Home, StorageError};
use crate::formats::envelope::EnvelopeError;
use crate::formats::save::{self, SaveError};
use crate::game::Game;
use jiff::Timestamp;
use slot::{Contents, Slot};
use std::collections::BTreeSet;

const FOLDER: &str = "autosave";

#[derive(Debug)]
pub struct Autosave {
    home: Home,
    /// Taken at the first write, unless a game was resumed from one.
    slot: Option<Slot>,
}

#[derive(Debug, Default)]
pub struct Resumed {
    pub game: Option<Game>,
    /// What became of the other autosaves, for the player to read.
    pub notices: Vec<String>,
}

impl Autosave {
    /// Resumes the newest unfinished game that no other shell has, and puts the rest away.
    pub fn claim(home: &Home) -> (Autosave, Resumed) {
        let mut notices = Vec::new();
        let mut orphans = orphans(home, &mut notices);
        // A deal that nobody played is not what the player is coming back for.
        tiny_sort::stable::sort_by_key(&mut orphans, |(_, Contents { game, bytes, .. })| {
            let saved_at = save::summary(bytes).ok().map(|summary| summary.saved_at);
            (!game.state().is_over(), !game.is_untouched(), saved_at)
        });
        let resumed = orphans.pop_if(|(_, contents)| !contents.game.state().is_over());
        for (slot, Contents { game, bytes, .. }) in orphans {
            let which = if game.state().is_over() { "a finished" } else { "another unfinished" };
            if !game.is_worth_keeping() {
                slot.clear();
                // A puzzle is a break from the game that it replaced.
                let left_off = game.kind.puzzle().and_then(|_| home.game_left_off());
                notices.extend(
                    left_off.map(|name| format!("`load {name}` opens your last unfinished game")),
                );
            } else if let Ok(name) = home.keep_sealed(&game, &bytes) {
                slot.clear();
                notices.push(format!("{which} game was kept; `load {name}` opens it"));
            } else {
                let path = slot.path().display();
                notices.push(format!("{which} game is waiting; `load \"{path}\"` opens it"));
            }
        }
        let (slot, game) = resumed.map(|(slot, contents)| (slot, contents.game)).unzip();
        (Autosave { home: home.clone(), slot }, Resumed { game, notices })
    }

    pub fn write(&mut self, game: &Game, now: Timestamp) -> Result<(), StorageError> {
        let slot = match self.slot.take().filter(Slot::is_locked) {
            Some(slot) => slot,
            None => Slot::free(&self.home.path(FOLDER)?)?,
        };
        self.slot.insert(slot).write(game, now)
    }
}

/// The games that no running shell is playing.
fn orphans(home: &Home, notices: &mut Vec<String>) -> Vec<(Slot, Contents)> {
    let Ok(folder) = home.path(FOLDER) else { return Vec::new() };
    let is_game = |name: &String| name.ends_with(".save") || name.ends_with(".previous");
    let slots = files::names_in(&folder).filter(is_game);
    let slots: BTreeSet<_> = slots.map(|name| folder.join(name).with_extension("save")).collect();
    let mut orphans = Vec::new();
    for mut slot in slots.into_iter().filter_map(Slot::take) {
        match slot.read() {
            Ok(contents) => {
                notices.extend(contents.loss.clone());
                orphans.push((slot, contents));
            }
            Err(StorageError::NotFound(_)) => {}
            Err(StorageError::Save { error, .. }) => notices.push(rescue(&slot, home, &error)),
            Err(error) => notices.push(format!("an autosave was not resumed: {error}")),
        }
    }
    orphans
}

/// Sets an unreadable autosave aside, and says so, offering the one before it.
fn rescue(slot: &Slot, home: &Home, error: &SaveError) -> String {
    let kept = slot.read_previous().map(|good| home.keep_sealed(&good.game, &good.bytes));
    let aside = match &kept {
        Some(Err(_)) => None,
        _ => slot.set_aside().ok(),
    };
    let why = match error {
        SaveError::Envelope(EnvelopeError::NotOurs(_)) => "it is damaged".to_owned(),
        _ => error.to_string(),
    };
    let place = match aside {
        Some(aside) => format!("it was set aside as {}", aside.display()),
        None => format!("it stays at {}", slot.path().display()),
    };
    let offer = match kept {
        Some(Ok(name)) => format!("; `load {name}` opens the last good one"),
        Some(Err(_)) => {
            format!("; `load \"{}\"` opens the last good one", slot.previous().display())
        }
        None => String::new(),
    };
    format!("the autosave cannot be resumed: {why}; {place}{offer}")
}
