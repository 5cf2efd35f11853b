//! Where a game stands, what happened in a turn, and how the game ended.

use super::{Body, Kind, LogRow, Scene, ScoredPlay, panel};
use crate::engine::Equity;
use crate::game::{Finish, Seat};
use crate::text::{Ink, Look, Page, Row, Text, counted, text};
use crate::tiles::{Points, Seed};
use serde::Serialize;

/// Where the game stands.
#[derive(Clone, Debug, Serialize)]
pub struct Standing {
    pub board: String,
    pub hand: String,
    /// How many more tiles the mover holds that nobody has named.
    pub unknown: usize,
    pub scores: Vec<Points>,
    pub bag: usize,
    pub turn: usize,
    pub to_move: Seat,
    pub over: bool,
    pub players: Vec<String>,
    pub rules: &'static str,
    pub lexicon: String,
    pub lexicon_guessed: bool,
    pub challenge: &'static str,
    pub scoreless: usize,
}

impl Body for Standing {
    fn show(&self, page: &mut Page) {
        let Standing { rules, lexicon, challenge, bag, hand, .. } = self;
        let scores =
            self.players.iter().zip(&self.scores).map(|(name, score)| format!("{name} {score}"));
        let guess = if self.lexicon_guessed { " (a guess)" } else { "" };
        page.say(format!("Rules: {rules}. Word list: {lexicon}{guess}. Challenges: {challenge}."));
        page.say(format!(
            "After {}: {}. {bag} in the bag.",
            counted(self.turn, "move"),
            scores.collect::<Vec<_>>().join(", ")
        ));
        let (mover, unknown) = (&self.players[self.to_move.0], "·".repeat(self.unknown));
        page.say(if self.over {
            text!("The game is over.")
        } else {
            text!("To move: {}, with {}{}.", Text::name(mover), hand, unknown)
        });
    }
}

/// A game has begun, or the cursor has gone elsewhere in it.
#[derive(Clone, Debug, Serialize)]
pub struct Started {
    #[serde(flatten)]
    pub standing: Standing,
    pub seed: Option<Seed>,
    /// What the bots did before anybody else could move.
    pub events: Vec<LogRow>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Ending>,
}

impl Body for Started {
    fn show(&self, page: &mut Page) {
        self.events.iter().for_each(|event| happening(event, page));
        self.result.iter().for_each(|result| ending(result, page));
    }

    fn is_public(&self) -> bool {
        true
    }
}

/// What came of one step: the player's own deed first, then the bots' replies.
#[derive(Clone, Debug, Serialize)]
pub struct Turn {
    #[serde(flatten)]
    pub play: Option<ScoredPlay>,
    pub events: Vec<LogRow>,
    /// The mover's tiles before and after drawing, unless another person is now looking.
    #[serde(flatten)]
    pub refill: Option<Refill>,
    /// After a challenge, the words that were not good.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub phonies: Option<Vec<String>>,
    pub scores: Vec<Points>,
    /// In duplicate, the sum of the top plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub top_total: Option<Points>,
    pub bag: usize,
    pub over: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub result: Option<Ending>,
    /// About the player's own move.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coach: Option<Text>,
    /// Whether the move is the answer to a puzzle that the player gave up.
    #[serde(skip)]
    pub given_up: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Refill {
    pub kept: Text,
    pub hand: Text,
}

impl Body for Turn {
    fn show(&self, page: &mut Page) {
        // The scene shows the new hand, so it need not push the board out of a low window.
        let has_room = !page.look.spoken && !is_low(page.look);
        for (index, event) in self.events.iter().enumerate() {
            let follows_challenge = index > 0 && self.events[index - 1].kind == Kind::ChallengeLost;
            match (event.kind, &self.phonies) {
                _ if self.given_up && index == 0 => {
                    let score = event
                        .scored
                        .as_ref()
                        .map(|play| format!(" for {}{}", play.score, play.sum()));
                    let answer = text!("{}{}", event.written, score.as_deref().unwrap_or("."));
                    page.wrap(Row::of("The answer: ", Ink::Strong), &answer);
                }
                (Kind::Pass, _) if follows_challenge => page.say("That costs the turn."),
                (Kind::Withdrawn, Some(phonies)) if !phonies.is_empty() => {
                    page.say(format!("Challenged! Not in the word list: {}.", phonies.join(", ")));
                    happening(event, page);
                }
                _ => happening(event, page),
            }
            if let (Some(refill), 0, true) = (&self.refill, index, has_room) {
                let kept =
                    if refill.kept.plain().is_empty() { &text!("none") } else { &refill.kept };
                page.say(text!(
                    "You kept: {}. New hand: {}. {} in the bag.",
                    kept,
                    refill.hand,
                    event.bag
                ));
            }
            if let (Some(coach), 0) = (&self.coach, index) {
                page.say(coach);
            }
        }
        match (&self.result, self.top_total.and_then(|top| self.scores[0].percent_of(top))) {
            (Some(result), _) => ending(result, page),
            (None, Some(share)) => page.say(format!("So far you have {share}% of the top plays.")),
            (None, None) => {}
        }
    }

    fn is_public(&self) -> bool {
        true
    }

