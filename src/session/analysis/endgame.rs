//! The `endgame` command.

use super::mover::engine_and_view;
use crate::analysis::endgame::{EndgameAnalysis, solve_endgame};
use crate::engine::endgame::Solution;
use crate::engine::{Candidate, SearchControl};
use crate::game::Seat;
use crate::session::Result;
use crate::session::current::Current;
use crate::session::describe::moves::{listed, played_out};
use crate::session::describe::position::{list_note, names};
use crate::session::library::Library;
use crate::session::reply::{FirstMove, Reply, Solved};
use std::cmp::Ordering;
use std::time::Duration;

const TIME: Duration = Duration::from_secs(30);

pub fn endgame(
    current: &mut Current,
    library: &Library,
    time: Option<Duration>,
    plays: Option<usize>,
    control: SearchControl,
) -> Result<Reply> {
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
    let reply = Reply::from(solved).noting(list_note(game));
    current.remember_list(first_moves.into_iter().map(|(candidate, _)| candidate));
    Ok(reply)
}
