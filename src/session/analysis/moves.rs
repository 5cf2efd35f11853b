//! Listing moves, and making or previewing a listed one.

use super::mover::{advice_notes, engine_and_view};
use crate::analysis::moves::{MOST_LISTED, MoveFilter, MoveList, list_moves, usual_ranking};
use crate::analysis::vocabulary::rarer_scores_more;
use crate::command::{MoveQuery, Typed};
use crate::engine::evaluation::{LEAVE, Leaves};
use crate::engine::{Candidate, SearchControl};
use crate::game::{Game, IllegalMove, Move, View};
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::describe::moves::{listed, priced, written};
use crate::session::describe::position::scene;
use crate::session::describe::words::NO_EVERYDAY_WORDS;
use crate::session::game::play::make_move;
use crate::session::library::Library;
use crate::session::reply::{Leave, Moves, Ranked, Reply, Scene};
use crate::session::wording::counted;
use crate::session::{Code, Error, Result};
use crate::tiles::Hand;
use crate::words::Vocabulary;

const SHOWN_AFTER_STOP: usize = 15;

pub fn moves(
    current: &mut Current,
    library: &Library,
    query: &MoveQuery,
    control: SearchControl,
) -> Result<Reply> {
    let game = current.game();
    let (engine, view) = engine_and_view(game, library)?;
    let by = query.by.unwrap_or(usual_ranking(game));
    let MoveList { mut candidates, played } = list_moves(
        game,
        &engine.with_vocabulary(query.vocabulary),
        by,
        query.count,
        &move_filter(query, &view)?,
        control,
    );
    let ranked = |rank, candidate: &Candidate| Ranked {
        rank,
        listed: listed(candidate, &view),
        equity: candidate.equity,
    };
    let cut = candidates.len() == MOST_LISTED && query.count > MOST_LISTED;
    // Writing out a long list takes longer than finding it, so a stop cuts that short too.
    let wanted = |&(rank, _): &(usize, _)| rank <= SHOWN_AFTER_STOP || !control.is_stopped();
    let rows = (1..).zip(&candidates).take_while(wanted);
    let mut rows: Vec<Ranked> = rows.map(|(rank, candidate)| ranked(rank, candidate)).collect();
    if control.is_stopped() {
        rows.truncate(SHOWN_AFTER_STOP);
        candidates.truncate(SHOWN_AFTER_STOP);
    }
    let moves = Moves {
        moves: rows,
        played: played.map(|(rank, candidate)| ranked(rank, &candidate)),
        complete: !control.is_stopped() && !cut,
    };
    let mut notes = advice_notes(game, &view);
    notes.extend(
        control.is_stopped().then(|| "Stopped: these are the best found so far.".to_owned()),
    );
    notes.extend((cut && !control.is_stopped()).then(|| {
        format!("A list holds the best {MOST_LISTED} moves at most; the options narrow it.")
    }));
    if query.vocabulary == Vocabulary::Everyday {
        notes.extend((!engine.knows_everyday_words()).then(|| NO_EVERYDAY_WORDS.to_owned()));
        let rarer = rarer_scores_more(&engine, &view, usual_ranking(game), control);
        notes.extend(
            rarer.map(|(_, top)| format!("A rarer word scores {top}; `moves by=score` lists it.")),
        );
    }
    current.remember_list(candidates);
    Ok(Reply::from(moves).noting(notes))
}

fn move_filter(query: &MoveQuery, view: &View) -> Result<MoveFilter> {
    let with =
        query.with.as_ref().map(|tiles| view.rules.tiles.read_tiles(&tiles.0)).transpose()?;
    let with: Hand = with.into_iter().flatten().collect();
    if !view.hand.covers(&with) {
        let [missing, hand] = [&with.without(view.hand.iter()), &view.hand]
            .map(|tiles| view.rules.tiles.write_hand(tiles));
        return Err(IllegalMove::NotInHand { missing, hand }.into());
    } else if query.at.is_some_and(|square| !view.board.contains(square)) {
        return Err(IllegalMove::NoSuchSquare { side: view.board.side() }.into());
    }
    Ok(MoveFilter { at: query.at, length: query.length, with })
}

fn listed_move(
    current: &Current,
    library: &Library,
    number: usize,
    control: SearchControl,
) -> Result<Move> {
    // A list of places can be made for a rack of which nothing is known.
    let fresh = || -> Result<Vec<Move>> {
        let (engine, view) = engine_and_view(current.game(), library)?;
        let top = engine.with_position(&view, |position| {
            engine.top(
                position,
                usual_ranking(current.game()),
                number.min(MOST_LISTED),
                |_| true,
                control,
            )
        });
        Ok(top.into_iter().map(|candidate| candidate.action).collect())
    };
    let list: Vec<Move> =
        current.recall(&current.memory.listed).map_or_else(fresh, |list| Ok(list.moves.clone()))?;
    if control.is_stopped() {
        return Err(Error::stopped());
    }
    list.get(number - 1).cloned().ok_or_else(|| {
        Code::NotFound.because(format!(
            "there is no move {number}: the list has {}; `moves N` lists more",
            counted(list.len(), "move")
        ))
    })
}

pub fn pick(
    current: &mut Current,
    context: &Context,
    number: usize,
    control: SearchControl,
) -> Result<Reply> {
    let action = listed_move(current, context.library, number, control)?;
    make_move(current, context, &action, control)
}

pub fn preview(
    current: &Current,
    context: &Context,
    number: usize,
    control: SearchControl,
) -> Result<Reply> {
    let action = listed_move(current, context.library, number, control)?;
    let Move::Play(play) = action else {
        let written = written(&action, &current.game().view());
        return Err(Code::NotApplicable
            .because(format!("move {number} is `{written}`, which lays no tiles to show")));
    };
    let mut scene = Scene {
        marked: Some(play),
        title: "Preview".to_owned(),
        ..scene(current, context.settings)
    };
    scene.board.lay(&play);
    let reply = Reply::from(priced(&play, current.game().state(), &current.game().rules));
    Ok(reply.noting([format!("Only a preview: `pick {number}` plays it.")]).showing(scene))
}

pub fn leave(game: &Game, library: &Library, tiles: &Typed) -> Result<Reply> {
    let set = &game.rules.tiles;
    let leave: Hand = set.read_tiles(&tiles.0)?.into_iter().collect();
    if let Some(tile) = leave.without(set.all().iter()).iter().next() {
        let (label, has) = (set.label(tile), set.count(tile));
        return Err(
            Code::BadArgument.because(format!("the tile set has only {has} of {label}; use fewer"))
        );
    }
    let leaves = &library.values(&game.word_list, set)?.leaves;
    let estimated = matches!(leaves, Leaves::Estimate(_)) || leave.len() > LEAVE;
    Ok(Leave { leave: set.write_hand(&leave), value: leaves.of_hand(&leave), estimated }.into())
}
