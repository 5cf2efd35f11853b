//! The two graphs, drawn against the frames: chances of winning and running totals.

use super::Commentary;
use crate::formats::account::{Account, Row};
use crate::formats::text::{escaped, shortened};
use crate::game::Seat;

/// The plotted area, in the picture's own units. Labels lie to the left of it.
const WIDTH: f64 = 360.0;
const HEIGHT: f64 = 80.0;
const MOST_GRID_LINES: i32 = 5;

struct Chart<'a> {
    account: &'a Account<'a>,
    /// The values at the bottom and at the top.
    low: i32,
    high: i32,
}

pub fn scores(account: &Account) -> String {
    let total = |frame, seat| account.state_after(frame).score(seat).0;
    let totals = |seat| (0..=account.rows.len()).map(move |frame| total(frame, seat));
    let all = account.last_state().seats().flat_map(totals);
    let (low, high) = all.fold((0, 1), |(low, high), total| (total.min(low), total.max(high)));
    let chart = Chart { account, low, high };
    let lines = chart.grid(grid_gap(high - low), "")
        + &chart.lines(|frame, seat| total(frame, seat).into());
    chart.figure("scores", "Scores", &lines)
}

/// With a dot where each mistake was made.
pub fn chances(account: &Account, commentary: &Commentary) -> String {
    let Some(last) = commentary.chances.last() else { return String::new() };
    let percent = |frame, seat: Seat| {
        100.0 * commentary.chances.get(account.state_after(frame).turn).unwrap_or(last)[seat.0]
    };
    let chart = Chart { account, low: 0, high: 100 };
    let is_duel = last.len() == 2;
    let mut lines = if is_duel {
        chart.balance(|frame| percent(frame, Seat(0)))
    } else {
        chart.grid(50, "%") + &chart.lines(percent)
    };
    for (frame, row) in (1..).zip(&account.rows) {
        let (seat, causes) = (row.entry.seat, commentary.causes(row).join(", "));
        if !causes.is_empty() {
            let (x, y) =
                (chart.x(frame), chart.y(percent(frame, if is_duel { Seat(0) } else { seat })));
            lines += &format!(
                "<circle class=\"seat{}\" cx=\"{x:.1}\" cy=\"{y:.1}\" r=\"3.5\"><title>{}</title></circle>\n",
                seat.0,
                escaped(&causes)
            );
        }
    }
    let story = commentary
        .story
        .iter()
        .map(|story| format!("<p class=\"summary\">{}</p>\n", escaped(story)));
    chart.figure("chances", "Chances of winning", &lines) + &String::from_iter(story)
}

impl Chart<'_> {
    fn x(&self, frame: usize) -> f64 {
        WIDTH * frame as f64 / self.account.rows.len() as f64
    }

    fn y(&self, value: f64) -> f64 {
        HEIGHT * (f64::from(self.high) - value) / f64::from(self.high - self.low)
    }

    fn grid(&self, gap: i32, unit: &str) -> String {
        let line = |value: i32| {
            let y = self.y(value.into());
            format!(
                "<path class=\"grid\" d=\"M0 {y:.1}H{WIDTH}\"/><text x=\"-6\" y=\"{y:.1}\">{value}{unit}</text>\n"
            )
        };
        (self.low / gap..=self.high / gap).map(|nth| line(nth * gap)).collect()
    }

    /// For two: one line, filled in the colour of whoever is ahead, with each name on its own side.
    fn balance(&self, percent: impl Fn(usize) -> f64) -> String {
        let point = |frame| format!("{:.1},{:.1}", self.x(frame), self.y(percent(frame)));
        let points = Vec::from_iter((0..=self.account.rows.len()).map(point)).join(" ");
        let half = HEIGHT / 2.0;
        let side = |seat: usize| {
            let (top, name) =
                (half * seat as f64, escaped(&shortened(self.account.game.name(Seat(seat)), 24)));
            format!(
                "<clipPath id=\"half{seat}\"><rect y=\"{top}\" width=\"{WIDTH}\" height=\"{half}\"/></clipPath>\
                 <polygon class=\"seat{seat}\" clip-path=\"url(#half{seat})\" points=\"0,{half} {points} {WIDTH},{half}\"/>\
                 <text class=\"leader seat{seat}\" x=\"3\" y=\"{}\">{name} is winning</text>\n",
                [7.0, HEIGHT - 6.0][seat]
            )
        };
        let grid = self.grid(50, "%").replace(">0%<", ">100%<");
        format!("{grid}{}{}<polyline class=\"balance\" points=\"{points}\"/>\n", side(0), side(1))
    }

    /// The numbers of every fifth turn, along the bottom.
    fn turns(&self) -> String {
        let gap = 5 * self.account.rows.len().div_ceil(60);
        let numbered = (1..)
            .zip(&self.account.rows)
            .filter(|(_, row)| row.entry.is_move() && row.entry.turn().is_multiple_of(gap));
        let label = |(frame, row): (usize, &Row)| {
            format!(
                "<text class=\"turn\" x=\"{:.1}\" y=\"{}\">{}</text>\n",
                self.x(frame),
                HEIGHT + 10.0,
                row.entry.turn()
            )
        };
        numbered.map(label).collect()
    }

    /// One for each seat, of its `value` by frame.
    fn lines(&self, value: impl Fn(usize, Seat) -> f64) -> String {
        let line = |seat: Seat| {
            let point = |frame| format!("{:.1},{:.1}", self.x(frame), self.y(value(frame, seat)));
            let points: Vec<String> = (0..=self.account.rows.len()).map(point).collect();
            format!(
                "<polyline class=\"seat{}\" points=\"{}\"><title>{}</title></polyline>\n",
                seat.0,
                points.join(" "),
                escaped(self.account.game.name(seat))
            )
        };
        self.account.last_state().seats().map(line).collect()
    }

    /// Nothing before the first move.
    fn figure(&self, id: &str, caption: &str, lines: &str) -> String {
        if self.account.rows.is_empty() {
            return String::new();
        }
        let turns = self.turns();
        format!(
            "<figure><figcaption>{caption}, by turn</figcaption>\n\
             <svg id=\"{id}\" class=\"chart\" viewBox=\"-36 -8 {} {}\" data-width=\"{WIDTH}\" role=\"img\" \
             aria-label=\"{caption}, move by move\">\n\
             <path class=\"cursor\" d=\"M0 -4V{}\" transform=\"translate({WIDTH})\"/>\n{lines}{turns}</svg></figure>\n",
            WIDTH + 42.0,
            HEIGHT + 26.0,
            HEIGHT + 4.0
        )
    }
}

/// The smallest round number of points that keeps the grid lines few.
fn grid_gap(span: i32) -> i32 {
    let round = (0..8).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_i32.pow(power)));
    round.into_iter().find(|gap| span / gap < MOST_GRID_LINES).unwrap_or(span)
}
