//! `correct`, and `hand turn=`: mending an earlier turn of a recorded game.

use super::play::{WRITTEN_SCORE, inner_move, written_score};
use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::formats::notation;
use crate::game::Rows;
use crate::game::{Draft, Effect, Entry, Event, Game, IllegalMove, Impossible, Sheet, StepId};
use crate::line::{Args, Parsed, Typed, TypedMove, TypedPlay, Value};
use crate::session::current::room_for;
use crate::session::describe::arrival;
use crate::session::{Code, Current, Error, Result, Session};
use crate::text::counted;
use crate::view::Reply;

pub const CORRECT: Spec = Spec {
    name: "correct",
    aliases: &["fix"],
    form: "TURN MOVE",
    summary: "Mend a move of a recorded game",
    details: "The later turns are kept as far as they still fit, and the first that does not \
        is named. The uncorrected line stays in the tree.",
    options: &[WRITTEN_SCORE],
    examples: &[("correct 1 8H COT", ""), ("correct 2 exchange 3", "")],
    read,
    ..Spec::PLAIN
};

#[derive(Clone, Debug, PartialEq)]
pub struct CorrectArgs {
    turn: usize,
    pub to: TypedMove,
}

fn read(args: &mut Args) -> Parsed<Command> {
    let turn = args.required("a turn's number")?.count()?;
    let (typed, rows) = (args.phrase("the right move")?, args.rows);
    // As on a score sheet, the score may follow the play.
    let scored = || {
        let (play, score) = typed.rsplit_once(' ')?;
        let score = written_score(score)?;
        let TypedMove::Play(play) = inner_move(play, rows).ok()? else { return None };
        Some(TypedMove::Play(TypedPlay { written: Some(score), ..play }))
    };
    let mut to = inner_move(&typed, rows).or_else(|error| scored().ok_or(error))?;
    if let TypedMove::Play(play) = &mut to {
        play.written = args.option("score", Value::points)?.or(play.written);
    }
    Ok(CorrectArgs { turn, to }.into())
}

impl Action for CorrectArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Records
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        // A line is started beside the current one with that turn made anew, and the rest copied onto it.
        let library = context.library;
        let (turn, to) = (self.turn, &self.to);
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
            let new: Vec<_> =
                step.notes.iter().filter(|note| !notes.contains(note)).cloned().collect();
            notes.extend(new);
        }
        let kept = counted(game.state().turn.saturating_sub(turn), "later turn");
        let mut notes = vec![format!(
            "Turn {turn} is corrected, with {kept} kept. The old line stays in `tree`."
        )];
        if let Some((id, illegal)) = misfit {
            let rows = context.settings.rows;
            let first = entries.iter().find(|entry| entry.step >= id).unwrap_or(wrong);
            let kind = notation::describe(first, &game.rules, rows, true);
            let illegal = Error::from(illegal).with_rows(rows);
            notes.push(format!(
                "Turn {} ({kind}) is the first that no longer fits: {illegal}.",
                first.turn()
            ));
        }
        *current.game_mut() = game;
        Ok(Reply::from(arrival(current.game())).noting(notes).showing_board())
    }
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

pub fn add_rack(current: &mut Current, turn: usize, tiles: &Typed, rows: Rows) -> Result<Reply> {
    let game = current.game();
    let line = game.history.current_line();
    let entries = game.entries(&line);
    let entry = recorded_turn(&entries, turn)?;
    room_for(game, line.len() + 1)?;
    let hand = game.rules.tiles.read_tiles(&tiles.0)?.into_iter().collect();
    let (name, rack) = (game.name(entry.seat), game.rules.tiles.write_hand(&hand));
    let history = game.history_with_rack(entry, hand).map_err(|(failed, illegal)| {
        let misfit = entries.iter().find(|entry| entry.turn() >= failed).unwrap_or(entry);
        let what = notation::describe(misfit, &game.rules, rows, true);
        match illegal {
            IllegalMove::Impossible(Impossible::Tiles) => Code::IllegalMove.because(format!(
                "with {rack} at turn {turn}, the tiles for turn {failed} ({what}) are not there; check the rack, or give only the tiles that you are sure of"
            )),
            _ => Error::from(illegal.clone()).code.because(format!("turn {failed} ({what}): {illegal}")),
        }
    })?;
    let note = format!("At turn {turn}, {name} held {rack}.");
    current.game_mut().history = history;
    // The steps have new numbers.
    current.forget_advice();
    Ok(Reply::from(arrival(current.game())).noting([note]))
}

fn recorded_turn(entries: &[Entry], turn: usize) -> Result<&Entry> {
    let entry =
        entries.iter().find(|entry| entry.is_move() && entry.turn() == turn).ok_or_else(|| {
            let moves = entries.iter().filter(|entry| entry.is_move()).count();
            Code::NotFound.because(format!(
                "there is no turn {turn}: this line has {}, as `log` shows",
                counted(moves, "move")
            ))
        })?;
    if !entry.before.recording {
        return Err(Code::NotApplicable.because(format!(
            "only a recorded turn can be corrected; `goto {}` lets you try another move there",
            turn - 1
        )));
    }
    Ok(entry)
}
