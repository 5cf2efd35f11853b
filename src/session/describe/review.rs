//! A review in the form that replies give it.

use super::moves::log_row;
use crate::analysis::review::{
    Cause, Cost, Method, Mistake, Proof, Review, ReviewedTurn, Totals, Verdict,
};
use crate::engine::Candidate;
use crate::formats::notation;
use crate::game::{Entry, Game, Keyword, Seat, StepId};
use crate::session::library::list_name;
use crate::session::reply::{
    ChallengeMistake, Explained, JudgedMove, Miss, MoveMistake, PlayerReview, Reviewed, TurnReview,
};
use crate::session::wording::rounded;

const MISTAKES: usize = 3;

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
        lexicon: list_name(&game.word_list),
        lexicon_guessed: game.lexicon_guessed,
    }
}

pub fn miss(game: &Game, turn: &ReviewedTurn) -> Option<Miss> {
    let verdict = turn.verdict.as_ref().ok()?;
    Some(Miss {
        turn: turn.number,
        player: game.name(turn.seat).to_owned(),
        played: written(game, &verdict.played, verdict),
        best: written(game, &verdict.best, verdict),
        best_score: verdict.best.score,
        loss: verdict.cost().equity,
        goto: game.history.step(turn.before).turn,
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

fn written(game: &Game, candidate: &Candidate, verdict: &Verdict) -> String {
    notation::write_move(&candidate.action, &verdict.board, &game.rules.tiles, &verdict.hand)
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

fn judged_move(game: &Game, verdict: &Verdict) -> JudgedMove {
    let tiles = &game.rules.tiles;
    let phonies: Vec<String> = verdict.phonies.iter().map(|word| tiles.word(word)).collect();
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
        (is_unproved && !verdict.is_best(), "the loss is not proved".to_owned()),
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
    JudgedMove {
        hand: tiles.write_hand(&verdict.hand),
        rank: verdict.rank,
        best: written(game, &verdict.best, verdict),
        best_score: verdict.best.score,
        loss: verdict.cost().equity,
        win_lost: win_lost(verdict.cost()),
        is_exact: verdict.is_exact(),
        win: verdict.chances.map(|chances| rounded(chances.played, 4)),
        method: verdict.method.word(),
        missed_bingo: verdict.missed_bingo.is_some(),
        phonies,
        lost_endgame: verdict.lost_endgame,
        flags: flags.into_iter().filter(|(applies, _)| *applies).map(|(_, flag)| flag).collect(),
    }
}
