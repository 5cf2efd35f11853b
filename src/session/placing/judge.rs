//! Whether a play may be made now. Plays, previews and `fit` all ask here, so they cannot disagree.

use crate::engine::Words;
use crate::game::{
    self, ChallengeRule, Draft, Fit, Game, GameKind, IllegalMove, Play, Rules, Scored, State,
    WordList,
};
use crate::session::Result;
use crate::session::library::Library;
use crate::words::HouseWords;
use std::sync::Arc;

/// It owns what it needs, so it can be kept while a line is typed.
pub struct Judge {
    pub rules: Rules,
    pub state: State,
    /// Only where a bad word is refused at once. Elsewhere nothing may give a phony away.
    words: Option<Arc<Words>>,
    /// With no list every word goes, but for those that the house has banned.
    rulings: HouseWords,
}

impl Judge {
    pub fn of(game: &Game, library: &Library) -> Result<Judge> {
        let (is_sheet, has_list) =
            (game.kind == GameKind::Sheet, game.word_list != WordList::Unchecked);
        let enforced = has_list && !is_sheet && game.rules.challenge == ChallengeRule::Void;
        Ok(Judge {
            words: enforced.then(|| library.words(game)).transpose()?,
            rules: game.rules.clone(),
            state: game.next_step()?.into_parts().1,
            rulings: if has_list || is_sheet {
                HouseWords::new()
            } else {
                library.house_words(game)
            },
        })
    }

    pub fn price(&self, play: &Play) -> Result<Scored, IllegalMove> {
        let list = self.words.as_ref().map(|words| &words.lexicon.dawg);
        let scored = Draft::new(&self.rules, &self.state).price(play, list)?;
        self.check_words(&scored).map(|()| scored)
    }

    fn check_words(&self, scored: &Scored) -> Result<(), IllegalMove> {
        let spell = |word: &[_]| self.rules.tiles.word(word);
        if let Some(word) =
            self.words.as_ref().and_then(|words| scored.phonies(&words.lexicon.dawg).next())
        {
            return Err(IllegalMove::Phony(vec![spell(word)]));
        }
        let mut words = scored.words.iter().map(|(word, _)| spell(word));
        let banned = words.find(|word| self.rulings.get(word) == Some(&false));
        banned.map_or(Ok(()), |word| Err(IllegalMove::Banned(word)))
    }

    /// The legal places of a word, the best first. There is at least one.
    pub fn fits(&self, word: &str) -> Result<Vec<Fit>, IllegalMove> {
        let mut fits = game::fits(word, &self.state, &self.rules)?;
        let best = &fits.first().ok_or(IllegalMove::NoRoom)?.scored;
        self.check_words(&Scored { words: best.words[..1].to_vec(), ..best.clone() })?;
        fits.retain(|fit| self.check_words(&fit.scored).is_ok());
        if fits.is_empty() { Err(IllegalMove::BadCrossWords) } else { Ok(fits) }
    }
}
