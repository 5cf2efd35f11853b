//! Finds every play of one hand in one lane.
//!
//! A play belongs to its first *contact*: a tile that it runs through or a square where it hooks.
//! What comes before that lies on free squares, so it is one of the hand's *stems*, the beginnings
//! of words that the hand can spell alone. Those are listed once and serve every lane.

use super::holding::{Holding, MOST_TILES, Part};
use super::position::{EndgamePosition, Lane, Setting};
use super::shot::{Shot, places, tile_hash};
use crate::tiles::{Face, Letters, Tile};
use crate::words::Node;

/// Only a hand full of blanks has more stems, or more plays in a lane. Its lists are cut short to
/// bound time and memory, and nothing is then claimed as proved.
const MOST_STEMS: usize = 1 << 17;
const MOST_SHOTS: usize = 1 << 15;

#[derive(Clone, Copy)]
struct Stem {
    node: Node,
    spent: Part,
    length: u8,
    faces: [Face; MOST_TILES],
}

/// The stems of one hand, shortest first.
pub struct Stems(Vec<Stem>);

impl Stems {
    pub fn new(setting: &Setting, side: usize, hand: Part) -> Stems {
        let (holding, words) = (&setting.holdings[side], setting.words);
        let faces = [Face::NONE; MOST_TILES];
        let mut stems = vec![Stem { node: words.root(), spent: 0, length: 0, faces }];
        let mut done = 0;
        while done < stems.len() && stems.len() < MOST_STEMS {
            let stem = stems[done];
            for letter in stem.node.next() & holding.letters(hand ^ stem.spent) {
                let node = words.child(stem.node, letter);
                for (face, bit) in ways_to_lay(holding, letter, hand, stem.spent) {
                    let mut faces = stem.faces;
                    faces[usize::from(stem.length)] = face;
                    stems.push(Stem {
                        node,
                        spent: stem.spent | bit,
                        length: stem.length + 1,
                        faces,
                    });
                }
            }
            done += 1;
        }
        Stems(stems)
    }

    pub fn bytes(&self) -> usize {
        self.0.capacity() * size_of::<Stem>()
    }
}

/// The letter as itself and as a blank, where the hand allows, each with the bit that it spends.
#[inline]
fn ways_to_lay(
    holding: &Holding,
    letter: Tile,
    hand: Part,
    spent: Part,
) -> impl Iterator<Item = (Face, Part)> {
    let ways = [Face::new(letter, false), Face::new(letter, true)];
    let ways = ways.into_iter().map(move |face| (face, holding.another(face.tile(), hand, spent)));
    ways.filter(|&(_, bit)| bit != 0)
}

pub struct Speller<'a> {
    position: &'a EndgamePosition<'a>,
    holding: &'a Holding,
    hand: Part,
    number: usize,
    lane: &'a Lane,
    /// Where the word in the making starts, and its tiles from the hand.
    start: usize,
    faces: [Face; MOST_TILES],
    found: &'a mut Vec<Shot>,
}

