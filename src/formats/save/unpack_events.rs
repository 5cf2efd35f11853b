//! From stored events to real ones, with every code checked against the tiles and the board.

use super::{SaveError, SaveError::Invalid, v1, v2};
use crate::formats::envelope;
use crate::game::{Direction, Event, Keyword, Play, Rack, Rules, Seat, SetBy, State};
use crate::tiles::{Face, Points, Tile, Tiles};

pub struct Reader<'a>(pub &'a Rules);

impl Reader<'_> {
    pub fn events(&self, encoded: &[u8]) -> Result<Vec<Event>, SaveError> {
        let stored: Vec<v2::Event> = envelope::decode(encoded)?;
        let mut events = Vec::with_capacity(stored.len());
        for event in stored {
            events.push(match event {
                v2::Event::Basic(event) => self.event(event)?,
                v2::Event::Disputed(words) => Event::Disputed(
                    words.iter().map(|word| self.tiles(word)).collect::<Result<_, _>>()?,
                ),
            });
        }
        Ok(events)
    }

    /// Seats are checked when the event is applied.
    fn event(&self, stored: v1::Event) -> Result<Event, SaveError> {
        use v1::Event as Stored;
        let at = |seat: u8| Seat(seat.into());
        Ok(match stored {
            Stored::Play { seat, play, score } => {
                Event::Play { seat: at(seat), play: self.play(play)?, score: points(score)? }
            }
            Stored::Duplicate { own, score, top, top_score } => Event::Duplicate {
                own: own.map(|own| self.play(own)).transpose()?.map(Box::new),
                score: points(score)?,
                top: self.play(top)?,
                top_score: points(top_score)?,
            },
            Stored::Exchange { seat, tiles } => {
                Event::Exchange { seat: at(seat), tiles: self.rack(tiles)? }
            }
            Stored::Pass { seat } => Event::Pass { seat: at(seat) },
            Stored::Withdrawn { points: change } => Event::Withdrawn { points: points(change)? },
            Stored::Upheld { challenger } => Event::Upheld { challenger: at(challenger) },
            Stored::ChallengeBonus { seat, points: change } => {
                Event::ChallengeBonus { seat: at(seat), points: points(change)? }
            }
            Stored::TimePenalty { seat, points: change } => {
                Event::TimePenalty { seat: at(seat), points: points(change)? }
            }
            Stored::OutBonus { seat, tiles, points: change } => Event::OutBonus {
                seat: at(seat),
                tiles: self.hand(&tiles)?,
                points: points(change)?,
            },
            Stored::HandPenalty { seat, tiles, points: change } => Event::HandPenalty {
                seat: at(seat),
                tiles: self.hand(&tiles)?,
                points: points(change)?,
            },
            Stored::Retotalled { seat, points: change } => {
                Event::Retotalled { seat: at(seat), points: points(change)? }
            }
            Stored::Draw { seat, tiles } => {
                Event::Draw { seat: at(seat), tiles: self.rack(tiles)? }
            }
            Stored::HandSet { seat, rack, by } => Event::HandSet {
                seat: at(seat),
                rack: self.rack(rack)?,
                by: match by {
                    v1::SetBy::Player => SetBy::Player,
                    v1::SetBy::Record => SetBy::Record,
                    v1::SetBy::Redraw => SetBy::Redraw,
                },
            },
            Stored::DrawsFixed(tiles) => Event::DrawsFixed(self.tiles(&tiles)?),
            Stored::BagShuffled(order) => Event::BagShuffled(self.tiles(&order)?),
            Stored::Recording(on) => Event::Recording(on),
            Stored::Ended(finish) => Event::Ended(keyword(&finish)?),
            Stored::Reopened => Event::Reopened,
        })
    }

    pub fn play(&self, stored: v1::Play) -> Result<Play, SaveError> {
        let direction = if stored.down { Direction::Down } else { Direction::Across };
        let mut play = Play::new(direction, self.place(stored.lane)?);
        for (place, code) in stored.laid {
            play.put(self.place(place)?, self.face(code)?);
        }
        Ok(play)
    }

    /// A row or a column.
    pub fn place(&self, place: u8) -> Result<usize, SaveError> {
        Some(place.into()).filter(|&place| place < self.0.layout.side()).ok_or(Invalid("a square"))
    }

    pub fn face(&self, code: u8) -> Result<Face, SaveError> {
        match usize::from(code & !v1::BLANKED) {
            letter if (1..self.0.tiles.kinds().len()).contains(&letter) => {
                Ok(Face::new(Tile::from_index(letter), code & v1::BLANKED != 0))
            }
            _ => Err(Invalid("a letter")),
        }
    }

    pub fn tiles(&self, codes: &[u8]) -> Result<Vec<Tile>, SaveError> {
        let set = &self.0.tiles;
        if codes.len() > set.size() + State::MOST_SURPLUS
            || codes.iter().any(|&code| set.kinds().len() <= code.into())
        {
            return Err(Invalid("tiles"));
        }
        Ok(codes.iter().map(|&code| Tile::from_index(code.into())).collect())
    }

    pub fn hand(&self, codes: &[u8]) -> Result<Tiles, SaveError> {
        Ok(self.tiles(codes)?.into_iter().collect())
    }

    fn rack(&self, stored: v1::Rack) -> Result<Rack, SaveError> {
        let rack = Rack { known: self.hand(&stored.known)?, unknown: stored.unknown.into() };
        if rack.len() <= self.0.hand_size { Ok(rack) } else { Err(Invalid("a hand")) }
    }
}

pub fn points(number: i32) -> Result<Points, SaveError> {
    Points::checked(number.into()).ok_or(Invalid("a score"))
}

pub fn keyword<T: Keyword>(word: &str) -> Result<T, SaveError> {
    T::from_word(word).ok_or(Invalid("rules"))
}
