//! The `sim` command: choosing the candidates and checking that simulation applies.

use super::infer::opponent_racks;
use super::mover::{engine_and_view, own_moves};

use crate::command::SimQuery;
use crate::engine::evaluation::Leaves;
use crate::engine::preendgame::MOST_IN_BAG;
use crate::engine::sim::{PlyMeans, Sim, is_decided_by_spread};
use crate::engine::{Engine, Ranking, SearchControl};
use crate::game::{Game, Move, View, WordList};
use crate::session::current::Current;
use crate::session::describe::moves::listed;
use crate::session::describe::position::list_note;
use crate::session::library::Library;
use crate::session::reply::{MeanTurn, Reply, Simulated, SimulatedMove};
use crate::session::wording::rounded;
use crate::session::{Code, Error, Result};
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
    check(current.game(), &view)?;
    let (racks, racks_note) = opponent_racks(current.game(), &engine, &view, &query.rack, control)?;
    let own = own_moves(current.game(), &view, &query.added, query.plays.is_none())?;
    let control = match (query.time, query.iterations) {
        (None, Some(_)) => control,
        (time, _) => control.within(time.unwrap_or(TIME)),
    };
    let (odds, plies) = (library.odds(), query.plies.unwrap_or(PLIES));
    let results = engine.with_position(&view, |position| {
        let mut candidates =
            engine.top(position, Ranking::Equity, query.plays.unwrap_or(PLAYS), |_| true, control);
        for action in &own {
            if candidates.iter().all(|candidate| !candidate.action.same_as(action)) {
                candidates.push(engine.appraise(position, action));
            }
        }
        let sim = Sim {
            plies,
            iterations: query.iterations.unwrap_or(u64::MAX),
            stops_early: query.iterations.is_none(),
            racks,
            ..Sim::new(&engine, &odds, query.seed.unwrap_or(position.seed()))
        };
        sim.run(position, candidates, control)
    });
    if results.iter().all(|result| result.equity.count == 0) {
        return Err(if control.is_stopped() {
            Error::stopped()
        } else {
            Code::Limit.because("no sample was finished in that time; give a longer `time=`")
        });
    }
    let contested = view.seats() > 1;
    let moves = results.iter().map(|result| SimulatedMove {
        listed: listed(&result.candidate, &view),
        win: contested.then(|| rounded(result.win.value(), 4)),
        win_error: contested.then(|| rounded(result.win.error(), 4)),
        equity: rounded(result.equity.value(), 2),
        equity_error: rounded(result.equity.error(), 2),
        iterations: result.equity.count,
        own: own.iter().any(|action| action.same_as(&result.candidate.action)),
        phonies: match current.game().word_list {
            WordList::Unchecked => Vec::new(),
            _ => phonies(&result.candidate.action, &engine, &view),
        },
        reply: contested.then(|| mean_turn(result.reply)),
        next: (plies >= view.seats()).then(|| mean_turn(result.next)),
    });
    let (caution, by_spread) = (caution(&view), contested && is_decided_by_spread(&results));
    let reply = Reply::from(Simulated {
        moves: moves.collect(),
        plies,
        by_spread,
        rough: caution.is_some(),
    })
    .noting(list_note(current.game()))
    .noting(racks_note);
    let notes = [
        (
            matches!(engine.values.leaves, Leaves::Estimate(_)),
            "These tiles have no trained leave values, so the figures rest on an estimate; `leaves train` makes some.",
        ),
        (caution.is_some(), caution.unwrap_or_default()),
        (control.is_stopped(), "Stopped: these are the figures so far."),
    ];
    current.remember_list(results.into_iter().map(|result| result.candidate));
    Ok(reply
        .noting(notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned())))
}

fn check(game: &Game, view: &View) -> Result<()> {
    Err(Code::NotApplicable.because(if view.seats() > 2 {
        "`sim` needs one or two players; `moves` ranks the plays for any number"
    } else if !game.kind.looks_ahead() {
        "in duplicate only this turn's score counts; `moves` lists the top plays"
    } else if view.unknown > 0 {
        "`sim` needs the whole hand; `hand TILES` gives it, and `moves` works with a part"
    } else {
        return Ok(());
    }))
}

/// What to say of a simulation whose rollouts are mostly endgames.
fn caution(view: &View) -> Option<&'static str> {
    match view.bag {
        _ if view.seats() == 1 => None,
        0 => Some(
            "These chances are rough: the bag is empty, so `endgame` can give the exact answer.",
        ),
        1..=MOST_IN_BAG => Some(
            "These chances are rough, as the endgames are not solved: `peg` solves them for each draw.",
        ),
        bag if bag <= view.rules.hand_size => Some(
            "These chances are rough, as the endgames are not solved; `peg` takes over at four in the bag.",
        ),
        _ => None,
    }
}

pub(super) fn phonies(action: &Move, engine: &Engine, view: &View) -> Vec<String> {
    let Move::Play(play) = action else { return Vec::new() };
    let scored = play.score(view.board, view.rules);
    scored.phonies(engine.dawg()).map(|word| view.rules.tiles.word(word)).collect()
}

fn mean_turn(ply: PlyMeans) -> MeanTurn {
    MeanTurn { score: rounded(ply.score.value(), 2), bingo: rounded(ply.bingo.value(), 4) }
}
