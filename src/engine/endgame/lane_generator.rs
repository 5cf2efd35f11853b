//! Move generation for one rack in one lane, by the method of Appel and Jacobson.
//!
//! A play belongs to its first anchor, which here is a tile that it runs through or a square with a
//! cross-check. Its *left part* lies on free squares before that, so a rack's left parts are listed
//! once and serve every lane. Unlike the generators of `movegen`, it lists every play, with the
//! subrack that it spends.

use super::board::EndgameBoard;
use super::context::EndgameContext;
use super::endgame_move::EndgameMove;
use super::subracks::{MOST_TILES, Subrack, Subracks};
use super::zobrist::tile_key;
use crate::engine::movegen::{Lane, bits};
use crate::tiles::{Face, Letters, Tile};
use crate::words::Node;

/// Only a rack full of blanks has more left parts, or more plays in a lane. Its lists are cut short to
/// bound time and memory, and nothing is then claimed as proved.
const MOST_LEFT_PARTS: usize = 1 << 17;
const MOST_PLAYS: usize = 1 << 15;

#[derive(Clone, Copy)]
struct LeftPart {
    node: Node,
    spent: Subrack,
    length: u8,
    faces: [Face; MOST_TILES],
}

/// The beginnings of words that one rack can spell alone, shortest first.
pub struct LeftParts(Vec<LeftPart>);

impl LeftParts {
    pub fn new(context: &EndgameContext, side: usize, rack: Subrack) -> LeftParts {
        let (subracks, words) = (&context.subracks[side], context.words);
        let faces = [Face::NONE; MOST_TILES];
        let mut left_parts = vec![LeftPart { node: words.root(), spent: 0, length: 0, faces }];
        let mut done = 0;
        while done < left_parts.len() && left_parts.len() < MOST_LEFT_PARTS {
            let left = left_parts[done];
            for letter in left.node.next() & subracks.letters(rack ^ left.spent) {
                let node = words.child(left.node, letter);
                for (face, bit) in ways_to_lay(subracks, letter, rack, left.spent) {
                    let mut faces = left.faces;
                    faces[usize::from(left.length)] = face;
                    left_parts.push(LeftPart {
                        node,
                        spent: left.spent | bit,
                        length: left.length + 1,
                        faces,
                    });
                }
            }
            done += 1;
        }
        LeftParts(left_parts)
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<LeftPart>()
    }
}

/// The letter as itself and as a blank, where the rack allows, each with the bit that it spends.
#[inline]
fn ways_to_lay(
    subracks: &Subracks,
    letter: Tile,
    rack: Subrack,
    spent: Subrack,
) -> impl Iterator<Item = (Face, Subrack)> {
    let ways = [Face::new(letter, false), Face::new(letter, true)];
    let ways = ways.into_iter().map(move |face| (face, subracks.another(face.tile(), rack, spent)));
    ways.filter(|&(_, bit)| bit != 0)
}

pub struct LaneGenerator<'a> {
    board: &'a EndgameBoard<'a>,
    subracks: &'a Subracks,
    side: usize,
    rack: Subrack,
    number: usize,
    lane: &'a Lane,
    /// Where the word in the making starts, and its tiles from the rack.
    start: usize,
    faces: [Face; MOST_TILES],
    found: &'a mut Vec<EndgameMove>,
}

