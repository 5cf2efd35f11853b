use super::{NOW, Scratch, damage};
use crate::formats::envelope::{self, Kind};
use crate::formats::samples::{self, assert_refused};
use crate::game::StepId;
use crate::storage::Place;

fn named(name: &str) -> Place {
    Place::Name(name.into())
}

#[test]
fn a_named_save_is_listed_loaded_in_any_case_and_deleted() {
    let (scratch, game) = (Scratch::new(), samples::passes(3));
    scratch.home.save(&named("Holiday"), &game, NOW).unwrap();
    assert!(scratch.load("HOLIDAY") == game);
    let listed = &scratch.home.saves()[0];
    assert_eq!((listed.name.as_str(), listed.summary.as_ref().unwrap().turn), ("Holiday", 3));
    assert_refused(scratch.home.read_game(&named("holidya")), "did you mean `Holiday`?");
    scratch.home.delete_save("holiday").unwrap();
    assert_eq!(scratch.home.saves(), []);
}

#[test]
fn saving_again_keeps_the_old_save_only_if_it_holds_more() {
    let (scratch, mut game) = (Scratch::new(), samples::passes(1));
    let save = |game: &_| scratch.home.save(&named("game"), game, NOW).unwrap().kept_as;
    assert_eq!(save(&game), None);
    samples::step(&mut game, |draft| draft.pass());
    let without_note = game.clone();
    game.history.notes_mut(StepId(1)).push("Worth keeping".into());
    assert_eq!(save(&game), None);
    assert_eq!(save(&without_note).as_deref(), Some("recent-1"));
    assert!(scratch.load("recent-1") == game && scratch.load("game") == without_note);
}

#[test]
fn other_files_and_newer_saves_are_left_alone() {
    let scratch = Scratch::new();
    let newer = envelope::frame(Kind::Save, Kind::Save.version() + 1, b"");
    for (content, cause) in [(&b"an essay"[..], "not a saved game"), (&newer, "newer version")] {
        let path = scratch.put("file.save", content);
        assert_refused(
            scratch.home.save(&Place::Path(path.clone()), &samples::passes(1), NOW),
            cause,
        );
        assert_eq!(std::fs::read(path).unwrap(), content);
    }
}

#[test]
fn a_damaged_save_is_listed_as_such_and_set_aside_when_replaced() {
    let (scratch, game) = (Scratch::new(), samples::passes(1));
    let damaged = damage(&scratch.home.save(&named("game"), &game, NOW).unwrap().path);
    assert_refused(scratch.home.saves().remove(0).summary, "damaged");
    let aside = scratch.home.save(&named("game"), &game, NOW).unwrap().set_aside.unwrap();
    assert_eq!(std::fs::read(aside).unwrap(), damaged);
}

#[test]
fn a_name_cannot_reach_outside_the_data_directory() {
    let scratch = Scratch::new();
    for name in ["..", "../up", "..\\up", "C:up", "", "NUL", "a\x1bb", "recent-1", &"x".repeat(51)]
    {
        assert_refused(
            scratch.home.save(&named(name), &samples::passes(0), NOW),
            "cannot be a name",
        );
    }
    let outside = scratch.put("outside.save", "");
    assert_refused(scratch.home.delete_save("../../outside"), "no saved game");
    assert!(outside.exists() && !scratch.path("home").exists());
}

#[test]
fn a_recent_game_is_kept_once_and_its_name_never_comes_to_mean_another() {
    let (scratch, mut game) = (Scratch::new(), samples::passes(1));
    let earlier = game.clone();
    samples::step(&mut game, |draft| draft.pass());
    for copy in [&earlier, &game, &earlier] {
        assert_eq!(scratch.home.keep_recent(copy, NOW).unwrap(), "recent-1");
    }
    assert!(scratch.load("recent-1") == game);
    scratch.home.delete_save("recent-1").unwrap();
    assert_eq!(scratch.home.keep_recent(&samples::passes(1), NOW).unwrap(), "recent-2");
}

#[test]
fn shells_that_save_under_one_name_at_once_lose_no_game() {
    let scratch = Scratch::new();
    std::thread::scope(|scope| {
        for seed in 0..4 {
            let home = &scratch.home;
            scope.spawn(move || home.save(&named("game"), &samples::game(seed), NOW).unwrap());
        }
    });
    let mut seeds: Vec<_> =
        scratch.home.save_names().iter().map(|it| scratch.load(it).seed().0).collect();
    seeds.sort_unstable();
    assert_eq!(seeds, [0, 1, 2, 3]);
}
