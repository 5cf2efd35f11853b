//! `cards`: looking at the cardbox, and adding, removing and exchanging its cards.

use super::cardbox::OpenCardbox;
use super::context::{StudyContext, Subject};
use super::selection::{read_word, select};
use crate::command::{Chosen, Destination, Program, Selection, Typed, WordQuery};
use crate::formats::cards::export;
use crate::formats::text::excerpt;
use crate::game::Keyword;
use crate::session::reply::{CardList, CardRow, CardboxSummary, CardsChanged, Reply};
use crate::session::wording::counted;
use crate::session::{Code, Result};
use crate::storage::files;
use crate::study::{Asked, Card, Cardbox, Change, Day, Progress, Question, Source};
use jiff::ToSpan;

/// Removing more cards than this that have been studied needs `sure=yes`.
const MOST_REMOVED_UNASKED: usize = 20;
const MOST_LISTED: usize = 5000;

pub fn summary(cardbox: &mut OpenCardbox, context: StudyContext) -> Result<CardboxSummary> {
    let subject = context.subject()?;
    let progress = match context.session.home.root() {
        Some(_) => cardbox.open(&subject, context)?.cards().progress(context.today()),
        None => Progress::default(),
    };
    let weekday = |days| {
        context
            .session
            .clock
            .today()
            .saturating_add((days as i64 + 1).days())
            .strftime("%a")
            .to_string()
    };
    Ok(CardboxSummary { lexicon: subject.name, progress, weekdays: std::array::from_fn(weekday) })
}

pub fn row(question: Question, card: &Card, subject: &Subject, today: Day) -> CardRow {
    let memory = card.schedule(today).memory;
    CardRow {
        question: subject.letters_of(question),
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
    cards.sort_by_key(|(_, card)| (card.suspended, card.due(today), card.serial));
    let rows = cards.iter().take(MOST_LISTED).map(|&(it, card)| row(it, card, &subject, today));
    let cut = if cards.len() > MOST_LISTED {
        format!("; these are the first {MOST_LISTED}")
    } else {
        String::new()
    };
    let note = format!("{}{cut}.", counted(cards.len(), "card"));
    Ok(Reply::from(CardList { listed: rows.collect() }).noting([note]))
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
    let questions = selected.questions.into_iter().map(|asked| (asked, None)).collect();
    let changed = store(questions, &subject, cardbox, context)?;
    let note = added(changed.changed, wanted);
    Ok(Reply::from(changed).noting(selected.notes).noting([note]))
}

pub fn store(
    questions: Vec<(Asked, Option<Source>)>,
    subject: &Subject,
    cardbox: &mut OpenCardbox,
    context: StudyContext,
) -> Result<CardsChanged> {
    grow(subject, cardbox, context, |cards| {
        cards.adding(questions, subject.list(), context.today())
    })
}

pub fn added(added: usize, wanted: usize) -> String {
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
        Chosen::Typed(words) => {
            let words: Vec<_> =
                words.iter().map(|word| read_word(word, &subject)).collect::<Result<_>>()?;
            words.into_iter().flat_map(Question::all_about).collect()
        }
        _ => select(selection, &subject, context)?.questions.iter().map(|it| it.question).collect(),
    };
    questions.sort_unstable();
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

pub fn export(
    to: &Destination,
    program: Program,
    cardbox: &mut OpenCardbox,
    context: StudyContext,
) -> Result<Reply> {
    let subject = context.subject_with_meanings()?;
    let mut cards: Vec<_> = cardbox.open(&subject, context)?.cards().iter().collect();
    cards.sort_by_key(|(_, card)| card.serial);
    let answered =
        cards.iter().filter_map(|&(it, _)| Some((it, subject.list().answers(it, false)?.required)));
    let mut answered: Vec<_> = answered.collect();
    let text = match program {
        Program::Anki => {
            let facts = |words: &Vec<_>| words.iter().map(|&word| subject.facts(word)).collect();
            export::anki(answered.iter().map(|(it, words)| (*it, facts(words))), &subject.tiles)
        }
        Program::Zyzzyva => {
            // A list of words has no place for a phony.
            answered.retain(|(_, words)| !words.is_empty());
            let words = answered.iter().flat_map(|(question, words)| match question {
                Question::Hooks(stem) => std::slice::from_ref(stem),
                _ => words,
            });
            words.map(|&word| subject.spell(word) + "\n").collect()
        }
    };
    if answered.is_empty() {
        return Err(
            Code::NotApplicable.because("there is no card to export; `cards add` adds some")
        );
    }
    files::export(&to.path, text.as_bytes(), to.overwrite)?;
    let (written, path) = (counted(answered.len(), "card"), to.path.display());
    let left_out = cards.len() - answered.len();
    let left_out =
        (left_out > 0).then(|| format!("Left out {} with no word.", counted(left_out, "card")));
    let note = match program {
        Program::Anki => format!("Wrote {written} to {path}, for Anki's File, Import."),
        Program::Zyzzyva => {
            format!("Wrote the words of {written} to {path}; `for=anki` writes notes instead.")
        }
    };
    Ok(Reply::done(note).noting(left_out))
}
