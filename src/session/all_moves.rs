//! The mover's moves as values, for the library.

use super::analysis::mover::engine_and_view;
use super::{Error, Result, Session};
use crate::analysis::moves::{MOST_LISTED, MoveFilter, list_moves, usual_ranking};
use crate::engine::Candidate;
use crate::game::Effect;

impl Session {
    pub fn all_moves(&mut self) -> Result<Vec<Candidate>> {
        self.controlled(|session, control| {
            let (current, context) = session.parts();
            let game = current.game();
            let (engine, _) = engine_and_view(game, context.library)?;
            let (by, filter) = (usual_ranking(game), MoveFilter::default());
            let list = list_moves(game, &engine, by, MOST_LISTED, &filter, control);
            if control.is_stopped() {
                return Err(Error::stopped());
            }
            current.game_mut().helped |= current.game().is_helped_by(Effect::Advises);
            Ok(list.candidates)
        })
    }
}
