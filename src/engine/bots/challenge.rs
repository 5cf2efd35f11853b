//! Whether a weaker bot challenges: it estimates by Bayes' rule how likely the play is to hold a
//! phony, and weighs the points at stake against what a wrong challenge costs.

use super::knowledge::{KnownWords, luck};
use crate::game::{ChallengeRule, Scored};
use crate::tiles::{Seed, Tile};
use crate::words::{Commonness, Dawg};

/// The chance that a word is a phony, before looking at it.
const PRIOR: f64 = 0.1;
/// The share of the good words in play that are not everyday ones.
const UNCOMMON: f64 = 0.5;
/// The points that a turn is worth, and a game.
const TURN: f64 = 25.0;
const GAME: f64 = 400.0;

/// People half know far more words than they would play: a phony tends to look wrong.
pub struct Judgement {
    /// The chance that a phony looks wrong to it.
    pub suspects_phony: f64,
    /// The chance that a good word that it does not know looks wrong.
    pub suspects_good: f64,
    /// What being wrong in public costs it, in points.
    pub shyness: f64,
}

impl Judgement {
    pub fn challenges(
        &self,
        play: &Scored,
        list: &Dawg,
        known: &KnownWords,
        rule: ChallengeRule,
        turn: Seed,
    ) -> bool {
        let doubts = play.words.iter().map(|(word, _)| self.doubt(word, list, known, turn));
        let all_good: f64 = doubts.map(|doubt| 1.0 - doubt).product();
        let score = f64::from(play.total.0);
        let (gain, loss) = match rule {
            ChallengeRule::Void | ChallengeRule::Single => (score, 0.0),
            ChallengeRule::FivePoints => (score, 5.0),
            ChallengeRule::TenPoints => (score, 10.0),
            ChallengeRule::Double => (score, TURN),
            // It is far surer than even odds before it stakes the game.
            ChallengeRule::Triple => (GAME / 8.0, GAME),
        };
        (1.0 - all_good) * gain > all_good * (loss + self.shyness)
    }

    /// The chance that the word is a phony, as far as the bot can tell.
    fn doubt(&self, word: &[Tile], list: &Dawg, known: &KnownWords, turn: Seed) -> f64 {
        let is_good = list.contains(word);
        if is_good && known.has(word) {
            return 0.0;
        } else if list.follow(list.root(), word.iter().copied().take(3)).is_none() {
            // Anybody can see that no word begins like this.
            return 1.0;
        }
        let (if_phony, if_good) = (self.suspects_phony, self.suspects_good);
        let roll = (turn.part(luck(word)).0 % 1000) as f64 / 1000.0;
        let looks_wrong = roll < if is_good { if_good } else { if_phony };
        let (if_phony, if_good) =
            if looks_wrong { (if_phony, if_good) } else { (1.0 - if_phony, 1.0 - if_good) };
        // One who has learned all the words of this length needs no more than not to know it.
        let unknown = UNCOMMON * (1.0 - known.share(Commonness::Rare, word.len()) as f64 / 100.0);
        let phony = PRIOR * if_phony;
        phony / (phony + (1.0 - PRIOR) * unknown * if_good)
    }
}
