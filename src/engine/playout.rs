//! The game state for rollouts and self-play: no events, no history, nothing checked.

use super::inference::RackSampler;
use super::movegen::{LaneBoard, MoveGenerator};
use super::ranks::RACK;
use super::{Candidate, Engine, Equity, Position, Ranking, SearchControl};
use crate::game::{Board, Move, Scoreless};
use crate::tiles::{Points, Rng, Seed, TILE_CODES, Tile, Tiles};
use smallvec::SmallVec;
use std::collections::VecDeque;

/// For one seat or two.
#[derive(Clone, Debug)]
pub struct Playout {
    pub board: LaneBoard,
    pub hands: [Tiles; 2],
    /// Seat 0 draws from the front and seat 1 from the back, so that one seat's choices disturb
    /// the other's draws as little as possible. That makes paired games more alike.
    bag: VecDeque<Tile>,
    off_board: [u16; TILE_CODES],
    seats: usize,
    /// What each seat kept on its last turn.
    leaves: [SmallVec<[Tile; RACK]>; 2],
    pub scores: [Points; 2],
    pub to_move: usize,
    scoreless: Scoreless,
    pub over: bool,
    rng: Rng,
}

impl Playout {
    /// A new game for two, dealt by the seed.
    pub fn dealt(engine: &Engine, seed: Seed) -> Playout {
        let (board, all) = (
            LaneBoard::of(&Board::empty(engine.rules.layout.side()), engine),
            engine.rules.tiles.all(),
        );
        let start = Position {
            board: &board,
            hand: &Tiles::default(),
            unseen: all.counts(),
            bag: all.len(),
            seats: 2,
            spread: Points::ZERO,
            scoreless: Scoreless::default(),
        };
        let mut playout = Playout::sampled(&start, &all, &RackSampler::default(), seed);
        (0..2).for_each(|seat| playout.refill(seat, engine));
        playout
    }

    /// One guess at what the mover, who becomes seat 0, cannot see: the position's `unseen`
    /// tiles, dealt by `racks`.
    pub fn sampled(
        position: &Position,
        unseen: &Tiles,
        racks: &RackSampler,
        seed: Seed,
    ) -> Playout {
        let mut rng = Rng::new(seed);
        let (theirs, tiles) = racks.deal(unseen, position.bag, &mut rng);
        let mut off_board = position.unseen;
        position.hand.iter().for_each(|tile| off_board[tile.index()] += 1);
        Playout {
            board: position.board.clone(),
            hands: [position.hand.clone(), theirs],
            bag: tiles.into(),
            off_board,
            seats: position.seats,
            leaves: Default::default(),
            scores: [position.spread, Points::ZERO],
            to_move: 0,
            scoreless: position.scoreless,
            over: false,
            rng,
        }
    }

    /// The same game on another board, such as one with the coming move already laid.
    pub fn with_board(&self, board: &LaneBoard) -> Playout {
        Playout {
            board: board.clone(),
            hands: self.hands.clone(),
            leaves: self.leaves.clone(),
            bag: self.bag.clone(),
            rng: self.rng.clone(),
            ..*self
        }
    }

    /// The same game with other draws to come.
    pub fn reshuffled(&self, seed: Seed) -> Playout {
        let mut game = Playout { rng: Rng::new(seed), ..self.clone() };
        game.rng.shuffle(game.bag.make_contiguous());
        game
    }

    pub fn bag_count(&self) -> usize {
        self.bag.len()
    }

    pub fn bag(&self) -> impl Iterator<Item = Tile> {
        self.bag.iter().copied()
    }

    pub fn is_solitaire(&self) -> bool {
        self.seats == 1
    }

    /// Seat 0's lead.
    pub fn spread(&self) -> Points {
        self.scores[0] - self.scores[1]
    }

    /// What a seat kept on its last turn, in order.
    pub fn leave(&self, seat: usize) -> &[Tile] {
        &self.leaves[seat]
    }

    /// By seat: what its leave is worth, while there is a bag to draw to it from.
    pub fn leave_values(&self, engine: &Engine) -> [Equity; 2] {
        let counts = !self.over && !self.bag.is_empty();
        let value = |leave: &[Tile]| engine.values.leaves.of_sorted(leave);
        self.leaves.each_ref().map(|leave| if counts { value(leave) } else { Equity::ZERO })
    }

    /// Seat 0's lead, counting the leaves.
    pub fn standing(&self, engine: &Engine) -> Equity {
        let [ours, theirs] = self.leave_values(engine);
        Equity::from(self.spread()) + ours - theirs
    }

    /// How many of each tile are in the bag and the hands.
    pub fn off_board(&self) -> &[u16; TILE_CODES] {
        &self.off_board
    }

    /// What the player to move can see.
    pub fn position(&self) -> Position<'_> {
        let hand = &self.hands[self.to_move];
        let mut unseen = self.off_board;
        hand.iter().for_each(|tile| unseen[tile.index()] -= 1);
        let spread = if self.to_move == 0 { self.spread() } else { -self.spread() };
        Position {
            board: &self.board,
            hand,
            unseen,
            bag: self.bag.len(),
            seats: self.seats,
            spread,
            scoreless: self.scoreless,
        }
    }

    pub fn make(&mut self, candidate: &Candidate, engine: &Engine) {
        if let Move::Play(play) = &candidate.action {
            self.board.lay(play, engine);
        }
        self.account_for(candidate, engine);
    }

    /// Plays on by equity until the game is over or the search is stopped. `visit` sees each move
    /// before it is made.
    pub fn play_out(
        &mut self,
        engine: &Engine,
        generator: &mut MoveGenerator,
        control: SearchControl,
        mut visit: impl FnMut(&Playout, &Candidate),
    ) {
        while !self.over && !control.is_stopped() {
            let best = engine.best(&self.position(), Ranking::Equity, generator, control.quiet());
            visit(self, &best);
            self.make(&best, engine);
        }
    }

    /// Everything of a move but laying its tiles, for when the board is set otherwise or not needed.
    pub fn account_for(&mut self, candidate: &Candidate, engine: &Engine) {
        let seat = self.to_move;
        self.scoreless = self.scoreless.after(&candidate.action);
        match &candidate.action {
            Move::Play(play) => {
                for (_, face) in play.laid() {
                    self.hands[seat].remove(face.tile());
                    self.off_board[face.tile().index()] -= 1;
                }
                self.refill(seat, engine);
                self.scores[seat] += candidate.score;
            }
            Move::Exchange(tiles) => {
                self.hands[seat] = self.hands[seat].without(tiles.iter());
                self.refill(seat, engine);
                for tile in tiles.iter() {
                    self.bag.insert(self.rng.below(self.bag.len() + 1), tile);
                }
            }
            Move::Pass => self.refill(seat, engine),
        }
        self.to_move = (seat + 1) % self.seats;
        let worth = |seat: usize| engine.rules.tiles.worth(&self.hands[seat]);
        if self.hands[seat].is_empty() {
            self.scores[seat] += worth(1 - seat) * 2;
            self.over = true;
        } else if self.scoreless.ends_game(&engine.rules) {
            self.scores = [self.scores[0] - worth(0), self.scores[1] - worth(1)];
            self.over = true;
        }
    }

    fn refill(&mut self, seat: usize, engine: &Engine) {
        self.leaves[seat] = SmallVec::from_slice(self.hands[seat].tiles());
        while self.hands[seat].len() < engine.rules.hand_size {
            let Some(tile) = (if seat == 0 { self.bag.pop_front() } else { self.bag.pop_back() })
            else {
                break;
            };
            self.hands[seat].add(tile);
        }
    }
}
