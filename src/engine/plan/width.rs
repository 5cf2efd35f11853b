//! Time control: sets the beam width afresh at each tile, from how fast the search has been going.

use std::time::{Duration, Instant};

/// The share of its time that a search aims to take: one that does not finish is wasted.
const MARGIN: f32 = 0.97;
/// What is left of a measurement's weight one tile later.
const DECAY: f32 = 0.8;
const FIRST_WIDTH: usize = 4;

pub struct WidthControl {
    /// The start of the search and the time that it may take; `None` for one of a fixed width.
    allowance: Option<(Instant, Duration)>,
    width: usize,
    /// Seconds into the search at the last update.
    updated: f32,
    /// Recent work, and the seconds that it took.
    nodes: f32,
    seconds: f32,
}

impl WidthControl {
    pub fn fixed(width: usize) -> WidthControl {
        WidthControl { allowance: None, width, updated: 0.0, nodes: 0.0, seconds: 0.0 }
    }

    pub fn lasting(time: Duration) -> WidthControl {
        WidthControl { allowance: Some((Instant::now(), time)), ..WidthControl::fixed(FIRST_WIDTH) }
    }

    /// 0 if there is not even time for one node from each beam.
    pub fn width(&self) -> usize {
        self.width
    }

    /// Takes note that a beam of so many nodes is done with, and `beams_left` are to come.
    pub fn update(&mut self, nodes: usize, beams_left: usize) {
        let Some((start, time)) = self.allowance.filter(|_| nodes > 0) else { return };
        let now = start.elapsed().as_secs_f32();
        self.nodes = self.nodes * DECAY + nodes as f32;
        self.seconds = self.seconds * DECAY + now - std::mem::replace(&mut self.updated, now);
        let each = (time.as_secs_f32() * MARGIN - now) / (beams_left + 1) as f32;
        self.width = (each * self.nodes / self.seconds) as usize;
    }
}
