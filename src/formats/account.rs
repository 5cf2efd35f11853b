//! A line of play as every export tells it: its entries, each with the rack and notes that go with it.

use super::notation;
use crate::game::{
    Entry, EntryKind, Event, Finish, Game, GameKind, PhoneGame, Rack, Rows, RuleSet, Seat, State,
    StepId, in_series,
};
use crate::tiles::{Points, Tiles};

pub struct Account<'a> {
    pub game: &'a Game,
    /// The notes that come before any row.
    pub opening_notes: Vec<&'a str>,
    pub rows: Vec<Row<'a>>,
    last: State,
}

pub struct Row<'a> {
    pub entry: Entry,
    /// What the player is known to have held, the tiles laid included.
    pub rack: Tiles,
    pub notes: Vec<&'a str>,
    /// Says which words of a play were challenged, where the challenge named some.
    challenge: Option<String>,
}

impl Row<'_> {
    pub fn all_notes(&self) -> impl Iterator<Item = &str> {
        self.challenge.as_deref().into_iter().chain(self.notes.iter().copied())
    }
}

impl<'a> Account<'a> {
    /// `steps` run from the root.
    pub fn new(game: &'a Game, steps: &[StepId]) -> Account<'a> {
        let last = game.history.state_at(steps.last().copied().unwrap_or(StepId::ROOT));
        let mut account = Account { game, opening_notes: Vec::new(), rows: Vec::new(), last };
        let mut entries = game.entries(steps).into_iter().peekable();
        for &step in steps {
            let earlier = account.rows.len();
            while let Some(entry) = entries.next_if(|entry| entry.step == step) {
                // A lost challenge shows in what it cost: a bonus or a pass.
                if entry.kind != EntryKind::ChallengeLost {
                    account.rows.push(Row {
                        rack: account.rack(&entry),
                        entry,
                        notes: Vec::new(),
                        challenge: None,
                    });
                }
            }
            account.note_named_challenges(step, earlier);
            let notes = game.history.step(step).notes.iter().map(|note| note.trim());
            // A note on the last move is not about the tiles left over.
            let subject = account.rows.iter_mut().rfind(|row| !row.entry.is_ending());
            let place = subject.map_or(&mut account.opening_notes, |row| &mut row.notes);
            place.extend(notes.filter(|note| !note.is_empty()));
        }
        account
    }

    /// The step's own rows come after the `earlier` ones.
    fn note_named_challenges(&mut self, step: StepId, earlier: usize) {
        let is_play = |row: &Row| matches!(row.entry.kind, EntryKind::Play(_));
        let mut passed = earlier;
        for event in &self.game.history.step(step).events {
            match event {
                Event::Play { .. } => {
                    passed += self.rows[passed..].iter().position(is_play).map_or(0, |at| at + 1)
                }
                Event::Disputed(words) => {
                    let words: Vec<_> =
                        words.iter().map(|it| self.game.rules.tiles.word(it)).collect();
                    if let Some(row) = self.rows[..passed].iter_mut().rfind(|row| is_play(row)) {
                        row.challenge = Some(format!("Challenged: {}.", words.join(", ")));
                    }
                }
                _ => {}
            }
        }
    }

    pub fn last_state(&self) -> &State {
        &self.last
    }

    /// Whoever made the first move, or is to make it.
    pub fn first_seat(&self) -> Seat {
        let first = self.rows.iter().find(|row| row.entry.is_move());
        first.map_or(self.last_state().to_move, |row| row.entry.seat)
    }

    /// The position after so many rows.
    pub fn state_after(&self, rows: usize) -> &State {
        self.rows.get(rows).map_or(self.last_state(), |next| &next.entry.before)
    }

    /// Exporting a game must not be a way to look at the hand of a bot that is still playing it.
    pub fn shows(&self, seat: Seat) -> bool {
        self.game.players[seat.0].bot.is_none()
            || !self.game.keeps_secrets()
            || self.last_state().is_over()
    }

    /// A rack as far as it may be shown.
    pub fn shown_rack(&self, state: &State, seat: Seat) -> Rack {
        let rack = state.rack(seat);
        if self.shows(seat) { rack.clone() } else { Rack::of_unknown(rack.len()) }
    }

    pub fn describe(&self, row: &Row) -> String {
        notation::describe(&row.entry, &self.game.rules, Rows::Numbers, self.shows(row.entry.seat))
    }

    /// The game's title, or else who plays it.
    pub fn heading(&self) -> String {
        let game = self.game;
        let names: Vec<&str> = game.players.iter().map(|player| player.name.as_str()).collect();
        match (&game.title, &game.kind, &names[..]) {
            (Some(title), ..) => title.clone(),
            (_, GameKind::Daily { date, .. }, _) => format!("The daily deal of {date}"),
            (_, _, [_]) if game.rules.set == RuleSet::Duplicate => "Duplicate".to_owned(),
            (_, _, [_]) => "Solitaire".to_owned(),
            _ if let Some(phone_game) = PhoneGame::of(&game.rules.layout) => {
                format!("{}: {}", phone_game.title(), names.join(" v "))
            }
            _ => names.join(" v "),
        }
    }

    /// The seats whose tiles an ending leaves uncounted, although it deducts those of others.
    pub fn undeducted_seats(&self) -> Vec<Seat> {
        let ending = self.rows.rsplit(|row| row.entry.is_move()).next().unwrap_or_default();
        let mut deducted = Vec::new();
        for Row { entry, .. } in ending {
            match entry.kind {
                EntryKind::OutBonus(_) => return Vec::new(),
                EntryKind::HandPenalty(_) => deducted.push(entry.seat),
                _ => {}
            }
        }
        let state = self.last_state();
        let is_spared = |seat: &Seat| !deducted.contains(seat) && !state.rack(*seat).is_empty();
        state.seats().filter(|seat| !deducted.is_empty() && is_spared(seat)).collect()
    }

    /// How the game stands after the last row.
    pub fn standing(&self) -> String {
        let state = self.last_state();
        let winners = state.winners(&self.game.rules);
        if let Some(loser) = state.forfeiter()
            && state.seat_count() > 1
        {
            let winners: Vec<&str> = winners.iter().map(|&it| self.game.name(it)).collect();
            let cause = if state.finish == Some(Finish::Resigned) {
                "resigned"
            } else {
                "lost a challenge"
            };
            return format!(
                "A win for {}, as {} {cause}",
                in_series(&winners),
                self.game.name(loser)
            );
        }
        if !self.undeducted_seats().is_empty() {
            return "Undecided, as not every rack was deducted".to_owned();
        }
        let mut seats: Vec<Seat> = state.seats().collect();
        tiny_sort::stable::sort_by_key(&mut seats, |&seat| std::cmp::Reverse(state.score(seat)));
        let lead = seats.get(1).map(|&second| state.score(seats[0]) - state.score(second));
        let leader = self.game.name(seats[0]);
        let moves = format!("{} move{}", state.turn, if state.turn == 1 { "" } else { "s" });
        match (lead, state.is_over()) {
            (None, true) => format!("Finished in {moves}"),
            (None, false) => format!("After {moves}"),
            (Some(Points::ZERO), true) => match winners[..] {
                [seat] => format!(
                    "A win for {}, who led before the tiles left were counted",
                    self.game.name(seat)
                ),
                _ => "A tie".to_owned(),
            },
            (Some(Points::ZERO), false) => format!("Level after {moves}"),
            (Some(lead), true) => format!("A win by {lead} for {leader}"),
            (Some(lead), false) => format!("A lead of {lead} for {leader} after {moves}"),
        }
    }

    fn rack(&self, entry: &Entry) -> Tiles {
        let used = match &entry.kind {
            EntryKind::Withdrawn => {
                let play = self.rows.iter().rfind(|row| row.entry.is_move());
                return play.map(|row| row.rack.clone()).unwrap_or_default();
            }
            EntryKind::Exchange(given) if self.shows(entry.seat) => given.known.clone(),
            _ => entry.laid().map(|play| play.spent()).unwrap_or_default(),
        };
        let kept = entry.before.rack(entry.seat).known.without(used.iter());
        kept.iter().filter(|_| self.shows(entry.seat)).chain(used.iter()).collect()
    }
}
