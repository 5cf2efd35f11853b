//! Choosing other places for words that were given only with their scores, so that a later word fits.

use super::Sheet;
use crate::game::{Draft, Event, Game, History, Play, State, StepId, fits};
use crate::tiles::{Points, Tile};

/// The search gives up after trying so many turns, which takes about a second.
const MOST_TRIES: usize = 2000;

/// A word whose place on the sheet is a guess: its turn, from 1, and that place.
pub type Guess = (usize, Play);

struct Search<'a> {
    sheet: &'a Sheet<'a>,
    game: &'a Game,
    guesses: &'a [Guess],
    goal: &'a dyn Fn(&Draft) -> bool,
    tries: usize,
    /// The steps so far, each with the old one that it stands for.
    line: Vec<(StepId, Vec<Event>, State)>,
}

impl Sheet<'_> {
    /// The history with a new line, on which the guessed words lie so that every turn keeps its score
    /// and the position meets the `goal`. The latest guesses are changed first.
    pub fn backtrack(
        &self,
        game: &Game,
        guesses: &[Guess],
        goal: &dyn Fn(&Draft) -> bool,
    ) -> Option<History> {
        let old = &game.history;
        let path = old.path_to(old.cursor());
        let mut search = Search { sheet: self, game, guesses, goal, tries: 0, line: Vec::new() };
        let first =
            path.iter().position(|&id| search.guessed_play(id).is_some()).filter(|&at| at > 0)?;
        search.extend(&path[first..], &old.state_at(path[first - 1])).then_some(())?;

        let mut history = old.clone();
        history.go_to(path[first - 1]);
        for (id, events, state) in search.line {
            history.advance(events, state);
            history.notes_mut(history.cursor()).clone_from(&old.step(id).notes);
        }
        Some(history)
    }
}

impl Search<'_> {
    /// A step's play with its place among the events and its score, if it is a guess.
    fn guessed_play(&self, id: StepId) -> Option<(usize, Play, Points)> {
        let step = self.game.history.step(id);
        step.events.iter().enumerate().find_map(|(at, event)| match *event {
            Event::Play { play, score, .. } if self.guesses.contains(&(step.turn, play)) => {
                Some((at, play, score))
            }
            _ => None,
        })
    }

    /// Whether the steps can be made from `state` so as to meet the goal.
    fn extend(&mut self, steps: &[StepId], state: &State) -> bool {
        let draft = Draft::new(&self.game.rules, state);
        let Some((&id, later)) = steps.split_first() else { return (self.goal)(&draft) };
        self.tries += 1;
        let scores = self.game.history.state_at(id).scores();
        let ways = if self.tries > MOST_TRIES || !state.recording {
            None
        } else {
            self.ways_to_make(id, draft)
        };
        ways.into_iter().flatten().filter(|(_, after)| after.scores() == scores).any(
            |(events, after)| {
                self.line.push((id, events, after.clone()));
                self.extend(later, &after) || self.line.pop().is_none()
            },
        )
    }

    /// The old way first. Another needs no more blanks, and no cross-word that the list lacks.
    fn ways_to_make(&self, id: StepId, mut draft: Draft) -> Option<Vec<(Vec<Event>, State)>> {
        let (game, list) = (self.game, self.sheet.list);
        let (events, mut old) = (&game.history.step(id).events, game.state_before(id));
        let Some((at, play, score)) = self.guessed_play(id) else {
            self.sheet.copy(&mut draft, &old, events).ok()?;
            return Some(vec![draft.into_parts()]);
        };
        self.sheet.copy(&mut draft, &old, &events[..at]).ok()?;
        let word = game
            .rules
            .tiles
            .write_tiles(play.word(old.board()).iter().map(|(_, face)| face.letter()));
        events[..=at].iter().try_for_each(|event| old.apply(event, &game.rules)).ok()?;

        let places = Vec::from_iter(
            fits(&word, draft.state(), &game.rules).ok()?.iter().map(|fit| fit.play),
        );
        let blanks = |play: &Play| play.spent().count(Tile::BLANK);
        let is_clean = |it: &Play| {
            draft.score(it).is_ok_and(|scored| scored.phony_cross_words(list).next().is_none())
        };
        let mut plays = draft.plays_scoring(&places, score, Some(list)).concat();
        plays.retain(|it| *it == play || blanks(it) <= blanks(&play) && is_clean(it));
        tiny_sort::stable::sort_by_key(&mut plays, |it| *it != play);
        let made = |play: Play| {
            let mut draft = draft.clone();
            draft.play(&play, Some(score)).ok()?;
            self.sheet.copy(&mut draft, &old, &events[at + 1..]).ok()?;
            Some(draft.into_parts())
        };
        Some(plays.into_iter().filter_map(made).collect())
    }
}
