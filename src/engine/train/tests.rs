use super::{Untrainable, train};
use crate::engine::evaluation::Values;
use crate::engine::{Engine, Equity, SearchControl, parallel};
use crate::game::{Layout, RuleSet, Rules};
use crate::tiles::{Seed, Tile, TileKind, TileSet};
use std::sync::atomic::AtomicBool;

/// Nine kinds of tile, which make so few racks that training takes moments.
fn small_game() -> Engine {
    let english = TileSet::english();
    let kinds = english.kinds().iter().filter(|kind| "?AEIRSTQV".contains(&kind.label));
    let tiles = TileSet::new("small", kinds.cloned().collect::<Vec<TileKind>>()).unwrap();
    Engine::built_in(&Rules::new(RuleSet::Standard, 2, tiles.into(), Layout::standard().into()))
}

#[test]
fn training_is_reproducible_on_any_threads_and_learns_the_obvious() {
    let engine = small_game();
    let tiles = &engine.rules.tiles;
    let run = || train(&engine, 200, Seed(1), SearchControl::none()).unwrap();
    let values = run();
    assert!(values == parallel::alone(run));
    assert!(values.leaves.of([Tile::BLANK]) > Equity::ZERO);
    assert!(values.leaves.of_hand(&tiles.read_rack("QVV").unwrap()) < Equity::ZERO);
    assert!(Values::from_bytes(&values.to_bytes(tiles).unwrap(), tiles).unwrap() == values);
}

#[test]
fn training_that_is_stopped_at_once_gives_nothing() {
    let stop = AtomicBool::new(true);
    let outcome = train(&small_game(), u64::MAX, Seed(1), SearchControl::new(&stop, None));
    assert_eq!(outcome.err(), Some(Untrainable::Stopped));
}
