//! Making a game of a record's turns: one undo step for each, with no tile drawn or guessed.

use super::scan::Scan;
use super::turns::{Table, Turn, Turns};
use super::{GcgError, hand_sizes};
use crate::game::{
    Draft, Event, Finish, Game, GameKind, IllegalMove, Impossible, Player, Rack, Rules, Seat,
    SetBy, StepId,
};
use crate::tiles::{Points, Tiles};

/// By seat: the next rack that the record gives, unless a move changes the rack first.
type Coming<'a> = [Option<&'a Tiles>; Rules::MOST_SEATS];

pub fn replay(
    Table { rules, setup, deal }: Table,
    players: Vec<Player>,
    found: &Turns,
    scan: &Scan,
) -> Result<Game, GcgError> {
    let (turns, declared) = (&found.turns[..], scan.description.ended);
    let coming = coming_racks(found);
    let end = end(turns, declared.is_some());
    // Racks are shown a step ahead, so that the position before a move has the mover's tiles.
    let prepare = |draft: &mut Draft, done: usize| {
        if let Some(sizes) = scan.description.hand_sizes.get(&done) {
            hand_sizes::resize(draft, sizes)?;
        }
        show_racks(draft, &coming[done], turns.get(done))?;
        if end == Some(done) {
            draft.push(Event::Ended(declared.unwrap_or(finish(draft, &rules, turns))))?;
        }
        Ok(())
    };
    let blame = |at: usize| {
        move |illegal: IllegalMove| {
            GcgError::at(turns.get(at).or(turns.last()).map_or(1, |it| it.line), illegal)
        }
    };

    let begun = Game::new(rules.clone(), players, setup, GameKind::Record, |draft| {
        [Event::Recording(true)].into_iter().chain(deal).try_for_each(|event| draft.push(event))?;
        draft.deal_hands()?;
        prepare(draft, 0)
    });
    let mut game = begun.map_err(blame(0))?;
    game.history.notes_mut(StepId::ROOT).clone_from(&scan.notes);
    let mut done = 0;
    // As in a game played here, an ending belongs to the step that brought it about.
    for step in turns.chunk_by(|_, next| is_ending(next)) {
        let mut draft = game.draft();
        for turn in step {
            make(&mut draft, turn).map_err(blame(done))?;
            done += 1;
            prepare(&mut draft, done).map_err(blame(done))?;
        }
        let (events, state) = draft.into_parts();
        game.history.advance(events, state);
        let notes = step.iter().flat_map(|turn| turn.notes.clone());
        game.history.notes_mut(game.history.cursor()).extend(notes);
    }
    Ok(game)
}

fn is_ending(turn: &Turn) -> bool {
    matches!(turn.event, Event::OutBonus { .. } | Event::HandPenalty { .. })
}

fn changes_rack(turn: &Turn) -> bool {
    turn.event.is_move() || matches!(turn.event, Event::Withdrawn { .. })
}

/// After how many turns the game is over, if the record says that it is.
fn end(turns: &[Turn], declared: bool) -> Option<usize> {
    let last = turns.iter().rposition(|turn| is_ending(turn) || changes_rack(turn));
    let ends = declared || last.is_some_and(|last| is_ending(&turns[last]));
    ends.then_some(last.map_or(0, |last| last + 1))
}

fn finish(draft: &Draft, rules: &Rules, turns: &[Turn]) -> Finish {
    let has_bonus = turns.iter().any(|turn| matches!(turn.event, Event::OutBonus { .. }));
    if has_bonus || draft.out_seat().is_some() {
        Finish::WentOut
    } else if draft.state().scoreless.ends_game(rules) {
        Finish::Scoreless
    } else {
        Finish::Called
    }
}

/// For each number of turns made.
fn coming_racks(found: &Turns) -> Vec<Coming<'_>> {
    let mut next: Coming = found.last_racks.each_ref().map(Option::as_ref);
    let mut all = vec![next];
    for turn in found.turns.iter().rev() {
        if changes_rack(turn) {
            next[turn.seat.0] = None;
        }
        if let Some((holder, hand)) = &turn.held {
            next[holder.0].get_or_insert(hand);
        }
        all.push(next);
    }
    all.reverse();
    all
}

/// The next mover's rack is set last, so it wins a tile that two racks claim.
fn show_racks(draft: &mut Draft, coming: &Coming, next: Option<&Turn>) -> Result<(), IllegalMove> {
    let mover = next.filter(|turn| turn.event.is_move());
    for seat in draft.state().seats().filter(|&seat| mover.is_none_or(|turn| turn.seat != seat)) {
        if let Some(hand) = coming[seat.0]
            && hand.len() <= draft.state().rack(seat).len()
            && !draft.state().is_over()
        {
            show(draft, seat, hand.clone())?;
        }
    }
    let Some(turn) = mover else { return Ok(()) };
    let used = match &turn.event {
        Event::Play { play, .. } | Event::Duplicate { top: play, .. } => play.spent(),
        Event::Exchange { tiles, .. } => tiles.known.clone(),
        _ => Tiles::default(),
    };
    let rack = draft.state().rack(turn.seat);
    let with_known: Tiles = rack.known.without(used.iter()).iter().chain(used.iter()).collect();
    let deduced = if with_known.len() <= rack.len() { with_known } else { used };
    show(draft, turn.seat, coming[turn.seat.0].cloned().unwrap_or(deduced))
}

fn show(draft: &mut Draft, seat: Seat, known: Tiles) -> Result<(), IllegalMove> {
    let rack = draft.state().rack(seat);
    if rack.known == known {
        return Ok(());
    }
    let rack = Rack { unknown: rack.len().saturating_sub(known.len()), known };
    draft.push(Event::HandSet { seat, rack, by: SetBy::Record })
}

fn make(draft: &mut Draft, turn: &Turn) -> Result<(), IllegalMove> {
    if turn.is_lost {
        draft.push(Event::Upheld { challenger: turn.seat })?;
    }
    draft.push(turn.event.clone())?;
    let slip = turn.total - draft.state().score(turn.seat);
    if slip != Points::ZERO {
        let points = Points::checked(slip.0.into()).ok_or(Impossible::Score)?;
        draft.push(Event::Retotalled { seat: turn.seat, points })?;
    }
    if turn.event.is_move() {
        draft.refill(turn.seat)?;
    }
    if let Event::Exchange { tiles, .. } = &turn.event {
        draft.stir(tiles.known.len())?;
    }
    Ok(())
}
