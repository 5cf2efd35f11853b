//! The board as lanes, with moves made and taken back in place.
//!
//! Each lane has a signature for each side: a hash of all that decides that side's plays in it.

use super::holding::{Holding, Part};
use super::shot::{MOST_LANES, Shot, places, tile_hash};
use crate::game::{Direction, MAX_SIDE, Move, Opening, Play, Premium, Rules, View};
use crate::tiles::{Face, Letters, Points, mix};
use crate::words::Dawg;
use std::ops::Range;

const HOOKS_KEPT: usize = 1 << 11;

/// What stays the same all through one endgame. Side 0 moves first.
pub struct Setting<'a> {
    pub rules: &'a Rules,
    pub words: &'a Dawg,
    pub holdings: [Holding; 2],
    /// Squares in a lane.
    pub length: usize,
    pub premiums: [[Premium; MAX_SIDE]; MOST_LANES],
    playable: [Letters; 2],
}

impl<'a> Setting<'a> {
    pub fn new(view: &View<'a>, words: &'a Dawg) -> Setting<'a> {
        let rules = view.rules;
        let holdings = [&view.hand, &view.unseen].map(|hand| Holding::new(hand, &rules.tiles));
        let length = view.board.side();
        let mut premiums = [[Premium::NONE; MAX_SIDE]; MOST_LANES];
        for square in view.board.squares() {
            premiums[square.row()][square.column()] = rules.layout.premium(square);
            premiums[length + square.column()][square.row()] = rules.layout.premium(square);
        }
        let playable = holdings.each_ref().map(|holding| holding.letters(holding.whole()));
        Setting { rules, words, holdings, length, premiums, playable }
    }

    /// The same square as a lane and a place in the other direction.
    #[inline]
    pub fn crossing(&self, lane: usize, place: usize) -> (usize, usize) {
        if lane < self.length { (self.length + place, lane) } else { (place, lane - self.length) }
    }

    /// The places of a lane that a first play may be built on.
    pub fn opening_places(&self, lane: usize) -> u32 {
        let (direction, number) = self.way(lane);
        let (start_lane, start_place) = self.rules.layout.start().along(direction);
        match self.rules.opening {
            Opening::Anywhere => (1 << self.length) - 1,
            Opening::Centre => u32::from(number == start_lane) << start_place,
        }
    }

    fn way(&self, lane: usize) -> (Direction, usize) {
        (Direction::BOTH[lane / self.length], lane % self.length)
    }

    pub fn move_of(&self, shot: &Shot) -> Move {
        let (direction, number) = self.way(shot.lane.into());
        let mut play = Play::new(direction, number);
        shot.laid().for_each(|(place, face)| play.put(place, face));
        if shot.is_pass() { Move::Pass } else { Move::Play(play) }
    }

    /// A first play as a shot, if the mover holds its tiles.
    pub fn shot_of(&self, play: &Play, score: Points) -> Option<Shot> {
        let holding = &self.holdings[0];
        let lane = play.lane() + if play.direction() == Direction::Down { self.length } else { 0 };
        let mut shot = Shot { lane: lane as u8, places: play.place_bits(), ..Shot::default() };
        for (index, (place, face)) in play.laid().enumerate() {
            let bit = holding.another(face.tile(), holding.whole(), shot.spent);
            shot.spent |= (bit != 0).then_some(bit)?;
            shot.faces[index] = face;
            shot.hash ^= tile_hash(lane, self.crossing(lane, place).0, face);
        }
        Some(Shot { gain: score.0 + 2 * holding.worth(shot.spent), ..shot })
    }
}

/// One square, as the plays along one lane meet it.
#[derive(Clone, Copy)]
pub struct Cell {
    pub face: Face,
    /// For an empty square, the letters that make a word across the lane, or all if none is made.
    pub allowed: Letters,
    /// What the other tiles of that word are worth.
    pub hook: Option<i32>,
    /// Its share of each side's signature.
    marks: [u64; 2],
}

#[derive(Clone, Copy)]
pub struct Lane {
    pub cells: [Cell; MAX_SIDE],
    /// The places that hold a tile, as bits.
    pub taken: u32,
    /// The empty places that have a tile beside them in the next lane.
    pub hooks: u32,
    pub signatures: [u64; 2],
}

