//! The cardbox that is open, kept between commands so that only news has to be read.

use super::context::{StudyContext, Subject};
use crate::session::Result;
use crate::storage::CardboxFile;
use crate::study::{Asked, Cardbox, Grade};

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
