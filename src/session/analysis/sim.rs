//! The `sim` command: choosing the candidates and checking that simulation applies.

use super::mover::engine_and_view;
use crate::analysis::moves::move_ahead;
use crate::command::SimQuery;
use crate::engine::evaluation::Leaves;
use crate::engine::sim::Sim;
use crate::engine::{Ranking, SearchControl};
use crate::game::{Game, IllegalMove, Move, View};
use crate::session::current::Current;
use crate::session::describe::moves::listed;
use crate::session::describe::position::list_note;
use crate::session::library::Library;
use crate::session::reply::{Reply, Simulated, Tried};
use crate::session::wording::rounded;
use crate::session::{Code, Error, Result};
use crate::tiles::Hand;
use std::time::Duration;

const PLAYS: usize = 10;

const PLIES: usize = 2;

const TIME: Duration = Duration::from_secs(5);

pub fn sim(
    current: &mut Current,
    library: &Library,
    query: &SimQuery,
    control: SearchControl,
) -> Result<Reply> {
    let (engine, view) = engine_and_view(current.game(), library)?;
    let known = known_tiles(current.game(), query, &view)?;
    let own = own_candidates(current.game(), query, &view)?;
    let control = match (query.time, query.iterations) {
        (None, Some(_)) => control,
        (time, _) => control.within(time.unwrap_or(TIME)),
    };
    let (odds, plies) = (library.odds(), query.plies.unwrap_or(PLIES));
    let verdicts = engine.with_position(&view, |position| {
        let mut candidates =
            engine.top(position, Ranking::Equity, query.plays.unwrap_or(PLAYS), |_| true, control);
        for action in &own {
            if candidates.iter().all(|candidate| !candidate.action.same_as(action)) {
                candidates.push(engine.appraise(position, action));
            }
        }
        let sim = Sim {
            engine: &engine,
            odds: &odds,
            plies,
            iterations: query.iterations.unwrap_or(u64::MAX),
            stops_early: query.iterations.is_none(),
            racks: crate::engine::inference::RackSampler::known(known),
            seed: query.seed.unwrap_or(position.seed()),
        };
        sim.run(position, candidates, control)
    });
    if verdicts.iter().all(|verdict| verdict.equity.count == 0) {
        return Err(if control.is_stopped() {
            Error::stopped()
        } else {
            Code::Limit.because("no sample was finished in that time; give a longer `time=`")
        });
    }
    let contested = view.seats() > 1;
    let moves = verdicts.iter().map(|verdict| Tried {
        listed: listed(&verdict.candidate, &view),
        win: contested.then(|| rounded(verdict.win.value(), 4)),
        win_error: contested.then(|| rounded(verdict.win.error(), 4)),
        equity: rounded(verdict.equity.value(), 2),
        equity_error: rounded(verdict.equity.error(), 2),
        iterations: verdict.equity.count,
        own: own.iter().any(|action| action.same_as(&verdict.candidate.action)),
    });
    let reply =
        Reply::from(Simulated { moves: moves.collect(), plies }).noting(list_note(current.game()));
    let notes = [
        (
            matches!(engine.values.leaves, Leaves::Estimate(_)),
            "These tiles have no trained leave values, so the figures rest on an estimate; `leaves train` makes some.",
        ),
        (contested && view.bag == 0, "The bag is empty, so `endgame` can give the exact answer."),
        (control.is_stopped(), "Stopped: these are the figures so far."),
    ];
    current.remember_list(verdicts.into_iter().map(|verdict| verdict.candidate));
    Ok(reply
        .noting(notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned())))
}

/// Those that the player adds, whose words are not checked, and by default the move made here.
fn own_candidates(game: &Game, query: &SimQuery, view: &View) -> Result<Vec<Move>> {
    let mut own = Vec::from_iter(move_ahead(game, view).filter(|_| query.plays.is_none()));
    for typed in &query.added {
        let action =
            typed.resolve(game.state(), view.rules)?.ok_or(IllegalMove::ExchangeUnnamed)?;
        game.next_step()?.make(&action)?;
        own.push(action);
    }
    Ok(own)
}

/// The tiles that the opponent is said to hold, once it is clear that there is a game to simulate.
fn known_tiles(game: &Game, query: &SimQuery, view: &View) -> Result<Hand> {
    let refuse = |why: &str| Err(Code::NotApplicable.because(why));
    if view.seats() > 2 {
        return refuse("`sim` needs one or two players; `moves` ranks the plays for any number");
    } else if !game.kind.looks_ahead() {
        return refuse("in duplicate only this turn's score counts; `moves` lists the top plays");
    } else if view.unknown > 0 {
        return refuse(
            "`sim` needs the whole hand; `hand TILES` gives it, and `moves` works with a part",
        );
    }
    let Some(typed) = &query.known else { return Ok(Hand::default()) };
    let set = &view.rules.tiles;
    let known: Hand = set.read_tiles(&typed.0)?.into_iter().collect();
    let beyond = known.without(view.unseen.iter());
    if view.seats() == 1 {
        refuse("there is no opponent in this game; leave `known=` out")
    } else if known.len() > view.hand_sizes[1 - view.seat.0] {
        refuse(&format!(
            "the opponent holds only {} tiles; give `known=` fewer",
            view.hand_sizes[1 - view.seat.0]
        ))
    } else if !beyond.is_empty() {
        refuse(&format!(
            "the opponent cannot hold {}; `bag` lists the unseen tiles",
            set.write_hand(&beyond)
        ))
    } else {
        Ok(known)
    }
}
