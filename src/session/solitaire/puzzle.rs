//! Puzzles: setting one, judging an answer, and giving up.

use crate::analysis::puzzle;
use crate::analysis::puzzle::Marking;
use crate::analysis::puzzle_game::{misplayed, pose};
use crate::analysis::vocabulary::{is_solvable, make_puzzle};
use crate::engine::{Engine, SearchControl, endgame};
use crate::game::{
    Event, Finish, Game, Keyword, Move, Player, Puzzle, PuzzleKind, RuleSet, Rules, State, View,
    WordList,
};
use crate::session::analysis::mover::engine_and_view;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::describe::moves::played_out;
use crate::session::describe::position::task;
use crate::session::files::saves::saved_game;
use crate::session::game::start::start;
use crate::session::game::turn::take_step;
use crate::session::library::{Library, find_tiles};
use crate::session::reply::{Body, Reply};
use crate::session::{Code, Error, Result, seen_deals};
use crate::storage::Settings;
use crate::storage::TriedPuzzle;
use crate::tiles::{Points, Rng, Seed};
use crate::words::{HouseWords, Vocabulary};
use std::time::Duration;

/// How many of the player's latest games are searched for a missed play.
const GAMES_SEARCHED: usize = 12;

const SEQUEL_TIME: Duration = Duration::from_secs(5);

pub fn puzzle(
    current: &mut Current,
    context: &Context,
    kind: PuzzleKind,
    vocabulary: Option<Vocabulary>,
    seed: Option<Seed>,
    control: SearchControl,
) -> Result<Reply> {
    let seed = seed.unwrap_or(current.next_seed());
    context.library.require_list(current.game())?;
    let (usual, list) = (&current.game().rules, checked_list(current.game()));
    // Classic's set has no blanks, and would make another puzzle of the same seed.
    let tiles =
        if usual.set == RuleSet::Classic { find_tiles("english")? } else { usual.tiles.clone() };
    let rules = Rules::new(RuleSet::Standard, 2, tiles, usual.layout.clone());
    let engine = context.library.engine_for(&rules, &list, HouseWords::new())?;
    let vocabulary = vocabulary.unwrap_or(context.settings.vocabulary);
    let state =
        make_puzzle(&engine, vocabulary, kind, seed, control).ok_or_else(|| no_puzzle(control))?;
    let engine = engine.offering(vocabulary);
    let mut game = puzzle_game(&engine, &state, kind, Some(seed), context.settings, control)?;
    game.word_list = list;
    // Whoever it is shared with may have another setting.
    let is_said = context.interactive || vocabulary != Vocabulary::All;
    let words = if is_said { format!(" words={}", vocabulary.word()) } else { String::new() };
    let name = format!("Share it as `puzzle {} seed={seed}{words}`.", kind.word());
    set_puzzle(current, context, game, kind, name, control)
}

pub fn own_puzzle(
    current: &mut Current,
    context: &Context,
    vocabulary: Option<Vocabulary>,
    seed: Option<Seed>,
    control: SearchControl,
) -> Result<Reply> {
    let vocabulary = vocabulary.unwrap_or(context.settings.vocabulary);
    let saved = context
        .home
        .saves()
        .into_iter()
        .take(GAMES_SEARCHED)
        .filter_map(|listed| saved_game(context.home, listed.name));
    let mut games: Vec<Game> = std::iter::once(current.game().clone()).chain(saved).collect();
    let mut seen = std::collections::HashSet::new();
    let would_leak = |game: &Game| game.keeps_secrets() && game.people().count() > 1;
    games.retain(|game| game.kind.is_dealt() && seen.insert(game.id) && !would_leak(game));
    let misses_in = |game| {
        let misses = context.library.engine(game).map(|engine| {
            let mut misses = misplayed(game, &engine.offering(vocabulary), control);
            misses.retain(|(state, kind)| is_solvable(&engine, vocabulary, *kind, state, control));
            misses
        });
        misses.into_iter().flatten().map(move |(state, kind)| (game, state, kind))
    };
    let missed: Vec<_> = games.iter().flat_map(misses_in).collect();
    if control.is_stopped() {
        return Err(Error::stopped());
    } else if missed.is_empty() {
        return Err(Code::NotApplicable.because("your latest games hold no missed bingo, top score or endgame; `puzzle` makes one by self-play"));
    }
    let (source, state, kind) =
        &missed[Rng::new(seed.unwrap_or(current.next_seed())).below(missed.len())];
    let mut game = puzzle_game(
        &context.library.engine(source)?.offering(vocabulary),
        state,
        *kind,
        None,
        context.settings,
        control,
    )?;
    (game.word_list, game.house_words) = (checked_list(source), source.house_words.clone());
    // It shows what was missed, as a review would.
    seen_deals::note(source, context, true);
    let from = format!("It is from turn {} of one of your games.", state.turn + 1);
    set_puzzle(current, context, game, *kind, from, control)
}

fn set_puzzle(
    current: &mut Current,
    context: &Context,
    game: Game,
    kind: PuzzleKind,
    origin: String,
    control: SearchControl,
) -> Result<Reply> {
    let note =
        format!("{}: answer with `play`; `hint` helps and `giveup` tells. {origin}", task(kind));
    start(current, context, game, vec![note], control)
}

