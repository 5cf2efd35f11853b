//! `peg`: solving the game with a few tiles in the bag. Every figure that is not proved has a `~`.

use super::infer::{INFER_RACK, KNOWN, RackQuery, opponent_racks};
use super::play::inner_move;
use super::sim::{EQUAL, numbered, own_moves};
use super::{Action, Command, Spec};
use crate::engine::endgame::Outcome;
use crate::engine::preendgame::{DrawOutcome, Options, RatedMove, replies_tried};
use crate::engine::sim::{MARGIN, is_noise};
use crate::engine::{Engine, SearchControl, preendgame};
use crate::game::{Effect, Move, View};
use crate::line::{Args, Opt, Parsed, TypedMove, Value};
use crate::session::advice::{engine_and_view, phonies};
use crate::session::describe::list_note;
use crate::session::{Result, Session};
use crate::text::{Ink, Page, Row, Table, cells, counted, rounded, text};
use crate::tiles::Tiles;
use crate::view::{Body, Listed, Reply, listed};
use serde::Serialize;
use std::time::Duration;

pub const PEG: Spec = Spec {
    name: "peg",
    aliases: &["preendgame"],
    summary: "Solve the game with one to seven tiles in the bag",
    details: "For two players. It tries every move against every draw, and ranks them by \
        wins, then by spread. Plays that empty the bag can be proved; a figure with ~ is an \
        estimate. With five or more in the bag it tries a sample of the draws. Out of time, or on Ctrl-C, it gives the best so far.",
    options: &[
        Opt::new("time", "SECONDS", "The most that it may take (10)"),
        Opt::new("plays", "N", "How many of the best moves to show (5)"),
        Opt::new("add", "\"MOVE\"", "Also show this move; may be repeated"),
        KNOWN,
        INFER_RACK,
    ],
    examples: &[("peg", ""), ("peg time=60 add=pass", "")],
    read,
    ..Spec::PLAIN
};

const PLAYS: usize = 5;

const TIME: Duration = Duration::from_secs(10);

#[derive(Clone, Debug, PartialEq)]
pub struct PegArgs {
    pub time: Option<Duration>,
    pub plays: Option<usize>,
    pub added: Vec<TypedMove>,
    pub rack: RackQuery,
}

fn read(args: &mut Args) -> Parsed<Command> {
    let rows = args.rows;
    Ok(Command::from(PegArgs {
        time: args.option("time", Value::seconds)?,
        plays: args.option("plays", |value| value.number(1..=1000))?,
        added: args.repeated("add", |value| inner_move(&value.text, rows))?,
        rack: RackQuery::read(args)?,
    }))
}

#[derive(Clone, Debug, Serialize)]
struct PreEndgame {
    /// Best first.
    moves: Vec<PegMove>,
    /// Whether it is proved that no play that empties the bag wins more than the first.
    solved: bool,
    bag: usize,
    unseen: String,
    /// How many moves there are, and how many of them were tried on any draw.
    legal: usize,
    tried: usize,
    /// How many of the others might still win more than the first.
    unsettled: usize,
    /// How many draws were taken at random, if not all were tried.
    samples: Option<usize>,
    /// How many replies the opponent is assumed to choose from where tiles stay in the bag.
    #[serde(skip)]
    replies: usize,
}

#[derive(Clone, Debug, Serialize)]
struct PegMove {
    #[serde(flatten)]
    listed: Listed,
    /// The share of draws won, a tie counting half.
    win: f64,
    /// Its standard error, where the draws are a sample.
    win_error: f64,
    /// Whether it differs from the first move by less than the noise.
    equal: bool,
    /// Whether every draw is proved.
    exact: bool,
    /// What is proved of `win`.
    win_at_least: f64,
    win_at_most: f64,
    /// The mean lead at the end of the game.
    spread: f64,
    spread_exact: bool,
    empties_bag: bool,
    /// Whether the player added it, or made it here.
    own: bool,
    /// Whether it makes a word that is not in the list.
    phony: bool,
    draws: Vec<PegDraw>,
}

#[derive(Clone, Debug, Serialize)]
struct PegDraw {
    /// What the bag holds.
    tiles: String,
    /// Where the move draws only some of them: which.
    #[serde(skip_serializing_if = "Option::is_none")]
    drawn: Option<String>,
    ways: u64,
    /// Its probability, which follows `ways` unless something is known of the opponent's rack.
    chance: f64,
    result: DrawResult,
    exact: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum DrawResult {
    Win,
    Tie,
    Loss,
}

impl Action for PegArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Advises
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let library = context.library;

