//! Names the cause of a mistake, and says why in one sentence.
//!
//! The loss is split into the difference in score, in leave and in the opponent's reply, and the
//! largest part is the cause.

use super::chances::percent;
use super::verdict::{Cause, Chances, Fault, Method, Verdict};
use crate::engine::sim::PlyMeans;
use crate::engine::{Candidate, Engine};
use crate::game::{Move, View};
use crate::tiles::{Points, Tile};

/// A part of the loss that is smaller than this many points explains nothing.
const LEAST_PART: f64 = 2.0;

/// The opponent's next turn, as simulated after each move and on the board as it was.
pub struct Replies {
    pub played: PlyMeans,
    pub best: PlyMeans,
    pub unchanged: PlyMeans,
}

pub fn explain(
    engine: &Engine,
    view: &View,
    verdict: &Verdict,
    replies: Option<&Replies>,
) -> Fault {
    let Verdict { played, best, .. } = verdict;
    let (cause, why) = match &best.action {
        _ if verdict.withdrawn => (Cause::Phony, phony(view, verdict)),
        Move::Play(play) if best.action.is_bingo() && !played.action.is_bingo() => {
            let word = view.rules.tiles.word(&play.score(view.board, view.rules).words[0].0);
            let why = format!("The bingo {word} scores {}, against {}.", best.score, played.score);
            (Cause::MissedBingo, why)
        }
        _ if verdict.method == Method::Endgame => (Cause::Endgame, endgame(view, verdict)),
        _ if verdict.method == Method::PreEndgame => (Cause::Endgame, pre_endgame(view, verdict)),
        _ => largest_part(engine, view, verdict, replies),
    };
    Fault { cause, why }
}

/// "QAT is not in wordnik".
pub fn not_in_list(engine: &Engine, words: &[Vec<Tile>]) -> String {
    let written: Vec<String> = words.iter().map(|word| engine.rules.tiles.word(word)).collect();
    let verb = if words.len() == 1 { "is" } else { "are" };
    format!("{} {verb} not in {}", written.join(" and "), engine.words.lexicon.name)
}

fn phony(view: &View, verdict: &Verdict) -> String {
    let words: Vec<String> =
        verdict.phonies.iter().map(|word| view.rules.tiles.word(word)).collect();
    let subject = if words.is_empty() { "The play".to_owned() } else { words.join(" and ") };
    format!(
        "{subject} came off the board, so the turn scored nothing; the best move scores {}.",
        verdict.best.score
    )
}

fn endgame(view: &View, verdict: &Verdict) -> String {
    let result = |candidate: &Candidate| match (view.spread()
        + Points(candidate.equity.points().round() as i32))
    .0
    {
        0 => "ties".to_owned(),
        lead @ 1.. => format!("wins by {}{lead}", if verdict.is_exact() { "" } else { "about " }),
        lead => format!("loses by {}{}", if verdict.is_exact() { "" } else { "about " }, -lead),
    };
    let (played, best) = (result(&verdict.played), result(&verdict.best));
    format!("With best play it {played}, where the best move {best}.")
}

fn pre_endgame(view: &View, verdict: &Verdict) -> String {
    let [played, best] = percents(verdict);
    let how = if verdict.is_exact() { "" } else { ", by estimate" };
    format!(
        "With {} in the bag it wins {played} of the draws, and the best move {best}{how}.",
        view.bag
    )
}

fn percents(verdict: &Verdict) -> [String; 2] {
    let Chances { played, best } = verdict.chances.unwrap_or(Chances { played: 0.0, best: 0.0 });
    [played, best].map(|chance| percent(chance, verdict.is_exact()))
}

fn largest_part(
    engine: &Engine,
    view: &View,
    verdict: &Verdict,
    replies: Option<&Replies>,
) -> (Cause, String) {
    let Verdict { played, best, .. } = verdict;
    let [kept, better] = [played, best].map(|candidate| candidate.action.leave(&view.hand));
    let [kept_value, better_value] = [&kept, &better].map(|leave| match view.bag {
        0 => (-view.rules.tiles.worth(leave)).into(),
        _ => engine.values.leaves.of_hand(leave),
    });
    let score = f64::from((best.score - played.score).0);
    let leave =
        if verdict.method == Method::Score { 0.0 } else { (better_value - kept_value).points() };
    let reply =
        replies.map_or(0.0, |replies| replies.played.score.value() - replies.best.score.value());
    let largest = score.max(leave).max(reply);

    if let Some(replies) = replies
        && reply == largest
        && reply >= LEAST_PART
    {
        return conceded(replies);
    }
    let named =
        |leave: &_| Some(view.rules.tiles.write_hand(leave)).filter(|name| !name.is_empty());
    let [kept, better] = [&kept, &better].map(|leave| named(leave).unwrap_or("nothing".to_owned()));
    if largest < LEAST_PART && verdict.method != Method::Score {
        let why = match (verdict.chances, percents(verdict)) {
            (Some(_), [played, best]) if played != best => {
                format!("it wins {played}, and the best move {best}")
            }
            _ => format!("the best move gains {} more", verdict.cost().equity),
        };
        (Cause::Strategy, format!("Score and leave do not show it, but played forward {why}."))
    } else if leave > score {
        let why = format!(
            "Keeping {kept} is worth {kept_value}, and keeping {better} is worth {better_value}."
        );
        (Cause::PoorLeave, why)
    } else if verdict.method == Method::Score {
        (Cause::LowScore, format!("It scores {}, and the top play {}.", played.score, best.score))
    } else if kept == better {
        let why = format!(
            "It scores {}, and the best move {} with the same tiles.",
            played.score, best.score
        );
        (Cause::LowScore, why)
    } else {
        let (own, more) = (played.score, best.score);
        (
            Cause::LowScore,
            format!("It scores {own} keeping {kept}, and the best move {more} keeping {better}."),
        )
    }
}

/// The play opened the board if that accounts for more of the difference than the best move's block.
fn conceded(replies: &Replies) -> (Cause, String) {
    let [played, best, unchanged] =
        [&replies.played, &replies.best, &replies.unchanged].map(|reply| reply.score.value());
    let [bingos, fewer] = [&replies.played, &replies.best].map(|reply| 100.0 * reply.bingo.value());
    let (cause, contrast) = match played - unchanged > unchanged - best {
        true => (Cause::OpenedBoard, "after the best move,"),
        false => (Cause::MissedBlock, "the best move holds that to"),
    };
    let why = format!(
        "The reply averages {played:.0} with {bingos:.0}% bingos; {contrast} {best:.0} with {fewer:.0}%."
    );
    (cause, why)
}
