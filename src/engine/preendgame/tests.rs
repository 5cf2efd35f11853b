//! The solver against the judge, which plays every move out in every draw on a small board.

use super::{Analysis, Moves, NoPreEndgame, Options, solve};
use crate::engine::endgame::Outcome;
use crate::engine::endgame::judge::{Case, Seen, on_threads};
use crate::engine::evaluation::Values;
use crate::engine::{Engine, SearchControl};
use crate::game::{Move, View};
use crate::tiles::{Points, Rng, Seed, Tile, Tiles};
use crate::words::Lexicon;
use std::sync::Arc;
use std::time::Duration;

/// A small position with tiles in the bag.
struct PreEndgame {
    case: Case,
    engine: Engine,
    lead: Points,
}

impl PreEndgame {
    fn small(seed: u64, hand_size: usize, bag: usize) -> PreEndgame {
        let (mut case, mut rng) = (Case::small(seed), Rng::new(Seed(seed).part(1)));
        case.rules.hand_size = hand_size;
        let mut pool = case.rules.tiles.read_rack("AAAEEESSTTTTQQ?").unwrap().tiles().to_vec();
        rng.shuffle(&mut pool);
        let mut take = |count: usize| pool.drain(..count).collect::<Tiles>();
        let case = case.dealt([take(hand_size), take(hand_size)], &take(bag));
        let lexicon = Lexicon { dawg: case.words.clone(), ..Lexicon::built_in() };
        let values = Values::suited_to(&case.rules.tiles).into();
        let engine = Engine::new(&case.rules, Arc::new(lexicon.into()), values);
        PreEndgame { case, engine, lead: Points(rng.below(16) as i32 - 10) }
    }

    fn view(&self) -> View<'_> {
        View { scores: vec![self.lead, Points::ZERO], ..self.case.view() }
    }

    fn solve(&self, options: &Options) -> Analysis {
        // Far more than any of these needs. With no limit, each would clear the largest table.
        let options = Options { nodes: options.nodes.min(200_000), ..*options };
        solve(&self.engine, &self.view(), &options, SearchControl::none()).unwrap()
    }

    /// Each way to fill the bag, with the final spread of each of `plays`.
    fn judge(&self, plays: &[Move]) -> Vec<(Tiles, Vec<Points>)> {
        let view = self.view();
        let picks =
            (0u32..1 << view.unseen.len()).filter(|it| it.count_ones() as usize == view.bag);
        let spreads = |picked: u32| {
            let bag = view.unseen.iter().enumerate().filter(|(nth, _)| picked >> nth & 1 != 0);
            let bag: Tiles = bag.map(|(_, tile)| tile).collect();
            let case = self.case.dealt([view.hand.clone(), view.unseen.without(bag.iter())], &bag);
            let mut seen = Seen::new();
            (
                bag,
                plays.iter().map(|it| self.lead + case.judge(&case.state, it, &mut seen)).collect(),
            )
        };
        picks.map(spreads).collect()
    }

    fn emptying_plays(&self) -> Vec<Move> {
        let empties = |it: &Move| matches!(it, Move::Play(play) if play.len() >= self.view().bag);
        self.case.moves(&self.case.state).into_iter().filter(empties).collect()
    }
}

fn mean(values: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = values.len() as f64;
    values.sum::<f64>() / count
}

fn assert_near(found: f64, expected: f64, seed: u64) {
    assert!((found - expected).abs() < 1e-9, "seed {seed}: {found} is not {expected}");
}

#[test]
fn every_proved_figure_is_the_judges_and_no_play_beats_the_first() {
    let (mut mixed, mut split_by_spread) = (0, 0);
    for seed in 0..24 {
        let (hand_size, bag) = (2, 1 + usize::from(seed % 3 == 2));
        let position = PreEndgame::small(seed, hand_size, bag);
        let plays = position.emptying_plays();
        let judged = position.judge(&plays);
        let figures = |nth: usize| {
            let spreads = || judged.iter().map(|(_, spreads)| spreads[nth]);
            let win = mean(spreads().map(|spread| f64::from(spread.0.signum() + 1) / 2.0));
            (win, mean(spreads().map(|spread| f64::from(spread.0))))
        };
        let all = position.solve(&Options { shown: usize::MAX, ..Options::default() });
        let emptying: Vec<_> = all.moves.iter().filter(|it| it.empties_bag).collect();
        assert_eq!(emptying.is_empty(), plays.is_empty());
        assert!(all.moves.is_sorted_by(|a, b| a.win >= b.win));
        for rated in &emptying {
            let nth = plays.iter().position(|it| it.same_as(&rated.candidate.action)).unwrap();
            assert!(rated.exact && rated.spread_is_exact);
            assert_near(rated.win, figures(nth).0, seed);
            assert_near(rated.spread, figures(nth).1, seed);
            for draw in &rated.draws {
                let ways: Vec<_> = judged.iter().filter(|(bag, _)| *bag == draw.bag).collect();
                assert_eq!(
                    (draw.ways, draw.outcome),
                    (ways.len() as u64, Outcome::of(ways[0].1[nth]))
                );
            }
            mixed += usize::from(0.0 < rated.win && rated.win < 1.0);
        }
        let best = (0..plays.len()).map(figures).max_by(|a, b| a.partial_cmp(b).unwrap());
        for threads in [1, 3] {
            let found = on_threads(threads, || position.solve(&Options::default()));
            let (first, Some((win, spread))) = (&found.moves[0], best) else { continue };
            if first.empties_bag {
                assert!(found.solved);
                assert_near(first.win, win, seed);
                assert_near(first.spread, spread, seed);
                split_by_spread += emptying.iter().filter(|it| it.win == first.win).skip(1).count();
            } else {
                assert!(first.win >= win, "seed {seed}");
            }
        }
    }
    assert!(mixed >= 10 && split_by_spread >= 10, "{mixed} and {split_by_spread} are too few");
}

