//! Reviews of short games whose mistakes are known.

use super::*;
use crate::analysis::puzzle;
use crate::engine::Ranking;
use crate::game::{
    Direction, Draft, Event, GameKind, Layout, Play, Player, PuzzleKind, Rack, RuleSet, Rules,
    SetBy, Setup,
};
use crate::tiles::{Bag, Face, Points, Seed, TileSet};
use std::sync::atomic::AtomicBool;

struct Table {
    engine: Engine,
    game: Game,
}

impl Table {
    /// A game in which the first seat holds RETAINS.
    fn new(set: RuleSet, seats: usize) -> Table {
        let rules = Rules::new(set, seats, TileSet::english().into(), Layout::standard().into());
        let rules = Rules { challenge: ChallengeRule::Double, ..rules };
        let (engine, setup) = (Engine::built_in(&rules), Setup::fresh(&rules, seats, Seed(1)));
        let hand = rules.tiles.read_rack("RETAINS").unwrap();
        let players = (1..=seats).map(Player::unnamed).collect();
        let begin =
            |draft: &mut Draft| draft.deal_hands().and_then(|_| draft.set_hand(Seat(0), hand));
        Table { engine, game: Game::new(rules, players, setup, GameKind::Dealt, begin).unwrap() }
    }

    fn step<T, E: std::fmt::Debug>(
        &mut self,
        kind: impl FnOnce(&mut Draft, &Engine) -> Result<T, E>,
    ) {
        let mut draft = self.game.draft();
        kind(&mut draft, &self.engine).unwrap();
        let (events, state) = draft.into_parts();
        self.game.history.advance(events, state);
    }

    /// A first word, across from the centre.
    fn opening(&self, word: &str) -> Play {
        let mut play = Play::new(Direction::Across, 7);
        let letters = self.game.rules.tiles.read_word(word).unwrap();
        (7..).zip(letters).for_each(|(place, letter)| play.put(place, Face::new(letter, false)));
        play
    }

    fn open_with(&mut self, word: &str) {
        let play = self.opening(word);
        self.step(|draft, _| draft.play(&play, None, None));
    }

    fn review(&self, seat: Option<Seat>, deep: bool) -> Review {
        let steps = self.game.history.current_line();
        review(&self.engine, &self.game, &steps, seat, deep, SearchControl::none())
    }
}

fn best(draft: &Draft, engine: &Engine, by: Ranking) -> Move {
    let view = View::of_mover(&engine.rules, draft.state());
    let best = engine.with_position(&view, |position| {
        engine.top(position, by, 1, |_| true, SearchControl::none())
    });
    best[0].action.clone()
}

fn play_best(draft: &mut Draft, engine: &Engine) -> Result<(), crate::game::IllegalMove> {
    draft.make(&best(draft, engine, Ranking::Equity))
}

#[test]
fn a_missed_bingo_is_the_worst_mistake_at_a_table_of_any_size() {
    for seats in 1..=4 {
        let mut table = Table::new(RuleSet::Standard, seats);
        table.open_with("RETAIN");
        // Several moves in one step, as when bots reply.
        table.step(|draft, engine| (0..3).try_for_each(|_| play_best(draft, engine)));
        let review = table.review(None, false);
        let places: Vec<_> = review.turns.iter().map(|turn| (turn.number, turn.before.0)).collect();
        assert_eq!(places, [(1, 0), (2, 1), (3, 1), (4, 1)]);
        assert_eq!(review.worst(3), [&review.turns[0]]);
        let miss = review.turns[0].judged().unwrap();
        assert!(miss.rank > 10 && miss.loss > Points(30).into() && miss.best.action.is_bingo());
        assert_eq!(miss.missed_bingo.as_ref(), Some(&miss.best));
        let own = table.review(Some(Seat(0)), false);
        assert_eq!(own.turns.len(), 4usize.div_ceil(seats));
        let mean = miss.loss.points() / own.turns.len() as f64;
        assert_eq!(own.mean_loss(Seat(0)), Some(Equity::from_points(mean)));
        assert_eq!(own.mean_loss(Seat(1)), None);
    }
}

