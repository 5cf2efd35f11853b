//! The solver against a search that prunes nothing and asks the referee about everything.

use super::{NoEndgame, Solution, price, solve};
use crate::engine::SearchControl;
use crate::game::{
    Board, Direction, Draft, EndingRule, Event, Layout, Move, Play, Premium, Rules, Seat, Setup,
    Square, State, View,
};
use crate::tiles::{Bag, Face, Hand, Points, Rng, Seed, Tile, TileKind, TileSet};
use crate::words::{Dawg, Lexicon};
use std::collections::HashMap;
use std::time::Duration;

/// Few enough words that a blank has few readings. Nothing takes the Q but QAT.
const WORDS: &str =
    "AT TA AS ET ES ATE EAT TEA SAT SET SEA TAT QAT SEAT EATS TEAS TEST STATE TASTE";

/// A position with the bag empty.
struct Case {
    rules: Rules,
    state: State,
    words: Dawg,
}

impl Case {
    /// The tile set is cut down to the tiles on the board and in the hands.
    fn new(
        mut rules: Rules,
        words: Dawg,
        board: Board,
        hands: [Hand; 2],
        scoreless: usize,
    ) -> Case {
        let held: Hand = hands.iter().flat_map(Hand::iter).collect();
        let all: Hand = board.tiles().map(|(_, face)| face.tile()).chain(held.iter()).collect();
        let kinds = rules.tiles.tiles().zip(rules.tiles.kinds());
        let kinds = kinds.map(|(tile, kind)| TileKind { count: all.count(tile), ..kind.clone() });
        rules.tiles = TileSet::new("test", kinds.collect()).unwrap().into();
        let (scores, bag) = (vec![Points::ZERO; 2], Bag::shuffled(&held, Seed(0)));
        let setup = Setup { board, scores, to_move: Seat(0), scoreless, bag };
        let mut draft = Draft::new(&rules, &State::new(&setup, &rules).unwrap());
        for (seat, hand) in hands.into_iter().enumerate() {
            draft.push(Event::Draw { seat: Seat(seat), tiles: hand.into() }).unwrap();
        }
        let state = draft.into_parts().1;
        Case { rules, state, words }
    }

    /// A small board with random premiums, rules and hands.
    fn small(seed: u64) -> Case {
        let mut rng = Rng::new(Seed(seed));
        let mut rules = Rules::standard();
        let mut pick = |signs: &str| char::from(signs.as_bytes()[rng.below(signs.len())]);
        let mut row = || (0..5).map(|_| Premium::from_sign(pick("....'\"-")).unwrap()).collect();
        let rows = (0..5).map(|_| row()).collect();
        rules.layout = Layout::new("small", rows, Square::new(2, 2)).unwrap().into();
        rules.scoreless_limit = [1, 2, 3, 6][seed as usize % 4];
        rules.ending =
            [EndingRule::Tournament, EndingRule::Home][usize::from(seed.is_multiple_of(3))];
        let hands = [2 + seed % 2, 1 + seed % 3].map(|size| {
            let tiles: String = (0..size).map(|_| pick("AAEESTTTQ?")).collect();
            rules.tiles.read_rack(&tiles).unwrap()
        });
        let words = Dawg::of(WORDS.split(' ').map(|word| rules.tiles.read_word(word).unwrap()));
        let rows =
            ["5/5/1EAT1/5/5", "5/1S3/1EAT1/1T3/5", "TEsT1/A4/T4/5/5", "5/5/5/5/5", "5/5/5/5/3AT"];
        let scoreless = rng.below(rules.scoreless_limit);
        Case::new(rules, words, board(rows[seed as usize % 5]), hands, scoreless)
    }

    fn english(rows: &str, hands: [&str; 2]) -> Case {
        let rules = Rules::standard();
        let hands = hands.map(|hand| rules.tiles.read_rack(hand).unwrap());
        Case::new(rules, Lexicon::built_in().dawg, board(rows), hands, 0)
    }

