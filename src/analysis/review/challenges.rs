//! Judging challenges: a phony that was let stand, and a good play that was challenged at a cost.

use super::causes::not_in_list;
use super::chances;
use super::verdict::{Cause, Cost, Fault};
use crate::engine::odds::WinTable;
use crate::engine::{Engine, Equity, Ranking, SearchControl};
use crate::game::{ChallengeRule, Entry, EntryKind, Play, Seat, State, View};
use crate::tiles::Points;

/// What a turn is taken to be worth when its rack is unknown.
const USUAL_TURN: Points = Points(35);
/// A phony may be let stand on purpose, for what it opens, so it must have been worth this much.
const LEAST_GAIN: Points = Points(5);

#[derive(Clone, Debug, PartialEq)]
pub struct ChallengeMistake {
    /// Whose decision it was.
    pub seat: Seat,
    pub cost: Cost,
    pub fault: Fault,
}

/// A play, and what followed it.
pub struct Sequel<'a> {
    pub engine: &'a Engine,
    pub odds: &'a WinTable,
    pub entry: &'a Entry,
    pub later: &'a [Entry],
    /// The position after the last of those.
    pub end: &'a State,
    pub control: SearchControl<'a>,
}

impl Sequel<'_> {
    /// `may_challenge` says whether a phony could have been challenged off.
    pub fn judge(&self, may_challenge: bool) -> Option<ChallengeMistake> {
        let EntryKind::Play(play) = &self.entry.kind else { return None };
        let next_seat = Seat((self.entry.seat.0 + 1) % self.end.seat_count());
        let is_ruling = |entry: &&Entry| {
            use EntryKind::{ChallengeBonus, ChallengeLost, Withdrawn};
            matches!(entry.kind, Withdrawn | ChallengeLost | ChallengeBonus)
        };
        match self.aftermath().find(is_ruling) {
            _ if next_seat == self.entry.seat => None,
            None => self.missed(play, next_seat).filter(|_| may_challenge),
            Some(ruling) if ruling.kind == EntryKind::Withdrawn => None,
            Some(ruling) => self.lost(play, ruling, next_seat),
        }
    }

    fn aftermath(&self) -> impl Iterator<Item = &Entry> {
        self.later.iter().take_while(|entry| !entry.is_move())
    }

    fn moves(&self) -> impl Iterator<Item = &Entry> {
        self.later.iter().filter(|entry| entry.is_move())
    }

    fn missed(&self, play: &Play, seat: Seat) -> Option<ChallengeMistake> {
        let (rules, before) = (&self.engine.rules, &self.entry.before);
        let scored = play.score(before.board(), rules);
        let phonies: Vec<_> = scored.phonies(self.engine.dawg()).map(<[_]>::to_vec).collect();
        // While it can still be challenged, nothing may give it away.
        let next = self.moves().next().map(|next| &next.before);
        let after =
            next.or(self.end.is_over().then_some(self.end)).filter(|_| !phonies.is_empty())?;
        let stands = View::new(rules, after, seat);
        let off = View {
            hand: stands.hand.clone(),
            unknown: stands.unknown,
            unseen: stands.unseen.iter().chain(play.spent().iter()).collect(),
            ..View::new(rules, before, seat)
        };
        let [(on_win, on_lead), (off_win, off_lead)] = [&stands, &off].map(|view| {
            if after.is_over() && std::ptr::eq(view, &stands) {
                return (chances::by_scores(self.odds, rules, after, seat), view.spread().into());
            }
            let best = self.best_equity(view);
            (chances::after_move(self.odds, view, best), Equity::from(view.spread()) + best)
        });
        let cost = Cost { win: Some((off_win? - on_win?).max(0.0)), equity: off_lead - on_lead };
        let why = format!(
            "{}, so a challenge would have taken {} points off.",
            not_in_list(self.engine, &phonies),
            self.entry.points
        );
        let fault = Fault { cause: Cause::MissedChallenge, why };
        (cost.equity >= LEAST_GAIN.into()).then_some(ChallengeMistake { seat, cost, fault })
    }

    fn lost(&self, play: &Play, ruling: &Entry, seat: Seat) -> Option<ChallengeMistake> {
        let scored = play.score(self.entry.before.board(), &self.engine.rules);
        // Challenging the play that went out is the last resort, and no mistake. Nor is challenging
        // a word that this list lacks, though the list of the record had it.
        if ruling.before.rack(self.entry.seat).is_empty()
            || scored.phonies(self.engine.dawg()).next().is_some()
        {
            return None;
        }
        let is_lost_turn = |next: &&Entry| {
            next.step == ruling.step && next.seat == seat && next.kind == EntryKind::Pass
        };
        let lost_turn = self
            .moves()
            .next()
            .filter(is_lost_turn)
            .filter(|_| self.engine.rules.challenge == ChallengeRule::Double);
        let after = self.moves().nth(lost_turn.iter().len()).map_or(self.end, |next| &next.before);
        let bonuses = self.aftermath().filter(|entry| entry.kind == EntryKind::ChallengeBonus);
        let bonus: Points = bonuses.map(|entry| entry.points).sum();
        let (equity, price) = match lost_turn {
            Some(pass) => {
                let view = View::new(&self.engine.rules, &pass.before, seat);
                (self.best_equity(&view).max(Equity::ZERO), "a turn".to_owned())
            }
            None if bonus > Points::ZERO => (bonus.into(), format!("{bonus} points")),
            None if after.is_over() && self.engine.rules.challenge == ChallengeRule::Triple => {
                (Equity::ZERO, "the game".to_owned())
            }
            None => return None,
        };
        let [before, after] = [&ruling.before, after]
            .map(|state| chances::by_scores(self.odds, &self.engine.rules, state, seat));
        let cost = Cost { win: Some((before? - after?).max(0.0)), equity };
        let word = self.engine.rules.tiles.word(&scored.words[0].0);
        let why = format!("{word}, played just before, was good, so challenging it cost {price}.");
        Some(ChallengeMistake { seat, cost, fault: Fault { cause: Cause::WrongChallenge, why } })
    }

    fn best_equity(&self, view: &View) -> Equity {
        if view.unknown > 0 || view.hand.is_empty() {
            return USUAL_TURN.into();
        }
        self.engine.with_position(view, |position| {
            self.engine
                .best(position, Ranking::Equity, &mut Default::default(), self.control)
                .equity
        })
    }
}
