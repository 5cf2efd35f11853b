//! Names the cause of a mistake, and says in one sentence what the better move gains.
//!
//! The loss is split into the difference in score, in leave and in the opponent's reply, and the
//! largest part is the cause. A sentence gives only figures that speak for the better move.

use super::chances::percent;
use super::question::Question;
use super::verdict::{Cause, Chances, Fault, Method, Verdict};
use crate::engine::replies::Replies;
use crate::engine::{Candidate, Engine};
use crate::game::{Move, View, in_series, is_or_are};
use crate::tiles::{Points, Tile, Tiles};

/// A part of the loss that is smaller than this many points explains nothing.
const LEAST_PART: f64 = 2.0;
/// Nor does a smaller difference than this in the chance of a bingo.
const LEAST_BINGOS: f64 = 0.03;

pub fn explain(question: &Question, verdict: &Verdict) -> Fault {
    let view = question.view;
    let Verdict { played, best, .. } = verdict;
    let is_missed_bingo =
        best.action.is_bingo() && !played.action.is_bingo() && best.score > played.score;
    let (cause, gain) = match verdict.method {
        _ if verdict.withdrawn => (Cause::Phony, phony(view, verdict)),
        _ if is_missed_bingo => {
            (Cause::MissedBingo, format!("is a bingo, and {}", scores_more(verdict)))
        }
        Method::Endgame => (Cause::Endgame, endgame(view, verdict)),
        Method::PreEndgame => (Cause::Endgame, pre_endgame(view, verdict)),
        _ => largest_part(question, verdict),
    };
    let [better, worse] = [best, played].map(|it| name(&it.action, view));
    let lead = if better == worse { "The better " } else { "" };
    Fault { cause, why: format!("{lead}{better} {gain}.") }
}

/// A move without its square, so that a sentence reads alike in every notation.
fn name(action: &Move, view: &View) -> String {
    let tiles = &view.rules.tiles;
    match action {
        Move::Play(play) => tiles.word(&play.score(view.board, view.rules).words[0].0),
        Move::Exchange(given) => format!("Exchanging {}", tiles.write_hand(given)),
        Move::Pass => "Passing".to_owned(),
    }
}

/// "QAT is not in wordnik".
pub fn not_in_list(engine: &Engine, words: &[Vec<Tile>]) -> String {
    let written: Vec<String> = words.iter().map(|word| engine.rules.tiles.word(word)).collect();
    format!("{} not in {}", is_or_are(&written), engine.words.lexicon.name)
}

fn scores_more(Verdict { played, best, .. }: &Verdict) -> String {
    format!("scores {} more: {} against {}", best.score - played.score, best.score, played.score)
}

fn phony(view: &View, verdict: &Verdict) -> String {
    let words: Vec<String> =
        verdict.phonies.iter().map(|word| view.rules.tiles.word(word)).collect();
    let subject = if words.is_empty() { "the play".to_owned() } else { in_series(&words) };
    match verdict.best.score {
        Points::ZERO => {
            format!("makes use of the turn, which was lost when {subject} came off the board")
        }
        score => format!("scores {score}, where {subject} came off the board and scored nothing"),
    }
}

fn endgame(view: &View, verdict: &Verdict) -> String {
    let about = if verdict.is_exact() { "" } else { "about " };
    let [best, played] = [&verdict.best, &verdict.played]
        .map(|it: &Candidate| view.spread().0 + it.equity.points().round() as i32);
    let result = |lead: i32| match lead {
        0 => "ties".to_owned(),
        1.. => format!("wins by {about}{lead}"),
        _ => format!("loses by {about}{}", -lead),
    };
    match best {
        ..0 => format!(
            "loses by {about}{} less with best play: {} against {}",
            best - played,
            -best,
            -played
        ),
        _ => format!("{} with best play, where the other move {}", result(best), result(played)),
    }
}

