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
    /// By subrack of that rack: its number in the other lists. All the subracks of a pre-endgame would
    /// make those far too long.
    numbers: Vec<u16>,
    /// The best gain of a play of just those tiles.
    best: Vec<Gain>,
    potentials: Vec<Potential>,
}

impl RackEstimates {
    pub fn new(subracks: &Subracks) -> RackEstimates {
        RackEstimates {
            numbers: vec![0; subracks.count()],
            best: Vec::new(),
            potentials: Vec::new(),
        }
    }

    #[inline]
    fn number(&self, subrack: Subrack) -> usize {
        self.numbers[subrack as usize].into()
    }

    /// Works out the potentials of `rack` from its plays.
    pub fn update<'a>(
        &mut self,
        subracks: &Subracks,
        rack: Subrack,
        plays: impl Iterator<Item = &'a EndgameMove>,
    ) {
        (0..).zip(subracks_of(rack)).for_each(|(number, it)| self.numbers[it as usize] = number);
        self.best.clear();
        self.best.resize(1 << rack.count_ones(), NEVER);
        self.potentials.resize(self.best.len(), Potential { out: [NEVER; 2], most: [0; 3] });
        plays.for_each(|action| {
            let number = self.number(action.spent);
            self.best[number] = action.gain.max(self.best[number]);
        });
        // Numbers are sets of the rack's tiles too, with no gaps between the bits.
        for (whole, subrack) in (0..).zip(subracks_of(rack)).skip(1) {
            if subracks.leave(subrack, 0) != subrack {
                continue;
            }
            let mut potential = Potential { out: [self.best[whole as usize], NEVER], most: [0; 3] };
            for (number, spent) in subracks_of(whole).zip(subracks_of(subrack)).skip(1) {
                let gain = self.best[number as usize];
                if gain != NEVER {
                    let rest = self.potential(subracks.leave(subrack, spent));
                    potential.out[1] = potential.out[1].max(gain + rest.out[0]);
                    potential.most[0] = potential.most[0].max(gain);
                    potential.most[1] = potential.most[1].max(gain + rest.most[0]);
                    potential.most[2] = potential.most[2].max(gain + rest.most[1]);
                }
            }
            self.potentials[whole as usize] = potential;
        }
    }

    #[inline]
    fn potential(&self, subrack: Subrack) -> &Potential {
        &self.potentials[self.number(subrack)]
    }

    #[inline]
    pub fn can_go_out(&self, subrack: Subrack) -> bool {
        self.best[self.number(subrack)] != NEVER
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
        let staying = estimates.best[..estimates.number(rack)].iter().copied().fold(0, Gain::max);
        ReplyEstimate { potential: *estimates.potential(rack), staying }
    }

    /// What it gains on balance against a side that has kept `leave`.
    #[inline]
    pub fn against(&self, estimates: &RackEstimates, leave: Subrack) -> Gain {
        let (theirs, ours) = (&self.potential, estimates.potential(leave));
        let long = theirs.most[2] - ours.most[2];
        let in_three = if ours.out[1] > 0 { long.min(theirs.most[1] - ours.out[1]) } else { long };
        let in_two = in_three.max(theirs.out[1] - ours.most[0]);
        if ours.out[0] > 0 { in_two.min(self.staying - ours.out[0]) } else { in_two }
    }
}