/// Judges a legal move. A wrong one is refused, so the puzzle stays as it was.
pub fn answer_puzzle(
    current: &mut Current,
    context: &Context,
    action: &Move,
    control: SearchControl,
) -> Result<Reply> {
    let kind = current.game().open_puzzle().map_or(PuzzleKind::Top, |puzzle| puzzle.kind);
    let (engine, view) = engine_and_view(current.game(), context.library)?;
    let why = match puzzle::judge(&engine, kind, &view, action, control) {
        Marking::Solved => {
            let solved = if current.game().helped { "Solved, with help." } else { "Solved!" };
            return Ok(close_puzzle(current, context, action, true, control)?
                .noting([format!("{solved} `puzzle` sets another.")]));
        }
        Marking::Undecided => return Err(Error::stopped()),
        Marking::NoBingo => "that is no bingo, which lays seven tiles".to_owned(),
        Marking::ScoresLess { score, .. } => {
            format!("that scores {score}, and more can be had")
        }
        Marking::DoesNotWin { spread: Points::ZERO } => {
            "that only ties against the best defence".to_owned()
        }
        Marking::DoesNotWin { spread } => {
            format!("that loses by {} against the best defence", -spread)
        }
    };
    Err(Code::WrongAnswer.because(format!("{why}; try again, ask for a `hint`, or `giveup`")))
}

pub fn give_up(current: &mut Current, context: &Context, control: SearchControl) -> Result<Reply> {
    let puzzle = current.game().open_puzzle().ok_or_else(|| {
        Code::NotApplicable.because(
            "there is no puzzle to give up; `puzzle` sets one, and `resign` gives a game up",
        )
    })?;
    let reply = close_puzzle(current, context, &puzzle.answer.clone(), false, control)?;
    Ok(reply.noting(["`undo` sets the puzzle again, and `puzzle` another.".to_owned()]))
}

fn close_puzzle(
    current: &mut Current,
    context: &Context,
    action: &Move,
    solved: bool,
    control: SearchControl,
) -> Result<Reply> {
    let sequel = sequel(current.game(), context.library, action, control);
    let mut draft = current.game().next_step()?;
    draft.make(action)?;
    if !draft.state().is_over() {
        draft.push(Event::Ended(Finish::Answered))?;
    }
    let mut reply = take_step(current, context, draft.into_parts(), true, control)?;
    if let Body::Turn(turn) = &mut reply.body {
        turn.given_up = !solved;
    }
    Ok(reply.noting(sequel).noting(count_puzzle(current.game(), context, solved)))
}

/// Gives a warning if it cannot be counted.
fn count_puzzle(game: &Game, context: &Context, solved: bool) -> Option<String> {
    let kind = game.kind.puzzle().filter(|_| context.interactive)?.kind;
    let outcome =
        TriedPuzzle { id: game.id, date: context.clock.today(), kind, solved, helped: game.helped };
    context
        .home
        .count_puzzle(outcome)
        .err()
        .map(|error| format!("Warning: this puzzle is not counted: {error}."))
}

/// Why the answer to an endgame is right: how the game goes on from it, if those words may be offered.
fn sequel(game: &Game, library: &Library, action: &Move, control: SearchControl) -> Option<String> {
    game.open_puzzle().filter(|puzzle| puzzle.kind == PuzzleKind::Endgame)?;
    let (engine, view) = engine_and_view(game, library).ok()?;
    let priced = endgame::price(
        &view,
        engine.dawg(),
        std::slice::from_ref(action),
        control.within(SEQUEL_TIME),
    );
    let solution = priced.ok()?.pop().filter(|solution| solution.exact)?;
    let mut board = view.board.clone();
    for action in &solution.line {
        let Move::Play(play) = action else { continue };
        let words = play.score(&board, view.rules).words;
        if words.iter().any(|(word, _)| engine.words.lexicon.withholds(word)) {
            return None;
        }
        board.lay(play);
    }
    let (_, steps) = played_out(game, &solution.line).ok()?;
    let rest: Vec<&str> =
        steps.iter().take(solution.line.len()).skip(1).map(|step| step.written.as_str()).collect();
    let lead = view.spread() + solution.value;
    (!rest.is_empty())
        .then(|| format!("Best play goes on {}, and ends with you {:+}.", rest.join(", "), lead.0))
}

/// An answer must be checked against some list.
fn checked_list(game: &Game) -> WordList {
    Some(game.word_list.clone()).filter(|list| *list != WordList::Unchecked).unwrap_or_default()
}

fn no_puzzle(control: SearchControl) -> Error {
    if control.is_stopped() {
        return Error::stopped();
    }
    Code::NotApplicable.because(
        "no such puzzle turned up with this word list, tiles and board; try another kind or seed",
    )
}

fn puzzle_game(
    engine: &Engine,
    state: &State,
    kind: PuzzleKind,
    seed: Option<Seed>,
    settings: &Settings,
    control: SearchControl,
) -> Result<Game> {
    let view = View::of_mover(&engine.rules, state);
    let answer =
        puzzle::answer(engine, kind, &view, control).ok_or_else(|| no_puzzle(control))?.action;
    Ok(pose(&engine.rules, state, Puzzle { kind, seed, answer }, Player::person(&settings.name))?)
}
