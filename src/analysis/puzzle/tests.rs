//! Puzzles have an answer, turn the obvious move down, and stay the same from release to release.

use super::*;
use crate::engine::evaluation::{Leaves, Values};
use crate::game::{Rules, State};
use crate::tiles::Seed;
use std::sync::atomic::AtomicBool;

const KINDS: [PuzzleKind; 3] = [PuzzleKind::Bingo, PuzzleKind::Top, PuzzleKind::Endgame];

fn puzzle(engine: &Engine, kind: PuzzleKind, seed: u64) -> State {
    make(engine, kind, Seed(seed), SearchControl::none()).unwrap()
}

#[test]
fn the_answer_solves_a_puzzle_and_the_obvious_move_does_not() {
    let engine = Engine::built_in(&Rules::standard());
    for (kind, seed) in KINDS.into_iter().flat_map(|kind| [(kind, 1), (kind, 2)]) {
        let state = puzzle(&engine, kind, seed);
        let view = View::of_mover(&engine.rules, &state);
        let outcome = |attempt: &Move| judge(&engine, kind, &view, attempt, SearchControl::none());
        let right = answer(&engine, kind, &view, SearchControl::none()).unwrap();
        assert_eq!(outcome(&right.action), Marking::Solved);
        let plain = |action: &Move| action.is_play() && !action.is_bingo();
        let plays = highest(&engine, &view, 2, plain, SearchControl::none());
        match kind {
            PuzzleKind::Bingo => assert_eq!(outcome(&plays[0].action), Marking::NoBingo),
            PuzzleKind::Top => assert_eq!(
                outcome(&plays[1].action),
                Marking::ScoresLess { score: plays[1].score, top: right.score }
            ),
            PuzzleKind::Endgame => assert!(matches!(
                outcome(&plays[0].action),
                Marking::DoesNotWin { spread } if spread < Points::ZERO
            )),
        }
    }
}

#[test]
fn any_bingo_and_any_winning_move_will_do() {
    let engine = Engine::built_in(&Rules::standard());
    let state = puzzle(&engine, PuzzleKind::Bingo, 1);
    let view = View::of_mover(&engine.rules, &state);
    let bingos = highest(&engine, &view, usize::MAX, Move::is_bingo, SearchControl::none());
    let [_, .., humblest] = &bingos[..] else { panic!("only one bingo") };
    let outcome = judge(&engine, PuzzleKind::Bingo, &view, &humblest.action, SearchControl::none());
    assert_eq!(outcome, Marking::Solved);

    let state = puzzle(&engine, PuzzleKind::Endgame, 1);
    let mut view = View::of_mover(&engine.rules, &state);
    view.scores[view.seat.0] += Points(500);
    let outcome = judge(&engine, PuzzleKind::Endgame, &view, &Move::Pass, SearchControl::none());
    assert_eq!(outcome, Marking::Solved);
}

/// Players share seeds, so a change that fails this test breaks their puzzles.
#[test]
fn a_seed_names_the_same_puzzle_for_ever_whatever_the_leave_values() {
    let engine = Engine::built_in(&Rules::standard());
    let untrained = engine.with_values(Values::from(Leaves::estimated(&engine.rules.tiles)).into());
    let described = KINDS.map(|kind| {
        let state = puzzle(&engine, kind, 7);
        assert_eq!(puzzle(&untrained, kind, 7), state);
        let view = View::of_mover(&engine.rules, &state);
        format!(
            "{} {} {:+}",
            state.turn,
            engine.rules.tiles.write_hand(&view.hand),
            view.spread().0
        )
    });
    assert_eq!(described, ["13 AERTUU? +48", "15 EFGIRTV -58", "19 AII +2"]);
}

#[test]
fn a_stop_gives_no_puzzle_and_no_verdict() {
    let (engine, stop) = (Engine::built_in(&Rules::standard()), AtomicBool::new(true));
    let stopped = SearchControl::new(&stop, None);
    for kind in [PuzzleKind::Top, PuzzleKind::Endgame] {
        assert_eq!(make(&engine, kind, Seed(1), stopped), None);
        let state = puzzle(&engine, kind, 1);
        let view = View::of_mover(&engine.rules, &state);
        assert_eq!(answer(&engine, kind, &view, stopped), None);
        assert_eq!(judge(&engine, kind, &view, &Move::Pass, stopped), Marking::Undecided);
    }
}
