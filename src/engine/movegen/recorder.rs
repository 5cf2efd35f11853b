//! The play recorder: turns a word that fits a lane into plays, one for each way of placing the
//! blanks, scores them, and passes on those that reach the sink's floor.

use super::{EquityTerms, IndexedRack, LaneBoard, Subset, with_wide_vectors};
use crate::engine::{Candidate, Engine, Equity, Sink};
use crate::game::{MAX_SIDE, Move, Play};
use crate::tiles::{Face, Points, TILE_CODES, Tile};

/// One search's inputs and its sink.
pub struct PlayRecorder<'a> {
    pub engine: &'a Engine,
    pub board: &'a LaneBoard,
    pub rack: &'a IndexedRack<'a>,
    pub terms: &'a EquityTerms<'a>,
    sink: &'a mut dyn Sink,
    /// The sink's, which changes only when it takes a move.
    pub floor: Equity,
    /// The tiles that the word being offered may be made from.
    spare: [u16; TILE_CODES],
    /// For each tile of that word: its place, its letter, and the points lost if it is a blank.
    tiles: [(usize, Tile, Points); MAX_SIDE],
}

/// A word's play as the choice of blanks goes on, from the first tile to the last.
#[derive(Clone, Copy)]
struct Partial {
    score: Points,
    /// All else that the play is worth, `by_subset` aside.
    rest: Equity,
    spent: Subset,
}

impl<'a> PlayRecorder<'a> {
    pub fn new(
        engine: &'a Engine,
        board: &'a LaneBoard,
        rack: &'a IndexedRack<'a>,
        terms: &'a EquityTerms<'a>,
        sink: &'a mut dyn Sink,
    ) -> Self {
        PlayRecorder {
            engine,
            board,
            rack,
            terms,
            floor: sink.floor(),
            sink,
            spare: rack.counts,
            tiles: Default::default(),
        }
    }

    /// Offers `word`, given with no blanks, as made from exactly these tiles.
    #[inline(always)]
    pub fn word_from(&mut self, word: &Play, subset: Subset) {
        for (slot, tile) in self.rack.hand.iter().enumerate() {
            let earlier =
                if slot == self.rack.slot_of(tile) { 0 } else { self.spare[tile.index()] };
            self.spare[tile.index()] = earlier + u16::from(subset >> slot & 1);
        }
        self.word(word, self.terms.by_subset[usize::from(subset)]);
    }

    /// Offers `word`, given with no blanks. `best_subset` bounds `by_subset` for the tiles it can spend.
    pub fn word(&mut self, word: &Play, best_subset: Equity) {
        // For its instructions that count and find bits.
        with_wide_vectors(
            #[inline(always)]
            || self.score(word, best_subset),
        );
    }

    #[inline(always)]
    fn score(&mut self, word: &Play, best_subset: Equity) {
        let index = self.board.index_of(word);
        let (lane, premiums) = (&self.board.lanes()[index], &self.engine.premiums[index]);
        let (scoring, places) =
            (lane.scoring(word.place_bits(), premiums), lane.widen(word.reach()));
        let (mut score, mut count, mut rest) = (scoring.of_board_tiles(), 0, Equity::ZERO);
        for (place, face) in word.laid() {
            let own = self.engine.rules.tiles.value(face.letter()) * scoring.multiplier(place);
            score += own;
            rest = rest - self.terms.by_tile[face.letter().index()];
            self.tiles[count] = (place, face.letter(), own);
            count += 1;
        }
        score += self.engine.rules.bingo_for(count);
        rest += self.terms.by_count[count];
        if let Some(placement) = self.terms.placement {
            rest += placement.of_tiles(word, self.board);
            if Equity::from(score) + rest + best_subset + placement.best_ends(word.lane(), &places)
                < self.floor
            {
                return;
            }
            rest += placement.of_ends(word, self.board, self.engine);
        }
        self.place_blanks(&mut { *word }, 0..count, Partial { score, rest, spent: 0 }, best_subset);
    }

    fn place_blanks(
        &mut self,
        play: &mut Play,
        mut undecided: std::ops::Range<usize>,
        so_far: Partial,
        best_subset: Equity,
    ) {
        if Equity::from(so_far.score) + so_far.rest + best_subset < self.floor {
            return;
        }
        let Some(next) = undecided.next() else {
            let equity = Equity::from(so_far.score)
                + so_far.rest
                + self.terms.by_subset[usize::from(so_far.spent)];
            if equity >= self.floor {
                self.sink.take(Candidate {
                    action: Move::Play(*play),
                    score: so_far.score,
                    equity,
                });
                self.floor = self.sink.floor();
            }
            return;
        };
        let (place, letter, own) = self.tiles[next];
        for tile in [letter, Tile::BLANK] {
            if self.spare[tile.index()] == 0 {
                continue;
            }
            let mut onward = so_far;
            if self.rack.has_subsets() {
                onward.spent = self.rack.with(so_far.spent, tile);
            }
            if tile.is_blank() {
                onward.score -= own;
                onward.rest +=
                    self.terms.by_tile[letter.index()] - self.terms.by_tile[tile.index()];
            }
            play.put(place, Face::new(letter, tile.is_blank()));
            self.spare[tile.index()] -= 1;
            self.place_blanks(play, undecided.clone(), onward, best_subset);
            self.spare[tile.index()] += 1;
        }
    }
}
