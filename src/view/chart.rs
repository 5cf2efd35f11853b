//! Small bar charts.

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

/// A player's chance of winning after each turn, as bars up or down from an even game.
pub fn balance(name: &str, chances: &[f64], page: &mut Page) {
    const ROWS: [(&str, f64); 6] = [
        (">90%", 0.9),
        (">75%", 0.75),
        (">60%", 0.6),
        ("<40%", -0.4),
        ("<25%", -0.25),
        ("<10%", -0.1),
    ];
    const LABEL: usize = 6;
    if chances.len() < 3 || page.look.spoken {
        return;
    }
    page.push(Row::of(format!("{name}: chance of winning after each turn"), Ink::Faint));
    let room = page.look.width.saturating_sub(LABEL + 2);
    let (chances, cell) =
        (&chances[..chances.len().min(room)], if 2 * chances.len() <= room { 2 } else { 1 });
    for (nth, (label, limit)) in ROWS.into_iter().enumerate() {
        if nth == ROWS.len() / 2 {
            let ticks = (0..chances.len())
                .step_by(5)
                .map(|turn| format!("{:─<width$}", turn + 1, width = 5 * cell));
            let axis: String =
                ticks.collect::<String>().chars().take(cell * chances.len() + 1).collect();
            page.push(Row::of("Turn", Ink::Faint).padded_to(LABEL).and(axis, Ink::Faint));
        }
        let is_filled = |chance: f64| if limit > 0.0 { chance >= limit } else { chance <= -limit };
        let bars: String = chances
            .iter()
            .map(|&chance| if is_filled(chance) { "█" } else { " " }.repeat(cell))
            .collect();
        page.push(
            Row::of(label, Ink::Faint)
                .padded_to(LABEL)
                .and(bars, if limit > 0.0 { Ink::Good } else { Ink::Bad }),
        );
    }
}
