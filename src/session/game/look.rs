//! Looking at the board, the hand, the bag and the log.

use crate::game::Game;
use crate::session::current::Current;
use crate::session::describe::moves::log_rows;
use crate::session::describe::position::{arrival, coming, held, names, scene, shown_tiles};
use crate::session::reply::{Log, Reply, Scene, Unseen};
use crate::storage::{BoardStyle, Settings};
use crate::tiles::{Rng, Seed, Tile};

pub fn board(current: &Current, settings: &Settings, style: Option<BoardStyle>) -> Reply {
    let scene = Scene { style: style.unwrap_or(settings.style), ..scene(current, settings) };
    Reply::from(arrival(current.game())).showing(scene)
}

pub fn shuffle(current: &mut Current) -> Reply {
    let seat = current.game().state().to_move;
    let before = shown_tiles(current, seat);
    let mut order = before.clone();
    let mut rng = Rng::new(
        before
            .iter()
            .fold(current.game().seed(), |seed: Seed, tile| seed.part(tile.index() as u64)),
    );
    while order == before && before.iter().any(|&tile| tile != before[0]) {
        rng.shuffle(&mut order);
    }
    current.memory.shuffled = Some((current.game().state().clone(), order));
    held(current, seat).into()
}

pub fn unseen(game: &Game) -> Unseen {
    let (state, set) = (game.state(), &game.rules.tiles);
    let unseen = game.view().unseen;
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
        order: coming(game),
        hands: game.revealed.then(hands),
        counts: kinds
            .iter()
            .map(|&tile| (set.label(tile).to_owned(), unseen.count(tile)))
            .collect(),
        players: names(game),
    }
}

pub fn reveal(current: &mut Current, on: bool) -> Reply {
    current.game_mut().revealed = on;
    if !on {
        return Reply::done("Hands and the bag's order are hidden again.");
    }
    let unseen = Unseen { counts: Vec::new(), ..unseen(current.game()) };
    let note = match unseen.order {
        Some(_) => "They stay on show until `reveal off`.",
        None => "Some tiles are unknown, so the bag has no order to show.",
    };
    Reply::from(unseen).noting([note.to_owned()])
}

pub fn log(game: &Game) -> Reply {
    let history = &game.history;
    let path = history.path_to(history.cursor());
    let entries = game.entries(&path);
    let mut turns = log_rows(game, &entries);
    let mut opening_notes = Vec::new();
    for id in path {
        // Notes go under the last row of their step, or of the nearest step before it.
        let row = entries.partition_point(|entry| entry.step <= id).checked_sub(1);
        let notes = row.map_or(&mut opening_notes, |row| &mut turns[row].notes);
        notes.extend(history.step(id).notes.iter().cloned());
    }
    let opening_notes = opening_notes.into_iter().map(|note| format!("Note on the game: {note}"));
    Reply::from(Log { turns, alone: game.players.len() == 1 }).noting(opening_notes)
}
