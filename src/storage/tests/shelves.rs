use super::{Scratch, damage};
use crate::formats::envelope::{self, Kind};
use crate::formats::samples::assert_refused;
use crate::formats::word_list;
use crate::game::{GameId, Level, RuleSet};
use crate::storage::Outcome;
use crate::tiles::{Points, TileSet};
use crate::words::Lexicon;
use jiff::civil::date;

fn lexicon() -> Lexicon {
    let tiles = TileSet::named("spanish").unwrap();
    let (dawg, _) = word_list::read("chorro\nniño\nniños".as_bytes(), &tiles).unwrap();
    Lexicon { name: "Club".into(), alphabet: tiles.alphabet(), dawg }
}

pub fn outcome(id: u64) -> Outcome {
    Outcome {
        id: GameId(id),
        date: date(2026, 3, 2),
        rules: RuleSet::Standard,
        daily: Some(date(2026, 3, 1)),
        score: Points(412),
        par: Some(Points(880)),
        top_total: Some(Points(901)),
        bingos: 2,
        best_word: Some(("QUIXOTE".into(), Points(118))),
        opponents: vec![(Some(Level::Club), Points(377)), (None, Points(-4))],
        helped: true,
    }
}

#[test]
fn an_installed_word_list_comes_back_whole_until_it_is_removed() {
    let scratch = Scratch::new();
    scratch.home.install_lexicon("Club", &lexicon()).unwrap();
    assert_eq!(scratch.home.lexicon("CLUB").unwrap(), lexicon());
    assert_refused(scratch.home.lexicon("clib"), "did you mean `Club`?");
    damage(&scratch.path("home/lexicons/Club.lexicon"));
    assert_refused(scratch.home.lexicon("club"), "damaged");
    let trained = scratch.put("home/lexicons/Club.leaves", "");
    assert_eq!(scratch.home.trained_values_file("club").unwrap(), trained);
    scratch.home.remove_lexicon("club").unwrap();
    assert!(scratch.home.lexicon_names().is_empty() && !trained.exists());
    for name in ["none", "Wordnik", "../up"] {
        assert_refused(scratch.home.install_lexicon(name, &lexicon()), "cannot be a name");
    }
}

#[test]
fn a_word_graph_with_letters_beyond_its_alphabet_is_refused() {
    let scratch = Scratch::new();
    let unsound = Lexicon { alphabet: vec!["A".into()], ..lexicon() };
    scratch.home.install_lexicon("Club", &unsound).unwrap();
    assert_refused(scratch.home.lexicon("Club"), "unsound");
}

#[test]
fn a_game_counts_once() {
    let scratch = Scratch::new();
    let better = Outcome { score: Points(500), ..outcome(1) };
    assert!(scratch.home.count_game(outcome(1), false).unwrap());
    assert!(!scratch.home.count_game(better.clone(), false).unwrap());
    assert_eq!(scratch.home.outcomes().unwrap(), [outcome(1)]);
    assert!(!scratch.home.count_game(better.clone(), true).unwrap());
    assert_eq!(scratch.home.outcomes().unwrap(), [better]);
}

#[test]
fn damaged_statistics_are_set_aside_and_restored_from_the_spare() {
    let scratch = Scratch::new();
    scratch.home.count_game(outcome(1), false).unwrap();
    let damaged = damage(&scratch.path("home/statistics.bin"));
    assert_eq!(scratch.home.outcomes().unwrap(), [outcome(1)]);
    scratch.home.count_game(outcome(2), false).unwrap();
    assert_eq!(scratch.home.outcomes().unwrap(), [outcome(1), outcome(2)]);
    assert_eq!(std::fs::read(scratch.path("home/statistics.bin.aside-1")).unwrap(), damaged);
}

#[test]
fn statistics_of_a_newer_version_are_never_replaced() {
    let scratch = Scratch::new();
    scratch
        .put("home/statistics.bin", envelope::frame(Kind::Stats, Kind::Stats.version() + 1, b""));
    assert_refused(scratch.home.count_game(outcome(1), false), "newer version");
}

#[test]
fn games_that_end_at_once_are_all_counted() {
    let scratch = Scratch::new();
    std::thread::scope(|scope| {
        for id in 0..4 {
            let home = &scratch.home;
            scope.spawn(move || home.count_game(outcome(id), false).unwrap());
        }
    });
    assert_eq!(scratch.home.outcomes().unwrap().len(), 4);
}
