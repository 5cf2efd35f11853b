//! Puzzles: setting one, judging an answer, and giving up.

use super::reply::Reply;
use super::{Code, Error, Result, Session};
use crate::analysis::puzzle::{self, Verdict};
use crate::analysis::review;
use crate::engine::{Engine, SearchControl, endgame};
use crate::game::{
    ChallengeRule, Event, Finish, Game, GameKind, Keyword, Move, Player, Puzzle, PuzzleKind, Rack,
    RuleSet, Rules, Seat, SetBy, Setup, State, View, WordList,
};
use crate::tiles::{Bag, Hand, Points, Rng, Seed};
use crate::words::HouseWords;
use std::time::Duration;

/// How many of the player's latest games are searched for a missed play.
const GAMES_SEARCHED: usize = 12;
/// A top score makes a puzzle if the player fell this far short of it.
const WORTH_ASKING: Points = Points(15);

const SEQUEL_TIME: Duration = Duration::from_secs(5);

/// A position that the player misplayed.
struct Missed {
    game: usize,
    state: State,
    kind: PuzzleKind,
}

impl Session {
    pub(super) fn puzzle(
        &mut self,
        kind: PuzzleKind,
        seed: Option<Seed>,
        control: SearchControl,
    ) -> Result<Reply> {
        let seed = seed.unwrap_or(self.seeds.next());
        let (current, list) = (&self.game.rules, checked_list(&self.game));
        // Classic's set has no blanks, and would make another puzzle of the same seed.
        let tiles = if current.set == RuleSet::Classic {
            super::library::find_tiles("english")?
        } else {
            current.tiles.clone()
        };
        let rules = Rules::new(RuleSet::Standard, 2, tiles, current.layout.clone());
        let engine = self.library.engine_for(&rules, &list, HouseWords::new())?;
        let state = puzzle::make(&engine, kind, seed, control).ok_or_else(|| no_puzzle(control))?;
        let mut game = self.pose(&engine, &state, kind, Some(seed), control)?;
        game.word_list = list;
        let name = format!("Share it as `puzzle {} seed={seed}`.", kind.word());
        Ok(self.set_puzzle(game, kind, name, control))
    }

    pub(super) fn own_puzzle(
        &mut self,
        seed: Option<Seed>,
        control: SearchControl,
    ) -> Result<Reply> {
        let saved = self
            .home
            .saves()
            .into_iter()
            .take(GAMES_SEARCHED)
            .filter_map(|listed| self.saved_game(listed.name));
        let mut games: Vec<Game> = std::iter::once(self.game.clone()).chain(saved).collect();
        let mut seen = std::collections::HashSet::new();
        games.retain(|game| game.kind.is_dealt() && seen.insert(game.id));
        let missed: Vec<Missed> =
            (0..games.len()).flat_map(|game| self.missed_in(&games, game, control)).collect();
        if control.is_stopped() {
            return Err(Error::stopped());
        } else if missed.is_empty() {
            return Err(Code::NotApplicable.because("your latest games hold no missed bingo, top score or endgame; `puzzle` makes one by self-play"));
        }
        let missed = &missed[Rng::new(seed.unwrap_or(self.seeds.next())).below(missed.len())];
        let source = &games[missed.game];
        let mut game =
            self.pose(&self.library.engine(source)?, &missed.state, missed.kind, None, control)?;
        (game.word_list, game.house_words) = (checked_list(source), source.house_words.clone());
        let from = format!("It is from turn {} of one of your games.", missed.state.turn + 1);
        Ok(self.set_puzzle(game, missed.kind, from, control))
    }

    fn missed_in(&self, games: &[Game], index: usize, control: SearchControl) -> Vec<Missed> {
        let game = &games[index];
        let Ok(engine) = self.library.engine(game) else { return Vec::new() };
        let steps = game.history.current_line();
        let reviews = game
            .people()
            .map(|seat| review::review(&engine, game, &steps, Some(seat), false, control));
        let missed = |turn: review::Turn| {
            let judged = turn.judged()?;
            let kind = match judged.missed_bingo {
                _ if judged.lost_endgame => PuzzleKind::Endgame,
                Some(_) => PuzzleKind::Bingo,
                None if judged.best.score - judged.played.score >= WORTH_ASKING => PuzzleKind::Top,
                None => return None,
            };
            let state = game.history.step(turn.before).state.clone();
            (state.to_move == turn.seat).then_some(Missed { game: index, state, kind })
        };
        reviews.flat_map(|review| review.turns).filter_map(missed).collect()
    }

