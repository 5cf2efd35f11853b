//! A node of the beam search: a position, linked to its parent.
//!
//! It holds no board: lines share their beginnings, and a thread lays the tiles again as it goes
//! from one line to its neighbour. A line that no beam holds any more frees itself.

use super::large_hand::LargeHand;
use super::reservation::Reservation;
use crate::engine::Engine;
use crate::engine::movegen::LaneBoard;
use crate::game::{Move, Play, Rules, State};
use crate::tiles::{Bag, Points, Tile, Tiles, mix};
use std::borrow::Cow;
use std::sync::Arc;

pub struct Node {
    before: Option<(Arc<Node>, Move)>,
    pub score: Points,
    pub hand: Tiles,
    /// Only on lines that play from a part of the hand. Those make no exchanges.
    pub large_hand: Option<Box<LargeHand>>,
    /// The bag as of the last exchange, of which `drawn` tiles have gone since.
    bag: Arc<Bag>,
    drawn: usize,
    pub scoreless: usize,
    /// How many more exchanges it may make by choice.
    pub exchanges: usize,
    /// The same for the same tiles and exchanges in whatever order, and `shape` for the same squares.
    pub hash: u64,
    pub shape: u64,
}

impl Node {
    pub fn first(state: &State, exchanges: usize) -> Arc<Node> {
        Arc::new(Node {
            before: None,
            score: state.score(state.to_move),
            hand: state.rack(state.to_move).known.clone(),
            large_hand: None,
            bag: Arc::new(state.pool().clone()),
            drawn: 0,
            scoreless: state.scoreless.turns as usize,
            exchanges,
            hash: 0,
            shape: 0,
        })
    }

    /// The same first node, to be played from in that way.
    pub fn with_large_hand(&self, large_hand: LargeHand) -> Arc<Node> {
        Arc::new(Node {
            before: None,
            hand: self.hand.clone(),
            large_hand: Some(large_hand.into()),
            bag: self.bag.clone(),
            exchanges: 0,
            ..*self
        })
    }

    /// The tiles that plays are made from.
    pub fn rack(&self) -> &Tiles {
        self.large_hand.as_ref().map_or(&self.hand, |large| &large.rack)
    }

    /// Those that have been played, and those still to be.
    pub fn reservations(&self) -> (&[Reservation], &[Reservation]) {
        self.large_hand.as_ref().map_or((&[], &[]), |large| large.reservations())
    }

