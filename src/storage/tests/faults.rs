//! Fault injection: each write, sync, rename and removal fails in turn, and nothing is lost.

use super::shelves::{lexicon, outcome, puzzle};
use super::{NOW, Scratch};
use crate::formats::samples;
use crate::game::Game;
use crate::storage::disk::{Call, faults};
use crate::storage::{Autosave, Home, Place, Settings, StorageError, files};
use crate::words::Lexicon;
use std::cell::Cell;
use std::rc::Rc;

/// Does the work again and again, with the first call failing, then the second, and so on. Each
/// fails alone, and then with all that follow it, as when the disk fills or the process dies.
/// `check` is told whether the work said that it had succeeded.
fn fail_each_call<Prepared>(
    prepare: impl Fn(&Scratch) -> Prepared,
    work: impl Fn(&Scratch, Prepared) -> Result<(), StorageError>,
    check: impl Fn(&Scratch, bool),
) {
    for lasting in [false, true] {
        for first in 1.. {
            let scratch = Scratch::new();
            let prepared = prepare(&scratch);
            let calls = Rc::new(Cell::new(0));
            let counted = calls.clone();
            let fails = move |_| {
                counted.set(counted.get() + 1);
                counted.get() == first || (lasting && counted.get() > first)
            };
            let outcome = faults::during(fails, || work(&scratch, prepared));
            check(&scratch, outcome.is_ok());
            if calls.get() < first {
                assert!(outcome.is_ok() && first > 2, "the work should write, and succeed");
                break;
            }
        }
    }
}

/// What is read back is the old or the new, and the new if the change said that it succeeded.
fn old_or_new<T: PartialEq + std::fmt::Debug>(
    prepare: impl Fn(&Scratch),
    change: impl Fn(&Home) -> Result<(), StorageError>,
    read: impl Fn(&Home) -> T,
) {
    let clean = Scratch::new();
    prepare(&clean);
    let old = read(&clean.home);
    change(&clean.home).unwrap();
    let new = read(&clean.home);
    assert_ne!(old, new);
    let check = |scratch: &Scratch, succeeded: bool| {
        let found = read(&scratch.home);
        assert!(found == new || (found == old && !succeeded), "{found:?}");
    };
    fail_each_call(prepare, |scratch, ()| change(&scratch.home), check);
}

/// Whether the next start resumes each of these games or lists it.
fn can_open(scratch: &Scratch, wanted: &[&Game]) -> bool {
    let resumed = Autosave::claim(&scratch.home).1.game;
    let listed = scratch.home.save_names().into_iter().map(|name| scratch.load(&name));
    let games: Vec<Game> = listed.chain(resumed).collect();
    wanted.iter().all(|wanted| games.iter().any(|game| game.contains(wanted)))
}

/// Games of one move, none of which holds another.
fn games<const COUNT: usize>() -> [Game; COUNT] {
    std::array::from_fn(|seed| {
        let mut game = samples::deal(crate::game::Rules::standard(), 2, seed as u64);
        samples::step(&mut game, |draft| draft.pass());
        game
    })
}

#[test]
fn saving_over_another_game_loses_neither() {
    let ([old, new], name) = (games(), Place::parse("game"));
    fail_each_call(
        |scratch| drop(scratch.home.save(&name, &old, NOW).unwrap()),
        |scratch, ()| scratch.home.save(&name, &new, NOW).map(drop),
        |scratch, saved| {
            assert!(can_open(scratch, &[&old]) && (!saved || scratch.load("game") == new))
        },
    );
}

#[test]
fn replacing_the_game_never_replaces_its_only_copy() {
    let [old, new] = games();
    fail_each_call(
        |scratch| scratch.shell(&[&old]),
        |scratch, mut autosave| {
            scratch.home.keep_recent(&old, NOW)?;
            autosave.write(&new, NOW)
        },
        |scratch, written| assert!(can_open(scratch, &[&old, &new][..1 + usize::from(written)])),
    );
}

#[test]
fn putting_left_games_away_at_the_start_loses_none() {
    let games: [Game; 3] = games();
    fail_each_call(
        |scratch| drop(games.each_ref().map(|game| scratch.shell(&[game]))),
        |scratch, ()| {
            drop(Autosave::claim(&scratch.home));
            Ok(())
        },
        |scratch, _| assert!(can_open(scratch, &games.each_ref())),
    );
}

