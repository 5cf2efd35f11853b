//! Reads each turn off the score sheet, and hands it to the tool that suits it.

use super::challenges::{ChallengeMistake, Sequel};
use super::question::{Budget, Question};
use super::verdict::{Method, Skipped, Verdict};
use super::{Depth, LEAST_STATIC_LOSS, Mistake, Options, ReviewedTurn, Stage};
use super::{causes, chances, endgame, luck, pre_endgame, simulated};
use crate::analysis::advice::can_spare_turn;
use crate::analysis::moves::ranking_at;
use crate::engine::inference::{Evidence, RackSampler};
use crate::engine::sim::Rollouts;
use crate::engine::{Engine, SearchControl};
use crate::game::{
    ChallengeRule, Entry, EntryKind, Game, GameKind, LexiconId, Move, RuleSet, Rules, Seat, State,
    StepId, View,
};
use crate::tiles::Tiles;
use crate::words::Vocabulary;

const STATIC: Budget = Budget { endgame_nodes: 15_000, ..QUICK };
pub(super) const QUICK: Budget = Budget {
    candidates: 8,
    plies: 2,
    rollouts: Rollouts::Quick,
    samples: 256,
    endgame_nodes: 60_000,
    pre_endgame_nodes: 50_000,
    pre_endgame_effort: 20_000_000,
    draws: 160,
};
pub(super) const DEEP: Budget = Budget {
    candidates: 15,
    plies: 4,
    rollouts: Rollouts::Careful,
    samples: 768,
    endgame_nodes: 3_000_000,
    pre_endgame_nodes: 3_000_000,
    pre_endgame_effort: 400_000_000,
    draws: 600,
};

pub struct Reviewer<'a> {
    pub engine: &'a Engine,
    /// The same with only the words that the player is expected to know.
    pub familiar: &'a Engine,
    pub game: &'a Game,
    pub entries: &'a [Entry],
    /// The position after the last entry.
    pub end: &'a State,
    pub options: Options<'a>,
    pub control: SearchControl<'a>,
}

/// A move to be judged, whether or not it was made.
#[derive(Clone, Copy)]
pub struct Case<'a> {
    /// How many entries come before it.
    pub at: usize,
    pub before: &'a State,
    pub action: &'a Move,
    pub withdrawn: bool,
    pub rival: Option<&'a Move>,
}

