//! Replies that review a game or a season.

use super::Miss;
use crate::engine::Equity;
use crate::formats::html::report::Block;
use crate::game::{Game, Seat};
use crate::tiles::Points;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Reviewed {
    pub turns: Vec<TurnReview>,
    /// The three dearest moves.
    pub mistakes: Vec<MoveMistake>,
    /// Every challenge that was missed or wrong, the dearest first.
    pub challenges: Vec<ChallengeMistake>,
    pub players: Vec<PlayerReview>,
    pub complete: bool,
    pub lexicon: String,
    pub lexicon_guessed: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct TurnReview {
    pub turn: usize,
    pub player: String,
    #[serde(rename = "move")]
    pub written: String,
    pub score: Points,
    #[serde(flatten)]
    pub judged: Option<JudgedMove>,
    /// Why the move is not judged.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub skipped: Option<String>,
    /// From 0 to 1, a challenge before the move included; `None` alone, or with nothing judged.
    pub win_lost: Option<f64>,
    pub exact: bool,
    /// Of the dearer mistake, if the turn had any.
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
    pub best: String,
    pub best_score: Points,
    pub loss: Equity,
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

#[derive(Clone, Debug, Serialize)]
pub struct SeasonReview {
    pub games: usize,
    pub rows: Vec<SeasonRow>,
    pub skipped: Vec<SkippedFile>,
    pub players: Vec<PlayerRecord>,
    pub complete: bool,
    /// The same as headings, sentences and tables.
    #[serde(skip)]
    pub blocks: Vec<Block>,
    /// The games of the player asked about, with their seats, to make word cards from.
    #[serde(skip)]
    pub studied: Vec<(Game, Vec<Seat>)>,
}

/// One game of a season.
#[derive(Clone, Debug, Serialize)]
pub struct SeasonRow {
    pub file: String,
    pub players: Vec<String>,
    pub scores: Vec<Points>,
    pub lexicon: String,
    pub lexicon_guessed: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct SkippedFile {
    pub file: String,
    pub message: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct PlayerRecord {
    #[serde(flatten)]
    pub review: PlayerReview,
    pub games: usize,
    pub wins: usize,
    pub losses: usize,
    pub ties: usize,
    /// Over the finished games.
    pub mean_score: Option<f64>,
    pub mean_against: Option<f64>,
    pub bingos: usize,
    pub causes: Vec<LossShare>,
    pub stages: Vec<LossShare>,
    pub worst: Vec<WorstTurn>,
    /// The most often missed first.
    pub words: Vec<MissedWord>,
}

/// The mistakes of one cause or stage.
#[derive(Clone, Debug, Serialize)]
pub struct LossShare {
    pub name: &'static str,
    pub mistakes: usize,
    pub win_lost: Option<f64>,
    pub loss: Equity,
}

#[derive(Clone, Debug, Serialize)]
pub struct WorstTurn {
    pub file: String,
    pub turn: usize,
    /// Both are `None` for a challenge.
    pub played: Option<String>,
    pub best: Option<String>,
    pub loss: Equity,
    #[serde(flatten)]
    pub explained: Explained,
    /// They open the position.
    pub commands: [String; 2],
}

#[derive(Clone, Debug, Serialize)]
pub struct MissedWord {
    pub word: String,
    pub kind: &'static str,
    pub times: usize,
}

/// A chance lost, as `12.5%`, or `~12.5%` for an estimate.
pub fn chance_lost(win_lost: f64, exact: bool) -> String {
    format!("{}{:.1}%", if exact { "" } else { "~" }, 100.0 * win_lost)
}

impl Explained {
    /// What the mistake cost, as `~12.5% and 20.1 points`.
    pub fn cost(&self, loss: Equity) -> String {
        let win =
            self.win_lost.filter(|&win| win >= 0.0005).map(|win| chance_lost(win, self.exact));
        let points = (loss > Equity::ZERO || win.is_none()).then(|| format!("{loss} points"));
        Vec::from_iter(win.into_iter().chain(points)).join(" and ")
    }
}

impl MoveMistake {
    pub fn sentence(&self) -> String {
        let Miss { played, best, best_score, loss, .. } = &self.miss;
        let score =
            if *best_score > Points::ZERO { format!(" for {best_score}") } else { String::new() };
        format!("{played} cost {}; best was {best}{score}.", self.explained.cost(*loss))
    }
}

impl PlayerReview {
    pub const HEADINGS: &[&str] =
        &["Player", ">Accuracy", ">Mistakes", ">Chances lost", ">Loss a turn", ">Luck"];

    /// What the figures mean.
    pub fn key(players: &[&PlayerReview]) -> Vec<String> {
        let has_chances = players.iter().any(|player| player.win_lost.is_some());
        let luck = players.iter().any(|player| player.luck.is_some()).then(|| {
            let chances = if has_chances { " and in chances" } else { "" };
            format!("Luck is what the draws gave beyond the average, in points{chances}.")
        });
        let sums = has_chances.then_some("Chances add up over the turns, so they can pass 100%.");
        let partial = players.iter().filter(|player| player.turns_skipped > 0).map(|player| {
            let (judged, all) = (player.turns_judged, player.turns_judged + player.turns_skipped);
            format!("{}: only {judged} of {all} turns could be judged.", player.player)
        });
        luck.into_iter().chain(sums.map(str::to_owned)).chain(partial).collect()
    }

    /// Under those headings. Chances are given for each of so many games.
    pub fn cells(&self, games: usize) -> Vec<String> {
        let games = games.max(1) as f64;
        let luck = self.luck.map(|points| {
            let whole = |number: f64| (number / games).round() as i32;
            let win = self.win_luck.map(|win| format!(" ({:+}%)", whole(100.0 * win)));
            format!("{:+}{}", whole(points.points()), win.unwrap_or_default())
        });
        let cells = [
            Some(self.player.clone()),
            self.accuracy.map(|accuracy| format!("{:.0}%", 100.0 * accuracy)),
            Some(self.mistakes.to_string()),
            self.win_lost.map(|win| format!("{:.0}%", 100.0 * win / games)),
            self.mean_loss.map(|loss| loss.to_string()),
            luck,
        ];
        cells.map(Option::unwrap_or_default).into()
    }
}
