//! Putting another game in place of the one in hand.

use super::ending::ending;
use crate::engine::SearchControl;
use crate::game::{Game, StepId};
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::describe::moves::log_rows;
use crate::session::describe::position::arrival;
use crate::session::describe::words::bot_glosses;
use crate::session::reply::{Reply, Started};

/// Replaces the game, and tells of the new one.
pub fn start(
    current: &mut Current,
    context: &Context,
    game: Game,
    notes: Vec<String>,
    control: SearchControl,
) -> Result<Reply> {
    let kept = current.replace(game, context)?;
    let history = &current.game().history;
    let opening =
        if current.game().people().next().is_some() { StepId::ROOT } else { history.cursor() };
    let started = Started {
        events: log_rows(current.game(), &current.game().entries(&[opening])),
        result: ending(current.game(), context, control),
        ..arrival(current.game())
    };
    let glosses = bot_glosses(current.game(), context.library, &current.game().entries(&[opening]));
    Ok(Reply::from(started).noting(glosses).noting(notes).noting(kept).showing_board())
}
