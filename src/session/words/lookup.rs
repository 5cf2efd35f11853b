//! Looking words up: checks, anagrams, patterns and hooks.

use crate::command::Typed;
use crate::game::{Game, WordList};
use crate::session::describe::position::list_note;
use crate::session::library::{Library, list_name};
use crate::session::reply::{Checked, Found, Hooks, Reply};
use crate::session::{Code, Result};
use crate::tiles::{Hand, Letters, Tile};
use crate::words::{Lexicon, Wild};

pub fn check(game: &Game, library: &Library, typed: &[Typed]) -> Result<Reply> {
    let (words, tiles) = (library.words(game)?, &game.rules.tiles);
    let (mut good, mut bad) = (Vec::new(), Vec::new());
    for Typed(word) in typed {
        match tiles.read_word(word) {
            Ok(word) if words.lexicon.dawg.contains(&word) => good.push(tiles.word(&word)),
            Ok(word) => bad.push(tiles.word(&word)),
            Err(_) if word.contains(['?', '_', '*']) => {
                return Err(Code::BadArgument
                    .because("`check` takes whole words; `pattern` fills in blanks"));
            }
            Err(_) => bad.push(word.to_uppercase()),
        }
    }
    let lexicon = match &game.word_list {
        WordList::Unchecked => Lexicon::BUILT_IN.to_owned(),
        list => list_name(list),
    };
    Ok(Reply::from(Checked { valid: bad.is_empty(), good, bad, lexicon }).noting(list_note(game)))
}

pub fn anagram(
    game: &Game,
    library: &Library,
    tiles: &Typed,
    shortest: Option<usize>,
) -> Result<Reply> {
    let hand: Hand = game.rules.tiles.read_tiles(&tiles.0)?.into_iter().collect();
    let words = library.words(game)?;
    let anagrams = words.lexicon.dawg.anagrams(&hand, shortest.unwrap_or(hand.len()));
    let advice = (anagrams.is_empty() && shortest.is_none() && hand.len() > 2)
        .then(|| "`min=2` lists the shorter words too.".to_owned());
    Ok(found(game, anagrams, shortest.is_some()).noting(advice))
}

pub fn pattern(game: &Game, library: &Library, pattern: &Typed) -> Result<Reply> {
    let wilds = Wild::read(&pattern.0, &game.rules.tiles)?;
    Ok(found(game, library.words(game)?.lexicon.dawg.matching(&wilds), false))
}

fn found(game: &Game, words: Vec<Vec<Tile>>, by_length: bool) -> Reply {
    Reply::from(Found {
        lengths: by_length.then(|| words.iter().map(Vec::len).collect()),
        words: words.iter().map(|word| game.rules.tiles.word(word)).collect(),
    })
    .noting(list_note(game))
}

pub fn hooks(game: &Game, library: &Library, word: &Typed) -> Result<Reply> {
    let (words, tiles) = (library.words(game)?, &game.rules.tiles);
    let word = tiles.read_word(&word.0)?;
    let (front, back) = words.lexicon.dawg.hooks(&word);
    let labels = |letters: Letters| letters.map(|letter| tiles.label(letter).to_owned()).collect();
    let valid = words.lexicon.dawg.contains(&word);
    Ok(Reply::from(Hooks {
        word: tiles.word(&word),
        valid,
        front: labels(front),
        back: labels(back),
    })
    .noting(list_note(game)))
}
