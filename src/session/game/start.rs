//! Putting another game in place of the one in hand.

use super::ending::ending;
use crate::engine::SearchControl;
use crate::formats::text::excerpt;
use crate::game::{Game, StepId, WordList};
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::describe::moves::log_rows;
use crate::session::describe::position::arrival;
use crate::session::describe::words::bot_glosses;
use crate::session::library::{Library, list_name};
use crate::session::reply::{Reply, Started};
use crate::storage::Place;
use crate::tiles::TileSet;

/// Replaces the game, and tells of the new one.
pub fn start(
    current: &mut Current,
    context: &Context,
    game: Game,
    notes: Vec<String>,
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

/// The list that a record or a position names if it is here, or else the `current` one and why.
pub fn list_named_in_file(
    current: WordList,
    library: &Library,
    name: Option<&str>,
    tiles: &TileSet,
) -> (WordList, Option<String>) {
    let kept = list_name(&current);
    let Some(name) = name.filter(|name| !name.eq_ignore_ascii_case(&kept)) else {
        return (current, None);
    };
    // Somebody else's file must not make us read a path of its choosing.
    let is_name = matches!(Place::parse(name), Place::Name(_));
    match is_name.then(|| library.find_list(name, tiles)) {
        Some(Ok((list, _))) => (list, None),
        _ => {
            let name = excerpt(name);
            (current, Some(format!("the word list {name} is not installed, so {kept} is kept")))
        }
    }
}
