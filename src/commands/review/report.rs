//! A review as data: what its JSON, its page and the exported files are made from.

use crate::analysis::review;
use crate::analysis::review::{
    Cause, Cost, Method, Mistake, Proof, Review, ReviewedTurn, Totals, Verdict,
};
use crate::engine::Equity;
use crate::game::{Entry, Game, Keyword, Seat, StepId};
use crate::session::advice::{miss, written_in};
use crate::session::library::list_name;
use crate::text::{Text, rounded};
use crate::tiles::Points;
use crate::view::{Miss, log_row};
use serde::Serialize;

const MISTAKES: usize = 3;

#[derive(Clone, Debug, Serialize)]
pub struct Reviewed {
    pub turns: Vec<TurnReview>,
    /// The three costliest moves.
    pub mistakes: Vec<MoveMistake>,
    /// Every challenge that was missed or wrong, the costliest first.
    pub challenges: Vec<ChallengeMistake>,
    pub players: Vec<PlayerReview>,
    pub complete: bool,
    pub lexicon: String,
    pub lexicon_guessed: bool,
    /// Each seat's chance of winning at the start and after every move.
    pub chances: Vec<Vec<f64>>,
    /// Who was winning, and when.
    #[serde(skip)]
    pub story: Option<String>,
    /// Of the first seat.
    #[serde(skip)]
    pub charted: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct TurnReview {
    pub turn: usize,
    pub player: String,
    #[serde(rename = "move")]
    pub written: Text,
    pub score: Points,
    #[serde(flatten)]
    pub judged: Option<JudgedMove>,
    /// Why the move is not judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<String>,
    /// From 0 to 1, a challenge before the move included; `None` alone, or with nothing judged.
    pub win_lost: Option<f64>,
    pub exact: bool,
    /// Of the costlier mistake, if the turn had any.
    pub cause: Option<&'static str>,
    pub why: Option<String>,
    /// Each mistake's cause in words, with its sentence.
    #[serde(skip)]
    pub faults: Vec<(String, String)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct JudgedMove {
    pub hand: String,
    pub rank: usize,
    pub best: Text,
    pub best_score: Points,
    pub loss: Equity,
    /// Whether the best move is another, but better by less than the noise.
    pub equal: bool,
    /// By the move alone, and whether that is proved.
    #[serde(skip)]
    pub win_lost: Option<f64>,
    #[serde(skip)]
    pub is_exact: bool,
    /// The chance of winning after the move.
    pub win: Option<f64>,
    pub method: &'static str,
    pub missed_bingo: bool,
    pub phonies: Vec<String>,
    pub lost_endgame: bool,
    /// What is worth pointing out besides a mistake, in a few words each.
    #[serde(skip)]
    pub flags: Vec<String>,
}

/// What every mistake has.
#[derive(Clone, Debug, Serialize)]
pub struct Explained {
    pub win_lost: Option<f64>,
    pub exact: bool,
    pub stage: &'static str,
    pub cause: &'static str,
    pub why: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct MoveMistake {
    #[serde(flatten)]
    pub miss: Miss,
    #[serde(flatten)]
    pub explained: Explained,
}

#[derive(Clone, Debug, Serialize)]
pub struct ChallengeMistake {
    pub turn: usize,
    pub player: String,
    pub loss: Equity,
    pub goto: usize,
    #[serde(flatten)]
    pub explained: Explained,
}

#[derive(Clone, Debug, Serialize)]
pub struct PlayerReview {
    pub player: String,
    pub turns_judged: usize,
    pub turns_skipped: usize,
    pub mean_loss: Option<Equity>,
    /// From 0 to 1.
    pub accuracy: Option<f64>,
    pub mistakes: usize,
    /// In all, so it may pass 1.
    pub win_lost: Option<f64>,
    /// What the draws gave beyond the average, in points and in chances of winning.
    pub luck: Option<Equity>,
    pub win_luck: Option<f64>,
}

pub fn reviewed(game: &Game, review: &Review, steps: &[StepId]) -> Reviewed {
    let entries = game.entries(steps);
    let turn = |turn: &ReviewedTurn| {
        let entry = &entries[entries.partition_point(|entry| entry.turn() < turn.number)];
        turn_review(game, review, turn, entry)
    };
    let (challenges, moves): (Vec<_>, Vec<_>) =
        review.mistakes.iter().partition(|mistake| mistake.is_of_challenge());
    let of_move = |mistake: &Mistake| {
        Some(MoveMistake {
            miss: miss(game, review.turn(mistake.turn)?)?,
            explained: explained(mistake),
        })
    };
    let of_challenge = |mistake: &Mistake| ChallengeMistake {
        turn: mistake.turn,
        player: game.name(mistake.seat).to_owned(),
        loss: mistake.cost.equity,
        goto: game.history.step(mistake.before).turn,
        explained: explained(mistake),
    };
    let player = |seat: Seat| {
        let totals = Totals::of(review, seat);
        (totals.turns > 0).then(|| player_review(game.name(seat), &totals))
    };
    Reviewed {
        turns: review.turns.iter().map(turn).collect(),
        mistakes: moves.into_iter().take(MISTAKES).filter_map(of_move).collect(),
        challenges: challenges.into_iter().map(of_challenge).collect(),
        players: game.state().seats().filter_map(player).collect(),
        complete: !review.stopped,
        chances: review
            .chances
            .iter()
            .map(|row| row.iter().map(|&it| rounded(it, 4)).collect())
            .collect(),
        story: story(game, review),
        charted: game.name(Seat(0)).to_owned(),
        lexicon: list_name(&game.word_list),
        lexicon_guessed: game.lexicon_guessed,
    }
}

fn story(game: &Game, review: &Review) -> Option<String> {
    let spells = review.leaders();
    let told = |seat: Seat| {
        let own = spells.iter().filter(|(leader, _)| *leader == seat).map(|(_, turns)| {
            match turns.start() == turns.end() {
                true => turns.start().to_string(),
                false => format!("{}-{}", turns.start(), turns.end()),
            }
        });
        let own = Vec::from_iter(own);
        let noun = if matches!(&own[..], [one] if !one.contains('-')) { "turn" } else { "turns" };
        (!own.is_empty()).then(|| format!("{} after {noun} {}", game.name(seat), own.join(", ")))
    };
    let each = Vec::from_iter(game.state().seats().filter_map(told));
    (!each.is_empty()).then(|| {
        format!(
            "Winning, with a chance of {:.0}% or more: {}.",
            100.0 * review::WINNING,
            each.join("; ")
        )
    })
}

pub fn explained(mistake: &Mistake) -> Explained {
    Explained {
        win_lost: win_lost(mistake.cost),
        exact: mistake.exact,
        stage: mistake.stage.word(),
        cause: mistake.fault.cause.word(),
        why: mistake.fault.why.clone(),
    }
}

pub fn player_review(name: &str, totals: &Totals) -> PlayerReview {
    PlayerReview {
        player: name.to_owned(),
        turns_judged: totals.turns,
        turns_skipped: totals.skipped,
        mean_loss: totals.mean_loss(),
        accuracy: totals.accuracy().map(|accuracy| rounded(accuracy, 3)),
        mistakes: totals.mistakes(),
        win_lost: win_lost(totals.lost + totals.lost_by_challenges),
        luck: totals.luck.map(|luck| luck.equity),
        win_luck: totals.lost.win.and(totals.luck).map(|luck| rounded(luck.win, 4)),
    }
}

pub fn win_lost(cost: Cost) -> Option<f64> {
    cost.win.map(|win| rounded(win, 4))
}

fn turn_review(game: &Game, review: &Review, turn: &ReviewedTurn, entry: &Entry) -> TurnReview {
    let (made, verdict) = (log_row(game, entry), turn.verdict.as_ref().ok());
    let mistakes: Vec<_> =
        review.mistakes.iter().filter(|mistake| mistake.turn == turn.number).collect();
    let challenge = mistakes.iter().find(|mistake| mistake.is_of_challenge());
    let cost = verdict.map(Verdict::cost).unwrap_or_default()
        + challenge.map(|mistake| mistake.cost).unwrap_or_default();
    let faults =
        mistakes.iter().map(|mistake| (mistake.fault.cause.label(), mistake.fault.why.clone()));
    TurnReview {
        turn: turn.number,
        player: made.player,
        written: made.written,
        score: made.score,
        judged: verdict.map(|verdict| judged_move(game, verdict)),
        skipped: turn.verdict.as_ref().err().map(ToString::to_string),
        win_lost: win_lost(cost).map(|win| win.min(1.0)),
        exact: verdict.is_some_and(|verdict| verdict.is_exact()) && challenge.is_none(),
        cause: mistakes.first().map(|mistake| mistake.fault.cause.word()),
        why: mistakes.first().map(|mistake| mistake.fault.why.clone()),
        faults: faults.collect(),
    }
}

fn phonies(game: &Game, verdict: &Verdict) -> Vec<String> {
    verdict.phonies.iter().map(|word| game.rules.tiles.word(word)).collect()
}

/// What must be said beside a verdict, wherever it is shown.
pub fn flags(game: &Game, verdict: &Verdict) -> Vec<String> {
    let phonies = phonies(game, verdict);
    let cause = verdict.fault.as_ref().map(|fault| fault.cause);
    let is_unproved = matches!(verdict.method, Method::PreEndgame | Method::Endgame)
        && verdict.proof == Proof::None;
    let flags = [
        (
            !phonies.is_empty() && cause != Some(Cause::Phony),
            format!("phony {}", phonies.join(", ")),
        ),
        (
            verdict.missed_bingo.is_some() && cause != Some(Cause::MissedBingo),
            "there was a bingo".to_owned(),
        ),
        (verdict.lost_endgame && cause != Some(Cause::Endgame), "lost the endgame".to_owned()),
        (is_unproved && verdict.is_best(), "not proved best".to_owned()),
        (is_unproved && !verdict.is_best() && !verdict.is_level, "not proved worse".to_owned()),
        (
            verdict.proof == Proof::Outcome && !verdict.is_best(),
            match verdict.method {
                Method::PreEndgame => "it is proved to win less, but not by how much".to_owned(),
                _ => "the outcome is proved, but not the margin".to_owned(),
            },
        ),
        (
            verdict.proof == Proof::Outcome && verdict.is_best(),
            "no move wins more, but the margin is not proved".to_owned(),
        ),
    ];
    flags.into_iter().filter(|(applies, _)| *applies).map(|(_, flag)| flag).collect()
}

fn judged_move(game: &Game, verdict: &Verdict) -> JudgedMove {
    JudgedMove {
        hand: game.rules.tiles.write_hand(&verdict.hand),
        rank: verdict.rank,
        best: written_in(game, &verdict.best, verdict),
        best_score: verdict.best.score,
        loss: verdict.cost().equity,
        equal: verdict.is_level && !verdict.is_best(),
        win_lost: win_lost(verdict.cost()),
        is_exact: verdict.is_exact(),
        win: verdict.chances.map(|chances| rounded(chances.played, 4)),
        method: verdict.method.word(),
        missed_bingo: verdict.missed_bingo.is_some(),
        phonies: phonies(game, verdict),
        lost_endgame: verdict.lost_endgame,
        flags: flags(game, verdict),
    }
}