impl Reviewer<'_> {
    /// Judges the move of entry `at`.
    pub fn turn(&self, at: usize) -> ReviewedTurn {
        let (entry, engine) = (&self.entries[at], self.engine);
        let view = View::new(&engine.rules, &entry.before, entry.seat);
        let judges_luck = self.is_searched() && view.unknown == 0;
        let kept = self
            .kept_before(at)
            .filter(|kept| judges_luck && view.hand.covers(kept) && *kept != view.hand);
        ReviewedTurn {
            number: entry.turn(),
            seat: entry.seat,
            step: entry.step,
            before: self.step_before(entry),
            verdict: self.action(at, &view).map(|action| {
                let withdrawn = self.is_withdrawn(at);
                self.judged(
                    &Case { at, before: &entry.before, action: &action, withdrawn, rival: None },
                    false,
                )
                .0
            }),
            luck: kept
                .map(|kept| luck::of_draw(engine, self.options.odds, &view, &kept, self.control)),
        }
    }

    /// What was done, or not done, about the play of entry `at`.
    pub fn challenge_mistake(&self, at: usize) -> Option<Mistake> {
        let Reviewer { engine, game, end, control, .. } = *self;
        if game.lexicon_guessed {
            return None;
        }
        let (entry, later) = (&self.entries[at], &self.entries[at + 1..]);
        // A record seldom says what its challenge rule was.
        let allows = game.rules.challenge != ChallengeRule::Void
            || matches!(game.kind, GameKind::Record | GameKind::Sheet);
        let may_challenge = allows && game.word_list != LexiconId::Unchecked;
        let sequel = Sequel { engine, odds: self.options.odds, entry, later, end, control };
        let ChallengeMistake { seat, cost, fault } = sequel.judge(may_challenge)?;
        let stage = later.first().map_or(Stage::Endgame, Stage::of);
        Some(Mistake {
            turn: entry.turn() + 1,
            seat,
            before: entry.step,
            stage,
            cost,
            exact: false,
            fault,
        })
    }

    /// Each seat's chance at the start and after every move: by the verdict where that speaks for
    /// both seats, and otherwise by the scores.
    pub fn chances(&self, turns: &[ReviewedTurn]) -> Vec<Vec<f64>> {
        let moves = self.entries.iter().filter(|entry| entry.is_move());
        let states = moves.map(|entry| &entry.before).chain([self.end]);
        let row = |state: &State| {
            let last = turns.binary_search_by_key(&state.turn, |turn| turn.number).ok();
            let judged = last
                .and_then(|at| Some((turns[at].seat, turns[at].verdict.as_ref().ok()?.chances?)));
            let chance =
                |seat: Seat| match judged.filter(|_| state.seat_count() == 2 && !state.is_over()) {
                    Some((mover, chances)) if mover == seat => Some(chances.played),
                    Some((_, chances)) => Some(1.0 - chances.played),
                    None => chances::by_scores(self.options.odds, &self.game.rules, state, seat),
                };
            state.seats().map(chance).collect()
        };
        states.map(row).collect::<Option<_>>().unwrap_or_default()
    }

    /// Hands of more than seven tiles take seconds a move, so only a deep review plays them forward.
    fn is_searched(&self) -> bool {
        let rules = &self.engine.rules;
        let is_affordable = match self.options.depth {
            Depth::Static => false,
            Depth::Quick => {
                rules.hand_size <= Rules::BINGO_TILES && self.engine.word_tables().is_some()
            }
            Depth::Deep => true,
        };
        is_affordable && rules.set != RuleSet::Duplicate
    }

    /// The verdict, and whether the move was a mistake. If it `is_asked` for, the verdict has a
    /// reason in its `fault` even where there was none.
    pub fn judged(&self, case: &Case, is_asked: bool) -> (Verdict, bool) {
        let (
            Options { depth, odds, vocabulary, .. },
            Case { at, before, action, withdrawn, rival },
        ) = (self.options, *case);
        let view = &View::of_mover(&self.engine.rules, before);
        let is_known = |action: &Move| match action {
            Move::Play(play) if vocabulary != Vocabulary::All => {
                play.score(view.board, view.rules).phonies(self.familiar.dawg()).next().is_none()
            }
            Move::Play(_) => true,
            _ => can_spare_turn(self.game, before),
        };
        let racks = &self.racks(at, view);
        self.engine.with_position(view, |position| {
            let question = Question {
                engine: self.engine,
                odds,
                view,
                position,
                racks,
                action,
                aim: ranking_at(self.game, before),
                withdrawn,
                rival,
                is_known: &is_known,
                budget: match depth {
                    Depth::Static => STATIC,
                    Depth::Quick => QUICK,
                    Depth::Deep => DEEP,
                },
                control: self.control,
            };
            let mut verdict = question.static_verdict();
            let by_equity = |verdict: &Verdict| match verdict.method {
                Method::Score => verdict.best.score > verdict.played.score,
                _ => verdict.cost().equity >= LEAST_STATIC_LOSS,
            };
            let is_mistake = match (view.seats(), view.bag) {
                (2, 0) => endgame::judge(&question, &mut verdict),
                _ if !self.is_searched() || verdict.method == Method::Score => by_equity(&verdict),
                (2, _) => pre_endgame::judge(&question, &mut verdict)
                    .unwrap_or_else(|| simulated::judge(&question, &mut verdict)),
                (1, _) if depth == Depth::Deep => simulated::judge(&question, &mut verdict),
                _ => by_equity(&verdict),
            };
            if self.game.lexicon_guessed {
                verdict.phonies.clear();
            }
            let is_static = matches!(verdict.method, Method::Score | Method::Static);
            verdict.is_level |= is_static && verdict.best.equity == verdict.played.equity;
            if verdict.is_best() || is_static && verdict.best.equity <= verdict.played.equity {
                verdict.approve();
            } else {
                verdict.rank = verdict.rank.max(2);
            }
            let explain = |verdict: &Verdict| causes::explain(&question, verdict);
            let fault = (is_mistake || is_asked)
                .then(|| explain(verdict.on_runner_up().as_ref().unwrap_or(&verdict)));
            (Verdict { fault, ..verdict }, is_mistake)
        })
    }

    /// The mover is held to what the table had seen, but not to inference.
    pub fn racks(&self, at: usize, view: &View) -> RackSampler {
        if view.seats() != 2 || !self.is_searched() {
            return RackSampler::default();
        }
        let opponent = Seat(1 - view.seat.0);
        let evidence = Evidence::about(opponent, &self.entries[..at]);
        RackSampler::known(evidence.known_among(&view.unseen, view.hand_sizes[opponent.0]))
    }

    fn step_before(&self, entry: &Entry) -> StepId {
        self.game.history.step(entry.step).parent.unwrap_or(StepId::ROOT)
    }

    pub fn is_withdrawn(&self, at: usize) -> bool {
        let mut aftermath = self.entries[at + 1..].iter().take_while(|later| !later.is_move());
        aftermath.any(|later| later.kind == EntryKind::Withdrawn)
    }

    /// What the player of entry `at` kept on their turn before, if that is known and they drew to it.
    fn kept_before(&self, at: usize) -> Option<Tiles> {
        let seat = self.entries[at].seat;
        let is_own = |entry: &Entry| entry.is_move() && entry.seat == seat;
        let Some(last) = self.entries[..at].iter().rposition(is_own) else {
            return self.game.setup().board.is_empty().then(Tiles::default);
        };
        let view = View::new(&self.engine.rules, &self.entries[last].before, seat);
        let action = self.action(last, &view).ok().filter(|_| !self.is_withdrawn(last))?;
        Some(action.leave(&view.hand))
    }

    /// The move of entry `at`, if enough is known to judge it.
    fn action(&self, at: usize, view: &View) -> Result<Move, Skipped> {
        match &self.entries[at].kind {
            _ if self.entries[at].is_lost_turn => Err(Skipped::LostTurn),
            _ if self.game.lexicon_guessed && self.is_withdrawn(at) => Err(Skipped::Withdrawn),
            _ if view.hand.is_empty() => Err(Skipped::UnknownRack),
            _ if view.unknown > 0 => Err(Skipped::PartialRack),
            EntryKind::Exchange(tiles) if tiles.unknown >= view.hand.len() => {
                Ok(Move::Exchange(view.hand.clone()))
            }
            EntryKind::Exchange(tiles) if tiles.unknown > 0 => Err(Skipped::UnknownExchange),
            EntryKind::Exchange(tiles) => Ok(Move::Exchange(tiles.known.clone())),
            &EntryKind::Play(play) | &EntryKind::Duplicate { own: Some(play), .. } => {
                Ok(Move::Play(play))
            }
            _ => Ok(Move::Pass),
        }
    }
}
