//! Helping a player to place a word that they have found themselves.

mod judge;
mod snapshot;

pub use judge::Judge;
pub use snapshot::Snapshot;

use crate::command::Typed;
use crate::formats::text::excerpt;
use crate::game::{Form, IllegalMove, Move, Play, Spelling};
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::describe::moves::listed;
use crate::session::describe::position::scene;
use crate::session::memory::NumberedMoves;
use crate::session::reply::{Fits, Ghost, Ranked, Reply, Scene};
use crate::session::{Error, Result};
use crate::storage::BoardStyle;

pub fn fit(current: &mut Current, context: &Context, Typed(typed): &Typed) -> Result<Reply> {
    let (game, word) = (current.game(), excerpt(&typed.to_uppercase()));
    let fits = Judge::of(game, context.library)?.fits(typed).map_err(|why| match why {
        IllegalMove::GameOver | IllegalMove::Phony(_) | IllegalMove::Banned { .. } => why.into(),
        IllegalMove::BlankUnnamed { .. } => Error::from(why).code.because(format!(
            "write {word} with all its letters; a blank is used for any that you lack"
        )),
        _ => {
            let error = Error::from(why);
            error.code.because(format!("{word} fits nowhere: {error}"))
        }
    })?;
    offer(current, context, word, &fits.iter().map(|fit| fit.play).collect::<Vec<_>>())
}

/// Numbers the places of a word for `pick`. There is at least one.
pub fn offer(
    current: &mut Current,
    context: &Context,
    word: String,
    plays: &[Play],
) -> Result<Reply> {
    let game = current.game();
    let (engine, view) = (context.library.engine(game)?, game.view());
    let actions: Vec<Move> = plays.iter().copied().map(Move::Play).collect();
    let moves = engine.with_position(&view, |position| {
        let ranked = |(rank, action)| {
            let candidate = engine.appraise(position, action);
            Ranked { rank, listed: listed(&candidate, &view), equity: candidate.equity }
        };
        (1..).zip(&actions).map(ranked).collect()
    });
    let mut reply = Reply::from(Fits { word, moves });
    if context.interactive {
        let ghost = Some(Ghost::of(&plays[0], view.board, true));
        reply = reply.showing(Scene { ghost, ..scene(current, context.settings) });
    }
    current.memory.listed =
        Some((game.state().clone(), NumberedMoves { moves: actions, own: true }));
    Ok(reply)
}

/// What to tell somebody who counts rows from 1 while the board labels them from 0.
pub fn row_remark(spelling: &Spelling, style: BoardStyle) -> Option<String> {
    let label = spelling.start.row();
    (style == BoardStyle::Notation && spelling.form != Form::Comma).then(|| {
        format!(
            "This form counts rows from 1, so your row {} is the one that the board labels {label}",
            label + 1
        )
    })
}

/// Adds a remark to a reply or to a refusal, which is where it is needed most.
pub fn with_remark(outcome: Result<Reply>, remark: Option<String>) -> Result<Reply> {
    let Some(remark) = remark else { return outcome };
    match outcome {
        Ok(reply) => Ok(reply.noting([format!("{remark}.")])),
        Err(error) => Err(error.code.because(format!("{error}. {remark}"))),
    }
}
