//! `why`: two moves side by side, with the replies to each, and what decides between them.

use super::play::inner_move;
use super::sim::{numbered, own_moves};
use super::{Action, Command, Spec};
use crate::analysis::review::{Contrast, Depth, Method, Options, contrast, percent};
use crate::engine::replies::{LaneReplies, Replies};
use crate::engine::{Candidate, Engine, Equity, SearchControl, endgame};
use crate::game::Rows;
use crate::game::{Board, Direction, Effect, Keyword, Move, View};
use crate::line::{Args, Opt, Parsed, TypedMove};
use crate::session::advice::{engine_and_view, phonies};
use crate::session::describe::{list_note, scene};
use crate::session::{Code, Error, Result, Session};
use crate::text::{Ink, Page, Row, Table, Text, cells, rounded, text};
use crate::tiles::{Points, Tiles};
use crate::view::{Body, Reply, Scene, written};
use serde::Serialize;
use std::time::Duration;

pub const WHY: Spec = Spec {
    name: "why",
    form: "[\"MOVE\" [\"MOVE\"]]",
    summary: "Set two moves side by side, and see what decides",
    details: "Alone, it compares the move made here with the review's best, and with one move, that \
        and the best. It searches as `review` does. On each move's board, a number is what the \
        replies through that square add to the opponent's mean score. `pick N` makes either move.",
    options: &[Opt::switch("deep", "Search much further, which takes longer")],
    examples: &[("why", ""), ("why \"8H RAG\" \"exchange QW\"", "")],
    read,
    ..Spec::PLAIN
};

/// How many rows and columns the replies are given for.
const LANES: usize = 3;
/// No move is written in so many words.
const MOST_WORDS: usize = 6;
const ENDGAME_TIME: Duration = Duration::from_secs(2);

#[derive(Clone, Debug, PartialEq)]
pub struct WhyArgs {
    moves: Vec<TypedMove>,
    is_deep: bool,
}

fn read(args: &mut Args) -> Parsed<Command> {
    let is_deep = args.switch("deep")?;
    let typed = Vec::from_iter(std::iter::from_fn(|| args.optional("a move")).map(|it| it.text));
    let each: Parsed<Vec<_>> = typed.iter().map(|text| inner_move(text, args.rows)).collect();
    // No quotes are needed for one move, or for two that can be told apart.
    let joined = |words: &[String]| inner_move(&words.join(" "), args.rows);
    let pair = |at: usize| Some(vec![joined(&typed[..at]).ok()?, joined(&typed[at..]).ok()?]);
    let moves = each.or_else(|_| joined(&typed).map(|only| vec![only]));
    let moves =
        moves.or_else(|error| (1..typed.len().min(MOST_WORDS)).find_map(pair).ok_or(error))?;
    if moves.len() > 2 {
        return Err(args.missing("no more than two moves; `sim add=` takes any number"));
    }
    Ok(WhyArgs { moves, is_deep }.into())
}

#[derive(Debug, Serialize)]
struct Compared {
    /// The better one first.
    moves: Vec<Weighed>,
    /// Whether they differ by less than the noise.
    equal: bool,
    exact: bool,
    method: &'static str,
    why: String,
    /// Whether the equities are final spreads that a search has only estimated.
    #[serde(skip)]
    is_rough: bool,
}

