//! Game clocks: an allowance for each player, with a Fischer increment for each move.
//!
//! Time belongs to the game and not to a step, so `undo` gives none back.

use super::Seat;
use std::fmt;
use std::time::Duration;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    pub initial: Duration,
    pub increment: Duration,
}

impl TimeControl {
    pub const LONGEST: Duration = Duration::from_hours(24);
    pub const LONGEST_INCREMENT: Duration = Duration::from_hours(1);

    /// Reads `MINUTES` or `MINUTES+SECONDS`. The minutes may have a fraction, or be `M:SS`.
    pub fn parse(text: &str) -> Option<TimeControl> {
        let (minutes, increment) = text.split_once('+').unwrap_or((text, "0"));
        let seconds = match minutes.split_once(':') {
            Some((minutes, seconds)) => {
                let seconds = seconds.parse::<u8>().ok().filter(|&seconds| seconds < 60)?;
                60.0 * f64::from(minutes.parse::<u16>().ok()?) + f64::from(seconds)
            }
            None => 60.0 * minutes.replace(',', ".").parse::<f64>().ok()?,
        };
        let control = TimeControl {
            initial: Duration::try_from_secs_f64(seconds.round()).ok()?,
            increment: Duration::from_secs(increment.parse().ok()?),
        };
        control.is_sound().then_some(control)
    }

    pub fn is_sound(&self) -> bool {
        (Duration::from_secs(1)..=Self::LONGEST).contains(&self.initial)
            && self.increment <= Self::LONGEST_INCREMENT
    }
}

/// As [`TimeControl::parse`] reads it.
impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match (self.initial.as_secs() / 60, self.initial.as_secs() % 60) {
            (minutes, 0) => write!(f, "{minutes}")?,
            (minutes, seconds) => write!(f, "{minutes}:{seconds:02}")?,
        }
        if self.increment.is_zero() { Ok(()) } else { write!(f, "+{}", self.increment.as_secs()) }
    }
}

/// The whole seconds on a clock, rounded down, and negative in overtime.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct TimeLeft(pub i64);

impl TimeLeft {
    pub fn overtime(self) -> Option<Duration> {
        (self.0 < 0).then(|| Duration::from_secs(self.0.unsigned_abs()))
    }
}

/// `24:57`, or `-1:03`.
impl fmt::Display for TimeLeft {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (sign, seconds) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        write!(f, "{sign}{}:{:02}", seconds / 60, seconds % 60)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clocks {
    pub control: TimeControl,
    /// By seat, in whole milliseconds.
    pub used: Vec<Duration>,
}

impl Clocks {
    /// A clock stops here, so that a penalty stays within the limit on scores.
    pub const MOST_USED: Duration = Duration::from_hours(1000);

    pub fn new(control: TimeControl, seats: usize) -> Clocks {
        Clocks { control, used: vec![Duration::ZERO; seats] }
    }

    pub fn charge(&mut self, seat: Seat, time: Duration) {
        let time = Duration::from_millis(time.min(Self::MOST_USED).as_millis() as u64);
        self.used[seat.0] = (self.used[seat.0] + time).min(Self::MOST_USED);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_control_reads_back_as_it_is_written() {
        for (typed, written) in
            [("25", "25"), ("5+10", "5+10"), ("2,5+0", "2:30"), ("0:05+1", "0:05+1")]
        {
            let control = TimeControl::parse(typed).unwrap();
            assert_eq!(control.to_string(), written);
            assert_eq!(TimeControl::parse(written), Some(control));
        }
        for typed in ["", "0", "-5", "NaN", "inf", "1441", "5+", "5+-1", "5+3601", "1:60"] {
            assert_eq!(TimeControl::parse(typed), None, "{typed}");
        }
    }
}
