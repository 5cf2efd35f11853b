//! The run of turns without a play, which ends a game once it is long enough.

use super::{Move, Rules};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scoreless {
    pub turns: u32,
    /// The passes in a row that end the run. A play that was taken back counts as one.
    passes: u32,
}

impl Scoreless {
    /// A run of which only the length is known, as in a position.
    pub fn of(turns: usize) -> Scoreless {
        Scoreless { turns: turns as u32, passes: 0 }
    }

    pub fn after_pass(self) -> Scoreless {
        Scoreless { turns: self.turns + 1, passes: self.passes + 1 }
    }

    pub fn after_exchange(self) -> Scoreless {
        Scoreless { turns: self.turns + 1, passes: 0 }
    }

    #[inline]
    pub fn after(self, action: &Move) -> Scoreless {
        match action {
            Move::Play(_) => Scoreless::default(),
            Move::Exchange(_) => self.after_exchange(),
            Move::Pass => self.after_pass(),
        }
    }

    /// How many more passes end the game.
    #[inline]
    pub fn passes_left(self, rules: &Rules) -> usize {
        let turns = rules.scoreless_limit.saturating_sub(self.turns as usize);
        let passes = rules.pass_limit.map(|limit| limit.saturating_sub(self.passes as usize));
        passes.map_or(turns, |passes| passes.min(turns))
    }

    #[inline]
    pub fn ends_game(self, rules: &Rules) -> bool {
        self.passes_left(rules) == 0
    }
}
