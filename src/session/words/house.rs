//! House words: `allow`, `ban` and `forget`.

use crate::command::Typed;
use crate::formats::text::excerpt;
use crate::game::IllegalMove;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::reply::Reply;
use crate::session::{Code, Result};
use crate::words::LONGEST_WORD;

pub fn rule_on(
    current: &mut Current,
    context: &Context,
    typed: &[Typed],
    allowed: Option<bool>,
    for_good: bool,
) -> Result<Reply> {
    let tiles = &current.game().rules.tiles;
    let mut words = Vec::new();
    for Typed(text) in typed {
        let word = tiles.read_word(text)?;
        if !(2..=LONGEST_WORD).contains(&word.len()) {
            return Err(Code::BadArgument.because(format!(
                "`{}` cannot be a word; use 2 to {LONGEST_WORD} letters",
                excerpt(text)
            )));
        }
        words.push(tiles.word(&word));
    }
    if for_good {
        context.home.rule_on_words(&words, allowed)?;
        context.library.refresh();
    }
    for word in &words {
        match allowed.filter(|_| !for_good) {
            Some(allowed) => current.game_mut().house_words.insert(word.clone(), allowed),
            None => current.game_mut().house_words.remove(word),
        };
    }
    current.forget_advice();
    let ruling = match allowed {
        Some(true) => "Allowed",
        Some(false) => "Banned",
        None => "Left to the word list",
    };
    let scope =
        if for_good { "in every game" } else { "in this game (`always=yes` makes it every game)" };
    Ok(Reply::done(format!("{ruling} {scope}: {}.", words.join(", "))))
}

pub fn banned_note(word: &str) -> String {
    format!("{}.", IllegalMove::Banned { word: word.to_owned(), has_list: true })
}
