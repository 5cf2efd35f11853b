//! Where study meets the rest of the session: its commands, its offers and its line in the greeting.

use super::Study;
use super::context::{StudyContext, studied_list};
use super::selection::asks_about_rack;
use crate::command::StudyCommand;
use crate::engine::SearchControl;
use crate::game::Seat;
use crate::session::context::Context;
use crate::session::reply::{Body, Reply};
use crate::session::wording::counted;
use crate::session::{Result, Session, SessionState};

impl Session {
    pub(in crate::session) fn study(&mut self, command: StudyCommand) -> Result<Reply> {
        let (study, context) = self.study_parts();
        study.run(command, context)
    }

    /// Whether the command would help with the player's own game by the questions that it chooses.
    pub(in crate::session) fn asks_about_rack(&mut self, command: &StudyCommand) -> bool {
        let Some(selection) = command.selection() else { return false };
        let state = self.state.own_game().game().state().clone();
        !state.is_over() && asks_about_rack(selection, &state, self.study_parts().1)
    }

    /// Offers the words that were missed, if the reply ends a game or reviews some. After `stats`,
    /// it gives the cardbox's progress.
    pub(in crate::session) fn offer_cards(
        &mut self,
        reply: &Reply,
        was_over: bool,
        control: SearchControl,
    ) -> Option<String> {
        let (game, memory) = (self.game(), &self.state.current.memory);
        let seats: Vec<Seat> = match &reply.body {
            Body::Turn(turn) if turn.result.is_some() && !was_over => game.people().collect(),
            Body::Reviewed(_) => {
                let turns = &memory.review.as_ref()?.review.turns;
                game.people().filter(|&seat| turns.iter().any(|turn| turn.seat == seat)).collect()
            }
            Body::SeasonReview(season) => {
                let games = season.studied.iter().map(|(game, seats)| (game, seats.clone()));
                let (study, context) = self.study_parts();
                return study.offer(&games.collect::<Vec<_>>(), context, control);
            }
            Body::Stats(_) => {
                let (study, context) = self.study_parts();
                return study.progress(context);
            }
            _ => return None,
        };
        let (study, context) = self.study_parts();
        study.offer(&[(context.game, seats)], context, control)
    }

    /// One line for the first screen, if cards are due. It opens no word list and reads no card.
    pub(in crate::session) fn cards_due(&self) -> Option<String> {
        let list = studied_list(&self.game().word_list);
        let mut file = self.home.cardbox(&list, &self.game().rules.tiles).ok()?;
        let due = file.count_due(|| self.clock.today().into()).filter(|&due| due > 0)?;
        let (verb, them) = if due == 1 { ("is", "it") } else { ("are", "them") };
        Some(format!("{} {verb} due: `quiz` asks {them}.", counted(due, "word card")))
    }

    fn study_parts(&mut self) -> (&mut Study, StudyContext<'_>) {
        let SessionState { current, settings, library, chosen_lists, study, .. } = &mut self.state;
        let (home, clock, interactive) = (&self.home, &self.clock, self.autosaver.is_some());
        let context = StudyContext {
            game: current.game(),
            session: Context { settings, library, chosen_lists, home, clock, interactive },
            may_write: interactive && !self.sourcing.is_running(),
            seed: current.next_seed(),
        };
        (study, context)
    }
}
