//! Scores and tile values.

use std::fmt;
use std::ops::{Add, AddAssign, Mul, Neg, Sub, SubAssign};

/// Whole points: a tile's value, a play's score, a total or a spread.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize)]
pub struct Points(pub i32);

impl Points {
    pub const ZERO: Points = Points(0);
    /// No total goes past this either way, so sums and hundredths of scores cannot overflow.
    pub const LIMIT: Points = Points(5_000_000);

    /// Its share of a positive whole, in whole percent.
    pub fn percent_of(self, whole: Points) -> Option<i32> {
        (whole.0 > 0).then(|| (100.0 * f64::from(self.0) / f64::from(whole.0)).round() as i32)
    }

    /// The number as points, if it is within [`Points::LIMIT`].
    pub fn checked(number: i64) -> Option<Points> {
        (number.unsigned_abs() <= Self::LIMIT.0 as u64).then_some(Points(number as i32))
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl Add for Points {
    type Output = Points;
    fn add(self, other: Points) -> Points {
        Points(self.0 + other.0)
    }
}

impl Sub for Points {
    type Output = Points;
    fn sub(self, other: Points) -> Points {
        Points(self.0 - other.0)
    }
}

impl Mul<i32> for Points {
    type Output = Points;
    fn mul(self, times: i32) -> Points {
        Points(self.0 * times)
    }
}

impl Neg for Points {
    type Output = Points;
    fn neg(self) -> Points {
        Points(-self.0)
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Points) {
        self.0 += other.0;
    }
}

impl SubAssign for Points {
    fn sub_assign(&mut self, other: Points) {
        self.0 -= other.0;
    }
}

impl std::iter::Sum for Points {
    fn sum<I: Iterator<Item = Points>>(all: I) -> Points {
        all.fold(Points::ZERO, Add::add)
    }
}
