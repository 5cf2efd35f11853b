//! Plans and par, replayed through the referee with every word looked up.

use super::large_hand::LargeHand;
use super::node::Node;
use super::reservation::Reservation;
use super::*;
use crate::engine::Ranking;
use crate::engine::movegen::LaneBoard;
use crate::game::{Draft, Layout, Move, RuleSet, Rules, Setup, View};
use crate::tiles::{Points, TileKind, TileSet};
use std::sync::atomic::AtomicBool;
use std::sync::{Arc, Mutex};

/// Solitaire with the English set cut down to these tiles, or with all of it.
fn solitaire(tiles: Option<&str>, hand_size: usize) -> Engine {
    let mut set = TileSet::english();
    if let Some(tiles) = tiles {
        let all = set.read_rack(tiles).unwrap();
        let kinds = set.tiles().zip(set.kinds());
        let kinds = kinds.map(|(tile, kind)| TileKind { count: all.count(tile), ..kind.clone() });
        set = TileSet::new("few", kinds.collect()).unwrap();
    }
    let rules = Rules::new(RuleSet::Solitaire, 1, set.into(), Layout::standard().into());
    Engine::built_in(&Rules { hand_size, ..rules })
}

fn deal(engine: &Engine, seed: u64) -> State {
    let setup = Setup::fresh(&engine.rules, 1, Seed(seed));
    let mut draft = Draft::new(&engine.rules, &State::new(&setup, &engine.rules).unwrap());
    draft.deal_hands().unwrap();
    draft.into_parts().1
}

fn every_play(engine: &Engine, state: &State) -> Vec<Move> {
    let plays = engine.with_position(&View::of_mover(&engine.rules, state), |position| {
        engine.top(
            position,
            Ranking::Score,
            usize::MAX,
            |one| one.action.is_play(),
            SearchControl::none(),
        )
    });
    plays.into_iter().map(|candidate| candidate.action).collect()
}

/// Replays a game to its score, and counts the exchanges made while there was a play.
fn replay(engine: &Engine, start: &State, solo: &Solo) -> usize {
    let (mut draft, mut chosen) = (Draft::new(&engine.rules, start), 0);
    for action in &solo.moves {
        match action {
            Move::Play(play) => {
                assert_eq!(draft.score(play).unwrap().phonies(engine.dawg()).count(), 0)
            }
            _ => chosen += usize::from(!every_play(engine, draft.state()).is_empty()),
        }
        draft.make(action).unwrap();
    }
    assert_eq!(draft.finish().is_err(), solo.ends_itself);
    assert_eq!(draft.state().scores(), [solo.score]);
    chosen
}

/// One search of a fixed width, whose own score the referee must agree with.
fn search(engine: &Engine, start: &State, exchanges: usize, width: usize) -> Plan {
    engine.prepare_within(SearchControl::none());
    let heuristic = Heuristic::new(engine, &[]);
    let mut planner = Planner::new(&heuristic, start, exchanges, SearchControl::none());
    planner.search(&planner.start.clone(), Noise::NONE, &mut WidthControl::fixed(width));
    let plan = Solo::refereed(engine, start, planner.best.moves());
    assert_eq!(plan.score, planner.best.total(&engine.rules));
    plan
}

fn best_total(engine: &Engine, state: &State) -> Points {
    let after = |play: &Move| {
        let mut draft = Draft::new(&engine.rules, state);
        draft.make(play).unwrap();
        best_total(engine, draft.state())
    };
    let stopping = Solo::refereed(engine, state, Vec::new()).score;
    every_play(engine, state).iter().map(after).fold(stopping, Points::max)
}

#[test]
fn a_narrow_beam_beats_par_by_far_without_exchanging() {
    let engine = solitaire(None, 7);
    let start = deal(&engine, 1);
    let par = par::par(&engine, &start, SearchControl::none()).unwrap();
    let plan = search(&engine, &start, 0, 16);
    assert!(replay(&engine, &start, &par) <= 3);
    assert_eq!(replay(&engine, &start, &plan), 0);
    assert!(plan.score > par.score + Points(150), "{} against {}", plan.score, par.score);
}

#[test]
fn exchanges_stir_the_bag_as_the_referee_does_and_keep_to_the_allowance() {
    let engine = solitaire(Some("AAEEIIIOOUUNRSTVWDL?"), 7);
    let exchanges = |seed| {
        let start = deal(&engine, seed);
        replay(&engine, &start, &search(&engine, &start, 2, 8))
    };
    assert!((1..=2).contains(&(0..6).map(exchanges).max().unwrap()));
}

#[test]
fn hands_of_any_size_are_planned() {
    for hand_size in [1, 2, 9] {
        let engine = solitaire(Some("AAEEIOUNRSTVQDLC"), hand_size);
        let start = deal(&engine, 2);
        let plan = search(&engine, &start, 0, 2);
        assert_eq!(replay(&engine, &start, &plan), 0);
        assert!(plan.score > Points(40), "{} with hands of {hand_size}", plan.score);
    }
}

