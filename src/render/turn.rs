//! What happened in a turn, and how a game ended, in sentences.

use super::Look;
use super::page::{Ink, Page, Row};
use super::places::{in_sentence, told};
use crate::game::Finish;
use crate::session::reply::{
    BiggestMiss, Ending, Kind, LogRow, Miss, Priced, Report, Started, Turn,
};
use crate::tiles::Points;

pub fn priced(priced: &Priced, page: &mut Page) {
    let play = told(&priced.written, page.look);
    page.say(&format!("{play} would score {}{}", priced.score, sum(priced)));
}

pub fn started(started: &Started, page: &mut Page) {
    started.events.iter().for_each(|event| happening(event, page));
    started.result.iter().for_each(|result| ending(result, page));
}

pub fn turn(turn: &Turn, page: &mut Page) {
    // The scene shows the new hand, so it need not push the board out of a low window.
    let has_room = !page.look.spoken && !is_low(page.look);
    for (index, event) in turn.events.iter().enumerate() {
        let follows_challenge = index > 0 && turn.events[index - 1].kind == Kind::ChallengeLost;
        match (event.kind, &turn.phonies) {
            _ if turn.given_up && index == 0 => {
                let score =
                    event.priced.as_ref().map(|play| format!(" for {}{}", play.score, sum(play)));
                let answer = told(&event.written, page.look) + score.as_deref().unwrap_or(".");
                page.wrap(Row::of("The answer: ", Ink::Strong), &answer);
            }
            (Kind::Pass, _) if follows_challenge => page.say("That costs the turn."),
            (Kind::Withdrawn, Some(phonies)) if !phonies.is_empty() => {
                page.say(&format!("Challenged! Not in the word list: {}.", phonies.join(", ")));
                happening(event, page);
            }
            _ => happening(event, page),
        }
        if let Some(refill) = turn.refill.as_ref().filter(|_| index == 0 && has_room) {
            let kept = if refill.kept.is_empty() { "none" } else { &refill.kept };
            page.say(&format!(
                "Tiles left: {kept}. New hand: {}. {} in the bag.",
                refill.hand, event.bag
            ));
        }
    }
    match (&turn.result, turn.top_total.and_then(|top| turn.scores[0].percent_of(top))) {
        (Some(result), _) => ending(result, page),
        (None, Some(share)) => page.say(&format!("So far you have {share}% of the top plays.")),
        (None, None) => {}
    }
}

/// Whether a turn must be told briefly, for the board to stay in the window.
fn is_low(look: Look) -> bool {
    look.window.is_some_and(|window| window.rows < 22)
}

/// How the score is made up, and what the blanks became.
fn sum(priced: &Priced) -> String {
    let words =
        priced.words.iter().zip(&priced.word_scores).map(|(word, score)| format!("{word} {score}"));
    let bingo = (priced.bingo != Points::ZERO).then(|| format!("bingo {}", priced.bingo));
    let total = priced.word_scores.iter().copied().sum::<Points>() + priced.bingo;
    let differs = if total == priced.score {
        String::new()
    } else {
        format!(" The board makes that {total}.")
    };
    let blanks = match &priced.blanks[..] {
        [] => String::new(),
        [letter] => format!(" The blank is {letter}."),
        letters => format!(" The blanks are {}.", letters.join(" and ")),
    };
    format!(" ({}).{differs}{blanks}", words.chain(bingo).collect::<Vec<_>>().join(" + "))
}

fn happening(event: &LogRow, page: &mut Page) {
    let LogRow { tiles, score, .. } = event;
    let look = page.look;
    let deed = match event.kind {
        Kind::Play => format!(
            "played {} for {score}{}",
            told(&event.written, look),
            event
                .priced
                .as_ref()
                .map(|priced| if is_low(look) { ".".to_owned() } else { sum(priced) })
                .unwrap_or_default()
        ),
        Kind::Exchange => format!("exchanged {tiles}."),
        Kind::Pass => "passed.".to_owned(),
        Kind::Withdrawn => {
            format!("had the play taken off the board, losing its {} and the turn.", -*score)
        }
        Kind::ChallengeLost => "challenged, but the play is good.".to_owned(),
        Kind::ChallengeBonus => format!("gained {score} for the failed challenge."),
        Kind::Overtime => format!("lost {} for overtime.", -*score),
        Kind::WentOut => format!("went out and gained {score} for {tiles}."),
        Kind::TilesLeft => format!("lost {} for the tiles left, {tiles}.", -*score),
    };
    page.wrap(Row::of(format!("{} ", event.player), Ink::Strong), &deed);
    match &event.top {
        Some(top) if top.score == *score => page.say(&format!(
            "That is the top score! {} goes on the board.",
            told(&top.written, look)
        )),
        Some(top) => page.say(&format!(
            "The top play, {} for {}, goes on the board.",
            told(&top.written, look),
            top.score
        )),
        None => {}
    }
}

