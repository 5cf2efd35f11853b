use super::{NOW, Scratch, damage};
use crate::formats::samples::{self, assert_refused};
use crate::storage::Autosave;

#[test]
fn the_next_start_resumes_the_game() {
    let (scratch, game) = (Scratch::new(), samples::passes(2));
    assert!(Autosave::claim(&scratch.home).1.game.is_none() && !scratch.path("home").exists());
    scratch.shell(&[&samples::passes(1), &game]);
    let (_, resumed) = Autosave::claim(&scratch.home);
    assert!(resumed.game == Some(game) && resumed.notices.is_empty());
}

#[test]
fn a_finished_game_joins_the_recent_ones_instead() {
    let (scratch, game) = (Scratch::new(), samples::passes(6));
    scratch.shell(&[&game]);
    let (_, resumed) = Autosave::claim(&scratch.home);
    assert!(resumed.game.is_none() && resumed.notices[0].contains("`load recent-1`"));
    assert!(scratch.load("recent-1") == game);
}

#[test]
fn two_shells_at_once_lose_neither_game() {
    let (scratch, [first, second]) = (Scratch::new(), [1, 2].map(samples::passes));
    let running = scratch.shell(&[&first]);
    assert!(Autosave::claim(&scratch.home).1.game.is_none(), "a game in play is not taken over");
    scratch.shell(&[&second]);
    drop(running);
    assert!(Autosave::claim(&scratch.home).1.game == Some(second));
    assert!(scratch.load("recent-1") == first);
}

#[test]
fn a_deal_that_nobody_played_gives_way_to_a_game() {
    let (scratch, game) = (Scratch::new(), samples::passes(1));
    drop([scratch.shell(&[&game]), scratch.shell(&[&samples::passes(0)])]);
    assert!(Autosave::claim(&scratch.home).1.game == Some(game));
    assert_eq!(scratch.home.saves(), []);
}

#[test]
fn a_damaged_autosave_is_set_aside_and_the_last_good_one_is_offered() {
    let (scratch, good) = (Scratch::new(), samples::passes(1));
    scratch.shell(&[&good, &samples::passes(2)]);
    let damaged = damage(&scratch.path("home/autosave/1.save"));
    let (mut autosave, resumed) = Autosave::claim(&scratch.home);
    assert!(resumed.game.is_none());
    assert!(
        ["damaged", "set aside", "`load recent-1`"]
            .iter()
            .all(|it| resumed.notices[0].contains(it))
    );
    autosave.write(&samples::passes(3), NOW).unwrap();
    assert_eq!(std::fs::read(scratch.path("home/autosave/1.save.aside-1")).unwrap(), damaged);
    assert!(scratch.load("recent-1") == good);
}

#[test]
fn a_data_directory_that_cannot_be_written_is_an_error_until_it_can() {
    let (scratch, game) = (Scratch::new(), samples::passes(1));
    let obstacle = scratch.put("home", "");
    let (mut autosave, resumed) = Autosave::claim(&scratch.home);
    assert!(resumed.notices.is_empty());
    assert_refused(autosave.write(&game, NOW), "a file stands where its folder should be");
    std::fs::remove_file(obstacle).unwrap();
    autosave.write(&game, NOW).unwrap();
}

#[test]
fn a_deal_with_house_words_is_kept_though_nobody_played_it() {
    let (scratch, mut deal) = (Scratch::new(), samples::passes(0));
    deal.house_words.insert("ZEN".into(), true);
    drop([scratch.shell(&[&samples::passes(1)]), scratch.shell(&[&deal])]);
    Autosave::claim(&scratch.home);
    assert!(scratch.load("recent-1") == deal);
}

#[test]
fn a_missing_autosave_is_resumed_from_its_spare_which_no_other_shell_overwrites() {
    let (scratch, good) = (Scratch::new(), samples::passes(1));
    let (mut other, _) = Autosave::claim(&scratch.home);
    scratch.shell(&[&good, &samples::passes(2)]);
    std::fs::remove_file(scratch.path("home/autosave/1.save")).unwrap();
    other.write(&samples::passes(3), NOW).unwrap();
    let (_, resumed) = Autosave::claim(&scratch.home);
    assert!(resumed.game == Some(good) && resumed.notices[0].contains("missing"));
}
