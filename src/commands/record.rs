//! `record`: typing a game in from a score sheet, where a move is often only a word and a score.

use super::fit::list_places;
use super::new::{NEW_OPTIONS, NewArgs, settle_options};
use super::play::{EXCHANGE, PLAY, dash_spelled_out, written_score};
use super::read::parse;
use super::{Action, Command, Spec, find_spec};
use crate::engine::SearchControl;
use crate::formats::notation;
use crate::formats::text::excerpt;
use crate::game;
use crate::game::Rows;
use crate::game::{
    Draft, Effect, Event, Fit, Game, GameKind, LexiconId, Play, RuleSet, Rules, Sheet, Spelling,
};
use crate::line::{Offer, Typed, TypedPlay, is_space, split};
use crate::session::turn::{start, take_step, take_turn};
use crate::session::{Code, Context, Current, Error, Result, Session};
use crate::text::Look;
use crate::text::{Text, text};
use crate::tiles::Points;
use crate::view::{Reply, log_row};
use crate::words::Dawg;

pub const RECORD: Spec = Spec {
    name: "record",
    form: "[RULES|wordfeud|wwf|on|off]",
    summary: "Type a game in from a score sheet",
    details: "No tiles are drawn and no word is refused. Type each move: a word and its score \
        (`WAI 12`) are enough, and the places that fit are offered. `hand TILES` gives the next \
        rack, or with `turn=N` an earlier one. See also `withdraw`, `bonus`, `overtime` and `correct`. \
        `record off` plays on from the sheet, and `record on` adds to the game that is open.",
    options: NEW_OPTIONS.split_at(NEW_OPTIONS.len() - 4).0,
    examples: &[("record players=Ann,Bob", ""), ("record off", "")],
    offers: &[&[Offer::Words(&["on", "off", "wordfeud", "wwf"])]],
    read: |args| match (args.keyword("on"), args.keyword("off")) {
        (false, false) => Ok(RecordArgs(NewArgs::read(args)?).into()),
        (on, _) => Ok(RecordingArgs(on).into()),
    },
    ..Spec::PLAIN
};

const HOW_TO_RECORD: &str = "No tiles are drawn: type each move, after `hand TILES` where you know the rack. `help record` tells more.";

/// How many places a refusal names, of those that come nearest to the score.
const NEAREST: usize = 4;

/// How many of the plays are named that would need a blank or an unlisted word for the score.
const OTHERS: usize = 2;

/// Starts a score sheet.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordArgs(NewArgs);

impl Action for RecordArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Replaces
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let wanted = &self.0;
        let rules = wanted.rules.unwrap_or(RuleSet::Standard);
        if rules == RuleSet::Duplicate
            || wanted.opponent.is_some()
            || wanted.players.iter().flatten().any(|player| player.bot.is_some())
        {
            return Err(Code::BadArgument.because(
                "a score sheet is for people under solitaire, classic or standard rules",
            ));
        }
        let table = settle_options(context, &NewArgs { rules: Some(rules), ..wanted.clone() })?;
        let game = table.begin(current.next_seed(), GameKind::Sheet, |draft| {
            draft.push(Event::Recording(true))?;
            draft.deal_hands()
        })?;
        let notes =
            table.notes.into_iter().chain([HOW_TO_RECORD.to_owned()]).map(Text::from).collect();
        let reply = start(current, context, game, notes, SearchControl::none())?;
        wanted.note_list(session);
        Ok(reply)
    }
}

/// Turns the game in hand into a score sheet, or back.
#[derive(Clone, Debug, PartialEq)]
pub struct RecordingArgs(bool);

impl Action for RecordingArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Records
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let (current, _) = session.parts();
        if self.0 {
            current.game_mut().kind = GameKind::Sheet;
            return Ok(Reply::done(HOW_TO_RECORD));
        } else if current.game().kind == GameKind::Sheet {
            current.game_mut().kind = GameKind::Record;
        }
        Ok(Reply::done("From here on tiles are drawn and words are checked."))
    }
}

