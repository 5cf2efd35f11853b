//! What `quiz`, `search` and `cards` share: the word list that is studied, its cardbox, and the quiz
//! that is open. None of it changes the game in hand.

pub mod offer;
pub mod position;

use crate::engine::IndexedLexicon;
use crate::game::Game;
use crate::session::library::dictionaries::Dictionaries;
use crate::session::library::list_name;
use crate::session::{Code, Context, Library, Result, Session};
use crate::storage::CardboxFile;
use crate::study::{Asked, Card, Cardbox, Day, Grade, Question, Quiz, StudyList, WordFacts};
use crate::tiles::{Seed, TileSet};
use crate::words;
use crate::words::{PackedWord, Vocabulary};
use offer::CardOffer;
use position::PositionCard;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct Study {
    /// The last quiz, which is kept once it is over for the sake of `quiz again`.
    pub quiz: Option<OpenQuiz>,
    pub cardbox: OpenCardbox,
    pub offer: CardOffer,
}

impl Study {
    pub fn open_quiz(&self) -> Option<&OpenQuiz> {
        self.quiz.as_ref().filter(|open| open.quiz.round.is_some())
    }

    /// What the prompt says while a question is open.
    pub fn prompt(&self) -> Option<String> {
        self.open_quiz()?.prompt()
    }
}

#[derive(Clone)]
pub struct OpenQuiz {
    pub quiz: Quiz,
    pub subject: Subject,
    /// Whether questions that are answered cleanly become cards too.
    pub keeps_all: bool,
    /// Whether an answer could not be stored.
    pub has_warned: bool,
    /// If the open question is one.
    pub position: Option<Box<PositionCard>>,
}

impl OpenQuiz {
    /// The question stays in sight whatever scrolls by, with the way out.
    pub fn prompt(&self) -> Option<String> {
        let round = self.quiz.round.as_ref()?;
        if self.position.is_some() {
            return Some("best move (leave: quiz stop)".to_owned());
        }
        let tiles = self.subject.tiles.write_tiles(round.tiles.iter().copied());
        let left = match round.size() - round.right() {
            _ if round.wants_verdict() => "yes/no".to_owned(),
            left => format!("{left} left"),
        };
        Some(format!("{tiles}, {left} (leave: quiz stop)"))
    }
}

/// Study reads the game and never changes it.
#[derive(Clone, Copy)]
pub struct StudyContext<'a> {
    pub game: &'a Game,
    pub session: Context<'a>,
    /// False in a script or a command file, which must not change the cardbox.
    pub may_write: bool,
    /// For the order of questions.
    pub seed: Seed,
}

/// A word list with its tiles. A quiz keeps its own, whatever game is started meanwhile.
#[derive(Clone)]
pub struct Subject {
    pub words: Arc<IndexedLexicon>,
    pub tiles: Arc<TileSet>,
    pub name: String,
    /// Without them, meanings are the built-in glosses.
    dictionaries: Option<Arc<Dictionaries>>,
}

impl StudyContext<'_> {
    pub fn today(&self) -> Day {
        self.session.clock.today().into()
    }

    pub fn subject(&self) -> Result<Subject> {
        Subject::of(self.game, self.session.library)
    }

    /// For showing words. A list's definitions can take a while to read, so others go without.
    pub fn subject_with_meanings(&self) -> Result<Subject> {
        Ok(Subject {
            dictionaries: Some(self.session.library.dictionaries(self.game)?),
            ..self.subject()?
        })
    }

    pub fn must_write(&self) -> Result<()> {
        let why = "a script reads the cardbox but never changes it; type this in the shell";
        if self.may_write { Ok(()) } else { Err(Code::NotApplicable.because(why)) }
    }
}

impl Subject {
    pub fn of(game: &Game, library: &Library) -> Result<Subject> {
        let (words, tiles) = (library.words(game)?, game.rules.tiles.clone());
        Ok(Subject {
            words,
            tiles,
            name: list_name(library.consulted(&game.word_list)),
            dictionaries: None,
        })
    }