        let (game, control) = (current.game(), control.within(self.time.unwrap_or(TIME)));
        let (engine, view) = engine_and_view(game, library)?;
        preendgame::check(&view)?;
        let own = own_moves(game, &view, &self.added, self.plays.is_none())?;
        let (racks, rack_note) = opponent_racks(game, &engine, &view, &self.rack, control)?;
        let weight = |rack: &Tiles| racks.weight(rack, &view.unseen);
        let shown = self.plays.unwrap_or(PLAYS);
        let options =
            Options { include: &own, shown, rack_weight: Some(&weight), ..Options::default() };
        let analysis = preendgame::solve(&engine, &view, &options, control)?;
        let reply = PreEndgame {
            moves: analysis
                .moves
                .iter()
                .map(|rated| described(rated, &analysis.moves[0], &own, &engine, &view))
                .collect(),
            solved: analysis.solved,
            bag: view.bag,
            unseen: view.rules.tiles.write_hand(&view.unseen),
            legal: analysis.legal,
            tried: analysis.tried,
            unsettled: analysis.unsettled,
            samples: analysis.samples,
            replies: replies_tried(view.bag),
        };
        let stopped =
            control.is_stopped().then(|| "Stopped: these are the figures so far.".to_owned());
        let reply =
            Reply::from(reply).noting(list_note(game).into_iter().chain(rack_note).chain(stopped));
        current.remember_list(analysis.moves.into_iter().map(|rated| rated.candidate));
        Ok(reply)
    }
}

fn described(
    rated: &RatedMove,
    first: &RatedMove,
    own: &[Move],
    engine: &Engine,
    view: &View,
) -> PegMove {
    let (set, action) = (&view.rules.tiles, &rated.candidate.action);
    let draw = |draw: &DrawOutcome| PegDraw {
        tiles: set.write_hand(&draw.bag),
        drawn: (1..draw.bag.len()).contains(&draw.drawn.len()).then(|| set.write_hand(&draw.drawn)),
        ways: draw.ways,
        chance: rounded(draw.chance, 6),
        result: match draw.outcome {
            Outcome::Win => DrawResult::Win,
            Outcome::Tie => DrawResult::Tie,
            Outcome::Loss => DrawResult::Loss,
        },
        exact: draw.proved,
    };
    let (lead, error) = first.lead_over(rated);
    PegMove {
        listed: listed(&rated.candidate, view),
        win: rounded(rated.win, 6),
        win_error: rounded(rated.win_error, 4),
        equal: rated != first && is_noise(lead, error),
        exact: rated.exact,
        win_at_least: rounded(*rated.proved.start(), 6),
        win_at_most: rounded(*rated.proved.end(), 6),
        spread: rounded(rated.spread, 2),
        spread_exact: rated.spread_is_exact,
        empties_bag: rated.empties_bag,
        own: own.iter().any(|own| own.same_as(action)),
        phony: !phonies(action, engine, view).is_empty(),
        draws: rated.draws.iter().map(draw).collect(),
    }
}

/// No more draws than this are named for one result.
const MOST_NAMED: usize = 8;

const RESULTS: [(DrawResult, &str); 3] =
    [(DrawResult::Win, "wins"), (DrawResult::Tie, "ties"), (DrawResult::Loss, "loses")];

impl Body for PreEndgame {
    fn needs_board(&self) -> bool {
        true
    }

    fn show(&self, page: &mut Page) {
        let mut table =
            Table::new(&[">#", "Move", ">Score", "Leave", ">Wins", ">W-T-L", ">Spread", ""]);
        for (number, rated) in (1..).zip(&self.moves) {
            let (listed, doubt) = (&rated.listed, tilde(rated.exact));
            let ways =
                RESULTS.map(|(result, _)| with(rated, result).map(|draw| draw.ways).sum::<u64>());
            let status = match (rated.exact, rated.spread_exact) {
                (true, true) => "proved",
                (true, false) => "result proved",
                (false, _) => "estimate",
            };
            table.add_in(
                if rated.own { Ink::Strong } else { Ink::Plain },
                cells![
                    numbered(number, rated.equal),
                    text!("{}{}", listed.written, if rated.phony { "*" } else { "" }),
                    listed.score,
                    listed.leave,
                    match self.samples {
                        Some(_) => format!(
                            "~{:.0}% ±{:.0}",
                            100.0 * rated.win,
                            100.0 * MARGIN * rated.win_error
                        ),
                        None => format!("{doubt}{:.1}%", 100.0 * rated.win),
                    },
                    self.samples
                        .map_or(format!("{doubt}{}-{}-{}", ways[0], ways[1], ways[2]), |_| {
                            String::new()
                        }),
                    format!("{}{:+.1}", tilde(rated.spread_exact), rated.spread),
                    format!("{status}{}", if rated.own { ", own" } else { "" })
                ],
            );
            if self.samples.is_none() {
                table.aside(by_draw(rated));
            }
        }
        table.draw(&["Leave"], page);
        verdict(self, page);
        if self.moves.iter().any(|rated| rated.equal) {
            page.say(EQUAL);
        }
        if self.moves.iter().any(|rated| !rated.empties_bag && !rated.exact) {
            page.say(format!(
            "Where tiles stay in the bag, it is assumed that the opponent finds the most damaging \
             of their {} best replies by equity, and that both then play by equity until the bag \
             is empty.",
            self.replies
        ));
        }
        if self.moves.iter().any(|rated| rated.phony) {
            page.say("* is a phony, valued as if it stayed on the board.");
        }
        let has_estimates = self.moves.iter().any(|rated| !rated.exact || !rated.spread_exact);
        let key = if has_estimates { " ~ marks an estimate." } else { "" };
        let is_partial = |rated: &PegMove| rated.draws.iter().any(|draw| draw.drawn.is_some());
        let ways = if self.moves.iter().any(is_partial) { " and draw from it" } else { "" };
        let tally = format!(" W-T-L counts the ways to fill the bag{ways}.");
        let tally = if self.samples.is_some() { "" } else { &tally };
        page.say(format!(
            "Unseen: {}, with {} in the bag.{tally}{key} `pick N` makes a move.",
            self.unseen, self.bag
        ));
    }
}

