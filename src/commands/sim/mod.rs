//! `sim`: ranking moves by playing them forward.

mod report;

pub use report::{EQUAL, numbered};

use super::infer::{INFER_RACK, KNOWN, RackQuery, opponent_racks};
use super::play::inner_move;
use super::{Action, Command, Spec};
use crate::analysis::moves::move_ahead;
use crate::analysis::review::contrast;
use crate::engine::evaluation::Leaves;
use crate::engine::inference::RackSampler;
use crate::engine::preendgame::{self, MOST_IN_BAG, Moves, RatedMove};
use crate::engine::sim::{Sim, SimResult, is_decided_by_spread, is_noise};
use crate::engine::{Engine, Ranking, SearchControl};
use crate::game::{Effect, Game, IllegalMove, LexiconId, Move, View};
use crate::line::{Args, Opt, Parsed, TypedMove, Value};
use crate::session::advice::{engine_and_view, phonies};
use crate::session::describe::list_note;
use crate::session::{Code, Error, Result, Session};
use crate::text::rounded;
use crate::tiles::{Seed, Tiles};
use crate::view::{Reply, listed};
use report::{Simulated, SimulatedMove, mean_turn};
use std::time::Duration;

pub const SIM: Spec = Spec {
    name: "sim",
    aliases: &["simulate"],
    summary: "Rank moves by playing them forward",
    details: "Each candidate meets the same random racks and draws. It stops once the leader \
        is clear, within five seconds. The figure after ± is the margin of error, at 95%. \
        With one to seven in the bag the chances are `peg`'s, unless you give `plies=` or `iterations=`.",
    options: &[
        Opt::new("plays", "N", "How many of the best moves to try (10)"),
        Opt::new("plies", "N", "Moves played after each candidate (2)"),
        Opt::new("iterations", "N", "Exactly so many samples for each"),
        Opt::new("time", "SECONDS", "The most that it may take"),
        Opt::new("add", "\"MOVE\"", "A candidate of your own; may be repeated"),
        KNOWN,
        INFER_RACK,
        Opt::new("seed", "N", "Other samples"),
    ],
    examples: &[("sim", ""), ("sim plays=5 add=\"8H RAG\" known=EZ", "")],
    read,
    ..Spec::PLAIN
};

const PLAYS: usize = 10;

const PLIES: usize = 2;
/// Where the draws are solved: of the rollouts, which then give only the points, and of the bag.
const LATE_SAMPLES: u64 = 200;
/// With more moves than this, each draw would get too short a search to agree with `peg`.
const SOLVED: usize = 3;

const TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub struct SimArgs {
    pub plays: Option<usize>,
    pub plies: Option<usize>,
    pub iterations: Option<u64>,
    pub time: Option<Duration>,
    pub seed: Option<Seed>,
    pub added: Vec<TypedMove>,
    pub rack: RackQuery,
}

fn read(args: &mut Args) -> Parsed<Command> {
    let rows = args.rows;
    Ok(Command::from(SimArgs {
        plays: args.option("plays", |value| value.number(1..=1000))?,
        plies: args.option("plies", |value| value.number(1..=50))?,
        iterations: args.option("iterations", |value| value.number(1..=100_000_000))?,
        time: args.option("time", Value::seconds)?,
        seed: args.option("seed", Value::seed)?,
        added: args.repeated("add", |value| inner_move(&value.text, rows))?,
        rack: RackQuery::read(args)?,
    }))
}

