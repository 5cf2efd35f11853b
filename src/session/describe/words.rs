//! What is said about words in passing: their glosses, and where a refused one is allowed.

use crate::game::{Entry, Game, Play, StepId, WordList};
use crate::session::library::Library;
use crate::tiles::Tile;
use crate::words::Lexicon;

pub const NO_EVERYDAY_WORDS: &str =
    "Only English words are ranked by how common they are, so all are used.";

/// The words of an entry's play, the main one first.
pub fn words_of(game: &Game, entry: &Entry) -> Vec<Vec<Tile>> {
    let score = |play: &Play| play.score(entry.before.board(), &game.rules).words;
    entry.laid().into_iter().flat_map(score).map(|(word, _)| word).collect()
}

/// Each word of the entry's play that not everybody knows, with its gloss if there is one.
fn unusual_words<'a>(
    game: &'a Game,
    library: &'a Library,
    entry: &Entry,
) -> impl Iterator<Item = (String, String)> + 'a {
    words_of(game, entry).into_iter().filter_map(move |word| {
        let (words, tiles) = (library.words(game).ok()?, &game.rules.tiles);
        if words.lexicon.commonness(&word).is_everyday() || !words.lexicon.dawg.contains(&word) {
            return None;
        }
        let word = tiles.word(&word);
        let gloss = library.dictionaries(game).ok()?.gloss(&word)?;
        Some((word, gloss))
    })
}

/// A line for each play that the program chose, on its first unusual word. Where a bot may bluff
/// there is none, since a gloss would prove the word good.
pub fn bot_glosses(game: &Game, library: &Library, entries: &[Entry]) -> Vec<String> {
    let is_bots = |entry: &&Entry| game.players[entry.seat.0].bot.is_some() && !game.bot_phonies;
    let glossed = entries
        .iter()
        .filter(is_bots)
        .filter_map(|entry| unusual_words(game, library, entry).next());
    glossed.map(|(word, gloss)| format!("{word}: {gloss}.")).collect()
}

/// The unusual words of a line of play with their glosses, in alphabetical order.
pub fn glossary(game: &Game, library: &Library, steps: &[StepId]) -> Vec<(String, String)> {
    let entries = game.entries(steps);
    let mut glossary: Vec<_> =
        entries.iter().flat_map(|entry| unusual_words(game, library, entry)).collect();
    glossary.sort();
    glossary.dedup();
    glossary
}

/// Says so if the other built-in list has some of these words, which the game's list lacks.
pub fn other_list_has(game: &Game, library: &Library, refused: &[String]) -> Option<String> {
    let (other, has): (_, fn(&str) -> bool) = match game.word_list {
        WordList::BuiltIn => (Lexicon::FAMILY, Lexicon::family_has),
        WordList::Family => (Lexicon::BUILT_IN, Lexicon::wordnik_has),
        _ => return None,
    };
    let house = library.house_words(game);
    let there = refused.iter().filter(|word| has(word) && !house.contains_key(*word));
    let there = there.map(String::as_str).collect::<Vec<_>>().join(", ");
    (!there.is_empty()).then(|| format!("{other} has {there}: `lexicon use {other}` changes to it"))
}
