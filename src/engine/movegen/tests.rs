//! A slow, obvious generator judges the two fast ones on seeded games.

use crate::engine::evaluation::Values;
use crate::engine::playout::Playout;
use crate::engine::{Candidate, Engine, Position, Ranking, SearchControl};
use crate::game::{Board, Direction, Layout, Move, Play, RuleSet, Rules};
use crate::tiles::{Face, Letters, Points, Seed, Tile, TileKind, TileSet, Tiles};
use crate::words::{Dawg, Lexicon};
use std::collections::BTreeMap;
use std::sync::Arc;

type Plays = BTreeMap<Vec<(crate::game::Square, Face)>, Points>;

/// Tries every word at every square, with every choice of blanks, and asks the rules about each.
fn every_play(board: &Board, hand: &Tiles, engine: &Engine) -> Plays {
    let (rules, mut plays) = (&engine.rules, Plays::new());
    let mirrored = board.is_empty() && rules.layout.is_symmetric();
    let ways = Direction::BOTH.into_iter().filter(|&way| !(mirrored && way == Direction::Down));
    for (direction, lane) in ways.flat_map(|way| (0..board.side()).map(move |lane| (way, lane))) {
        let in_lane = (0..board.side()).filter_map(|place| board.at(direction.square(lane, place)));
        let at_hand: Letters = in_lane.map(Face::letter).chain(hand.iter()).collect();
        engine.dawg().each_word(|word| {
            if word.iter().filter(|&&letter| !at_hand.contains(letter)).count()
                > hand.count(Tile::BLANK)
            {
                return;
            }
            for start in (0..board.side()).filter(|start| start + word.len() <= board.side()) {
                let ways = layings(word, Play::new(direction, lane), start, board, hand);
                for play in ways.into_iter().filter(|play| play.check(board, rules).is_ok()) {
                    let scored = play.score(board, rules);
                    if scored.phonies(engine.dawg()).next().is_none() {
                        plays.insert(play.tiles().collect(), scored.total);
                    }
                }
            }
        });
    }
    plays
}

/// Every way to carry `play` on with `word` from that place.
fn layings(word: &[Tile], play: Play, place: usize, board: &Board, hand: &Tiles) -> Vec<Play> {
    let Some((&letter, rest)) = word.split_first() else { return vec![play] };
    match board.at(play.direction().square(play.lane(), place)) {
        Some(face) if face.letter() == letter => layings(rest, play, place + 1, board, hand),
        Some(_) => Vec::new(),
        None => {
            let faces = [Face::new(letter, false), Face::new(letter, true)].into_iter();
            let lay = |face: Face| {
                let mut play = play;
                play.put(place, face);
                layings(rest, play, place + 1, board, &hand.without([face.tile()]))
            };
            faces.filter(|face| hand.count(face.tile()) > 0).flat_map(lay).collect()
        }
    }
}

fn best(engine: &Engine, position: &Position) -> Candidate {
    engine.best(position, Ranking::Equity, &mut Default::default(), SearchControl::none())
}

fn ranked(engine: &Engine, position: &Position) -> Vec<Candidate> {
    engine.top(position, Ranking::Equity, usize::MAX, |_| true, SearchControl::none())
}

/// The same engine twice: without the anagram tables, and with them.
fn both_generators(rules: &Rules, lexicon: &Lexicon) -> [Engine; 2] {
    let engines = [(); 2].map(|()| {
        Engine::new(rules, Arc::new(lexicon.clone().into()), Values::suited_to(&rules.tiles).into())
    });
    engines[1].prepare_within(SearchControl::none());
    engines
}

/// Every two-letter word and a sample of the rest: few enough for the slow generator.
fn thinned(tiles: &TileSet) -> Lexicon {
    let (full, mut words, mut seen) = (Lexicon::built_in().spelled_with(tiles), Vec::new(), 0);
    full.dawg.each_word(|word| {
        seen += 1;
        words.extend(
            (word.len() == 2 || seen % if word.len() <= 4 { 12 } else { 400 } == 0)
                .then(|| word.to_vec()),
        );
    });
    Lexicon { dawg: Dawg::of(words), ..full }
}

