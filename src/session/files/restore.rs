//! `restore`: bringing back what was deleted.

use crate::session::context::Context;
use crate::session::reply::Reply;
use crate::session::wording::{counted, quoted};
use crate::session::{Code, Result};
use crate::storage::Restored;

pub fn restore(context: &Context, may_change_cards: bool) -> Result<Reply> {
    if !may_change_cards && context.home.would_restore_cards() {
        return Err(Code::NotApplicable.because(
            "cards were removed last, and a script never changes the cardbox; type this in the shell",
        ));
    }
    let restored = context.home.restore()?.ok_or_else(|| {
        Code::NotFound.because(
            "there is nothing to restore; it takes back `delete save`, `lexicon remove` and `cards remove`",
        )
    })?;
    context.library.refresh();
    Ok(Reply::done(match restored {
        Restored::Save(name) => {
            format!("The saved game is back: `load {}` opens it.", quoted(&name))
        }
        Restored::Lexicon(name) => format!("The word list is back, as {name}."),
        Restored::Cards(count) => format!("Restored {} to the cardbox.", counted(count, "card")),
    }))
}
