//! What a move is worth once more than its score is counted.

use crate::tiles::Points;
use std::ops::{Add, AddAssign, Neg, Sub};

/// Hundredths of a point. Whole numbers keep sums exact, whatever order threads add them in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Equity(pub i32);

impl Equity {
    pub const ZERO: Equity = Equity(0);
    /// Below any real equity, with room to add to it.
    pub const LOWEST: Equity = Equity(i32::MIN / 2);
    pub const PER_POINT: i32 = 100;

    pub fn from_points(points: f64) -> Equity {
        Equity((points * f64::from(Self::PER_POINT)).round() as i32)
    }

    pub fn points(self) -> f64 {
        f64::from(self.0) / f64::from(Self::PER_POINT)
    }

    /// As the tables store it: 16 bits hold 327 points either way.
    pub fn narrow(self) -> i16 {
        self.0.clamp(i16::MIN.into(), i16::MAX.into()) as i16
    }
}

impl From<Points> for Equity {
    #[inline]
    fn from(points: Points) -> Equity {
        Equity(points.0 * Self::PER_POINT)
    }
}

/// In points, to one decimal.
impl std::fmt::Display for Equity {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.pad(&format!("{:.1}", (self.points() * 10.0).round() / 10.0 + 0.0))
    }
}

impl serde::Serialize for Equity {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.points())
    }
}

impl Add for Equity {
    type Output = Equity;
    #[inline]
    fn add(self, other: Equity) -> Equity {
        Equity(self.0 + other.0)
    }
}

impl AddAssign for Equity {
    #[inline]
    fn add_assign(&mut self, other: Equity) {
        self.0 += other.0;
    }
}

impl Sub for Equity {
    type Output = Equity;
    #[inline]
    fn sub(self, other: Equity) -> Equity {
        Equity(self.0 - other.0)
    }
}

impl Neg for Equity {
    type Output = Equity;
    #[inline]
    fn neg(self) -> Equity {
        Equity(-self.0)
    }
}

impl std::iter::Sum for Equity {
    fn sum<I: Iterator<Item = Equity>>(all: I) -> Equity {
        all.fold(Equity::ZERO, Add::add)
    }
}
