//! Laying a record's lines on a board, and noting where they disagree with it.

use super::event_line::{self, Act, Fields};
use super::scan::{EventLine, Scan};
use super::seats::Seating;
use super::table::Table;
use super::write::OWN_PLAY;
use super::{GcgError, Said, Warning};
use crate::formats::notation;
use crate::formats::text::excerpt;
use crate::game::{Board, Event, Form, Play, Rack, RuleSet, Rules, Seat, Spelling};
use crate::tiles::{Hand, Points, Tile};

#[derive(Debug)]
pub struct Turn {
    pub line: usize,
    pub seat: Seat,
    pub event: Event,
    /// Tiles that a seat held just before the event, as far as the line can be believed.
    pub held: Option<(Seat, Hand)>,
    pub total: Points,
    pub notes: Vec<String>,
}

#[derive(Debug, Default)]
pub struct Turns {
    pub turns: Vec<Turn>,
    /// By seat, after the last turn.
    pub last_racks: [Option<Hand>; Rules::MOST_SEATS],
    pub warnings: Vec<Warning>,
    /// How many plays speak against these tiles and this board.
    pub misfits: usize,
}

struct Reader<'a> {
    rules: &'a Rules,
    board: Board,
    off_board: Hand,
    totals: Vec<Points>,
    /// The play that a withdrawal would take back, and what was off the board before it.
    open: Option<(Seat, Play, Points, Hand)>,
    line: usize,
    found: Turns,
}

pub fn read(scan: &Scan, seating: &Seating, table: &Table) -> Result<Turns, GcgError> {
    let mut reader = Reader {
        rules: &table.rules,
        board: table.setup.board.clone(),
        off_board: table.setup.bag.contents(),
        totals: table.setup.scores.clone(),
        open: None,
        line: 0,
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
        reader.rack(value, &Hand::default())
    });
    Ok(Turns { last_racks, ..reader.found })
}

