//! How a board's rows and columns are numbered as lanes: the rows first, then the columns. A square
//! is a *place* along a lane, so one piece of code serves plays in both directions.

use crate::game::{Direction, Layout, MAX_SIDE, Opening, Play, Premium, Rules};

pub const MOST_LANES: usize = 2 * MAX_SIDE;

/// By place.
pub type LanePremiums = [Premium; MAX_SIDE];

#[derive(Clone, Copy, Debug)]
pub struct Lanes {
    side: usize,
}

impl Lanes {
    #[inline]
    pub fn of(side: usize) -> Lanes {
        Lanes { side }
    }

    /// The places in a lane.
    #[inline]
    pub fn side(self) -> usize {
        self.side
    }

    #[inline]
    pub fn count(self) -> usize {
        2 * self.side
    }

    /// The index of the lane that a play lies in.
    #[inline]
    pub fn index_of(self, play: &Play) -> usize {
        play.lane() + if play.direction() == Direction::Down { self.side } else { 0 }
    }

    /// The direction of the lane at that index, and its number among the rows or the columns.
    #[inline]
    pub fn locate(self, index: usize) -> (Direction, usize) {
        if index < self.side {
            (Direction::Across, index)
        } else {
            (Direction::Down, index - self.side)
        }
    }

    /// The index of the lane that crosses this one at `place`, and the place in it where they meet.
    #[inline]
    pub fn crossing(self, index: usize, place: usize) -> (usize, usize) {
        if index < self.side { (self.side + place, index) } else { (place, index - self.side) }
    }

    /// Lane by lane.
    pub fn premiums(self, layout: &Layout) -> impl Iterator<Item = LanePremiums> {
        (0..self.count()).map(move |index| {
            let (direction, number) = self.locate(index);
            std::array::from_fn(|place| {
                if place < self.side {
                    layout.premium(direction.square(number, place))
                } else {
                    Premium::NONE
                }
            })
        })
    }

    /// The places of a lane, as bits, of which the game's first play must cover one.
    pub fn opening_anchors(self, index: usize, rules: &Rules) -> u32 {
        let (direction, number) = self.locate(index);
        let (start_lane, start_place) = rules.layout.start().along(direction);
        match rules.opening {
            Opening::Anywhere => (1 << self.side) - 1,
            Opening::Centre => u32::from(number == start_lane) << start_place,
        }
    }
}
