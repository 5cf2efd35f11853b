//! What a solitaire deal is worth: `par` and `plan`.

use crate::analysis::par::{exchanges_in, par_of, solitaire};
use crate::analysis::played::move_of;
use crate::command::Extent;
use crate::engine::par::Solo;
use crate::engine::{SearchControl, plan};
use crate::game::{Event, Game, StepId};
use crate::session::context::Context;
use crate::session::current::{Current, room_for};
use crate::session::describe::moves::move_command;
use crate::session::describe::moves::{log_rows, play_out, setup_command};
use crate::session::describe::position::list_note;
use crate::session::describe::words::NO_EVERYDAY_WORDS;
use crate::session::history::navigate::arrived;
use crate::session::library::Library;
use crate::session::memory::SoloLine;
use crate::session::reply::{Planned, Reply};
use crate::session::{Code, Error, Result};
use crate::words::Vocabulary;
use std::time::Duration;

/// Par is only a remark on a plan, and must not keep it waiting.
const PAR_TIME: Duration = Duration::from_millis(100);

const PLAN_TIME: Duration = Duration::from_secs(3);

impl SoloLine {
    /// Plays it from the cursor of `game`, and gives its commands.
    fn play_in(&self, game: &mut Game) -> Result<Vec<String>> {
        let mut commands = play_out(game, &self.solo.moves)?;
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

pub fn par(
    current: &mut Current,
    context: &Context,
    add: bool,
    vocabulary: Vocabulary,
    control: SearchControl,
) -> Result<Reply> {
    let library = context.library;
    let found = SoloLine {
        from: StepId::ROOT,
        solo: find_par(current.game(), library, vocabulary, control)?,
    };
    if add {
        return add_line(current, &found, "par");
    }
    let mut planned = planned(current.game(), &found)?;
    if !current.game().state().is_over() {
        planned.steps.clear();
    }
    let (game, score) = (current.game(), planned.score);
    let has_everyday = library.engine(game)?.knows_everyday_words();
    let note = match vocabulary {
        Vocabulary::All if has_everyday && context.settings.vocabulary == Vocabulary::Everyday => {
            format!(
                "Par for this deal is {} with everyday words, which your score is set against, and {score} with all. `par add` puts the expert's game in the tree.",
                find_par(game, library, Vocabulary::Everyday, control)?.score
            )
        }
        Vocabulary::All => {
            format!("Par for this deal is {score}. `par add` puts the expert's game in the tree.")
        }
        _ if !has_everyday => {
            format!("Par for this deal is {score}. {NO_EVERYDAY_WORDS}")
        }
        _ => format!(
            "Par for this deal is {score} with everyday words, and {} with all. `par add words=everyday` puts the game in the tree.",
            find_par(game, library, Vocabulary::All, control)?.score
        ),
    };
    Ok(Reply::from(planned).noting([note]).noting(list_note(current.game())))
}

pub fn plan(
    current: &mut Current,
    library: &Library,
    time: Option<Duration>,
    from: Extent,
    exchanges: usize,
    control: SearchControl,
) -> Result<Reply> {
    check_solitaire(current.game(), "plan")?;
    if current.game().kind.turn_limit().is_some() {
        return Err(Code::NotApplicable.because(
            "`plan` plans a whole game; in the short daily, `par` is the score to aim at",
        ));
    }
    let history = &current.game().history;
    let from = if from == Extent::Here { history.cursor() } else { StepId::ROOT };
    let start = &history.state_at(from);
    if start.is_over() {
        return Err(Code::GameOver
            .because("the game is over; leave `from=here` out to plan it from its start"));
    }
    let engine = library.engine(current.game())?;
    let found = SoloLine {
        from,
        solo: plan::plan(&engine, start, exchanges, control.within(time.unwrap_or(PLAN_TIME))),
    };
    let planned = planned(current.game(), &found)?;
    let words = if engine.knows_everyday_words() { " with all words" } else { "" };
    let par = find_par(current.game(), library, Vocabulary::All, control.within(PAR_TIME))
        .map(|par| format!(", against a par of {}{words}", par.score));
    let when = if control.is_stopped() { " before the stop" } else { "" };
    let note = format!(
        "The best game found{when} scores {}{}. `plan add` puts it in the tree.",
        planned.score,
        par.unwrap_or_default()
    );
    current.memory.plan = Some(found);
    Ok(Reply::from(planned).noting([note]).noting(list_note(current.game())))
}

pub fn add_plan(current: &mut Current) -> Result<Reply> {
    check_solitaire(current.game(), "plan")?;
    let found = current.memory.plan.clone();
    add_line(
        current,
        &found
            .ok_or_else(|| Code::NotApplicable.because("there is no plan yet; `plan` makes one"))?,
        "plan",
    )
}

fn planned(game: &Game, found: &SoloLine) -> Result<Planned> {
    let mut line = commands_up_to(game, found.from);
    let mut game = game.branch_from(&game.history.state_at(found.from));
    line.extend(found.play_in(&mut game)?);
    let steps = log_rows(&game, &game.entries(&game.history.current_line()[1..]));
    Ok(Planned { score: found.solo.score, line, exchanges: exchanges_in(&found.solo), steps })
}

/// The commands that lead from turn 0 to a step of a game for one.
fn commands_up_to(game: &Game, step: StepId) -> Vec<String> {
    let rules = &game.rules;
    let command = |&id: &StepId| {
        let events = &game.history.step(id).events;
        let Some(entry) = game.entries(&[id]).into_iter().next() else {
            return events.iter().find_map(|event| setup_command(event, rules));
        };
        Some(match (move_of(&entry), events.iter().find(|&event| *event != Event::Reopened)?) {
            (_, Event::Upheld { .. }) => "challenge".to_owned(),
            (_, Event::Withdrawn { .. }) => "withdraw".to_owned(),
            (_, Event::ChallengeBonus { points, .. }) => format!("bonus {points}"),
            (_, Event::TimePenalty { points, .. }) => {
                format!("overtime {}:00", -points.0 / 10)
            }
            (action, _) => move_command(&action?, &entry.before, rules),
        })
    };
    game.history.path_to(step)[1..].iter().filter_map(command).collect()
}

/// Adds a line to the tree, marks its end, and goes to its beginning.
fn add_line(current: &mut Current, found: &SoloLine, name: &str) -> Result<Reply> {
    room_for(current.game(), found.solo.moves.len() + 1)?;
    let mut game = current.game().clone();
    let own = game.history.cursor();
    game.history.go_to(found.from);
    found.play_in(&mut game)?;
    game.history.mark(name, game.history.cursor());
    let way_back = (own != found.from).then(|| {
        game.history.mark("mine", own);
        " `goto mine` returns to your own game."
    });
    game.history.go_to(found.from);
    *current.game_mut() = game;
    let note = format!(
        "The line is in the tree, with its end marked `{name}`.{}",
        way_back.unwrap_or_default()
    );
    Ok(arrived(current.game(), "Now".to_owned()).noting([note]))
}

fn check_solitaire(game: &Game, command: &str) -> Result<()> {
    solitaire(game).map_err(|lack| Code::NotApplicable.because(format!("`{command}` needs {lack}")))
}

fn find_par(
    game: &Game,
    library: &Library,
    vocabulary: Vocabulary,
    control: SearchControl,
) -> Result<Solo> {
    check_solitaire(game, "par")?;
    par_of(game, &library.engine(game)?.offering(vocabulary), control).ok_or_else(Error::stopped)
}