impl Reader<'_> {
    fn turn(&mut self, line: &EventLine, seat: Seat) -> Result<Turn, GcgError> {
        self.line = line.line;
        let Fields { rack, act, mut score, mut total } = line.fields;
        let mut notes = line.notes.clone();
        let closes = act.is_move() || matches!(act, Act::Withdrawal | Act::ChallengeBonus);
        let open = self.open.take_if(|_| closes);
        let mut held = None;
        let event = match act {
            Act::Play { place, word } => {
                let play = self.play(place, word)?;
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
                let tiles = self.exchanged(text)?;
                held = self.rack(rack, &tiles.known);
                Event::Exchange { seat, tiles }
            }
            Act::Pass => {
                held = self.rack(rack, &Hand::default());
                Event::Pass { seat }
            }
            Act::Withdrawal => {
                let (_, play, scored, off_board) =
                    open.filter(|open| open.0 == seat).ok_or_else(|| {
                        self.refusal("`--` must come straight after the same player's play")
                    })?;
                self.board.lift(&play);
                self.off_board = off_board;
                score = Points(-if score == Points::ZERO { scored } else { score }.0.abs());
                Event::Withdrawn { points: score }
            }
            Act::ChallengeBonus => Event::ChallengeBonus { seat, points: score },
            Act::Overtime => Event::TimePenalty { seat, points: score },
            Act::WentOut(left) => Event::OutBonus { seat, tiles: self.left(left), points: score },
            Act::LeftWith(left) => {
                Event::HandPenalty { seat, tiles: self.left(left), points: score }
            }
        };
        // The racks of these lines only repeat others, so a wrong one is dropped without a word.
        let (holder, spare) = match &event {
            Event::OutBonus { tiles, .. } if self.totals.len() == 2 => {
                (Seat(1 - seat.0), tiles.clone())
            }
            Event::HandPenalty { tiles, .. } => (seat, tiles.clone()),
            Event::ChallengeBonus { .. } | Event::TimePenalty { .. } => (seat, self.left(rack)),
            _ => (seat, Hand::default()),
        };
        let spare = Some(spare).filter(|rack| !rack.is_empty() && self.off_board.covers(rack));
        let held = held.or(spare).map(|hand| (holder, hand));
        Ok(Turn {
            line: self.line,
            seat,
            event,
            held,
            total: self.total(seat, score, total)?,
            notes,
        })
    }

    fn refusal(&self, why: impl std::fmt::Display) -> GcgError {
        GcgError::at(self.line, why)
    }

    fn play(&self, place: &str, word: &str) -> Result<Play, GcgError> {
        let placement = notation::coordinate(place).ok_or_else(|| self.refusal("no square"))?;
        let (start, direction) = placement.map_err(|error| self.refusal(error))?;
        let (word, blanks) = (word.to_owned(), String::new());
        let spelling = Spelling { form: Form::Tournament, start, direction, word, blanks };
        if spelling.word.contains(['?', '_']) {
            return Err(self.refusal("a blank on the board is written as its letter in lower case"));
        }
        let play =
            spelling.as_recorded(&self.board, self.rules).map_err(|foul| self.refusal(foul))?;
        if play.len() > self.rules.hand_size {
            let (laid, size) = (play.len(), self.rules.hand_size);
            return Err(
                self.refusal(format!("the play lays {laid} tiles, and a hand holds {size}"))
            );
        }
        Ok(play)
    }

    /// In our own records of duplicate, the first note on the top play gives the player's.
    fn own_play(
        &self,
        notes: &mut Vec<String>,
    ) -> Result<Option<(Option<Play>, Points)>, GcgError> {
        let note = notes.first().filter(|_| self.rules.set == RuleSet::Duplicate);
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
        let true_score = play.score(&self.board, self.rules).total;
        let surplus = play.spent().without(self.off_board.iter());
        let warnings = [
            (true_score != score)
                .then(|| Warning::score(line, &excerpt(written), score, true_score)),
            (!surplus.is_empty())
                .then(|| Warning::surplus(line, &tiles.write_hand(&surplus), tiles.name())),
            play.check(&self.board, self.rules).err().map(|foul| Warning::misplaced(line, foul)),
        ];
        self.found.misfits += usize::from(warnings.iter().any(Option::is_some));
        self.found.warnings.extend(warnings.into_iter().flatten());
        self.board.lay(play);
        let left = self.off_board.without(play.spent().iter());
        self.open = Some((seat, *play, score, std::mem::replace(&mut self.off_board, left)));
    }

    fn exchanged(&mut self, text: &str) -> Result<Rack, GcgError> {
        let tiles = match text.parse::<u16>() {
            Ok(count) => Rack::of_unknown(count.into()),
            Err(_) => self.rules.tiles.read_rack(text).map_err(|error| self.refusal(error))?.into(),
        };
        if !(1..=self.rules.hand_size).contains(&tiles.len()) {
            return Err(self.refusal(format!("no hand can exchange {} tiles", tiles.len())));
        }
        // As in `-???`, or tiles that are all on the board: only their number can be believed.
        Ok(if self.off_board.covers(&tiles.known) { tiles } else { Rack::of_unknown(tiles.len()) })
    }

    /// The tiles of an ending; none, if they cannot be tiles of this set.
    fn left(&self, text: &str) -> Hand {
        let tiles = &self.rules.tiles;
        let is_real = |left: &Hand| left.len() <= tiles.size() && tiles.all().covers(left);
        tiles.read_rack(text).ok().filter(is_real).unwrap_or_default()
    }

    /// What a rack is known to hold, `used` included; `None` if the line gives no rack to go by.
    fn rack(&mut self, text: &str, used: &Hand) -> Option<Hand> {
        let tiles = &self.rules.tiles;
        let fault = match tiles.read_rack(text) {
            Ok(rack) if rack.is_empty() => return None,
            // More marks than there are blanks stand for unknown tiles.
            Ok(rack) if rack.count(Tile::BLANK) > tiles.count(Tile::BLANK) => {
                let letters = rack.iter().filter(|tile| !tile.is_blank());
                let known: Hand = letters.take(self.rules.hand_size).collect();
                return Some(known).filter(|known| {
                    !known.is_empty() && known.covers(used) && self.off_board.covers(known)
                });
            }
            Ok(rack) if rack.len() > self.rules.hand_size => format!("has {} tiles", rack.len()),
            Ok(rack) if !rack.covers(used) => {
                format!("lacks {}", tiles.write_hand(&used.without(rack.iter())))
            }
            Ok(rack) => {
                let spare = self.off_board.without(used.iter());
                let gone = rack.without(used.iter()).without(spare.iter());
                if !gone.is_empty() {
                    let fault = format!("holds more {} than is left", tiles.write_hand(&gone));
                    self.found.warnings.push(Warning::rack(self.line, text, fault));
                }
                return Some(rack.without(gone.iter()));
            }
            Err(error) => format!("holds `{}`, which is no tile", excerpt(&error.text)),
        };
        self.found.warnings.push(Warning::rack(self.line, text, fault));
        Some(used.clone())
    }

    fn total(
        &mut self,
        seat: Seat,
        score: Points,
        written: Option<Points>,
    ) -> Result<Points, GcgError> {
        let sum = Points::checked((self.totals[seat.0] + score).0.into());
        let sum = sum.ok_or_else(|| self.refusal(crate::game::Impossible::Score))?;
        let total = written.unwrap_or(sum);
        if total != sum {
            self.found.warnings.push(Warning::total(self.line, total, sum));
        }
        self.totals[seat.0] = total;
        Ok(total)
    }
}
