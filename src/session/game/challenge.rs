//! Challenging the last play.

use super::turn::take_step;
use crate::command::Typed;
use crate::engine::SearchControl;
use crate::game::WordList;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::reply::Reply;
use crate::session::{Code, Result};

pub fn challenge(
    current: &mut Current,
    context: &Context,
    words: &[Typed],
    control: SearchControl,
) -> Result<Reply> {
    if current.game().word_list == WordList::Unchecked {
        return Err(Code::NotApplicable.because(
                "this game has no word list to settle a challenge; `withdraw` takes a play off by agreement",
            ));
    }
    let read = |word: &Typed| current.game().rules.tiles.read_word(&word.0);
    let named = words.iter().map(read).collect::<Result<Vec<_>, _>>()?;
    let mut draft = current.game().next_step()?;
    draft.challenge_words(&context.library.words(current.game())?.lexicon.dawg, &named)?;
    take_step(current, context, draft.into_parts(), true, control)
}
