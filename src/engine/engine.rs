//! The engine: rules, words and values together, with the tables that follow from them.

use super::SearchControl;
use super::evaluation::{Placement, UnseenAdjustment, Values};
use super::movegen::vectors::PremiumVectors;
use super::movegen::{FutilityMargins, LanePremiums, Lanes, WordTables};
use super::ranks::Ranks;
use crate::game::{Keyword, Rules};
use crate::words::{Dawg, Lexicon, Vocabulary};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, OnceLock};
use std::time::Duration;

/// A word list with the tables that long jobs build for it once.
#[derive(Debug)]
pub struct IndexedLexicon {
    pub lexicon: Lexicon,
    everyday: OnceLock<Option<Arc<IndexedLexicon>>>,
    decent: OnceLock<Arc<IndexedLexicon>>,
    word_tables: OnceLock<Option<WordTables>>,
}

impl From<Lexicon> for IndexedLexicon {
    fn from(lexicon: Lexicon) -> IndexedLexicon {
        IndexedLexicon {
            lexicon,
            everyday: OnceLock::new(),
            decent: OnceLock::new(),
            word_tables: OnceLock::new(),
        }
    }
}

impl IndexedLexicon {
    /// The list cut down to the words that most people know. `None` if it is not English.
    pub fn everyday(&self) -> Option<&Arc<IndexedLexicon>> {
        self.everyday.get_or_init(|| Some(Arc::new(self.lexicon.everyday()?.into()))).as_ref()
    }
}

impl Keyword for Vocabulary {
    const WORDS: &'static [(&'static str, Self)] =
        &[("everyday", Self::Everyday), ("all", Self::All)];
}

/// Cheap to clone, and shared between threads; each thread brings its own move generator.
#[derive(Clone, Debug)]
pub struct Engine {
    pub rules: Rules,
    pub words: Arc<IndexedLexicon>,
    pub values: Arc<Values>,
    pub(super) ranks: Arc<Ranks>,
    /// The premiums of each lane, in the order of a board's lanes.
    pub(super) premiums: Arc<[LanePremiums]>,
    pub(super) premium_vectors: Arc<[PremiumVectors]>,
    /// For values that take the unseen tiles into account.
    pub(super) unseen_adjustment: Option<Arc<UnseenAdjustment>>,
    /// What a first play gives away, for values that have learned nothing about this board.
    pub(super) opening: Arc<OnceLock<Placement>>,
    /// Whether the values' positional terms were learned on this board, with hands of this size.
    pub(super) positional_applies: bool,
    /// Whether it weighs the squares that a play opens.
    pub(super) weighs_placement: bool,
    pub(super) futility_margins: FutilityMargins,
}

impl AsRef<Ranks> for Engine {
    fn as_ref(&self) -> &Ranks {
        &self.ranks
    }
}

impl Engine {
    /// `words` must be spelled with the rules' tiles.
    pub fn new(rules: &Rules, words: Arc<IndexedLexicon>, values: Arc<Values>) -> Engine {
        let premiums: Arc<[_]> = Lanes::of(rules.layout.side()).premiums(&rules.layout).collect();
        Engine {
            rules: rules.clone(),
            unseen_adjustment: values
                .positional
                .as_ref()
                .map(|_| UnseenAdjustment::new(&values.leaves, &rules.tiles).into()),
            words,
            positional_applies: values.has_positional_for(rules),
            weighs_placement: true,
            futility_margins: FutilityMargins::default(),
            values,
            ranks: Arc::new(Ranks::new(rules.tiles.kinds().len())),
            premium_vectors: PremiumVectors::of(&premiums).collect(),
            premiums,
            opening: Arc::default(),
        }
    }

    /// The built-in word list with the values that suit the rules' tiles.
    #[cfg(test)]
    pub fn built_in(rules: &Rules) -> Engine {
        static ENGLISH: OnceLock<Arc<IndexedLexicon>> = OnceLock::new();
        let words = if rules.tiles.alphabet() == Lexicon::built_in().alphabet {
            ENGLISH.get_or_init(|| Arc::new(Lexicon::built_in().into())).clone()
        } else {
            Arc::new(Lexicon::built_in().spelled_with(&rules.tiles).into())
        };
        Engine::new(rules, words, Values::suited_to(&rules.tiles).into())
    }

    pub fn with_values(&self, values: Arc<Values>) -> Engine {
        Engine::new(&self.rules, self.words.clone(), values)
    }

    /// An engine that knows only those words, as cross-words too. Cross-checks depend on the words,
    /// so it needs positions of its own making. A list that is not English stays whole.
    pub fn with_vocabulary(&self, vocabulary: Vocabulary) -> Engine {
        let words = match vocabulary {
            Vocabulary::Everyday => self.words.everyday().unwrap_or(&self.words),
            Vocabulary::All => &self.words,
        };
        Engine { words: words.clone(), ..self.clone() }
    }

    /// An engine that knows no word that can offend. The list must be English.
    pub fn decent(&self) -> Engine {
        let words = self.words.decent.get_or_init(|| Arc::new(self.words.lexicon.decent().into()));
        Engine { words: words.clone(), ..self.clone() }
    }

    /// The engine for moves that the program suggests or lays: in that vocabulary, and decent
    /// with `family`. Every everyday word is decent.
    pub fn offering(&self, vocabulary: Vocabulary) -> Engine {
        match vocabulary {
            Vocabulary::Everyday if self.knows_everyday_words() => self.with_vocabulary(vocabulary),
            _ if self.words.lexicon.is_family() => self.decent(),
            _ => self.clone(),
        }
    }

    pub fn knows_everyday_words(&self) -> bool {
        self.words.everyday().is_some()
    }

    #[inline]
    pub fn dawg(&self) -> &Dawg {
        &self.words.lexicon.dawg
    }

    /// Builds the word tables. That takes about as long as 200 searches without them, and makes
    /// every later search some twenty times as fast, with the same result.
    ///
    /// It waits only until the search control is up. A large list can take seconds, so the tables are built
    /// on a thread of their own, which goes on to finish them.
    pub fn prepare_within(&self, control: SearchControl) {
        if self.words.word_tables.get().is_some() {
            return;
        }
        let (words, ranks, threads) =
            (self.words.clone(), self.ranks.clone(), rayon::current_num_threads());
        let (building, built) = mpsc::channel::<()>();
        // Without a thread there are no tables, which only costs speed.
        let _ = std::thread::Builder::new().spawn(move || {
            words.word_tables.get_or_init(|| WordTables::new(&words.lexicon.dawg, &ranks, threads));
            drop(building);
        });
        let is_building =
            || built.recv_timeout(Duration::from_millis(20)) == Err(RecvTimeoutError::Timeout);
        while !control.is_up() && is_building() {}
    }

    /// The word tables, if they have been built and the alphabet is small enough for them.
    #[inline]
    pub fn word_tables(&self) -> Option<&WordTables> {
        self.words.word_tables.get()?.as_ref()
    }
}
