//! Challenging the last play, and taking one back.

use super::{ChallengeRule, Draft, Event, Finish, IllegalMove, Scored, Seat};
use crate::tiles::{Points, Tile};
use crate::words::Dawg;
use std::collections::BTreeSet;

impl Draft<'_> {
    /// The last play word by word, if it can still be challenged.
    pub fn open_score(&self) -> Option<Scored> {
        let open = self
            .state
            .open_play()
            .filter(|_| matches!(self.state.finish, None | Some(Finish::WentOut)))?;
        let mut before = self.state.board().clone();
        before.lift(&open.play);
        Some(open.play.score(&before, self.rules))
    }

    /// The words of the last play that are not in `list`, if that play can still be challenged.
    pub fn open_phonies(&self, list: &Dawg) -> Option<Vec<Vec<Tile>>> {
        Some(self.open_score()?.phonies(list).map(<[Tile]>::to_vec).collect())
    }

    /// The player to move challenges every word of the last play, even of one that went out.
    pub fn challenge(&mut self, list: &Dawg) -> Result<(), IllegalMove> {
        self.challenge_words(list, &[])
    }

    /// Disputes only the `named` words, each of which earns the bonus if all are good. With none
    /// named, all are disputed, and the bonus is earned once.
    pub fn challenge_words(&mut self, list: &Dawg, named: &[Vec<Tile>]) -> Result<(), IllegalMove> {
        if self.rules.challenge == ChallengeRule::Void && !self.state.recording {
            return Err(IllegalMove::NoChallenges);
        }
        let scored = self.open_score().ok_or(IllegalMove::NothingToChallenge)?;
        let made: Vec<_> = scored.words.iter().map(|(word, _)| word.clone()).collect();
        let spell = |word: &Vec<Tile>| self.rules.tiles.word(word);
        if let Some(stray) = named.iter().find(|word| !made.contains(word)) {
            let made = made.iter().map(spell).collect();
            return Err(IllegalMove::NotPlayed { word: spell(stray), made });
        }
        let mut disputed = made;
        let mut bonuses = 1;
        if !named.is_empty() {
            let mut unseen: BTreeSet<_> = named.iter().collect();
            disputed.retain(|word| unseen.remove(word));
            bonuses = disputed.len() as i32;
            self.push(Event::Disputed(disputed.clone()))?;
        }
        let is_caught = scored.phonies(list).any(|phony| disputed.iter().any(|word| word == phony));
        let upheld = Event::Upheld { challenger: self.state.to_move };
        match self.rules.challenge {
            ChallengeRule::Triple if is_caught => {
                self.take_back()?;
                self.push(Event::Ended(Finish::PhonyCaught))
            }
            _ if is_caught => self.withdraw(),
            ChallengeRule::Triple => {
                self.push(upheld)?;
                self.push(Event::Ended(Finish::ChallengeFailed))
            }
            ChallengeRule::FivePoints => self.award(Some(upheld), Points(5) * bonuses),
            ChallengeRule::TenPoints => self.award(Some(upheld), Points(10) * bonuses),
            ChallengeRule::Double if !self.state.is_over() => {
                self.push(upheld)?;
                self.pass()
            }
            _ => self.push(upheld),
        }
    }

    /// Takes the last play off the board. Its player has the old hand again and has lost the turn.
    pub fn withdraw(&mut self) -> Result<(), IllegalMove> {
        self.take_back()?;
        self.end_if_due()
    }

    fn take_back(&mut self) -> Result<(), IllegalMove> {
        let (seat, score) = self.reopen()?;
        let held = self.state.rack(seat).known.clone();
        self.push(Event::Withdrawn { points: -score })?;
        let laid_again = self.state.rack(seat).known.clone();
        self.stir(held.without(laid_again.iter()).len())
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