#[test]
fn a_phony_is_named_and_costs_the_turn_only_if_it_comes_off() {
    let mut table = Table::new(RuleSet::Standard, 2);
    table.open_with("SNIATER");
    let stood = table.review(None, false).turns[0].judged().unwrap().clone();
    table.step(|draft, engine| draft.challenge(engine.dawg()));
    let lost = table.review(None, false).turns[0].judged().unwrap().clone();
    assert_eq!(stood.phonies, [table.game.rules.tiles.read_word("SNIATER").unwrap()]);
    assert_eq!((&lost.phonies, lost.withdrawn, stood.withdrawn), (&stood.phonies, true, false));
    assert!(stood.loss < Points(10).into() && stood.missed_bingo.is_none());
    assert!(lost.loss > Points(50).into() && lost.missed_bingo.is_some());
}

#[test]
fn turns_that_cannot_be_judged_say_why() {
    let mut table = Table::new(RuleSet::Standard, 2);
    table.open_with("RETAINS");
    table.step(|draft, engine| draft.challenge(engine.dawg()));
    for unknown in [7, 3] {
        table.step(|draft, _| {
            let seat = draft.state().to_move;
            let known = draft.state().rack(seat).known.iter().skip(unknown).collect();
            draft.push(Event::HandSet {
                seat,
                rack: Rack { known, unknown },
                by: SetBy::Record,
            })?;
            draft.pass()
        });
    }
    let review = table.review(None, false);
    let reasons = [Skipped::LostTurn, Skipped::UnknownRack, Skipped::PartialRack];
    let verdicts: Vec<_> = review.turns[1..].iter().map(|turn| turn.verdict.clone()).collect();
    assert_eq!(verdicts, reasons.map(Verdict::Skipped));
}

#[test]
fn duplicate_is_judged_by_score_alone() {
    let mut table = Table::new(RuleSet::Duplicate, 1);
    let own = table.opening("AT");
    table.step(|draft, engine| match best(draft, engine, Ranking::Score) {
        Move::Play(top) => draft.duplicate_turn(Some(&own), &top),
        other => panic!("the top is {other:?}"),
    });
    let loss = table.game.state().top_total - table.game.state().score(Seat(0));
    assert_eq!(table.review(None, true).mean_loss(Seat(0)), Some(loss.into()));
}

#[test]
fn throwing_a_won_endgame_away_is_flagged() {
    let mut table = Table::new(RuleSet::Standard, 2);
    let state =
        puzzle::make(&table.engine, PuzzleKind::Endgame, Seed(1), SearchControl::none()).unwrap();
    let held: Hand = state.seats().flat_map(|seat| state.rack(seat).known.iter()).collect();
    let (board, scores, bag) =
        (state.board().clone(), state.scores(), Bag::shuffled(&held, Seed(0)));
    let setup = Setup { board, scores, to_move: state.to_move, scoreless: 0, bag };
    let begin = |draft: &mut Draft| {
        let draw = |seat| Event::Draw { seat, tiles: state.rack(seat).clone() };
        state.seats().try_for_each(|seat| draft.push(draw(seat)))
    };
    let Game { rules, players, .. } = table.game.clone();
    table.game = Game::new(rules, players, setup, GameKind::Position, begin).unwrap();
    table.step(|draft, engine| draft.make(&best(draft, engine, Ranking::Score)));
    let greedy = table.review(None, false).turns[0].judged().unwrap().clone();
    assert!(greedy.lost_endgame && greedy.rank > 1);

    table.game.history.undo(1);
    table.step(|draft, _| draft.make(&greedy.best.action));
    let right = table.review(None, false).turns[0].judged().unwrap().clone();
    assert_eq!((right.lost_endgame, right.rank, right.loss), (false, 1, Equity::ZERO));
}

#[test]
fn a_deep_review_simulates_and_a_stop_keeps_no_half_judged_turn() {
    let mut table = Table::new(RuleSet::Standard, 2);
    table.open_with("AT");
    let [quick, deep] = [false, true].map(|deep| table.review(None, deep).turns.remove(0));
    let [quick, deep] = [&quick, &deep].map(|turn| turn.judged().unwrap());
    assert!(deep.best.action.is_bingo() && deep.loss > Equity::ZERO && deep.loss != quick.loss);
    let (steps, stop) = (table.game.history.current_line(), AtomicBool::new(true));
    let stopped =
        review(&table.engine, &table.game, &steps, None, true, SearchControl::new(&stop, None));
    assert_eq!(stopped, Review { turns: Vec::new(), stopped: true });
}
