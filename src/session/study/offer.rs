//! Cards from the player's own games, which are offered after a game or a review.

use super::position::PositionCard;
use super::{StudyContext, Subject};
use crate::analysis::review::{Cause, Method, Review};
use crate::analysis::word_misses::{MissKind, WordMiss, word_misses};
use crate::engine::SearchControl;
use crate::formats::{cgp, notation};
use crate::game::{Game, Move, Seat};
use crate::session::Session;
use crate::session::describe::list_label;
use crate::study::{Asked, Question, Source};
use crate::text::counted;
use crate::tiles::Tile;
use crate::words::PackedWord;
use std::collections::HashSet;

/// So many words are named in an offer.
const NAMED: usize = 6;

/// Cards that a bare `cards add` would add, for each word list that they belong to.
#[derive(Clone, Default)]
pub struct CardOffer(pub Vec<Offered>);

#[derive(Clone)]
pub struct Offered {
    pub subject: Subject,
    pub words: Vec<(Asked, Source)>,
    pub positions: Vec<(Question, Vec<u8>)>,
}

/// A game to make cards of, and whose turns.
pub struct Studied<'a> {
    pub game: &'a Game,
    pub seats: Vec<Seat>,
    /// Whoever asks for a review gets its positions too, and its bingos however rare.
    pub review: Option<&'a Review>,
}

impl CardOffer {
    /// Gathers the misses, and gives the sentence that offers them.
    fn of(
        games: &[Studied],
        context: StudyContext,
        control: SearchControl,
    ) -> (CardOffer, Option<String>) {
        let (mut offer, mut seen, mut named) = (CardOffer::default(), HashSet::new(), Vec::new());
        for studied in games {
            let Ok(subject) = Subject::of(studied.game, context.session.library) else { continue };
            let mut is_new = |question| seen.insert((subject.name.clone(), question));
            let (mut words, mut positions) =
                (studied.words(&subject, context, control), studied.positions(&subject, context));
            words.retain(|(asked, ..)| is_new(asked.question));
            positions.retain(|&(question, _)| is_new(question));
            named.extend(words.iter().map(|(.., name)| name.clone()));
            let words = Vec::from_iter(words.into_iter().map(|(asked, source, _)| (asked, source)));
            let is_alike = |it: &&mut Offered| {
                it.subject.name == subject.name && it.subject.tiles == subject.tiles
            };
            match offer.0.iter_mut().find(is_alike) {
                Some(earlier) => {
                    earlier.words.extend(words);
                    earlier.positions.extend(positions);
                }
                None if words.is_empty() && positions.is_empty() => {}
                None => offer.0.push(Offered { subject, words, positions }),
            }
        }
        let more = named.len().checked_sub(NAMED + 1).map(|more| format!(" and {} more", more + 1));
        let words = (!named.is_empty()).then(|| {
            let first = named[..named.len().min(NAMED)].join(", ");
            format!(
                "{} to learn: {first}{}. ",
                counted(named.len(), "word"),
                more.unwrap_or_default()
            )
        });
        let positions: usize = offer.0.iter().map(|it| it.positions.len()).sum();
        let positions =
            (positions > 0).then(|| format!("{} to practise. ", counted(positions, "position")));
        let found = String::from_iter(words.into_iter().chain(positions));
        (offer, (!found.is_empty()).then(|| found + "`cards add` keeps such misses for `quiz`."))
    }
}