impl Lane {
    /// Widens `places` over the tiles that touch either end.
    #[inline]
    pub fn widen(&self, places: Range<usize>) -> Range<usize> {
        let gaps_before = !self.taken & ((1 << places.start) - 1);
        let after = (self.taken >> places.end).trailing_ones() as usize;
        (u32::BITS - gaps_before.leading_zeros()) as usize..places.end + after
    }

    #[inline]
    fn replace(&mut self, place: usize, cell: Cell) -> Cell {
        let old = std::mem::replace(&mut self.cells[place], cell);
        self.taken = self.taken & !(1 << place) | u32::from(cell.face != Face::NONE) << place;
        self.hooks = self.hooks & !(1 << place) | u32::from(cell.hook.is_some()) << place;
        for side in 0..2 {
            self.signatures[side] ^= old.marks[side] ^ cell.marks[side];
        }
        old
    }
}

/// All of a position but its squares: enough to look it up without laying any tiles.
#[derive(Clone, Copy)]
pub struct Turn {
    pub mover: usize,
    /// By side.
    pub hands: [Part; 2],
    /// Whether a pass now ends the game. Two passes stand for any longer run: a player who would
    /// break the run later can as well do so at once.
    pub last_chance: bool,
    /// The hash of the tiles laid since the start.
    laid: u64,
}

impl Turn {
    pub fn first(setting: &Setting, scoreless: usize) -> Turn {
        Turn {
            mover: 0,
            hands: setting.holdings.each_ref().map(Holding::whole),
            last_chance: scoreless + 1 >= setting.rules.scoreless_limit,
            laid: 0,
        }
    }

    #[inline]
    pub fn key(&self) -> u64 {
        let hands = u64::from(self.hands[0]) << 16 | u64::from(self.hands[1]);
        self.laid ^ mix(!(hands << 2 | (self.mover as u64) << 1 | u64::from(self.last_chance)))
    }

    #[inline]
    pub fn after(&self, shot: &Shot, setting: &Setting) -> Turn {
        let mut hands = self.hands;
        hands[self.mover] = setting.holdings[self.mover].leave(hands[self.mover], shot.spent);
        let last_chance = shot.is_pass() || setting.rules.scoreless_limit <= 1;
        Turn { mover: 1 - self.mover, hands, last_chance, laid: self.laid ^ shot.hash }
    }

    /// What the mover gains by a move that ends the game; `None` if the game goes on.
    #[inline]
    pub fn ending(&self, shot: &Shot, setting: &Setting) -> Option<i32> {
        if shot.is_pass() {
            self.last_chance.then(|| self.burden(setting))
        } else {
            (shot.spent == self.hands[self.mover]).then_some(shot.gain)
        }
    }

    /// How much more the mover's tiles are worth than the opponent's.
    pub fn burden(&self, setting: &Setting) -> i32 {
        let worth = |side: usize| setting.holdings[side].worth(self.hands[side]);
        worth(self.mover) - worth(1 - self.mover)
    }
}

#[derive(Clone)]
pub struct EndgamePosition<'a> {
    pub setting: &'a Setting<'a>,
    pub lanes: Vec<Lane>,
    starts_empty: bool,
    /// The lane, place and former content of every cell changed since the start.
    changes: Vec<(u8, u8, Cell)>,
    /// Hooks worked out lately, each under a hash of its square and the tiles of its word.
    hooks: Vec<(u64, Cell)>,
}

