//! Par: what `expert` scores on a solitaire deal, seeing only what the player sees.

use super::movegen::MoveGenerator;
use super::{Engine, Ranking, SearchControl};
use crate::game::{Draft, Move, State, View};
use crate::tiles::Points;

/// Exchanges cost a lone player nothing, so par allows itself only a few.
const MOST_EXCHANGES: usize = 3;

/// A solitaire game played to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solo {
    /// The final total, with the tiles left taken off.
    pub score: Points,
    pub moves: Vec<Move>,
    /// Whether the last move ends the game; if not, `finish` must follow it.
    pub ends_itself: bool,
}

pub type Par = Solo;

impl Solo {
    /// Has the referee make the moves from `start`, as far as it accepts them, and end the game.
    pub(super) fn refereed(engine: &Engine, start: &State, mut moves: Vec<Move>) -> Solo {
        let mut draft = Draft::new(&engine.rules, start);
        moves.truncate(moves.iter().take_while(|action| draft.make(action).is_ok()).count());
        let ends_itself = draft.finish().is_err();
        Solo { score: draft.state().score(start.to_move), moves, ends_itself }
    }
}

/// `None` if the search control is up before the game ends.
pub fn par(engine: &Engine, start: &State, control: SearchControl) -> Option<Par> {
    let par = Solo::refereed(engine, start, expert_moves(engine, start, MOST_EXCHANGES, control));
    (!control.is_up()).then_some(par)
}

/// The game of `expert`, until it would pass or the search control is up. After `allowed` exchanges it makes
/// another only for lack of a play.
pub(super) fn expert_moves(
    engine: &Engine,
    start: &State,
    allowed: usize,
    control: SearchControl,
) -> Vec<Move> {
    let (mut draft, mut generator) = (Draft::new(&engine.rules, start), MoveGenerator::default());
    let (mut moves, mut exchanges) = (Vec::new(), 0);
    while !draft.state().is_over() {
        let view = View::of_mover(&engine.rules, draft.state());
        let drawn = start.bag_count().saturating_sub(view.bag);
        let done = drawn as f32 / start.bag_count().max(1) as f32;
        control.report(done, || format!("turn {}", moves.len() + 1));
        let may_exchange =
            exchanges < allowed && !view.scoreless.after_exchange().ends_game(&engine.rules);
        let action = choose(engine, &view, may_exchange, &mut generator, control.quiet());
        if control.is_up() || action == Move::Pass || draft.make(&action).is_err() {
            break;
        }
        exchanges += usize::from(matches!(action, Move::Exchange(_)));
        moves.push(action);
    }
    moves
}

fn choose(
    engine: &Engine,
    view: &View,
    may_exchange: bool,
    generator: &mut MoveGenerator,
    control: SearchControl,
) -> Move {
    engine.with_position(view, |position| {
        let best = engine.best(position, Ranking::Equity, generator, control).action;
        if may_exchange || best.is_play() {
            return best;
        }
        engine.best_play(position, Ranking::Equity, control).map_or(best, |action| action.action)
    })
}
