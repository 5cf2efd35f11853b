//! The best line of an endgame, and what its other first moves are worth.

use super::moves::move_ahead;
use crate::engine::endgame::{self, NoEndgame, Solution};
use crate::engine::{Candidate, Engine, Ranking, SearchControl};
use crate::game::Game;
use std::time::Duration;

pub struct EndgameAnalysis {
    pub best: Solution,
    /// Each with the best that follows from it; best first.
    pub first_moves: Vec<(Candidate, Solution)>,
}

/// With `plays`, so many first moves are valued: the best, the one made here, and the likeliest.
pub fn solve_endgame(
    game: &Game,
    engine: &Engine,
    plays: Option<usize>,
    time: Duration,
    control: SearchControl,
) -> Result<EndgameAnalysis, NoEndgame> {
    let (view, whole) = (game.view(), control.within(time));
    // The other moves must not find the time all used up.
    let share = if plays.is_some() { time / 2 } else { time };
    let mut best = endgame::solve(&view, engine.dawg(), whole.within(share))?;
    let mut first_moves = engine.with_position(&view, |position| {
        let mut firsts = Vec::from_iter(best.line.first().cloned());
        let mut solutions = vec![best.clone()];
        if let Some(count) = plays {
            let others = engine.top(position, Ranking::Equity, count, |_| true, control.quiet());
            let others = others.into_iter().map(|candidate| candidate.action);
            for action in move_ahead(game, &view).into_iter().chain(others) {
                if firsts.len() < count && !firsts.iter().any(|first| first.same_as(&action)) {
                    firsts.push(action);
                }
            }
            solutions = endgame::solve_each(&view, engine.dawg(), &firsts, whole)?;
        }
        let candidates = firsts.iter().map(|action| engine.appraise(position, action));
        Ok::<Vec<_>, NoEndgame>(candidates.zip(solutions).collect())
    })?;
    if let Some((_, first)) = first_moves.first_mut()
        && best.exact
    {
        *first = best.clone();
    }
    tiny_sort::stable::sort_by_key(&mut first_moves, |(_, solution)| -solution.value);
    if let Some((_, found)) =
        first_moves.first().filter(|(_, found)| !best.exact && found.value > best.value)
    {
        best = Solution { exact: false, ..found.clone() };
    }
    Ok(EndgameAnalysis { best, first_moves })
}
