//! From a move and a draw to the endgames that follow.
//!
//! After a play that empties the bag there is just one. Where tiles stay in the bag, neither side
//! can see the other's rack, and exact play is out of reach. Then it is *assumed* that the opponent
//! finds the most damaging of their few best replies by equity, that both sides go on with their
//! best move by equity until the bag is empty, and that the bag is drawn in one random order.

use super::MOST_ENUMERATED;
use super::draws::Draw;
use crate::engine::endgame::Endgame;
use crate::engine::movegen::LaneBoard;
use crate::engine::{Candidate, Engine, Position, Ranking, SearchControl};
use crate::game::{Move, View};
use crate::tiles::{Points, Tile};

/// How many of the opponent's replies are tried after a move that leaves tiles in the bag. The worst
/// of them is chosen with a sight of all tiles, which is further from the truth the more are unseen.
pub fn replies_tried(bag: usize) -> usize {
    if bag > MOST_ENUMERATED { 2 } else { 5 }
}

/// Where a line of play stands once the bag no longer matters.
#[derive(Clone, Debug)]
pub enum Continuation {
    Endgame(Endgame),
    /// With the final spread of the seat in view.
    Over(Points),
}

/// A game with every tile known. Side 0 is the seat in view.
#[derive(Clone)]
struct Line {
    position: Endgame,
    /// Drawn from the front.
    bag: Vec<Tile>,
}

/// How many tiles the mover draws after a move.
pub fn tiles_drawn(view: &View, action: &Move) -> usize {
    view.rules.hand_size.saturating_sub(action.leave(&view.hand).len()).min(view.bag)
}

pub fn empties_bag(view: &View, action: &Move) -> bool {
    tiles_drawn(view, action) == view.bag && !matches!(action, Move::Exchange(_))
}

/// Whether what follows the move rests on no assumption.
pub fn is_certain(view: &View, action: &Move) -> bool {
    view.scoreless.after(action).ends_game(view.rules) || empties_bag(view, action)
}

/// What may follow; the opponent chooses. `board` is the view's.
pub fn continuations(
    engine: &Engine,
    view: &View,
    board: &LaneBoard,
    candidate: &Candidate,
    draw: &Draw,
) -> Vec<Continuation> {
    let position = Endgame {
        plays: Vec::new(),
        racks: [view.hand.clone(), view.unseen.without(draw.bag.iter())],
        mover: 0,
        spread: view.spread(),
        scoreless: view.scoreless,
    };
    let bag = draw.drawn.iter().chain(draw.rest.iter().copied()).collect();
    let mut line = Line { position, bag };
    if let Some(end) = line.make(candidate, engine) {
        return vec![end];
    }
    let follow = |mut reply: Candidate| {
        let mut line = line.clone();
        loop {
            if let Some(end) = line.make(&reply, engine) {
                return end;
            }
            reply = line.best_moves(1, board, engine).swap_remove(0);
        }
    };
    line.best_moves(replies_tried(view.bag), board, engine).into_iter().map(follow).collect()
}

impl Line {
    /// Makes a move and draws. Gives where the line stands, if the bag is empty or the game over.
    fn make(&mut self, candidate: &Candidate, engine: &Engine) -> Option<Continuation> {
        let (position, rules) = (&mut self.position, &engine.rules);
        let rack = &mut position.racks[position.mover];
        *rack = candidate.action.leave(rack);
        let count = rules.hand_size.saturating_sub(rack.len()).min(self.bag.len());
        rack.extend(self.bag.drain(..count));
        position.scoreless = position.scoreless.after(&candidate.action);
        match &candidate.action {
            Move::Play(play) => position.plays.push(*play),
            Move::Exchange(tiles) => self.bag.extend(tiles.iter()),
            Move::Pass => {}
        }
        position.spread += if position.mover == 0 { candidate.score } else { -candidate.score };
        position.mover = 1 - position.mover;
        if position.scoreless.ends_game(rules) {
            let [ours, theirs] = position.racks.each_ref().map(|rack| rules.tiles.worth(rack));
            return Some(Continuation::Over(position.spread - ours + theirs));
        }
        self.bag.is_empty().then(|| Continuation::Endgame(position.clone()))
    }

    /// By equity, from what the side to move can see. There is always the pass.
    fn best_moves(&self, count: usize, start: &LaneBoard, engine: &Engine) -> Vec<Candidate> {
        let Endgame { plays, racks, mover, spread, scoreless } = &self.position;
        let (mut board, mut unseen) = (start.clone(), racks[1 - mover].clone());
        plays.iter().for_each(|play| board.lay(play, engine));
        unseen.extend(self.bag.iter().copied());
        let position = Position {
            board: &board,
            hand: &racks[*mover],
            unseen: unseen.counts(),
            bag: self.bag.len(),
            seats: 2,
            spread: if *mover == 0 { *spread } else { -*spread },
            scoreless: *scoreless,
        };
        engine.top(&position, Ranking::Equity, count, |_| true, SearchControl::none())
    }
}
