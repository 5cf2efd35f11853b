//! The parts of a session that a command may read, but not change.

use super::Library;
use super::library::choice::ChosenList;
use crate::storage::{Home, Settings};
use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};
use std::sync::LazyLock;
use std::time::{Duration, Instant};

#[derive(Clone, Copy)]
pub struct Context<'a> {
    pub settings: &'a Settings,
    pub library: &'a Library,
    /// In the order that they were chosen.
    pub chosen_lists: &'a [ChosenList],
    pub home: &'a Home,
    pub clock: &'a Clock,
    /// Only the shell autosaves, keeps replaced games and counts finished ones; a script does not.
    pub interactive: bool,
}

/// The date and time. Nothing else reads the system's, so a test can set them.
#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// `None` follows the system's.
    fixed: Option<ZonedDateTime>,
    /// How far a test has moved the stopwatch from its start.
    fixed_stopwatch: Option<Duration>,
}

impl Clock {
    /// A clock that stands still.
    #[cfg(test)]
    pub fn at(time: ZonedDateTime) -> Clock {
        Clock { fixed: Some(time), fixed_stopwatch: Some(Duration::ZERO) }
    }

    #[cfg(test)]
    pub fn with_stopwatch_at(self, time: Duration) -> Clock {
        Clock { fixed_stopwatch: Some(time), ..self }
    }

    /// For timing. It is monotonic, so setting the system's date or time does not move it.
    pub fn stopwatch(&self) -> Instant {
        static START: LazyLock<Instant> = LazyLock::new(Instant::now);
        self.fixed_stopwatch.map_or_else(Instant::now, |time| *START + time)
    }

    /// In the player's time zone.
    pub fn now(&self) -> ZonedDateTime {
        self.fixed.clone().unwrap_or_else(ZonedDateTime::now)
    }

    /// Without a time zone, whose database would take longer to open than the program takes to start.
    pub fn instant(&self) -> Timestamp {
        self.fixed.as_ref().map_or_else(Timestamp::now, ZonedDateTime::timestamp)
    }

    pub fn today(&self) -> Date {
        self.now().date()
    }
}
