//! A guess at how an endgame goes on, as a race in which neither side gets in the other's way.
//!
//! It orders the moves, and so decides which of them a narrow search leaves out.

use super::holding::{Holding, Part, choices};
use super::shot::Shot;

/// The gain of what cannot be done; sums of a few stay far below any real gain.
const NEVER: i32 = i32::MIN / 8;

/// What some tiles can gain on the board as it stands.
#[derive(Clone, Copy)]
struct Pace {
    /// By going out in one turn, and in two.
    out: [i32; 2],
    /// At most, in one turn, in two and in three.
    most: [i32; 3],
}

/// The pace of each part of one side's hand.
pub struct Runner {
    /// By part: the best gain of a play of just those tiles.
    best: Vec<i32>,
    /// The parts that have a play.
    playable: Vec<Part>,
    paces: Vec<Pace>,
}

impl Runner {
    pub fn new(holding: &Holding) -> Runner {
        let parts = usize::from(holding.whole()) + 1;
        let idle = Pace { out: [NEVER; 2], most: [0; 3] };
        Runner { best: vec![NEVER; parts], playable: Vec::new(), paces: vec![idle; parts] }
    }

    /// Works out the paces of `hand` from its plays.
    pub fn study<'a>(
        &mut self,
        holding: &Holding,
        hand: Part,
        plays: impl Iterator<Item = &'a Shot>,
    ) {
        for part in self.playable.drain(..) {
            self.best[usize::from(part)] = NEVER;
        }
        plays.for_each(|shot| {
            let best = &mut self.best[usize::from(shot.spent)];
            if *best == NEVER {
                self.playable.push(shot.spent);
            }
            *best = shot.gain.max(*best);
        });
        for part in choices(hand).skip(1).filter(|&part| holding.leave(part, 0) == part) {
            let mut pace = Pace { out: [self.best[usize::from(part)], NEVER], most: [0; 3] };
            for spent in choices(part).skip(1) {
                let gain = self.best[usize::from(spent)];
                if gain != NEVER {
                    let rest = &self.paces[usize::from(holding.leave(part, spent))];
                    pace.out[1] = pace.out[1].max(gain + rest.out[0]);
                    pace.most[0] = pace.most[0].max(gain);
                    pace.most[1] = pace.most[1].max(gain + rest.most[0]);
                    pace.most[2] = pace.most[2].max(gain + rest.most[1]);
                }
            }
            self.paces[usize::from(part)] = pace;
        }
    }

    #[inline]
    pub fn can_go_out(&self, part: Part) -> bool {
        self.best[usize::from(part)] != NEVER
    }
}

/// The side that is about to reply, apart from its chance to go out at once.
pub struct Rival {
    pace: Pace,
    /// Its best gain without going out.
    staying: i32,
}

impl Rival {
    pub fn new(runner: &Runner, hand: Part) -> Rival {
        let staying = runner.playable.iter().filter(|&&part| part != hand);
        let staying = staying.map(|&part| runner.best[usize::from(part)]).max().unwrap_or(0);
        Rival { pace: runner.paces[usize::from(hand)], staying }
    }

    /// What it gains on balance against a side that has kept `leave`.
    #[inline]
    pub fn against(&self, runner: &Runner, leave: Part) -> i32 {
        let (theirs, ours) = (&self.pace, &runner.paces[usize::from(leave)]);
        let long = theirs.most[2] - ours.most[2];
        let in_three = if ours.out[1] > 0 { long.min(theirs.most[1] - ours.out[1]) } else { long };
        let in_two = in_three.max(theirs.out[1] - ours.most[0]);
        if ours.out[0] > 0 { in_two.min(self.staying - ours.out[0]) } else { in_two }
    }
}
