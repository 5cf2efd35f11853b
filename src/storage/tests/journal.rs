//! The autosave of a large game.

use super::{NOW, Scratch, damage};
use crate::formats::samples;
use crate::game::{Game, StepId};
use crate::storage::{Autosave, autosave::Resumed};
use crate::tiles::{Rng, Seed};

const SAVE: &str = "home/autosave/1.save";
const JOURNAL: &str = "home/autosave/1.journal";
const SPARE_JOURNAL: &str = "home/autosave/1.spare-journal";

/// A game as it is after each of three changes, all autosaved.
fn three_changes(scratch: &Scratch) -> Vec<Game> {
    let mut games = vec![samples::long_line(1200)];
    for _ in 0..3 {
        let mut game = games[games.len() - 1].clone();
        samples::step(&mut game, |draft| draft.pass());
        games.push(game);
    }
    scratch.shell(&games.iter().collect::<Vec<_>>());
    games
}

fn resume(scratch: &Scratch) -> Resumed {
    Autosave::claim(&scratch.home).1
}

#[test]
fn every_kind_of_change_is_resumed_without_writing_the_game_again() {
    let (scratch, rng) = (Scratch::new(), &mut Rng::new(Seed(1)));
    let mut game = samples::long_line(1200);
    let mut autosave = scratch.shell(&[&game]);
    let whole = std::fs::read(scratch.path(SAVE)).unwrap();
    for round in 0..120 {
        let history = &mut game.history;
        let late = StepId(1100 + rng.below(history.steps().len() - 1100));
        match rng.below(9) {
            0 => history.notes_mut(late).push(format!("note {round}")),
            1 => drop(history.mark(&format!("mark{}", round % 3), late)),
            2 => history.go_to(late),
            3 if late.0 > 1100 => drop(history.delete(late)),
            4 => drop(game.house_words.insert(format!("WORD{round}"), true)),
            5 => drop(history.undo(2)),
            _ if game.state().scoreless.turns < 4 => drop(samples::step(&mut game, |it| it.pass())),
            _ => game.helped ^= true,
        }
        autosave.write(&game, NOW).unwrap();
        if round % 10 == 9 {
            drop(autosave);
            let resumed;
            (autosave, resumed) = Autosave::claim(&scratch.home);
            assert!(resumed.game.as_ref() == Some(&game), "round {round}");
            game = resumed.game.unwrap();
        }
    }
    assert!(std::fs::read(scratch.path(SAVE)).unwrap() == whole);
}

#[test]
fn a_cut_journal_gives_the_changes_before_the_cut_and_says_so() {
    let scratch = Scratch::new();
    let games = three_changes(&scratch);
    let journal = std::fs::read(scratch.path(JOURNAL)).unwrap();
    let entry = journal.len() / 3;
    for cut in (0..journal.len()).step_by(97) {
        scratch.put(JOURNAL, &journal[..cut]);
        scratch.put(SPARE_JOURNAL, &journal[..cut / entry * entry]);
        let resumed = resume(&scratch);
        assert!(resumed.game.as_ref() == Some(&games[cut / entry]), "cut at {cut}");
        assert_eq!(resumed.notices.concat().contains("cut short"), cut % entry > 0, "cut at {cut}");
    }
    let (mut autosave, resumed) = Autosave::claim(&scratch.home);
    let mut game = resumed.game.unwrap();
    game.title = Some("Carried on".into());
    autosave.write(&game, NOW).unwrap();
    drop(autosave);
    assert!(resume(&scratch).game == Some(game));
}

#[test]
fn a_damaged_journal_is_set_aside_and_said_to_be() {
    let scratch = Scratch::new();
    let games = three_changes(&scratch);
    let damaged = damage(&scratch.path(JOURNAL));
    std::fs::remove_file(scratch.path(SPARE_JOURNAL)).unwrap();
    let resumed = resume(&scratch);
    assert!(resumed.game.as_ref() == Some(&games[1]) && resumed.notices[0].contains("damaged"));
    assert_eq!(std::fs::read(scratch.path(&format!("{JOURNAL}.aside-1"))).unwrap(), damaged);
}

#[test]
fn a_missing_or_cut_journal_is_made_up_for_by_its_copy_or_else_reported() {
    let scratch = Scratch::new();
    let games = three_changes(&scratch);
    let journal = std::fs::read(scratch.path(JOURNAL)).unwrap();
    scratch.put(JOURNAL, &journal[..journal.len() / 3]);
    assert!(resume(&scratch).game.as_ref() == games.last());
    for missing in [JOURNAL, SAVE] {
        std::fs::remove_file(scratch.path(missing)).unwrap();
        assert!(resume(&scratch).game.as_ref() == games.last(), "{missing}");
    }

    let scratch = Scratch::new();
    three_changes(&scratch);
    [JOURNAL, SPARE_JOURNAL].iter().for_each(|it| std::fs::remove_file(scratch.path(it)).unwrap());
    assert!(resume(&scratch).notices[0].contains("journal is missing"));
}

#[test]
fn the_spare_and_the_journal_make_up_for_a_damaged_save() {
    let scratch = Scratch::new();
    let games = three_changes(&scratch);
    damage(&scratch.path(SAVE));
    assert!(resume(&scratch).notices[0].contains("`load recent-1`"));
    assert!(scratch.load("recent-1") == games[3]);
}

#[test]
fn a_journal_left_from_another_game_is_ignored() {
    let (scratch, next) = (Scratch::new(), samples::passes(1));
    three_changes(&scratch);
    let journal = std::fs::read(scratch.path(JOURNAL)).unwrap();
    scratch.shell(&[&next]);
    scratch.put(JOURNAL, journal);
    assert!(resume(&scratch).game == Some(next));
}

#[test]
fn loading_an_autosave_by_its_path_includes_the_journal() {
    let scratch = Scratch::new();
    let games = three_changes(&scratch);
    assert!(scratch.load(scratch.path(SAVE).to_str().unwrap()) == games[3]);
}
