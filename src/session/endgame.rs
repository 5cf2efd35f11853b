//! The `endgame` command.

use super::reply::{LogRow, Opening, Reply, Solved};
use super::{Result, Session, sheet};
use crate::engine::endgame::{self, Solution};
use crate::engine::{Candidate, Ranking, SearchControl};
use crate::game::{Draft, Event, Game, History, Move, Seat, SetBy, State};
use std::cmp::Ordering;
use std::time::Duration;

const TIME: Duration = Duration::from_secs(30);

impl Session {
    pub(super) fn endgame(
        &mut self,
        time: Option<Duration>,
        plays: Option<usize>,
        control: SearchControl,
    ) -> Result<Reply> {
        let (engine, view) = self.analyst()?;
        let time = time.unwrap_or(TIME);
        let whole = control.within(time);
        // Pricing must not find the time all used up.
        let mut best = endgame::solve(
            &view,
            engine.dawg(),
            whole.within(time / if plays.is_some() { 2 } else { 1 }),
        )?;
        let mut firsts = Vec::from_iter(best.line.first().cloned());
        let mut priced: Vec<(Candidate, Solution)> = Vec::new();
        engine.with_position(&view, |position| {
            let mut solutions = vec![best.clone()];
            if let Some(count) = plays {
                let others =
                    engine.top(position, Ranking::Equity, count, |_| true, control.quiet());
                for action in self
                    .move_ahead(&view)
                    .into_iter()
                    .chain(others.into_iter().map(|candidate| candidate.action))
                {
                    if firsts.len() < count && !firsts.iter().any(|first| first.same_as(&action)) {
                        firsts.push(action);
                    }
                }
                solutions = endgame::price(&view, engine.dawg(), &firsts, whole)?;
            }
            priced.extend(
                firsts.iter().map(|action| engine.appraise(position, action)).zip(solutions),
            );
            Result::<()>::Ok(())
        })?;
        if let Some((_, first)) = priced.first_mut().filter(|_| best.exact) {
            *first = best.clone();
        }
        priced.sort_by_key(|(_, solution)| -solution.value);
        if let Some((_, found)) =
            priced.first().filter(|(_, found)| !best.exact && found.value > best.value)
        {
            best = Solution { exact: false, ..found.clone() };
        }

        let (line, steps) = self.played_out(&best.line)?;
        let (spread, other) = (view.spread() + best.value, Seat(1 - view.seat.0));
        let opening = |(candidate, solution): &(Candidate, Solution)| Opening {
            listed: sheet::listed(candidate, &view),
            value: solution.value,
            exact: solution.exact,
        };
        let solved = Solved {
            value: best.value,
            exact: best.exact,
            line,
            spread,
            winner: match spread.0.cmp(&0) {
                Ordering::Greater => Some(view.seat),
                Ordering::Equal => None,
                Ordering::Less => Some(other),
            },
            opponent_hand: view.rules.tiles.write_hand(&view.unseen),
            moves: priced.iter().filter(|_| plays.is_some()).map(opening).collect(),
            steps,
            players: self.names(),
        };
        let reply = Reply::from(solved).noting(self.list_note());
        self.remember_list(priced.into_iter().map(|(candidate, _)| candidate));
        Ok(reply)
    }

    /// A line from here as commands, and as the rows that it would add to the score sheet.
    pub(super) fn played_out(&self, line: &[Move]) -> Result<(Vec<String>, Vec<LogRow>)> {
        let mut game = self.branch_from(self.game.state());
        let mut draft = Draft::new(&self.game.rules, game.state());
        for seat in game.state().seats() {
            draft.push(Event::HandSet {
                seat,
                rack: game.state().deduced_rack(seat),
                by: SetBy::Record,
            })?;
        }
        let (events, state) = draft.into_parts();
        game.history.advance(events, state);
        let commands = sheet::play_out(&mut game, line)?;
        Ok((commands, self.log_rows(&game.entries(&game.history.current_line()[1..]))))
    }

    /// A scratch game whose history starts at `state`. Its root has no entries to ask for.
    pub(super) fn branch_from(&self, state: &State) -> Game {
        self.game.with_history(History::new(Vec::new(), state.clone()))
    }
}
