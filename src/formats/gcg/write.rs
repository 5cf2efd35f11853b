//! Writing a line of play as GCG, in the forms that every other program takes.

use super::{description, free_text, stand_in};
use crate::formats::account::{Account, Row};
use crate::formats::portable::{self, TileWriter};
use crate::game::Rows;
use crate::game::{Board, Entry, EntryKind, Game, LexiconId, Play, Seat, StepId};
use crate::tiles::{Points, Tiles};

/// Opens the note that gives the player's own play in duplicate.
pub const OWN_PLAY: &str = "tilerack own play:";

/// The note on a pass that was the price of a challenge.
pub const LOST_TURN: &str = "tilerack: this turn was lost to a challenge";

/// `steps` run from the root. `lexicon` is the name of the game's word list.
pub fn write(game: &Game, steps: &[StepId], lexicon: &str) -> String {
    // Macondo and Woogles know Catalan's long tiles only without brackets.
    let tiles = &game.rules.tiles;
    let brackets = portable::tile_set_name(tiles).is_none_or(|name| name != "catalan");
    record(&Account::new(game, steps), lexicon, TileWriter { tiles, brackets })
}

/// With every long tile in brackets, which MAGPIE needs.
pub fn write_bracketed(game: &Game, steps: &[StepId], lexicon: &str) -> String {
    let writer = TileWriter { tiles: &game.rules.tiles, brackets: true };
    record(&Account::new(game, steps), lexicon, writer)
}

fn record(account: &Account, lexicon: &str, writer: TileWriter) -> String {
    let nicknames = distinct(account.game, "_", nickname);
    // A guess must not come back as a fact.
    let lexicon = if account.game.lexicon_guessed { "" } else { lexicon };
    let lexicon = account.game.missing_lexicon.as_deref().unwrap_or(lexicon);
    let mut lines = header(account, &nicknames, lexicon);
    for (row, known) in account.rows.iter().zip(known_racks(account)) {
        let entry = &row.entry;
        let shown = Shown::of(entry, &known, account);
        lines.push(format!(">{}: {}", nicknames[entry.seat.0], event(entry, &shown, writer)));
        lines.extend(shown.has_stand_ins.then(|| stand_in::note(&writer.hand(&known))));
        lines.extend(entry.is_lost_turn.then(|| format!("#note {LOST_TURN}")));
        lines.extend(own_play(entry, writer));
        lines.extend(row.all_notes().map(|note| format!("#note {}", free_text::guarded(note))));
    }
    let last = account.last_state();
    let rack = writer.hand(&account.shown_rack(last, last.to_move).known);
    if !last.is_over() && !rack.is_empty() {
        lines.push(format!("#rack{} {rack}", player_number(last.to_move, account)));
    }
    lines.join("\n") + "\n"
}

/// Quackle and MAGPIE have `#player1` move first, so the numbers begin with whoever did.
fn player_number(seat: Seat, account: &Account) -> usize {
    let seats = account.game.players.len();
    (seat.0 + seats - account.first_seat().0) % seats + 1
}

