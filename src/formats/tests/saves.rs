use super::{assert_refused, record};
use crate::formats::envelope::{self, Kind};
use crate::formats::{samples, save};
use crate::game::{Event, Game, GameKind, LexiconId, Move, Puzzle, PuzzleKind, Rack, Seat, StepId};
use crate::tiles::{Points, Rng, Seed, Tile};
use jiff::Timestamp;

fn saved(game: &Game) -> Vec<u8> {
    save::write(game, Timestamp::UNIX_EPOCH)
}

#[test]
fn saving_and_loading_changes_nothing() {
    for seed in 0..150 {
        let game = samples::game(seed);
        assert!(save::read(&saved(&game)).unwrap() == game, "seed {seed}");
    }
    let puzzle = Puzzle { kind: PuzzleKind::Top, seed: Some(Seed(3)), answer: Move::Pass };
    for mode in [
        GameKind::Daily { date: jiff::civil::date(2030, 2, 28), short: false },
        GameKind::Puzzle(puzzle),
    ] {
        let mut game = record("oddities").game;
        (game.kind, game.helped, game.title) = (mode, true, Some("Final".into()));
        game.word_list = LexiconId::File("lists/club.txt".into());
        game.house_words.insert("ZEN".into(), true);
        assert!(save::read(&saved(&game)).unwrap() == game);
    }
}

#[test]
fn a_bag_that_a_record_swelled_beyond_the_set_still_loads() {
    let text = ">a: ZZZZ 8H ZZZZ +80 80\n>a: ZZZZ -- -80 0\n>b: - +0 0\n>a: ZZZZ -ZZZZ +0 0";
    let game = super::read_record(text).unwrap().game;
    assert!(game.state().pool().len() > game.rules.tiles.size());
    assert!(save::read(&saved(&game)).unwrap() == game);
}

#[test]
fn every_flipped_bit_and_every_cut_is_noticed() {
    let good = saved(&samples::passes(2));
    for at in 0..good.len() {
        assert!(save::read(&good[..at]).is_err(), "cut at {at}");
        for bit in 0..8 {
            let mut bad = good.clone();
            bad[at] ^= 1 << bit;
            assert!(save::read(&bad).is_err_and(|error| !error.is_newer()), "byte {at}");
        }
    }
    assert_refused(save::read(&[&good[..], b"\n"].concat()), "damaged");
}

#[test]
fn a_newer_version_and_another_kind_of_file_say_so() {
    assert_refused(
        save::read(&envelope::frame(Kind::Save, Kind::Save.version() + 1, b"anything")),
        "newer version",
    );
    assert_refused(save::read(&envelope::seal(Kind::Stats, &0)), "not a saved game");
}

#[test]
fn an_impossible_game_is_refused_though_its_checksum_is_right() {
    let (seat, [a, z]) = (Seat(0), [1, 26].map(Tile::from_index));
    let Event::Play { play, score, .. } = record("plain").game.history.step(StepId(2)).events[0]
    else {
        panic!("the second step is a play")
    };
    for event in [
        Event::Pass { seat: Seat(1) },
        Event::Pass { seat: Seat(9) },
        Event::Play { seat, play, score },
        Event::Withdrawn { points: Points(-10) },
        Event::Draw { seat, tiles: Rack::of_unknown(1) },
        Event::Exchange { seat, tiles: Rack { known: [z, z].into_iter().collect(), unknown: 0 } },
        Event::DrawsFixed(vec![Tile::from_index(40)]),
        Event::BagShuffled(vec![a]),
        Event::TimePenalty { seat, points: Points(i32::MIN) },
    ] {
        let mut game = samples::passes(0);
        game.history.attach(StepId::ROOT, vec![event], game.state().clone());
        assert_refused(save::read(&saved(&game)), "damaged");
    }
}

#[test]
fn a_changed_payload_is_refused_or_is_a_game_that_saves_again() {
    let rng = &mut Rng::new(Seed(1));
    let good = saved(&record("phonies").game);
    for _ in 0..3000 {
        let mut payload = envelope::payload(Kind::Save, &good).unwrap().to_vec();
        let at = rng.below(payload.len());
        payload[at] = [0, 1, 2, 9, 0x80, 251, 253, 255][rng.below(8)];
        if let Ok(game) = save::read(&envelope::frame(Kind::Save, Kind::Save.version(), &payload)) {
            assert!(save::read(&saved(&game)).unwrap() == game, "byte {at}");
        }
    }
}

#[test]
fn a_line_of_a_hundred_thousand_steps_needs_no_stack() {
    let work = || {
        let game = samples::long_line(100_000);
        let bytes = saved(&game);
        assert!(bytes.len() < 100_000 * 14);
        let again = save::read(&bytes).unwrap();
        assert!(again == game && again.contains(&game));
    };
    std::thread::Builder::new().stack_size(256 << 10).spawn(work).unwrap().join().unwrap();
}

#[test]
fn every_position_is_the_replay_of_its_line_wherever_the_cursor_is() {
    for seed in 0..40 {
        let mut game = samples::game(seed);
        let middle = StepId(game.history.steps().len() / 2);
        game.history.delete(middle);
        let history = &game.history;
        let mut states = vec![history.state_at(StepId::ROOT)];
        for step in &history.steps()[1..] {
            let mut state = states[step.parent.unwrap().0].clone();
            step.events.iter().for_each(|event| state.apply(event, &game.rules).unwrap());
            states.push(state);
        }
        assert!(*history.state() == states[history.cursor().0], "seed {seed}");
        for (index, state) in states.iter().enumerate() {
            assert!(history.state_at(StepId(index)) == *state, "seed {seed}, step {index}");
        }
    }
}