fn verdict(found: &PreEndgame, page: &mut Page) {
    let Some(first) = found.moves.first() else { return };
    let name = &first.listed.written;
    if let Some(samples) = found.samples {
        return page.say(format!("There are too many draws to try all, so {samples} random ones stand in, and nothing is proved. ± is the margin of that sample, at 95%."));
    } else if found.solved {
        let sentence = text!("no play that empties the bag wins more often than {}.", name);
        return page.wrap(Row::of("Proved: ", Ink::Good), &sentence);
    }
    let best = match first.win > 0.0 {
        true => text!("{} is the best so far", name),
        false => "no winning move has been found".into(),
    };
    let doubt = match found.unsettled {
        0 => "that is an estimate".to_owned(),
        count => format!("{count} of the {} moves might still win more", found.legal),
    };
    let untried = match found.legal - found.tried {
        0 => String::new(),
        count => format!(" ({count} not yet tried)"),
    };
    let advice = if first.empties_bag { "settle" } else { "improve" };
    page.wrap(
        Row::of("Not settled: ", Ink::Bad),
        text!("{}, but {}{}. A longer `time=` may {} it.", best, doubt, untried, advice),
    );
}

fn tilde(is_proved: bool) -> &'static str {
    if is_proved { "" } else { "~" }
}

fn with(rated: &PegMove, result: DrawResult) -> impl Iterator<Item = &PegDraw> {
    rated.draws.iter().filter(move |draw| draw.result == result)
}

/// Such as "wins with A, E, S in the bag; loses with Q".
fn by_draw(rated: &PegMove) -> String {
    let mut groups: Vec<(&str, Vec<&PegDraw>)> = RESULTS
        .iter()
        .map(|&(result, verb)| (verb, with(rated, result).collect::<Vec<_>>()))
        .filter(|(_, draws)| !draws.is_empty())
        .collect();
    let likely = if rated.exact { "" } else { "probably " };
    if let [(verb, _)] = groups[..] {
        return format!("{likely}{verb} whatever is in the bag");
    }
    let largest = (0..groups.len()).max_by_key(|&nth| groups[nth].1.len());
    let rest =
        largest.filter(|&nth| groups[nth].1.len() > MOST_NAMED).map(|nth| groups.remove(nth).0);
    let clause = |(nth, (verb, draws)): (usize, &(&str, Vec<&PegDraw>))| {
        format!("{verb} with {}", named(draws, if nth == 0 { " in the bag" } else { "" }))
    };
    let clauses = groups.iter().enumerate().map(clause);
    let clauses: Vec<String> =
        clauses.chain(rest.map(|verb| format!("{likely}{verb} otherwise"))).collect();
    clauses.join("; ")
}

fn named(draws: &[&PegDraw], place: &str) -> String {
    let name = |draw: &&PegDraw| {
        let drawn = draw.drawn.as_ref().map(|drawn| format!(" (drawing {drawn})"));
        format!("{}{}{}", tilde(draw.exact), draw.tiles, drawn.unwrap_or_default())
    };
    let most =
        if draws.iter().any(|draw| draw.drawn.is_some()) { MOST_NAMED / 2 } else { MOST_NAMED };
    let names = draws.iter().take(most).map(name).collect::<Vec<_>>().join(", ");
    match draws.len().saturating_sub(most) {
        0 => format!("{names}{place}"),
        more => format!("{names}{place}, and in {}", counted(more, "other case")),
    }
}
