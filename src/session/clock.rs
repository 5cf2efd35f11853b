//! The date and time. Nothing else reads the system's, so a test can set them.

use jiff::ZonedDateTime;
use jiff::civil::Date;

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

    pub fn today(&self) -> Date {
        self.now().date()
    }
}
