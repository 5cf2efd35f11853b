//! A simulation's results, as JSON and as a table.

use crate::engine::sim::{MARGIN, PlyMeans};
use crate::text::{Ink, Page, Table, cells, rounded, text};
use crate::view::{Body, HOW_TO_PICK, Listed};
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct Simulated {
    pub moves: Vec<SimulatedMove>,
    pub plies: usize,
    /// Whether the first move is first by its spread, another winning as often.
    pub by_spread: bool,
    /// Whether the bag is so low that the chances rest on endgames played without a search.
    pub rough: bool,
    /// Whether the draws of the first few moves were solved.
    pub by_draws: bool,
}

/// The errors are standard errors, and chances run from 0 to 1.
#[derive(Clone, Debug, Serialize)]
pub struct SimulatedMove {
    #[serde(flatten)]
    pub listed: Listed,
    /// `None` in solitaire.
    pub win: Option<f64>,
    pub win_error: Option<f64>,
    pub equity: f64,
    pub equity_error: f64,
    pub iterations: u64,
    /// Whether it differs from the first move by less than the noise.
    pub equal: bool,
    /// Whether `win` comes from solving the draws, as `peg` does, and whether it is proved.
    pub solved: bool,
    pub exact: bool,
    /// Whether it is the player's own candidate.
    pub own: bool,
    /// Its words that are not in the list.
    pub phonies: Vec<String>,
    /// The opponent's; `None` in solitaire.
    pub reply: Option<MeanTurn>,
    /// The player's own; `None` if the plies stop short of it.
    pub next: Option<MeanTurn>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub struct MeanTurn {
    pub score: f64,
    /// The chance of a bingo.
    pub bingo: f64,
}

pub fn mean_turn(ply: PlyMeans) -> MeanTurn {
    MeanTurn { score: rounded(ply.score.value(), 2), bingo: rounded(ply.bingo.value(), 4) }
}

pub const EQUAL: &str =
    "= marks a move that is as good as the first, as far as this search can tell.";

/// A move's number in a list, marked if it is equal to the first.
pub fn numbered(number: usize, is_equal: bool) -> String {
    format!("{}{number}", if is_equal { "=" } else { "" })
}

impl Body for Simulated {
    fn needs_board(&self) -> bool {
        true
    }

    fn show(&self, page: &mut Page) {
        let contested = self.moves.iter().any(|tried| tried.win.is_some());
        let points = if contested { ">Equity" } else { ">Points" };
        let mut table =
            Table::new(&[">#", "Move", ">Score", "Leave", ">Wins", points, ">Reply", ">Next", ""]);
        let turn = |turn: Option<MeanTurn>| {
            turn.map(|turn| format!("{:.0} {:2.0}%", turn.score, 100.0 * turn.bingo))
                .unwrap_or_default()
        };
        let samples = self.moves.iter().map(|tried| tried.iterations).max().unwrap_or_default();
        // Only a dropped move that looks better than the first needs explaining.
        let first = self.moves.first().map(|first| (first.win, first.equity));
        let misleads = |tried: &SimulatedMove| {
            tried.iterations < samples && Some((tried.win, tried.equity)) > first
        };
        for (number, tried) in (1..).zip(&self.moves) {
            let (ink, label) = if tried.own { (Ink::Strong, "own") } else { (Ink::Plain, "") };
            let label = if misleads(tried) && !tried.own { "dropped" } else { label };
            let label = if self.by_draws && !tried.solved { "rough" } else { label };
            let listed = &tried.listed;
            let written =
                text!("{}{}", listed.written, if tried.phonies.is_empty() { "" } else { "*" });
            let equity = match contested {
                true => format!("{:.1}", tried.equity),
                false => format!("{:.1} ±{:.1}", tried.equity, MARGIN * tried.equity_error),
            };
            let (win, reply, next) =
                (wins(tried, self.rough || self.by_draws), turn(tried.reply), turn(tried.next));
            table.add_in(
                ink,
                cells![
                    numbered(number, tried.equal),
                    written,
                    listed.score,
                    listed.leave,
                    win,
                    equity,
                    reply,
                    next,
                    label
                ],
            );
        }
        table.draw(&["Leave"], page);
        let (meaning, turns) = match contested {
            true => ("Equity is the lead gained", "Reply is the opponent's turn and Next your own"),
            false => ("Points are those expected", "Next is the turn after"),
        };
        page.say(format!(
        "{meaning} over this move and the next {}, with the tiles kept, in up to {samples} samples. \
         {turns}: the mean score, and the chance of a bingo.",
        self.plies
    ));
        if self.moves.iter().any(misleads) {
            page.say("A move with better figures than the first was dropped early: its few samples were lucky ones, and the leader did as well on them.");
        }
        if self.by_draws {
            page.say("Wins come from solving the endgame of each draw, as `peg` does, but not for the moves marked rough, which come last. ~ marks an estimate.");
        }
        if self.moves.iter().any(|tried| tried.equal) {
            page.say(EQUAL);
        }
        if self.by_spread {
            page.say("The first move wins no more often than another, so spread decided.");
        }
        for tried in self.moves.iter().filter(|tried| !tried.phonies.is_empty()) {
            page.say(format!(
                "* Phony: {}. The figures take it that nobody challenges.",
                tried.phonies.join(", ")
            ));
        }
        page.say(HOW_TO_PICK);
    }
}

/// A rough chance gets no margin, since it errs by more than its samples show. Samples never
/// show that a game is certain.
fn wins(tried: &SimulatedMove, is_rough: bool) -> String {
    match tried.win.zip(tried.win_error) {
        Some((win, _)) if tried.exact => format!("{:.1}%", 100.0 * win),
        Some((..0.01, _)) if is_rough => "<1%".to_owned(),
        Some((0.99.., _)) if is_rough => ">99%".to_owned(),
        Some((win, _)) if is_rough => format!("~{:.0}%", 100.0 * win),
        Some((0.9995.., _)) => ">99.9%".to_owned(),
        Some((..0.0005, _)) => "<0.1%".to_owned(),
        Some((win, error)) => format!("{:.1}% ±{:.1}", 100.0 * win, 100.0 * MARGIN * error),
        None => String::new(),
    }
}
