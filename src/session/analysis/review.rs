//! The `review` command for the game in hand, and the review that goes into an exported page.

use crate::analysis::review::{self, Depth, Options};
use crate::command::ReviewQuery;
use crate::engine::SearchControl;
use crate::formats::html::Commentary;
use crate::game::{Entry, Game, StepId};
use crate::session::current::Current;
use crate::session::describe::commentary::commentary;
use crate::session::describe::position::{list_note, seat_of};
use crate::session::describe::review::reviewed;
use crate::session::library::{Library, list_name};
use crate::session::memory::KeptReview;
use crate::session::reply::Reply;
use crate::session::{Code, Error, Result};

pub fn review(
    current: &mut Current,
    library: &Library,
    query: &ReviewQuery,
    control: SearchControl,
) -> Result<Reply> {
    let game = current.game();
    let mut seat = query.player.as_deref().map(|name| seat_of(game, name)).transpose()?;
    let named = || format!("Word list: {}.", list_name(&game.word_list));
    let mut notes = vec![list_note(game).unwrap_or_else(named)];
    if game.keeps_secrets() && game.players.len() > 1 {
        let own = game.people().find(|&own| game.shows_tiles_of(own));
        if own.is_none() || seat.is_some_and(|seat| Some(seat) != own) {
            return Err(Code::NotApplicable.because("a review would show hands that are still secret; wait for the end, or `reveal` them"));
        }
        notes.extend(seat.is_none().then(|| {
            "The other hands are secret until the end, so only your turns are reviewed.".to_owned()
        }));
        seat = own;
    }
    notes.extend(game.lexicon_guessed.then(|| {
        "So no word or challenge is judged, and a better move may use a word that the game did not allow.".to_owned()
    }));
    let (steps, odds) = (reviewed_steps(game), library.odds());
    notes.extend((steps.last() != Some(&game.history.cursor())).then(|| {
        "This includes the moves after the position on the board, which `redo` goes on with."
            .to_owned()
    }));
    let options = Options { seat, vocabulary: query.words, ..Options::new(query.depth, &odds) };
    let review = review::review(&library.engine(game)?, game, &steps, options, control);
    match (review.turns.is_empty(), review.stopped) {
        (true, true) => return Err(Error::stopped()),
        (true, false) => {
            return Err(Code::NotApplicable
                .because("there is no move to review yet; play some, or `load` a game"));
        }
        (_, stopped) => {
            notes.extend(stopped.then(|| "Stopped: the later turns are not reviewed.".to_owned()))
        }
    }
    let reviewed = reviewed(game, &review, &steps);
    current.memory.review = Some(KeptReview { steps, review });
    Ok(Reply::from(reviewed).noting(notes))
}

/// The current line, unless all that lies ahead is something undone that was no move.
fn reviewed_steps(game: &Game) -> Vec<StepId> {
    let (line, past) = (game.history.current_line(), game.history.path_to(game.history.cursor()));
    let has_moves_ahead = game.entries(&line[past.len()..]).iter().any(Entry::is_move);
    if has_moves_ahead { line } else { past }
}

/// From the last review if it was of these steps; otherwise from a quick one, unless they are an
/// unfinished game that it would help with.
pub fn review_for_page(
    current: &Current,
    library: &Library,
    steps: &[StepId],
    control: SearchControl,
) -> Result<Commentary> {
    let game = current.game();
    let kept = current.memory.review.as_ref().filter(|kept| kept.steps == steps);
    let ended = game.history.state_at(steps[steps.len() - 1]).is_over();
    let review = match (kept, library.engine(game)) {
        (Some(kept), _) => &kept.review,
        (None, Ok(engine)) if ended || !game.keeps_secrets() => &review::review(
            &engine,
            game,
            steps,
            Options::new(Depth::Quick, &library.odds()),
            control,
        ),
        _ => return Ok(Commentary::default()),
    };
    if control.is_stopped() {
        return Err(Error::stopped());
    }
    Ok(commentary(game, review, steps))
}
