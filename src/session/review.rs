//! The `review` command, and the review that goes into an exported page.

use super::reply::{Judged, Judgement, MeanLoss, Miss, Reply, Reviewed};
use super::wording::sentence;
use super::{Code, Error, Result, Session};
use crate::analysis::review::{self, Review, Turn, Verdict};
use crate::engine::{Candidate, SearchControl};
use crate::formats::notation;
use crate::game::{Seat, StepId};

const MISTAKES: usize = 3;

/// A review, with the steps that it is of.
#[derive(Clone)]
pub struct Kept {
    steps: Vec<StepId>,
    review: Review,
}

/// What an exported page says of each step, and of the whole game.
type PageReview = (Vec<(StepId, String)>, Vec<String>);

impl Session {
    pub(super) fn review(
        &mut self,
        player: Option<&str>,
        deep: bool,
        control: SearchControl,
    ) -> Result<Reply> {
        let mut seat = player.map(|name| self.seat_of(name)).transpose()?;
        let mut notes = Vec::from_iter(self.list_note());
        if self.game.keeps_secrets() && self.game.players.len() > 1 {
            let own = self.game.people().find(|&own| self.game.shows_tiles_of(own));
            if own.is_none() || seat.is_some_and(|seat| Some(seat) != own) {
                return Err(Code::NotApplicable.because("a review would show hands that are still secret; wait for the end, or `reveal` them"));
            }
            notes.extend(seat.is_none().then(|| {
                "The other hands are secret until the end, so only your turns are reviewed."
                    .to_owned()
            }));
            seat = own;
        }
        let steps = self.game.history.current_line();
        let review = review::review(
            &self.library.engine(&self.game)?,
            &self.game,
            &steps,
            seat,
            deep,
            control,
        );
        match (review.turns.is_empty(), review.stopped) {
            (true, true) => return Err(Error::stopped()),
            (true, false) => {
                return Err(Code::NotApplicable
                    .because("there is no move to review yet; play some, or `load` a game"));
            }
            (_, stopped) => notes
                .extend(stopped.then(|| "Stopped: the later turns are not reviewed.".to_owned())),
        }
        let reviewed = self.reviewed(&review, &steps);
        self.memory.review = Some(Kept { steps, review });
        Ok(Reply::from(reviewed).noting(notes))
    }

    fn reviewed(&self, review: &Review, steps: &[StepId]) -> Reviewed {
        let entries = self.game.entries(steps);
        let judged = |turn: &Turn| {
            let entry = &entries[entries.partition_point(|entry| entry.turn() < turn.number)];
            let made = self.happening(entry);
            let (judgement, skipped) = match &turn.verdict {
                Verdict::Skipped(why) => (None, Some(why.to_string())),
                Verdict::Judged(judged) => (Some(self.judgement(judged)), None),
            };
            Judged {
                turn: turn.number,
                player: made.player,
                written: made.written,
                score: made.score,
                judgement,
                skipped,
            }
        };
        let mean_loss = |seat: Seat| {
            Some(MeanLoss {
                player: self.game.name(seat).to_owned(),
                mean_loss: review.mean_loss(seat)?,
            })
        };
        Reviewed {
            turns: review.turns.iter().map(judged).collect(),
            mistakes: review
                .worst(MISTAKES)
                .into_iter()
                .filter_map(|turn| self.miss(turn))
                .collect(),
            players: self.game.state().seats().filter_map(mean_loss).collect(),
            complete: !review.stopped,
        }
    }

    fn write_choice(&self, candidate: &Candidate, judged: &review::Judged) -> String {
        notation::write_move(&candidate.action, &judged.board, &self.game.rules.tiles, &judged.hand)
    }

    fn judgement(&self, judged: &review::Judged) -> Judgement {
        let tiles = &self.game.rules.tiles;
        Judgement {
            hand: tiles.write_hand(&judged.hand),
            rank: judged.rank,
            best: self.write_choice(&judged.best, judged),
            best_score: judged.best.score,
            loss: judged.loss,
            missed_bingo: judged.missed_bingo.is_some(),
            phonies: judged.phonies.iter().map(|word| tiles.word(word)).collect(),
            lost_endgame: judged.lost_endgame,
        }
    }

    pub(super) fn miss(&self, turn: &Turn) -> Option<Miss> {
        let judged = turn.judged()?;
        Some(Miss {
            turn: turn.number,
            player: self.game.name(turn.seat).to_owned(),
            played: self.write_choice(&judged.played, judged),
            best: self.write_choice(&judged.best, judged),
            best_score: judged.best.score,
            loss: judged.loss,
            goto: self.game.history.step(turn.before).state.turn,
        })
    }

    /// The last review if it was of these steps; otherwise a quick one, unless they are an
    /// unfinished game that it would help with.
    pub(super) fn review_for_page(
        &self,
        steps: &[StepId],
        control: SearchControl,
    ) -> Result<PageReview> {
        let kept = self.memory.review.as_ref().filter(|kept| kept.steps == steps);
        let ended = self.game.history.step(steps[steps.len() - 1]).state.is_over();
        let review = match (kept, self.library.engine(&self.game)) {
            (Some(kept), _) => kept.review.clone(),
            (None, Ok(engine)) if ended || !self.game.keeps_secrets() => {
                review::review(&engine, &self.game, steps, None, false, control)
            }
            _ => return Ok(PageReview::default()),
        };
        if control.is_stopped() {
            return Err(Error::stopped());
        }
        let reviewed = self.reviewed(&review, steps);
        // The page hands a step's remarks to its moves in order, so unreviewed moves get empty ones.
        let remark = |number| {
            reviewed.turns.iter().find(|turn| turn.turn == number).map(remark).unwrap_or_default()
        };
        let moves = self.game.entries(steps).into_iter().filter(|entry| entry.is_move());
        let mistakes = reviewed.mistakes.iter().map(|miss| {
            format!(
                "Turn {}: {} lost {} with {}; best was {} for {}.",
                miss.turn, miss.player, miss.loss, miss.played, miss.best, miss.best_score
            )
        });
        let means = reviewed
            .players
            .iter()
            .map(|mean| format!("{} lost {} a turn on average.", mean.player, mean.mean_loss));
        Ok((
            moves.map(|entry| (entry.step, remark(entry.turn()))).collect(),
            mistakes.chain(means).collect(),
        ))
    }
}

fn remark(turn: &Judged) -> String {
    let Some(judgement) = &turn.judgement else {
        return format!("Not reviewed: {}.", turn.skipped.as_deref().unwrap_or_default());
    };
    let verdict = match judgement.loss.0 {
        0 => "The best move.".to_owned(),
        _ => format!(
            "Ranked {}. Best was {} for {}; the difference cost {}.",
            judgement.rank, judgement.best, judgement.best_score, judgement.loss
        ),
    };
    judgement.flags().iter().fold(verdict, |text, flag| format!("{text} {}", sentence(flag)))
}
