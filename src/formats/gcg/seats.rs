//! Who the players of a record are, and whose each line is.

use super::event_line::{Act, Fields};
use super::scan::{EventLine, Scan};
use super::{GcgError, free_text};
use crate::formats::text::excerpt;
use crate::game::{Player, Rules, Seat};
use crate::tiles::Points;

const LONGEST_NAME: usize = 60;

#[derive(Debug)]
pub struct Seating {
    pub players: Vec<Player>,
    /// One for each event.
    pub seats: Vec<Seat>,
    pub first: Seat,
}

#[derive(Clone, Copy, Default)]
struct Chair<'a> {
    /// Empty until a header or an event gives one.
    nickname: &'a str,
    name: &'a str,
    total: Points,
}

pub fn seat(scan: &Scan) -> Result<Seating, GcgError> {
    let mut chairs = chairs(scan)?;
    let mut seats = Vec::with_capacity(scan.events.len());
    let (mut first, mut last_mover) = (None, None);
    for event in &scan.events {
        let seat = choose(event, &chairs, last_mover);
        let (chair, Fields { act, score, total, .. }) = (&mut chairs[seat], event.fields);
        chair.total = total.unwrap_or(Points(chair.total.0.saturating_add(score.0)));
        if act.is_move() {
            last_mover = Some(seat);
            first = first.or(last_mover);
        }
        seats.push(Seat(seat));
    }
    let player = |(number, chair): (usize, &Chair)| {
        let name = [chair.name, chair.nickname].map(|name| free_text::label(name, LONGEST_NAME));
        name.iter().flatten().next().map_or(Player::unnamed(number), |name| Player::person(name))
    };
    let players = (1..).zip(&chairs).map(player).collect();
    Ok(Seating { players, seats, first: first.map_or(scan.description.first, Seat) })
}

/// A chair for each header, and for each nickname that no header has. Afterwards every event has
/// a chair that answers to it.
fn chairs<'a>(scan: &Scan<'a>) -> Result<Vec<Chair<'a>>, GcgError> {
    let declared = scan.players.iter().rposition(Option::is_some).map(|last| last + 1);
    let chair = |player: &Option<(&'a str, &'a str)>| {
        let (nickname, name) = player.unwrap_or_default();
        Chair { nickname, name: name.trim(), total: Points::ZERO }
    };
    let mut chairs: Vec<Chair> = scan.players[..declared.unwrap_or(2)].iter().map(chair).collect();
    let most = match declared {
        Some(count @ 2..) => count,
        _ => Rules::MOST_SEATS,
    };
    for event in &scan.events {
        if !answering(event.nickname, &chairs).is_empty() {
            continue;
        }
        // A player who was renamed in the header only has no line under the new name.
        let is_idle = |seat: &usize| {
            !scan.events.iter().any(|event| answering(event.nickname, &chairs).contains(seat))
        };
        match (0..chairs.len()).find(is_idle) {
            Some(seat) => chairs[seat].nickname = event.nickname,
            None if chairs.len() < most => {
                chairs.push(Chair { nickname: event.nickname, ..Chair::default() })
            }
            None => {
                let why = format!("no `#player` line names `{}`", excerpt(event.nickname));
                return Err(GcgError::at(event.line, why));
            }
        }
    }
    Ok(chairs)
}

/// The seats that go by that nickname: exactly, or else in another case or by their full name.
fn answering(nickname: &str, chairs: &[Chair]) -> Vec<usize> {
    let seats = |test: &dyn Fn(&Chair) -> bool| {
        (0..chairs.len()).filter(|&seat| test(&chairs[seat])).collect::<Vec<_>>()
    };
    let exact = seats(&|chair| chair.nickname == nickname);
    if !exact.is_empty() {
        return exact;
    }
    seats(&|chair| [chair.nickname, chair.name].iter().any(|it| it.eq_ignore_ascii_case(nickname)))
}

/// Players who share a nickname take turns. Between turns, the running total tells them apart.
fn choose(event: &EventLine, chairs: &[Chair], last_mover: Option<usize>) -> usize {
    let Fields { act, score, total, .. } = event.fields;
    let next = last_mover.map_or(0, |seat| seat + 1);
    let likeliest = match act {
        Act::Withdrawal | Act::ChallengeBonus | Act::WentOut(_) => last_mover.unwrap_or(0),
        _ => next,
    };
    let adds_up = |seat: usize| total == Some(Points(chairs[seat].total.0.saturating_add(score.0)));
    let by_totals = !act.is_move() && act != Act::Withdrawal;
    let rank = |&seat: &usize| {
        (by_totals && !adds_up(seat), (seat + chairs.len() - likeliest) % chairs.len())
    };
    answering(event.nickname, chairs).into_iter().min_by_key(rank).unwrap_or(0)
}