impl Studied<'_> {
    /// Each with its name in an offer.
    fn words(
        &self,
        subject: &Subject,
        context: StudyContext,
        control: SearchControl,
    ) -> Vec<(Asked, Source, String)> {
        let (game, lexicon) = (self.game, &subject.words.lexicon);
        let Ok(engine) = context.session.library.engine(game) else { return Vec::new() };
        let everyday = subject.limits_to_everyday(context.session.settings.vocabulary);
        let is_common = |word: &[Tile]| !everyday || lexicon.commonness(word).is_everyday();
        let should_know =
            |word: &[Tile]| !lexicon.withholds(word) && (self.review.is_some() || is_common(word));
        let card = |seat: Seat, miss: WordMiss| {
            let named = self.review.map(|review| review.naming_its_bingo(miss.clone()));
            let miss = named.filter(|named| should_know(&named.word)).unwrap_or(miss);
            let word = PackedWord::new(&miss.word).filter(|_| !lexicon.withholds(&miss.word))?;
            let question = match miss.kind {
                MissKind::MissedBingo => Question::Anagrams(word.alphagram()),
                _ => Question::Validity(word),
            };
            let is_phony = matches!(miss.kind, MissKind::PhonyPlayed | MissKind::PhonyAccepted);
            let name = subject.spell(word) + if is_phony { " (a phony)" } else { "" };
            Some((
                Asked { question, everyday: everyday && is_common(&miss.word) },
                source(game, seat, &miss),
                name,
            ))
        };
        let steps = game.history.current_line();
        let of_seat = |&seat: &Seat| {
            let misses = word_misses(&engine, game, &steps, seat, &should_know, control.quiet());
            misses.into_iter().filter_map(move |miss| card(seat, miss))
        };
        self.seats.iter().flat_map(of_seat).collect()
    }

    fn positions(&self, subject: &Subject, context: StudyContext) -> Vec<(Question, Vec<u8>)> {
        let (game, turns) = (self.game, self.review.iter().flat_map(|review| &review.turns));
        let list = context.session.library.consulted(&game.word_list);
        let cards = turns.filter(|turn| self.seats.contains(&turn.seat)).filter_map(|turn| {
            let verdict = turn.verdict.as_ref().ok().filter(|it| it.method != Method::Score)?;
            let is_of_a_word = verdict.fault.as_ref()?.cause == Cause::MissedBingo;
            let is_withheld = matches!(&verdict.best.action, Move::Play(play)
                if play.score(&verdict.board, &game.rules).words.iter().any(|(word, _)| subject.words.lexicon.withholds(word)));
            let entry = game.entries(&[turn.step]).into_iter().find(|it| it.is_move() && it.turn() == turn.number)?;
            let guess = game.lexicon_guessed.then(|| format!(", by the word list {}", list_label(game)));
            let origin = format!("turn {} of {}{}", turn.number, name(game), guess.unwrap_or_default());
            (!(is_withheld || is_of_a_word && game.lexicon_guessed))
                .then(|| PositionCard::stored(game, &entry.before, verdict, list.clone(), origin))?
        });
        cards.collect()
    }
}

fn name(game: &Game) -> String {
    game.title.clone().unwrap_or_else(|| match game.players.len() {
        1 => format!("the game with seed {}", game.seed()),
        _ => game.players.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(" v "),
    })
}

fn source(game: &Game, seat: Seat, miss: &WordMiss) -> Source {
    let (before, tiles) = (&miss.before, &game.rules.tiles);
    let is_shown = |it: Seat| it == before.to_move && (it == seat || game.shows_tiles_of(it));
    Source {
        kind: miss.kind,
        game: name(game),
        turn: before.turn + 1,
        position: cgp::fields(before, tiles, is_shown),
        play: notation::write(
            &miss.play,
            before.board(),
            tiles,
            &before.rack(before.to_move).known,
        ),
    }
}

impl Session {
    /// Offers what these seats missed. A script could not take it, so it gets no offer.
    pub fn offer_cards(&mut self, games: &[Studied], control: SearchControl) -> Option<String> {
        let (offer, sentence) =
            self.is_typed().then(|| CardOffer::of(games, self.study_context(), control))?;
        self.state.study.offer = offer;
        sentence
    }

    /// Likewise for the game in hand.
    pub fn offer_own_cards(
        &mut self,
        seats: Vec<Seat>,
        review: Option<&Review>,
        control: SearchControl,
    ) -> Option<String> {
        let game = &self.is_typed().then(|| self.game().clone())?;
        self.offer_cards(&[Studied { game, seats, review }], control)
    }
}
