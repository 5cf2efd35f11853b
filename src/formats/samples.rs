//! What tests are made from: seeded games, in which any tiles that fit make a play, and text files.

use crate::game::{
    Direction, Draft, Event, Game, GameKind, IllegalMove, Keyword, Layout, Play, Player, Rack,
    RuleSet, Rules, Setup, StepId,
};
use crate::tiles::{Face, Points, Rng, Seed, Tile, TileSet, Tiles};
use std::time::Duration;

const NAMES: [&str; 4] = ["Ann", "Bob Jr", "Çelik", "Di"];
const TRIES: usize = 200;

/// The same text as different editors save it.
pub fn savings(text: &str) -> Vec<Vec<u8>> {
    let windows = text.replace('\n', "\r\n");
    let wide = |mark: &str, unit: fn(u16) -> [u8; 2]| {
        format!("{mark}{windows}").encode_utf16().flat_map(unit).collect()
    };
    vec![
        text.into(),
        text.trim_end_matches('\n').into(),
        text.replace('\n', "\r").into(),
        format!("\u{feff}{windows}").into(),
        format!("{windows}\r\n\u{1a}").into(),
        wide("\u{feff}", u16::to_le_bytes),
        wide("\u{feff}", u16::to_be_bytes),
    ]
}

#[track_caller]
pub fn assert_refused<T>(outcome: Result<T, impl std::fmt::Display>, cause: &str) {
    let message = outcome.err().expect("it should be refused").to_string();
    assert!(message.contains(cause), "{message:?} lacks {cause:?}");
    assert!(!message.contains(char::is_control), "{message:?}");
}

/// A deal under these rules that nobody has played yet.
pub fn deal(rules: Rules, seats: usize, seed: u64) -> Game {
    start(rules, seats, seed, GameKind::Dealt)
}

fn start(rules: Rules, seats: usize, seed: u64, kind: GameKind) -> Game {
    let players = NAMES[..seats].iter().map(|name| Player::person(name)).collect();
    let setup = Setup::fresh(&rules, seats, Seed(seed));
    let begin = |draft: &mut Draft| {
        draft.push(Event::Recording(kind == GameKind::Record))?;
        draft.deal_hands()
    };
    Game::new(rules, players, setup, kind.clone(), begin).unwrap()
}

/// Adds a step, and says whether the rules allowed it.
pub fn step(game: &mut Game, act: impl FnOnce(&mut Draft) -> Result<(), IllegalMove>) -> bool {
    let mut draft = game.draft();
    let allowed = act(&mut draft).is_ok();
    if allowed {
        let (events, state) = draft.into_parts();
        game.history.advance(events, state);
    }
    allowed
}

/// A two-player game in which so many turns were passed.
pub fn passes(count: usize) -> Game {
    let mut game = deal(Rules::standard(), 2, 1);
    (0..count).for_each(|_| assert!(step(&mut game, |draft| draft.pass())));
    game
}

/// A game of that many steps in one line, with no move made.
pub fn long_line(steps: usize) -> Game {
    let mut game = passes(0);
    for number in 1..steps {
        step(&mut game, |draft| draft.push(Event::Recording(number % 2 == 0)));
    }
    game
}

