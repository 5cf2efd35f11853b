//! Replies about the game in hand.

use crate::engine::Equity;
use crate::game::Seat;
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

#[derive(Clone, Debug, Serialize)]
pub struct Priced {
    #[serde(rename = "move")]
    pub written: String,
    pub score: Points,
    pub words: Vec<String>,
    pub word_scores: Vec<Points>,
    pub bingo: Points,
    /// The letter that each blank became.
    pub blanks: Vec<String>,
}

/// One row of the score sheet.
#[derive(Clone, Debug, Serialize)]
pub struct LogRow {
    pub turn: usize,
    pub seat: Seat,
    pub player: String,
    pub kind: Kind,
    #[serde(rename = "move")]
    pub written: String,
    pub score: Points,
    pub total: Points,
    pub bag: usize,
    /// The known tiles that it was made from; `None` where they are secret or of no account.
    pub hand: Option<String>,
    pub unknown: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<String>,
    /// In duplicate, the play that went on the board.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub top: Option<Priced>,
    #[serde(skip)]
    pub priced: Option<Priced>,
    /// The tiles that an exchange or an ending is about, or how many.
    #[serde(skip)]
    pub tiles: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    Play,
    Exchange,
    Pass,
    Withdrawn,
    ChallengeLost,
    ChallengeBonus,
    Overtime,
    WentOut,
    TilesLeft,
}

/// What came of one step: the player's own deed first, then the bots' replies.
#[derive(Clone, Debug, Serialize)]
pub struct Turn {
    #[serde(flatten)]
    pub play: Option<Priced>,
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
    /// Whether the move is the answer to a puzzle that the player gave up.
    #[serde(skip)]
    pub given_up: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Refill {
    pub kept: String,
    pub hand: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Ending {
    pub reason: &'static str,
    pub winners: Vec<Seat>,
    #[serde(flatten)]
    pub solitaire: Option<Report>,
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
    /// Who lost whatever the score.
    #[serde(skip)]
    pub forfeiter: Option<Seat>,
    /// Names and scores, by seat.
    #[serde(skip)]
    pub standings: Vec<(String, Points)>,
}

/// How a game played alone went.
#[derive(Clone, Debug, Serialize)]
pub struct Report {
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
    pub played: String,
    pub best: String,
    pub best_score: Points,
    pub loss: Equity,
    /// The number to give `goto` for another try.
    pub goto: usize,
}

#[derive(Clone, Debug, Serialize)]
pub struct Held {
    pub hand: String,
    pub unknown: usize,
    /// The same tiles as they are shown.
    pub order: String,
    #[serde(skip)]
    pub owner: Option<String>,
    #[serde(skip)]
    pub tiles: Vec<(String, Points)>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Unseen {
    pub bag: usize,
    pub unseen: String,
    pub vowels: usize,
    pub consonants: usize,
    pub blanks: usize,
    /// Only after `reveal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub order: Option<String>,
    /// Each known hand by seat, only after `reveal`.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub hands: Option<Vec<String>>,
    #[serde(skip)]
    pub counts: Vec<(String, usize)>,
    #[serde(skip)]
    pub players: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Log {
    pub turns: Vec<LogRow>,
    #[serde(skip)]
    pub alone: bool,
}

#[derive(Clone, Debug, Serialize)]
pub struct Cgp {
    pub cgp: String,
    /// The same line with other programs' names for what it holds.
    pub portable: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct TimesLeft {
    /// By seat.
    pub remaining: Vec<crate::game::TimeLeft>,
    pub players: Vec<String>,
}
