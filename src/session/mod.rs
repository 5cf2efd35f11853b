//! Carrying commands out: `Session::execute` gives a [`Reply`] or an [`Error`], and a command that
//! fails changes nothing. There is a file for each family of commands.

mod advice;
mod daily;
mod endgame;
mod ending;
mod error;
mod files;
mod hint;
mod history;
mod keeper;
mod lab;
mod lexicons;
mod library;
mod look;
mod puzzle;
mod recording;
pub mod reply;
mod review;
mod rivals;
mod settings;
mod setup;
mod sheet;
mod sim;
mod solitaire;
mod source;
mod start;
mod stats;
mod study;
mod tree;
mod turn;
pub mod wording;

pub use error::{Code, Error, Result};
pub use reply::Reply;
pub use source::SCRIPT_LIMIT;

use crate::command::Command;
use crate::engine::{Progress, SearchControl};
use crate::game::{Game, Move, State};
use crate::storage::{Home, Place, Settings};
use crate::tiles::{Seed, Tile};
use keeper::Keeper;
use library::Library;
use reply::Body;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

pub struct Session {
    game: Game,
    /// Whether the game has changed since it was last autosaved.
    changed: bool,
    home: Home,
    settings: Settings,
    library: Library,
    /// Only the shell autosaves, keeps replaced games and counts finished ones.
    keeper: Option<Keeper>,
    seeds: Seeds,
    memory: Memory,
    sourcing: source::Sourcing,
    /// Whether the player has been told how to play without a word list.
    told_of_lists: bool,
    stop: Arc<AtomicBool>,
    progress: Option<Arc<Progress>>,
}

/// The seeds of games that name none: random, or all following from one.
#[derive(Clone, Copy)]
struct Seeds {
    first: Option<Seed>,
    games: u64,
}

impl Seeds {
    fn next(self) -> Seed {
        match self.first {
            Some(seed) if self.games == 0 => seed,
            Some(seed) => seed.part(self.games).short(),
            None => Seed::fresh().short(),
        }
    }
}

/// What one command leaves for a later one in the same game. Each part holds only in the state
/// that it names, so moving about in the history needs no care.
#[derive(Clone, Default)]
struct Memory {
    hints: Option<(State, usize)>,
    listed: Option<(State, Vec<Move>)>,
    shuffled: Option<(State, Vec<Tile>)>,
    plan: Option<solitaire::Found>,
    review: Option<review::Kept>,
    saved_as: Option<Place>,
}

