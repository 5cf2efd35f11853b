//! Starting a game, and taking a turn: one undo step that holds the player's choice and all that
//! follows from it, the running of the clocks included.

use super::bots::with_replies;
use super::current::Parts;
use super::describe::arrival;
use super::ending::ending;
use super::library::dictionaries::bot_glosses;
use super::{Context, Current, Library, Result};
use crate::engine::SearchControl;
use crate::game::{
    ChallengeRule, Draft, Entry, EntryKind, Event, Finish, Game, IllegalMove, LexiconId, RuleSet,
    Seat, SetBy, StepId,
};
use crate::text::Text;
use crate::tiles::Tiles;
use crate::view::{Refill, Reply, Started, Turn, log_rows};

/// Replaces the game, and tells of the new one.
pub fn start(
    current: &mut Current,
    context: Context,
    game: Game,
    notes: Vec<Text>,
    control: SearchControl,
) -> Result<Reply> {
    let kept = current.replace(game, context)?;
    let history = &current.game().history;
    let opening =
        if current.game().people().next().is_some() { StepId::ROOT } else { history.cursor() };
    let started = Started {
        events: log_rows(current.game(), &current.game().entries(&[opening])),
        result: ending(current.game(), context, control),
        ..arrival(current.game())
    };
    let glosses = bot_glosses(current.game(), context.library, &current.game().entries(&[opening]));
    Ok(Reply::from(started).noting(glosses).noting(notes).noting(kept).showing_board())
}

/// Takes the step that `choose` drafts.
pub fn take_turn(
    current: &mut Current,
    context: Context,
    control: SearchControl,
    choose: &dyn Fn(&mut Draft) -> Result<(), IllegalMove>,
) -> Result<Reply> {
    let mut draft = current.game().next_step()?;
    choose(&mut draft)?;
    take_step(current, context, draft.into_parts(), true, control)
}

/// The bad words among those disputed, if these entries hold a challenge.
fn challenged_words(game: &Game, library: &Library, entries: &[Entry]) -> Option<Vec<String>> {
    let entry = entries
        .iter()
        .find(|entry| matches!(entry.kind, EntryKind::Withdrawn | EntryKind::ChallengeLost))?;
    let words = library.words(game).ok().filter(|_| game.word_list != LexiconId::Unchecked)?;
    let mut phonies = Draft::new(&game.rules, &entry.before).open_phonies(&words.lexicon.dawg)?;
    if let Some(Event::Disputed(named)) = first_choice(&game.history.step(entry.step).events) {
        phonies.retain(|word| named.contains(word));
    }
    Some(phonies.iter().map(|word| game.rules.tiles.word(word)).collect())
}

/// Adds the bots' replies to a player's choice and steps there. With `follows`, a step that
/// already begins with the same choice is entered instead, as it was played then.
pub fn take_step(
    current: &mut Current,
    context: Context,
    (events, state): Parts,
    follows: bool,
    control: SearchControl,
) -> Result<Reply> {
    // Under the triple rule, `challenge` and `withdraw` begin alike and end differently.
    let is_triple = current.game().rules.challenge == ChallengeRule::Triple;
    let own = first_choice(&events)
        .filter(|own| follows && !(is_triple && matches!(own, Event::Withdrawn { .. })));
    let repeats = |known: &[Event]| {
        own.zip(first_choice(known)).is_some_and(|(own, known)| own.repeats(known))
    };
    match current.game().history.child_where(repeats) {
        Some(twin) => current.game_mut().history.enter(twin),
        None => {
            let parts = with_replies(context, current.game(), (events, state), control)?;
            let parts = close_step(current, context, parts)?;
            current.advance(parts)?;
        }
    }
    let entries = current.game().entries(&[current.game().history.cursor()]);
    let state = current.game().state();
    let events = log_rows(current.game(), &entries);
    let is_taken_back = entries.iter().any(|entry| entry.kind == EntryKind::Withdrawn);
    let turn = Turn {
        given_up: false,
        coach: None,
        play: events.first().and_then(|first| first.scored.clone()),
        refill: entries
            .first()
            .filter(|_| !is_taken_back)
            .and_then(|first| refill(current.game(), first)),
        events,
        phonies: challenged_words(current.game(), context.library, &entries),
        scores: state.scores(),
        top_total: current.game().top_total(),
        bag: state.bag_count(),
        over: state.is_over(),
        result: ending(current.game(), context, control),
    };
    Ok(Reply::from(turn)
        .noting(bot_glosses(current.game(), context.library, &entries))
        .noting(turn_notes(current.game()))
        .showing_board())
}