    /// The tiles that will come to the rack, in order.
    pub fn upcoming(&self) -> Cow<'_, [Tile]> {
        let bag = self.coming();
        self.large_hand.as_ref().map_or(bag.into(), |large| large.upcoming(bag).into())
    }

    /// How many of them come after spending so many.
    pub fn refill_after(&self, spent: usize, rules: &Rules) -> usize {
        let draws = self.draws_after(spent, rules);
        self.large_hand.as_ref().map_or(draws, |large| large.refill(spent, &self.coming()[..draws]))
    }

    /// The bag, next tile first.
    pub fn coming(&self) -> &[Tile] {
        &self.bag.order()[self.drawn..]
    }

    pub fn tiles_left(&self) -> usize {
        self.hand.len() + self.coming().len()
    }

    /// How many tiles are drawn after spending so many.
    fn draws_after(&self, spent: usize, rules: &Rules) -> usize {
        (rules.hand_size + spent - self.hand.len()).min(self.coming().len())
    }

    /// The exchanges left, as far as there are hands to spend them on.
    pub fn useful_exchanges(&self) -> f32 {
        self.exchanges.min(self.coming().len()) as f32
    }

    /// The total if the game ended here.
    pub fn total(&self, rules: &Rules) -> Points {
        self.score - rules.tiles.worth(&self.hand)
    }

    /// The hash and the shape that a play leads to.
    pub fn hashes_after(&self, play: &Play) -> (u64, u64) {
        play.tiles().fold((self.hash, self.shape), |(hash, shape), (square, face)| {
            let square = mix((square.row() << 8 | square.column()) as u64);
            let face = face.letter().index() << 1 | usize::from(face.is_blank());
            (hash ^ mix(square ^ face as u64), shape ^ square)
        })
    }

    pub fn hash_after_exchange(&self, tiles: &Tiles) -> u64 {
        let parts = tiles.iter().map(Tile::index).chain([self.scoreless, self.tiles_left()]);
        parts.fold(self.hash, |hash, part| mix(hash ^ part as u64))
    }

    /// `score` is the move's own. Only an exchange `by_choice` uses up one of those allowed.
    pub fn after(
        self: &Arc<Node>,
        action: &Move,
        score: Points,
        by_choice: bool,
        rules: &Rules,
    ) -> Arc<Node> {
        Arc::new(match action {
            Move::Play(play) => self.after_play(play, score, rules),
            _ => self.after_exchange(action, by_choice, rules),
        })
    }

    fn after_play(self: &Arc<Node>, play: &Play, score: Points, rules: &Rules) -> Node {
        let mut hand = self.hand.without(play.laid().map(|(_, face)| face.tile()));
        let draws = self.draws_after(play.len(), rules);
        hand.extend(self.coming()[..draws].iter().copied());
        let (hash, shape) = self.hashes_after(play);
        let after = |large: &LargeHand| large.after(play, &self.coming()[..draws], rules).into();
        Node {
            before: Some((self.clone(), Move::Play(*play))),
            score: self.score + score,
            hand,
            large_hand: self.large_hand.as_deref().map(after),
            bag: self.bag.clone(),
            drawn: self.drawn + draws,
            scoreless: 0,
            exchanges: self.exchanges,
            hash,
            shape,
        }
    }

    /// Does to the bag just what `Draft::exchange` does.
    fn after_exchange(self: &Arc<Node>, exchange: &Move, by_choice: bool, rules: &Rules) -> Node {
        let (mut bag, mut hand) = (Bag::clone(&self.bag), exchange.leave(&self.hand));
        let tiles = self.hand.without(hand.iter());
        for &tile in &self.bag.order()[..self.drawn] {
            bag.draw(tile);
        }
        bag.put_back(tiles.iter());
        let draws: Tiles = bag.order().iter().copied().take(rules.hand_size - hand.len()).collect();
        hand.extend(draws.iter().filter(|&tile| bag.draw(tile)));
        let shuffled = bag.reshuffled(tiles.len());
        bag.reorder(&shuffled);
        Node {
            before: Some((self.clone(), exchange.clone())),
            hash: self.hash_after_exchange(&tiles),
            hand,
            large_hand: None,
            bag: Arc::new(bag),
            drawn: 0,
            scoreless: self.scoreless + 1,
            exchanges: self.exchanges - usize::from(by_choice),
            ..**self
        }
    }

    /// This node and those before it, back to the first.
    pub fn ancestors(self: &Arc<Node>) -> impl Iterator<Item = &Arc<Node>> {
        std::iter::successors(Some(self), |node| node.before.as_ref().map(|(before, _)| before))
    }

    pub fn moves(self: &Arc<Node>) -> Vec<Move> {
        let steps = self.ancestors().filter_map(|node| node.before.as_ref());
        let mut moves: Vec<Move> = steps.map(|(_, candidate)| candidate.clone()).collect();
        moves.reverse();
        moves
    }

    /// Sorting by this puts lines with the same beginning side by side.
    pub fn path(self: &Arc<Node>) -> Vec<u16> {
        let mut path: Vec<u16> = self.ancestors().map(|node| node.hash as u16).collect();
        path.reverse();
        path
    }
}

/// The boards along the line that a thread looked at last.
pub struct BoardStack {
    /// The nodes after the first. `boards` has the first one's board too, and spares at the end.
    nodes: Vec<Arc<Node>>,
    boards: Vec<LaneBoard>,
}

impl BoardStack {
    pub fn new(first: &LaneBoard) -> BoardStack {
        BoardStack { nodes: Vec::new(), boards: vec![first.clone()] }
    }

    pub fn of(&mut self, node: &Arc<Node>, engine: &Engine) -> &LaneBoard {
        let line: Vec<_> = node.ancestors().collect();
        let line = line.into_iter().rev().skip(1);
        let shared = line.clone().zip(&self.nodes).take_while(|(a, b)| Arc::ptr_eq(a, b)).count();
        self.nodes.truncate(shared);
        for node in line.skip(shared) {
            self.nodes.push(node.clone());
            let turn = self.nodes.len();
            match self.boards.split_at_mut(turn) {
                ([.., before], [board, ..]) => board.clone_from(before),
                _ => self.boards.push(self.boards[turn - 1].clone()),
            }
            if let Some((_, Move::Play(play))) = &node.before {
                self.boards[turn].lay(play, engine);
            }
        }
        &self.boards[self.nodes.len()]
    }
}
