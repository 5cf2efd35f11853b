//! The game in hand, with what one command leaves for a later one.

use super::{Code, Context, Result, seen_deals};
use crate::analysis::review::{Depth, Options, Review, Verdict};
use crate::engine::Candidate;
use crate::engine::odds::WinTable;
use crate::engine::par::Solo;
use crate::formats::save;
use crate::game::{
    Event, Game, GameKind, Guess, History, Layout, LexiconId, Move, Play, Player, RuleSet, Rules,
    Setup, State, StepId,
};
use crate::storage::{Home, Place, Settings};
use crate::tiles::{Seed, Tile, TileSet};
use crate::words::Vocabulary;
use std::time::Instant;

/// The events of a step, and the position after them.
pub type Parts = (Vec<Event>, State);

#[derive(Clone)]
pub struct Current {
    game: Game,
    /// Whether the game has changed since it was last autosaved.
    pub changed: bool,
    pub memory: Memory,
    /// What the seeds of games that name none follow from; `None` makes them random.
    first_seed: Option<Seed>,
    /// How many games have been begun.
    pub begun: u64,
    /// When the game's clocks were last brought up to date.
    pub stopwatch: Option<Instant>,
}

impl Current {
    /// A fresh solitaire game.
    pub fn new(first_seed: Option<Seed>) -> Current {
        let game = first_game(first_seed.unwrap_or_else(|| Seed::fresh().short()));
        Current {
            game,
            changed: false,
            memory: Memory::default(),
            first_seed,
            begun: 1,
            stopwatch: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn game_mut(&mut self) -> &mut Game {
        self.changed = true;
        &mut self.game
    }

    pub fn next_seed(&self) -> Seed {
        match self.first_seed {
            Some(seed) if self.begun == 0 => seed,
            Some(seed) => seed.part(self.begun).short(),
            None => Seed::fresh().short(),
        }
    }

    pub fn advance(&mut self, (events, state): Parts) -> Result<()> {
        room_for(&self.game, 1)?;
        self.game_mut().history.advance(events, state);
        Ok(())
    }

    /// Puts another game in its place, and says where the old one went. If the old one cannot be
    /// kept, and is not saved either, it stays.
    pub fn replace(&mut self, mut game: Game, context: Context) -> Result<Option<String>> {
        let (old, now) = (&self.game, context.clock.instant());
        let is_worth_keeping = context.interactive && old.is_worth_keeping() && !game.contains(old);
        let kept = match is_worth_keeping.then(|| context.home.keep_recent(old, now)).transpose() {
            Ok(kept) => kept,
            Err(_) if self.is_saved(context.home) => None,
            Err(error) => {
                return Err(Code::Io.because(format!(
                    "this game would be lost, since it cannot be kept: {error}. `save` it first, if need be to a path elsewhere"
                )));
            }
        };
        // At start-up the game in hand is one that nobody has seen.
        if self.begun > 0 || !old.is_untouched() {
            seen_deals::note(old, context, old.helped);
        }
        let is_spoilt = !game.helped && seen_deals::is_spoilt(&game, context);
        game.helped |= is_spoilt;
        // Opening an earlier save of the same game is as good as `undo`.
        if game.id == old.id && !game.state().is_over() {
            game.helped |= old.helped || old.state().turn > game.state().turn;
        }
        *self.game_mut() = game;
        self.memory = Memory::default();
        (self.begun, self.stopwatch) = (self.begun + 1, Some(context.clock.stopwatch()));
        let kept =
            kept.map(|name| format!("The game before is kept: `load {name}` brings it back."));
        let spoilt = is_spoilt
            .then(|| "You have met this deal before, so it counts as played with help.".to_owned());
        Ok(spoilt.into_iter().chain(kept).reduce(|first, second| format!("{first} {second}")))
    }

    /// Whether the place where it was last saved, or loaded from, holds all of it.
    pub fn is_saved(&self, home: &Home) -> bool {
        let file = self.memory.saved_as.as_ref().and_then(|it| home.read_game(it).ok());
        file.is_some_and(|(_, bytes)| save::read(&bytes).is_ok_and(|it| it.contains(&self.game)))
    }

    /// Something remembered, if it was about the position that is on the board now.
    pub fn recall<'a, T>(&self, kept: &'a Option<(State, T)>) -> Option<&'a T> {
        kept.as_ref().filter(|(state, _)| state == self.game.state()).map(|(_, value)| value)
    }