/// The best move of a missed turn, with its score if it has one.
pub fn best_of(miss: &Miss) -> String {
    match miss.best_score {
        Points::ZERO => miss.best.clone(),
        score => format!("{} for {score}", miss.best),
    }
}

fn ending(ending: &Ending, page: &mut Page) {
    let why = match ending.finish {
        Finish::Scoreless => "There were too many turns without a play. ",
        Finish::TilesSpent => "The tiles left make no fair hand. ",
        _ => &forfeit(ending),
    };
    let par = ending.solitaire.as_ref().and_then(|report| report.par);
    let result = match (&ending.standings[..], par, ending.top_total) {
        ([(_, score)], par, top) => {
            let is_everyday = ending.solitaire.as_ref().is_some_and(|report| report.is_everyday);
            let name = if is_everyday { "everyday par" } else { "par" };
            let against = par.map(|par| (name, par)).or(top.map(|top| ("the top plays", top)));
            let share = against.and_then(|(what, whole)| {
                Some(format!(", {}% of {what} ({whole})", score.percent_of(whole)?))
            });
            format!("{score} points{}.", share.unwrap_or_default())
        }
        (standings, ..) => {
            let mut ranked: Vec<_> = standings.iter().collect();
            ranked.sort_by_key(|(_, score)| -*score);
            let scores: Vec<String> =
                ranked.iter().map(|(name, score)| format!("{name} {score}")).collect();
            let winner = match ending.winners[..] {
                [seat] => format!("{} won", standings[seat.0].0),
                _ => "A tie".to_owned(),
            };
            let is_level = ranked[0].1 == ranked[1].1 && ending.forfeiter.is_none();
            let why = match is_level && ending.winners.len() == 1 {
                true => ", having led before the tiles left were counted",
                false => "",
            };
            format!("{winner}{why}: {}.", scores.join(", "))
        }
    };
    page.wrap(Row::of("Game over. ", Ink::Good), &format!("{why}{result}"));
    let replay = ending
        .replay
        .as_ref()
        .map(|command| format!("`{command}` deals it again, and `new` another."));
    let remarks: Vec<String> = ending.solitaire.iter().flat_map(report).chain(replay).collect();
    if !remarks.is_empty() {
        page.say(&in_sentence(&remarks.join(" "), page.look));
    }
    ending
        .share
        .iter()
        .flat_map(|share| share.lines())
        .for_each(|line| page.push(Row::plain(line)));
}

/// Who lost whatever the score, and how.
fn forfeit(ending: &Ending) -> String {
    let how = match ending.finish {
        Finish::PhonyCaught => "was caught with a phony",
        Finish::ChallengeFailed => "challenged a good play",
        _ => "resigned",
    };
    ending
        .forfeiter
        .map(|seat| format!("{} {how}. ", ending.standings[seat.0].0))
        .unwrap_or_default()
}

fn report(report: &Report) -> Vec<String> {
    let exchanges =
        report.par_exchanges.map(|par| format!("Exchanges: you {}, par {par}.", report.exchanges));
    let best = report
        .best_word
        .as_ref()
        .map(|best| format!("Best word: {} for {}.", best.word, best.score));
    let miss = report.biggest_miss.as_ref().map(|BiggestMiss { miss, .. }| {
        format!("Biggest miss: {} at turn {} (`goto {}`).", best_of(miss), miss.turn, miss.goto)
    });
    let why = report.biggest_miss.as_ref().and_then(|miss| miss.why.clone());
    [exchanges, best, miss, why].into_iter().flatten().collect()
}
