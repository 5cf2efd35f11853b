//! How long work is stopped, and how it reports its progress.

use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

/// Receives the share of the work that is done (0 to 1) and a few words on where it stands.
pub type Progress = dyn Fn(f32, &str) + Sync + Send;

/// Handed to every search. It asks [`SearchControl::is_up`] often, and then returns the best it has.
#[derive(Clone, Copy)]
pub struct SearchControl<'a> {
    stop: &'a AtomicBool,
    progress: Option<&'a Progress>,
    start: Instant,
    limit: Option<Duration>,
}

impl<'a> SearchControl<'a> {
    pub fn new(stop: &'a AtomicBool, progress: Option<&'a Progress>) -> SearchControl<'a> {
        SearchControl { stop, progress, start: Instant::now(), limit: None }
    }

    /// For work that nobody follows or stops.
    pub fn none() -> SearchControl<'static> {
        static NEVER: AtomicBool = AtomicBool::new(false);
        SearchControl::new(&NEVER, None)
    }

    /// The same control with a time limit counted from now; an earlier limit still holds.
    pub fn within(self, limit: Duration) -> SearchControl<'a> {
        let limit = self.remaining().map_or(limit, |left| left.min(limit));
        SearchControl { start: Instant::now(), limit: Some(limit), ..self }
    }

    /// The same control with no time limit, for work that only a stop may cut short.
    pub fn untimed(self) -> SearchControl<'a> {
        SearchControl { limit: None, ..self }
    }

    /// The same control for a part of the work, whose own progress is not shown.
    pub fn quiet(self) -> SearchControl<'a> {
        SearchControl { progress: None, ..self }
    }

    /// Whether the player asked for a stop.
    #[inline]
    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Whether the work should end, by a stop or by the clock. Reading the clock takes about 30 ns.
    pub fn is_up(&self) -> bool {
        self.is_stopped() || self.remaining().is_some_and(|left| left.is_zero())
    }

    pub fn remaining(&self) -> Option<Duration> {
        self.limit.map(|limit| limit.saturating_sub(self.start.elapsed()))
    }

    /// The share of the time limit that has passed, or 0 without one.
    pub fn time_used(&self) -> f32 {
        self.limit.map_or(0.0, |limit| {
            (self.start.elapsed().as_secs_f32() / limit.as_secs_f32()).min(1.0)
        })
    }

    /// `status` is worked out only if somebody is looking.
    pub fn report(&self, done: f32, status: impl FnOnce() -> String) {
        if let Some(progress) = self.progress {
            progress(done, &status());
        }
    }
}