    /// What the last review said of the first move of a step.
    pub fn verdict_on(&self, step: StepId) -> Option<&Verdict> {
        let turns = &self.memory.review.as_ref()?.review.turns;
        turns.iter().find(|turn| turn.step == step)?.verdict.as_ref().ok()
    }

    /// What it said of the move that was made from the cursor, on whichever line.
    pub fn verdict_here(&self) -> Option<&Verdict> {
        let history = &self.game.history;
        history.step(history.cursor()).children.iter().find_map(|&step| self.verdict_on(step))
    }

    /// Those of the last review, so that what follows it agrees with it.
    pub fn review_options<'a>(&self, odds: &'a WinTable) -> Options<'a> {
        let kept = self.memory.review.as_ref().map(|kept| (kept.depth, kept.vocabulary));
        let (depth, vocabulary) = kept.unwrap_or((Depth::Quick, Vocabulary::All));
        Options { vocabulary, ..Options::new(depth, odds) }
    }

    /// Numbers the engine's moves for `pick`.
    pub fn remember_list(&mut self, candidates: impl IntoIterator<Item = Candidate>) {
        let moves = candidates.into_iter().map(|candidate| candidate.action).collect();
        self.memory.listed = Some((self.game.state().clone(), NumberedMoves { moves, own: false }));
    }

    /// What was worked out with other words or values no longer holds.
    pub fn forget_advice(&mut self) {
        let memory = &mut self.memory;
        (memory.hints, memory.listed, memory.plan, memory.review) = (None, None, None, None);
    }
}

/// The solitaire game that needs no file and cannot fail.
pub fn first_game(seed: Seed) -> Game {
    let (tiles, layout) = (TileSet::english().into(), Layout::standard().into());
    let rules = Rules::new(RuleSet::Solitaire, 1, tiles, layout);
    let setup = Setup::fresh(&rules, 1, seed);
    let players = vec![Player::person(&Settings::default().name)];
    let mut game = Game::new(rules, players, setup, GameKind::Dealt, |draft| draft.deal_hands())
        .expect("the English set can deal one hand");
    game.word_list = LexiconId::Family;
    game
}

/// Refuses to grow a history past what a save can hold.
pub fn room_for(game: &Game, steps: usize) -> Result<()> {
    if game.history.steps().len() + steps <= History::MOST_STEPS {
        return Ok(());
    }
    Err(Code::Limit.because(format!(
        "a game holds at most {} steps; `delete line N` makes room",
        History::MOST_STEPS
    )))
}

/// A part that names a state holds only in that state, so moving about in the history needs no care.
#[derive(Clone, Default)]
pub struct Memory {
    /// How much the hints have given away, from 1.
    pub hints: Option<(State, usize)>,
    pub listed: Option<(State, NumberedMoves)>,
    pub shuffled: Option<(State, Vec<Tile>)>,
    pub plan: Option<SoloLine>,
    pub review: Option<KeptReview>,
    pub saved_as: Option<Place>,
    /// On a score sheet: every place that was guessed or offered for a word with no square.
    pub guesses: Vec<Guess>,
    /// The word whose places were just offered, and the likeliest of them.
    pub unplaced: Option<(State, (String, Play))>,
}

/// The list that `pick` and `preview` go by.
#[derive(Clone)]
pub struct NumberedMoves {
    pub moves: Vec<Move>,
    /// Whether they are the places of a word that the player found, so that picking one is no help.
    pub own: bool,
}

/// A solitaire game played on from one of the history's steps.
#[derive(Clone)]
pub struct SoloLine {
    pub from: StepId,
    pub solo: Solo,
}

/// A review, with the steps that it is of.
#[derive(Clone)]
pub struct KeptReview {
    pub steps: Vec<StepId>,
    pub review: Review,
    pub depth: Depth,
    pub vocabulary: Vocabulary,
}
