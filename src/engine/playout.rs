//! A game stripped down for playing millions of times: no events, no history, nothing checked.

use super::movegen::Grid;
use super::{Choice, Engine, Equity, Outlook};
use crate::game::{Board, Move};
use crate::tiles::{Chance, Hand, Points, Seed, TILE_CODES, Tile};
use std::collections::VecDeque;

/// For one seat or two.
#[derive(Clone, Debug)]
pub struct Playout {
    pub grid: Grid,
    pub hands: [Hand; 2],
    /// Seat 0 draws from the front and seat 1 from the back, so that one seat's choices disturb
    /// the other's draws as little as possible. That makes paired games more alike.
    bag: VecDeque<Tile>,
    /// How many of each tile are in the bag and the hands.
    off_board: [u16; TILE_CODES],
    seats: usize,
    /// The value of what each seat kept on its last turn.
    kept: [Equity; 2],
    pub scores: [Points; 2],
    pub to_move: usize,
    scoreless: usize,
    pub over: bool,
    chance: Chance,
}

impl Playout {
    /// A new game for two, dealt by the seed.
    pub fn dealt(engine: &Engine, seed: Seed) -> Playout {
        let (grid, all) =
            (Grid::of(&Board::empty(engine.rules.layout.side()), engine), engine.rules.tiles.all());
        let start = Outlook {
            grid: &grid,
            hand: &Hand::default(),
            unseen: all.counts(),
            bag: all.len(),
            seats: 2,
            spread: Points::ZERO,
            scoreless: 0,
        };
        let mut playout = Playout::sampled(&start, &all, &Hand::default(), seed);
        (0..2).for_each(|seat| playout.refill(seat, engine));
        playout
    }

    /// One guess at what the mover, who becomes seat 0, cannot see. The opponent holds `known`
    /// and is filled up from `hidden`, the other unseen tiles.
    pub fn sampled(outlook: &Outlook, hidden: &Hand, known: &Hand, seed: Seed) -> Playout {
        let mut chance = Chance::new(seed);
        let mut tiles = hidden.tiles().to_vec();
        chance.shuffle(&mut tiles);
        let theirs = known.iter().chain(tiles.drain(outlook.bag.min(tiles.len())..)).collect();
        let mut off_board = outlook.unseen;
        outlook.hand.iter().for_each(|tile| off_board[tile.index()] += 1);
        Playout {
            grid: outlook.grid.clone(),
            hands: [outlook.hand.clone(), theirs],
            bag: tiles.into(),
            off_board,
            seats: outlook.seats,
            kept: Default::default(),
            scores: [outlook.spread, Points::ZERO],
            to_move: 0,
            scoreless: outlook.scoreless,
            over: false,
            chance,
        }
    }

    /// The same game on another grid, such as one with the coming move already laid.
    pub fn with_grid(&self, grid: &Grid) -> Playout {
        Playout {
            grid: grid.clone(),
            hands: self.hands.clone(),
            bag: self.bag.clone(),
            chance: self.chance.clone(),
            ..*self
        }
    }

    pub fn bag_count(&self) -> usize {
        self.bag.len()
    }

    pub fn is_solitaire(&self) -> bool {
        self.seats == 1
    }

    /// Seat 0's lead.
    pub fn spread(&self) -> Points {
        self.scores[0] - self.scores[1]
    }

    /// Seat 0's lead, counting what the seats last kept while there is a bag to draw to it from.
    pub fn standing(&self) -> Equity {
        let [ours, theirs] = self
            .kept
            .map(|kept| if self.over || self.bag.is_empty() { Equity::ZERO } else { kept });
        Equity::from(self.spread()) + ours - theirs
    }

    /// What the player to move can see.
    pub fn outlook(&self) -> Outlook<'_> {
        let hand = &self.hands[self.to_move];
        let mut unseen = self.off_board;
        hand.iter().for_each(|tile| unseen[tile.index()] -= 1);
        let spread = if self.to_move == 0 { self.spread() } else { -self.spread() };
        Outlook {
            grid: &self.grid,
            hand,
            unseen,
            bag: self.bag.len(),
            seats: self.seats,
            spread,
            scoreless: self.scoreless,
        }
    }

    pub fn make(&mut self, choice: &Choice, engine: &Engine) {
        if let Move::Play(play) = &choice.action {
            self.grid.lay(play, engine);
        }
        self.account_for(choice, engine);
    }

    /// Everything of a move but laying its tiles, for when the grid is set otherwise or not needed.
    pub fn account_for(&mut self, choice: &Choice, engine: &Engine) {
        let seat = self.to_move;
        self.scoreless += 1;
        match &choice.action {
            Move::Play(play) => {
                for (_, face) in play.laid() {
                    self.hands[seat].remove(face.tile());
                    self.off_board[face.tile().index()] -= 1;
                }
                self.refill(seat, engine);
                self.scores[seat] += choice.score;
                self.scoreless = 0;
            }
            Move::Exchange(tiles) => {
                self.hands[seat] = self.hands[seat].without(tiles.iter());
                self.refill(seat, engine);
                for tile in tiles.iter() {
                    self.bag.insert(self.chance.below(self.bag.len() + 1), tile);
                }
            }
            Move::Pass => self.refill(seat, engine),
        }
        self.to_move = (seat + 1) % self.seats;
        let worth = |seat: usize| engine.rules.tiles.worth(&self.hands[seat]);
        if self.hands[seat].is_empty() {
            self.scores[seat] += worth(1 - seat) * 2;
            self.over = true;
        } else if self.scoreless >= engine.rules.scoreless_limit {
            self.scores = [self.scores[0] - worth(0), self.scores[1] - worth(1)];
            self.over = true;
        }
    }

    fn refill(&mut self, seat: usize, engine: &Engine) {
        self.kept[seat] = engine.values.leaves.of_hand(&self.hands[seat]);
        while self.hands[seat].len() < engine.rules.hand_size {
            let Some(tile) = (if seat == 0 { self.bag.pop_front() } else { self.bag.pop_back() })
            else {
                break;
            };
            self.hands[seat].add(tile);
        }
    }
}
