//! Sorting the lines of a record into headers, events and notes.

use super::description::Description;
use super::event_line::{self, Act, Fields};
use super::{GcgError, MOST_EVENTS, Said, Warning, free_text, stand_in};
use crate::formats::text::numbered_lines;
use crate::game::Rules;

const LONGEST_TITLE: usize = 200;

#[derive(Debug)]
pub struct EventLine<'a> {
    pub line: usize,
    pub nickname: &'a str,
    pub fields: Fields<'a>,
    pub notes: Vec<String>,
    /// Whether the tiles that it exchanges only stand in for so many unknown ones.
    pub has_stand_ins: bool,
}

impl EventLine<'_> {
    pub fn has_brackets(&self) -> bool {
        self.fields.rack.contains('[')
            || matches!(self.fields.act, Act::Play { word, .. } if word.contains('['))
    }
}

#[derive(Debug, Default)]
pub struct Scan<'a> {
    /// By seat: the nickname and the full name.
    pub players: [Option<(&'a str, &'a str)>; Rules::MOST_SEATS],
    pub title: Option<String>,
    lexicon: Option<Said<&'a str>>,
    pub variant: Option<Said<&'a str>>,
    pub tiles: Option<Said<&'a str>>,
    pub board: Option<Said<&'a str>>,
    pub description: Description<'a>,
    /// Those that come before any event.
    pub notes: Vec<String>,
    pub events: Vec<EventLine<'a>>,
    /// By seat, after the last event.
    pub last_racks: [Option<Said<&'a str>>; Rules::MOST_SEATS],
    /// The next mover's, from `#incomplete`.
    pub next_rack: Option<Said<&'a str>>,
    pub warnings: Vec<Warning>,
    /// The first line that starts like an event and is none. No move may follow it.
    garbled: Option<Said<&'a str>>,
    note: Note,
}

/// Where a line of mere text goes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Note {
    #[default]
    Closed,
    Running,
    /// After an empty line, so the text starts a note of its own.
    NewParagraph,
}

pub fn is_record(text: &str) -> bool {
    numbered_lines(text).any(|(_, line)| {
        let line = line.trim();
        let event = event_line::split(line).and_then(|(_, rest)| event_line::fields(rest));
        event.is_some() || pragma(line).is_some_and(|(name, _)| numbered(&name, "player").is_some())
    })
}

pub fn scan(text: &str) -> Result<Scan<'_>, GcgError> {
    if !is_record(text) {
        return Err(GcgError::NotARecord);
    }
    let mut scan = Scan::default();
    for (line, text) in numbered_lines(text) {
        let text = text.trim();
        match pragma(text) {
            Some((name, value)) => scan.pragma(&name, Said { line, value })?,
            None if text.starts_with('>') => scan.event(line, text)?,
            None => scan.continue_note(text),
        }
    }
    scan.warnings.extend(scan.garbled.map(|said| Warning::garbled(said.line, said.value)));
    let seats = scan.players.iter().rposition(Option::is_some).map_or(1, |last| last + 1);
    scan.description.first.0 %= seats;
    scan.players[..seats].rotate_right(scan.description.first.0);
    scan.last_racks[..seats].rotate_right(scan.description.first.0);
    Ok(scan)
}

/// The name in lower case, and the rest. A line such as `#1 candidate` is text.
fn pragma(line: &str) -> Option<(String, &str)> {
    let line = line.strip_prefix('#')?;
    let (name, value) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '-');
    is_name.then(|| (name.to_ascii_lowercase(), value.trim()))
}

/// The number in a name such as `player2`, counted from 0.
fn numbered(name: &str, stem: &str) -> Option<usize> {
    name.strip_prefix(stem)?.parse::<usize>().ok()?.checked_sub(1)
}

