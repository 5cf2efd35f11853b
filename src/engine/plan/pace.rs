//! How wide a sweep can afford to be, judged afresh at each tile from how fast it has been going.

use std::time::{Duration, Instant};

/// The share of its time that a sweep aims to take: one that does not finish is wasted.
const MARGIN: f32 = 0.97;
/// What is left of a measurement's weight one tile later.
const FADING: f32 = 0.8;
const FIRST_WIDTH: usize = 4;

pub struct Pace {
    /// The start of the sweep and the time that it may take; `None` for one of a fixed width.
    allowance: Option<(Instant, Duration)>,
    width: usize,
    /// Seconds into the sweep at the last reckoning.
    reckoned: f32,
    /// Recent work, and the seconds that it took.
    stages: f32,
    seconds: f32,
}

impl Pace {
    pub fn fixed(width: usize) -> Pace {
        Pace { allowance: None, width, reckoned: 0.0, stages: 0.0, seconds: 0.0 }
    }

    pub fn lasting(time: Duration) -> Pace {
        Pace { allowance: Some((Instant::now(), time)), ..Pace::fixed(FIRST_WIDTH) }
    }

    /// 0 if there is not even time for one stage from each beam.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Takes note that a beam of so many stages is done with, and `beams_left` are to come.
    pub fn reckon(&mut self, stages: usize, beams_left: usize) {
        let Some((start, time)) = self.allowance.filter(|_| stages > 0) else { return };
        let now = start.elapsed().as_secs_f32();
        self.stages = self.stages * FADING + stages as f32;
        self.seconds = self.seconds * FADING + now - std::mem::replace(&mut self.reckoned, now);
        let each = (time.as_secs_f32() * MARGIN - now) / (beams_left + 1) as f32;
        self.width = (each * self.stages / self.seconds) as usize;
    }
}
