//! How much of a record's racks can be believed. What is in doubt becomes unknown.

use crate::formats::text::excerpt;
use crate::game::{Play, Rack, Rules};
use crate::tiles::{Face, Tile, Tiles};

/// As many as the largest built-in set has. The ways to place more grow too fast.
const MOST_UNMARKED_BLANKS: usize = 4;

/// The tiles that racks can hold at some point of a record.
pub struct OffBoard<'a> {
    pub rules: &'a Rules,
    pub tiles: Tiles,
}

#[derive(Default)]
pub struct Believed {
    /// `None` if the line gives no rack to go by.
    pub hand: Option<Tiles>,
    /// What is wrong with the rack, to follow its name in a sentence.
    pub fault: Option<String>,
}

impl OffBoard<'_> {
    /// What the rack of a move is known to hold, the tiles that the move `used` included.
    pub fn rack(&self, text: &str, used: &Tiles) -> Believed {
        let set = &self.rules.tiles;
        let fault = match set.read_rack(text) {
            Ok(rack) if rack.is_empty() => return Believed::default(),
            // More marks than there are blanks stand for unknown tiles.
            Ok(rack) if rack.count(Tile::BLANK) > set.count(Tile::BLANK) => {
                let letters = rack.iter().filter(|tile| !tile.is_blank());
                let known = self.possible(letters.take(self.rules.hand_size).collect());
                return Believed { hand: known.filter(|known| known.covers(used)), fault: None };
            }
            Ok(rack) if rack.len() > self.rules.hand_size => format!("has {} tiles", rack.len()),
            Ok(rack) if !rack.covers(used) => {
                format!("lacks {}", set.write_hand(&used.without(rack.iter())))
            }
            Ok(rack) => {
                let spare = self.tiles.without(used.iter());
                let gone = rack.without(used.iter()).without(spare.iter());
                let fault = (!gone.is_empty())
                    .then(|| format!("holds more {} than is left", set.write_hand(&gone)));
                return Believed { hand: Some(rack.without(gone.iter())), fault };
            }
            Err(error) => format!("holds `{}`, which is no tile", excerpt(&error.text)),
        };
        Believed { hand: Some(used.clone()), fault: Some(fault) }
    }

    /// Each way in which the rack's spare blanks could be the letters of `play` that it lacks.
    pub fn with_spare_blanks(&self, text: &str, play: &Play) -> Vec<Play> {
        let (rack, used) = (self.rules.tiles.read_rack(text).unwrap_or_default(), play.spent());
        let lacking = used.without(rack.iter());
        let spare = rack.without(used.iter()).count(Tile::BLANK);
        let are_blanks = rack.count(Tile::BLANK) <= self.rules.tiles.count(Tile::BLANK);
        if !are_blanks || !(1..=spare.min(MOST_UNMARKED_BLANKS)).contains(&lacking.len()) {
            return Vec::new();
        }
        let blanked = |mut play: Play, (place, face): (usize, Face)| {
            play.put(place, Face::new(face.letter(), true));
            play
        };
        lacking.iter().fold(vec![*play], |plays, letter| {
            let each = plays.iter().flat_map(|play| {
                play.laid()
                    .filter(|(_, face)| face.tile() == letter)
                    .map(|laid| blanked(*play, laid))
            });
            each.collect()
        })
    }

    /// The tiles or the count of an exchange, or why they can be neither.
    pub fn exchanged(&self, text: &str) -> Result<Rack, String> {
        let given = match text.parse::<u16>() {
            Ok(count) => Rack::of_unknown(count.into()),
            Err(_) => self.rules.tiles.read_rack(text).map_err(|error| error.to_string())?.into(),
        };
        if !(1..=self.rules.hand_size).contains(&given.len()) {
            return Err(format!("no hand can exchange {} tiles", given.len()));
        }
        // As in `-???`, or tiles that are all on the board: only their number can be believed.
        Ok(if self.tiles.covers(&given.known) { given } else { Rack::of_unknown(given.len()) })
    }

    /// The tiles that an ending counts, as it lists them; none, if the set cannot hold them.
    pub fn listed(&self, text: &str) -> Tiles {
        let set = &self.rules.tiles;
        let is_real = |tiles: &Tiles| tiles.len() <= set.size() && set.all().covers(tiles);
        set.read_rack(text).ok().filter(is_real).unwrap_or_default()
    }

    /// The hand, if it has tiles and somebody could be holding them.
    pub fn possible(&self, hand: Tiles) -> Option<Tiles> {
        Some(hand).filter(|hand| !hand.is_empty() && self.tiles.covers(hand))
    }
}
