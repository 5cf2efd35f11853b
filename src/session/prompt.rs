//! What the shell needs to ask for the next line.

use super::Session;
use super::placing::{Judge, Snapshot};
use crate::formats::text::excerpt;
use crate::game::{GameKind, Seat};

impl Session {
    /// The text before the prompt's `>`.
    pub fn prompt(&self) -> String {
        let game = self.game();
        let mover = self.person_to_move().filter(|_| game.kind.puzzle().is_none());
        let alone = if game.kind == GameKind::Lesson { "tutorial" } else { "tilerack" };
        let name = mover.map_or(alone.to_owned(), |seat| excerpt(game.name(seat)));
        self.quiz_prompt().unwrap_or(name)
    }

    /// The person whose turn it is, where several share the terminal.
    pub fn person_to_move(&self) -> Option<Seat> {
        let game = self.game();
        (game.people().count() > 1 && !game.state().is_over()).then(|| game.state().to_move)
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
