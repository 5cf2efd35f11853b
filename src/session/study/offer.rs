//! Cards from the player's own games, which are offered after a game or a review.

use super::{StudyContext, Subject};
use crate::analysis::word_misses::{MissKind, WordMiss, word_misses};
use crate::engine::SearchControl;
use crate::formats::{cgp, notation};
use crate::game::{Game, Seat};
use crate::session::Session;
use crate::study::{Asked, Question, Source};
use crate::text::counted;
use crate::tiles::Tile;
use crate::words::PackedWord;
use std::collections::HashSet;

/// So many words are named in an offer.
const NAMED: usize = 6;

/// Cards that a bare `cards add` would add, for each word list that they belong to.
#[derive(Clone, Default)]
pub struct CardOffer(pub Vec<(Subject, Vec<(Asked, Source)>)>);

impl CardOffer {
    /// Gathers the misses of these seats, and gives the sentence that offers them.
    fn of(
        games: &[(&Game, Vec<Seat>)],
        context: StudyContext,
        control: SearchControl,
    ) -> (CardOffer, Option<String>) {
        let (mut offer, mut seen, mut named) = (CardOffer::default(), HashSet::new(), Vec::new());
        for (game, seats) in games {
            let (Ok(subject), Ok(engine)) =
                (Subject::of(game, context.session.library), context.session.library.engine(game))
            else {
                continue;
            };
            let everyday = subject.limits_to_everyday(context.session.settings.vocabulary);
            let should_know =
                |word: &[Tile]| !everyday || subject.words.lexicon.commonness(word).is_everyday();
            let (steps, mut cards) = (game.history.current_line(), Vec::new());
            for &seat in seats {
                for miss in word_misses(&engine, game, &steps, seat, &should_know, control.quiet())
                {
                    let is_offered = !subject.words.lexicon.withholds(&miss.word);
                    let Some(word) = PackedWord::new(&miss.word).filter(|_| is_offered) else {
                        continue;
                    };
                    let question = match miss.kind {
                        MissKind::MissedBingo => Question::Anagrams(word.alphagram()),
                        _ => Question::Validity(word),
                    };
                    if seen.insert((subject.name.clone(), question)) {
                        let is_phony =
                            matches!(miss.kind, MissKind::PhonyPlayed | MissKind::PhonyAccepted);
                        named.push(subject.spell(word) + if is_phony { " (a phony)" } else { "" });
                        cards.push((Asked { question, everyday }, source(game, seat, &miss)));
                    }
                }
            }
            match offer
                .0
                .iter_mut()
                .find(|(known, _)| known.name == subject.name && known.tiles == subject.tiles)
            {
                Some((_, earlier)) => earlier.extend(cards),
                None => offer.0.extend((!cards.is_empty()).then_some((subject, cards))),
            }
        }
        let more = if named.len() > NAMED {
            format!(" and {} more", named.len() - NAMED)
        } else {
            String::new()
        };
        let sentence = (!named.is_empty()).then(|| {
            let (words, first) =
                (counted(named.len(), "word"), named[..named.len().min(NAMED)].join(", "));
            format!("{words} to learn: {first}{more}. `cards add` keeps such misses for `quiz`.")
        });
        (offer, sentence)
    }
}

fn source(game: &Game, seat: Seat, miss: &WordMiss) -> Source {
    let (before, tiles) = (&miss.before, &game.rules.tiles);
    let players = || game.players.iter().map(|it| it.name.as_str()).collect::<Vec<_>>().join(" v ");
    let is_shown = |it: Seat| it == before.to_move && (it == seat || game.shows_tiles_of(it));
    Source {
        kind: miss.kind,
        game: game.title.clone().unwrap_or_else(|| match game.players.len() {
            1 => format!("the game with seed {}", game.seed()),
            _ => players(),
        }),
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
    /// Offers the words that these seats missed. A script could not take them, so it gets no offer.
    pub fn offer_cards(
        &mut self,
        games: &[(&Game, Vec<Seat>)],
        control: SearchControl,
    ) -> Option<String> {
        let (offer, sentence) =
            self.is_typed().then(|| CardOffer::of(games, self.study_context(), control))?;
        self.state.study.offer = offer;
        sentence
    }

    /// Likewise for the game in hand.
    pub fn offer_own_cards(&mut self, seats: Vec<Seat>, control: SearchControl) -> Option<String> {
        let game = self.is_typed().then(|| self.game().clone())?;
        self.offer_cards(&[(&game, seats)], control)
    }
}