    /// A listener is not read the whole board at every turn.
    fn speak_scene(&self, scene: &Scene, page: &mut Page) {
        panel::below(scene, page);
    }
}

/// Whether a turn must be told briefly, to fit the rows under the board.
fn is_low(look: Look) -> bool {
    look.window.is_some_and(|window| window.rows < 5)
}

fn happening(event: &LogRow, page: &mut Page) {
    let LogRow { tiles, score, written, .. } = event;
    let deed = match event.kind {
        Kind::Play => {
            let sum =
                if is_low(page.look) { None } else { event.scored.as_ref().map(ScoredPlay::sum) };
            text!("played {} for {}{}", written, score, sum.as_deref().unwrap_or("."))
        }
        Kind::Exchange => text!("exchanged {}.", tiles),
        Kind::Pass => text!("passed."),
        Kind::Withdrawn => {
            text!("had the play taken off the board, losing its {} and the turn.", -*score)
        }
        Kind::ChallengeLost => text!("challenged, but the play is good."),
        Kind::ChallengeBonus => text!("gained {} for the failed challenge.", score),
        Kind::Overtime => text!("lost {} for overtime.", -*score),
        Kind::WentOut => text!("went out and gained {} for {}.", score, tiles),
        Kind::TilesLeft => text!("lost {} for the tiles left, {}.", -*score, tiles),
    };
    page.wrap(Row::of(format!("{} ", event.player), Ink::Strong), deed);
    match &event.top {
        Some(top) if top.score == *score => {
            page.say(text!("That is the top score! {} goes on the board.", top.written))
        }
        Some(top) => {
            page.say(text!("The top play, {} for {}, goes on the board.", top.written, top.score))
        }
        None => {}
    }
}

#[derive(Clone, Debug, Serialize)]
pub struct Ending {
    pub reason: &'static str,
    pub winners: Vec<Seat>,
    #[serde(flatten)]
    pub solitaire: Option<SoloReport>,
    /// In duplicate, the sum of the top plays.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub top_total: Option<Points>,
    /// The command that deals this game again.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub replay: Option<String>,
    /// A daily game's result, to paste to friends.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub share: Option<String>,
    #[serde(skip)]
    pub finish: crate::game::Finish,
    /// Whether people made moves that `recap` can look back on.
    #[serde(skip)]
    pub has_recap: bool,
    /// Who lost whatever the score.
    #[serde(skip)]
    pub forfeiter: Option<Seat>,
    /// Names and scores, by seat.
    #[serde(skip)]
    pub standings: Vec<(String, Points)>,
}

/// How a game played alone went.
#[derive(Clone, Debug, Serialize)]
pub struct SoloReport {
    /// Whether par and the biggest miss go by everyday words.
    #[serde(skip)]
    pub is_everyday: bool,
    pub par: Option<Points>,
    pub exchanges: usize,
    pub par_exchanges: Option<usize>,
    pub best_word: Option<BestWord>,
    pub biggest_miss: Option<BiggestMiss>,
}

#[derive(Clone, Debug, Serialize)]
pub struct BestWord {
    pub word: String,
    pub score: Points,
}

#[derive(Clone, Debug, Serialize)]
pub struct BiggestMiss {
    #[serde(flatten)]
    pub miss: Miss,
    /// Why the move was better, if it scores no more than the one made.
    pub why: Option<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Miss {
    pub turn: usize,
    pub player: String,
    pub played: Text,
    pub best: Text,
    pub best_score: Points,
    pub loss: Equity,
    /// The number to give `goto` for another try.
    pub goto: usize,
}

impl Miss {
    /// The best move, with its score if it has one.
    pub fn best_for_score(&self) -> Text {
        match self.best_score {
            Points::ZERO => self.best.clone(),
            score => text!("{} for {}", self.best, score),
        }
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
            tiny_sort::stable::sort_by_key(&mut ranked, |(_, score)| -*score);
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
    page.wrap(Row::of("Game over. ", Ink::Good), text!("{}{}", why, result));
    let replay = ending
        .replay
        .as_ref()
        .map(|command| text!("`{}` deals it again, and `new` another.", command));
    let again = if replay.is_none() { ", and `rematch` plays again" } else { "" };
    let recap =
        ending.has_recap.then(|| text!("`recap` shows the best words that were missed{}.", again));
    let remarks: Vec<Text> =
        ending.solitaire.iter().flat_map(report).chain(recap).chain(replay).collect();
    if !remarks.is_empty() {
        page.say(Text::join(remarks, " "));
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

fn report(report: &SoloReport) -> Vec<Text> {
    let exchanges =
        report.par_exchanges.map(|par| text!("Exchanges: you {}, par {}.", report.exchanges, par));
    let best =
        report.best_word.as_ref().map(|best| text!("Best word: {} for {}.", best.word, best.score));
    let miss = report.biggest_miss.as_ref().map(|BiggestMiss { miss, .. }| {
        text!(
            "Biggest miss: {} at turn {} (`goto {}`).",
            miss.best_for_score(),
            miss.turn,
            miss.goto
        )
    });
    let why = report.biggest_miss.as_ref().and_then(|miss| miss.why.as_ref().map(Text::from));
    [exchanges, best, miss, why].into_iter().flatten().collect()
}
