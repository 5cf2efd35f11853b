//! What goes with the board: the scores, the bag, the hand and the last moves.

use super::board::centred;
use super::page::{Ink, Page, Row, clipped};
use crate::game::Seat;
use crate::session::reply::Scene;
use crate::storage::BoardStyle;
use crate::tiles::Points;
use unicode_width::UnicodeWidthStr;

/// Seven tiles fit from here on.
const NARROWEST: usize = 27;
pub const WIDEST: usize = 36;

/// The panel's rows, or `None` if they do not fit in that room.
pub fn beside(scene: &Scene, width: usize, height: usize, color: bool) -> Option<Vec<Row>> {
    if width < NARROWEST {
        return None;
    }
    let mut rows = vec![
        Row::of(clipped(&scene.title, width), Ink::Strong),
        Row::plain(progress(scene)),
        Row::default(),
    ];
    for (seat, player) in scene.seats.iter().enumerate() {
        let is_mover = scene.to_move == Some(Seat(seat)) && scene.seats.len() > 1;
        let name = match &player.hand {
            Some(hand) => format!(
                "{} {hand}",
                clipped(&player.name, width.saturating_sub(hand.width() + 9).max(4))
            ),
            None => player.name.clone(),
        };
        let lead = if is_mover {
            "> "
        } else if scene.seats.len() > 1 {
            "  "
        } else {
            ""
        };
        rows.push(spread(
            &format!("{lead}{name}"),
            &player.score.to_string(),
            width,
            if is_mover { Ink::Strong } else { Ink::Plain },
        ));
    }
    rows.extend(
        against_the_top(scene).iter().map(|(what, figure)| spread(what, figure, width, Ink::Plain)),
    );
    rows.push(Row::default());
    if let Some(tiles) = labelled_hand(scene) {
        rows.extend(hand_rows(&tiles, width, color));
        rows.push(Row::default());
    }
    let foot = scene.to_move.map(|_| Row::of("play WORD ROW COLUMN a|d", Ink::Faint));
    let spare = height.checked_sub(rows.len() + 1)?.saturating_sub(1);
    let short = |name: &str| clipped(name.trim_start_matches("bot:"), 8);
    let column =
        scene.seats.iter().map(|seat| short(&seat.name).width() + 1).max().unwrap_or_default();
    for kind in &scene.recent[scene.recent.len().saturating_sub(spare)..] {
        let who = if scene.seats.len() > 1 {
            format!("{:<column$}", short(&kind.player))
        } else {
            String::new()
        };
        // In duplicate it is the top play that lies on the board.
        let (written, score) =
            kind.top.as_ref().map_or((&kind.written, kind.score), |top| (&top.written, top.score));
        rows.push(spread(&format!("{who}{written}"), &format!("{:+}", score.0), width, Ink::Plain));
    }
    rows.resize(height - 1, Row::default());
    rows.extend(foot);
    Some(rows)
}

/// The same facts in a few lines, for where there is no room beside the board.
pub fn below(scene: &Scene, page: &mut Page) {
    let seats = scene.seats.iter().map(|seat| {
        let hand = seat.hand.as_ref().map(|hand| format!(" ({hand})")).unwrap_or_default();
        format!("{} {}{hand}", seat.name, seat.score)
    });
    let top = against_the_top(scene)
        .into_iter()
        .map(|(what, figure)| format!("{} {figure}", what.to_lowercase()));
    page.say(&format!("{}. {}.", progress(scene), seats.chain(top).collect::<Vec<_>>().join(", ")));
    if let (Some(tiles), Some(seat)) = (labelled_hand(scene), scene.to_move) {
        let write = |(label, value): &(String, Option<Points>)| match (scene.style, value) {
            (BoardStyle::Tiles, Some(value)) => format!("{label}{}", subscript(*value)),
            (BoardStyle::Notation, _) => label.replace('?', "_"),
            _ => label.clone(),
        };
        let owner = if scene.seats.len() == 1 {
            "Your hand: ".to_owned()
        } else {
            format!("Hand ({}): ", scene.seats[seat.0].name)
        };
        page.wrap(
            Row::of(owner, Ink::Strong),
            &tiles.iter().map(write).collect::<Vec<_>>().join("  "),
        );
    }
    coming(scene, page);
}

pub fn coming(scene: &Scene, page: &mut Page) {
    if let Some(order) = scene.coming.as_ref().filter(|order| !order.is_empty()) {
        page.push(
            Row::of("Next draws: ", Ink::Faint)
                .and(clipped(order, page.look.width - 12), Ink::Plain),
        );
    }
}

fn progress(scene: &Scene) -> String {
    match scene.to_move {
        Some(_) => format!("Turn {}, {} in the bag", scene.turn + 1, scene.bag),
        None if scene.answered => "Answered".to_owned(),
        None => "Game over".to_owned(),
    }
}

/// In duplicate, the top plays' total and the player's share of it.
fn against_the_top(scene: &Scene) -> Vec<(&'static str, String)> {
    let Some(top) = scene.top_total else { return Vec::new() };
    let share =
        scene.seats[0].score.percent_of(top).map(|share| ("Your share", format!("{share}%")));
    std::iter::once(("Top plays", top.to_string())).chain(share).collect()
}

/// The mover's tiles with their values; an unknown tile has none.
fn labelled_hand(scene: &Scene) -> Option<Vec<(String, Option<Points>)>> {
    let set = &scene.rules.tiles;
    let known = scene.to_move.and(scene.hand.as_ref())?.iter();
    let known = known.map(|&tile| (set.label(tile).to_owned(), Some(set.value(tile))));
    Some(known.chain(std::iter::repeat_n(("·".to_owned(), None), scene.unknown)).collect())
}

/// Tiles in a row, with their values in a row beneath.
pub fn hand_rows(tiles: &[(String, Option<Points>)], width: usize, color: bool) -> Vec<Row> {
    let cell = tiles.iter().map(|(label, _)| label.width()).fold(3, usize::max);
    let mut rows = Vec::new();
    for line in tiles.chunks(((width + 1) / (cell + 1)).max(1)) {
        let (mut letters, mut values) = (Row::default(), Row::default());
        for (label, value) in line {
            let face = if color || label.width() + 2 > cell {
                label.clone()
            } else {
                format!("[{label}]")
            };
            letters = letters
                .and(centred(&face, cell), Ink::Tile { blank: label == "?", marked: false })
                .and(" ", Ink::Plain);
            values = values.and(
                centred(&value.map(|value| value.to_string()).unwrap_or_default(), cell) + " ",
                Ink::Plain,
            );
        }
        rows.extend([letters, values]);
    }
    rows
}

/// `left` and `right` at the two ends of a row.
fn spread(left: &str, right: &str, width: usize, ink: Ink) -> Row {
    let room = width.saturating_sub(right.width() + 1);
    Row::of(clipped(left, room), ink).padded_to(room + 1).and(right, ink)
}

fn subscript(value: Points) -> String {
    let digit = |c: char| char::from_u32('₀' as u32 + c.to_digit(10)?);
    value.to_string().chars().filter_map(digit).collect()
}
