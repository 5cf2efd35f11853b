//! `cards list` and `cards show`.

use crate::analysis::word_misses::MissKind;
use crate::commands::selection::read_word;
use crate::formats::cgp;
use crate::game::{Keyword, Layout};
use crate::line::Typed;
use crate::session::describe::scene_of;
use crate::session::study::position::PositionCard;
use crate::session::study::{OpenCardbox, StudyContext, Subject};
use crate::session::{Code, Result};
use crate::study::{Card, Day, Question, Source};
use crate::text::{Look, Page, Table, Text, cells, counted};
use crate::view::{Body, Reply, Scene};
use crate::words::PackedWord;
use serde::Serialize;
use std::sync::Arc;

const MOST_LISTED: usize = 5000;

#[derive(Clone, Debug, Serialize)]
struct CardList {
    listed: Vec<CardRow>,
}

#[derive(Clone, Debug, Serialize)]
struct CardRow {
    question: String,
    kind: &'static str,
    stage: &'static str,
    /// Days from today, and 0 or less once it is due; none while it is suspended.
    due_in: Option<i32>,
    reviews: u32,
    misses: u32,
    /// What happened in the game that it comes from.
    cause: Option<&'static str>,
}

fn row(question: Question, card: &Card, subject: &Subject, today: Day) -> CardRow {
    let memory = card.schedule(today).memory;
    CardRow {
        question: subject.name_of(question, Some(card)),
        kind: question.kind(),
        stage: card.stage(today).word(),
        due_in: card.due(today).map(|due| due.days_since(today)),
        reviews: memory.map_or(0, |memory| memory.reviews),
        misses: memory.map_or(0, |memory| memory.misses),
        cause: card.source.as_ref().map(|source| source.kind.word()),
    }
}

pub fn list(cardbox: &mut OpenCardbox, context: StudyContext) -> Result<Reply> {
    let subject = context.subject()?;
    let mut cards: Vec<_> = cardbox.open(&subject, context)?.cards().iter().collect();
    let today = context.today();
    tiny_sort::stable::sort_by_key(&mut cards, |(_, card)| {
        (card.suspended, card.due(today), card.serial)
    });
    let rows = cards.iter().take(MOST_LISTED).map(|&(it, card)| row(it, card, &subject, today));
    let cut = if cards.len() > MOST_LISTED {
        format!("; these are the first {MOST_LISTED}")
    } else {
        String::new()
    };
    let note = format!("{}{cut}.", counted(cards.len(), "card"));
    Ok(Reply::from(CardList { listed: rows.collect() }).noting([note]))
}

/// The cards about a word. The question that is `open` in a quiz keeps its answer to itself.
pub fn show_card(
    word: Option<&Typed>,
    open: Option<(Question, &Subject)>,
    cardbox: &mut OpenCardbox,
    context: StudyContext,
) -> Result<Reply> {
    let (questions, subject) = match (word, open) {
        (Some(word), _) => {
            let subject = context.subject()?;
            let word = card_name(word, &subject)?;
            (cardbox.open(&subject, context)?.cards().about(word), subject)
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
    let listed = rows.map(|&(it, card)| row(it, card, &subject, context.today())).collect();
    let reply = Reply::from(CardList { listed });
    let position = found.iter().find_map(|(_, card)| PositionCard::read(card.position.as_ref()?));
    if let Some(position) = position.filter(|_| found.iter().all(|(_, card)| card.source.is_none()))
    {
        let origin = format!("From {}.", position.origin());
        return Ok(reply.noting([origin]).showing(position.scene(context.session.settings)));
    }
    let Some((question, source)) =
        found.iter().find_map(|&(it, card)| Some((it, card.source.as_ref()?)))
    else {
        return Ok(reply.noting(["It does not come from a game.".to_owned()]));
    };
    let (play, word) = (Text::stored_play(&source.play), subject.letters_of(question));
    let play = play.in_sentence(Look::of_message(context.session.settings));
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
    Some(Scene {
        title: "From your game".to_owned(),
        turn: source.turn.saturating_sub(1),
        ..scene_of(&game, context.session.settings)
    })
}

impl Body for CardList {
    fn show(&self, page: &mut Page) {
        let mut table =
            Table::new(&["Card", "Asks", "Stage", "Due", ">Answers", ">Missed", "From a game"]);
        for card in &self.listed {
            let due = match card.due_in {
                None => String::new(),
                Some(..=0) => "now".to_owned(),
                Some(days) => format!("in {}", counted(days as usize, "day")),
            };
            let cause = card.cause.unwrap_or_default().replace('_', " ");
            table.add(cells![
                card.question,
                card.kind,
                card.stage,
                due,
                card.reviews,
                card.misses,
                cause
            ]);
        }
        if !self.listed.is_empty() {
            table.draw(&["From a game"], page);
        }
    }
}

/// A word, or the letters of a position's rack.
pub fn card_name(Typed(text): &Typed, subject: &Subject) -> Result<PackedWord> {
    let letters = Some(text.replace('?', "")).filter(|letters| !letters.is_empty());
    read_word(&Typed(letters.unwrap_or(text.clone())), subject)
}
