//! Hints, which give a little more away each time.

use super::mover::{advice_notes, engine_and_view};
use crate::analysis::hint::{Suggestion, suggest};
use crate::analysis::moves::usual_ranking;
use crate::analysis::vocabulary::rarer_scores_more;
use crate::engine::{Candidate, SearchControl};
use crate::game::{Move, Play, View};
use crate::session::current::Current;
use crate::session::describe::advice::gained;
use crate::session::describe::moves::written;
use crate::session::library::Library;
use crate::session::reply::{Hint, Reply};
use crate::session::wording::counted;
use crate::session::{Error, Result};
use crate::words::Vocabulary;

const LAST_LEVEL: usize = 4;

pub fn hint(
    current: &mut Current,
    library: &Library,
    vocabulary: Vocabulary,
    control: SearchControl,
) -> Result<Reply> {
    let game = current.game();
    let (engine, view) = engine_and_view(game, library)?;
    let is_everyday = vocabulary == Vocabulary::Everyday
        && game.open_puzzle().is_none()
        && engine.knows_everyday_words();
    let rarer = is_everyday
        .then(|| rarer_scores_more(&engine, &view, usual_ranking(game), control))
        .flatten();
    let (engine, is_everyday) = match rarer {
        // A rare word is a better hint than none.
        Some((None, _)) => (engine.decent(), false),
        _ => (engine.offering(vocabulary), is_everyday),
    };
    let Suggestion { candidate, wiser, forgone } = suggest(game, &engine, control);
    if control.is_stopped() {
        return Err(Error::stopped());
    }
    let asked = current.recall(&current.memory.hints).map_or(1, |level| LAST_LEVEL.min(level + 1));
    let text = written(&candidate.action, &view);
    let (level, hint) = match &candidate.action {
        Move::Play(play) => (asked, clue(asked, play, &candidate, &view, is_everyday)),
        _ if game.open_puzzle().is_some() => {
            (LAST_LEVEL, format!("The answer lays no tiles: `{text}`."))
        }
        Move::Pass if view.seats() == 1 => {
            (LAST_LEVEL, "I have no play for these tiles. `finish` ends the game.".to_owned())
        }
        _ => (LAST_LEVEL, format!("I have no play for these tiles. The best move is `{text}`.")),
    };
    let mut notes = advice_notes(game, &view);
    notes.extend(forgone.filter(|_| matches!(level, 1 | LAST_LEVEL)).map(|(top, gain)| {
        let best = if is_everyday { "An everyday word scores" } else { "The top score is" };
        let gained = gained(&gain, &view.rules.tiles, level == LAST_LEVEL);
        format!("{best} {top}, but my pick {gained}.")
    }));
    notes.extend(rarer.filter(|_| asked == 1).map(|scores| match scores {
        (None, _) => "No everyday word fits, so this is a rarer one.".to_owned(),
        (_, top) => format!("A rarer word scores {top}; `hint words=all` considers rarer words."),
    }));
    notes.extend(wiser.map(|wiser| match (&wiser, level) {
        (Move::Exchange(_), ..LAST_LEVEL) => {
            "With tiles like these, an exchange is better still.".to_owned()
        }
        _ => format!("Better still is `{}`.", written(&wiser, &view)),
    }));
    current.memory.hints = Some((game.state().clone(), level));
    Ok(Reply::from(Hint { level, hint, written: (level == LAST_LEVEL).then_some(text) })
        .noting(notes))
}

fn clue(
    level: usize,
    play: &Play,
    candidate: &Candidate,
    view: &View,
    is_everyday: bool,
) -> String {
    let word = play.word(view.board);
    let (start, first) = word[0];
    let (score, direction) = (candidate.score, play.direction());
    match level {
        1 if is_everyday => {
            format!("My pick of the everyday words scores {score}. Ask again for where it lies.")
        }
        1 => format!("My pick scores {score}. Ask again for where it lies."),
        2 => format!("It scores {score} and runs {direction} from {start}. Ask again for more."),
        3 => format!(
            "It has {} and begins with {}, {direction} from {start}. Ask again for the word.",
            counted(word.len(), "letter"),
            view.rules.tiles.label(first.letter())
        ),
        _ => format!("`play {}` scores {score}.", written(&candidate.action, view)),
    }
}