    fn view(&self) -> View<'_> {
        View::of_mover(&self.rules, &self.state)
    }

    /// Every way to lay tiles in a row or a column that the referee accepts, and the pass.
    fn moves(&self, state: &State) -> Vec<Move> {
        let (draft, side) = (Draft::new(&self.rules, state), state.board().side());
        let (mut moves, hand) = (vec![Move::Pass], &state.rack(state.to_move).known);
        let letters = self.rules.tiles.read_word("AEQST").unwrap();
        let starts = (0..side * side).flat_map(|at| Direction::BOTH.map(|way| (way, at)));
        let mut open: Vec<_> =
            starts.map(|(way, at)| (Play::new(way, at / side), at % side)).collect();
        while let Some((play, place)) = open.pop() {
            let free =
                |&at: &usize| state.board().at(play.direction().square(play.lane(), at)).is_none();
            let Some(place) = (place..side).find(free) else { continue };
            let left = hand.without(play.spent().iter());
            let faces = letters
                .iter()
                .flat_map(|&letter| [false, true].map(|blank| Face::new(letter, blank)));
            for face in faces.filter(|face| left.count(face.tile()) > 0) {
                let mut longer = play;
                longer.put(place, face);
                open.push((longer, place + 1));
                let connects = longer.check(state.board(), &self.rules).is_ok();
                if connects && draft.price(&longer, Some(&self.words)).is_ok() {
                    moves.push(Move::Play(longer));
                }
            }
        }
        moves.sort();
        moves.dedup();
        moves
    }

    /// What a move changes the mover's spread by, with best play after it.
    fn judge(&self, state: &State, candidate: &Move, seen: &mut Seen) -> Points {
        let mut draft = Draft::new(&self.rules, state);
        draft.make(candidate).unwrap();
        let next = draft.state();
        let change = spread(next, state.to_move) - spread(state, state.to_move);
        if next.is_over() {
            return change;
        }
        let hand = next.rack(Seat(0)).known.clone();
        let key = (next.board().clone(), hand, next.to_move, next.scoreless);
        if !seen.contains_key(&key) {
            let best = self.moves(next).iter().map(|reply| self.judge(next, reply, seen)).max();
            seen.insert(key.clone(), best.unwrap());
        }
        change - seen[&key]
    }

    fn assert_replays(&self, solution: &Solution) {
        let mut draft = Draft::new(&self.rules, &self.state);
        for candidate in &solution.line {
            if let Move::Play(play) = candidate {
                draft.price(play, Some(&self.words)).unwrap();
            }
            draft.make(candidate).unwrap();
        }
        assert!(draft.state().is_over());
        assert_eq!(spread(draft.state(), Seat(0)), solution.value);
    }
}

type Seen = HashMap<(Board, Hand, Seat, usize), Points>;

fn spread(state: &State, seat: Seat) -> Points {
    state.score(seat) - state.score(Seat(1 - seat.0))
}

/// Rows parted by `/`, with numbers for empty squares and lower case for blanks.
fn board(rows: &str) -> Board {
    let mut board = Board::empty(rows.split('/').count());
    for (row, text) in rows.split('/').enumerate() {
        let (mut column, mut gap) = (0, 0);
        for sign in text.chars() {
            if let Some(digit) = sign.to_digit(10) {
                gap = gap * 10 + digit as usize;
                continue;
            }
            column += std::mem::take(&mut gap);
            let letter = Tile::from_index(sign.to_ascii_uppercase() as usize - '@' as usize);
            board.put(Square::new(row, column), Face::new(letter, sign.is_lowercase()));
            column += 1;
        }
    }
    board
}

fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}

fn long_endgame() -> Case {
    let rows = "15/2C12/2O12/2W6TUCKED/2AA4SATIETY/R1GI1MOTHIEST1V/E1ER2I7O/c2FENDY5NU/L1TI2I6AR/\
        A1HE1JA6Z1/D1EL1A7I1/SNOD1G1POP5/1ER2GLOBOIdS2/1FE5EXO4/2MANQUE7";
    Case::english(rows, ["ILNNRUW", "ABRV"])
}

#[test]
fn every_first_move_is_priced_as_brute_force_prices_it() {
    let mut stuck = 0;
    for seed in 0..60 {
        let (case, mut seen) = (Case::small(seed), Seen::new());
        let moves = case.moves(&case.state);
        let values: Vec<Points> =
            moves.iter().map(|candidate| case.judge(&case.state, candidate, &mut seen)).collect();
        let priced = price(&case.view(), &case.words, &moves, SearchControl::none()).unwrap();
        for ((candidate, &value), solution) in moves.iter().zip(&values).zip(&priced) {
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
        price(&case.view(), &case.words, &exchange, SearchControl::none()),
        Err(NoEndgame::Illegal)
    );
}