/// A word with its score, as a score sheet has it.
#[derive(Clone, Debug, PartialEq)]
pub struct SheetPlayArgs {
    play: SheetPlay,
    score: Points,
}

#[derive(Clone, Debug, PartialEq)]
pub enum SheetPlay {
    Anywhere(Typed),
    At(Spelling),
}

/// Reads `WAI 12`, or any form of a play followed by its score. Where the word is also a command,
/// it needs `play` before it, unless it is in capitals and the command takes no such number.
pub fn sheet_play(line: &str, rows: Rows) -> Option<Command> {
    let line = line.trim_matches(is_space);
    let words = split(line.strip_prefix(':').unwrap_or(line)).words;
    let words = words.iter().map(|word| word.key.is_none().then_some(word.text.as_str()));
    let words: Vec<&str> = words.collect::<Option<_>>()?;
    let (score, words) = words.split_last()?;
    let score = written_score(score)?;
    let words = match words {
        // A sheet gives an exchange or a pass its score too.
        [dashed] if dash_spelled_out(dashed).is_some() => {
            return parse(dashed, rows).ok().flatten().filter(|_| score == Points::ZERO);
        }
        [name, rest @ ..] if PLAY.is_named(name) && !rest.is_empty() => rest,
        [name, ..] if find_spec(name).is_some_and(|spec| is_command(spec, name, line, rows)) => {
            return None;
        }
        _ => words,
    };
    let play = match (words, notation::parse(&words.join(" "), rows)) {
        (_, Ok(spelling)) => SheetPlay::At(spelling),
        ([word], _) if !word.contains(char::is_numeric) => SheetPlay::Anywhere(Typed::from(*word)),
        _ => return None,
    };
    Some(SheetPlayArgs { play, score }.into())
}

fn is_command(spec: &Spec, name: &str, line: &str, rows: Rows) -> bool {
    // These would take the number for letters, and refuse it only later. `exchange` takes a count.
    let takes_letters =
        *spec != EXCHANGE && ["WORD", "TILES", "PATTERN"].iter().any(|it| spec.form.contains(it));
    name.contains(char::is_lowercase) || (!takes_letters && parse(line, rows).is_ok())
}

impl Action for SheetPlayArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Moves
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let Some((mut relaid, moved)) = self.relaid(current, context) else {
            return self.place(current, context, control);
        };
        let reply = self.place(&mut relaid, context, control)?;
        *current = relaid;
        Ok(reply.noting([moved]))
    }
}

impl SheetPlayArgs {
    /// How well the word fits with its score: first without a blank or a phony cross-word, then
    /// without the phony, then at all.
    fn misfit(&self, draft: &Draft, rules: &Rules, list: &Dawg) -> usize {
        let places = match &self.play {
            SheetPlay::At(spelling) => Vec::from_iter(spelling.resolve(draft.state(), rules)),
            SheetPlay::Anywhere(Typed(word)) => game::fits(word, draft.state(), rules)
                .into_iter()
                .flatten()
                .map(|fit| fit.play)
                .collect(),
        };
        let likeliest =
            draft.plays_scoring(&places, self.score, Some(list)).concat().into_iter().next();
        match likeliest.and_then(|play| Some((play, draft.score(&play).ok()?))) {
            Some((_, scored)) if scored.phony_cross_words(list).next().is_some() => 2,
            Some((play, _)) => usize::from(!places.contains(&play)),
            None => 3,
        }
    }

