//! Hints, which give a little more away each time.

use super::reply::{Hint, Reply};
use super::wording::counted;
use super::{Error, Result, Session, sheet};
use crate::engine::movegen::Finder;
use crate::engine::{Candidate, Ranking, SearchControl};
use crate::game::{Move, Play, View};

const LAST_LEVEL: usize = 4;

impl Session {
    pub(super) fn hint(&mut self, control: SearchControl) -> Result<Reply> {
        let (engine, view) = self.analyst()?;
        let (best, best_play) = engine.with_position(&view, |position| {
            if let Some(puzzle) = self.game.open_puzzle() {
                return (engine.appraise(position, &puzzle.answer), None);
            }
            let by = self.usual_ranking();
            let best = engine.best(position, by, &mut Finder::default(), control);
            // Somebody who asks for a hint wants a word, even where an exchange is wiser.
            let play = (!best.action.is_play())
                .then(|| engine.best_play(position, Ranking::Equity, control));
            (best, play.flatten())
        });
        if control.is_stopped() {
            return Err(Error::stopped());
        }
        let asked = self.recall(&self.memory.hints).map_or(1, |level| LAST_LEVEL.min(level + 1));
        let told = best_play.as_ref().unwrap_or(&best);
        let (level, hint) = match &told.action {
            Move::Play(play) => (asked, clue(asked, play, told, &view)),
            other if self.game.open_puzzle().is_some() => (
                LAST_LEVEL,
                format!("The answer lays no tiles: `{}`.", sheet::written(other, &view)),
            ),
            Move::Pass if view.seats() == 1 => {
                (LAST_LEVEL, "These tiles have no play. `finish` ends the game.".to_owned())
            }
            other => (
                LAST_LEVEL,
                format!(
                    "These tiles have no play. The best move is `{}`.",
                    sheet::written(other, &view)
                ),
            ),
        };
        let mut notes = self.advice_notes(&view);
        if best_play.is_some() {
            notes.push(match (&best.action, level) {
                (Move::Exchange(_), ..LAST_LEVEL) => {
                    "With tiles like these, an exchange is better still.".to_owned()
                }
                (other, _) => format!("Better still is `{}`.", sheet::written(other, &view)),
            });
        }
        let written = (level == LAST_LEVEL).then(|| sheet::written(&told.action, &view));
        self.memory.hints = Some((self.game.state().clone(), level));
        Ok(Reply::from(Hint { level, hint, written }).noting(notes))
    }
}

fn clue(level: usize, play: &Play, candidate: &Candidate, view: &View) -> String {
    let word = play.word(view.board);
    let (start, first) = word[0];
    let (score, direction) = (candidate.score, play.direction());
    match level {
        1 => format!("The best play scores {score}. Ask again for where it lies."),
        2 => format!("It scores {score} and runs {direction} from {start}. Ask again for more."),
        3 => format!(
            "It has {} and begins with {}, {direction} from {start}. Ask again for the word.",
            counted(word.len(), "letter"),
            view.rules.tiles.label(first.letter())
        ),
        _ => format!("`play {}` scores {score}.", sheet::written(&candidate.action, view)),
    }
}