fn pre_endgame(view: &View, verdict: &Verdict) -> String {
    let [played, best] = percents(verdict);
    let [emptied, empties] = [&verdict.played, &verdict.best]
        .map(|it| matches!(it.action, Move::Play(play) if play.len() >= view.bag));
    let bag = match (empties, emptied) {
        (true, false) => "empties the bag and ",
        (false, true) => "leaves the bag a tile or more and ",
        _ => "",
    };
    let how = if verdict.is_exact() { "" } else { ", by estimate" };
    match played == best {
        true => format!(
            "{bag}wins as often, and ends {} points better on average{how}",
            verdict.cost().equity
        ),
        false => format!("{bag}wins {best} of the time, against {played}{how}"),
    }
}

fn percents(verdict: &Verdict) -> [String; 2] {
    let Chances { played, best } = verdict.chances.unwrap_or(Chances { played: 0.0, best: 0.0 });
    [played, best].map(|chance| percent(chance, verdict.is_exact()))
}

fn largest_part(question: &Question, verdict: &Verdict) -> (Cause, String) {
    let Question { engine, view, position, racks, control, .. } = *question;
    let Verdict { played, best, .. } = verdict;
    let [kept, better] = [played, best].map(|candidate| candidate.action.leave(&view.hand));
    let [kept_value, better_value] = [&kept, &better].map(|leave| match view.bag {
        0 => (-view.rules.tiles.worth(leave)).into(),
        _ => engine.values.leaves.of_hand(leave),
    });
    let (score, leave) = (f64::from((best.score - played.score).0), better_value - kept_value);
    let replies_to =
        |candidate: &Candidate| Replies::to(candidate, engine, position, racks, control);
    let replies = (verdict.method == Method::Simulation && view.seats() == 2)
        .then(|| [played, best].map(replies_to));
    let reply =
        replies.as_ref().map_or(0.0, |[worse, better]| worse.mean_score() - better.mean_score());
    let largest = score.max(leave.points()).max(reply);
    let tiles = |leave: &Tiles| match leave.is_empty() {
        true => "a fresh rack".to_owned(),
        false => view.rules.tiles.write_hand(leave),
    };
    let [played_wins, best_wins] = percents(verdict);
    let gains_no_points = best.equity <= played.equity;
    match replies {
        _ if verdict.method == Method::Score => (Cause::LowScore, scores_more(verdict)),
        Some(_) if reply < largest && gains_no_points && played_wins != best_wins => (
            Cause::Strategy,
            format!(
                "wins {best_wins} against {played_wins}, though it gains no points in the long run"
            ),
        ),
        _ if largest < LEAST_PART => {
            let gain = match verdict.chances {
                Some(it) if played_wins != best_wins && it.best > it.played => {
                    format!("wins {best_wins} against {played_wins}")
                }
                _ => format!("gains {} points more", verdict.cost().equity),
            };
            (Cause::Strategy, format!("{gain} in the long run, though no score or leave shows it"))
        }
        Some([worse, better]) if reply == largest => {
            conceded([worse, better, replies_to(&engine.appraise(position, &Move::Pass))])
        }
        _ if leave.points() > score => {
            let verb = if better.is_empty() { "draws" } else { "keeps" };
            let (better, kept) = (tiles(&better), tiles(&kept));
            (Cause::PoorLeave, format!("{verb} {better}, which is worth {leave} more than {kept}"))
        }
        _ if leave.points() >= LEAST_PART => {
            (Cause::LowScore, format!("{}, and has the better leave too", scores_more(verdict)))
        }
        _ => (Cause::LowScore, scores_more(verdict)),
    }
}

/// The worse move opened the board if that accounts for more of the difference than the better one's block.
/// The replies are to those two, and to a pass.
fn conceded(replies: [Replies; 3]) -> (Cause, String) {
    let [worse, better, unchanged] = replies.each_ref().map(Replies::mean_score);
    let (cause, how) = match worse - unchanged > unchanged - better {
        true => (Cause::OpenedBoard, "opens less"),
        false => (Cause::MissedBlock, "blocks more"),
    };
    let [more, fewer, _] = replies.each_ref().map(Replies::bingo_chance);
    let bingos = (more - fewer >= LEAST_BINGOS)
        .then(|| format!(", with {:.0}% bingos against {:.0}%", 100.0 * fewer, 100.0 * more));
    (
        cause,
        format!(
            "{how}: the reply averages {better:.0} against {worse:.0}{}",
            bingos.unwrap_or_default()
        ),
    )
}
