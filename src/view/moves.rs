//! Moves as replies give them: a scored play, a row of the score sheet, and an entry of a list.

use super::{Body, Scene};
use crate::analysis::played::move_of;
use crate::engine::{Candidate, Equity};
use crate::formats::notation;
use crate::game::Rows;
use crate::game::{Entry, EntryKind, Game, Move, Play, Rules, Seat, State, View, in_series};
use crate::text::{Page, Table, Text, cells, counted, text};
use crate::tiles::Points;
use serde::Serialize;

pub const HOW_TO_PICK: &str = "`pick N` makes a move, and `preview N` shows it on the board.";

#[derive(Clone, Debug, Serialize)]
pub struct ScoredPlay {
    #[serde(rename = "move")]
    pub written: Text,
    pub score: Points,
    pub words: Vec<String>,
    pub word_scores: Vec<Points>,
    pub bingo: Points,
    /// The letter that each blank became.
    pub blanks: Vec<String>,
}

pub fn scored_play(play: &Play, before: &State, rules: &Rules) -> ScoredPlay {
    let (board, tiles) = (before.board(), &rules.tiles);
    let scored = play.score(board, rules);
    let blanks = play.laid().filter(|(_, face)| face.is_blank());
    ScoredPlay {
        written: Text::play(play, board, tiles, &before.rack(before.to_move).known),
        score: scored.total,
        words: scored.words.iter().map(|(word, _)| tiles.word(word)).collect(),
        word_scores: scored.words.iter().map(|&(_, points)| points).collect(),
        bingo: scored.bingo,
        blanks: blanks.map(|(_, face)| tiles.label(face.letter()).to_owned()).collect(),
    }
}

impl ScoredPlay {
    /// How the score is made up, and what the blanks became.
    pub fn sum(&self) -> String {
        let words =
            self.words.iter().zip(&self.word_scores).map(|(word, score)| format!("{word} {score}"));
        let bingo = (self.bingo != Points::ZERO).then(|| format!("bingo {}", self.bingo));
        let total = self.word_scores.iter().copied().sum::<Points>() + self.bingo;
        let differs = if total == self.score {
            String::new()
        } else {
            format!(" The board makes that {total}.")
        };
        let blanks = match &self.blanks[..] {
            [] => String::new(),
            [letter] => format!(" The blank is {letter}."),
            letters => format!(" The blanks are {}.", in_series(letters)),
        };
        format!(" ({}).{differs}{blanks}", words.chain(bingo).collect::<Vec<_>>().join(" + "))
    }
}

impl Body for ScoredPlay {
    fn show(&self, page: &mut Page) {
        page.say(text!("{} would score {}{}", self.written, self.score, self.sum()));
    }

    fn speak_scene(&self, _: &Scene, _: &mut Page) {}
}