    /// The game with earlier guesses changed, if that lets the word fit better, and what has moved.
    fn relaid(&self, current: &Current, context: Context) -> Option<(Current, Text)> {
        let (game, guesses) = (current.game(), &current.memory.guesses);
        let words = guesses.first().and_then(|_| context.library.words(game).ok())?;
        let sheet = Sheet { list: &words.lexicon.dawg };
        let misfit = |draft: &Draft| self.misfit(draft, &game.rules, sheet.list);
        let better = 0..misfit(&game.next_step().ok()?).min(2);
        let history = better
            .into_iter()
            .find_map(|most| sheet.backtrack(game, guesses, &|draft| misfit(draft) <= most))?;

        let mut relaid = current.clone();
        relaid.game_mut().history = history;
        let plays = |game: &Game| {
            let entries = game.entries(&game.history.path_to(game.history.cursor()));
            Vec::from_iter(entries.into_iter().filter(|entry| entry.laid().is_some()))
        };
        let mut moved = Vec::new();
        for (was, is) in
            plays(game).iter().zip(plays(relaid.game())).filter(|(was, is)| was.kind != is.kind)
        {
            let [old, new] = [was, &is].map(|entry| log_row(game, entry).written);
            moved.push(text!("turn {} is now {}, not {}", is.turn(), new, old));
            relaid.memory.guesses.extend(is.laid().map(|&play| (is.turn(), play)));
        }
        Some((relaid, text!("So that it fits, {}.", Text::join(moved, "; "))))
    }

    /// The play is made if the score leaves one likeliest. Otherwise those that fit are listed.
    fn place(
        &self,
        current: &mut Current,
        context: Context,
        control: SearchControl,
    ) -> Result<Reply> {
        let (play, score) = (&self.play, self.score);
        let game = current.game();
        let mut draft = game.next_step()?;
        let (word, places) = match play {
            SheetPlay::At(spelling) => (&spelling.word, vec![at_square(game, spelling)?]),
            SheetPlay::Anywhere(Typed(word)) => (word, anywhere(game, word, score)?),
        };
        let words = (game.word_list != LexiconId::Unchecked).then(|| context.library.words(game));
        let words = words.transpose()?;
        let list = words.as_ref().map(|it| &it.lexicon.dawg);
        let groups = draft.plays_scoring(&places, score, list);
        // A place that was typed is no guess, and the sheet may well hold a phony.
        let unlisted = (groups.first().zip(list))
            .filter(|_| matches!(play, SheetPlay::Anywhere(_)))
            .and_then(|(likeliest, list)| unlisted_note(game, likeliest, score, list));
        let word = excerpt(&word.to_uppercase());
        let (chosen, others) = match (groups.first().map(Vec::as_slice), play) {
            (Some(&[only]), _) => (only, &groups[1..]),
            (Some(likeliest), _) => {
                let (waiting, turn) =
                    ((game.state().clone(), (word.clone(), likeliest[0])), game.state().turn + 1);
                let reply = list_places(current, context, word, &groups.concat())?;
                current.memory.unplaced = Some(waiting);
                current.memory.guesses.extend(groups.concat().into_iter().map(|play| (turn, play)));
                return Ok(reply
                    .noting(unlisted)
                    .noting(["Or type the next move: the later words will settle it."]));
            }
            // With a square, the sheet's score stands even if it is a slip.
            (None, SheetPlay::At(_)) => (places[0], &[][..]),
            (None, SheetPlay::Anywhere(_)) => {
                return Err(no_such_score(
                    game,
                    &word,
                    score,
                    &places,
                    Look::of_message(context.settings),
                ));
            }
        };
        let blank = (!places.contains(&chosen))
        .then(|| format!("The score needs the blank there. If it is a slip instead, `undo` and give the square with `score={score}`."));
        let others: Vec<Text> = others.iter().flatten().map(|play| written(game, play)).collect();
        let doubt = (!others.is_empty()).then(|| {
            let more =
                others.len().checked_sub(OTHERS + 1).map(|more| format!(" and {} more", more + 1));
            let some = Text::join(others.iter().take(OTHERS).cloned(), ", ");
            text!(
                "Less likely for {}: {}{}. `undo` to change.",
                score,
                some,
                more.unwrap_or_default()
            )
        });
        draft.play(&chosen, Some(score))?;
        let (guess, parts) = ((draft.state().turn, chosen), draft.into_parts());
        let reply = take_step(current, context, parts, false, control)?;
        current.memory.guesses.extend(matches!(play, SheetPlay::Anywhere(_)).then_some(guess));
        Ok(reply.noting(unlisted).noting(blank).noting(doubt))
    }
}

