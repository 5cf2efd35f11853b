//! The general generator, a depth-first search of the DAWG: from each square where a word could
//! start it follows the graph along the lane, within the cross-checks, spending a real tile where
//! the rack has one and a blank where it has not.

use super::{Lane, PlayRecorder};
use crate::engine::{Equity, SearchControl};
use crate::game::{Direction, MAX_SIDE, Play};
use crate::tiles::{Face, Letters, Points, TILE_CODES, Tile};
use crate::words::{Dawg, Node};

struct DawgSearch<'a> {
    recorder: PlayRecorder<'a>,
    dawg: &'a Dawg,
    control: SearchControl<'a>,
    lane: &'a Lane,
    anchors: u32,
    squares: [SquareScoring; MAX_SIDE],
    /// The tiles not yet on the way, and the letters among them.
    held: [u16; TILE_CODES],
    letters: Letters,
    play: Play,
    /// By the number of tiles laid: the most that the leave, and that number, can add.
    best_subsets: [Equity; MAX_SIDE + 1],
    by_count: [Equity; MAX_SIDE + 1],
}

/// What laying a tile on an empty square does.
#[derive(Clone, Copy, Default)]
struct SquareScoring {
    letter_factor: i32,
    word_factor: i32,
    /// How often the tile counts in the crossing word.
    crossing: i32,
    /// The crossing word's other tiles, and the most that placement can add.
    fixed: Equity,
}

/// The word so far, scored as if it had no blanks, which is never too little.
#[derive(Clone, Copy)]
struct WordBound {
    start: usize,
    main: Points,
    factor: i32,
    aside: Equity,
}

pub fn search<'a>(recorder: PlayRecorder<'a>, control: SearchControl<'a>) {
    let (engine, board, rack, terms) =
        (recorder.engine, recorder.board, recorder.rack, recorder.terms);
    let mut search = DawgSearch {
        best_subsets: std::array::from_fn(|count| terms.best_subset(rack, count)),
        by_count: std::array::from_fn(|count| {
            terms.by_count[count] + engine.rules.bingo_for(count).into()
        }),
        recorder,
        dawg: engine.dawg(),
        control,
        lane: &board.lanes()[0],
        anchors: 0,
        squares: Default::default(),
        held: rack.counts,
        letters: rack.hand.letters(),
        play: Play::default(),
    };
    for (index, lane) in board.lanes().iter().enumerate() {
        search.enter(index);
        for start in (0..board.side()).filter(|&start| start == 0 || !lane.is_taken(start - 1)) {
            let ahead = search.anchors >> start;
            if board.is_empty() && engine.rules.hand_size == 1 {
                search.lay_lone_tile(start);
            } else if ahead != 0
                && (lane.is_taken(start) || (ahead.trailing_zeros() as usize) < rack.hand.len())
            {
                let so_far =
                    WordBound { start, main: Points::ZERO, factor: 1, aside: Equity::ZERO };
                search.extend(search.dawg.root(), start, so_far);
            }
        }
        if control.is_stopped() {
            return;
        }
        control
            .report((index + 1) as f32 / board.lanes().len() as f32, || "finding plays".to_owned());
    }
}

impl DawgSearch<'_> {
    fn enter(&mut self, index: usize) {
        let PlayRecorder { engine, board, terms, .. } = self.recorder;
        let (lane, (direction, number)) = (&board.lanes()[index], board.locate(index));
        (self.lane, self.anchors, self.play) =
            (lane, board.anchors(index, engine), Play::new(direction, number));
        for (place, premium) in engine.premiums[index][..board.side()].iter().enumerate() {
            let (letter_factor, word_factor) = (premium.letter.into(), premium.word.into());
            let crossing = if lane.is_hooked(place) { word_factor } else { 0 };
            let placed =
                terms.placement.map(|placement| placement.best_of_tile(board, index, place));
            let fixed =
                placed.unwrap_or_default() + (Points(lane.points[place].into()) * crossing).into();
            self.squares[place] = SquareScoring {
                letter_factor,
                word_factor,
                crossing: letter_factor * crossing,
                fixed,
            };
        }
    }

    /// With racks of one, the first play is a single tile, which need not be a word.
    fn lay_lone_tile(&mut self, place: usize) {
        let letters = self.playable(self.recorder.engine.rules.tiles.letters());
        for letter in letters.filter(|_| self.anchors >> place & 1 != 0) {
            let mut play = self.play;
            play.put(place, Face::new(letter, false));
            self.recorder.word(&play, self.best_subsets[1]);
        }
    }

    #[inline]
    fn playable(&self, wanted: Letters) -> Letters {
        if self.held[Tile::BLANK.index()] > 0 { wanted } else { wanted & self.letters }
    }

    /// Carries on from `node`, which spells the lane up to `place`.
    fn extend(&mut self, mut node: Node, mut place: usize, mut so_far: WordBound) {
        while self.lane.is_taken(place) {
            let Some(next) = self.dawg.follow(node, [self.lane.faces[place].letter()]) else {
                return;
            };
            so_far.main += Points(self.lane.points[place].into());
            (node, place) = (next, place + 1);
        }
        if node.ends_word() && self.play.place_bits() & self.anchors != 0 {
            self.offer_word(place, so_far);
        }
        if place == self.recorder.board.side() || self.control.is_stopped() {
            return;
        }
        let (letters, square) = (self.letters, self.squares[place]);
        for letter in self.playable(node.next() & self.lane.cross_checks[place]) {
            let spent = if letters.contains(letter) { letter } else { Tile::BLANK };
            self.held[spent.index()] -= 1;
            self.letters =
                if self.held[letter.index()] == 0 { letters.without(letter) } else { letters };
            self.play.put(place, Face::new(letter, false));
            let value = self.recorder.engine.rules.tiles.value(letter);
            let onward = WordBound {
                main: so_far.main + value * square.letter_factor,
                factor: so_far.factor * square.word_factor,
                aside: so_far.aside + square.fixed + (value * square.crossing).into()
                    - self.recorder.terms.by_tile[spent.index()],
                ..so_far
            };
            self.extend(self.dawg.child(node, letter), place + 1, onward);
            self.held[spent.index()] += 1;
        }
        self.letters = letters;
        self.play.take(place);
    }

    #[inline]
    fn offer_word(&mut self, end: usize, so_far: WordBound) {
        let count = self.play.len();
        let mut bound = so_far.aside + (so_far.main * so_far.factor).into() + self.by_count[count];
        if let Some(placement) = self.recorder.terms.placement {
            bound += placement.best_ends(self.play.lane(), &(so_far.start..end));
        }
        // A lone tile that makes a word each way is listed across only.
        let is_twin = count == 1
            && self.play.direction() == Direction::Down
            && self.play.place_bits() & self.lane.hooked != 0;
        if bound + self.best_subsets[count] >= self.recorder.floor && !is_twin {
            self.recorder.word(&self.play, self.best_subsets[count]);
        }
    }
}