#[test]
fn a_move_that_leaves_tiles_is_proved_only_if_it_ends_the_game() {
    for seed in 0..8 {
        let mut position = PreEndgame::small(seed, 3, 4);
        position.case.rules.exchange_minimum = 1;
        position.engine.rules.exchange_minimum = 1;
        let view = position.view();
        let is_last_pass = view.scoreless.after_pass().ends_game(view.rules);
        let include = [Move::Pass, Move::Exchange(view.hand.clone())];
        let found =
            position.solve(&Options { include: &include, nodes: 500, ..Options::default() });
        assert!(include.iter().all(|it| found.moves.iter().any(|m| m.candidate.action == *it)));
        for rated in &found.moves {
            assert!(!rated.empties_bag);
            assert!(!rated.exact || is_last_pass && !rated.candidate.action.is_play());
            assert_near(rated.draws.iter().map(|draw| draw.chance).sum(), 1.0, seed);
            let wins =
                rated.draws.iter().map(|draw| draw.chance * f64::from(draw.outcome as u8) / 2.0);
            assert_near(wins.sum(), rated.win, seed);
        }
    }
}

#[test]
fn what_is_known_of_the_opponents_rack_weighs_the_draws() {
    let position = PreEndgame::small(1, 2, 1);
    let (unseen, plays) = (position.view().unseen, position.emptying_plays());
    let kept = unseen.iter().find(|&tile| unseen.count(tile) == 1).unwrap();
    let holds_it = |rack: &Tiles| rack.count(kept) as f64;
    let options = Options { moves: Moves::Only, include: &plays[..1], ..Options::default() };
    let found = position.solve(&Options { rack_weight: Some(&holds_it), ..options });
    let [only] = &found.moves[..] else { panic!("one move was asked for") };
    assert!(only.draws.iter().all(|draw| draw.bag.count(kept) == 0));
    let possible: Vec<_> = position.judge(&plays[..1]);
    let possible: Vec<_> = possible.iter().filter(|(bag, _)| bag.count(kept) == 0).collect();
    assert_near(only.spread, mean(possible.iter().map(|(_, spreads)| spreads[0].0.into())), 1);
    assert!(!found.solved, "the other plays were not looked at");
    assert_eq!(
        position.solve(&Options { rack_weight: Some(&|_| 0.0), ..options }),
        position.solve(&options)
    );
}

#[test]
fn a_short_search_repeats_itself_and_claims_only_true_bounds() {
    let position = PreEndgame::small(1, 3, 2);
    let whole = position.solve(&Options { shown: usize::MAX, ..Options::default() });
    let within = |nodes| {
        on_threads(1, || position.solve(&Options { nodes, shown: 5, ..Options::default() }))
    };
    let no_time = SearchControl::none().within(Duration::ZERO);
    let hasty = solve(&position.engine, &position.view(), &Options::default(), no_time).unwrap();
    assert!(!hasty.solved && !hasty.moves[0].exact);
    assert_eq!(within(150), within(150));
    for rated in [hasty, within(150), within(600)].iter().flat_map(|found| &found.moves) {
        let truth = whole.moves.iter().find(|it| it.candidate == rated.candidate).unwrap();
        assert!(rated.proved.contains(&truth.win));
    }
}

#[test]
fn what_is_no_pre_endgame_is_refused_with_the_reason() {
    let position = PreEndgame::small(1, 3, 2);
    let refusal = |change: fn(&mut View), include: &[Move]| {
        let (mut view, options) = (position.view(), Options { include, ..Options::default() });
        change(&mut view);
        solve(&position.engine, &view, &options, SearchControl::none()).unwrap_err()
    };
    assert_eq!(refusal(|view| view.bag = 0, &[]), NoPreEndgame::EmptyBag);
    assert_eq!(refusal(|view| view.bag = 8, &[]), NoPreEndgame::LargeBag(8));
    assert_eq!(refusal(|view| view.bag = 1, &[]), NoPreEndgame::Mismatch { unseen: 5, held: 4 });
    assert_eq!(refusal(|view| view.scores.truncate(1), &[]), NoPreEndgame::Alone);
    assert_eq!(refusal(|view| view.unknown = 1, &[]), NoPreEndgame::UnknownTiles);
    assert_eq!(refusal(|view| view.hand.extend([Tile::BLANK; 5]), &[]), NoPreEndgame::LargeHand);
    assert_eq!(refusal(|_| (), &[Move::Exchange(position.view().hand)]), NoPreEndgame::Illegal);
}
