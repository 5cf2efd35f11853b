//! What words mean.

use super::house::banned_note;
use crate::command::Typed;
use crate::game::Game;
use crate::session::describe::words::words_of;
use crate::session::library::Library;
use crate::session::reply::{Defined, Meaning, Reply};
use crate::session::{Code, Result};
use crate::words::LONGEST_WORD;

/// With no words, those of the last play.
pub fn define(game: &Game, library: &Library, typed: &[Typed]) -> Result<Reply> {
    let (words, tiles) = (library.words(game)?, &game.rules.tiles);
    let asked = if typed.is_empty() { last_words(game)? } else { spelled(game, typed)? };
    let (dictionaries, house_words) = (library.dictionaries(game)?, library.house_words(game));
    let (mut definitions, mut notes) = (Vec::new(), Vec::new());
    for word in asked {
        let found = dictionaries.define(&word);
        let is_listed = tiles.read_word(&word).is_ok_and(|word| words.lexicon.dawg.contains(&word));
        let list = &words.lexicon.name;
        notes.extend(match (found.is_empty(), is_listed) {
            (true, true) => {
                Some(format!("{word} is in the word list ({list}), but no definition is at hand; `help define` tells where more come from."))
            }
            (_, false) if house_words.get(&word) == Some(&false) => Some(banned_note(&word)),
            (_, false) => Some(format!("{word} is not in the word list ({list}).")),
            (false, true) => None,
        });
        definitions.extend(found.into_iter().map(|definition| Meaning {
            asked: word.clone(),
            gloss: definition.gloss(),
            word: definition.word,
            text: definition.text,
            source: definition.source,
        }));
    }
    Ok(Reply::from(Defined { definitions }).noting(notes))
}

fn spelled(game: &Game, typed: &[Typed]) -> Result<Vec<String>> {
    let tiles = &game.rules.tiles;
    let spell = |Typed(text): &Typed| match tiles.read_word(text)? {
        word if word.len() <= LONGEST_WORD => Ok(tiles.word(&word)),
        _ => {
            Err(Code::BadArgument.because(format!("no word has more than {LONGEST_WORD} letters")))
        }
    };
    typed.iter().map(spell).collect()
}

fn last_words(game: &Game) -> Result<Vec<String>> {
    let path = game.history.path_to(game.history.cursor());
    let mut entries = path.iter().rev().flat_map(|&step| game.entries(&[step]).into_iter().rev());
    let last = entries.find(|entry| entry.laid().is_some()).ok_or_else(|| {
        Code::NotApplicable
            .because("nothing has been played yet; name a word, such as `define qat`")
    })?;
    let mut words: Vec<String> = Vec::new();
    for word in words_of(game, &last).iter().map(|word| game.rules.tiles.word(word)) {
        if !words.contains(&word) {
            words.push(word);
        }
    }
    Ok(words)
}
