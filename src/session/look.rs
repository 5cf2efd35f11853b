//! Looking at the game: the board, hand, bag and log. Secrets are left out here.

use super::library::list_name;
use super::reply::{Cgp, Held, Log, Reply, Scene, SeatScene, Standing, Unseen};
use super::wording::capitalised;
use super::{Code, Result, Session};
use crate::formats::cgp;
use crate::formats::text::excerpt;
use crate::game::{Finish, GameKind, Keyword, Seat, StepId};
use crate::storage::BoardStyle;
use crate::tiles::{Rng, Seed, Tile};

/// Enough for the moves listed beside the board.
const RECENT_STEPS: usize = 6;

impl Session {
    pub(super) fn standing(&self) -> Standing {
        let (game, state) = (&self.game, self.game.state());
        let rack = state.deduced_rack(state.to_move);
        Standing {
            board: cgp::board(state.board(), &game.rules.tiles),
            hand: game.rules.tiles.write_hand(&rack.known),
            unknown: rack.unknown,
            scores: state.scores(),
            bag: state.bag_count(),
            turn: state.turn,
            to_move: state.to_move,
            over: state.is_over(),
            players: self.names(),
            rules: game.rules.set.word(),
            lexicon: list_name(&game.word_list),
            challenge: game.rules.challenge.word(),
            scoreless: state.scoreless,
        }
    }

    pub fn names(&self) -> Vec<String> {
        self.game.players.iter().map(|player| player.name.clone()).collect()
    }

    /// A player by name, by the start of it, or by seat from 1.
    pub(super) fn seat_of(&self, name: &str) -> Result<Seat> {
        let (names, typed) = (self.names(), name.to_lowercase());
        let only = |fits: &dyn Fn(&str) -> bool| {
            let mut seats = (0..names.len()).filter(|&seat| fits(&names[seat].to_lowercase()));
            seats.next().filter(|_| seats.next().is_none())
        };
        let numbered =
            || name.parse::<usize>().ok()?.checked_sub(1).filter(|&seat| seat < names.len());
        let seat = only(&|known| known == typed)
            .or_else(numbered)
            .or_else(|| only(&|known| known.starts_with(&typed)));
        seat.map(Seat).ok_or_else(|| {
            Code::NotFound.because(format!(
                "there is no player `{}`; use one of {}, or a seat's number",
                excerpt(name),
                names.join(", ")
            ))
        })
    }

    pub fn scene(&self) -> Scene {
        let (game, state) = (&self.game, self.game.state());
        let tiles = &game.rules.tiles;
        let seat_scene = |seat| {
            let rack = state.deduced_rack(seat).known;
            let shown = (game.revealed || self.game.open_puzzle().is_some())
                && seat != state.to_move
                && !rack.is_empty();
            SeatScene {
                name: game.name(seat).to_owned(),
                score: state.score(seat),
                hand: shown.then(|| tiles.write_hand(&rack)),
            }
        };
        let back =
            std::iter::successors(Some(game.history.cursor()), |&id| game.history.step(id).parent);
        let mut steps: Vec<StepId> = back.take(RECENT_STEPS).collect();
        steps.reverse();
        Scene {
            style: self.settings.style,
            rules: game.rules.clone(),
            title: self.title(),
            board: state.board().clone(),
            marked: state.last_play,
            seats: state.seats().map(seat_scene).collect(),
            to_move: (!state.is_over()).then_some(state.to_move),
            hand: Some(self.shown_tiles(state.to_move)),
            unknown: state.deduced_rack(state.to_move).unknown,
            bag: state.bag_count(),
            coming: self.coming(),
            turn: state.turn,
            answered: state.finish == Some(Finish::Answered),
            top_total: game.top_total(),
            recent: self.log_rows(&game.entries(&steps)),
        }
    }

    fn title(&self) -> String {
        let game = &self.game;
        match &game.kind {
            GameKind::Daily { date, .. } => format!("Daily {date}"),
            GameKind::Puzzle(puzzle) => super::puzzle::task(puzzle.kind).to_owned(),
            GameKind::Lesson => "Tutorial".to_owned(),
            GameKind::Sheet => "Score sheet".to_owned(),
            GameKind::Record => game.title.clone().unwrap_or_else(|| "Recorded game".to_owned()),
            GameKind::Position => "Position".to_owned(),
            GameKind::Dealt | GameKind::Duplicate => capitalised(game.rules.set.word()),
        }
    }

