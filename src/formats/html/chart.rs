//! Each player's running total, drawn against the frames.

use crate::formats::account::Account;
use crate::formats::text::escaped;
use crate::game::Seat;

/// The plotted area, in the picture's own units. Labels lie to the left of it.
const WIDTH: f64 = 360.0;
const HEIGHT: f64 = 100.0;
const MOST_GRID_LINES: i32 = 5;

pub fn write(account: &Account) -> String {
    let frames = account.rows.len();
    if frames == 0 {
        return String::new();
    }
    let totals = |seat| (0..=frames).map(move |frame| account.state_after(frame).score(seat).0);
    let seats = || account.last_state().seats();
    let (low, high) = seats()
        .flat_map(totals)
        .fold((0, 1), |(low, high), total| (total.min(low), total.max(high)));
    let y = |total: i32| HEIGHT * f64::from(high - total) / f64::from(high - low);

    let mut svg = format!(
        "<svg id=\"chart\" viewBox=\"-36 -8 {} {}\" data-width=\"{WIDTH}\" role=\"img\" \
         aria-label=\"The scores, move by move\">\n",
        WIDTH + 42.0,
        HEIGHT + 16.0
    );
    let gap = grid_gap(high - low);
    for total in (low / gap..=high / gap).map(|line| line * gap) {
        let y = y(total);
        svg += &format!(
            "<path class=\"grid\" d=\"M0 {y:.1}H{WIDTH}\"/><text x=\"-6\" y=\"{y:.1}\">{total}</text>\n"
        );
    }
    svg += &format!(
        "<path id=\"cursor\" d=\"M0 -4V{}\" transform=\"translate({WIDTH})\"/>\n",
        HEIGHT + 4.0
    );
    for seat @ Seat(number) in seats() {
        let point =
            |(frame, total)| format!("{:.1},{:.1}", WIDTH * frame as f64 / frames as f64, y(total));
        let points: Vec<String> = totals(seat).enumerate().map(point).collect();
        svg += &format!(
            "<polyline class=\"seat{number}\" points=\"{}\"><title>{}</title></polyline>\n",
            points.join(" "),
            escaped(account.game.name(seat))
        );
    }
    svg + "</svg>\n"
}

/// The smallest round number of points that keeps the grid lines few.
fn grid_gap(span: i32) -> i32 {
    let round = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    round.into_iter().find(|gap| span / gap < MOST_GRID_LINES).unwrap_or(span)
}
