//! Reviews of short games whose mistakes are known.

use super::*;
use crate::analysis::puzzle;
use crate::engine::Ranking;
use crate::game::{
    ChallengeRule, Direction, Draft, Event, GameKind, Layout, Move, Play, Player, PuzzleKind, Rack,
    RuleSet, Rules, SetBy, Setup, View,
};
use crate::tiles::{Bag, Face, Points, Seed, TileSet, Tiles};
use std::sync::atomic::AtomicBool;

struct Fixture {
    engine: Engine,
    game: Game,
}

impl Fixture {
    /// A game in which the first seat holds RETAINS.
    fn new(set: RuleSet, seats: usize) -> Fixture {
        let rules = Rules::new(set, seats, TileSet::english().into(), Layout::standard().into());
        let rules = Rules { challenge: ChallengeRule::Double, ..rules };
        let (engine, setup) = (Engine::built_in(&rules), Setup::fresh(&rules, seats, Seed(1)));
        let hand = rules.tiles.read_rack("RETAINS").unwrap();
        let players = (1..=seats).map(Player::unnamed).collect();
        let begin =
            |draft: &mut Draft| draft.deal_hands().and_then(|_| draft.set_hand(Seat(0), hand));
        Fixture { engine, game: Game::new(rules, players, setup, GameKind::Dealt, begin).unwrap() }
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
        self.step(|draft, _| draft.play(&play, None));
    }

    fn review(&self, seat: Option<Seat>, depth: Depth) -> Review {
        let (steps, odds) =
            (self.game.history.current_line(), WinTable::built_in(&Layout::standard()));
        let options = Options { seat, ..Options::new(depth, &odds) };
        review(&self.engine, &self.game, &steps, options, SearchControl::none())
    }

    fn first_verdict(&self, depth: Depth) -> Verdict {
        self.review(None, depth).turns.remove(0).verdict.unwrap()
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
        let mut fixture = Fixture::new(RuleSet::Standard, seats);
        fixture.open_with("RETAIN");
        // Several moves in one step, as when bots reply.
        fixture.step(|draft, engine| (0..3).try_for_each(|_| play_best(draft, engine)));
        let review = fixture.review(None, Depth::Static);
        let places: Vec<_> = review.turns.iter().map(|turn| (turn.number, turn.before.0)).collect();
        assert_eq!(places, [(1, 0), (2, 1), (3, 1), (4, 1)]);
        let [mistake] = &review.mistakes[..] else { panic!("{:?}", review.mistakes) };
        assert_eq!((mistake.turn, mistake.fault.cause), (1, Cause::MissedBingo));
        assert_eq!(mistake.cost.win.map(|win| win > 0.05), (seats > 1).then_some(true));
        let miss = review.turns[0].verdict.as_ref().unwrap();
        assert!(miss.rank > 10 && mistake.cost.equity > Points(30).into());
        assert_eq!(miss.missed_bingo.as_ref(), Some(&miss.best));
        let own = fixture.review(Some(Seat(0)), Depth::Static);
        assert_eq!(own.turns.len(), 4usize.div_ceil(seats));
        let mean = mistake.cost.equity.points() / own.turns.len() as f64;
        assert_eq!(Totals::of(&own, Seat(0)).mean_loss(), Some(Equity::from_points(mean)));
        assert_eq!(Totals::of(&own, Seat(1)).accuracy(), None);
    }
}

#[test]
fn a_phony_costs_the_turn_if_it_comes_off_and_the_opponent_if_it_does_not() {
    let causes = |review: &Review| {
        Vec::from_iter(review.mistakes.iter().map(|it| (it.seat.0, it.turn, it.fault.cause)))
    };
    let mut fixture = Fixture::new(RuleSet::Standard, 2);
    fixture.open_with("SNIATER");
    assert_eq!(causes(&fixture.review(Some(Seat(1)), Depth::Static)), [], "it is still open");
    let stood = fixture.first_verdict(Depth::Static);
    assert_eq!(stood.phonies, [fixture.game.rules.tiles.read_word("SNIATER").unwrap()]);
    assert!(stood.cost().equity < Points(10).into() && stood.missed_bingo.is_none());

    fixture.step(play_best);
    let missed = fixture.review(Some(Seat(1)), Depth::Static);
    assert_eq!(causes(&missed), [(1, 2, Cause::MissedChallenge)]);
    fixture.game.lexicon_guessed = true;
    assert_eq!(causes(&fixture.review(Some(Seat(1)), Depth::Static)), []);

    fixture.game.history.undo(1);
    fixture.step(|draft, engine| draft.challenge(engine.dawg()));
    assert_eq!(causes(&fixture.review(None, Depth::Static)), []);
    fixture.game.lexicon_guessed = false;
    let lost = fixture.review(None, Depth::Static);
    assert_eq!(causes(&lost), [(0, 1, Cause::Phony)]);
    assert!(lost.mistakes[0].cost.equity > Points(50).into());
}

#[test]
fn a_wrong_challenge_costs_what_the_rule_says() {
    use ChallengeRule::{Double, Single, TenPoints, Triple};
    let cost = |challenge| {
        let mut fixture = Fixture::new(RuleSet::Standard, 2);
        (fixture.game.rules.challenge, fixture.engine.rules.challenge) = (challenge, challenge);
        fixture.open_with("RETAINS");
        fixture.step(|draft, engine| draft.challenge(engine.dawg()));
        let mistakes = fixture.review(Some(Seat(1)), Depth::Static).mistakes;
        assert!(mistakes.iter().all(|mistake| mistake.fault.cause == Cause::WrongChallenge));
        mistakes.first().and_then(|mistake| mistake.cost.win).unwrap_or_default()
    };
    let costs = [Single, TenPoints, Double, Triple].map(cost);
    assert!(costs[0] == 0.0 && costs.is_sorted_by(|a, b| a < b), "{costs:?}");
}

