//! The board for the search: make and unmake with an undo log, and cross-checks kept up to date.
//!
//! Each lane also has a *signature* for each side, a hash of all that decides that side's plays in
//! it. The move cache is keyed by it.

use super::context::EndgameContext;
use super::endgame_move::EndgameMove;
use super::subracks::Subrack;
use super::zobrist::tile_key;
use crate::engine::movegen::{Lane, LaneSquare, bits};
use crate::game::MAX_SIDE;
use crate::tiles::{Face, Letters, mix};

const CROSS_CHECKS_CACHED: usize = 1 << 13;

/// A square with its share of each side's signature.
#[derive(Clone, Copy)]
struct SignedSquare {
    square: LaneSquare,
    keys: [u64; 2],
}

#[derive(Clone, Copy)]
struct Signatures {
    /// By place, then side.
    keys: [[u64; 2]; MAX_SIDE],
    /// By side: the xor of the lane's own number and all its keys.
    whole: [u64; 2],
}

#[derive(Clone)]
pub struct EndgameBoard<'a> {
    pub context: &'a EndgameContext<'a>,
    pub lanes: Vec<Lane>,
    signatures: Vec<Signatures>,
    /// By side: the tiles that it may hold in the endgames at hand, and the letters that they make.
    /// Signatures leave other letters out, so that more lanes look alike.
    available: [Subrack; 2],
    playable: [Letters; 2],
    starts_empty: bool,
    /// The lane, place and former content of every square changed since the start.
    undo_log: Vec<(u8, u8, SignedSquare)>,
    /// Recent cross-checks, each under a hash of its square and the tiles of its word.
    cross_checks: Vec<(u64, SignedSquare)>,
}

