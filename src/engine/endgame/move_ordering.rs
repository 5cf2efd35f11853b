//! The static estimate that orders moves: what each rack would gain in its next one, two or three
//! turns if neither side ever blocked the other.
//!
//! It also decides which moves a narrow search leaves out.

use super::endgame_move::{EndgameMove, Gain};
use super::subracks::{Subrack, Subracks, subracks_of};

/// The gain of what cannot be done; sums of a few stay far below any real gain.
const NEVER: Gain = i32::MIN / 8;

/// What some tiles can gain on the board as it stands.
#[derive(Clone, Copy)]
struct Potential {
    /// By going out in one turn, and in two.
    out: [Gain; 2],
    /// At most, in one turn, in two and in three.
    most: [Gain; 3],
}

/// The potential of each subrack of one side's rack.
pub struct RackEstimates {
    /// By subrack: the best gain of a play of just those tiles.
    best: Vec<Gain>,
    /// The subracks that have a play.
    playable: Vec<Subrack>,
    potentials: Vec<Potential>,
}

impl RackEstimates {
    pub fn new(subracks: &Subracks) -> RackEstimates {
        let count = subracks.count();
        let idle = Potential { out: [NEVER; 2], most: [0; 3] };
        RackEstimates {
            best: vec![NEVER; count],
            playable: Vec::new(),
            potentials: vec![idle; count],
        }
    }

    /// Works out the potentials of `rack` from its plays.
    pub fn update<'a>(
        &mut self,
        subracks: &Subracks,
        rack: Subrack,
        plays: impl Iterator<Item = &'a EndgameMove>,
    ) {
        for subrack in self.playable.drain(..) {
            self.best[subrack as usize] = NEVER;
        }
        plays.for_each(|action| {
            let best = &mut self.best[action.spent as usize];
            if *best == NEVER {
                self.playable.push(action.spent);
            }
            *best = action.gain.max(*best);
        });
        for subrack in
            subracks_of(rack).skip(1).filter(|&subrack| subracks.leave(subrack, 0) == subrack)
        {
            let mut potential =
                Potential { out: [self.best[subrack as usize], NEVER], most: [0; 3] };
            for spent in subracks_of(subrack).skip(1) {
                let gain = self.best[spent as usize];
                if gain != NEVER {
                    let rest = &self.potentials[subracks.leave(subrack, spent) as usize];
                    potential.out[1] = potential.out[1].max(gain + rest.out[0]);
                    potential.most[0] = potential.most[0].max(gain);
                    potential.most[1] = potential.most[1].max(gain + rest.most[0]);
                    potential.most[2] = potential.most[2].max(gain + rest.most[1]);
                }
            }
            self.potentials[subrack as usize] = potential;
        }
    }

    #[inline]
    pub fn can_go_out(&self, subrack: Subrack) -> bool {
        self.best[subrack as usize] != NEVER
    }
}

/// The side that is about to reply, apart from its chance to go out at once.
pub struct ReplyEstimate {
    potential: Potential,
    /// Its best gain without going out.
    staying: Gain,
}

impl ReplyEstimate {
    pub fn new(estimates: &RackEstimates, rack: Subrack) -> ReplyEstimate {
        let staying = estimates.playable.iter().filter(|&&subrack| subrack != rack);
        let staying = staying.map(|&subrack| estimates.best[subrack as usize]).max().unwrap_or(0);
        ReplyEstimate { potential: estimates.potentials[rack as usize], staying }
    }

    /// What it gains on balance against a side that has kept `leave`.
    #[inline]
    pub fn against(&self, estimates: &RackEstimates, leave: Subrack) -> Gain {
        let (theirs, ours) = (&self.potential, &estimates.potentials[leave as usize]);
        let long = theirs.most[2] - ours.most[2];
        let in_three = if ours.out[1] > 0 { long.min(theirs.most[1] - ours.out[1]) } else { long };
        let in_two = in_three.max(theirs.out[1] - ours.most[0]);
        if ours.out[0] > 0 { in_two.min(self.staying - ours.out[0]) } else { in_two }
    }
}
