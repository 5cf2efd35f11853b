//! `par` and `plan`: what a solitaire deal is worth.

use super::undo::arrived;
use super::{Action, Command, Spec};
use crate::analysis::par::{exchanges_in, par_of, solitaire};
use crate::analysis::played::move_of;
use crate::engine::par::Solo;
use crate::engine::{SearchControl, plan};
use crate::game::{Effect, Event, Game, Keyword, StepId};
use crate::line::{Args, Extent, Offer, Opt, Parsed, Value};
use crate::session::advice::NO_EVERYDAY_WORDS;
use crate::session::current::{SoloLine, room_for};
use crate::session::describe::{list_note, move_command, play_out, setup_command};
use crate::session::{Code, Current, Error, Library, Result, Session};
use crate::text::Page;
use crate::tiles::Points;
use crate::view::{Body, LogRow, Reply, log_rows, show_log};
use crate::words::Vocabulary;
use serde::Serialize;
use std::time::Duration;

pub const PAR: Spec = Spec {
    name: "par",
    form: "[add]",
    summary: "See what an expert scores on this deal",
    details: "The expert bot plays the deal from its start, seeing only what you would, \
        with the words of the `vocabulary` setting. \
        `par add` puts its game in the tree, to step through with `redo`.",
    examples: &[("par", ""), ("par add", "")],
    offers: &[&[Offer::Words(&["add"])]],
    options: &[Opt::WORDS],
    read: |args| {
        let vocabulary = args.option("words", Value::keyword)?;
        Ok(ParArgs { add: args.keyword("add"), vocabulary }.into())
    },
    ..Spec::PLAIN
};

pub const PLAN: Spec = Spec {
    name: "plan",
    form: "[add]",
    summary: "Find the best game with the bag's order known",
    details: "It improves for as long as it is given; Ctrl-C stops it with its best. \
        `plan add` then puts that game in the tree, to step through with `redo`.",
    options: &[
        Opt::new("time", "SECONDS", "How long to search (3)"),
        Opt::new("from", "start|here", "Where to begin (start)")
            .offering(Offer::Words(&["start", "here"])),
        Opt::new("exchanges", "N", "Exchanges allowed while there is a play (0)"),
    ],
    examples: &[("plan", ""), ("plan time=30 from=here", ""), ("plan add", "")],
    offers: &[&[Offer::Words(&["add"])]],
    read: plan,
    ..Spec::PLAIN
};

/// Par is only a remark on a plan, and must not keep it waiting.
const PAR_TIME: Duration = Duration::from_millis(100);

const PLAN_TIME: Duration = Duration::from_secs(3);

/// A whole solitaire game, from `par` or `plan`.
#[derive(Clone, Debug, Serialize)]
struct Planned {
    score: Points,
    /// Commands that replay it from turn 0.
    line: Vec<String>,
    exchanges: usize,
    /// Empty where showing them would spoil the game.
    #[serde(skip)]
    steps: Vec<LogRow>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct ParArgs {
    add: bool,
    /// With `None`, that of the settings.
    vocabulary: Option<Vocabulary>,
}

impl Action for ParArgs {
    fn effect(&self, session: &Session) -> Effect {
        // As text, par is only a score to aim at; its JSON holds the moves too.
        if self.add || session.json { Effect::Advises } else { Effect::Looks }
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let is_text = !session.json;
        let (current, context) = session.parts();
        let (game, vocabulary) =
            (current.game(), self.vocabulary.unwrap_or(context.settings.vocabulary));
        let found = SoloLine {
            from: StepId::ROOT,
            solo: find_par(game, context.library, vocabulary, control)?,
        };
        if self.add {
            return add_line(current, &found, "par");
        }
        let mut planned = planned(game, &found)?;
        if !game.state().is_over() {
            planned.steps.clear();
        }
        // `expect` could read out the moves that the text leaves unsaid.
        if is_text && context.interactive {
            planned.line.clear();
        }
        let (words, remark) = match vocabulary {
            Vocabulary::All => ("", None),
            _ if context.library.engine(game)?.knows_everyday_words() => {
                (" with everyday words", None)
            }
            _ => ("", Some(NO_EVERYDAY_WORDS)),
        };
        let option = self.vocabulary.map(|it| format!(" words={}", it.word())).unwrap_or_default();
        let note = format!(
            "Par for this deal is {}{words}: that is what the expert bot scores. \
             `par add{option}` puts its game in the tree.",
            planned.score
        );
        Ok(Reply::from(planned).noting([note]).noting(remark).noting(list_note(game)))
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum PlanArgs {
    Search {
        time: Option<Duration>,
        from: Extent,
        exchanges: usize,
    },
    /// Adds the line that was found last to the tree.
    Add,
}

fn plan(args: &mut Args) -> Parsed<Command> {
    if args.keyword("add") {
        return Ok(PlanArgs::Add.into());
    }
    let from = args.option("from", |value| value.either([Extent::Start, Extent::Here]))?;
    Ok(PlanArgs::Search {
        time: args.option("time", Value::seconds)?,
        from: from.unwrap_or(Extent::Start),
        exchanges: args.option("exchanges", |value| value.number(0..=100))?.unwrap_or(0),
    }
    .into())
}

impl Action for PlanArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Advises
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let library = context.library;

        check_solitaire(current.game(), "plan")?;
        let PlanArgs::Search { time, from, exchanges } = *self else {
            let found = current.memory.plan.clone();
            let found = found.ok_or_else(|| {
                Code::NotApplicable.because("there is no plan yet; `plan` makes one")
            })?;
            return add_line(current, &found, "plan");
        };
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
}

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

impl Body for Planned {
    fn show(&self, page: &mut Page) {
        if !self.steps.is_empty() {
            page.say(format!("A game that scores {} on this deal:", self.score));
            show_log(&self.steps, true, page);
        }
    }
}
