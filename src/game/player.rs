//! Who sits at the board: people, and bots of any strength.

use std::fmt;

/// Playing strength on an Elo scale of our own, where `expert` is 2000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
pub struct Rating(pub i32);

impl Rating {
    /// The two ends of the bots' dial.
    pub const LOWEST: Rating = Rating(100);
    pub const EXPERT: Rating = Rating(2000);
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// How strongly a bot plays. It displays as it is typed and stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Beginner,
    Casual,
    Club,
    Greedy,
    Expert,
    Master,
    /// From [`Rating::LOWEST`] to [`Rating::EXPERT`].
    Rated(Rating),
}

impl Level {
    pub const NAMED: [Level; 6] =
        [Level::Beginner, Level::Casual, Level::Club, Level::Greedy, Level::Expert, Level::Master];

    /// A name, or a rating on the dial.
    pub fn from_word(word: &str) -> Option<Level> {
        match word.parse().map(Rating) {
            Ok(rating) => {
                (Rating::LOWEST..=Rating::EXPERT).contains(&rating).then_some(Level::Rated(rating))
            }
            Err(_) => {
                Level::NAMED.into_iter().find(|level| level.to_string().eq_ignore_ascii_case(word))
            }
        }
    }

    pub fn names() -> Vec<&'static str> {
        vec!["beginner", "casual", "club", "greedy", "expert", "master"]
    }

    /// The named levels' ratings are measured by matches.
    pub fn rating(self) -> Rating {
        match self {
            Level::Beginner => Rating(350),
            Level::Casual => Rating(1000),
            Level::Club => Rating(1500),
            Level::Greedy => Rating(1860),
            Level::Expert => Rating::EXPERT,
            Level::Master => Rating(2090),
            Level::Rated(rating) => rating,
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match Level::NAMED.iter().position(|named| named == self) {
            Some(nth) => f.write_str(Level::names()[nth]),
            None => self.rating().fmt(f),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Player {
    pub name: String,
    pub bot: Option<Level>,
    /// Whether they may ask for advice during the game.
    pub has_hints: bool,
}

impl Player {
    /// In characters, for a name that is typed.
    pub const LONGEST_NAME: usize = 40;

    pub fn person(name: &str) -> Player {
        Player { name: name.to_owned(), bot: None, has_hints: true }
    }

    pub fn bot(level: Level) -> Player {
        Player { bot: Some(level), ..Player::person(&format!("bot:{level}")) }
    }

    /// The name of a seat that nobody has named; `number` counts from 1.
    pub fn unnamed(number: usize) -> Player {
        Player::person(&format!("Player {number}"))
    }
}
