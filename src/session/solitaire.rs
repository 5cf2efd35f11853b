//! What a solitaire deal is worth: `par` and `plan`.

use super::reply::{Planned, Reply};
use super::turn::room_for;
use super::{Code, Error, Result, Session, sheet};
use crate::command::Extent;
use crate::engine::par::{self, Solo};
use crate::engine::{SearchControl, plan};
use crate::game::{Event, Game, GameKind, Move, RuleSet, StepId};
use std::time::Duration;

/// Par is only a remark on a plan, and must not keep it waiting.
const PAR_TIME: Duration = Duration::from_millis(100);
const PLAN_TIME: Duration = Duration::from_secs(3);

/// A game played on from one of the history's steps.
#[derive(Clone)]
pub struct Found {
    from: StepId,
    solo: Solo,
}

impl Found {
    /// Plays it from the cursor of `game`, and gives its commands.
    fn play_in(&self, game: &mut Game) -> Result<Vec<String>> {
        let mut commands = sheet::play_out(game, &self.solo.moves)?;
        if !self.solo.ends_itself {
            let mut draft = game.draft();
            draft.finish()?;
            let (events, state) = draft.into_parts();
            game.history.advance(events, state);
            commands.push("finish".to_owned());
        }
        Ok(commands)
    }
}

pub fn exchanges_in(solo: &Solo) -> usize {
    solo.moves.iter().filter(|action| matches!(action, Move::Exchange(_))).count()
}

impl Session {
    /// Checks that this is a game for one whose draws are all settled.
    pub(super) fn check_solitaire(&self, command: &str) -> Result<()> {
        let game = &self.game;
        let why = if game.players.len() > 1 {
            "one player; with more, `review` judges the moves and `sim` looks ahead"
        } else if game.rules.set == RuleSet::Duplicate {
            "a solitaire game; in duplicate, the top plays are the score to aim at"
        } else if matches!(game.kind, GameKind::Record | GameKind::Sheet)
            || !game.history.step(StepId::ROOT).state.is_fully_known()
        {
            "a game whose draws are all known, and this one was not dealt here; `review` judges its moves"
        } else {
            return Ok(());
        };
        Err(Code::NotApplicable.because(format!("`{command}` needs {why}")))
    }

    pub(super) fn find_par(&self, control: SearchControl) -> Result<Solo> {
        self.check_solitaire("par")?;
        let start = &self.game.history.step(StepId::ROOT).state;
        par::par(&self.library.engine(&self.game)?, start, control).ok_or_else(Error::stopped)
    }

    pub(super) fn par(&mut self, add: bool, control: SearchControl) -> Result<Reply> {
        let found = Found { from: StepId::ROOT, solo: self.find_par(control)? };
        if add {
            return self.add_line(&found, "par");
        }
        let mut planned = self.planned(&found)?;
        if !self.game.state().is_over() {
            planned.steps.clear();
        }
        let note = format!(
            "Par for this deal is {}. `par add` puts the expert's game in the tree.",
            planned.score
        );
        Ok(Reply::from(planned).noting([note]).noting(self.list_note()))
    }

    pub(super) fn plan(
        &mut self,
        time: Option<Duration>,
        from: Extent,
        exchanges: usize,
        control: SearchControl,
    ) -> Result<Reply> {
        self.check_solitaire("plan")?;
        let history = &self.game.history;
        let from = if from == Extent::Here { history.cursor() } else { StepId::ROOT };
        let start = &history.step(from).state;
        if start.is_over() {
            return Err(Code::GameOver
                .because("the game is over; leave `from=here` out to plan it from its start"));
        }
        let engine = self.library.engine(&self.game)?;
        let found = Found {
            from,
            solo: plan::plan(&engine, start, exchanges, control.within(time.unwrap_or(PLAN_TIME))),
        };
        let planned = self.planned(&found)?;
        let par = self
            .find_par(control.within(PAR_TIME))
            .map(|par| format!(", against a par of {}", par.score));
        let note = format!(
            "The best game found scores {}{}. `plan add` puts it in the tree.",
            planned.score,
            par.unwrap_or_default()
        );
        self.memory.plan = Some(found);
        Ok(Reply::from(planned).noting([note]).noting(self.list_note()))
    }

    pub(super) fn add_plan(&mut self) -> Result<Reply> {
        self.check_solitaire("plan")?;
        let found = self.memory.plan.clone();
        self.add_line(
            &found.ok_or_else(|| {
                Code::NotApplicable.because("there is no plan yet; `plan` makes one")
            })?,
            "plan",
        )
    }

    fn planned(&self, found: &Found) -> Result<Planned> {
        let mut line = self.commands_up_to(found.from);
        let mut game = self.branch_from(&self.game.history.step(found.from).state);
        line.extend(found.play_in(&mut game)?);
        let steps = self.log_rows(&game.entries(&game.history.current_line()[1..]));
        Ok(Planned { score: found.solo.score, line, exchanges: exchanges_in(&found.solo), steps })
    }

    /// The commands that lead from turn 0 to a step of a game for one.
    fn commands_up_to(&self, step: StepId) -> Vec<String> {
        let (game, rules) = (&self.game, &self.game.rules);
        let command = |&id: &StepId| {
            let events = &game.history.step(id).events;
            let Some(entry) = game.entries(&[id]).into_iter().next() else {
                return events.iter().find_map(|event| sheet::setup_command(event, rules));
            };
            Some(
                match (
                    sheet::move_of(&entry),
                    events.iter().find(|&event| *event != Event::Reopened)?,
                ) {
                    (_, Event::Upheld { .. }) => "challenge".to_owned(),
                    (_, Event::Withdrawn { .. }) => "withdraw".to_owned(),
                    (_, Event::ChallengeBonus { points, .. }) => format!("bonus {points}"),
                    (_, Event::TimePenalty { points, .. }) => {
                        format!("overtime {}:00", -points.0 / 10)
                    }
                    (action, _) => sheet::command(&action?, &entry.before, rules),
                },
            )
        };
        game.history.path_to(step)[1..].iter().filter_map(command).collect()
    }

    /// Adds a line to the tree, marks its end, and goes to its beginning.
    fn add_line(&mut self, found: &Found, name: &str) -> Result<Reply> {
        room_for(&self.game, found.solo.moves.len() + 1)?;
        let mut game = self.game.clone();
        let own = game.history.cursor();
        game.history.go_to(found.from);
        found.play_in(&mut game)?;
        game.history.mark(name, game.history.cursor());
        let way_back = (own != found.from).then(|| {
            game.history.mark("mine", own);
            " `goto mine` returns to your own game."
        });
        game.history.go_to(found.from);
        *self.game_mut() = game;
        let note = format!(
            "The line is in the tree, with its end marked `{name}`.{}",
            way_back.unwrap_or_default()
        );
        Ok(self.arrived("Now".to_owned()).noting([note]))
    }
}
