//! Laying a record's lines on a board, and noting where they disagree with it.

use super::event_line::{self, Act, Fields};
use super::racks::{Believed, OffBoard};
use super::scan::{EventLine, Scan};
use super::seats::Seating;
use super::write::{LOST_TURN, OWN_PLAY};
use super::{GcgError, Said, Warning};
use crate::formats::notation;
use crate::formats::text::excerpt;
use crate::game::Rows;
use crate::game::{
    Board, Event, Form, Impossible, Play, Rack, RuleSet, Rules, Scored, Seat, Setup, Spelling,
};
use crate::tiles::{Face, Points, Tiles, Written};
use crate::words::Lexicon;

/// What a record's turns are laid on.
#[derive(Debug)]
pub struct Table {
    pub rules: Rules,
    pub setup: Setup,
    /// The racks of a starting position.
    pub deal: Vec<Event>,
}

#[derive(Debug)]
pub struct Turn {
    pub line: usize,
    pub seat: Seat,
    pub event: Event,
    /// Tiles that a seat held just before the event, as far as the line can be believed.
    pub held: Option<(Seat, Tiles)>,
    pub total: Points,
    /// Whether the seat challenged the play before, and so lost this turn.
    pub is_lost: bool,
    pub notes: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Turns {
    pub turns: Vec<Turn>,
    /// By seat, after the last turn.
    pub last_racks: [Option<Tiles>; Rules::MOST_SEATS],
    pub warnings: Vec<Warning>,
    /// How many plays speak against these tiles and this board.
    pub misfits: usize,
    /// How many plays make an English word.
    pub english_words: usize,
}

/// The play that a withdrawal would take back.
struct Open {
    seat: Seat,
    play: Play,
    score: Points,
    /// As it was before the play.
    off_board: Tiles,
}

struct Reader<'a> {
    rules: &'a Rules,
    board: Board,
    off_board: OffBoard<'a>,
    totals: Vec<Points>,
    open: Option<Open>,
    line: usize,
    /// Whether the record brackets its long tiles, so that a bare Spanish `CH` is a C and an H.
    has_brackets: bool,
    found: Turns,
}

pub fn read(scan: &Scan, seating: &Seating, table: &Table) -> Result<Turns, GcgError> {
    let mut reader = Reader {
        rules: &table.rules,
        board: table.setup.board.clone(),
        off_board: OffBoard { rules: &table.rules, tiles: table.setup.bag.contents() },
        totals: table.setup.scores.clone(),
        open: None,
        line: 0,
        has_brackets: scan.is_ours() || scan.events.iter().any(EventLine::has_brackets),
        found: Turns::default(),
    };
    let mut next = seating.first;
    for (event, &seat) in scan.events.iter().zip(&seating.seats) {
        let turn = reader.turn(event, seat)?;
        reader.found.turns.push(turn);
        if event.fields.act.is_move() {
            next = Seat((seat.0 + 1) % seating.players.len());
        }
    }
    let last_racks = std::array::from_fn(|seat| {
        let given = scan.last_racks[seat].or(scan.next_rack.filter(|_| seat == next.0));
        let Said { line, value } = given.or(scan.description.last_racks[seat])?;
        reader.line = line;
        reader.rack(value, &Tiles::default())
    });
    Ok(Turns { last_racks, ..reader.found })
}

