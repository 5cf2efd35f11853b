//! For tests: small positions, and a search that prunes nothing and asks the referee about everything.

use super::Solution;
use crate::game::Scoreless;
use crate::game::{
    Board, Direction, Draft, EndingRule, Event, Layout, Move, Play, Premium, Rules, Seat, Setup,
    Square, State, View,
};
use crate::tiles::{Bag, Face, Points, Rng, Seed, Tile, TileKind, TileSet, Tiles};
use crate::words::{Dawg, Lexicon};
use std::collections::HashMap;

/// Few enough words that a blank has few readings. Nothing takes the Q but QAT.
const WORDS: &str =
    "AT TA AS ET ES ATE EAT TEA SAT SET SEA TAT QAT SEAT EATS TEAS TEST STATE TASTE";

/// A position for two, with seat 0 to move.
pub struct Case {
    pub rules: Rules,
    pub state: State,
    pub words: Dawg,
}

impl Case {
    /// The tile set is cut down to the tiles on the board, in the hands and in the bag.
    fn new(
        mut rules: Rules,
        words: Dawg,
        board: Board,
        hands: [Tiles; 2],
        bag: &Tiles,
        scoreless: usize,
    ) -> Case {
        let held: Tiles = hands.iter().chain([bag]).flat_map(Tiles::iter).collect();
        let all: Tiles = board.tiles().map(|(_, face)| face.tile()).chain(held.iter()).collect();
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
    pub fn small(seed: u64) -> Case {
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
        Case::new(rules, words, board(rows[seed as usize % 5]), hands, &Tiles::default(), scoreless)
    }

    /// The same board and rules with other tiles.
    pub fn dealt(&self, hands: [Tiles; 2], bag: &Tiles) -> Case {
        let (rules, board) = (self.rules.clone(), self.state.board().clone());
        Case::new(rules, self.words.clone(), board, hands, bag, self.state.scoreless.turns as usize)
    }

    pub fn english(rows: &str, hands: [&str; 2]) -> Case {
        let rules = Rules::standard();
        let hands = hands.map(|hand| rules.tiles.read_rack(hand).unwrap());
        Case::new(rules, Lexicon::built_in().dawg, board(rows), hands, &Tiles::default(), 0)
    }

    pub fn view(&self) -> View<'_> {
        View::of_mover(&self.rules, &self.state)
    }

    /// Every way to lay tiles in a row or a column that the referee accepts, and the pass.
    pub fn moves(&self, state: &State) -> Vec<Move> {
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
                if connects
                    && draft.score(&longer).is_ok_and(|it| it.phonies(&self.words).count() == 0)
                {
                    moves.push(Move::Play(longer));
                }
            }
        }
        moves.sort();
        moves.dedup();
        moves
    }

    /// What a move changes the mover's spread by, with best play after it.
    pub fn judge(&self, state: &State, candidate: &Move, seen: &mut Seen) -> Points {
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

    pub fn assert_replays(&self, solution: &Solution) {
        let mut draft = Draft::new(&self.rules, &self.state);
        for candidate in &solution.line {
            if let Move::Play(play) = candidate {
                assert_eq!(draft.score(play).unwrap().phonies(&self.words).count(), 0);
            }
            draft.make(candidate).unwrap();
        }
        assert!(draft.state().is_over());
        assert_eq!(spread(draft.state(), Seat(0)), solution.value);
    }
}

pub type Seen = HashMap<(Board, Tiles, Seat, Scoreless), Points>;

pub fn spread(state: &State, seat: Seat) -> Points {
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

pub fn on_threads<T: Send>(threads: usize, work: impl FnOnce() -> T + Send) -> T {
    rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(work)
}
