//! `puzzle` and `giveup`: setting a puzzle, judging an answer, and showing the right one.

use super::{Action, Command, Spec};
use crate::analysis::puzzle;
use crate::analysis::puzzle::Marking;
use crate::analysis::puzzle_game::{misplayed, pose};
use crate::analysis::vocabulary::{is_solvable, make_puzzle};
use crate::engine::{Engine, SearchControl, endgame};
use crate::game::{
    Effect, Event, Finish, Game, GameKind, Keyword, Move, Player, Puzzle, PuzzleKind, RuleSet,
    Rules, State, View,
};
use crate::line::{Args, Offer, Opt, Parsed, Value};
use crate::session::advice::engine_and_view;
use crate::session::describe::{list_note, played_out, task};
use crate::session::library::find_tiles;
use crate::session::results::saved_game;
use crate::session::turn::{start, take_step};
use crate::session::{Code, Context, Current, Error, Library, Result, Session, seen_deals};
use crate::storage::{Settings, TriedPuzzle};
use crate::text::{Text, text};
use crate::tiles::{Points, Rng, Seed};
use crate::view::{Reply, Turn, signed};
use crate::words::{HouseWords, Vocabulary};
use std::time::Duration;

pub const PUZZLE: Spec = Spec {
    name: "puzzle",
    form: "[bingo|top|endgame|mine]",
    summary: "Find the bingo, the top score or the winning endgame",
    details: "Answer with `play`; any equally good play counts. `hint` helps and `giveup` \
        shows the answer. `mine` takes a play that you missed in one of your latest games, played or loaded.",
    options: &[Opt::new("seed", "N", "The same seed gives the same puzzle"), Opt::WORDS],
    examples: &[("puzzle", "find the bingo"), ("puzzle top seed=7", ""), ("puzzle mine", "")],
    offers: &[&[Offer::Words(PUZZLES)]],
    read,
    ..Spec::PLAIN
};

pub const GIVEUP: Spec = Spec {
    name: "giveup",
    aliases: &["answer"],
    summary: "Show a puzzle's answer",
    examples: &[("giveup", "")],
    read: |_| Ok(GiveUpArgs.into()),
    ..Spec::PLAIN
};

const PUZZLES: &[&str] = &["bingo", "top", "endgame", "mine"];

/// How many of the player's latest games are searched for a missed play.
const GAMES_SEARCHED: usize = 12;

const SEQUEL_TIME: Duration = Duration::from_secs(5);

#[derive(Clone, Debug, PartialEq)]
pub struct PuzzleArgs {
    /// `None` takes a play that was missed in the player's own games.
    kind: Option<PuzzleKind>,
    /// With `None`, that of the settings.
    vocabulary: Option<Vocabulary>,
    seed: Option<Seed>,
}

fn read(args: &mut Args) -> Parsed<Command> {
    let seed = args.option("seed", Value::seed)?;
    let vocabulary = args.option("words", Value::keyword)?;
    if args.keyword("mine") {
        return Ok(PuzzleArgs { kind: None, vocabulary, seed }.into());
    }
    let kind = args.optional("a kind of puzzle").map_or(Ok(PuzzleKind::Bingo), |kind| {
        PuzzleKind::from_word(&kind.text).ok_or_else(|| kind.refuse_among(PUZZLES))
    })?;
    Ok(PuzzleArgs { kind: Some(kind), vocabulary, seed }.into())
}

impl Action for PuzzleArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Replaces
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let vocabulary = self.vocabulary.unwrap_or(context.settings.vocabulary);
        let seed = self.seed.unwrap_or(current.next_seed());
        match self.kind {
            Some(kind) => puzzle(current, context, kind, vocabulary, seed, control),
            None => own_puzzle(current, context, vocabulary, seed, control),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct GiveUpArgs;

impl Action for GiveUpArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Advises
    }

    fn run(&self, session: &mut Session, control: SearchControl) -> Result<Reply> {
        let (current, context) = session.parts();
        let puzzle = current.game().open_puzzle().ok_or_else(|| {
            Code::NotApplicable.because(
                "there is no puzzle to give up; `puzzle` sets one, and `resign` gives a game up",
            )
        })?;
        let reply = close_puzzle(current, context, &puzzle.answer.clone(), false, control)?;
        Ok(reply.noting(["`undo` sets the puzzle again, and `puzzle` another.".to_owned()]))
    }
}