    pub fn list(&self) -> StudyList<'_> {
        StudyList(&self.words.lexicon)
    }

    /// Only of an English list is it known which words are common.
    pub fn limits_to_everyday(&self, vocabulary: Vocabulary) -> bool {
        vocabulary == Vocabulary::Everyday && self.words.everyday().is_some()
    }

    pub fn facts(&self, word: PackedWord) -> WordFacts {
        let meaning = |word: &str| match &self.dictionaries {
            Some(dictionaries) => dictionaries.gloss(word),
            None => words::gloss(word),
        };
        WordFacts::new(word, &self.words.lexicon.dawg, &self.tiles, meaning)
    }

    pub fn spell(&self, word: PackedWord) -> String {
        let mut text = String::with_capacity(word.len());
        word.letters().for_each(|letter| text.push_str(self.tiles.label(letter)));
        text
    }

    /// In a form that can be typed back, even where two tiles would read as one.
    pub fn letters_of(&self, question: Question) -> String {
        self.tiles.write_tiles(question.tiles().letters())
    }

    /// What lists call a card: those letters, or its position's rack, blanks included.
    pub fn name_of(&self, question: Question, card: Option<&Card>) -> String {
        let position = card.and_then(|card| PositionCard::read(card.position.as_deref()?));
        position.map_or_else(
            || self.letters_of(question),
            |it| self.tiles.write_hand(&it.game.view().hand),
        )
    }

    pub fn read(&self, text: &str) -> Option<PackedWord> {
        PackedWord::new(&self.tiles.read_word(text).ok()?)
    }
}

impl Session {
    pub fn study_context(&self) -> StudyContext<'_> {
        let (may_write, seed) = (self.is_typed(), self.state.current.next_seed());
        StudyContext { game: self.game(), session: self.context(), may_write, seed }
    }

    pub fn study_parts(&mut self) -> (&mut Study, StudyContext<'_>) {
        let may_write = self.is_typed();
        let (current, study, session) = self.parts_with_study();
        (
            study,
            StudyContext { game: current.game(), session, may_write, seed: current.next_seed() },
        )
    }
}

#[derive(Clone, Default)]
pub struct OpenCardbox(Option<CardboxFile>);

impl OpenCardbox {
    /// The subject's cardbox, up to date and fitted to its words.
    pub fn open(&mut self, subject: &Subject, context: StudyContext) -> Result<&mut CardboxFile> {
        let (file, _) = self.choose(subject, context)?;
        file.open(subject.list(), context.may_write)?;
        Ok(file)
    }

    /// Schedules an answered question. A clean answer makes no new card unless `always`.
    pub fn record(
        &mut self,
        (asked, grade): (Asked, Grade),
        always: bool,
        subject: &Subject,
        context: StudyContext,
    ) -> Result<()> {
        let (file, is_new) = self.choose(subject, context)?;
        if is_new {
            file.open(subject.list(), true)?;
        }
        file.change(|cards| {
            let counts = always || grade != Grade::Good || cards.get(asked.question).is_some();
            let answering = || cards.answering(asked, grade, subject.list(), context.today());
            Vec::from_iter(counts.then(answering).flatten())
        })?;
        Ok(())
    }

    /// The subject's cards as they were last read, if its cardbox is the open one.
    pub fn cards_of(&self, subject: &Subject, context: StudyContext) -> Option<&Cardbox> {
        let wanted = context.session.home.cardbox(&subject.name, &subject.tiles).ok()?;
        self.0.as_ref().filter(|open| open.path() == wanted.path()).map(CardboxFile::cards)
    }

    /// What has yet to be said about damage.
    pub fn notice(&mut self) -> Option<String> {
        self.0.as_mut()?.notice.take()
    }

    /// The subject's file, and whether another or none was open before.
    fn choose(
        &mut self,
        subject: &Subject,
        context: StudyContext,
    ) -> Result<(&mut CardboxFile, bool)> {
        let wanted = context.session.home.cardbox(&subject.name, &subject.tiles)?;
        self.0.take_if(|open| open.path() != wanted.path());
        let is_new = self.0.is_none();
        Ok((self.0.get_or_insert(wanted), is_new))
    }
}