impl Reader<'_> {
    fn turn(&mut self, line: &EventLine, seat: Seat) -> Result<Turn, GcgError> {
        self.line = line.line;
        let Fields { rack, act, mut score, mut total } = line.fields;
        let mut notes = line.notes.clone();
        let is_lost = act == Act::Pass
            && self.open.as_ref().is_some_and(|open| open.seat != seat)
            && notes.first().is_some_and(|note| note == LOST_TURN);
        notes.drain(..usize::from(is_lost));
        if act.is_move() || act == Act::ChallengeBonus {
            self.open = None;
        }
        let mut held = None;
        let event = match act {
            Act::Play { place, word } => {
                let play = self.play(place, word)?;
                let play = self.with_unmarked_blanks(play, rack, score);
                held = self.rack(rack, &play.spent());
                let own = self.own_play(&mut notes)?;
                self.lay(seat, &play, score, &format!("{place} {word}"));
                match own {
                    None => Event::Play { seat, play, score },
                    Some((own, own_score)) => {
                        // The line's total is that of the top plays.
                        let top_score = std::mem::replace(&mut score, own_score);
                        (total, self.open) = (None, None);
                        Event::Duplicate { own: own.map(Box::new), score, top: play, top_score }
                    }
                }
            }
            Act::Exchange(text) => {
                let tiles = self.off_board.exchanged(text).map_err(|why| self.refusal(why))?;
                let tiles = if line.has_stand_ins { Rack::of_unknown(tiles.len()) } else { tiles };
                held = self.rack(rack, &tiles.known);
                Event::Exchange { seat, tiles }
            }
            Act::Pass => {
                held = self.rack(rack, &Tiles::default());
                Event::Pass { seat }
            }
            Act::Withdrawal => {
                score = self.withdraw(seat, score)?;
                Event::Withdrawn { points: score }
            }
            Act::ChallengeBonus => Event::ChallengeBonus { seat, points: score },
            Act::Overtime => Event::TimePenalty { seat, points: score },
            Act::WentOut(left) => {
                Event::OutBonus { seat, tiles: self.off_board.listed(left), points: score }
            }
            Act::LeftWith(left) => {
                Event::HandPenalty { seat, tiles: self.off_board.listed(left), points: score }
            }
        };
        let held = held.map(|hand| (seat, hand)).or_else(|| self.repeated_rack(&event, rack));
        let total = self.total(seat, score, total)?;
        Ok(Turn { line: self.line, seat, event, held, total, is_lost, notes })
    }

    fn refusal(&self, why: impl std::fmt::Display) -> GcgError {
        GcgError::at(self.line, why)
    }

    fn play(&self, place: &str, word: &str) -> Result<Play, GcgError> {
        let placement =
            notation::coordinate(place, Rows::Numbers).ok_or_else(|| self.refusal("no square"))?;
        let (start, direction) = placement.map_err(|error| self.refusal(error))?;
        let (word, blanks) = (self.unambiguous(word), String::new());
        let spelling = Spelling { form: Form::Tournament, start, direction, word, blanks };
        if spelling.word.contains(['?', '_']) {
            return Err(self.refusal("a blank on the board is written as its letter in lower case"));
        }
        let play = spelling
            .as_recorded(&self.board, self.rules)
            .map_err(|illegal| self.refusal(illegal))?;
        if play.len() > self.rules.hand_size {
            let (laid, size) = (play.len(), self.rules.hand_size);
            return Err(
                self.refusal(format!("the play lays {laid} tiles, and a hand holds {size}"))
            );
        }
        Ok(play)
    }

    /// Some programs write a blank as a capital. The rack and the score together show it.
    fn with_unmarked_blanks(&mut self, written: Play, rack: &str, score: Points) -> Play {
        let mut plays = self.off_board.with_spare_blanks(rack, &written).into_iter();
        let Some(play) = plays.find(|play| play.score(&self.board, self.rules).total == score)
        else {
            return written;
        };
        let letters = self.rules.tiles.write_hand(&written.spent().without(play.spent().iter()));
        self.found.warnings.push(Warning::blank_unmarked(self.line, &letters));
        play
    }

    /// The word in a form that splits into the right tiles whatever the record's habits.
    fn unambiguous(&self, word: &str) -> String {
        let tiles = &self.rules.tiles;
        let label = |written| match written {
            Written::Upper(letter) => tiles.face_label(Face::new(letter, false)),
            Written::Lower(letter) => tiles.face_label(Face::new(letter, true)),
            Written::Blank => "?".to_owned(),
            Written::Dot => ".".to_owned(),
        };
        match tiles.read_apart(word) {
            Ok(apart) if self.has_brackets => tiles.join(apart.into_iter().map(label)),
            _ => word.to_owned(),
        }
    }

    /// In our own records of duplicate, the first note on the top play gives the player's.
    fn own_play(
        &self,
        notes: &mut Vec<String>,
    ) -> Result<Option<(Option<Play>, Points)>, GcgError> {
        let note = if self.rules.set == RuleSet::Duplicate { notes.first() } else { None };
        let fields = note.and_then(|note| event_line::fields(note.strip_prefix(OWN_PLAY)?));
        let own = match fields {
            Some(Fields { act: Act::Play { place, word }, score, .. }) => {
                (Some(self.play(place, word)?), score)
            }
            Some(Fields { act: Act::Pass, score, .. }) => (None, score),
            _ => return Ok(None),
        };
        notes.remove(0);
        Ok(Some(own))
    }

    fn lay(&mut self, seat: Seat, play: &Play, score: Points, written: &str) {
        let (tiles, line) = (&self.rules.tiles, self.line);
        let Scored { total: true_score, words, .. } = play.score(&self.board, self.rules);
        let is_english =
            words.first().is_some_and(|(word, _)| Lexicon::wordnik_has(&tiles.word(word)));
        self.found.english_words += usize::from(is_english);
        let surplus = play.spent().without(self.off_board.tiles.iter());
        let warnings = [
            (true_score != score)
                .then(|| Warning::score(line, &excerpt(written), score, true_score)),
            (!surplus.is_empty())
                .then(|| Warning::surplus(line, &tiles.write_hand(&surplus), tiles.name())),
            play.check(&self.board, self.rules)
                .err()
                .map(|illegal| Warning::misplaced(line, illegal)),
        ];
        self.found.misfits += usize::from(warnings.iter().any(Option::is_some));
        self.found.warnings.extend(warnings.into_iter().flatten());
        self.board.lay(play);
        let left = self.off_board.tiles.without(play.spent().iter());
        let off_board = std::mem::replace(&mut self.off_board.tiles, left);
        self.open = Some(Open { seat, play: *play, score, off_board });
    }

    fn withdraw(&mut self, seat: Seat, written: Points) -> Result<Points, GcgError> {
        let open = self.open.take().filter(|open| open.seat == seat);
        let open = open
            .ok_or_else(|| self.refusal("`--` must come straight after the same player's play"))?;
        self.board.lift(&open.play);
        self.off_board.tiles = open.off_board;
        // Some programs write `+0`, and take the points off the total all the same.
        let lost = if written == Points::ZERO { open.score } else { written };
        Ok(Points(-lost.0.abs()))
    }

    /// The rack that a line between moves gives, and whose it is. It only repeats another line's,
    /// so a wrong one is dropped without a word.
    fn repeated_rack(&self, event: &Event, rack: &str) -> Option<(Seat, Tiles)> {
        let (holder, hand) = match event.clone() {
            Event::OutBonus { seat, tiles, .. } if self.totals.len() == 2 => {
                (Seat(1 - seat.0), tiles)
            }
            Event::HandPenalty { seat, tiles, .. } => (seat, tiles),
            Event::ChallengeBonus { seat, .. } | Event::TimePenalty { seat, .. } => {
                (seat, self.off_board.listed(rack))
            }
            _ => return None,
        };
        Some((holder, self.off_board.possible(hand)?))
    }

    fn rack(&mut self, text: &str, used: &Tiles) -> Option<Tiles> {
        let Believed { hand, fault } = self.off_board.rack(text, used);
        self.found.warnings.extend(fault.map(|fault| Warning::rack(self.line, text, fault)));
        hand
    }

    fn total(
        &mut self,
        seat: Seat,
        score: Points,
        written: Option<Points>,
    ) -> Result<Points, GcgError> {
        let sum = Points::checked((self.totals[seat.0] + score).0.into());
        let sum = sum.ok_or_else(|| self.refusal(Impossible::Score))?;
        let total = written.unwrap_or(sum);
        if total != sum {
            self.found.warnings.push(Warning::total(self.line, total, sum));
        }
        self.totals[seat.0] = total;
        Ok(total)
    }
}
