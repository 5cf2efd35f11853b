//! Challenging the last play, and taking one back.

use super::{ChallengeRule, Draft, Event, Finish, IllegalMove, Seat};
use crate::tiles::{Points, Tile};
use crate::words::Dawg;

impl Draft<'_> {
    /// The words of the last play that are not in `list`, if that play can still be challenged.
    pub fn open_phonies(&self, list: &Dawg) -> Option<Vec<Vec<Tile>>> {
        let open = self
            .state
            .open_play()
            .filter(|_| matches!(self.state.finish, None | Some(Finish::WentOut)))?;
        let mut before = self.state.board().clone();
        before.lift(&open.play);
        Some(open.play.score(&before, self.rules).phonies(list).map(<[Tile]>::to_vec).collect())
    }

    /// The player to move challenges the last play, even one that went out.
    pub fn challenge(&mut self, list: &Dawg) -> Result<(), IllegalMove> {
        if self.rules.challenge == ChallengeRule::Void && !self.state.recording {
            return Err(IllegalMove::NoChallenges);
        }
        let phonies = self.open_phonies(list).ok_or(IllegalMove::NothingToChallenge)?;
        if !phonies.is_empty() {
            return self.withdraw();
        }
        let upheld = Event::Upheld { challenger: self.state.to_move };
        match self.rules.challenge {
            ChallengeRule::FivePoints => self.award(Some(upheld), Points(5)),
            ChallengeRule::TenPoints => self.award(Some(upheld), Points(10)),
            ChallengeRule::Double if !self.state.is_over() => {
                self.push(upheld)?;
                self.pass()
            }
            _ => self.push(upheld),
        }
    }

    /// Takes the last play off the board. Its player has the old hand again and has lost the turn.
    pub fn withdraw(&mut self) -> Result<(), IllegalMove> {
        let (seat, score) = self.reopen()?;
        let held = self.state.rack(seat).known.clone();
        self.push(Event::Withdrawn { points: -score })?;
        let laid_again = self.state.rack(seat).known.clone();
        self.stir(held.without(laid_again.iter()).len())?;
        self.end_if_due()
    }

    /// Gives the last play's player points for a challenge that failed.
    pub fn challenge_bonus(&mut self, points: Points) -> Result<(), IllegalMove> {
        self.award(None, points)
    }

    /// The bonus comes before the ending, so a play that went out is reopened and ended again.
    fn award(&mut self, upheld: Option<Event>, points: Points) -> Result<(), IllegalMove> {
        let (seat, _) = self.reopen()?;
        upheld.into_iter().try_for_each(|event| self.push(event))?;
        self.push(Event::ChallengeBonus { seat, points })?;
        self.end_if_due()
    }

    fn reopen(&mut self) -> Result<(Seat, Points), IllegalMove> {
        let open = self
            .state
            .open_play()
            .map(|open| (open.seat, open.score))
            .ok_or(IllegalMove::NothingToChallenge)?;
        match self.state.finish {
            None => {}
            Some(Finish::WentOut) => self.push(Event::Reopened)?,
            Some(_) => return Err(IllegalMove::GameOver),
        }
        Ok(open)
    }
}
