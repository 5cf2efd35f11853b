//! The `peg` command.

use super::infer::opponent_racks;
use super::mover::{engine_and_view, own_moves};
use super::sim::phonies;
use crate::command::PegQuery;
use crate::engine::endgame::Outcome;
use crate::engine::preendgame::{self, DrawOutcome, Options, REPLIES, RatedMove};
use crate::engine::{Engine, SearchControl};
use crate::game::{Move, View};
use crate::session::Result;
use crate::session::current::Current;
use crate::session::describe::moves::listed;
use crate::session::describe::position::list_note;
use crate::session::library::Library;
use crate::session::reply::{DrawResult, PegDraw, PegMove, PreEndgame, Reply};
use crate::session::wording::rounded;
use crate::tiles::Hand;
use std::time::Duration;

const PLAYS: usize = 5;
const TIME: Duration = Duration::from_secs(10);

pub fn peg(
    current: &mut Current,
    library: &Library,
    query: &PegQuery,
    control: SearchControl,
) -> Result<Reply> {
    let (game, control) = (current.game(), control.within(query.time.unwrap_or(TIME)));
    let (engine, view) = engine_and_view(game, library)?;
    preendgame::check(&view)?;
    let own = own_moves(game, &view, &query.added, query.plays.is_none())?;
    let (racks, rack_note) = opponent_racks(game, &engine, &view, &query.rack, control)?;
    let weight = |rack: &Hand| racks.weight(rack, &view.unseen);
    let shown = query.plays.unwrap_or(PLAYS);
    let options =
        Options { include: &own, shown, rack_weight: Some(&weight), ..Options::default() };
    let analysis = preendgame::solve(&engine, &view, &options, control)?;
    let reply = PreEndgame {
        moves: analysis.moves.iter().map(|rated| described(rated, &own, &engine, &view)).collect(),
        solved: analysis.solved,
        bag: view.bag,
        unseen: view.rules.tiles.write_hand(&view.unseen),
        legal: analysis.legal,
        tried: analysis.tried,
        unsettled: analysis.unsettled,
        replies: REPLIES,
    };
    let stopped = control.is_stopped().then(|| "Stopped: these are the figures so far.".to_owned());
    let reply =
        Reply::from(reply).noting(list_note(game).into_iter().chain(rack_note).chain(stopped));
    current.remember_list(analysis.moves.into_iter().map(|rated| rated.candidate));
    Ok(reply)
}

fn described(rated: &RatedMove, own: &[Move], engine: &Engine, view: &View) -> PegMove {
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
    PegMove {
        listed: listed(&rated.candidate, view),
        win: rounded(rated.win, 6),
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
