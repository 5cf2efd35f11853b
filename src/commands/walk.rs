//! Walking through a game a move at a time, with what its review said. It is no command, and changes
//! nothing: the shell does it at a key.

use super::review::{chance_lost, flags};
use crate::analysis::played::move_of;
use crate::analysis::review::{Verdict, percent};
use crate::game::{Entry, Event, Game, Move, StepId};
use crate::session::Session;
use crate::session::advice::written_in;
use crate::session::describe::recent_moves;
use crate::session::describe::scene_of;
use crate::text::{Text, capitalised, sentence, text};
use crate::view::{Ghost, Reply, Scene, log_row};

#[derive(Clone, Copy, PartialEq)]
pub enum Way {
    Back,
    Forward,
}

/// A position on the current line, before a move or at the end.
pub struct Stop {
    /// The step that leads to it.
    pub step: StepId,
    /// A scratch game that stands there, and its board.
    pub game: Game,
    pub board: Scene,
    pub reply: Reply,
    /// Whether commands are to be about it. In a game that is still being played, going back is `undo`'s job.
    pub may_stay: bool,
}

impl Session {
    /// The next stop from that step, or the same one at an end of the line. Going forward, a
    /// reviewed move is not passed over unless it `was_shown`.
    pub fn walk(&self, from: StepId, was_shown: bool, way: Way) -> Stop {
        let (game, history) = (self.game(), &self.game().history);
        let line = history.current_line();
        let end = line[line.len() - 1];
        let has_move = |id: StepId| history.step(id).events.iter().any(Event::is_move);
        let mut stops =
            line.windows(2).filter(|pair| has_move(pair[1])).map(|pair| pair[0]).chain([end]);
        let review = self.state.current.memory.review.as_ref();
        let is_reviewed = review
            .zip(history.step(from).next)
            .is_some_and(|(kept, next)| kept.steps.contains(&next));
        // Along a line the steps' numbers rise.
        let step = match way {
            Way::Back => stops.rfind(|&stop| stop < from),
            Way::Forward => {
                stops.find(|&stop| stop > from || (stop == from && is_reviewed && !was_shown))
            }
        };
        let step = step.unwrap_or(from);

        let is_live = game.keeps_secrets() && !history.state_at(end).is_over();
        let next = history.step(step).next.map(|next| game.entries(&[next])).unwrap_or_default();
        let ahead = next.iter().find(|entry| entry.is_move());
        let state = ahead.map_or_else(|| history.state_at(step), |entry| entry.before.clone());
        let there = game.branch_from(&state);
        let mut board = scene_of(&there, self.settings());
        let is_secret = is_live && !game.shows_tiles_of(state.to_move);
        board.recent = recent_moves(game, step);
        board.hand.take_if(|_| is_secret);
        board.seats.iter_mut().for_each(|seat| seat.clock = None);

        let reply = match ahead {
            Some(entry) => {
                let verdict = self.state.current.verdict_on(entry.step).filter(|_| !is_secret);
                let review = review.filter(|kept| kept.steps.contains(&entry.step) && !is_secret);
                let mistakes = review.into_iter().flat_map(|kept| &kept.review.mistakes);
                let challenges =
                    mistakes.filter(|it| it.is_of_challenge() && it.turn == entry.turn());
                let mut turns = review.into_iter().flat_map(|kept| &kept.review.turns);
                let turn = turns.find(|it| it.number == entry.turn() && !entry.is_lost_turn);
                let skipped = turn.and_then(|it| it.verdict.as_ref().err());
                before_move(game, entry, verdict, &board)
                    .noting(skipped.map(|why| format!("Not judged: {why}.")))
                    .noting(challenges.map(|it| it.fault.why.clone()))
            }
            None => Reply::done("No move comes after this. PageUp goes back one.")
                .showing(board.clone()),
        };
        let note = (is_live && step != history.cursor())
            .then_some("This is only a look back: what you type is about the game as it stands.");
        Stop { step, game: there, board, reply: reply.noting(note), may_stay: !is_live }
    }
}

/// The board with the move made, and then with the better one.
fn before_move(game: &Game, entry: &Entry, verdict: Option<&Verdict>, board: &Scene) -> Reply {
    let made = log_row(game, entry);
    let mut aside = vec![(text!("Made {}", made.written), format!("{:+}", made.score.0))];
    let mut sentences = Vec::new();
    let better = verdict.filter(|verdict| !verdict.is_best());
    if let Some(verdict) = verdict {
        let (best, cost) = (&verdict.best, verdict.cost());
        let label = if verdict.is_level { "Also" } else { "Best" };
        aside.extend(better.map(|_| {
            (text!("{} {}", label, written_in(game, best, verdict)), format!("{:+}", best.score.0))
        }));
        let (grade, lost) = match &verdict.fault {
            _ if verdict.is_best() => ("The best move".to_owned(), None),
            _ if verdict.is_level => ("As good as the best".to_owned(), None),
            Some(fault) => (capitalised(&fault.cause.label()), Some(cost)),
            None => ("No mistake".to_owned(), Some(cost)),
        };
        aside.push((grade.into(), String::new()));
        if let Some(cost) = lost {
            let win = cost.win.map(|win| format!("{}, ", chance_lost(win, verdict.is_exact())));
            aside.push((
                "Cost".into(),
                format!("{}{} points", win.unwrap_or_default(), cost.equity),
            ));
        }
        let chance = verdict.chances.map(|chances| percent(chances.played, verdict.is_exact()));
        aside.extend(chance.map(|chance| ("Then wins".into(), chance)));
        sentences.extend(verdict.fault.as_ref().map(|fault| Text::from(&fault.why)));
        let flags = flags(game, verdict);
        sentences.extend((!flags.is_empty()).then(|| sentence(&flags.join("; ")).into()));
        sentences.extend(better.map(|_| "`why` sets the two side by side.".into()));
    }
    let notes = game.history.step(entry.step).notes.iter();
    sentences.extend(notes.map(|note| text!("Note: {}", note)));

    let slide = |action: Option<&Move>, lead: Text| {
        let ghost = if let Some(Move::Play(play)) = action {
            Some(Ghost::of(play, &board.board, true))
        } else {
            None
        };
        Reply::done(lead).showing(Scene { ghost, aside: aside.clone(), ..board.clone() })
    };
    let what = match entry.is_lost_turn {
        true => "lost to a challenge".into(),
        false => text!("{} for {}", made.written, made.score),
    };
    let lead = text!("Turn {}, {}: {}.", entry.turn(), Text::name(&made.player), what);
    let played = slide(move_of(entry).as_ref(), lead);
    let other = better.map(|verdict| {
        slide(
            Some(&verdict.best.action),
            text!(
                "Instead: {} for {}.",
                written_in(game, &verdict.best, verdict),
                verdict.best.score
            ),
        )
    });
    Reply::default().with_slides([played].into_iter().chain(other).collect()).noting(sentences)
}
