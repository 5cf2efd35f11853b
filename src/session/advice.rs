//! Listing moves, and making or previewing a listed one.

use super::reply::{Leave, Moves, Ranked, Reply, Scene};
use super::wording::counted;
use super::{Code, Error, Result, Session, sheet};
use crate::command::{MoveQuery, Typed};
use crate::engine::values::{LEAVE, Leaves};
use crate::engine::{Candidate, Engine, Ranking, SearchControl};
use crate::game::{IllegalMove, Move, RuleSet, View};
use crate::tiles::Hand;

/// A large hand has more moves than memory holds.
const MOST_LISTED: usize = 500_000;

impl Session {
    /// The engine, and what the mover knows, if there is a move to look for.
    pub(super) fn analyst(&self) -> Result<(Engine, View<'_>)> {
        let view = self.game.view();
        if self.game.state().is_over() {
            return Err(IllegalMove::GameOver.into());
        } else if view.hand.is_empty() {
            return Err(Code::NotApplicable.because(match view.unknown {
                0 => "the mover has no tiles left; `undo` goes back, and `finish` ends the game",
                _ => {
                    "the mover's tiles are unknown; `hand TILES` gives them, and `draw` deals some"
                }
            }));
        }
        Ok((self.library.engine(&self.game)?, view))
    }

    /// In duplicate the tiles kept count for nothing.
    pub(super) fn usual_ranking(&self) -> Ranking {
        if self.game.rules.set == RuleSet::Duplicate { Ranking::Score } else { Ranking::Equity }
    }

    /// What the advice rests on, where that is not plain.
    pub(super) fn advice_notes(&self, view: &View) -> Vec<String> {
        let unknown = (view.unknown > 0).then(|| {
            format!("Only the known tiles are used; the hand holds {} more.", view.unknown)
        });
        self.list_note().into_iter().chain(unknown).collect()
    }

    /// The move that the current line makes from here, if the hand as it is known can make it.
    pub(super) fn move_ahead(&self, view: &View) -> Option<Move> {
        let next = self.game.history.step(self.game.history.cursor()).next?;
        let entries = self.game.entries(&[next]);
        let action = sheet::move_of(entries.first().filter(|entry| entry.seat == view.seat)?)?;
        let spent = match &action {
            Move::Play(play) => play.spent(),
            Move::Exchange(tiles) => tiles.clone(),
            Move::Pass => Hand::default(),
        };
        view.hand.covers(&spent).then_some(action)
    }

    pub(super) fn moves(&mut self, query: &MoveQuery, control: SearchControl) -> Result<Reply> {
        let (engine, view) = self.analyst()?;
        let with =
            query.with.as_ref().map(|tiles| view.rules.tiles.read_tiles(&tiles.0)).transpose()?;
        let with: Hand = with.into_iter().flatten().collect();
        if !view.hand.covers(&with) {
            let [missing, hand] = [&with.without(view.hand.iter()), &view.hand]
                .map(|tiles| view.rules.tiles.write_hand(tiles));
            return Err(IllegalMove::NotInHand { missing, hand }.into());
        } else if query.at.is_some_and(|square| !view.board.contains(square)) {
            return Err(IllegalMove::NoSuchSquare { side: view.board.side() }.into());
        }
        let by = query.by.unwrap_or(self.usual_ranking());
        let admits = |candidate: &Candidate| fits(&candidate.action, query, &with, &view);
        let (choices, played) = engine.with_position(&view, |position| {
            let choices = engine.top(position, by, query.count.min(MOST_LISTED), admits, control);
            let is_filtered = query.at.is_some() || query.length.is_some() || !with.is_empty();
            let played = self.move_ahead(&view).filter(|_| !is_filtered).map(|action| {
                let candidate = engine.appraise(position, &action);
                let listed =
                    choices.iter().position(|listed| listed.action == action).map(|at| at + 1);
                let rank = listed.unwrap_or_else(|| match by {
                    Ranking::Equity => engine.rank(position, &candidate, control),
                    Ranking::Score => {
                        1 + engine
                            .top(
                                position,
                                by,
                                MOST_LISTED,
                                |other| other.score > candidate.score,
                                control,
                            )
                            .len()
                    }
                });
                (rank, candidate)
            });
            (choices, played)
        });
        let ranked = |rank, candidate: &Candidate| Ranked {
            rank,
            listed: sheet::listed(candidate, &view),
            equity: candidate.equity,
        };
        let cut = choices.len() == MOST_LISTED && query.count > MOST_LISTED;
        let moves = Moves {
            moves: (1..).zip(&choices).map(|(rank, candidate)| ranked(rank, candidate)).collect(),
            played: played.map(|(rank, candidate)| ranked(rank, &candidate)),
            complete: !control.is_stopped() && !cut,
        };
        let mut notes = self.advice_notes(&view);
        notes.extend(
            control.is_stopped().then(|| "Stopped: these are the best found so far.".to_owned()),
        );
        notes.extend(cut.then(|| {
            format!("A list holds the best {MOST_LISTED} moves at most; the options narrow it.")
        }));
        self.remember_list(choices);
        Ok(Reply::from(moves).noting(notes))
    }