#[test]
fn an_autosave_holds_every_change_that_it_took() {
    // The whole game each time, the start of a journal, and a journal that is under way.
    for steps in [2, 999, 1001] {
        let mut versions = vec![samples::long_line(steps)];
        for _ in 0..2 {
            let mut next = versions[versions.len() - 1].clone();
            samples::step(&mut next, |draft| draft.pass());
            versions.push(next);
        }
        let taken = Cell::new(0);
        fail_each_call(
            |scratch| (taken.set(0), scratch.shell(&[&versions[0]])).1,
            |_, mut autosave| {
                let mut write =
                    |at: usize| autosave.write(&versions[at], NOW).map(|()| taken.set(at));
                write(1).and(write(2))
            },
            |scratch, succeeded| {
                let resumed = Autosave::claim(&scratch.home).1;
                assert!(versions[taken.get()..].contains(&resumed.game.unwrap()));
                let is_about_the_failure =
                    |notice: &String| !succeeded && notice.contains("cut short");
                assert!(resumed.notices.iter().all(is_about_the_failure), "{:?}", resumed.notices);
            },
        );
    }
}

#[test]
fn word_lists_survive() {
    let other = Lexicon { alphabet: vec!["X".into(); 40], ..lexicon() };
    let install = |scratch: &Scratch, list: &Lexicon| {
        scratch.home.install_lexicon("Club", list, None, &Default::default()).map(drop)
    };
    fail_each_call(
        |scratch| install(scratch, &lexicon()).unwrap(),
        |scratch, ()| install(scratch, &other),
        |scratch, installed| {
            let found = scratch.home.lexicon("Club").unwrap();
            assert!(found == other || (found == lexicon() && !installed));
            let names = scratch.home.lexicon_names();
            let mut lists = names.iter().map(|name| scratch.home.lexicon(name).unwrap());
            assert!(lists.any(|list| list.alphabet == lexicon().alphabet), "the old list is kept");
        },
    );
}

#[test]
fn settings_and_house_words_survive() {
    let mut settings = Settings::default();
    settings.set("name", "Ann").unwrap();
    old_or_new(
        |scratch| drop(scratch.put("home/settings.txt", "hand = 9\n")),
        |home| home.save_settings(&settings).map(drop),
        Home::load_settings,
    );
    old_or_new(
        |scratch| drop(scratch.put("home/house-words.txt", "allow OK\n")),
        |home| home.rule_on_words(&["ZO".into()], Some(false)),
        Home::house_words,
    );
}

#[test]
fn statistics_survive_even_while_they_are_being_repaired() {
    let read = |home: &Home| home.statistics().unwrap();
    for is_damaged in [false, true] {
        let prepare = |scratch: &Scratch| {
            scratch.home.count_game(outcome(1), false).unwrap();
            if is_damaged {
                super::damage(&scratch.path("home/statistics.bin"));
            }
        };
        old_or_new(prepare, |home| home.count_game(outcome(2), false).map(drop), read);
        old_or_new(prepare, |home| home.count_puzzle(puzzle(3)).map(drop), read);
    }
}

#[test]
fn an_export_is_whole_or_not_there() {
    let path = |home: &Home| home.root().unwrap().join("game.gcg");
    old_or_new(
        |scratch| drop(scratch.put("home/other.gcg", "")),
        |home| files::export(&path(home), b"a whole game", false),
        |home| std::fs::read(path(home)).ok(),
    );
}

#[test]
fn a_file_system_without_hard_links_takes_new_files_and_still_guards_old_ones() {
    let scratch = Scratch::new();
    let export = |text: &str| files::export(&scratch.path("game.gcg"), text.as_bytes(), false);
    faults::during(
        |call| call == Call::Link,
        || {
            export("first").unwrap();
            samples::assert_refused(export("second"), "exists already");
            scratch.home.keep_recent(&samples::passes(1), NOW).unwrap();
        },
    );
    assert_eq!(scratch.text("game.gcg"), "first");
}
