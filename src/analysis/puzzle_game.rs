//! Making a game of a puzzle's position, and finding such positions in a player's own games.

use super::review::{ReviewedTurn, at_a_glance};
use crate::engine::{Engine, SearchControl};
use crate::game::{
    ChallengeRule, Event, Game, GameKind, IllegalMove, Player, PuzzleKind, Rack, RuleSet, Rules,
    Seat, SetBy, Setup, State, View,
};
use crate::tiles::{Bag, Points, Tiles};

/// A top score makes a puzzle if the player fell this far short of it.
const WORTH_ASKING: Points = Points(15);

/// The positions that the people in a game misplayed, each with the puzzle that it makes.
pub fn misplayed(game: &Game, engine: &Engine, control: SearchControl) -> Vec<(State, PuzzleKind)> {
    let steps = game.history.current_line();
    let reviews = game.people().map(|seat| at_a_glance(engine, game, &steps, Some(seat), control));
    let puzzle = |turn: ReviewedTurn| {
        let judged = turn.verdict.ok()?;
        let kind = match judged.missed_bingo {
            _ if judged.lost_endgame => PuzzleKind::Endgame,
            Some(_) => PuzzleKind::Bingo,
            None if judged.best.score - judged.played.score >= WORTH_ASKING => PuzzleKind::Top,
            None => return None,
        };
        let state = game.history.state_at(turn.before);
        (state.to_move == turn.seat).then_some((state, kind))
    };
    reviews.flat_map(|review| review.turns).filter_map(puzzle).collect()
}

/// A game that starts from `state`, with the solver in the first seat and the other racks unknown.
pub fn pose(
    rules: &Rules,
    state: &State,
    kind: GameKind,
    solver: Player,
) -> Result<Game, IllegalMove> {
    let (view, count) = (View::of_mover(rules, state), state.seat_count());
    let seats = || (0..count).map(|offset| Seat((state.to_move.0 + offset) % count));
    let off_board: Tiles = view.hand.iter().chain(view.unseen.iter()).collect();
    let setup = Setup {
        board: state.board().clone(),
        scores: seats().map(|seat| state.score(seat)).collect(),
        to_move: Seat(0),
        scoreless: 0,
        bag: Bag::shuffled(&off_board, kind.puzzle().and_then(|it| it.seed).unwrap_or_default()),
    };
    let opponent =
        |seat| if count == 2 { Player::person("Opponent") } else { Player::unnamed(seat + 1) };
    let players = std::iter::once(solver).chain((1..count).map(opponent));
    let set = if rules.set == RuleSet::Duplicate { RuleSet::Standard } else { rules.set };
    let rules = Rules { set, challenge: ChallengeRule::Void, ..rules.clone() };
    Game::new(rules, players.collect(), setup, kind, |draft| {
        (0..).zip(seats()).try_for_each(|(place, seat)| {
            let held = state.rack(seat);
            let rack = if place == 0 { held.clone() } else { Rack::of_unknown(held.len()) };
            draft.push(Event::HandSet { seat: Seat(place), rack, by: SetBy::Record })
        })
    })
}
