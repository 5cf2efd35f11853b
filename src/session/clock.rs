//! The date and time. Nothing else reads the system's, so a test can set them.

use jiff::civil::Date;
use jiff::{Timestamp, ZonedDateTime};

#[derive(Clone, Debug, Default)]
pub struct Clock {
    /// `None` follows the system's.
    fixed: Option<ZonedDateTime>,
}

impl Clock {
    /// A clock that stands still.
    #[cfg(test)]
    pub fn at(time: ZonedDateTime) -> Clock {
        Clock { fixed: Some(time) }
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