impl<'a> LaneGenerator<'a> {
    /// The plays will be added to `found`, which must start empty.
    pub fn new(
        board: &'a EndgameBoard<'a>,
        side: usize,
        rack: Subrack,
        number: usize,
        found: &'a mut Vec<EndgameMove>,
    ) -> LaneGenerator<'a> {
        let (subracks, lane) = (&board.context.subracks[side], &board.lanes[number]);
        let faces = [Face::NONE; MOST_TILES];
        LaneGenerator { board, subracks, side, rack, number, lane, start: 0, faces, found }
    }

    /// Lists the plays, and says whether the list is complete.
    pub fn generate(mut self, left_parts: &LeftParts) -> bool {
        let (context, lane) = (self.board.context, self.lane);
        let mut anchors = lane.taken | lane.hooked;
        if self.board.is_empty() {
            anchors = context.lanes.opening_anchors(self.number, context.rules);
            if context.rules.hand_size == 1 {
                self.lay_alone(anchors);
            }
        }
        for anchor in bits((anchors & !(lane.taken << 1)).into()) {
            let mut wanted = lane.cross_checks[anchor];
            if lane.taken >> anchor & 1 == 0 {
                wanted = wanted & self.subracks.letters(self.rack);
            }
            if wanted.is_empty() {
                continue;
            }
            let out_of_bounds = (anchors | lane.taken << 1) & ((1 << anchor) - 1);
            let room = anchor - (u32::BITS - out_of_bounds.leading_zeros()) as usize;
            for left in left_parts.0.iter().take_while(|left| usize::from(left.length) <= room) {
                if !(left.node.next() & wanted).is_empty() {
                    let length = usize::from(left.length);
                    (self.start, self.faces) = (anchor - length, left.faces);
                    self.extend(left.node, anchor, left.spent, length);
                }
            }
        }
        left_parts.0.len() < MOST_LEFT_PARTS && self.found.len() < MOST_PLAYS
    }

    /// With racks of one tile, the first play is that tile and need not be a word.
    fn lay_alone(&mut self, anchors: u32) {
        for letter in self.subracks.letters(self.rack) & self.board.context.rules.tiles.letters() {
            for (face, bit) in ways_to_lay(self.subracks, letter, self.rack, 0) {
                for place in bits(anchors.into()) {
                    (self.start, self.faces[0]) = (place, face);
                    self.record(place + 1, bit);
                }
            }
        }
    }

    /// Carries on at `place` a word that has reached `node` with `laid` tiles from the rack.
    fn extend(&mut self, node: Node, place: usize, spent: Subrack, laid: usize) {
        let words = self.board.context.words;
        let face = self.lane.faces[place];
        let fitting: Letters = node.next() & self.lane.cross_checks[place];
        if face != Face::NONE {
            if !fitting.is_empty() {
                self.arrive(words.child(node, face.letter()), place + 1, spent, laid);
            }
            return;
        }
        for letter in fitting & self.subracks.letters(self.rack ^ spent) {
            let child = words.child(node, letter);
            for (face, bit) in ways_to_lay(self.subracks, letter, self.rack, spent) {
                self.faces[laid] = face;
                self.arrive(child, place + 1, spent | bit, laid + 1);
            }
        }
    }

    #[inline]
    fn arrive(&mut self, node: Node, end: usize, spent: Subrack, laid: usize) {
        if node.ends_word() && laid > 0 && self.lane.taken >> end & 1 == 0 {
            self.record(end, spent);
        }
        if end < self.board.context.lanes.side() && self.found.len() < MOST_PLAYS {
            self.extend(node, end, spent, laid);
        }
    }

    fn record(&mut self, end: usize, spent: Subrack) {
        let context = self.board.context;
        let covered = ((1 << end) - (1 << self.start)) & !self.lane.taken;
        // A lone tile that makes a word each way is listed with its row.
        if self.number >= context.lanes.side()
            && covered.is_power_of_two()
            && covered & self.lane.hooked != 0
        {
            return;
        }
        let scoring = self.lane.scoring(covered, &context.premiums[self.number]);
        let (mut score, mut hash) = (scoring.of_board_tiles(), 0);
        for (place, face) in bits(covered.into()).zip(self.faces) {
            score += context.rules.tiles.value(face.tile()) * scoring.multiplier(place);
            hash ^= tile_key(self.number, context.lanes.crossing(self.number, place).0, face);
        }
        score += context.rules.bingo_for(covered.count_ones() as usize);
        let (gain, lane) = (context.gain(self.side, score, spent), self.number as u8);
        self.found.push(EndgameMove {
            hash,
            gain,
            places: covered,
            spent,
            lane,
            faces: self.faces,
        });
    }
}