impl Session {
    /// A fresh solitaire game with the default settings, as a script starts.
    pub fn new(home: Home, seed: Option<Seed>) -> Session {
        let seeds = Seeds { first: seed, games: 0 };
        Session {
            game: start::first_game(seeds.next()),
            changed: false,
            library: Library::new(home.clone()),
            home,
            settings: Settings::default(),
            keeper: None,
            seeds: Seeds { games: 1, ..seeds },
            memory: Memory::default(),
            sourcing: source::Sourcing::default(),
            told_of_lists: false,
            stop: Arc::default(),
            progress: None,
        }
    }

    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn moved_to(self, home: Home) -> Session {
        Session { library: Library::new(home.clone()), home, ..self }
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Raising this flag makes long work return its best so far. Whoever raises it lowers it.
    pub fn stop_flag(&self) -> Arc<AtomicBool> {
        self.stop.clone()
    }

    pub fn report_progress_to(&mut self, progress: Arc<Progress>) {
        self.progress = Some(progress);
    }

    pub fn execute(&mut self, command: Command) -> Result<Reply> {
        let reply = self.watched(|session, control| session.carry_out(command, control))?;
        Ok(reply.noting(self.autosave()))
    }

    fn watched<T>(&mut self, work: impl FnOnce(&mut Session, SearchControl) -> T) -> T {
        let (stop, progress) = (self.stop.clone(), self.progress.clone());
        work(self, SearchControl::new(&stop, progress.as_deref()))
    }

    fn game_mut(&mut self) -> &mut Game {
        self.changed = true;
        &mut self.game
    }

    /// Something remembered, if it was about the position that is on the board now.
    fn recall<'a, T>(&self, kept: &'a Option<(State, T)>) -> Option<&'a T> {
        kept.as_ref().filter(|(state, _)| state == self.game.state()).map(|(_, value)| value)
    }

    fn carry_out(&mut self, command: Command, control: SearchControl) -> Result<Reply> {
        let helps = command.is_help() && !self.game.state().is_over() && !self.game.helped;
        // Marked first, because the command may end the game and have it counted.
        self.game.helped |= helps;
        let outcome = self.dispatch(command, control);
        match outcome {
            Ok(_) => self.changed |= helps,
            Err(_) => self.game.helped &= !helps,
        }
        outcome.map_err(|error| self.advise(error))
    }

    fn dispatch(&mut self, command: Command, control: SearchControl) -> Result<Reply> {
        match command {
            Command::Move(typed) => self.make_typed_move(&typed, control),
            Command::Score(spelling) => self.score(&spelling),
            Command::Finish => self.finish(control),
            Command::Challenge => self.challenge(control),

            Command::New(wanted) => self.new_game(&wanted, control),
            Command::Position(position) => self.position(*position),
            Command::Record(wanted) => self.new_sheet(&wanted),
            Command::Recording(on) => self.set_recording(on),
            Command::Correct { turn, to } => self.correct(turn, &to),
            Command::Withdraw => self.withdraw(control),
            Command::Bonus(points) => self.bonus(points, control),
            Command::Overtime { over, player } => self.overtime(over, player.as_deref(), control),
            Command::SetHand { tiles, player } => self.set_hand(&tiles, player.as_deref()),
            Command::Deal(tiles) => self.deal(&tiles),
            Command::Draw => self.draw(),

            Command::State => Ok(self.standing().into()),
            Command::Board(style) => Ok(self.board(style)),
            Command::Hand => Ok(self.held(self.game.state().to_move).into()),
            Command::Shuffle => Ok(self.shuffle()),
            Command::Bag => Ok(self.unseen().into()),
            Command::Log => Ok(self.log()),
            Command::Cgp => Ok(self.cgp()),
            Command::Reveal(on) => Ok(self.reveal(on)),

            Command::Undo(steps) => self.undo(steps),
            Command::Redo(steps) => self.redo(steps),
            Command::Goto(target) => self.goto(&target),
            Command::Mark(name) => Ok(self.mark(&name)),
            Command::Note(text) => Ok(self.note(&text)),
            Command::Tree { all } => Ok(self.tree(all)),
            Command::Delete(deletion) => self.delete(&deletion),

            Command::Save(place) => self.save(place),
            Command::Load(place) => self.load(&place),
            Command::Saves { all } => Ok(self.saves(all)),
            Command::Export { path, overwrite, up_to } => {
                self.export(&path, overwrite, up_to, control)
            }
            Command::Source(path) => self.source(&path, control),

            Command::Check(words) => self.check(&words),
            Command::Anagram { tiles, shortest } => self.anagram(&tiles, shortest),
            Command::Pattern(pattern) => self.pattern(&pattern),
            Command::Hooks(word) => self.hooks(&word),
            Command::Lexicon(job) => self.lexicon(job),
            Command::HouseWords { words, allowed, for_good } => {
                self.rule_on(&words, allowed, for_good)
            }

            Command::Hint => self.hint(control),
            Command::Moves(query) => self.moves(&query, control),
            Command::Pick(number) => self.pick(number, control),
            Command::Preview(number) => self.preview(number, control),
            Command::Leave(tiles) => self.leave(&tiles),
            Command::Sim(query) => self.sim(&query, control),
            Command::Endgame { time, plays } => self.endgame(time, plays, control),
            Command::Review { player, deep } => self.review(player.as_deref(), deep, control),

            Command::Par { add } => self.par(add, control),
            Command::Plan { time, from, exchanges } => self.plan(time, from, exchanges, control),
            Command::AddPlan => self.add_plan(),
            Command::Daily { date, again } => self.daily(date, again, control),
            Command::Puzzle { kind, seed } => self.puzzle(kind, seed, control),
            Command::OwnPuzzle { seed } => self.own_puzzle(seed, control),
            Command::GiveUp => self.give_up(control),
            Command::Stats => self.stats(),

            Command::SelfPlay(plan) => self.self_play(&plan, control),
            Command::Leaves(job) => self.leaves(job, control),
            Command::Odds(job) => self.odds(job, control),
            Command::CheckOdds(run) => self.check_odds(run, control),
            Command::Bench => lab::bench(control),

            Command::Settings(key) => self.list_settings(key.as_deref()),
            Command::Set { key, value } => self.set(&key, &value),
            Command::SaveSettings => self.save_settings(),
            Command::Help(topic) => Ok(settings::help(topic)),
            Command::About => Ok(settings::about()),
            Command::Quit => Ok(Reply { body: Body::Quit, ..Reply::default() }),
        }
    }
}
