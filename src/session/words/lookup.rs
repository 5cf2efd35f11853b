//! Looking words up: checks, anagrams, patterns and hooks.

use super::house::banned_note;
use crate::command::Typed;
use crate::engine::Words;
use crate::game::{Game, WordList};
use crate::session::describe::position::list_note;
use crate::session::describe::words::NO_EVERYDAY_WORDS;
use crate::session::describe::words::other_list_has;
use crate::session::library::{Library, list_name};
use crate::session::reply::{Checked, Found, Hooks, Reply, Ruling};
use crate::session::wording::counted;
use crate::session::{Code, Result};
use crate::tiles::{Hand, Letters, Tile};
use crate::words::{Vocabulary, Wild};

pub fn check(game: &Game, library: &Library, typed: &[Typed]) -> Result<Reply> {
    let checked = sort_out(game, library, typed)?;
    // What only `wordnik` has is offensive, and a look-up is no reason to point to it.
    let is_family = game.word_list == WordList::Family;
    let elsewhere = other_list_has(game, library, &checked.bad)
        .filter(|_| !is_family)
        .map(|note| format!("The list {note}."));
    let house_words = library.house_words(game);
    let banned = checked.bad.iter().filter(|&word| house_words.get(word) == Some(&false));
    let bans: Vec<_> = banned.map(|word| banned_note(word)).collect();
    Ok(Reply::from(checked).noting(list_note(game)).noting(elsewhere).noting(bans))
}

/// As a tournament's word judge does, it keeps to itself which word is wrong.
pub fn judge(game: &Game, library: &Library, typed: &[Typed]) -> Result<Reply> {
    let Checked { valid, lexicon, .. } = sort_out(game, library, typed)?;
    Ok(Reply::from(Ruling { acceptable: valid, valid, lexicon }).noting(list_note(game)))
}

fn sort_out(game: &Game, library: &Library, typed: &[Typed]) -> Result<Checked> {
    let (words, tiles) = (library.words(game)?, &game.rules.tiles);
    let (mut good, mut bad) = (Vec::new(), Vec::new());
    for Typed(word) in typed {
        match tiles.read_word(word) {
            Ok(word) if words.lexicon.dawg.contains(&word) => good.push(tiles.word(&word)),
            Ok(word) => bad.push(tiles.word(&word)),
            Err(_) if word.contains(['?', '_', '*']) => {
                return Err(
                    Code::BadArgument.because("give whole words; `pattern` fills in blanks")
                );
            }
            Err(_) => bad.push(word.to_uppercase()),
        }
    }
    let lexicon = list_name(library.consulted(&game.word_list));
    Ok(Checked { valid: bad.is_empty(), good, bad, lexicon })
}

pub fn anagram(
    game: &Game,
    library: &Library,
    tiles: &Typed,
    shortest: Option<usize>,
    vocabulary: Vocabulary,
) -> Result<Reply> {
    let hand: Hand = game.rules.tiles.read_tiles(&tiles.0)?.into_iter().collect();
    let words = library.words(game)?;
    let anagrams = words.lexicon.dawg.anagrams(&hand, shortest.unwrap_or(hand.len()));
    let advice = (anagrams.is_empty() && shortest.is_none() && hand.len() > 2)
        .then(|| "`min=2` lists the shorter words too.".to_owned());
    Ok(found(game, &words, vocabulary, anagrams, shortest.is_some()).noting(advice))
}

pub fn pattern(
    game: &Game,
    library: &Library,
    pattern: &Typed,
    vocabulary: Vocabulary,
) -> Result<Reply> {
    let wilds = Wild::read(&pattern.0, &game.rules.tiles)?;
    let words = library.words(game)?;
    Ok(found(game, &words, vocabulary, words.lexicon.dawg.matching(&wilds), false))
}

fn found(
    game: &Game,
    list: &Words,
    vocabulary: Vocabulary,
    mut words: Vec<Vec<Tile>>,
    by_length: bool,
) -> Reply {
    let all = words.len();
    let note = (vocabulary == Vocabulary::Everyday).then(|| {
        let Some(everyday) = list.everyday() else { return Some(NO_EVERYDAY_WORDS.to_owned()) };
        words.retain(|word| everyday.lexicon.dawg.contains(word));
        let rarer = all - words.len();
        (rarer > 0).then(|| format!("`words=all` adds {}.", counted(rarer, "rarer word")))
    });
    Reply::from(Found {
        lengths: by_length.then(|| words.iter().map(Vec::len).collect()),
        words: words.iter().map(|word| game.rules.tiles.word(word)).collect(),
    })
    .noting(list_note(game))
    .noting(note.flatten())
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
