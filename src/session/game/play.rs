//! Judging a typed move, and making it.

use super::bots::duplicate_turn;
use super::turn::take_step;
use crate::command::{TypedMove, TypedPlay};
use crate::engine::SearchControl;
use crate::game::{Game, GameKind, IllegalMove, Move, Play, Spelling};
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::describe::moves::priced;
use crate::session::describe::words::other_list_has;
use crate::session::library::Library;
use crate::session::placing::Judge;
use crate::session::reply::Reply;
use crate::session::solitaire::puzzle::answer_puzzle;
use crate::session::{Code, Error, Result};

/// Refuses a play that may not be made here, and says if the other built-in list has its words.
fn check(game: &Game, library: &Library, play: &Play) -> Result<()> {
    let Err(illegal) = Judge::of(game, library)?.price(play) else { return Ok(()) };
    let elsewhere = match &illegal {
        IllegalMove::Phony(words) => other_list_has(game, library, words),
        _ => None,
    };
    let error = Error::from(illegal);
    Err(match elsewhere {
        Some(elsewhere) => error.code.because(format!("{error}. The list {elsewhere}")),
        None => error,
    })
}

pub fn score(game: &Game, library: &Library, spelling: &Spelling) -> Result<Reply> {
    let (state, rules) = (game.state(), &game.rules);
    let play = spelling.resolve(state, rules)?;
    check(game, library, &play)?;
    Ok(priced(&play, state, rules).into())
}

pub fn make_typed_move(
    current: &mut Current,
    context: &Context,
    typed: &TypedMove,
    control: SearchControl,
) -> Result<Reply> {
    let is_written = matches!(typed, TypedMove::Play(TypedPlay { written: Some(_), .. }));
    if is_written && current.game().kind != GameKind::Sheet {
        return Err(
            Code::NotApplicable.because("`score=` is for a score sheet; `record` starts one")
        );
    }
    match typed.resolve(current.game().state(), &current.game().rules)? {
        Some(action) if !is_written => make_move(current, context, &action, control),
        None if matches!(current.game().kind, GameKind::Puzzle(_)) => {
            Err(IllegalMove::ExchangeUnnamed.into())
        }
        _ => {
            let mut draft = current.game().next_step()?;
            typed.copy_into(&mut draft, &current.game().rules)?;
            take_step(current, context, draft.into_parts(), !is_written, control)
        }
    }
}

pub fn make_move(
    current: &mut Current,
    context: &Context,
    action: &Move,
    control: SearchControl,
) -> Result<Reply> {
    if let Move::Play(play) = action {
        check(current.game(), context.library, play)?;
    }
    let mut draft = current.game().next_step()?;
    match action {
        _ if current.game().open_puzzle().is_some() => {
            draft.make(action)?;
            return answer_puzzle(current, context, action, control);
        }
        Move::Play(play) if current.game().kind == GameKind::Duplicate => {
            duplicate_turn(current.game(), context.library, &mut draft, Some(play), control)?
        }
        Move::Pass if current.game().kind == GameKind::Duplicate => {
            duplicate_turn(current.game(), context.library, &mut draft, None, control)?
        }
        _ => draft.make(action)?,
    }
    take_step(current, context, draft.into_parts(), true, control)
}
