//! Adding, removing and copying cards.

use super::listing::card_name;
use crate::commands::conditions::WordQuery;
use crate::commands::selection::{Chosen, Selection, as_pattern, select};
use crate::formats::text::excerpt;
use crate::line::Typed;
use crate::session::study::offer::{CardOffer, Offered};
use crate::session::study::{OpenCardbox, StudyContext, Subject};
use crate::session::{Code, Result};
use crate::study::{Cardbox, Change, Question};
use crate::text::{Page, counted};
use crate::view::{Body, Reply};
use serde::Serialize;

/// Removing more cards than this that have been studied needs `sure=yes`.
const MOST_REMOVED_UNASKED: usize = 20;

#[derive(Clone, Debug, Serialize)]
struct CardsChanged {
    changed: usize,
    cards: usize,
}

pub fn add(
    selection: &Selection,
    cardbox: &mut OpenCardbox,
    context: StudyContext,
) -> Result<Reply> {
    context.must_write()?;
    let subject = context.subject()?;
    let selected = select(selection, &subject, context)?.answerable(selection, &subject)?;
    let wanted = selected.questions.len();
    let changed = grow(&subject, cardbox, context, |cards| {
        cards.importing(&selected.questions, &selected.schedules, subject.list(), context.today())
    })?;
    let mut note = added(changed.changed, wanted);
    if changed.changed > 0 && !selected.schedules.is_empty() {
        note += " Each is due when Zyzzyva had it due.";
    }
    Ok(Reply::from(changed).noting(selected.notes).noting([note]))
}

fn added(added: usize, wanted: usize) -> String {
    let known = if added < wanted {
        format!("; {} in the cardbox already", wanted - added)
    } else {
        String::new()
    };
    let next = if added > 0 { " `quiz` asks what is due." } else { "" };
    format!("Added {}{known}.{next}", counted(added, "card"))
}

/// Makes changes that add cards, unless they would overfill the box.
fn grow(
    subject: &Subject,
    cardbox: &mut OpenCardbox,
    context: StudyContext,
    work_out: impl FnOnce(&Cardbox) -> Vec<Change>,
) -> Result<CardsChanged> {
    let (file, mut fits) = (cardbox.open(subject, context)?, true);
    let changes = file.change(|cards| {
        let changes = work_out(cards);
        let new = changes.iter().filter(|change| cards.get(change.question).is_none());
        fits = cards.len() + new.count() <= Cardbox::MOST_CARDS;
        if fits { changes } else { Vec::new() }
    })?;
    if !fits {
        let most = Cardbox::MOST_CARDS;
        return Err(Code::Limit
            .because(format!("a cardbox holds at most {most} cards; choose fewer words")));
    }
    Ok(CardsChanged { changed: changes.len(), cards: file.cards().len() })
}

pub fn remove(
    selection: &Selection,
    sure: bool,
    cardbox: &mut OpenCardbox,
    context: StudyContext,
) -> Result<Reply> {
    context.must_write()?;
    let subject = context.subject()?;
    let file = cardbox.open(&subject, context)?;
    let everything = WordQuery { pattern: Some(Typed("*".to_owned())), ..WordQuery::default() };
    // No search finds a phony or a suspended card, so words and `*` reach cards of every kind.
    let mut questions: Vec<Question> = match &selection.chosen {
        Chosen::Search(query) if **query == everything => {
            file.cards().iter().map(|(it, _)| it).collect()
        }
        Chosen::Typed(words) if as_pattern(words, &subject).is_none() => {
            let words: Vec<_> =
                words.iter().map(|word| card_name(word, &subject)).collect::<Result<_>>()?;
            words.into_iter().flat_map(|word| file.cards().about(word)).collect()
        }
        _ => select(selection, &subject, context)?.questions.iter().map(|it| it.question).collect(),
    };
    tiny_sort::stable::sort(&mut questions);
    questions.dedup();
    let cards = questions.iter().filter_map(|&question| file.cards().get(question));
    let studied = cards.filter(|card| !card.is_new()).count();
    if studied > MOST_REMOVED_UNASKED && !sure {
        return Err(Code::NotApplicable.because(format!(
            "that would remove {studied} cards that you have studied; add `sure=yes` to do so"
        )));
    }
    let changed = context.session.home.remove_cards(file, questions)?;
    let back = if changed > 0 { "; `restore` takes that back" } else { "" };
    let note = format!("Removed {}{back}.", counted(changed, "card"));
    Ok(Reply::from(CardsChanged { changed, cards: file.cards().len() }).noting([note]))
}

pub fn copy(list: &str, cardbox: &mut OpenCardbox, context: StudyContext) -> Result<Reply> {
    context.must_write()?;
    let subject = context.subject()?;
    let mut other = context.session.home.cardbox(list, &subject.tiles)?;
    other.refresh()?;
    if other.cards().len() == 0 {
        let list = excerpt(list);
        return Err(Code::NotFound.because(format!(
            "`{list}` has no cards with these tiles; name a word list that you have studied"
        )));
    }
    let copying = |cards: &Cardbox| cards.copying(other.cards(), subject.list(), context.today());
    let changed = grow(&subject, cardbox, context, copying)?;
    let note = added(changed.changed, other.cards().len());
    Ok(Reply::from(changed).noting(other.notice).noting([note]))
}

impl CardOffer {
    pub fn accept(&self, cardbox: &mut OpenCardbox, context: StudyContext) -> Result<Reply> {
        context.must_write()?;
        if self.0.is_empty() {
            return Err(Code::NotApplicable.because(
                "no game or review has offered cards; name some, as in `cards add twos` or `cards add qat zax`",
            ));
        }
        let (mut all, mut notes) = (CardsChanged { changed: 0, cards: 0 }, Vec::new());
        for Offered { subject, words, positions } in &self.0 {
            let questions = words.iter().map(|(asked, source)| (*asked, Some(source.clone())));
            let adding = |cards: &Cardbox| cards.adding(questions, subject.list(), context.today());
            let of_words = grow(subject, cardbox, context, adding)?.changed;
            let adding = |cards: &Cardbox| {
                cards.adding_positions(positions, subject.list(), context.today())
            };
            let CardsChanged { changed, cards } = grow(subject, cardbox, context, adding)?;
            all = CardsChanged { changed: all.changed + of_words + changed, cards };
            notes.push(added(of_words + changed, words.len() + positions.len()));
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

impl Body for CardsChanged {
    fn show(&self, _: &mut Page) {}
}