/// One row of the score sheet.
#[derive(Clone, Debug, Serialize)]
pub struct LogRow {
    pub turn: usize,
    pub seat: Seat,
    pub player: String,
    pub kind: Kind,
    #[serde(rename = "move")]
    pub written: Text,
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
    pub top: Option<ScoredPlay>,
    #[serde(skip)]
    pub scored: Option<ScoredPlay>,
    /// The tiles that an exchange or an ending is about, or how many.
    #[serde(skip)]
    pub tiles: Text,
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

pub fn log_rows(game: &Game, entries: &[Entry]) -> Vec<LogRow> {
    entries.iter().map(|entry| log_row(game, entry)).collect()
}

pub fn log_row(game: &Game, entry: &Entry) -> LogRow {
    let rules = &game.rules;
    let shown = game.shows_tiles_of(entry.seat);
    let score_of = |play: &Play| scored_play(play, &entry.before, rules);
    let none = Text::default;
    let (kind, tiles) = match &entry.kind {
        EntryKind::Play(_) | EntryKind::Duplicate { own: Some(_), .. } => (Kind::Play, none()),
        EntryKind::Pass | EntryKind::Duplicate { own: None, .. } => (Kind::Pass, none()),
        EntryKind::Exchange(given) if shown && given.unknown == 0 => {
            (Kind::Exchange, Text::tiles(&given.known, &rules.tiles))
        }
        EntryKind::Exchange(given) => (Kind::Exchange, counted(given.len(), "tile").into()),
        EntryKind::Withdrawn => (Kind::Withdrawn, none()),
        EntryKind::ChallengeLost => (Kind::ChallengeLost, none()),
        EntryKind::ChallengeBonus => (Kind::ChallengeBonus, none()),
        EntryKind::TimePenalty => (Kind::Overtime, none()),
        EntryKind::OutBonus(left) => (Kind::WentOut, Text::tiles(left, &rules.tiles)),
        EntryKind::HandPenalty(left) => (Kind::TilesLeft, Text::tiles(left, &rules.tiles)),
    };
    let own = match move_of(entry) {
        Some(Move::Play(play)) => Some(ScoredPlay { score: entry.points, ..score_of(&play) }),
        _ => None,
    };
    let top = match &entry.kind {
        EntryKind::Duplicate { top, .. } => Some(score_of(top)),
        _ => None,
    };
    let rack = (shown && entry.is_move()).then(|| entry.before.rack(entry.seat));
    LogRow {
        turn: entry.turn(),
        seat: entry.seat,
        player: game.name(entry.seat).to_owned(),
        kind,
        written: match &own {
            Some(own) => own.written.clone(),
            None if kind == Kind::Pass => "pass".into(),
            None => notation::describe(entry, rules, Rows::Numbers, shown).into(),
        },
        score: entry.points,
        total: entry.total,
        bag: entry.bag,
        hand: rack.map(|rack| rules.tiles.write_hand(&rack.known)),
        unknown: rack.map_or(0, |rack| rack.unknown),
        notes: Vec::new(),
        top,
        scored: own,
        tiles,
    }
}

/// `alone` leaves the names out.
pub fn show_log(turns: &[LogRow], alone: bool, page: &mut Page) {
    if turns.is_empty() {
        return page.say("No move has been made yet.");
    }
    let mut table =
        Table::new(&[">Turn", "Player", "Hand", "Move", ">Score", ">Total", ">Bag", "Top play"]);
    let mut last_turn = None;
    for event in turns {
        let turn = if last_turn.replace(event.turn) == Some(event.turn) {
            String::new()
        } else {
            event.turn.to_string()
        };
        let hand = event.hand.clone().unwrap_or_default() + &"·".repeat(event.unknown);
        let top = event
            .top
            .as_ref()
            .map(|top| text!("{} {}", top.written, top.score))
            .unwrap_or_default();
        let player = if alone { "" } else { &event.player };
        table.add(cells![
            turn,
            player,
            hand,
            event.written,
            signed(event.score),
            event.total,
            event.bag,
            top
        ]);
        event.notes.iter().for_each(|note| table.aside(text!("Note: {}", note)));
    }
    table.draw(&["Player", "Hand"], page);
}

pub fn signed(points: Points) -> String {
    if points == Points::ZERO { "0".to_owned() } else { format!("{:+}", points.0) }
}

#[derive(Clone, Debug, Serialize)]
pub struct Listed {
    pub kind: Kind,
    #[serde(rename = "move")]
    pub written: Text,
    pub score: Points,
    pub leave: String,
}

#[derive(Clone, Debug, Serialize)]
pub struct Ranked {
    pub rank: usize,
    #[serde(flatten)]
    pub listed: Listed,
    pub equity: Equity,
}

pub fn written(action: &Move, view: &View) -> Text {
    Text::of_move(action, view.board, &view.rules.tiles, &view.hand)
}

pub fn listed(candidate: &Candidate, view: &View) -> Listed {
    Listed {
        kind: match candidate.action {
            Move::Play(_) => Kind::Play,
            Move::Exchange(_) => Kind::Exchange,
            Move::Pass => Kind::Pass,
        },
        written: written(&candidate.action, view),
        score: candidate.score,
        leave: view.rules.tiles.write_hand(&candidate.action.leave(&view.hand)),
    }
}

impl Ranked {
    pub fn of(rank: usize, candidate: &Candidate, view: &View) -> Ranked {
        Ranked { rank, listed: listed(candidate, view), equity: candidate.equity }
    }
}
