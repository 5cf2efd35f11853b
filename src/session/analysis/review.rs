//! The `review` command, and the review that goes into an exported page.

use crate::analysis::review;
use crate::analysis::review::{Review, Turn, Verdict};
use crate::engine::SearchControl;
use crate::game::{Game, Seat, StepId};
use crate::session::current::Current;
use crate::session::describe::moves::log_row;
use crate::session::describe::position::{list_note, seat_of};
use crate::session::describe::review::{miss, write_candidate};
use crate::session::library::Library;
use crate::session::memory::KeptReview;
use crate::session::reply::{Judged, Judgement, MeanLoss, Reply, Reviewed};
use crate::session::wording::sentence;
use crate::session::{Code, Error, Result};

const MISTAKES: usize = 3;

/// What an exported page says of each step, and of the whole game.
type PageReview = (Vec<(StepId, String)>, Vec<String>);

pub fn review(
    current: &mut Current,
    library: &Library,
    player: Option<&str>,
    deep: bool,
    control: SearchControl,
) -> Result<Reply> {
    let mut seat = player.map(|name| seat_of(current.game(), name)).transpose()?;
    let mut notes = Vec::from_iter(list_note(current.game()));
    if current.game().keeps_secrets() && current.game().players.len() > 1 {
        let own = current.game().people().find(|&own| current.game().shows_tiles_of(own));
        if own.is_none() || seat.is_some_and(|seat| Some(seat) != own) {
            return Err(Code::NotApplicable.because("a review would show hands that are still secret; wait for the end, or `reveal` them"));
        }
        notes.extend(seat.is_none().then(|| {
            "The other hands are secret until the end, so only your turns are reviewed.".to_owned()
        }));
        seat = own;
    }
    let steps = current.game().history.current_line();
    let review = review::review(
        &library.engine(current.game())?,
        current.game(),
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
        (_, stopped) => {
            notes.extend(stopped.then(|| "Stopped: the later turns are not reviewed.".to_owned()))
        }
    }
    let reviewed = reviewed(current.game(), &review, &steps);
    current.memory.review = Some(KeptReview { steps, review });
    Ok(Reply::from(reviewed).noting(notes))
}

fn reviewed(game: &Game, review: &Review, steps: &[StepId]) -> Reviewed {
    let entries = game.entries(steps);
    let judged = |turn: &Turn| {
        let entry = &entries[entries.partition_point(|entry| entry.turn() < turn.number)];
        let made = log_row(game, entry);
        let (judgement, skipped) = match &turn.verdict {
            Verdict::Skipped(why) => (None, Some(why.to_string())),
            Verdict::Judged(judged) => (Some(judgement(game, judged)), None),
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
        Some(MeanLoss { player: game.name(seat).to_owned(), mean_loss: review.mean_loss(seat)? })
    };
    Reviewed {
        turns: review.turns.iter().map(judged).collect(),
        mistakes: review.worst(MISTAKES).into_iter().filter_map(|turn| miss(game, turn)).collect(),
        players: game.state().seats().filter_map(mean_loss).collect(),
        complete: !review.stopped,
    }
}

fn judgement(game: &Game, judged: &review::Judged) -> Judgement {
    let tiles = &game.rules.tiles;
    Judgement {
        hand: tiles.write_hand(&judged.hand),
        rank: judged.rank,
        best: write_candidate(game, &judged.best, judged),
        best_score: judged.best.score,
        loss: judged.loss,
        missed_bingo: judged.missed_bingo.is_some(),
        phonies: judged.phonies.iter().map(|word| tiles.word(word)).collect(),
        lost_endgame: judged.lost_endgame,
    }
}

/// The last review if it was of these steps; otherwise a quick one, unless they are an
/// unfinished game that it would help with.
pub fn review_for_page(
    current: &Current,
    library: &Library,
    steps: &[StepId],
    control: SearchControl,
) -> Result<PageReview> {
    let kept = current.memory.review.as_ref().filter(|kept| kept.steps == steps);
    let ended = current.game().history.state_at(steps[steps.len() - 1]).is_over();
    let review = match (kept, library.engine(current.game())) {
        (Some(kept), _) => kept.review.clone(),
        (None, Ok(engine)) if ended || !current.game().keeps_secrets() => {
            review::review(&engine, current.game(), steps, None, false, control)
        }
        _ => return Ok(PageReview::default()),
    };
    if control.is_stopped() {
        return Err(Error::stopped());
    }
    let reviewed = reviewed(current.game(), &review, steps);
    // The page hands a step's remarks to its moves in order, so unreviewed moves get empty ones.
    let remark = |number| {
        reviewed.turns.iter().find(|turn| turn.turn == number).map(remark).unwrap_or_default()
    };
    let moves = current.game().entries(steps).into_iter().filter(|entry| entry.is_move());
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
