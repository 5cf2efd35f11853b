//! How the cardbox stands: what is due, what is learned, and the coming week.

use crate::session::study::{OpenCardbox, StudyContext};
use crate::session::{Result, Session};
use crate::study::Progress;
use crate::text::{Ink, Page, Row, counted};
use crate::view::Body;
use jiff::ToSpan;
use serde::Serialize;

#[derive(Clone, Debug, Serialize)]
pub struct CardboxSummary {
    lexicon: String,
    #[serde(flatten)]
    progress: Progress,
    /// The names of the days of `progress.week`.
    #[serde(skip)]
    weekdays: [String; 7],
}

impl CardboxSummary {
    /// What the box holds and how it is going, as `cards` and `stats` both say it.
    pub fn in_brief(&self) -> [String; 2] {
        let Progress { cards, due, new, learning, learned, reviews, recalled, .. } = self.progress;
        let from_games = match self.progress.from_games {
            0 => String::new(),
            count if self.progress.positions == 0 => format!(" ({count} from your games)"),
            count => format!(
                " ({count} from your games, with {})",
                counted(self.progress.positions, "position")
            ),
        };
        let answers = counted(reviews as usize, "answer");
        let recall = (100 * recalled + reviews / 2).checked_div(reviews);
        let recall = recall.map(|it| format!("; {it}% recalled in {answers}")).unwrap_or_default();
        [
            format!("{}{from_games}, {due} due now", counted(cards, "card")),
            format!("{learned} learned, {learning} being learned, {new} new{recall}"),
        ]
    }
}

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

/// A sentence for `stats`; `None` while there is no card.
pub fn cardbox_progress(session: &mut Session) -> Option<String> {
    let (study, context) = session.study_parts();
    let summary = summary(&mut study.cardbox, context).ok().filter(|it| it.progress.cards > 0)?;
    let notice = study.cardbox.notice().map(|notice| notice + " ").unwrap_or_default();
    Some(format!("{notice}Cardbox: {}.", summary.in_brief().join(". So far: ")))
}

impl Body for CardboxSummary {
    fn show(&self, page: &mut Page) {
        if self.progress.cards == 0 {
            return page.say(
            "The cardbox is empty. `quiz` starts you on the two-letter words, and `cards add sevens` adds a list.",
        );
        }
        let [first, second] = self.in_brief();
        page.wrap(Row::of("Cardbox: ", Ink::Strong), &first);
        page.wrap(Row::of("So far:  ", Ink::Strong), &second);
        let week = self.weekdays.iter().zip(self.progress.week);
        let days = week.map(|(day, due)| format!("{day} {due}")).collect::<Vec<_>>();
        page.wrap(Row::of("Coming:  ", Ink::Strong), days.join(", "));
        if self.progress.suspended > 0 {
            let cards = counted(self.progress.suspended, "card");
            page.say(format!(
                "This word list has no answer to {cards}, kept in case that changes."
            ));
        }
        if self.progress.due > 0 {
            page.say("`quiz` asks what is due.");
        }
    }
}
