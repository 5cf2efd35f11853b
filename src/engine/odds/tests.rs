use super::{Inputs, Network, Opponent, StaticEndgame, WinTable, endgame_chance};
use crate::engine::endgame::{self, judge::on_threads};
use crate::engine::movegen::MoveGenerator;
use crate::engine::playout::Playout;
use crate::engine::{Engine, SearchControl, parallel};
use crate::game::{Layout, RuleSet, Rules};
use crate::tiles::{Points, Seed, TileSet, Tiles};
use std::collections::BTreeMap;

/// Plays on by equity, and shows `visit` the game before each move.
fn finish(
    game: &mut Playout,
    engine: &Engine,
    generator: &mut MoveGenerator,
    visit: &mut dyn FnMut(&Playout),
) -> StaticEndgame {
    let mut endgame = StaticEndgame::default();
    game.play_out(engine, generator, SearchControl::none(), |game, best| {
        visit(game);
        endgame.note(game, best);
    });
    endgame
}

fn standard() -> (Engine, WinTable) {
    let engine = Engine::built_in(&Rules::standard());
    engine.prepare_within(SearchControl::none());
    (engine, WinTable::built_in(&Layout::standard()))
}

#[test]
fn the_network_foretells_fresh_games_better_than_the_table() {
    let (engine, table) = standard();
    let network = table.network(&engine).unwrap();
    let games = parallel::collect(4000, SearchControl::none(), |number, generator| {
        let (mut game, mut forecasts) = (Playout::dealt(&engine, Seed(2).part(number)), Vec::new());
        let endgame = finish(&mut game, &engine, generator, &mut |game| {
            if game.bag_count() > 0 && game.to_move == 0 {
                let by_table = table.chance(game.standing(&engine), game.position().unseen_count());
                forecasts.push([by_table, network.chance(&Inputs::of(game, &engine, &table))]);
            }
        });
        let result = endgame.chance(game.spread(), Opponent::Searches);
        Vec::from_iter(forecasts.into_iter().map(|forecasts| (forecasts, result)))
    });
    let turns = games.concat();
    let error =
        |nth: usize| turns.iter().map(|(it, result)| (it[nth] - result).powi(2)).sum::<f64>();
    assert!(error(1) < 0.998 * error(0), "{} against {}", error(1), error(0));
    for fifth in 0..5 {
        let among = turns.iter().filter(|(it, _)| (it[1] * 5.0) as usize == fifth);
        let misses = Vec::from_iter(among.map(|(it, result)| it[1] - result));
        assert!(misses.iter().sum::<f64>().abs() < 0.03 * misses.len() as f64, "fifth {fifth}");
    }
}

#[test]
fn only_the_built_in_table_has_a_network_and_only_in_the_standard_game() {
    let (engine, table) = standard();
    assert!(WinTable::from_rows(&Vec::from_iter(table.rows())).unwrap().network(&engine).is_none());
    for (tiles, board) in [("french", "standard"), ("english", "wordfeud"), ("wwf", "standard")] {
        let (tiles, board) = (TileSet::named(tiles).unwrap(), Layout::named(board).unwrap());
        let rules = Rules::new(RuleSet::Standard, 2, tiles.into(), board.into());
        assert!(table.network(&Engine::built_in(&rules)).is_none());
    }
}

#[test]
fn a_network_is_the_same_on_any_number_of_threads() {
    let (engine, table) = standard();
    let train = |seed| Network::train(&engine, &table, 60, Seed(seed), SearchControl::none());
    assert_eq!(on_threads(1, || train(1)), on_threads(3, || train(1)));
    assert_ne!(train(1), train(2));
    assert_eq!(train(1).to_bytes().len(), Network::built_in().to_bytes().len());
}

/// Each with its tiles, and seat 0's change in spread by static play and by a search.
fn searched_endgames(count: u64) -> Vec<(StaticEndgame, usize, [Points; 2])> {
    let (engine, _) = standard();
    let endgames = parallel::collect(count, SearchControl::none(), |number, generator| {
        let (mut game, mut start) = (Playout::dealt(&engine, Seed(3).part(number)), None);
        let course = finish(&mut game, &engine, generator, &mut |game| {
            start = start.take().or_else(|| (game.bag_count() == 0).then(|| game.clone()));
        });
        let start = start?;
        let found = engine.with_view(&start.position(), |view| {
            endgame::compare(
                view,
                engine.dawg(),
                &crate::game::Move::Pass,
                3000,
                SearchControl::none(),
            )
        });
        let searched = found?.best_value * if start.to_move == 0 { 1 } else { -1 };
        let tiles = start.hands.iter().map(Tiles::len).sum();
        Some((course, tiles, [game.spread() - start.spread(), searched]))
    });
    endgames.into_iter().flatten().collect()
}

#[test]
fn the_course_of_a_static_endgame_tells_more_than_its_spread() {
    let (mut by_course, mut by_spread) = (0.0, 0.0);
    for (course, tiles, [played, searched]) in searched_endgames(120) {
        for lead in (-100..=100).map(Points) {
            let result = endgame_chance(lead + searched, 0);
            by_course += (course.chance(lead + played, Opponent::Searches) - result).powi(2);
            by_spread += (endgame_chance(lead + played, tiles) - result).powi(2);
        }
    }
    assert!(by_course < 0.95 * by_spread, "{by_course} against {by_spread}");
}

#[test]
#[ignore = "a measurement"]
fn measure_static_endgames() {
    let mut gains = BTreeMap::<_, Vec<i32>>::new();
    for (course, _, [played, searched]) in searched_endgames(8000) {
        let kind =
            (course.turns.min(6), course.waiting, course.turns == 2 && course.bingo.is_some());
        gains
            .entry(kind)
            .or_default()
            .push((searched - played).0 * if course.first == 0 { 1 } else { -1 });
    }
    println!(
        "(turns, tiles waiting, bingo): endgames, and the quartiles of the first player's gain"
    );
    for (kind, mut gains) in gains {
        gains.sort_unstable();
        println!(
            "{kind:?}: {} {:?}",
            gains.len(),
            [1, 2, 3].map(|nth| gains[gains.len() * nth / 4])
        );
    }
}
