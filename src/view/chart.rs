//! A small bar chart.

use crate::text::{Ink, Page, Row};
use std::ops::Range;

const ROWS: usize = 4;
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

/// A bar for each of as many of the last values as fit. With too few to show a trend, or for a
/// listener, it draws nothing.
pub fn chart(title: &str, values: &[f64], scale: Range<f64>, unit: &str, page: &mut Page) {
    if values.len() < 3 || page.look.spoken {
        return;
    }
    page.push(Row::of(title, Ink::Faint));
    let values = &values[values.len().saturating_sub(page.look.width.saturating_sub(6))..];
    let (steps, span) = (BARS.len() - 1, scale.end - scale.start);
    for row in (0..ROWS).rev() {
        let bar = |value: &f64| {
            let height =
                ((value - scale.start) / span * (ROWS * steps) as f64).round().max(1.0) as usize;
            BARS[height.saturating_sub(row * steps).min(steps)]
        };
        let label = scale.start + span * (row + 1) as f64 / ROWS as f64;
        let bars: String = values.iter().map(bar).collect();
        page.push(Row::of(format!("{label:>4.0}{unit} "), Ink::Faint).and(bars, Ink::Good));
    }
}
