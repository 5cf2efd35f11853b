//! What the shell does so that no game is lost: resuming, autosaving and keeping replaced games.

use super::reply::Reply;
use super::wording::sentence;
use super::{Memory, Session};
use crate::command::NewGame;
use crate::game::Game;
use crate::storage::{Autosave, Home};
use crate::tiles::Seed;
use std::fmt::Display;

pub struct Keeper {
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
        session.settings = settings;
        session.keeper = Some(Keeper { autosave, warned: false });
        session.seeds.games = 0;
        notes.extend(resumed.notices);
        notes.extend(session.library.house().1.iter().cloned());
        let resumes = seed.is_none() && resumed.game.is_some();
        if let Some(game) = resumed.game {
            session.game = game;
        }
        if resumes {
            let turn = session.game.state().turn + 1;
            notes.push(format!(
                "Welcome back: your game is resumed at turn {turn}. `new` starts another."
            ));
            notes.extend(session.library.words(&session.game).err().map(|error| sentence(&error)));
        } else {
            match session.watched(|session, control| session.new_game(&NewGame::default(), control))
            {
                Ok(reply) => notes.extend(reply.notes.into_iter().skip(1)),
                Err(error) => {
                    notes.push(format!(
                        "Your settings give no game ({error}), so this is the usual one."
                    ));
                    notes.extend(
                        session.replace_game(super::start::first_game(session.seeds.next())),
                    );
                }
            }
        }
        // A fresh deal is autosaved with the first command, so that no disk delays the first prompt.
        let reply = Reply::default().noting(notes).showing(session.scene());
        (session, reply)
    }

    /// Puts another game on the table, and says where the old one went.
    pub(super) fn replace_game(&mut self, game: Game) -> Option<String> {
        let old = std::mem::replace(self.game_mut(), game);
        self.memory = Memory::default();
        self.seeds.games += 1;
        if self.keeper.is_none() || old.is_untouched() || self.game.contains(&old) {
            return None;
        }
        match self.home.keep_recent(&old) {
            Ok(name) => Some(format!("The game before is kept: `load {name}` brings it back.")),
            Err(error) => self.disk_trouble(error),
        }
    }

    pub(super) fn autosave(&mut self) -> Option<String> {
        let keeper = self.keeper.as_mut().filter(|_| self.changed)?;
        let written = keeper.autosave.write(&self.game);
        // After a failure it stays due, and is tried again at the next command.
        self.changed = written.is_err();
        self.disk_trouble(written.err()?)
    }

    /// What to say on leaving, which promises nothing that the disk has not taken.
    pub fn farewell(&mut self) -> &'static str {
        self.autosave();
        match (self.changed, self.game.state().is_over()) {
            (true, _) => "Bye. This game could not be autosaved.",
            (_, true) => "Bye.",
            _ => "Bye. Your game will be here when you come back.",
        }
    }

    /// A warning for the first failure to write something unasked, and nothing for later ones.
    pub fn disk_trouble(&mut self, error: impl Display) -> Option<String> {
        let keeper = self.keeper.as_mut()?;
        (!std::mem::replace(&mut keeper.warned, true)).then(|| {
            format!("Warning: {error}. You can play on, but nothing is kept unless you `save` to a path elsewhere.")
        })
    }
}