    pub(super) fn remember_list(&mut self, choices: impl IntoIterator<Item = Candidate>) {
        let moves = choices.into_iter().map(|candidate| candidate.action).collect();
        self.memory.listed = Some((self.game.state().clone(), moves));
    }

    fn listed_move(&self, number: usize, control: SearchControl) -> Result<Move> {
        let (engine, view) = self.analyst()?;
        let fresh = || {
            let top = engine.with_position(&view, |position| {
                engine.top(
                    position,
                    self.usual_ranking(),
                    number.min(MOST_LISTED),
                    |_| true,
                    control,
                )
            });
            top.into_iter().map(|candidate| candidate.action).collect()
        };
        let list: Vec<Move> = self.recall(&self.memory.listed).cloned().unwrap_or_else(fresh);
        if control.is_stopped() {
            return Err(Error::stopped());
        }
        list.get(number - 1).cloned().ok_or_else(|| {
            Code::NotFound.because(format!(
                "there is no move {number}: the list has {}; `moves N` lists more",
                counted(list.len(), "move")
            ))
        })
    }

    pub(super) fn pick(&mut self, number: usize, control: SearchControl) -> Result<Reply> {
        self.make_move(&self.listed_move(number, control)?, control)
    }

    pub(super) fn preview(&self, number: usize, control: SearchControl) -> Result<Reply> {
        let action = self.listed_move(number, control)?;
        let Move::Play(play) = action else {
            let written = sheet::written(&action, &self.game.view());
            return Err(Code::NotApplicable
                .because(format!("move {number} is `{written}`, which lays no tiles to show")));
        };
        let mut scene = Scene { marked: Some(play), title: "Preview".to_owned(), ..self.scene() };
        scene.board.lay(&play);
        let reply = Reply::from(sheet::priced(&play, self.game.state(), &self.game.rules));
        Ok(reply.noting([format!("Only a preview: `pick {number}` plays it.")]).showing(scene))
    }

    pub(super) fn leave(&self, tiles: &Typed) -> Result<Reply> {
        let set = &self.game.rules.tiles;
        let leave: Hand = set.read_tiles(&tiles.0)?.into_iter().collect();
        if let Some(tile) = leave.without(set.all().iter()).iter().next() {
            let (label, has) = (set.label(tile), set.count(tile));
            return Err(Code::BadArgument
                .because(format!("the tile set has only {has} of {label}; use fewer")));
        }
        let leaves = &self.library.values(&self.game.word_list, set)?.leaves;
        let estimated = matches!(leaves, Leaves::Estimate(_)) || leave.len() > LEAVE;
        Ok(Leave { leave: set.write_hand(&leave), value: leaves.of_hand(&leave), estimated }.into())
    }
}

fn fits(action: &Move, query: &MoveQuery, with: &Hand, view: &View) -> bool {
    let about_words = query.at.is_some() || query.length.is_some();
    match action {
        Move::Play(play) if about_words => {
            let word = play.word(view.board);
            query.at.is_none_or(|at| word.iter().any(|&(square, _)| square == at))
                && query.length.is_none_or(|length| word.len() == length)
                && play.spent().covers(with)
        }
        Move::Play(play) => with.is_empty() || play.spent().covers(with),
        Move::Exchange(tiles) => !about_words && tiles.covers(with),
        Move::Pass => !about_words && with.is_empty(),
    }
}
