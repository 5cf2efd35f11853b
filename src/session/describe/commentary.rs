//! A review in the sentences of an exported page.

use super::review::reviewed;
use crate::analysis::review::{Review, percent};
use crate::formats::html::{Commentary, Remark};
use crate::game::{Game, StepId};
use crate::session::reply::{PlayerReview, TurnReview, chance_lost};
use crate::session::wording::{counted, sentence};

pub fn commentary(game: &Game, review: &Review, steps: &[StepId]) -> Commentary {
    let reviewed = reviewed(game, review, steps);
    let moves = reviewed.mistakes.iter().map(|mistake| {
        let (miss, why) = (&mistake.miss, &mistake.explained.why);
        format!("Turn {}, {}: {} {why}", miss.turn, miss.player, mistake.sentence())
    });
    let challenges = reviewed.challenges.iter().map(|mistake| {
        format!("Turn {}, {}: {}", mistake.turn, mistake.player, mistake.explained.why)
    });
    let key = (!review.chances.is_empty()).then(|| "A figure with ~ is an estimate.".to_owned());
    Commentary {
        glossary: Vec::new(),
        remarks: reviewed.turns.iter().map(|turn| (turn.turn, remark(turn))).collect(),
        chances: review.chances.clone(),
        summary: reviewed
            .players
            .iter()
            .map(summary)
            .chain(PlayerReview::key(&Vec::from_iter(&reviewed.players)))
            .chain(moves)
            .chain(challenges)
            .chain(key)
            .collect(),
    }
}

fn summary(player: &PlayerReview) -> String {
    let [name, accuracy, _, _, loss, luck] = &player.cells(1)[..] else { return String::new() };
    let luck = if luck.is_empty() { String::new() } else { format!(" Luck: {luck}.") };
    let mistakes = counted(player.mistakes, "mistake");
    format!("{name}: {accuracy} accuracy, {mistakes}, {loss} points lost a turn.{luck}")
}

fn remark(turn: &TurnReview) -> Remark {
    let mut sentences =
        Vec::from_iter(turn.skipped.iter().map(|why| format!("Not reviewed: {why}.")));
    if let Some(judged) = &turn.judged {
        let win = judged.win_lost.map(|win| format!("{} and ", chance_lost(win, judged.is_exact)));
        sentences.push(match judged.rank {
            1 => "The best move.".to_owned(),
            _ => format!(
                "Best was {} for {}; the move cost {}{} points.",
                judged.best,
                judged.best_score,
                win.unwrap_or_default(),
                judged.loss
            ),
        });
        sentences.extend(
            judged.win.map(|win| format!("Chance of winning: {}.", percent(win, turn.exact))),
        );
        sentences.extend(judged.flags.iter().map(sentence));
    }
    sentences.extend(turn.faults.iter().map(|(_, why)| why.clone()));
    let causes = turn.faults.iter().map(|(cause, _)| cause.clone()).collect();
    Remark { text: sentences.join(" "), causes }
}
