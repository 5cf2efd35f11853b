//! What the shell needs to ask for the next line.

use super::Session;
use super::placing::{Judge, Snapshot};
use crate::command::Command;
use crate::formats::text::excerpt;
use crate::game::{Effect, GameId, GameKind, Seat};

impl Session {
    /// The text before the prompt's `>`.
    pub fn prompt(&self) -> String {
        let game = self.game();
        let mover = self.person_to_move().filter(|_| game.kind.puzzle().is_none());
        let alone = if game.kind == GameKind::Lesson { "tutorial" } else { "tilerack" };
        let name = mover.map_or(alone.to_owned(), |seat| excerpt(game.name(seat)));
        self.quiz_prompt().unwrap_or(name) + if self.is_unsaved() { " (unsaved)" } else { "" }
    }

    /// The person whose turn it is, where several share the terminal.
    fn person_to_move(&self) -> Option<Seat> {
        let game = self.game();
        (game.people().count() > 1 && !game.state().is_over()).then(|| game.state().to_move)
    }

    /// That person, while their hand is a secret from the others.
    pub fn secret_hand(&self) -> Option<(GameId, Seat)> {
        let seat = self.person_to_move().filter(|_| self.game().keeps_secrets())?;
        Some((self.game().id, seat))
    }

    /// Whether the line is a word that the hand can lay, and also a command that would spend the
    /// turn or end the game. Commands that lose nothing count only in capitals, as words are typed.
    pub fn is_also_a_play(&mut self, line: &str, command: &Command) -> bool {
        let (word, state) = (line.trim(), self.game().state());
        let is_known = state.rack(state.to_move).unknown == 0;
        if !is_known || !word.chars().all(char::is_alphabetic) {
            return false;
        }
        let is_costly = match self.effect_of(command) {
            Effect::Moves | Effect::Ends => true,
            Effect::Replaces => word == word.to_uppercase(),
            _ => *command == Command::Quit && word == word.to_uppercase(),
        };
        is_costly && self.snapshot().is_some_and(|snapshot| snapshot.can_lay(word))
    }

    /// What previews go by; `None` where a typed word is no play, or cannot be judged.
    pub fn snapshot(&mut self) -> Option<Snapshot> {
        if self.quiz_prompt().is_some() {
            return None;
        }
        self.run_clocks();
        let current = &self.state.current;
        let listed = current.recall(&current.memory.listed).map_or(&[][..], |list| &list.moves);
        Some(Snapshot::new(self.scene(), Judge::of(self.game(), &self.state.library).ok()?, listed))
    }
}