impl<'a> Scan<'a> {
    pub fn lexicon(&self) -> Option<Said<&'a str>> {
        self.lexicon.or(self.description.lexicon)
    }

    /// The game type, unless it is the classic game on either board.
    pub fn other_variant(&self) -> Option<Said<&'a str>> {
        self.variant.filter(|said| !said.value.to_ascii_lowercase().starts_with("classic"))
    }

    /// Whether tilerack wrote it, so that nothing about its rules or tiles is left to guess.
    pub fn is_ours(&self) -> bool {
        self.description.rules.is_some()
    }

    fn pragma(&mut self, name: &str, said: Said<&'a str>) -> Result<(), GcgError> {
        self.note = Note::Closed;
        let given = Some(said).filter(|said| !said.value.is_empty());
        match name {
            "note" => match (stand_in::known_tiles(said.value), self.events.last_mut()) {
                (Some(known), Some(event)) => {
                    (event.fields.rack, event.has_stand_ins) = (known, true)
                }
                _ => {
                    self.note = Note::NewParagraph;
                    self.continue_note(said.value);
                }
            },
            "game-type" => self.variant = given,
            "title" => self.title = free_text::label(said.value, LONGEST_TITLE),
            "description" => self.description.read(said, &mut self.notes)?,
            "lexicon" => self.lexicon = given,
            "tile-distribution" => self.tiles = given,
            "board-layout" => self.board = given,
            "incomplete" => self.next_rack = given,
            _ => {}
        }
        if let Some(rack) = numbered(name, "rack").and_then(|seat| self.last_racks.get_mut(seat)) {
            *rack = given;
        } else if let Some(seat) = numbered(name, "player") {
            let too_many = format!("a game has at most {} players", Rules::MOST_SEATS);
            let player = self.players.get_mut(seat).ok_or(GcgError::at(said.line, too_many))?;
            if player.is_some() && !self.events.is_empty() {
                return Err(GcgError::at(
                    said.line,
                    "a second game starts here; put it in a file of its own",
                ));
            }
            *player = Some(said.value.split_once(char::is_whitespace).unwrap_or((said.value, "")));
        }
        Ok(())
    }

    fn event(&mut self, line: usize, text: &'a str) -> Result<(), GcgError> {
        let (nickname, rest) = event_line::split(text).unwrap_or_default();
        let Some(fields) = event_line::fields(rest) else {
            let is_player = self.players.iter().flatten().any(|player| player.0 == nickname)
                || self.events.iter().take(Rules::MOST_SEATS).any(|it| it.nickname == nickname);
            // A note may quote somebody.
            if self.note != Note::Closed && !is_player {
                self.continue_note(text);
                return Ok(());
            }
            self.note = Note::Closed;
            return self.garble(Said { line, value: text });
        };
        if let Some(garbled) = self.garbled
            && (fields.act.is_move() || fields.act == Act::Withdrawal)
        {
            return Err(GcgError::garbled(garbled.line, garbled.value));
        } else if self.events.len() == MOST_EVENTS {
            return Err(GcgError::TooLong);
        }
        self.events.push(EventLine {
            line,
            nickname,
            fields,
            notes: Vec::new(),
            has_stand_ins: false,
        });
        // Racks that were given before this event are stale.
        (self.last_racks, self.next_rack, self.note) = Default::default();
        Ok(())
    }

    fn garble(&mut self, said: Said<&'a str>) -> Result<(), GcgError> {
        match self.garbled.replace(said) {
            Some(earlier) => Err(GcgError::garbled(earlier.line, earlier.value)),
            None => Ok(()),
        }
    }

    fn continue_note(&mut self, text: &str) {
        let text = free_text::restored(text);
        let notes = self.events.last_mut().map_or(&mut self.notes, |event| &mut event.notes);
        match (self.note, notes.last_mut()) {
            (Note::Closed, _) => {}
            _ if text.is_empty() => self.note = Note::NewParagraph,
            (Note::Running, Some(note)) => note.extend([" ", &text]),
            _ => {
                notes.push(text);
                self.note = Note::Running;
            }
        }
    }
}