fn header(account: &Account, nicknames: &[String], lexicon: &str) -> Vec<String> {
    let (game, rules) = (account.game, &account.game.rules);
    let pragma = |name, value: &str| {
        let value = free_text::guarded(value);
        (!value.is_empty()).then(|| format!("#{name} {value}"))
    };
    // Other programs stop at a word list or a tile set that they have never heard of.
    let is_own_list = game.missing_lexicon.is_some()
        || matches!(game.word_list, LexiconId::Installed(_) | LexiconId::File(_));
    let distribution =
        portable::tile_set_name(&rules.tiles).filter(|name| name != "english-classic");

    let names = distinct(game, " ", free_text::guarded);
    let player = |seat: Seat| {
        format!("#player{} {} {}", player_number(seat, account), nicknames[seat.0], names[seat.0])
    };
    let mut players: Vec<String> = game.state().seats().map(player).collect();
    tiny_sort::stable::sort(&mut players);

    let mut lines = vec!["#character-encoding UTF-8".to_owned()];
    lines.extend(players);
    lines.extend(pragma("title", game.title.as_deref().unwrap_or_default()));
    lines.extend(description::lines(account, distribution.is_some()));
    lines.extend(pragma("lexicon", lexicon).filter(|_| is_own_list));
    let distribution = if !portable::tiles_go_unsaid(rules, lexicon) { distribution } else { None };
    lines.extend(distribution.and_then(|name| pragma("tile-distribution", &name)));
    lines.extend(portable::board_name(&rules.layout).and_then(|name| pragma("board-layout", name)));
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

/// What is known of the rack for each row. Where a row that lays nothing has none, the tiles of
/// the player's next move were held then too.
fn known_racks(account: &Account) -> Vec<Tiles> {
    let mut racks: Vec<Tiles> = account.rows.iter().map(|row| row.rack.clone()).collect();
    let mut next = vec![Tiles::default(); account.game.players.len()];
    for (Row { entry, .. }, rack) in account.rows.iter().zip(&mut racks).rev() {
        let Seat(seat) = entry.seat;
        if rack.is_empty() && needs_any_rack(entry) {
            rack.clone_from(&next[seat]);
        }
        if entry.is_move() || entry.kind == EntryKind::Withdrawn {
            next[seat].clone_from(rack);
        }
    }
    racks
}

fn needs_any_rack(entry: &Entry) -> bool {
    matches!(entry.kind, EntryKind::Pass | EntryKind::ChallengeBonus | EntryKind::TimePenalty)
}

/// The tiles that a line gives, stand-ins included.
struct Shown {
    rack: Tiles,
    exchanged: Tiles,
    has_stand_ins: bool,
}

impl Shown {
    fn of(entry: &Entry, known: &Tiles, account: &Account) -> Shown {
        let filled =
            |count| stand_in::filled(known, count, entry.before.board(), &account.game.rules.tiles);
        let (rack, exchanged, has_stand_ins) = match &entry.kind {
            EntryKind::Exchange(given) if given.unknown == 0 && account.shows(entry.seat) => {
                (known.clone(), given.known.clone(), false)
            }
            EntryKind::Exchange(given) => {
                let rack = filled(given.len());
                (rack.clone(), rack.in_reading_order().take(given.len()).collect(), true)
            }
            _ if known.is_empty() && needs_any_rack(entry) => (filled(1), Tiles::default(), true),
            _ => (known.clone(), Tiles::default(), false),
        };
        Shown { has_stand_ins: has_stand_ins && !rack.is_empty(), rack, exchanged }
    }
}

fn event(entry: &Entry, shown: &Shown, writer: TileWriter) -> String {
    let (mut points, mut total) = (entry.points, entry.total);
    let (board, rack) = (entry.before.board(), writer.hand(&shown.rack));
    let body = match &entry.kind {
        EntryKind::Play(play) => format!("{rack} {}", placement(play, board, writer)),
        EntryKind::Duplicate { top, top_score, .. } => {
            (points, total) = (*top_score, entry.before.top_total + *top_score);
            format!("{rack} {}", placement(top, board, writer))
        }
        // Only a record with more tiles than the set has can run out of stand-ins.
        EntryKind::Exchange(given) if shown.exchanged.len() < given.len() => {
            format!("{rack} -{}", given.len())
        }
        EntryKind::Exchange(_) => format!("{rack} -{}", writer.hand(&shown.exchanged)),
        EntryKind::Pass | EntryKind::ChallengeLost => format!("{rack} -"),
        EntryKind::Withdrawn => format!("{rack} --"),
        EntryKind::ChallengeBonus => format!("{rack} (challenge)"),
        EntryKind::TimePenalty => format!("{rack} (time)"),
        EntryKind::OutBonus(left) => format!(" ({})", writer.hand(left)),
        EntryKind::HandPenalty(left) => format!("{0} ({0})", writer.hand(left)),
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

fn own_play(entry: &Entry, writer: TileWriter) -> Option<String> {
    let EntryKind::Duplicate { own, .. } = &entry.kind else { return None };
    let own = own.map_or("-".to_owned(), |own| placement(&own, entry.before.board(), writer));
    Some(format!("#note {OWN_PLAY} {own} {:+}", entry.points.0))
}

/// With a dot for each tile that is on the board already.
fn placement(play: &Play, board: &Board, writer: TileWriter) -> String {
    let word = play.word(board);
    let labels = word.iter().map(|&(square, face)| match board.at(square) {
        Some(_) => ".".to_owned(),
        None => writer.tiles.face_label(face),
    });
    format!("{} {}", Rows::Numbers.coordinate(word[0].0, play.direction()), writer.join(labels))
}