/// The first of a deal's sets of reservations that is `wanted`, and the plan that a search of that
/// width makes around it, which must replay to its score and play them all.
fn planned_around(
    hand_size: usize,
    width: usize,
    wanted: impl Fn(&[Reservation]) -> bool,
) -> (Vec<Reservation>, Plan) {
    let engine = solitaire(None, hand_size);
    let (start, control) = (deal(&engine, 1), SearchControl::none());
    engine.prepare_within(control);
    let first = Node::first(&start, 0);
    let tiles = [first.hand.tiles(), first.coming()].concat();
    let board = LaneBoard::of(start.board(), &engine);
    let sets = reserving::choose(&engine, &board, &tiles, large_search::SETS, control);
    let set = sets.into_iter().find(|set| wanted(set)).unwrap();
    let heuristic = Heuristic::new(&engine, &set);
    // Threads share their cutoffs, so with several a narrow search may lose the line.
    let one_thread = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    let mut planner = one_thread.install(|| Planner::new(&heuristic, &start, 0, control));
    let root = first.with_large_hand(LargeHand::new(&tiles, first.hand.len(), &set));
    planner.search(&root, Noise::NONE, &mut WidthControl::fixed(width));
    let plan = Solo::refereed(&engine, &start, planner.best.moves());
    assert_eq!(
        (replay(&engine, &start, &plan), plan.score),
        (0, planner.best.total(&engine.rules))
    );
    assert_eq!(planner.best.reservations().0, set);
    (set, plan)
}

#[test]
fn a_large_hand_sets_tiles_aside_for_a_word_over_three_triple_word_squares() {
    let (set, plan) = planned_around(20, 40, |set| set.len() == 2);
    assert!(set.iter().all(|one| one.word.len() == 15) && plan.score > Points(2500));
}

#[test]
fn earlier_plays_supply_the_letters_that_a_hand_of_twelve_has_no_room_for() {
    let is_lone_and_long =
        |set: &[Reservation]| matches!(set, [one] if one.needs_letters_supplied());
    let (set, plan) = planned_around(12, 300, is_lone_and_long);
    assert!(set[0].word.len() == 15 && plan.score > Points(2000));
}

#[test]
fn the_best_so_far_never_falls_and_is_never_more_than_the_plan_given() {
    for hand_size in [7, 12] {
        let (engine, never) = (solitaire(None, hand_size), AtomicBool::new(false));
        let seen = Arc::new(Mutex::new(Vec::new()));
        let noted = seen.clone();
        let progress = move |_: f32, status: &str| {
            let total = status.strip_prefix("best so far ").map(|total| total.parse().unwrap());
            noted.lock().unwrap().extend(total.map(Points));
        };
        engine.prepare_within(SearchControl::none());
        let control = SearchControl::new(&never, Some(&progress)).within(Duration::from_secs(1));
        let score = plan(&engine, &deal(&engine, 2), 0, control).score;
        let mut totals = seen.lock().unwrap();
        totals.push(score);
        assert!(totals.is_sorted(), "{totals:?}");
    }
}

#[test]
fn a_hand_with_no_play_is_exchanged() {
    let engine = solitaire(Some("LNNEAT"), 3);
    let mut draft = Draft::new(&engine.rules, &deal(&engine, 0));
    draft.set_hand(draft.state().to_move, engine.rules.tiles.read_rack("LNN").unwrap()).unwrap();
    let start = draft.state();
    for solo in
        [search(&engine, start, 0, 4), par::par(&engine, start, SearchControl::none()).unwrap()]
    {
        assert!(matches!(solo.moves[0], Move::Exchange(_)) && solo.score > Points::ZERO);
        replay(&engine, start, &solo);
    }
}

#[test]
fn tiles_that_spell_nothing_still_end_the_game() {
    let engine = solitaire(Some("VVVVQQQQ"), 3);
    let start = deal(&engine, 0);
    replay(&engine, &start, &par::par(&engine, &start, SearchControl::none()).unwrap());
    replay(&engine, &start, &search(&engine, &start, 1, 4));
}

#[test]
fn the_last_tiles_are_planned_perfectly_and_the_rest_of_the_time_is_given_back() {
    let engine = solitaire(Some("AEOTXNH"), 3);
    let mut draft = Draft::new(&engine.rules, &deal(&engine, 3));
    let opening = every_play(&engine, draft.state()).remove(0);
    draft.make(&opening).unwrap();
    let start = draft.state();
    let plan = plan(&engine, start, 0, SearchControl::none().within(Duration::from_secs(3600)));
    assert_eq!(plan.score, best_total(&engine, start));
}

#[test]
fn with_no_time_it_gives_a_whole_game_and_when_stopped_a_sound_one() {
    let engine = solitaire(None, 7);
    let start = deal(&engine, 4);
    let hurried = plan(&engine, &start, 0, SearchControl::none().within(Duration::ZERO));
    assert_eq!(replay(&engine, &start, &hurried), 0);
    assert!(hurried.score > Points(600));
    let stop = AtomicBool::new(true);
    replay(&engine, &start, &plan(&engine, &start, 0, SearchControl::new(&stop, None)));
    assert_eq!(par::par(&engine, &start, SearchControl::new(&stop, None)), None);
}

#[test]
fn par_does_not_look_into_the_bag() {
    let engine = solitaire(None, 7);
    let mut draft = Draft::new(&engine.rules, &deal(&engine, 5));
    let first_move =
        |state: &State| par::par(&engine, state, SearchControl::none()).unwrap().moves.remove(0);
    let before = first_move(draft.state());
    draft.fix_draws(draft.state().pool().order().iter().rev().copied().collect()).unwrap();
    assert_eq!(first_move(draft.state()), before);
}
