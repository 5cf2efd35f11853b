//! The solver against the judge.

use super::judge::{Case, Seen, on_threads};
use super::{NoEndgame, Outcome, compare, outcome, solve, solve_each};
use crate::engine::SearchControl;
use crate::game::{Move, View};
use crate::tiles::{Points, Tile};
use std::time::Duration;

fn long_endgame() -> Case {
    let rows = "15/2C12/2O12/2W6TUCKED/2AA4SATIETY/R1GI1MOTHIEST1V/E1ER2I7O/c2FENDY5NU/L1TI2I6AR/\
        A1HE1JA6Z1/D1EL1A7I1/SNOD1G1POP5/1ER2GLOBOIdS2/1FE5EXO4/2MANQUE7";
    Case::english(rows, ["ILNNRUW", "ABRV"])
}

#[test]
fn every_first_move_has_the_value_that_brute_force_finds() {
    let mut stuck = 0;
    for seed in 0..60 {
        let (case, mut seen) = (Case::small(seed), Seen::new());
        let moves = case.moves(&case.state);
        let values: Vec<Points> =
            moves.iter().map(|candidate| case.judge(&case.state, candidate, &mut seen)).collect();
        let solutions =
            solve_each(&case.view(), &case.words, &moves, SearchControl::none()).unwrap();
        for ((candidate, &value), solution) in moves.iter().zip(&values).zip(&solutions) {
            assert_eq!(
                (&solution.line[0], solution.value, solution.exact),
                (candidate, value, true)
            );
            case.assert_replays(solution);
        }
        let best = solve(&case.view(), &case.words, SearchControl::none()).unwrap();
        assert_eq!((Some(&best.value), best.exact), (values.iter().max(), true), "seed {seed}");
        case.assert_replays(&best);
        stuck += usize::from(best.line.contains(&Move::Pass));
    }
    assert!(stuck >= 10, "only {stuck} of the best lines hold a pass");
}

#[test]
fn threads_agree_with_a_value_that_another_program_found() {
    let case = long_endgame();
    let solved =
        |threads| on_threads(threads, || solve(&case.view(), &case.words, SearchControl::none()));
    let (alone, together) = (solved(1).unwrap(), solved(4).unwrap());
    for solution in [&alone, &together] {
        assert_eq!((solution.value, solution.exact), (Points(18), true));
        case.assert_replays(solution);
    }
    assert_eq!(solved(1), Ok(alone));
}

#[test]
fn with_no_time_it_gives_a_whole_line_and_claims_no_proof() {
    let case = long_endgame();
    let solution =
        solve(&case.view(), &case.words, SearchControl::none().within(Duration::ZERO)).unwrap();
    assert!(!solution.exact && solution.line[0] != Move::Pass);
    case.assert_replays(&solution);
}

#[test]
fn a_lone_first_tile_is_a_play_only_with_hands_of_one() {
    for (hand_size, value) in [(1, 22), (7, 9)] {
        let mut case = Case::english(&["15"; 15].join("/"), ["A", "Q"]);
        case.rules.hand_size = hand_size;
        let solution = solve(&case.view(), &case.words, SearchControl::none()).unwrap();
        assert_eq!((solution.value, solution.exact), (Points(value), true));
        case.assert_replays(&solution);
    }
}

#[test]
fn what_is_no_endgame_is_refused_with_the_reason() {
    let case = long_endgame();
    let refusal = |change: fn(&mut View)| {
        let mut view = case.view();
        change(&mut view);
        solve(&view, &case.words, SearchControl::none()).unwrap_err()
    };
    assert_eq!(refusal(|view| view.bag = 3), NoEndgame::BagNotEmpty(3));
    assert_eq!(refusal(|view| view.scores.truncate(1)), NoEndgame::Alone);
    assert_eq!(refusal(|view| view.scores.push(Points::ZERO)), NoEndgame::Crowd(3));
    assert_eq!(refusal(|view| view.unknown = 1), NoEndgame::UnknownTiles);
    assert_eq!(refusal(|view| view.hand = Default::default()), NoEndgame::EmptyHand);
    assert_eq!(refusal(|view| view.hand.extend([Tile::BLANK; 4])), NoEndgame::LargeHand);
    assert_eq!(
        refusal(|view| view.unseen = Default::default()),
        NoEndgame::Mismatch { unseen: 0, held: 4 }
    );
    let exchange = [Move::Exchange(case.view().hand)];
    assert_eq!(
        solve_each(&case.view(), &case.words, &exchange, SearchControl::none()),
        Err(NoEndgame::Illegal)
    );
}

#[test]
fn a_proved_outcome_is_the_judges_and_its_move_gets_it() {
    let control = SearchControl::none();
    for seed in (0..18).filter(|seed| seed % 6 != 5) {
        let (case, mut seen) = (Case::small(seed), Seen::new());
        let moves = case.moves(&case.state);
        let mut value = |action: &Move| case.judge(&case.state, action, &mut seen);
        let best = moves.iter().map(&mut value).max().unwrap();
        for margin in [-20, -1, 0, 1, 20].map(Points) {
            let view = View { scores: vec![margin, best], ..case.view() };
            let (found, action) = outcome(&view, &case.words, None, u64::MAX, control).unwrap();
            assert_eq!(found, Outcome::of(margin), "seed {seed}");
            assert_eq!(found, Outcome::of(view.spread() + value(&action)), "seed {seed}");
            for action in moves.iter().take(4) {
                let (found, _) =
                    outcome(&view, &case.words, Some(action), u64::MAX, control).unwrap();
                assert_eq!(found, Outcome::of(view.spread() + value(action)), "seed {seed}");
            }
        }
    }
}

#[test]
fn the_proved_bounds_of_an_unfinished_comparison_hold() {
    let (case, control) = (long_endgame(), SearchControl::none());
    let compared = |nodes| {
        on_threads(1, || compare(&case.view(), &case.words, &Move::Pass, nodes, control)).unwrap()
    };
    let whole = compared(u64::MAX);
    assert_eq!(whole.best_proved, Points(18)..=Points(18));
    assert_eq!(whole.played_proved, whole.played_value..=whole.played_value);
    for part in [300, 1000, 3000].map(compared) {
        assert!(part.best_proved.contains(&whole.best_value));
        assert!(part.played_proved.contains(&whole.played_value));
    }
}
