//! Taking a turn: one undo step that holds the player's choice and all that follows from it.

use super::bots::with_replies;
use super::clocks::close_step;
use super::ending::ending;
use crate::engine::SearchControl;
use crate::game::{
    ChallengeRule, Draft, Entry, EntryKind, Event, Finish, Game, RuleSet, SetBy, WordList,
};
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::{Current, Parts};
use crate::session::describe::moves::log_rows;
use crate::session::describe::words::bot_glosses;
use crate::session::library::Library;
use crate::session::reply::{Refill, Reply, Turn};
use crate::tiles::Hand;

pub fn finish(current: &mut Current, context: &Context, control: SearchControl) -> Result<Reply> {
    let mut draft = current.game().next_step()?;
    draft.finish()?;
    take_step(current, context, draft.into_parts(), false, control)
}

pub fn resign(current: &mut Current, context: &Context, control: SearchControl) -> Result<Reply> {
    let mut draft = current.game().next_step()?;
    draft.resign()?;
    take_step(current, context, draft.into_parts(), false, control)
}

/// The bad words among those disputed, if these entries hold a challenge.
fn challenged_words(game: &Game, library: &Library, entries: &[Entry]) -> Option<Vec<String>> {
    let entry = entries
        .iter()
        .find(|entry| matches!(entry.kind, EntryKind::Withdrawn | EntryKind::ChallengeLost))?;
    let words = library.words(game).ok().filter(|_| game.word_list != WordList::Unchecked)?;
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
    context: &Context,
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
        play: events.first().and_then(|first| first.priced.clone()),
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
    let kept: Hand = before.known.without(spent.iter());
    (game.shows_tiles_of(entry.seat) && now.unknown == 0 && !state.is_over())
        .then(|| Refill { kept: tiles.write_hand(&kept), hand: tiles.write_hand(&now.known) })
}

/// What the next player should know before they move.
fn turn_notes(game: &Game) -> Option<String> {
    let (state, rules) = (game.state(), &game.rules);
    if state.is_over() {
        let open = state.open_play().filter(|_| rules.challenge != ChallengeRule::Void);
        let open = open.filter(|_| state.finish == Some(Finish::WentOut));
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