#[derive(Clone, Debug, Serialize)]
struct Weighed {
    #[serde(rename = "move")]
    written: Text,
    score: Points,
    leave: String,
    equity: Equity,
    win: Option<f64>,
    /// The opponent's mean score, and their chance of a bingo; `None` where there is no reply.
    reply_score: Option<f64>,
    reply_bingo: Option<f64>,
    /// The likeliest in each of the busiest rows and columns.
    replies: Vec<LikelyReply>,
    phonies: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
struct LikelyReply {
    #[serde(rename = "move")]
    written: Text,
    score: Points,
    chance: f64,
    /// Of all the replies in its row or column.
    lane_chance: f64,
    lane_score: f64,
    #[serde(skip)]
    lane: (Direction, usize),
}

impl Action for WhyArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Advises
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let (game, odds) = (current.game(), context.library.odds(&current.game().rules));
        if game.state().is_over() {
            return Err(Code::GameOver.because(
                "the game is over; `goto N`, or PageUp in the shell, goes back to a move",
            ));
        }
        let (engine, view) = engine_and_view(game, context.library)?;
        let moves = own_moves(game, &view, &self.moves, false)?;
        if view.unknown > 0 {
            return Err(
                Code::NotApplicable.because("`why` needs the whole hand; `hand TILES` gives it")
            );
        } else if matches!(&moves[..], [one, other] if one.same_as(other)) {
            return Err(Code::BadArgument
                .because("those are the same move; give one alone to set it beside the best"));
        }
        let usual = current.review_options(&odds);
        let options =
            Options { depth: if self.is_deep { Depth::Deep } else { usual.depth }, ..usual };
        let search = |moves: &[Move]| contrast(&engine, game, moves, options, control);
        // One move is set beside the same best move, whichever it is.
        let found = match &moves[..] {
            [given] => search(&[]).and_then(|usual| {
                let best = usual.verdict.best.action.clone();
                let is_other =
                    usual.verdict.played.action.same_as(given) && !usual.verdict.withdrawn;
                if best.same_as(given) || is_other {
                    Some(usual)
                } else {
                    search(&[given.clone(), best])
                }
            }),
            _ => search(&moves),
        };
        if control.is_stopped() {
            return Err(Error::stopped());
        }
        let Contrast { verdict, racks, .. } = found.ok_or_else(|| {
            Code::NotApplicable.because(
                "there is only one move here, so nothing to compare it with; `moves` shows it",
            )
        })?;

        let wins = verdict.chances.map(|it| (it.best, it.played)).unzip();
        let (mut weighed, mut boards) = (Vec::new(), Vec::new());
        for (candidate, win) in [(&verdict.best, wins.0), (&verdict.played, wins.1)] {
            let is_withdrawn = verdict.withdrawn && *candidate == verdict.played;
            let outcome = if is_withdrawn {
                &Candidate { action: Move::Pass, ..candidate.clone() }
            } else {
                candidate
            };
            let replies =
                match (view.seats(), solved_reply(&outcome.action, &engine, &view, control)) {
                    (_, Some(solved)) => solved,
                    (2, None) => engine.with_position(&view, |at| {
                        Replies::to(outcome, &engine, at, &racks, control)
                    }),
                    _ => Replies(Vec::new()),
                };
            let mut board = view.board.clone();
            let marked = outcome.action.play().copied();
            marked.iter().for_each(|play| board.lay(play));
            let mut one = described([candidate, outcome], win, &replies, &board, &engine, &view);
            one.phonies.retain(|_| !game.lexicon_guessed);
            boards.push(Scene {
                title: if boards.is_empty() { "The first move" } else { "The second move" }
                    .to_owned(),
                board,
                marked,
                hand: None,
                heat: replies.heat(),
                aside: aside(&one, context.settings.rows),
                ..scene(current, context.settings)
            });
            weighed.push(one);
        }
        // With no replies to show, the better move's board is enough.
        boards.truncate(if view.seats() == 2 { 2 } else { 1 });

        let why = match verdict.fault.as_ref().filter(|_| !verdict.is_level) {
            Some(fault) => fault.why.clone(),
            None if verdict.is_exact() => {
                "Nothing decides it: the two come to the same.".to_owned()
            }
            None => {
                "Nothing decides it: the two are equal, as far as this search can tell.".to_owned()
            }
        };
        let (equal, exact, method) = (verdict.is_level, verdict.is_exact(), verdict.method);
        let mut guess = list_note(game);
        let is_rough = !exact && matches!(method, Method::PreEndgame | Method::Endgame);
        let compared =
            Compared { moves: weighed, equal, exact, method: method.word(), why, is_rough };
        current.remember_list([verdict.best, verdict.played]);
        let slides =
            boards.into_iter().map(|board| Reply::default().showing(board).noting(guess.take()));
        Ok(Reply::from(compared).with_slides(slides.collect()))
    }
}

/// With the bag empty, the reply is the solver's.
fn solved_reply(
    action: &Move,
    engine: &Engine,
    view: &View,
    control: SearchControl,
) -> Option<Replies> {
    let (moves, control) = (std::slice::from_ref(action), control.within(ENDGAME_TIME).quiet());
    let line = endgame::solve_each(view, engine.dawg(), moves, control).ok()?.pop()?.line;
    let mut board = view.board.clone();
    if let Move::Play(play) = action {
        board.lay(play);
    }
    let reply = |action: Move| Candidate {
        score: action.score(&board, view.rules),
        action,
        equity: Equity::ZERO,
    };
    Some(Replies(line.into_iter().skip(1).take(1).map(reply).collect()))
}