/// Any rules, tiles and board, dealt or recorded, with side lines, notes and marks.
pub fn game(seed: u64) -> Game {
    let rng = &mut Rng::new(Seed(seed));
    let set =
        pick(rng, &[RuleSet::Standard, RuleSet::Standard, RuleSet::Solitaire, RuleSet::Duplicate]);
    let seats = if set == RuleSet::Standard { pick(rng, &[1, 2, 2, 3, 4]) } else { 1 };
    let tiles =
        pick(rng, &["english", "english", "english-classic", "spanish", "catalan", "polish"]);
    let board = pick(rng, &["standard", "standard", "super"]);
    let (tiles, board) = (TileSet::named(tiles).unwrap(), Layout::named(board).unwrap());
    let rules = Rules {
        hand_size: pick(rng, &[7, 7, 7, 1, 3, 12]),
        ending: pick(rng, Keyword::WORDS).1,
        challenge: pick(rng, Keyword::WORDS).1,
        ..Rules::new(set, seats, tiles.into(), board.into())
    };
    let recorded = set != RuleSet::Duplicate && rng.below(3) == 0;
    let mut game =
        start(rules, seats, seed, if recorded { GameKind::Record } else { GameKind::Dealt });
    for number in 0..pick(rng, &[0, 5, 30, 120]) {
        let cursor = game.history.cursor();
        match rng.below(30) {
            0 => game.history.notes_mut(cursor).push(format!("note {number}")),
            1 => drop(game.history.mark(&format!("mark{number}"), cursor)),
            2 => drop(game.history.undo(1 + rng.below(3))),
            _ => act(&mut game, rng),
        }
    }
    game
}

/// From the root to the cursor.
pub fn line(game: &Game) -> Vec<StepId> {
    game.history.path_to(game.history.cursor())
}

fn pick<T: Copy>(rng: &mut Rng, items: &[T]) -> T {
    items[rng.below(items.len())]
}

fn act(game: &mut Game, rng: &mut Rng) {
    let (mover, is_duplicate) = (game.state().to_move, game.rules.set == RuleSet::Duplicate);
    let (plays, tiles) = ([play(game, rng), play(game, rng)], tiles(game, rng));
    let (roll, recording) = (rng.below(200), game.state().recording);
    step(game, |draft| match (roll, plays) {
        (0, _) => draft.finish(),
        (_, [own, Some(top)]) if is_duplicate => {
            draft.duplicate_turn(own.filter(|_| roll > 20).as_ref(), &top)
        }
        _ if is_duplicate => draft.finish(),
        (1..12, _) => draft.exchange(tiles.into_iter().collect::<Tiles>().into()),
        (12..20, _) => draft.exchange(Rack::of_unknown(tiles.len())),
        (20..30, _) => draft.withdraw(),
        (30..40, _) => draft.challenge_bonus(Points(5)),
        (40..42, _) => draft.overtime(mover, Duration::from_secs(61)),
        (42..50, _) => draft.set_hand(mover, tiles.into_iter().collect()),
        (50..54, _) => draft.fix_draws(tiles),
        (60.., [Some(play), _]) => {
            draft.play(&play, (recording && roll == 60).then_some(Points(1))).map(drop)
        }
        _ => draft.pass(),
    });
}

/// Some of the tiles that the mover holds, or may hold.
fn tiles(game: &Game, rng: &mut Rng) -> Vec<Tile> {
    let (state, rack) = (game.state(), game.state().rack(game.state().to_move));
    let unknown = state.pool().order().iter().copied().take(rack.unknown);
    let mut tiles: Vec<Tile> = rack.known.iter().chain(unknown).collect();
    rng.shuffle(&mut tiles);
    tiles.truncate(1 + rng.below(game.rules.hand_size));
    tiles
}

fn play(game: &Game, rng: &mut Rng) -> Option<Play> {
    let (board, rules) = (game.state().board(), &game.rules);
    let letters: Vec<Tile> = rules.tiles.letters().collect();
    let attempt = |_| {
        let (direction, lane) = (pick(rng, &Direction::BOTH), rng.below(board.side()));
        let places = rng.below(board.side())..board.side();
        let free = places.filter(|&place| board.at(direction.square(lane, place)).is_none());
        let mut play = Play::new(direction, lane);
        for (place, tile) in free.zip(tiles(game, rng)) {
            let letter = if tile.is_blank() { pick(rng, &letters) } else { tile };
            play.put(place, Face::new(letter, tile.is_blank()));
        }
        play.check(board, rules).ok().map(|()| play.turned_to_its_word(board))
    };
    (0..TRIES).find_map(attempt)
}
