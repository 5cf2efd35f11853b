//! The general generator: from each square where a word could start, follow the word graph along
//! the lane, spending a real tile where the hand has one and a blank where it has not.

use super::{Lane, Offer};
use crate::engine::{Equity, Sink, Watch};
use crate::game::{Direction, MAX_SIDE, Play};
use crate::tiles::{Face, Letters, TILE_CODES, Tile};
use crate::words::{Graph, Node};

struct Walk<'a, S> {
    offer: Offer<'a, S>,
    graph: &'a Graph,
    lane: &'a Lane,
    anchors: u32,
    /// The tiles not yet on the way, and the letters among them.
    held: [u16; TILE_CODES],
    letters: Letters,
    play: Play,
    /// By the number of tiles laid.
    best_subsets: [Equity; MAX_SIDE + 1],
}

pub fn search<S: Sink>(offer: Offer<S>, watch: Watch) {
    let (engine, grid, holding) = (offer.engine, offer.grid, offer.holding);
    let best_subset = |count| {
        if count <= holding.hand.len() {
            offer.worth.best_subset(holding, count)
        } else {
            Equity::LOWEST
        }
    };
    let mut walk = Walk {
        best_subsets: std::array::from_fn(best_subset),
        offer,
        graph: engine.graph(),
        lane: &grid.lanes()[0],
        anchors: 0,
        held: holding.counts,
        letters: holding.hand.letters(),
        play: Play::default(),
    };
    for (index, lane) in grid.lanes().iter().enumerate() {
        let (direction, number) = grid.locate(index);
        (walk.lane, walk.anchors, walk.play) =
            (lane, grid.anchors(index, engine), Play::new(direction, number));
        for start in (0..grid.side()).filter(|&start| start == 0 || !lane.is_taken(start - 1)) {
            let ahead = walk.anchors >> start;
            if grid.is_empty() && engine.rules.hand_size == 1 {
                walk.lay_lone_tile(start);
            } else if ahead != 0
                && (lane.is_taken(start) || (ahead.trailing_zeros() as usize) < holding.hand.len())
            {
                walk.extend(walk.graph.root(), start);
            }
            if watch.is_stopped() {
                return;
            }
        }
        watch.report((index + 1) as f32 / grid.lanes().len() as f32, || "finding plays".to_owned());
    }
}

impl<S: Sink> Walk<'_, S> {
    /// With hands of one, the first play is a single tile, which need not be a word.
    fn lay_lone_tile(&mut self, place: usize) {
        for letter in self
            .playable(self.offer.engine.rules.tiles.letters())
            .filter(|_| self.anchors >> place & 1 != 0)
        {
            let mut play = self.play;
            play.put(place, Face::new(letter, false));
            self.offer.word(&play, self.best_subsets[1]);
        }
    }

    #[inline]
    fn playable(&self, wanted: Letters) -> Letters {
        if self.held[Tile::BLANK.index()] > 0 { wanted } else { wanted & self.letters }
    }

    /// Carries on from `node`, which spells the lane up to `place`.
    fn extend(&mut self, node: Node, place: usize) {
        let run = place..place + (self.lane.taken >> place).trailing_ones() as usize;
        let Some(node) = self.graph.follow(node, self.lane.letters(run.clone())) else { return };
        let (place, laid) = (run.end, self.play.place_bits());
        // A lone tile that makes a word each way is listed across only.
        let is_twin = laid.is_power_of_two()
            && self.play.direction() == Direction::Down
            && laid & self.lane.hooked != 0;
        if node.ends_word() && laid & self.anchors != 0 && !is_twin {
            self.offer.word(&self.play, self.best_subsets[self.play.len()]);
        }
        if place == self.offer.grid.side() {
            return;
        }
        let letters = self.letters;
        for letter in self.playable(node.next() & self.lane.allowed[place]) {
            let spent = if letters.contains(letter) { letter } else { Tile::BLANK };
            self.held[spent.index()] -= 1;
            self.letters =
                if self.held[letter.index()] == 0 { letters.without(letter) } else { letters };
            self.play.put(place, Face::new(letter, false));
            self.extend(self.graph.child(node, letter), place + 1);
            self.held[spent.index()] += 1;
        }
        self.letters = letters;
        self.play.take(place);
    }
}