/// `board` has the move's `outcome` on it, which is a pass if the play came off.
fn described(
    [candidate, outcome]: [&Candidate; 2],
    win: Option<f64>,
    replies: &Replies,
    board: &Board,
    engine: &Engine,
    view: &View,
) -> Weighed {
    let tiles = &view.rules.tiles;
    let likely = |it: LaneReplies| {
        let (play, score, chance) = it.likeliest;
        LikelyReply {
            written: Text::play(&play, board, tiles, &Tiles::default()),
            score,
            chance: rounded(chance, 4),
            lane_chance: rounded(it.chance, 4),
            lane_score: rounded(it.mean_score, 1),
            lane: (it.direction, it.lane),
        }
    };
    let has_reply = !replies.0.is_empty();
    Weighed {
        written: written(&candidate.action, view),
        score: candidate.score,
        leave: tiles.write_hand(&outcome.action.leave(&view.hand)),
        equity: candidate.equity,
        win: win.map(|win| rounded(win, 4)),
        reply_score: has_reply.then(|| rounded(replies.mean_score(), 3)),
        reply_bingo: has_reply.then(|| rounded(replies.bingo_chance(), 4)),
        replies: replies.by_lane().into_iter().take(LANES).map(likely).collect(),
        phonies: phonies(&candidate.action, engine, view),
    }
}

/// What stands beside a move's board.
fn aside(weighed: &Weighed, labels: Rows) -> Vec<(Text, String)> {
    let mut rows = vec![(weighed.written.clone(), format!("{:+}", weighed.score.0))];
    rows.extend(weighed.replies.first().map(|_| ("Replies".into(), "Chance Score".to_owned())));
    let figures = |chance: f64, score: f64| match 100.0 * chance {
        ..1.0 => format!("<1% {score:5.0}"),
        chance => format!("{chance:.0}% {score:5.0}"),
    };
    for reply in &weighed.replies {
        let lane = match reply.lane {
            (Direction::Across, row) => format!("In row {}", labels.row(row)),
            (Direction::Down, column) if labels == Rows::Letters => {
                format!("In column {}", column + 1)
            }
            (Direction::Down, column) => {
                format!("In column {} ({})", column + 1, labels.column(column))
            }
        };
        rows.extend(
            (reply.lane_chance > reply.chance)
                .then(|| (lane.into(), figures(reply.lane_chance, reply.lane_score))),
        );
        rows.push((text!(" {}", reply.written), figures(reply.chance, reply.score.0.into())));
    }
    rows
}

impl Body for Compared {
    fn show(&self, page: &mut Page) {
        let mut table =
            Table::new(&[">#", "Move", ">Score", "Leave", ">Equity", ">Wins", ">Reply", ">Bingos"]);
        for (number, it) in (1..).zip(&self.moves) {
            let win = it.win.map(|win| match 100.0 * win {
                0.5..99.5 => format!("{}{:.1}%", if self.exact { "" } else { "~" }, 100.0 * win),
                _ => percent(win, self.exact),
            });
            table.add(cells![
                numbered(number, self.equal && number > 1),
                text!("{}{}", it.written, if it.phonies.is_empty() { "" } else { "*" }),
                it.score,
                it.leave,
                format!("{}{}", if self.is_rough { "~" } else { "" }, it.equity),
                win.unwrap_or_default(),
                it.reply_score.map(|score| format!("{score:.0}")).unwrap_or_default(),
                it.reply_bingo.map(|chance| format!("{:.0}%", 100.0 * chance)).unwrap_or_default()
            ]);
        }
        table.draw(&["Leave"], page);
        if !page.look.spoken && self.moves.iter().any(|it| !it.replies.is_empty()) {
            page.push(Row::of(
                "On the board: what replies through each square add to the mean reply.",
                Ink::Faint,
            ));
        }
        for it in self.moves.iter().filter(|it| !it.phonies.is_empty()) {
            page.say(format!("* Phony: {}.", it.phonies.join(", ")));
        }
        page.say(&self.why);
    }
}