fn judge(rules: &Rules, seed: u64, turns: usize) {
    let engines = both_generators(rules, &thinned(&rules.tiles));
    let mut game = Playout::dealt(&engines[1], Seed(seed));
    for turn in 0..turns {
        let position = game.position();
        let expected = every_play(&position.board.to_board(), position.hand, &engines[0]);
        let lists = engines.each_ref().map(|engine| ranked(engine, &position));
        assert_eq!(lists[0], lists[1], "turn {turn}");
        for engine in &engines {
            assert_eq!(best(engine, &position), lists[0][0]);
        }
        let plays = lists[0].iter().filter_map(|candidate| match candidate.action {
            Move::Play(play) => Some((play.tiles().collect(), candidate.score)),
            _ => None,
        });
        assert_eq!(plays.clone().count(), expected.len(), "each play once, turn {turn}");
        assert_eq!(plays.collect::<Plays>(), expected, "turn {turn}");
        game.make(&lists[0][turn % lists[0].len().min(3)], &engines[1]);
        if game.over {
            break;
        }
    }
}

fn rules(set: RuleSet, tiles: TileSet, board: &str, hand_size: usize) -> Rules {
    Rules { hand_size, ..Rules::new(set, 2, tiles.into(), Layout::named(board).unwrap().into()) }
}

#[test]
fn standard_games_agree_with_the_slow_generator() {
    (0..2).for_each(|seed| judge(&Rules::standard(), seed, 30));
}

#[test]
fn other_hand_sizes_agree_with_the_slow_generator() {
    for hand_size in [2, 5, 9, 14] {
        judge(&rules(RuleSet::Solitaire, TileSet::english(), "standard", hand_size), 3, 6);
    }
}

#[test]
fn other_tiles_and_boards_agree_with_the_slow_generator() {
    for (tiles, board) in
        [("catalan", "standard"), ("polish", "standard"), ("english-super", "super")]
    {
        judge(&rules(RuleSet::Standard, TileSet::named(tiles).unwrap(), board, 7), 4, 8);
    }
}

#[test]
fn many_blanks_and_forty_of_one_letter_agree_with_the_slow_generator() {
    let mut kinds: Vec<TileKind> = TileSet::english().kinds().to_vec();
    (kinds[0].count, kinds[1].count) = (25, 40);
    judge(&rules(RuleSet::Standard, TileSet::new("odd", kinds).unwrap(), "standard", 7), 5, 8);
}

#[test]
fn high_tiles_and_rich_squares_agree_with_the_slow_generator() {
    let mut kinds: Vec<TileKind> = TileSet::english().kinds().to_vec();
    kinds.iter_mut().skip(1).step_by(2).for_each(|kind| kind.value = Points(99));
    judge(&rules(RuleSet::Solitaire, TileSet::new("dear", kinds).unwrap(), "super", 7), 6, 8);
}

#[test]
fn the_whole_tile_set_in_hand_still_gives_the_best_play_first() {
    let rules = rules(RuleSet::Standard, TileSet::english(), "standard", 100);
    let [engine, _] = both_generators(&rules, &thinned(&rules.tiles));
    let game = Playout::dealt(&engine, Seed(7));
    let all = ranked(&engine, &game.position());
    assert_eq!(
        engine.top(&game.position(), Ranking::Equity, 5, |_| true, SearchControl::none()),
        all[..5]
    );
    assert_eq!(engine.appraise(&game.position(), &all[0].action), all[0]);
}

#[test]
fn pruning_never_changes_the_best_moves() {
    let [walking, fast] = both_generators(&Rules::standard(), &Lexicon::built_in());
    for seed in 0..8 {
        let mut game = Playout::dealt(&fast, Seed(seed));
        while !game.over {
            let position = game.position();
            let all = ranked(&walking, &position);
            for engine in [&walking, &fast] {
                assert_eq!(best(engine, &position), all[0]);
                assert_eq!(
                    engine.top(&position, Ranking::Equity, 9, |_| true, SearchControl::none()),
                    all[..all.len().min(9)]
                );
                let top_score = engine
                    .best(&position, Ranking::Score, &mut Default::default(), SearchControl::none())
                    .score;
                assert_eq!(Some(top_score), all.iter().map(|candidate| candidate.score).max());
            }
            assert_eq!(fast.appraise(&position, &all[all.len() / 2].action), all[all.len() / 2]);
            game.make(&all[0], &fast);
        }
    }
}
