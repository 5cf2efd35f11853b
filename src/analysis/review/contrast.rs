//! Two moves of one position side by side, searched as a review searches them.

use super::judge::{Case, Reviewer};
use super::{Depth, Options, Verdict};
use crate::analysis::moves::{move_ahead, usual_ranking};
use crate::engine::inference::RackSampler;
use crate::engine::{Engine, SearchControl, parallel};
use crate::game::{Game, Move};

pub struct Contrast {
    /// As if the worse of the two had been played. Its `fault` says what decides, however little that is.
    pub verdict: Verdict,
    /// Whether a review would call the first move that was given a mistake.
    pub is_mistake: bool,
    /// What the opponent was taken to hold.
    pub racks: RackSampler,
}

/// At the game's cursor. With one move, the other is the best besides it. With none, the first is the
/// move made here, or else the best by static equity. `None` if there is only one move.
pub fn contrast(
    engine: &Engine,
    game: &Game,
    moves: &[Move],
    options: Options,
    control: SearchControl,
) -> Option<Contrast> {
    if options.depth != Depth::Static {
        engine.prepare_within(control);
    }
    let (history, view) = (&game.history, game.view());
    let (entries, before) = (&game.entries(&history.current_line()), game.state());
    let familiar = &engine.with_vocabulary(options.vocabulary);
    let reviewer = Reviewer { engine, familiar, game, entries, end: before, options, control };
    let at = game.entries(&history.path_to(history.cursor())).len();
    let top = |unlike: Option<&Move>| {
        let admits = |other: &Move| unlike.is_none_or(|it| !it.same_as(other));
        let best = familiar.with_position(&view, |position| {
            familiar.top(position, usual_ranking(game), 1, |it| admits(&it.action), control)
        });
        best.into_iter().next().map(|best| best.action)
    };

    // The move made here comes first, as in the review.
    let made = move_ahead(game, &view);
    let is_made = |action: &Move| made.as_ref().is_some_and(|made| made.same_as(action));
    let is_swapped = moves.get(1).is_some_and(is_made);
    let action =
        &moves.get(usize::from(is_swapped)).cloned().or(made.clone()).or_else(|| top(None))?;
    let rival = moves.get(usize::from(!is_swapped));
    let withdrawn = moves.is_empty() && made.is_some() && reviewer.is_withdrawn(at);
    let case = Case { at, before, action, withdrawn, rival };
    let judged = |case: Case| parallel::alone(|| reviewer.judged(&case, true));
    let (mut verdict, is_mistake) = judged(case);
    if verdict.is_best() && verdict.runner_up.is_none() {
        verdict = judged(Case { rival: Some(&top(Some(action))?), ..case }).0;
    }
    let verdict = verdict.on_runner_up().unwrap_or(verdict);
    Some(Contrast {
        verdict,
        is_mistake: is_mistake && !is_swapped,
        racks: reviewer.racks(at, &view),
    })
}