/// What the mover kept and now holds, if they are still the one at the terminal.
fn refill(game: &Game, entry: &Entry) -> Option<Refill> {
    let (state, tiles) = (game.state(), &game.rules.tiles);
    let spent = match &entry.kind {
        EntryKind::Play(play) | EntryKind::Duplicate { top: play, .. } => play.spent(),
        EntryKind::Exchange(given) => given.known.clone(),
        _ => return None,
    };
    let (before, now) = (entry.before.rack(entry.seat), state.rack(entry.seat));
    let kept: Tiles = before.known.without(spent.iter());
    (game.shows_tiles_of(entry.seat) && now.unknown == 0 && !state.is_over())
        .then(|| Refill { kept: Text::tiles(&kept, tiles), hand: Text::tiles(&now.known, tiles) })
}

/// What the next player should know before they move.
fn turn_notes(game: &Game) -> Option<String> {
    let (state, rules) = (game.state(), &game.rules);
    if state.is_over() {
        let open = if rules.challenge != ChallengeRule::Void { state.open_play() } else { None };
        let open = if state.finish == Some(Finish::WentOut) { open } else { None };
        let by_person = game.players[state.to_move.0].bot.is_none();
        open.filter(|_| by_person).map(|_| "The last play can still be challenged.".to_owned())
    } else if let Some(limit) = game.kind.turn_limit() {
        (state.turn + 1 == limit)
            .then(|| "This is the last turn: only its score counts.".to_owned())
    } else if state.scoreless.after_exchange().ends_game(rules) {
        Some("One more turn without a play ends the game.".to_owned())
    } else if state.scoreless.after_pass().ends_game(rules) {
        Some("One more pass ends the game.".to_owned())
    } else if state.seat_count() == 1 && state.bag_count() == 0 && rules.set != RuleSet::Duplicate {
        Some("The bag is empty. If you cannot play out, `finish` ends the game.".to_owned())
    } else if !state.recording && state.deduced_rack(state.to_move).unknown > 0 {
        let name = game.name(state.to_move);
        Some(format!(
            "The next hand ({name}) is not all known: `hand TILES` gives it, `draw` deals it."
        ))
    } else {
        None
    }
}

/// The first event that a player chose, past those that only prepare for it.
fn first_choice(events: &[Event]) -> Option<&Event> {
    events.iter().find(|event| {
        !matches!(
            event,
            Event::Recording(_) | Event::Reopened | Event::HandSet { by: SetBy::Record, .. }
        )
    })
}

/// Charges the time since the last charge to the player to move.
pub fn charge_mover(current: &mut Current, context: Context) {
    charge(current, context, &[current.game().state().to_move]);
}

/// Charges the bots for the replies in a step, and adds the overtime if the step ends the game.
fn close_step(current: &mut Current, context: Context, parts: Parts) -> Result<Parts> {
    let (mut events, state) = parts;
    let players = &current.game().players;
    let bots: Vec<Seat> = events
        .iter()
        .filter_map(Event::mover)
        .filter(|seat| players[seat.0].bot.is_some())
        .collect();
    charge(current, context, &bots);
    let mut draft = Draft::new(&current.game().rules, &state);
    current.game().charge_overtime(&mut draft)?;
    let (penalties, state) = draft.into_parts();
    events.extend(penalties);
    Ok((events, state))
}

/// Restarts the stopwatch, and shares its time among those seats. A script's never runs, and a game
/// that has ended keeps its times, whatever is tried in it afterwards.
fn charge(current: &mut Current, context: Context, seats: &[Seat]) {
    if !context.interactive {
        return;
    }
    let now = context.clock.stopwatch();
    let since = current.stopwatch.replace(now).unwrap_or(now);
    let time = now.duration_since(since);
    if current.game().clocks.is_some()
        && !seats.is_empty()
        && !current.game().history.has_ended()
        && let Some(clocks) = &mut current.game_mut().clocks
    {
        seats.iter().for_each(|&seat| clocks.charge(seat, time / seats.len() as u32));
    }
}
