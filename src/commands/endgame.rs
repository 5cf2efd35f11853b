//! `endgame`: solving the game once the bag is empty.

use super::{Action, Spec};
use crate::analysis::endgame::{EndgameAnalysis, solve_endgame};
use crate::engine::endgame::Solution;
use crate::engine::{Candidate, SearchControl};
use crate::game::{Effect, Seat, TimeLeft};
use crate::line::{Opt, Value};
use crate::session::advice::engine_and_view;
use crate::session::describe::{list_note, names, played_out};
use crate::session::{Result, Session};
use crate::text::{Ink, Page, Row, Table, cells};
use crate::tiles::Points;
use crate::view::{Body, Listed, LogRow, Reply, listed, show_log, signed};
use serde::Serialize;
use std::cmp::Ordering;
use std::time::Duration;

pub const ENDGAME: Spec = Spec {
    name: "endgame",
    aliases: &["solve"],
    summary: "Solve the game once the bag is empty",
    details: "For two players. Out of time, or on Ctrl-C, it gives the best line so far and \
        says that it is not proved.",
    options: &[
        Opt::new("time", "SECONDS", "The most that it may take (30)"),
        Opt::new("plays", "N", "Also solve N first moves"),
    ],
    examples: &[("endgame", ""), ("endgame plays=5", "")],
    read: |args| {
        let time = args.option("time", Value::seconds)?;
        Ok(EndgameArgs { time, plays: args.option("plays", |value| value.number(1..=1000))? }
            .into())
    },
    ..Spec::PLAIN
};

const TIME: Duration = Duration::from_secs(30);

#[derive(Clone, Debug, Serialize)]
struct Solved {
    value: Points,
    exact: bool,
    /// Commands that play it out.
    line: Vec<String>,
    /// The mover's lead at the end.
    spread: Points,
    winner: Option<Seat>,
    opponent_hand: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    moves: Vec<FirstMove>,
    #[serde(skip)]
    steps: Vec<LogRow>,
    /// By seat.
    #[serde(skip)]
    players: Vec<String>,
}

/// A first move of an endgame with the best that follows from it.
#[derive(Clone, Debug, Serialize)]
struct FirstMove {
    #[serde(flatten)]
    listed: Listed,
    value: Points,
    exact: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct EndgameArgs {
    time: Option<Duration>,
    plays: Option<usize>,
}

impl Action for EndgameArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Advises
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let library = context.library;
        let EndgameArgs { time, plays } = *self;
        let game = current.game();
        let (engine, view) = engine_and_view(game, library)?;
        let EndgameAnalysis { best, first_moves } =
            solve_endgame(game, &engine, plays, time.unwrap_or(TIME), control)?;
        let (line, steps) = played_out(game, &best.line)?;
        let (spread, other) = (view.spread() + best.value, Seat(1 - view.seat.0));
        let first_move = |(candidate, solution): &(Candidate, Solution)| FirstMove {
            listed: listed(candidate, &view),
            value: solution.value,
            exact: solution.exact,
        };
        let solved = Solved {
            value: best.value,
            exact: best.exact,
            line,
            spread,
            winner: match spread.0.cmp(&0) {
                Ordering::Greater => Some(view.seat),
                Ordering::Equal => None,
                Ordering::Less => Some(other),
            },
            opponent_hand: view.rules.tiles.write_hand(&view.unseen),
            moves: first_moves.iter().filter(|_| plays.is_some()).map(first_move).collect(),
            steps,
            players: names(game),
        };
        let is_over_time = |seat| game.remaining(seat).and_then(TimeLeft::overtime).is_some();
        let overtime = game.state().seats().any(is_over_time).then(|| {
            "A clock is past zero, and the penalty for overtime is not counted here.".to_owned()
        });
        let reply = Reply::from(solved).noting(overtime).noting(list_note(game));
        current.remember_list(first_moves.into_iter().map(|(candidate, _)| candidate));
        Ok(reply)
    }
}

impl Body for Solved {
    fn needs_board(&self) -> bool {
        true
    }

    fn show(&self, page: &mut Page) {
        show_log(&self.steps, false, page);
        if !self.moves.is_empty() {
            page.gap();
            let mut table = Table::new(&[">#", "First move", ">Score", "Leave", ">Value", ""]);
            for (number, opening) in (1..).zip(&self.moves) {
                let (listed, doubt) =
                    (&opening.listed, if opening.exact { "" } else { "not proved" });
                table.add(cells![
                    number,
                    listed.written,
                    listed.score,
                    listed.leave,
                    signed(opening.value),
                    doubt
                ]);
            }
            table.draw(&[], page);
        }
        let result = match self.winner {
            Some(seat) => format!("{} would win by {}", self.players[seat.0], self.spread.0.abs()),
            None => "it would be a tie".to_owned(),
        };
        let (label, ink, advice) = match self.exact {
            true => ("Proved: ", Ink::Good, ""),
            false => (
                "Not proved: ",
                Ink::Bad,
                " This is the best line so far; a longer `time=` may settle it.",
            ),
        };
        let (value, hand) = (signed(self.value), &self.opponent_hand);
        page.wrap(Row::of(label, ink), format!("{result}."));
        page.say(format!(
        "Against {hand}, the line changes the mover's lead by {value}; `pick 1` begins it.{advice}"
    ));
    }
}