    /// A game that starts from `state` with the solver in the first seat.
    fn pose(
        &self,
        engine: &Engine,
        state: &State,
        kind: PuzzleKind,
        seed: Option<Seed>,
        control: SearchControl,
    ) -> Result<Game> {
        let view = View::of_mover(&engine.rules, state);
        let answer =
            puzzle::answer(engine, kind, &view, control).ok_or_else(|| no_puzzle(control))?.action;
        let count = state.seat_count();
        let seats = || (0..count).map(|offset| Seat((state.to_move.0 + offset) % count));
        let off_board: Hand = view.hand.iter().chain(view.unseen.iter()).collect();
        let setup = Setup {
            board: state.board().clone(),
            scores: seats().map(|seat| state.score(seat)).collect(),
            to_move: Seat(0),
            scoreless: 0,
            bag: Bag::shuffled(&off_board, seed.unwrap_or_default()),
        };
        let opponent =
            |seat| if count == 2 { Player::person("Opponent") } else { Player::unnamed(seat + 1) };
        let players =
            std::iter::once(Player::person(&self.settings.name)).chain((1..count).map(opponent));
        let set = if engine.rules.set == RuleSet::Duplicate {
            RuleSet::Standard
        } else {
            engine.rules.set
        };
        let rules = Rules { set, challenge: ChallengeRule::Void, ..engine.rules.clone() };
        let mut game = Game::new(rules, players.collect(), setup, GameKind::Position, |draft| {
            (0..).zip(seats()).try_for_each(|(place, seat)| {
                let held = state.rack(seat);
                let rack = if place == 0 { held.clone() } else { Rack::of_unknown(held.len()) };
                draft.push(Event::HandSet { seat: Seat(place), rack, by: SetBy::Record })
            })
        })?;
        game.kind = GameKind::Puzzle(Puzzle { kind, seed, answer });
        Ok(game)
    }

    fn set_puzzle(
        &mut self,
        game: Game,
        kind: PuzzleKind,
        origin: String,
        control: SearchControl,
    ) -> Reply {
        let note = format!(
            "{}: answer with `play`; `hint` helps and `giveup` tells. {origin}",
            task(kind)
        );
        self.start(game, vec![note], control)
    }

    /// Judges a legal move. A wrong one is refused, so the puzzle stays as it was.
    pub(super) fn answer_puzzle(&mut self, action: &Move, control: SearchControl) -> Result<Reply> {
        let kind = self.game.open_puzzle().map_or(PuzzleKind::Top, |puzzle| puzzle.kind);
        let (engine, view) = self.analyst()?;
        let why = match puzzle::judge(&engine, kind, &view, action, control) {
            Verdict::Solved => {
                return Ok(self
                    .close_puzzle(action, control)?
                    .noting(["Solved! `puzzle` sets another.".to_owned()]));
            }
            Verdict::Undecided => return Err(Error::stopped()),
            Verdict::NoBingo => "that is no bingo, which lays seven tiles".to_owned(),
            Verdict::ScoresLess { score, .. } => {
                format!("that scores {score}, and more can be had")
            }
            Verdict::DoesNotWin { spread: Points::ZERO } => {
                "that only ties against the best defence".to_owned()
            }
            Verdict::DoesNotWin { spread } => {
                format!("that loses by {} against the best defence", -spread)
            }
        };
        Err(Code::WrongAnswer.because(format!("{why}; try again, ask for a `hint`, or `giveup`")))
    }

    pub(super) fn give_up(&mut self, control: SearchControl) -> Result<Reply> {
        let puzzle = self.game.open_puzzle().ok_or_else(|| {
            Code::NotApplicable.because(
                "there is no puzzle to give up; `puzzle` sets one, and `finish` ends a game",
            )
        })?;
        let reply = self.close_puzzle(&puzzle.answer.clone(), control)?;
        Ok(reply
            .noting(["That was the answer. `undo` sets the puzzle again, and `puzzle` another."
                .to_owned()]))
    }

    fn close_puzzle(&mut self, action: &Move, control: SearchControl) -> Result<Reply> {
        let sequel = self.sequel(action, control);
        let mut draft = self.draft()?;
        draft.make(action)?;
        if !draft.state().is_over() {
            draft.push(Event::Ended(Finish::Answered))?;
        }
        Ok(self.take_step(draft.into_parts(), true, control)?.noting(sequel))
    }

    /// Why the answer to an endgame is right: how the game goes on from it.
    fn sequel(&self, action: &Move, control: SearchControl) -> Option<String> {
        self.game.open_puzzle().filter(|puzzle| puzzle.kind == PuzzleKind::Endgame)?;
        let (engine, view) = self.analyst().ok()?;
        let priced = endgame::price(
            &view,
            engine.dawg(),
            std::slice::from_ref(action),
            control.within(SEQUEL_TIME),
        );
        let solution = priced.ok()?.pop().filter(|solution| solution.exact)?;
        let (_, steps) = self.played_out(&solution.line).ok()?;
        let rest: Vec<&str> = steps
            .iter()
            .take(solution.line.len())
            .skip(1)
            .map(|step| step.written.as_str())
            .collect();
        let lead = view.spread() + solution.value;
        (!rest.is_empty()).then(|| {
            format!("Best play goes on {}, and ends with you {:+}.", rest.join(", "), lead.0)
        })
    }
}

/// What a puzzle asks for.
pub fn task(kind: PuzzleKind) -> &'static str {
    match kind {
        PuzzleKind::Bingo => "Find a bingo",
        PuzzleKind::Top => "Find the top score",
        PuzzleKind::Endgame => "Find the winning move",
    }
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