    /// The bag's order, if it is on show. With unknown tiles in a hand it would be an invention.
    fn coming(&self) -> Option<String> {
        let state = self.game.state();
        (self.game.revealed && state.is_fully_known() && !state.recording)
            .then(|| self.game.rules.tiles.write_tiles(state.pool().order().iter().copied()))
    }

    fn shown_tiles(&self, seat: Seat) -> Vec<Tile> {
        let state = self.game.state();
        match self.recall(&self.memory.shuffled).filter(|_| seat == state.to_move) {
            Some(order) => order.clone(),
            None => state.deduced_rack(seat).known.in_reading_order().collect(),
        }
    }

    pub(super) fn board(&self, style: Option<BoardStyle>) -> Reply {
        let scene = Scene { style: style.unwrap_or(self.settings.style), ..self.scene() };
        Reply::from(self.arrival()).showing(scene)
    }

    pub(super) fn held(&self, seat: Seat) -> Held {
        let (rack, set) = (self.game.state().deduced_rack(seat), &self.game.rules.tiles);
        let order = self.shown_tiles(seat);
        Held {
            hand: set.write_hand(&rack.known),
            unknown: rack.unknown,
            order: set.write_tiles(order.iter().copied()),
            owner: (!self.game.people().eq([seat])).then(|| self.game.name(seat).to_owned()),
            tiles: order
                .iter()
                .map(|&tile| (set.label(tile).to_owned(), set.value(tile)))
                .collect(),
        }
    }

    pub(super) fn shuffle(&mut self) -> Reply {
        let seat = self.game.state().to_move;
        let before = self.shown_tiles(seat);
        let mut order = before.clone();
        let mut rng = Rng::new(
            before.iter().fold(self.game.seed(), |seed: Seed, tile| seed.part(tile.index() as u64)),
        );
        while order == before && before.iter().any(|&tile| tile != before[0]) {
            rng.shuffle(&mut order);
        }
        self.memory.shuffled = Some((self.game.state().clone(), order));
        self.held(seat).into()
    }

    pub(super) fn unseen(&self) -> Unseen {
        let (state, set) = (self.game.state(), &self.game.rules.tiles);
        let unseen = self.game.view().unseen;
        let blanks = unseen.count(Tile::BLANK);
        let vowels = unseen.iter().filter(|&tile| !tile.is_blank() && set.is_vowel(tile)).count();
        let mut kinds: Vec<Tile> = unseen.in_reading_order().collect();
        kinds.dedup();
        let hands =
            || state.seats().map(|seat| set.write_hand(&state.deduced_rack(seat).known)).collect();
        Unseen {
            bag: state.bag_count(),
            unseen: set.write_hand(&unseen),
            vowels,
            consonants: unseen.len() - vowels - blanks,
            blanks,
            order: self.coming(),
            hands: self.game.revealed.then(hands),
            counts: kinds
                .iter()
                .map(|&tile| (set.label(tile).to_owned(), unseen.count(tile)))
                .collect(),
            players: self.names(),
        }
    }

    pub(super) fn reveal(&mut self, on: bool) -> Reply {
        self.game_mut().revealed = on;
        if !on {
            return Reply::done("Hands and the bag's order are hidden again.");
        }
        let unseen = Unseen { counts: Vec::new(), ..self.unseen() };
        let note = match unseen.order {
            Some(_) => "They stay on show until `reveal off`.",
            None => "Some tiles are unknown, so the bag has no order to show.",
        };
        Reply::from(unseen).noting([note.to_owned()])
    }

    pub(super) fn log(&self) -> Reply {
        let history = &self.game.history;
        let path = history.path_to(history.cursor());
        let entries = self.game.entries(&path);
        let mut turns = self.log_rows(&entries);
        let mut opening_notes = Vec::new();
        for id in path {
            // Notes go under the last row of their step, or of the nearest step before it.
            let row = entries.partition_point(|entry| entry.step <= id).checked_sub(1);
            let notes = row.map_or(&mut opening_notes, |row| &mut turns[row].notes);
            notes.extend(history.step(id).notes.iter().cloned());
        }
        let opening_notes =
            opening_notes.into_iter().map(|note| format!("Note on the game: {note}"));
        Reply::from(Log { turns, alone: self.game.players.len() == 1 }).noting(opening_notes)
    }

    pub(super) fn cgp(&self) -> Reply {
        let shown = |seat| seat == self.game.state().to_move || !self.game.keeps_secrets();
        Cgp { cgp: cgp::write(&self.game, shown) }.into()
    }
}
