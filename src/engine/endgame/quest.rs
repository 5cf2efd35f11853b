//! Closes in on the value of one position, one target after another.
//!
//! Ever broader searches give ever better guesses. Between them it tries to prove the guess with
//! every move, for a few times the work spent on guessing; the table keeps what each try proved.

use super::crew::Crew;
use super::position::Turn;
use super::search::EVERY_MOVE;
use super::shot::Shot;
use super::table::Bounds;

/// Narrower searches guess too wildly for a proof to be worth trying.
pub const FAIR_BREADTH: u8 = 6;
const PROVING_PER_GUESSING: u64 = 3;
const LEAST_PROVING: u64 = 400;

pub struct Quest {
    turn: Turn,
    /// That of the next search.
    pub breadth: u8,
    proved: Bounds,
    /// The move that is proved to gain `proved.least`.
    witness: Option<Shot>,
    /// The likeliest value so far, and the move that gets it.
    pub guess: i32,
    pub best: Option<Shot>,
    /// Nodes spent on guessing.
    guessing: u64,
}

impl Quest {
    pub fn new(turn: Turn) -> Quest {
        Quest {
            turn,
            breadth: 0,
            proved: Bounds::OPEN,
            witness: None,
            guess: 0,
            best: None,
            guessing: 0,
        }
    }

    pub fn proved_value(&self) -> Option<i32> {
        (self.proved.least == self.proved.most).then_some(self.proved.least)
    }

    /// Does the next round of work. The crew's board must show the quest's position.
    pub fn advance(&mut self, crew: &mut Crew) {
        let before = crew.nodes();
        self.close_in(crew, self.breadth, u64::MAX);
        self.guessing += crew.nodes() - before;
        self.breadth = self.breadth.saturating_add(1);
        if self.breadth >= FAIR_BREADTH {
            let allowance = LEAST_PROVING + self.guessing * PROVING_PER_GUESSING;
            self.close_in(crew, EVERY_MOVE, crew.nodes() + allowance);
        }
    }

    /// A search that is cut short keeps the last move that reached a target.
    fn close_in(&mut self, crew: &mut Crew, breadth: u8, deadline: u64) {
        let (mut bounds, mut value) = (self.proved, self.guess);
        while bounds.least < bounds.most {
            let target = value.clamp(bounds.least + 1, bounds.most);
            let Ok((answer, shot)) = crew.ask(self.turn, target, breadth, deadline) else { return };
            value = answer.value.clamp(bounds.least, bounds.most);
            bounds.learn(value, target);
            if answer.proved {
                self.proved.learn(value, target);
            }
            if value >= target {
                (self.guess, self.best) = (value, Some(shot));
                self.witness = if answer.proved { Some(shot) } else { self.witness };
            }
        }
        if value == self.proved.least {
            (self.guess, self.best) = (value, self.witness);
        }
    }
}