impl<'a> EndgamePosition<'a> {
    pub fn new(setting: &'a Setting<'a>, view: &View) -> EndgamePosition<'a> {
        let free = Cell { face: Face::NONE, allowed: Letters::ALL, hook: None, marks: [0; 2] };
        let lane = |lane: usize| {
            let signatures = [0, 1].map(|side| mix(mix((2 * lane + side) as u64)));
            Lane { cells: [free; MAX_SIDE], taken: 0, hooks: 0, signatures }
        };
        let lanes = (0..2 * setting.length).map(lane).collect();
        let starts_empty = view.board.is_empty();
        let hooks = vec![(0, free); HOOKS_KEPT];
        let mut position =
            EndgamePosition { setting, lanes, starts_empty, changes: Vec::new(), hooks };
        for (square, face) in view.board.tiles() {
            position.put(square.row(), square.column(), face);
        }
        for lane in 0..2 * setting.length {
            let taken = position.lanes[lane].taken;
            places(taken & !(taken << 1)).for_each(|place| position.hook_ends(lane, place));
        }
        position.changes.clear();
        position
    }

    #[inline]
    pub fn is_empty(&self) -> bool {
        self.starts_empty && self.changes.is_empty()
    }

    /// Lays a shot's tiles, and gives what [`EndgamePosition::rewind`] needs to lift them again.
    pub fn lay(&mut self, shot: &Shot) -> usize {
        let (mark, lane) = (self.changes.len(), usize::from(shot.lane));
        for (place, face) in shot.laid() {
            self.put(lane, place, face);
        }
        for place in places(shot.places) {
            let (crossing, place) = self.setting.crossing(lane, place);
            self.hook_ends(crossing, place);
        }
        if !shot.is_pass() {
            self.hook_ends(lane, shot.places.trailing_zeros() as usize);
        }
        mark
    }

    pub fn rewind(&mut self, mark: usize) {
        for (lane, place, cell) in self.changes.drain(mark..).rev() {
            self.lanes[usize::from(lane)].replace(place.into(), cell);
        }
    }

    #[inline]
    fn set(&mut self, (lane, place): (usize, usize), cell: Cell) {
        let old = self.lanes[lane].replace(place, cell);
        self.changes.push((lane as u8, place as u8, old));
    }

    fn put(&mut self, lane: usize, place: usize, face: Face) {
        let crossing = self.setting.crossing(lane, place);
        let marks = [tile_hash(lane, crossing.0, face); 2];
        let cell = Cell { face, allowed: Letters::NONE.with(face.letter()), hook: None, marks };
        self.set((lane, place), cell);
        self.set(crossing, cell);
    }

    /// Works out afresh the squares at both ends of the run of tiles that covers `place`.
    fn hook_ends(&mut self, lane: usize, place: usize) {
        let run = self.lanes[lane].widen(place..place + 1);
        if run.start > 0 {
            self.hook(lane, run.start - 1);
        }
        if run.end < self.setting.length {
            self.hook(lane, run.end);
        }
    }

    fn hook(&mut self, lane: usize, place: usize) {
        let word = self.lanes[lane].widen(place..place + 1);
        let tiles = word.clone().filter(|&other| other != place);
        let square = mix(!((lane * MAX_SIDE + place) as u64));
        let key = tiles.fold(square, |key, other| key ^ self.lanes[lane].cells[other].marks[0]);
        let slot = key as usize % HOOKS_KEPT;
        if self.hooks[slot].0 != key {
            self.hooks[slot] = (key, self.hook_in(word, lane, place));
        }
        self.set(self.setting.crossing(lane, place), self.hooks[slot].1);
    }

    fn hook_in(&self, word: Range<usize>, lane: usize, place: usize) -> Cell {
        let Setting { words, rules, playable, .. } = self.setting;
        let cells = &self.lanes[lane].cells;
        let (before, after) = (&cells[word.start..place], &cells[place + 1..word.end]);
        let letter = |cell: &Cell| cell.face.letter();
        let allowed = words.follow(words.root(), before.iter().map(letter)).map(|node| {
            let wanted = node.next() & Letters::from_bits(playable[0].bits() | playable[1].bits());
            let end = |&hook: &_| words.follow(words.child(node, hook), after.iter().map(letter));
            wanted.filter(|hook| end(hook).is_some_and(|end| end.ends_word())).collect()
        });
        let allowed: Letters = allowed.unwrap_or_default();
        let worth = before.iter().chain(after).map(|cell| rules.tiles.value(cell.face.tile()).0);
        let worth: i32 = worth.sum();
        // Squares that a side cannot use all look alike to it, so that more of its lanes do.
        let marks = playable.map(|letters| {
            let usable = (allowed & letters).bits();
            let worth = if usable == 0 { 0 } else { worth as u64 };
            mix(usable ^ mix(!(worth << 8 | lane as u64)))
        });
        Cell { face: Face::NONE, allowed, hook: Some(worth), marks }
    }
}
