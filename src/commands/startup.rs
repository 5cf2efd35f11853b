//! How a session begins: the settings, and then the first game.

use super::new::{NewArgs, new_game};
use super::puzzle::how_to_answer;
use super::set::change_setting;
use crate::engine::SearchControl;
use crate::session::autosave::Autosaver;
use crate::session::current::first_game;
use crate::session::library::list_name;
use crate::session::{Context, Current, Result, Session};
use crate::storage::{Autosave, Home};
use crate::text::{Text, counted, sentence, text};
use crate::tiles::Seed;
use crate::view::Reply;

/// From `--set KEY=VALUE`.
pub type Overrides = [(String, String)];

impl Session {
    /// A script's start. Its first game is dealt under these settings.
    pub fn with_settings(mut self, overrides: &Overrides) -> Result<Session> {
        if !overrides.is_empty() {
            self.override_settings(overrides)?;
            let (current, context) = self.parts();
            current.begun = 0;
            new_game(current, context, &NewArgs::default(), SearchControl::none())?;
        }
        Ok(self)
    }

    fn override_settings(&mut self, overrides: &Overrides) -> Result<()> {
        for (key, value) in overrides {
            change_setting(self, key, value)?;
        }
        // They hold for this run only, so `set save` leaves them out.
        self.state.settings.mark_saved();
        Ok(())
    }

    /// Starts as the shell does: with the player's settings and their last unfinished game, unless
    /// a seed asks for a new deal. The reply is the first screen.
    pub fn resume(home: Home, seed: Option<Seed>, overrides: &Overrides) -> (Session, Reply) {
        let mut session = Session::new(home, seed);
        let (settings, mut notes) = session.home.load_settings();
        let (autosave, resumed) = Autosave::claim(&session.home);
        session.state.apply(settings);
        notes.extend(session.override_settings(overrides).err().as_ref().map(sentence));
        session.autosaver = Some(Autosaver::new(autosave));
        notes.extend(resumed.notices.iter().map(sentence));
        notes.extend(session.state.library.house().1.iter().cloned());
        let (current, context) = session.parts();
        let resumes = seed.is_none() && resumed.game.is_some();
        if let Some(game) = resumed.game {
            *current.game_mut() = game;
        }
        (current.begun, current.changed) = (0, false);
        let mut notes: Vec<Text> = notes.into_iter().map(Text::from).collect();
        if resumes {
            let turn = current.game().state().turn + 1;
            notes.push(match current.game().open_puzzle() {
                Some(puzzle) => {
                    text!(
                        "Welcome back to your puzzle. {} `new` starts a game.",
                        how_to_answer(puzzle.kind)
                    )
                }
                None => text!(
                    "Welcome back: your game is resumed at turn {}. `new` starts another.",
                    turn
                ),
            });
            notes.extend(
                context.library.words(current.game()).err().map(|error| sentence(&error).into()),
            );
        } else {
            notes.extend(first_deal(current, context));
        }
        session.run_clocks();
        notes.extend(session.cards_due().map(Text::from));
        // A fresh deal is autosaved with the first command, so that no disk delays the first prompt.
        let reply = Reply::default().noting(notes).showing(session.scene());
        (session, reply)
    }

    /// One line for the first screen, if cards are due. It opens no word list and reads no card.
    pub fn cards_due(&self) -> Option<String> {
        let list = list_name(self.state.library.consulted(&self.game().word_list));
        let mut file = self.home.cardbox(&list, &self.game().rules.tiles).ok()?;
        let due = file.count_due(|| self.clock.today().into()).filter(|&due| due > 0)?;
        let (verb, them) = if due == 1 { ("is", "it") } else { ("are", "them") };
        Some(format!("{} {verb} due: `quiz` asks {them}.", counted(due, "word card")))
    }
}

/// Deals the game that the settings ask for, and gives what there is to say about it.
fn first_deal(current: &mut Current, context: Context) -> Vec<Text> {
    let error = match new_game(current, context, &NewArgs::default(), SearchControl::none()) {
        Ok(reply) => return reply.notes.into_iter().skip(1).collect(),
        Err(error) => error,
    };
    match current.replace(first_game(current.next_seed()), context) {
        Ok(kept) => {
            let note = format!("Your settings give no game ({error}), so this is the usual one.");
            std::iter::once(note).chain(kept).map(Text::from).collect()
        }
        Err(error) => vec![sentence(&error).into()],
    }
}