impl<'a> Speller<'a> {
    /// The plays will be added to `found`, which must start empty.
    pub fn new(
        position: &'a EndgamePosition<'a>,
        side: usize,
        hand: Part,
        number: usize,
        found: &'a mut Vec<Shot>,
    ) -> Speller<'a> {
        let (holding, lane) = (&position.setting.holdings[side], &position.lanes[number]);
        let faces = [Face::NONE; MOST_TILES];
        Speller { position, holding, hand, number, lane, start: 0, faces, found }
    }

    /// Lists the plays, and says whether the list is complete.
    pub fn spell(mut self, stems: &Stems) -> bool {
        let (setting, lane) = (self.position.setting, self.lane);
        let mut contacts = lane.taken | lane.hooks;
        if self.position.is_empty() {
            contacts = setting.opening_places(self.number);
            if setting.rules.hand_size == 1 {
                self.lay_alone(contacts);
            }
        }
        for contact in places(contacts & !(lane.taken << 1)) {
            let mut wanted = lane.cells[contact].allowed;
            if lane.taken >> contact & 1 == 0 {
                wanted = wanted & self.holding.letters(self.hand);
            }
            if wanted.is_empty() {
                continue;
            }
            let out_of_bounds = (contacts | lane.taken << 1) & ((1 << contact) - 1);
            let room = contact - (u32::BITS - out_of_bounds.leading_zeros()) as usize;
            for stem in stems.0.iter().take_while(|stem| usize::from(stem.length) <= room) {
                if !(stem.node.next() & wanted).is_empty() {
                    let length = usize::from(stem.length);
                    (self.start, self.faces) = (contact - length, stem.faces);
                    self.extend(stem.node, contact, stem.spent, length);
                }
            }
        }
        stems.0.len() < MOST_STEMS && self.found.len() < MOST_SHOTS
    }

    /// With hands of one tile, the first play is that tile and need not be a word.
    fn lay_alone(&mut self, contacts: u32) {
        for letter in self.holding.letters(self.hand) & self.position.setting.rules.tiles.letters()
        {
            for (face, bit) in ways_to_lay(self.holding, letter, self.hand, 0) {
                for place in places(contacts) {
                    (self.start, self.faces[0]) = (place, face);
                    self.record(place + 1, bit);
                }
            }
        }
    }

    /// Carries on at `place` a word that has reached `node` with `laid` tiles from the hand.
    fn extend(&mut self, node: Node, place: usize, spent: Part, laid: usize) {
        let words = self.position.setting.words;
        let cell = &self.lane.cells[place];
        let fitting: Letters = node.next() & cell.allowed;
        if cell.face != Face::NONE {
            if !fitting.is_empty() {
                self.arrive(words.child(node, cell.face.letter()), place + 1, spent, laid);
            }
            return;
        }
        for letter in fitting & self.holding.letters(self.hand ^ spent) {
            let child = words.child(node, letter);
            for (face, bit) in ways_to_lay(self.holding, letter, self.hand, spent) {
                self.faces[laid] = face;
                self.arrive(child, place + 1, spent | bit, laid + 1);
            }
        }
    }

    #[inline]
    fn arrive(&mut self, node: Node, end: usize, spent: Part, laid: usize) {
        if node.ends_word() && laid > 0 && self.lane.taken >> end & 1 == 0 {
            self.record(end, spent);
        }
        if end < self.position.setting.length && self.found.len() < MOST_SHOTS {
            self.extend(node, end, spent, laid);
        }
    }

    fn record(&mut self, end: usize, spent: Part) {
        let setting = self.position.setting;
        let covered = ((1 << end) - (1 << self.start)) & !self.lane.taken;
        // A lone tile that makes a word each way is listed with its row.
        if self.number >= setting.length
            && covered.is_power_of_two()
            && covered & self.lane.hooks != 0
        {
            return;
        }
        let value = |face: Face| setting.rules.tiles.value(face.tile()).0;
        let (mut word, mut factor, mut crossings, mut hash, mut laid) = (0, 1, 0, 0, 0);
        for place in self.start..end {
            let cell = &self.lane.cells[place];
            if cell.face != Face::NONE {
                word += value(cell.face);
                continue;
            }
            let (face, premium) = (self.faces[laid], setting.premiums[self.number][place]);
            let points = value(face) * i32::from(premium.letter);
            word += points;
            factor *= i32::from(premium.word);
            crossings += cell.hook.map_or(0, |hook| (hook + points) * i32::from(premium.word));
            hash ^= tile_hash(self.number, setting.crossing(self.number, place).0, face);
            laid += 1;
        }
        let score = word * factor + crossings + setting.rules.bingo_for(laid).0;
        let (gain, lane) = (score + 2 * self.holding.worth(spent), self.number as u8);
        self.found.push(Shot { hash, gain, places: covered, spent, lane, faces: self.faces });
    }
}
