//! Typing a game in from a score sheet, and mending it.

use crate::command::{NewGame, TypedMove};
use crate::engine::SearchControl;
use crate::formats::notation;
use crate::game::{Draft, Entry, Event, Game, GameKind, IllegalMove, RuleSet, Sheet, StepId};
use crate::session::context::Context;
use crate::session::current::{Current, room_for};
use crate::session::describe::position::arrival;
use crate::session::game::new::settle_options;
use crate::session::game::recorded::recorded_turn;
use crate::session::game::start::start;
use crate::session::library::Library;
use crate::session::reply::Reply;
use crate::session::wording::counted;
use crate::session::{Code, Result};

const HOW_TO_RECORD: &str = "No tiles are drawn: type each move, after `hand TILES` where you know the rack. `help record` tells more.";

pub fn new_sheet(current: &mut Current, context: &Context, wanted: &NewGame) -> Result<Reply> {
    let rules = wanted.rules.unwrap_or(RuleSet::Standard);
    if rules == RuleSet::Duplicate
        || wanted.opponent.is_some()
        || wanted.players.iter().flatten().any(|player| player.bot.is_some())
    {
        return Err(Code::BadArgument
            .because("a score sheet is for people under solitaire, classic or standard rules"));
    }
    let table = settle_options(
        context.library,
        &NewGame { rules: Some(rules), ..wanted.clone() },
        context.settings,
    )?;
    let game = table.begin(current.next_seed(), GameKind::Sheet, |draft| {
        draft.push(Event::Recording(true))?;
        draft.deal_hands()
    })?;
    let notes = table.notes.into_iter().chain([HOW_TO_RECORD.to_owned()]).collect();
    start(current, context, game, notes, SearchControl::none())
}

/// Starts a line beside the current one with that turn made anew, and copies the rest onto it.
pub fn correct(
    current: &mut Current,
    library: &Library,
    turn: usize,
    to: &TypedMove,
) -> Result<Reply> {
    let line = current.game().history.current_line();
    let entries = current.game().entries(&line);
    let wrong = recorded_turn(&entries, turn)?;
    room_for(current.game(), line.len())?;
    let words = library.words(current.game())?;
    let sheet = Sheet { list: &words.lexicon.dawg };
    let (events, state) = remade(current.game(), wrong, to, &sheet)?.into_parts();

    let mut game = current.game().clone();
    game.history.go_to(current.game().history.step(wrong.step).parent.unwrap_or(StepId::ROOT));
    game.history.advance(events, state);
    let mut misfit = None;
    for &id in line.iter().skip_while(|&&id| id != wrong.step) {
        let step = current.game().history.step(id);
        if id != wrong.step {
            let mut draft = game.draft();
            if let Err(illegal) =
                sheet.copy(&mut draft, &current.game().state_before(id), &step.events)
            {
                misfit = Some((id, illegal));
                break;
            }
            let (events, state) = draft.into_parts();
            if !events.is_empty() {
                game.history.advance(events, state);
            }
        }
        let notes = game.history.notes_mut(game.history.cursor());
        let new: Vec<_> = step.notes.iter().filter(|note| !notes.contains(note)).cloned().collect();
        notes.extend(new);
    }
    let kept = counted(game.state().turn.saturating_sub(turn), "later turn");
    let mut notes =
        vec![format!("Turn {turn} is corrected, with {kept} kept. The old line stays in `tree`.")];
    if let Some((id, illegal)) = misfit {
        let first = entries.iter().find(|entry| entry.step >= id).unwrap_or(wrong);
        let kind = notation::describe(first, &game.rules, true);
        notes.push(format!(
            "Turn {} ({kind}) is the first that no longer fits: {illegal}.",
            first.turn()
        ));
    }
    *current.game_mut() = game;
    Ok(Reply::from(arrival(current.game())).noting(notes).showing_board())
}

/// The step of a wrong move, with the right one in its place.
fn remade<'a>(game: &'a Game, wrong: &Entry, to: &TypedMove, sheet: &Sheet) -> Result<Draft<'a>> {
    let (rules, step) = (&game.rules, game.history.step(wrong.step));
    let at = step.events.iter().position(Event::is_move).unwrap_or_default();
    let mut draft = Draft::new(rules, &game.state_before(wrong.step));
    step.events[..at].iter().try_for_each(|event| draft.push(event.clone()))?;
    let mut tried = draft.clone();
    match to.copy_into(&mut tried, rules) {
        // The rack was probably copied from the same mistake.
        Err(IllegalMove::NotInHand { .. }) => {
            tried = draft;
            tried.forget_hand()?;
            to.copy_into(&mut tried, rules)?;
        }
        outcome => outcome?,
    }
    // What else the step held, such as the next player's rack, is kept if it still fits.
    let mut after_move = wrong.before.clone();
    after_move.apply(&step.events[at], rules).map_err(IllegalMove::from)?;
    let rest = &step.events[at + 1..];
    let mut whole = tried.clone();
    let fits = !tried.state().is_over() && sheet.copy(&mut whole, &after_move, rest).is_ok();
    Ok(if fits { whole } else { tried })
}

pub fn set_recording(current: &mut Current, on: bool) -> Reply {
    if on {
        current.game_mut().kind = GameKind::Sheet;
        return Reply::done(HOW_TO_RECORD);
    } else if current.game().kind == GameKind::Sheet {
        current.game_mut().kind = GameKind::Record;
    }
    Reply::done("From here on tiles are drawn and words are checked.")
}