#[test]
fn a_wrong_challenge_lowers_even_a_poor_accuracy() {
    let accuracy = |challenges: bool| {
        let mut fixture = Fixture::new(RuleSet::Standard, 2);
        let rule = ChallengeRule::TenPoints;
        (fixture.game.rules.challenge, fixture.engine.rules.challenge) = (rule, rule);
        fixture.open_with("RETAINS");
        if challenges {
            fixture.step(|draft, engine| draft.challenge(engine.dawg()));
        }
        fixture.step(|draft, _| draft.make(&Move::Pass));
        Totals::of(&fixture.review(Some(Seat(1)), Depth::Static), Seat(1)).accuracy().unwrap()
    };
    assert!(accuracy(true) < accuracy(false));
}

#[test]
fn turns_that_cannot_be_judged_say_why() {
    let mut fixture = Fixture::new(RuleSet::Standard, 2);
    fixture.open_with("RETAINS");
    fixture.step(|draft, engine| draft.challenge(engine.dawg()));
    for unknown in [7, 3] {
        fixture.step(|draft, _| {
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
    let review = fixture.review(None, Depth::Static);
    let reasons = [Skipped::LostTurn, Skipped::UnknownRack, Skipped::PartialRack];
    let verdicts: Vec<_> = review.turns[1..].iter().map(|turn| turn.verdict.clone()).collect();
    assert_eq!(verdicts, reasons.map(Err));
}

#[test]
fn duplicate_is_judged_by_score_alone() {
    let mut fixture = Fixture::new(RuleSet::Duplicate, 1);
    let own = fixture.opening("AT");
    fixture.step(|draft, engine| match best(draft, engine, Ranking::Score) {
        Move::Play(top) => draft.duplicate_turn(Some(&own), &top),
        other => panic!("the top is {other:?}"),
    });
    let loss = fixture.game.state().top_total - fixture.game.state().score(Seat(0));
    let verdict = fixture.first_verdict(Depth::Deep);
    assert_eq!((verdict.cost().equity, verdict.is_exact()), (loss.into(), true));
}

#[test]
fn throwing_a_won_endgame_away_is_flagged() {
    let mut fixture = Fixture::new(RuleSet::Standard, 2);
    let state =
        puzzle::make(&fixture.engine, PuzzleKind::Endgame, Seed(1), SearchControl::none()).unwrap();
    let held: Tiles = state.seats().flat_map(|seat| state.rack(seat).known.iter()).collect();
    let (board, scores, bag) =
        (state.board().clone(), state.scores(), Bag::shuffled(&held, Seed(0)));
    let setup = Setup { board, scores, to_move: state.to_move, scoreless: 0, bag };
    let begin = |draft: &mut Draft| {
        let draw = |seat| Event::Draw { seat, tiles: state.rack(seat).clone() };
        state.seats().try_for_each(|seat| draft.push(draw(seat)))
    };
    let Game { rules, players, .. } = fixture.game.clone();
    fixture.game = Game::new(rules, players, setup, GameKind::Position, begin).unwrap();
    fixture.step(|draft, engine| draft.make(&best(draft, engine, Ranking::Score)));
    let greedy = fixture.first_verdict(Depth::Quick);
    assert!(greedy.lost_endgame && greedy.rank > 1 && greedy.is_exact());
    assert!(greedy.cost().win >= Some(0.5));
    assert_eq!(greedy.fault.map(|fault| fault.cause), Some(Cause::Endgame));

    fixture.game.history.undo(1);
    fixture.step(|draft, _| draft.make(&greedy.best.action));
    let right = fixture.first_verdict(Depth::Quick);
    assert_eq!((right.lost_endgame, right.rank, right.cost().equity), (false, 1, Equity::ZERO));
}

#[test]
fn a_simulated_review_is_the_same_on_any_threads_and_luck_ignores_the_move() {
    let [weak, again, strong] = [("AT", 1), ("AT", 3), ("RETAINS", 1)].map(|(word, threads)| {
        let mut fixture = Fixture::new(RuleSet::Standard, 2);
        fixture.open_with(word);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| fixture.review(None, Depth::Quick))
    });
    assert_eq!(weak, again);
    assert_eq!(weak.turns[0].verdict.as_ref().unwrap().method, Method::Simulation);
    assert_eq!((weak.mistakes[0].fault.cause, strong.mistakes.len()), (Cause::MissedBingo, 0));
    let [weak, strong] = [&weak, &strong].map(|review| Totals::of(review, Seat(0)));
    assert!(weak.accuracy() < Some(0.5) && strong.accuracy() > Some(0.8));
    assert!(weak.luck == strong.luck && weak.luck.unwrap().equity > Points(15).into());
}

#[test]
fn a_stop_keeps_no_half_judged_turn() {
    let mut fixture = Fixture::new(RuleSet::Standard, 2);
    fixture.open_with("AT");
    let (steps, stop) = (fixture.game.history.current_line(), AtomicBool::new(true));
    let (odds, control) =
        (WinTable::built_in(&Layout::standard()), SearchControl::new(&stop, None));
    let stopped =
        review(&fixture.engine, &fixture.game, &steps, Options::new(Depth::Deep, &odds), control);
    assert!(stopped.stopped && stopped.turns.is_empty() && stopped.mistakes.is_empty());
}
