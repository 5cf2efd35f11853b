//! Whether a play may be made now. Plays, previews and `fit` all ask here, so they cannot disagree.

use super::{Error, Library, Result};
use crate::engine::IndexedLexicon;
use crate::game;
use crate::game::{
    ChallengeRule, Draft, Fit, Game, GameKind, IllegalMove, LexiconId, Play, Rules, Scored, State,
};
use crate::tiles::Points;
use crate::tiles::Tile;
use crate::words::Lexicon;
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

/// It owns what it needs, so it can be kept while a line is typed.
pub struct Judge {
    pub rules: Rules,
    pub state: State,
    /// Only where a bad word is refused at once. Elsewhere nothing may give a phony away.
    words: Option<Arc<IndexedLexicon>>,
    /// The house's, which go over the list. They are kept apart from it, since merging them
    /// rebuilds the word graph and would delay the prompt.
    rulings: HashMap<Vec<Tile>, bool>,
}

impl Judge {
    pub fn of(game: &Game, library: &Library) -> Result<Judge> {
        let (is_sheet, has_list) =
            (game.kind == GameKind::Sheet, game.word_list != LexiconId::Unchecked);
        let enforced = has_list && !is_sheet && game.rules.challenge == ChallengeRule::Void;
        let tiles = &game.rules.tiles;
        // The second call says what to do about a list that is missing.
        let list = || library.lexicon(&game.word_list, tiles).or_else(|_| library.words(game));
        let house = library.house_words(game).into_iter();
        let house =
            house.filter_map(|(word, allowed)| Some((tiles.read_word(&word).ok()?, allowed)));
        // With no list every word goes, but for those that the house has banned.
        let house_rules = enforced || (!has_list && !is_sheet);
        Ok(Judge {
            words: enforced.then(list).transpose()?,
            rules: game.rules.clone(),
            state: game.next_step()?.into_parts().1,
            rulings: house.filter(|_| house_rules).collect(),
        })
    }

    pub fn score(&self, play: &Play) -> Result<Scored, IllegalMove> {
        let scored = Draft::new(&self.rules, &self.state).score(play)?;
        self.check_words(&scored).map(|()| scored)
    }

    pub fn check_words(&self, scored: &Scored) -> Result<(), IllegalMove> {
        // A lone first tile is no word, so it is not looked up.
        let is_listed = |word: &[Tile]| {
            word.len() < 2
                || self.words.as_ref().is_none_or(|words| words.lexicon.dawg.contains(word))
        };
        let mut named = HashSet::new();
        let bad: Vec<_> = (scored.words.iter().map(|(word, _)| word))
            .filter(|&word| !self.rulings.get(word).copied().unwrap_or_else(|| is_listed(word)))
            .filter(|&word| named.insert(word))
            .collect();
        let spell = |word: &&Vec<Tile>| self.rules.tiles.word(word);
        match bad.iter().find(|&&word| is_listed(word)) {
            Some(banned) => {
                Err(IllegalMove::Banned { word: spell(banned), has_list: self.words.is_some() })
            }
            None if bad.is_empty() => Ok(()),
            None => Err(IllegalMove::Phony(bad.iter().map(spell).collect())),
        }
    }

    /// The legal places of a word, the best first. There is at least one.
    pub fn fits(&self, word: &str) -> Result<Vec<Fit>, IllegalMove> {
        // That it is no word is said first: there is no use in looking for its tiles, or for a place.
        if let (Ok(word), false) = (self.rules.tiles.read_word(word), self.state.is_over()) {
            self.check_words(&Scored {
                words: vec![(word, Points::ZERO)],
                total: Points::ZERO,
                bingo: Points::ZERO,
            })?;
        }
        let mut fits = game::fits(word, &self.state, &self.rules)?;
        if fits.is_empty() {
            return Err(IllegalMove::NoRoom);
        }
        fits.retain(|fit| self.check_words(&fit.scored).is_ok());
        if fits.is_empty() { Err(IllegalMove::BadCrossWords) } else { Ok(fits) }
    }
}

/// Says so if the other built-in list has some of these words, which the game's list lacks.
pub fn other_list_has(game: &Game, library: &Library, refused: &[String]) -> Option<String> {
    let (other, has): (_, fn(&str) -> bool) = match game.word_list {
        LexiconId::BuiltIn => (Lexicon::FAMILY, Lexicon::family_has),
        LexiconId::Family => (Lexicon::BUILT_IN, Lexicon::wordnik_has),
        _ => return None,
    };
    let house = library.house_words(game);
    let there = refused.iter().filter(|word| has(word) && !house.contains_key(*word));
    let there = there.map(String::as_str).collect::<Vec<_>>().join(", ");
    (!there.is_empty()).then(|| format!("{other} has {there}: `lexicon use {other}` changes to it"))
}

/// Refuses a play whose words may not be made here, and says if the other built-in list has its words.
pub fn check_words(game: &Game, library: &Library, scored: &Scored) -> Result<()> {
    let Err(illegal) = Judge::of(game, library)?.check_words(scored) else { return Ok(()) };
    let mut more = String::new();
    if let IllegalMove::Phony(words) = &illegal {
        let main = scored.words.first().map(|(word, _)| game.rules.tiles.word(word));
        if let Some(main) = main.filter(|main| !words.contains(main)) {
            more += &format!(": each tile of {main} must make a word with those beside it");
        }
        if let Some(elsewhere) = other_list_has(game, library, words) {
            more += &format!(". The list {elsewhere}");
        }
    }
    let error = Error::from(illegal);
    Err(error.code.because(format!("{error}{more}")))
}