impl<'a> EndgameBoard<'a> {
    pub fn new(context: &'a EndgameContext<'a>) -> EndgameBoard<'a> {
        let signatures = |lane: usize| Signatures {
            keys: [[0; 2]; MAX_SIDE],
            whole: [0, 1].map(|side| mix(mix((2 * lane + side) as u64))),
        };
        let (count, subracks) = (context.lanes.count(), context.subracks.each_ref());
        let free = SignedSquare { square: Lane::EMPTY.square(0), keys: [0; 2] };
        let mut board = EndgameBoard {
            context,
            lanes: vec![Lane::EMPTY; count],
            signatures: (0..count).map(signatures).collect(),
            available: subracks.map(|subracks| subracks.whole()),
            playable: subracks.map(|subracks| subracks.letters(subracks.whole())),
            starts_empty: context.board.is_empty(),
            undo_log: Vec::new(),
            cross_checks: vec![(0, free); CROSS_CHECKS_CACHED],
        };
        for (square, face) in context.board.tiles() {
            board.put(square.row(), square.column(), face);
        }
        for lane in 0..count {
            let taken = board.lanes[lane].taken;
            bits((taken & !(taken << 1)).into()).for_each(|place| board.check_ends(lane, place));
        }
        board.undo_log.clear();
        board
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.starts_empty && self.undo_log.is_empty()
    }

    #[inline]
    pub fn signature(&self, lane: usize, side: usize) -> u64 {
        // An empty lane has other plays on an empty board than later.
        self.signatures[lane].whole[side] ^ u64::from(self.is_empty())
    }

    #[inline]
    pub fn available(&self, side: usize) -> Subrack {
        self.available[side]
    }

    /// Goes back to the context's board, for endgames whose racks are among `available`.
    pub fn reset(&mut self, available: [Subrack; 2]) {
        self.unmake_to(0);
        if available == self.available {
            return;
        }
        self.available = available;
        self.playable = [0, 1].map(|side| self.context.subracks[side].letters(available[side]));
        for lane in 0..self.lanes.len() {
            for place in bits(self.lanes[lane].hooked.into()) {
                let crossing = self.context.lanes.crossing(lane, place).0;
                self.replace(lane, place, self.signed(self.lanes[lane].square(place), crossing));
            }
        }
    }

    /// Lays a move's tiles, and gives the mark that [`EndgameBoard::unmake_to`] needs to lift them.
    pub fn make(&mut self, action: &EndgameMove) -> usize {
        let (mark, lane) = (self.undo_log.len(), usize::from(action.lane));
        for (place, face) in action.laid() {
            self.put(lane, place, face);
        }
        for place in bits(action.places.into()) {
            let (crossing, place) = self.context.lanes.crossing(lane, place);
            self.check_ends(crossing, place);
        }
        if !action.is_pass() {
            self.check_ends(lane, action.places.trailing_zeros() as usize);
        }
        mark
    }

    pub fn unmake_to(&mut self, mark: usize) {
        while self.undo_log.len() > mark
            && let Some((lane, place, old)) = self.undo_log.pop()
        {
            self.replace(lane.into(), place.into(), old);
        }
    }

    #[inline]
    fn replace(&mut self, lane: usize, place: usize, new: SignedSquare) -> SignedSquare {
        let (squares, signatures) = (&mut self.lanes[lane], &mut self.signatures[lane]);
        let keys = std::mem::replace(&mut signatures.keys[place], new.keys);
        signatures.whole = [0, 1].map(|side| signatures.whole[side] ^ keys[side] ^ new.keys[side]);
        let square = squares.square(place);
        squares.set(place, new.square);
        SignedSquare { square, keys }
    }

    #[inline]
    fn set(&mut self, (lane, place): (usize, usize), new: SignedSquare) {
        let old = self.replace(lane, place, new);
        self.undo_log.push((lane as u8, place as u8, old));
    }

    fn put(&mut self, lane: usize, place: usize, face: Face) {
        let crossing = self.context.lanes.crossing(lane, place);
        let square = LaneSquare::taken(face, &self.context.rules.tiles);
        let signed = SignedSquare { square, keys: [tile_key(lane, crossing.0, face); 2] };
        self.set((lane, place), signed);
        self.set(crossing, signed);
    }

    /// Works out the cross-checks at both ends of the run of tiles that covers `place`.
    fn check_ends(&mut self, lane: usize, place: usize) {
        let run = self.lanes[lane].widen(place..place + 1);
        if run.start > 0 {
            self.cross_check(lane, run.start - 1);
        }
        if run.end < self.context.lanes.side() {
            self.cross_check(lane, run.end);
        }
    }

    fn cross_check(&mut self, lane: usize, place: usize) {
        let (squares, keys) = (&self.lanes[lane], &self.signatures[lane].keys);
        let tiles = squares.widen(place..place + 1).filter(|&other| other != place);
        let available = u64::from(self.available[0]) << 38 ^ u64::from(self.available[1]) << 12;
        let square = mix(!(available ^ (lane * MAX_SIDE + place) as u64));
        let key = tiles.fold(square, |key, other| key ^ keys[other][0]);
        let slot = key as usize % CROSS_CHECKS_CACHED;
        if self.cross_checks[slot].0 != key {
            let [ours, theirs] =
                self.context.subracks.each_ref().map(|all| all.letters(all.whole()).bits());
            let square = squares.cross_check(place, |before, after| {
                let among = Letters::from_bits(ours | theirs);
                self.context.words.between_among(
                    squares.letters(before),
                    among,
                    squares.letters(after),
                )
            });
            self.cross_checks[slot] = (key, self.signed(square, lane));
        }
        self.set(self.context.lanes.crossing(lane, place), self.cross_checks[slot].1);
    }

    /// An empty square whose cross word lies in lane `crossing`.
    fn signed(&self, square: LaneSquare, crossing: usize) -> SignedSquare {
        let keys = self.playable.map(|letters| {
            let usable = (square.cross_checks & letters).bits();
            let points = if usable == 0 { 0 } else { square.points as u64 };
            mix(usable ^ mix(!(points << 8 | crossing as u64)))
        });
        SignedSquare { square, keys }
    }
}
