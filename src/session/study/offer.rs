//! Cards from the player's own games: offered after a game or a review, and shown with their position.

use super::cardbox::OpenCardbox;
use super::cards;
use super::context::{StudyContext, Subject};
use super::selection::read_word;
use crate::analysis::word_misses::{MissKind, WordMiss, word_misses};
use crate::command::Typed;
use crate::engine::SearchControl;
use crate::formats::{cgp, notation};
use crate::game::{Game, Layout, Seat};
use crate::session::current::Current;
use crate::session::describe::position::scene;
use crate::session::reply::{CardList, CardsChanged, Reply, Scene};
use crate::session::wording::counted;
use crate::session::{Code, Result};
use crate::study::{Asked, Question, Source};
use crate::tiles::Tile;
use crate::words::PackedWord;
use std::collections::HashSet;
use std::sync::Arc;

/// So many words are named in an offer.
const NAMED: usize = 6;

/// Cards that a bare `cards add` would add, for each word list that they belong to.
#[derive(Clone, Default)]
pub struct Offer(Vec<(Subject, Vec<(Asked, Source)>)>);

impl Offer {
    /// Gathers the misses of these seats, and gives the sentence that offers them.
    pub fn of(
        games: &[(&Game, Vec<Seat>)],
        context: StudyContext,
        control: SearchControl,
    ) -> (Offer, Option<String>) {
        let (mut offer, mut seen, mut named) = (Offer::default(), HashSet::new(), Vec::new());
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

    pub fn accept(&self, cardbox: &mut OpenCardbox, context: StudyContext) -> Result<Reply> {
        context.must_write()?;
        if self.0.is_empty() {
            return Err(Code::NotApplicable.because(
                "no game or review has offered cards; name some, as in `cards add twos` or `cards add qat zax`",
            ));
        }
        let (mut all, mut notes) = (CardsChanged { changed: 0, cards: 0 }, Vec::new());
        for (subject, offered) in &self.0 {
            let questions = offered.iter().map(|(asked, source)| (*asked, Some(source.clone())));
            let CardsChanged { changed, cards } =
                cards::store(questions.collect(), subject, cardbox, context)?;
            all = CardsChanged { changed: all.changed + changed, cards };
            notes.push(cards::added(changed, offered.len()));
            if context.subject().is_ok_and(|own| cardbox.cards_of(&own, context).is_none()) {
                notes.push(format!(
                    "They belong to {0}, so `lexicon use {0}` comes first.",
                    subject.name
                ));
            }
        }
        Ok(Reply::from(all).noting(notes))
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

/// The cards about a word. The question that is `open` in a quiz keeps its answer to itself.
pub fn show(
    word: Option<&Typed>,
    open: Option<(Question, &Subject)>,
    cardbox: &mut OpenCardbox,
    context: StudyContext,
) -> Result<Reply> {
    let (questions, subject) = match (word, open) {
        (Some(word), _) => {
            let subject = context.subject()?;
            (Question::all_about(read_word(word, &subject)?).to_vec(), subject)
        }
        (None, Some((question, subject))) => (vec![question], subject.clone()),
        (None, None) => {
            return Err(Code::BadArgument.because("name a card's word, as in `cards show qat`"));
        }
    };
    let all = cardbox.open(&subject, context)?.cards();
    let found: Vec<_> = questions.iter().filter_map(|&it| Some((it, all.get(it)?))).collect();
    if found.is_empty() {
        let letters = subject.letters_of(questions[questions.len() - 1]);
        return Err(Code::NotFound
            .because(format!("{letters} is not in the cardbox; `cards list` shows what is")));
    }
    let is_open = |question| open.is_some_and(|(open, _)| open == question);
    let rows = found.iter().filter(|(it, _)| !is_open(*it));
    let listed = rows.map(|&(it, card)| cards::row(it, card, &subject, context.today())).collect();
    let reply = Reply::from(CardList { listed });
    let Some((question, source)) =
        found.iter().find_map(|&(it, card)| Some((it, card.source.as_ref()?)))
    else {
        return Ok(reply.noting(["It does not come from a game.".to_owned()]));
    };
    let (play, word) = (&source.play, subject.letters_of(question));
    let story = match source.kind {
        _ if is_open(question) => String::new(),
        MissKind::MissedBingo => format!(": you missed {play}"),
        MissKind::PhonyPlayed => format!(": you played {play}, and {word} is a phony"),
        MissKind::PhonyAccepted => format!(": you let {play} stand, and {word} is a phony"),
        MissKind::GoodWordChallenged => format!(": you challenged {play}, and {word} is good"),
    };
    let reply = reply.noting([format!("Turn {} of {}{story}.", source.turn, source.game)]);
    Ok(match picture(source, &subject, context) {
        Some(scene) => reply.showing(scene),
        None => reply
            .noting(["Its board can be drawn only in a game on a board of that size.".to_owned()]),
    })
}

/// A card does not store its premium squares, so it takes those of a board of its size.
fn picture(source: &Source, subject: &Subject, context: StudyContext) -> Option<Scene> {
    let position = cgp::parse(&source.position).ok()?;
    let built_in = Layout::names().filter_map(Layout::named).map(Arc::new);
    let mut layouts = std::iter::once(context.game.rules.layout.clone()).chain(built_in);
    let game = layouts
        .find_map(|layout| position.clone().into_game(subject.tiles.clone(), layout).ok())?;
    let mut shown = Current::new(None);
    *shown.game_mut() = game;
    Some(Scene {
        title: "From your game".to_owned(),
        turn: source.turn.saturating_sub(1),
        ..scene(&shown, context.session.settings)
    })
}