impl Session {
    /// Where a sheet goes on without a choice among a word's places, lays it in the likeliest. That
    /// gives the game as it was before, and a sentence.
    pub(super) fn lay_unplaced(&mut self, command: &Command) -> Result<Option<(Current, Text)>> {
        let (current, turn) = (&self.state.current, self.game().state().turn + 1);
        let Some((word, play)) = current.recall(&current.memory.unplaced).cloned() else {
            return Ok(None);
        };
        let typed = match command {
            Command::Play(TypedPlay { spelling, .. }) => Some(&spelling.word),
            Command::SheetPlay(it) => Some(match &it.play {
                SheetPlay::At(spelling) => &spelling.word,
                SheetPlay::Anywhere(Typed(word)) => word,
            }),
            _ => None,
        };
        let effect = command.clone().into_action().effect(self);
        if typed.is_some_and(|typed| typed.replace(['(', ')'], "").to_uppercase() == word) {
            // The same move is given again, more exactly.
            self.state.current.memory.guesses.retain(|&(guessed, _)| guessed != turn);
            return Ok(None);
        } else if matches!(command, Command::Pick(_))
            || !matches!(effect, Effect::Moves | Effect::Rigs | Effect::Ends)
        {
            return Ok(None);
        }
        let before = current.clone();
        let (current, context) = self.parts();
        take_turn(current, context, SearchControl::none(), &|draft| {
            draft.play(&play, None).map(drop)
        })?;
        Ok(Some((
            before,
            text!(
                "The place of {}, at turn {}, is a guess that a later word may change.",
                word,
                turn
            ),
        )))
    }
}

/// A slip in the score is likelier than a phony cross-word, so a guess that makes one says so.
fn unlisted_note(game: &Game, likeliest: &[Play], score: Points, list: &Dawg) -> Option<String> {
    let scored = likeliest.first()?.score(game.state().board(), &game.rules);
    let words: Vec<String> =
        scored.phony_cross_words(list).map(|word| game.rules.tiles.word(word)).collect();
    (!words.is_empty()).then(|| match likeliest {
        [_] => format!(
            "This is a guess, and makes {}, which the list lacks. If {score} is a slip, `undo` and give the square too.",
            words.join(", ")
        ),
        _ => format!(
            "Each makes a cross-word that the list lacks. If {score} is a slip, give the square too."
        ),
    })
}

fn at_square(game: &Game, spelling: &Spelling) -> Result<Play> {
    let play = spelling.resolve(game.state(), &game.rules)?;
    game.next_step()?.score(&play)?;
    Ok(play)
}

fn anywhere(game: &Game, word: &str, score: Points) -> Result<Vec<Play>> {
    let fits = game::fits(word, game.next_step()?.state(), &game.rules)?;
    if fits.is_empty() {
        let word = excerpt(&word.to_uppercase());
        return Err(Code::IllegalMove.because(format!(
            "{word} fits nowhere, for {score} or any other score; if an earlier word lies wrong, `correct` mends it"
        )));
    }
    Ok(fits.into_iter().map(|Fit { play, .. }| play).collect())
}

fn no_such_score(game: &Game, word: &str, score: Points, places: &[Play], look: Look) -> Error {
    let score_of = |play: &Play| play.score(game.state().board(), &game.rules).total;
    let mut nearest = places.to_vec();
    tiny_sort::stable::sort_by_key(&mut nearest, |play| (score_of(play) - score).0.abs());
    let told =
        |play: &Play| format!("{} for {}", written(game, play).in_list(look), score_of(play));
    Code::IllegalMove.because(format!(
        "{word} scores {score} nowhere; nearest: {}. If the sheet has a slip, give the square too, as in `{} {score}`",
        nearest.iter().take(NEAREST).map(told).collect::<Vec<_>>().join(", "),
        written(game, &nearest[0]).to_type(look)
    ))
}

fn written(game: &Game, play: &Play) -> Text {
    let state = game.state();
    Text::play(play, state.board(), &game.rules.tiles, &state.rack(state.to_move).known)
}