impl Action for SimArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Advises
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let library = context.library;

        let (engine, view) = engine_and_view(current.game(), library)?;
        check(current.game(), &view)?;
        let (racks, racks_note) =
            opponent_racks(current.game(), &engine, &view, &self.rack, control)?;
        let own = own_moves(current.game(), &view, &self.added, self.plays.is_none())?;
        let control = match (self.time, self.iterations) {
            (None, Some(_)) => control,
            (time, _) => control.within(time.unwrap_or(TIME)),
        };
        let (odds, plies) = (library.odds(&engine.rules), self.plies.unwrap_or(PLIES));
        let is_free = self.iterations.is_none() && self.plies.is_none();
        let by_draws = is_free && preendgame::check(&view).is_ok();
        let part = |share: f32| {
            control.remaining().map_or(control, |left| control.within(left.mul_f32(share)))
        };
        // Earlier in the game, the review chooses among fewer of the same candidates.
        let reviewed =
            current.verdict_here().map(|verdict| verdict.best.action.clone()).or_else(|| {
                let is_late = is_free && view.seats() == 2 && view.bag <= MOST_IN_BAG;
                let options = current.review_options(&odds);
                let found = is_late.then(|| {
                    contrast(&engine, current.game(), &[], options, part(0.6).quiet())
                })??;
                Some(found.verdict.best.action)
            });
        let mut results = engine.with_position(&view, |position| {
            let count = self.plays.unwrap_or(PLAYS);
            let mut candidates = engine.top(position, Ranking::Equity, count, |_| true, control);
            for action in own.iter().chain(&reviewed) {
                if candidates.iter().all(|candidate| !candidate.action.same_as(action)) {
                    candidates.push(engine.appraise(position, action));
                }
            }
            let sim = Sim {
                plies,
                iterations: self.iterations.unwrap_or(if by_draws {
                    LATE_SAMPLES
                } else {
                    u64::MAX
                }),
                stops_early: self.iterations.is_none() && !by_draws,
                racks: racks.clone(),
                ..Sim::new(&engine, &odds, self.seed.unwrap_or(position.seed()))
            };
            sim.run(position, candidates, if by_draws { part(0.3) } else { control })
        });
        if results.iter().all(|result| result.equity.count == 0) {
            return Err(if control.is_stopped() {
                Error::stopped()
            } else {
                Code::Limit.because("no sample was finished in that time; give a longer `time=`")
            });
        }
        let contested = view.seats() > 1;
        let solved = if by_draws {
            solve_draws(
                &engine,
                &view,
                &racks,
                &mut results,
                &[own.clone(), Vec::from_iter(reviewed)].concat(),
                control,
            )?
        } else {
            Vec::new()
        };
        let simulated = |result: &SimResult| SimulatedMove {
            listed: listed(&result.candidate, &view),
            win: contested.then(|| rounded(result.win.value(), 4)),
            win_error: contested.then(|| rounded(result.win.error(), 4)),
            equity: rounded(result.equity.value(), 2),
            equity_error: rounded(result.equity.error(), 2),
            iterations: result.equity.count,
            equal: *result != results[0] && is_noise(result.behind.value(), result.behind.error()),
            solved: false,
            exact: false,
            own: own.iter().any(|action| action.same_as(&result.candidate.action)),
            phonies: match current.game().word_list {
                LexiconId::Unchecked => Vec::new(),
                _ => phonies(&result.candidate.action, &engine, &view),
            },
            reply: contested.then(|| mean_turn(result.reply)),
            next: (plies >= view.seats()).then(|| mean_turn(result.next)),
        };
        let mut moves: Vec<SimulatedMove> = results.iter().map(simulated).collect();
        moves.iter_mut().for_each(|tried| tried.equal &= solved.is_empty());
        for (tried, rated) in moves.iter_mut().zip(&solved) {
            tried.solved = true;
            let (lead, error) = solved[0].lead_over(rated);
            (tried.win, tried.win_error) =
                (Some(rounded(rated.win, 4)), Some(rounded(rated.win_error, 4)));
            (tried.equal, tried.exact) =
                (*rated != solved[0] && is_noise(lead, error), rated.exact);
        }
        let by_draws = !solved.is_empty();
        let caution = caution(&view).filter(|_| !by_draws);
        let by_spread = contested && !by_draws && is_decided_by_spread(&results);
        let reply =
            Reply::from(Simulated { moves, plies, by_spread, rough: caution.is_some(), by_draws })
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
        Ok(reply.noting(
            notes.into_iter().filter(|(applies, _)| *applies).map(|(_, note)| note.to_owned()),
        ))
    }
}

/// Rates the `wanted` moves and the best of the others as `peg` does, and puts their results first, in
/// that order. It gives none if the time is too short to try every draw.
fn solve_draws(
    engine: &Engine,
    view: &View,
    racks: &RackSampler,
    results: &mut [SimResult],
    wanted: &[Move],
    control: SearchControl,
) -> Result<Vec<RatedMove>> {
    let is_wanted = |action: &Move| wanted.iter().any(|it| it.same_as(action));
    let actions = results.iter().map(|result| &result.candidate.action).enumerate();
    let include = &Vec::from_iter(
        actions.filter(|&(nth, it)| nth < SOLVED || is_wanted(it)).map(|(_, it)| it.clone()),
    );
    let weight = |rack: &Tiles| racks.weight(rack, &view.unseen);
    let (samples, rack_weight) = (LATE_SAMPLES as usize, Some(&weight as _));
    let options = preendgame::Options {
        moves: Moves::Only,
        include,
        samples,
        rack_weight,
        ..Default::default()
    };
    let solved = preendgame::solve(engine, view, &options, control)?.moves;
    if solved.iter().any(|rated| !rated.is_tried_on_all) {
        return Ok(Vec::new());
    }
    tiny_sort::stable::sort_by_key(results, |result| {
        solved
            .iter()
            .position(|rated| rated.candidate.action.same_as(&result.candidate.action))
            .unwrap_or(usize::MAX)
    });
    Ok(solved)
}

/// The moves that the player adds, whose words are not checked, and if `with_played` the move that
/// was made here.
pub fn own_moves(
    game: &Game,
    view: &View,
    added: &[TypedMove],
    with_played: bool,
) -> Result<Vec<Move>> {
    let mut own = Vec::from_iter(move_ahead(game, view).filter(|_| with_played));
    for typed in added {
        let action =
            typed.resolve(game.state(), view.rules)?.ok_or(IllegalMove::ExchangeUnnamed)?;
        game.next_step()?.make(&action)?;
        own.push(action);
    }
    Ok(own)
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
        _ => None,
    }
}
