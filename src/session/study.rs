//! Word study: looking words up, anagrams, patterns and hooks.

use super::library::list_name;
use super::reply::{Checked, Found, Hooks, Reply};
use super::{Code, Result, Session};
use crate::command::Typed;
use crate::game::WordList;
use crate::tiles::{Hand, Letters, Tile, Written};
use crate::words::{Lexicon, Wild};

impl Session {
    /// Says where words come from in a game that has no list.
    pub(super) fn list_note(&self) -> Option<String> {
        (self.game.word_list == WordList::Unchecked).then(|| {
            "This game has no word list, so these words are from the built-in one.".to_owned()
        })
    }

    pub(super) fn check(&self, typed: &[Typed]) -> Result<Reply> {
        let (words, tiles) = (self.library.words(&self.game)?, &self.game.rules.tiles);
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
        let lexicon = match &self.game.word_list {
            WordList::Unchecked => Lexicon::BUILT_IN.to_owned(),
            list => list_name(list),
        };
        Ok(Reply::from(Checked { valid: bad.is_empty(), good, bad, lexicon })
            .noting(self.list_note()))
    }

    pub(super) fn anagram(&self, tiles: &Typed, shortest: Option<usize>) -> Result<Reply> {
        let hand: Hand = self.game.rules.tiles.read_tiles(&tiles.0)?.into_iter().collect();
        let words = self.library.words(&self.game)?;
        let found = words.lexicon.dawg.anagrams(&hand, shortest.unwrap_or(hand.len()));
        let advice = (found.is_empty() && shortest.is_none() && hand.len() > 2)
            .then(|| "`min=2` lists the shorter words too.".to_owned());
        Ok(self.found(found, shortest.is_some()).noting(advice))
    }

    pub(super) fn pattern(&self, pattern: &Typed) -> Result<Reply> {
        let mut wilds = Vec::new();
        for part in pattern.0.split('*') {
            wilds.extend(self.game.rules.tiles.read(part)?.into_iter().map(
                |written| match written {
                    Written::Upper(letter) | Written::Lower(letter) => Wild::Letter(letter),
                    Written::Blank | Written::Dot => Wild::One,
                },
            ));
            wilds.push(Wild::Run);
        }
        wilds.pop();
        Ok(self.found(self.library.words(&self.game)?.lexicon.dawg.matching(&wilds), false))
    }

    fn found(&self, words: Vec<Vec<Tile>>, by_length: bool) -> Reply {
        Reply::from(Found {
            lengths: by_length.then(|| words.iter().map(Vec::len).collect()),
            words: words.iter().map(|word| self.game.rules.tiles.word(word)).collect(),
        })
        .noting(self.list_note())
    }

    pub(super) fn hooks(&self, word: &Typed) -> Result<Reply> {
        let (words, tiles) = (self.library.words(&self.game)?, &self.game.rules.tiles);
        let word = tiles.read_word(&word.0)?;
        let (front, back) = words.lexicon.dawg.hooks(&word);
        let labels =
            |letters: Letters| letters.map(|letter| tiles.label(letter).to_owned()).collect();
        let valid = words.lexicon.dawg.contains(&word);
        Ok(Reply::from(Hooks {
            word: tiles.word(&word),
            valid,
            front: labels(front),
            back: labels(back),
        })
        .noting(self.list_note()))
    }
}