pub fn puzzle(
    current: &mut Current,
    context: Context,
    kind: PuzzleKind,
    vocabulary: Vocabulary,
    seed: Seed,
    control: SearchControl,
) -> Result<Reply> {
    context.library.require_list(current.game())?;
    let (usual, list) =
        (&current.game().rules, context.library.consulted(&current.game().word_list).clone());
    // Classic's set has no blanks, and would make another puzzle of the same seed.
    let tiles =
        if usual.set == RuleSet::Classic { find_tiles("english")? } else { usual.tiles.clone() };
    let rules = Rules::new(RuleSet::Standard, 2, tiles, usual.layout.clone());
    let engine = context.library.engine_for(&rules, &list, HouseWords::new())?;
    let state =
        make_puzzle(&engine, vocabulary, kind, seed, control).ok_or_else(|| no_puzzle(control))?;
    let engine = engine.offering(vocabulary);
    let mut game = puzzle_game(&engine, &state, kind, Some(seed), context.settings, control)?;
    game.word_list = list;
    // Whoever it is shared with may have another setting.
    let name =
        format!("Share it as `puzzle {} seed={seed} words={}`.", kind.word(), vocabulary.word());
    set_puzzle(current, context, game, kind, name, control)
}

fn own_puzzle(
    current: &mut Current,
    context: Context,
    vocabulary: Vocabulary,
    seed: Seed,
    control: SearchControl,
) -> Result<Reply> {
    let saved = context
        .home
        .saves()
        .into_iter()
        .take(GAMES_SEARCHED)
        .filter_map(|listed| saved_game(context.home, listed.name));
    let mut games: Vec<Game> = std::iter::once(current.game().clone()).chain(saved).collect();
    let mut seen = std::collections::HashSet::new();
    let would_leak = |game: &Game| game.keeps_secrets() && game.people().count() > 1;
    let was_played = |game: &Game| {
        game.kind.is_dealt() || matches!(game.kind, GameKind::Record | GameKind::Sheet)
    };
    games.retain(|game| was_played(game) && seen.insert(game.id) && !would_leak(game));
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
        let rest = match vocabulary {
            Vocabulary::Everyday => " in everyday words; `puzzle mine words=all` takes any, and",
            _ => ";",
        };
        return Err(Code::NotApplicable.because(format!("your latest games hold no missed bingo, top score or endgame{rest} `puzzle` makes one by self-play")));
    }
    let (source, state, kind) = &missed[Rng::new(seed).below(missed.len())];
    let mut game = puzzle_game(
        &context.library.engine(source)?.offering(vocabulary),
        state,
        *kind,
        None,
        context.settings,
        control,
    )?;
    (game.word_list, game.house_words) =
        (context.library.consulted(&source.word_list).clone(), source.house_words.clone());
    // It shows what was missed, as a review would.
    seen_deals::note(source, context, true);
    let from = match source.kind.is_dealt() {
        true => format!("It is from turn {} of one of your games.", state.turn + 1),
        false => format!(
            "{} met it at turn {} of a recorded game.",
            source.name(state.to_move),
            state.turn + 1
        ),
    };
    let from = Vec::from_iter([from].into_iter().chain(list_note(source))).join(" ");
    set_puzzle(current, context, game, *kind, from, control)
}

fn set_puzzle(
    current: &mut Current,
    context: Context,
    game: Game,
    kind: PuzzleKind,
    origin: String,
    control: SearchControl,
) -> Result<Reply> {
    let note = format!("{} {origin}", how_to_answer(kind));
    start(current, context, game, vec![note.into()], control)
}

pub fn how_to_answer(kind: PuzzleKind) -> String {
    format!("{}: answer with `play`; `hint` helps and `giveup` tells.", task(kind))
}

/// Judges a legal move. A wrong one is refused, so the puzzle stays as it was.
pub fn answer_puzzle(
    current: &mut Current,
    context: Context,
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

fn close_puzzle(
    current: &mut Current,
    context: Context,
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
    if let Some(turn) = reply.body::<Turn>().cloned() {
        reply = reply.with_body(Turn { given_up: !solved, ..turn });
    }
    Ok(reply.noting(sequel).noting(count_puzzle(current.game(), context, solved)))
}

/// Gives a warning if it cannot be counted.
fn count_puzzle(game: &Game, context: Context, solved: bool) -> Option<String> {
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
fn sequel(game: &Game, library: &Library, action: &Move, control: SearchControl) -> Option<Text> {
    game.open_puzzle().filter(|puzzle| puzzle.kind == PuzzleKind::Endgame)?;
    let (engine, view) = engine_and_view(game, library).ok()?;
    let solutions = endgame::solve_each(
        &view,
        engine.dawg(),
        std::slice::from_ref(action),
        control.within(SEQUEL_TIME),
    );
    let solution = solutions.ok()?.pop().filter(|solution| solution.exact)?;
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
    let rest: Vec<Text> =
        steps.iter().take(solution.line.len()).skip(1).map(|step| step.written.clone()).collect();
    let lead = view.spread() + solution.value;
    (!rest.is_empty()).then(|| {
        text!("Best play goes on {}, and ends with you {}.", Text::join(rest, ", "), signed(lead))
    })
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
    Ok(pose(
        &engine.rules,
        state,
        GameKind::Puzzle(Puzzle { kind, seed, answer }),
        Player::person(&settings.name),
    )?)
}
