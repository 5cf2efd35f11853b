//! The sampler against counting, and inference on moves whose meaning is plain.

use super::*;
use crate::game::{Board, Direction, Play, Rules};
use crate::tiles::{Face, Seed};

fn tiles(text: &str) -> Tiles {
    Rules::standard().tiles.read_rack(text).unwrap()
}

/// What a player who holds BDEIKMW makes of an opening move.
fn after_opening(action: SeenAction, known: &str, racks: usize) -> (Inference, Tiles) {
    let engine = Engine::built_in(&Rules::standard());
    let (empty, hand) = (Board::empty(15), tiles("BDEIKMW"));
    let (mut board, mut unseen) = (empty.clone(), engine.rules.tiles.all().without(hand.iter()));
    if let SeenAction::Play(play) = action {
        board.lay(&play);
        unseen = unseen.without(play.spent().iter());
    }
    let observer = Position {
        board: &LaneBoard::of(&board, &engine),
        hand: &hand,
        unseen: unseen.counts(),
        bag: unseen.len() - 7,
        seats: 2,
        spread: Points::ZERO,
        scoreless: Default::default(),
    };
    let last_move = Some(SeenMove { action, board: empty, bag: 86, rack: 7 });
    let evidence = Evidence { known: tiles(known), last_move, level: None };
    (infer(&engine, &observer, &evidence, racks, SearchControl::none()), unseen)
}

fn opening(word: &str) -> SeenAction {
    let mut play = Play::new(Direction::Across, 7);
    let letters = Rules::standard().tiles.read_word(word).unwrap();
    (7..).zip(letters).for_each(|(place, letter)| play.put(place, Face::new(letter, false)));
    SeenAction::Play(play)
}

/// How many times as likely the tile is as its count would make it.
fn lift((inference, unseen): &(Inference, Tiles), tile: &str) -> f64 {
    let tile = tiles(tile).tiles()[0];
    inference.chance(tile, unseen) / prior(tile, inference.kept, unseen)
}

#[test]
fn racks_are_dealt_as_often_as_their_weights_say() {
    let unseen = tiles("AABCDE");
    let sampler = RackSampler::weighted([(tiles("A"), 3.0), (tiles("BC"), 1.0), (tiles("E"), 0.0)]);
    let (mut rng, mut dealt) = (Rng::new(Seed(1)), BTreeMap::<Tiles, f64>::new());
    for _ in 0..20_000 {
        let (rack, bag) = sampler.deal(&unseen, 3, &mut rng);
        assert_eq!(rack.iter().chain(bag).collect::<Tiles>(), unseen);
        *dealt.entry(rack).or_default() += 1.0 / 20_000.0;
    }
    for (rack, share) in &dealt {
        let expected = sampler.weight(rack, &unseen) * draw_chance(rack, &unseen);
        assert!((share - expected).abs() < 0.01, "{rack:?}: {share} against {expected}");
    }
    assert_eq!(sampler.weight(&tiles("BDE"), &unseen), 0.0);
    assert_eq!(RackSampler::default().weight(&tiles("BDE"), &unseen), 1.0);
}

#[test]
fn a_tile_that_would_have_made_a_bingo_was_not_kept() {
    let found = after_opening(opening("JOINER"), "", THOROUGH);
    assert_eq!(found.0.kept, 1);
    assert!(lift(&found, "S") < 0.2 && lift(&found, "?") < 0.4 && lift(&found, "E") > 1.0);
}

#[test]
fn an_exchange_keeps_good_tiles() {
    let found = after_opening(SeenAction::Exchange(5), "", 1500);
    assert_eq!((found.0.kept, found.0.is_explained), (2, true));
    assert!(lift(&found, "E") > 1.0 && lift(&found, "V") < 0.5);
}

#[test]
fn a_play_that_no_rack_explains_is_said_to_be_so_and_rules_nothing_out() {
    let found = after_opening(opening("RETAIN"), "", THOROUGH);
    assert!(!found.0.is_explained && lift(&found, "E") > 0.1);
}

#[test]
fn the_tiles_of_a_withdrawn_play_are_certain() {
    let found @ (inference, unseen) = &after_opening(SeenAction::KeptAll, "QZ", THOROUGH);
    assert_eq!(inference.chance(tiles("Q").tiles()[0], unseen), 1.0);
    assert!((0.7..1.0).contains(&lift(found, "E")));
}
