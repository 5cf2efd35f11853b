//! What the shell does so that no game is lost: resuming and autosaving.

use super::Session;
use super::context::Context;
use super::current::{Current, first_game};
use super::game::new::new_game;
use super::reply::Reply;
use super::wording::sentence;
use crate::command::NewGame;
use crate::engine::SearchControl;
use crate::game::WordList;
use crate::storage::{Autosave, Home};
use crate::tiles::Seed;
use std::fmt::Display;

pub struct Autosaver {
    autosave: Autosave,
    /// A disk that has failed once is likely to fail at every command.
    warned: bool,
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
        session.autosaver = Some(Autosaver { autosave, warned: false });
        notes.extend(resumed.notices);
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

    pub(super) fn autosave(&mut self) -> Option<String> {
        let current = self.state.own_game();
        let autosaver = self.autosaver.as_mut().filter(|_| current.changed)?;
        let written = autosaver.autosave.write(current.game(), self.clock.instant());
        // After a failure it stays due, and is tried again at the next command.
        current.changed = written.is_err();
        self.disk_trouble(written.err()?)
    }

    /// What to say on leaving, which promises nothing that the disk has not taken.
    pub fn farewell(&mut self) -> &'static str {
        self.run_clocks();
        self.autosave();
        let own = self.state.own_game();
        match (own.changed, own.game().state().is_over()) {
            (true, _) => "Bye. This game could not be autosaved.",
            (_, true) => "Bye.",
            _ => "Bye. Your game will be here when you come back.",
        }
    }

    /// A warning for the first failure to write something unasked, and nothing for later ones.
    pub fn disk_trouble(&mut self, error: impl Display) -> Option<String> {
        let autosaver = self.autosaver.as_mut()?;
        (!std::mem::replace(&mut autosaver.warned, true)).then(|| {
            format!("Warning: {error}. You can play on, but nothing is kept unless you `save` to a path elsewhere.")
        })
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
