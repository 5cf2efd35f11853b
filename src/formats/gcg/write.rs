//! Writing a line of play as GCG, in the forms that every other program takes.

use super::{description, free_text};
use crate::formats::account::{Account, Row};
use crate::game::{Board, Entry, EntryKind, Game, Layout, Play, Seat, StepId, WordList};
use crate::tiles::{Hand, Points, TileSet};

/// Opens the note that gives the player's own play in duplicate.
pub const OWN_PLAY: &str = "tilerack own play:";

/// `steps` run from the root. `lexicon` is the name of the game's word list.
pub fn write(game: &Game, steps: &[StepId], lexicon: &str) -> String {
    let account = Account::new(game, steps);
    let nicknames = distinct(game, "_", nickname);
    let mut lines = header(&account, &nicknames, lexicon);
    for (row, rack) in account.rows.iter().zip(racks(&account)) {
        let tiles = &game.rules.tiles;
        let event = event(&row.entry, &tiles.write_hand(&rack), tiles);
        lines.push(format!(">{}: {event}", nicknames[row.entry.seat.0]));
        lines.extend(own_play(&row.entry, tiles));
        lines.extend(row.notes.iter().map(|note| format!("#note {}", free_text::guarded(note))));
    }
    let last = account.last_state();
    let rack = game.rules.tiles.write_hand(&account.shown_rack(last, last.to_move).known);
    if !last.is_over() && !rack.is_empty() {
        lines.push(format!("#rack{} {rack}", last.to_move.0 + 1));
    }
    lines.join("\n") + "\n"
}

fn header(account: &Account, nicknames: &[String], lexicon: &str) -> Vec<String> {
    let game = account.game;
    let (tiles, layout) = (&*game.rules.tiles, &*game.rules.layout);
    let pragma = |name, value: &str| {
        let value = free_text::guarded(value);
        (!value.is_empty()).then(|| format!("#{name} {value}"))
    };
    // Other programs stop at a word list or a tile set that they have never heard of.
    let is_own_list = matches!(game.word_list, WordList::Installed(_) | WordList::File(_));
    let well_known =
        tiles.name() != "english-classic" && TileSet::named(tiles.name()).as_ref() == Some(tiles);
    let distribution = tiles.name().replace('-', "_");
    let is_super = Layout::named("super").as_ref() == Some(layout);

    let mut lines = vec!["#character-encoding UTF-8".to_owned()];
    let names = distinct(game, " ", free_text::guarded);
    let players = (1..).zip(nicknames.iter().zip(names));
    lines.extend(players.map(|(number, (nick, name))| format!("#player{number} {nick} {name}")));
    lines.extend(pragma("title", game.title.as_deref().unwrap_or_default()));
    lines.extend(description::lines(account, well_known));
    lines.extend(pragma("lexicon", lexicon).filter(|_| is_own_list));
    lines.extend(
        pragma("tile-distribution", &distribution)
            .filter(|_| well_known && distribution != "english"),
    );
    lines.extend(pragma("board-layout", "SuperCrosswordGame").filter(|_| is_super));
    lines
}

fn nickname(name: &str) -> String {
    free_text::restored(name).replace(|c: char| c.is_whitespace() || ":#>".contains(c), "_")
}

/// The players' names as `spell` writes them, numbered where two would be the same.
fn distinct(game: &Game, joint: &str, spell: impl Fn(&str) -> String) -> Vec<String> {
    let mut names: Vec<String> = Vec::new();
    for (number, player) in (1..).zip(&game.players) {
        let mut name = spell(&player.name);
        if name.is_empty() {
            name = format!("Player{joint}{number}");
        }
        while names.contains(&name) {
            name += &format!("{joint}{number}");
        }
        names.push(name);
    }
    names
}

/// The rack for each row. Other programs insist on one for a pass, and the tiles of the player's
/// next turn were held then too.
fn racks(account: &Account) -> Vec<Hand> {
    let mut racks: Vec<Hand> = account.rows.iter().map(|row| row.rack.clone()).collect();
    let mut next = vec![Hand::default(); account.game.players.len()];
    for (Row { entry, .. }, rack) in account.rows.iter().zip(&mut racks).rev() {
        let Seat(seat) = entry.seat;
        match &entry.kind {
            EntryKind::Pass if rack.is_empty() => rack.clone_from(&next[seat]),
            EntryKind::Exchange(given) if rack.is_empty() => rack.clone_from(&given.known),
            _ => {}
        }
        if entry.is_move() {
            next[seat].clone_from(rack);
        }
    }
    racks
}

/// An empty rack leaves two spaces, which Macondo and MAGPIE need before `(challenge)`.
fn event(entry: &Entry, rack: &str, tiles: &TileSet) -> String {
    let (mut points, mut total) = (entry.points, entry.total);
    let board = entry.before.board();
    let body = match &entry.kind {
        EntryKind::Play(play) => format!("{rack} {}", placement(play, board, tiles)),
        EntryKind::Duplicate { top, top_score, .. } => {
            (points, total) = (*top_score, entry.before.top_total + *top_score);
            format!("{rack} {}", placement(top, board, tiles))
        }
        EntryKind::Exchange(given) if given.unknown > 0 => format!("{rack} -{}", given.len()),
        EntryKind::Exchange(given) => format!("{rack} -{}", tiles.write_hand(&given.known)),
        EntryKind::Pass | EntryKind::ChallengeLost => format!("{rack} -"),
        EntryKind::Withdrawn => format!("{rack} --"),
        EntryKind::ChallengeBonus => format!("{rack} (challenge)"),
        EntryKind::TimePenalty => format!("{rack} (time)"),
        EntryKind::OutBonus(left) => format!(" ({})", tiles.write_hand(left)),
        EntryKind::HandPenalty(left) => format!("{0} ({0})", tiles.write_hand(left)),
    };
    let is_loss = matches!(
        entry.kind,
        EntryKind::Withdrawn | EntryKind::TimePenalty | EntryKind::HandPenalty(_)
    );
    if is_loss && points == Points::ZERO {
        return format!("{body} -0 {total}");
    }
    format!("{body} {:+} {total}", points.0)
}

fn own_play(entry: &Entry, tiles: &TileSet) -> Option<String> {
    let EntryKind::Duplicate { own, .. } = &entry.kind else { return None };
    let own = own.map_or("-".to_owned(), |own| placement(&own, entry.before.board(), tiles));
    Some(format!("#note {OWN_PLAY} {own} {:+}", entry.points.0))
}

/// With a dot for each tile that is on the board already.
fn placement(play: &Play, board: &Board, tiles: &TileSet) -> String {
    let word = play.word(board);
    let labels = word.iter().map(|&(square, face)| match board.at(square) {
        Some(_) => ".".to_owned(),
        None => tiles.face_label(face),
    });
    format!("{} {}", word[0].0.coordinate(play.direction()), tiles.join(labels))
}
