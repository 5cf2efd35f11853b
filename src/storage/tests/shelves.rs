use super::{Scratch, damage};
use crate::formats::envelope::{self, Kind};
use crate::formats::installed_list::Definitions;
use crate::formats::samples::assert_refused;
use crate::game::{GameId, Level, PuzzleKind, RuleSet};
use crate::storage::{FinishedGame, Opponent, TriedPuzzle};
use crate::tiles::{Points, TileSet};
use crate::words::{Dawg, Lexicon};
use jiff::civil::date;
use std::cmp::Ordering;

pub fn lexicon() -> Lexicon {
    let tiles = TileSet::named("spanish").unwrap();
    let dawg = Dawg::of(["chorro", "niño", "niños"].map(|word| tiles.read_word(word).unwrap()));
    Lexicon { name: "Club".into(), alphabet: tiles.alphabet(), dawg }
}

pub fn outcome(id: u64) -> FinishedGame {
    FinishedGame {
        id: GameId(id),
        date: date(2026, 3, 2),
        rules: RuleSet::Standard,
        daily: Some(date(2026, 3, 1)),
        score: Points(412),
        par: Some(Points(880)),
        top_total: Some(Points(901)),
        bingos: 2,
        best_word: Some(("QUIXOTE".into(), Points(118))),
        opponents: [(Some(Level::Club), 377), (None, -4)]
            .map(|(bot, score)| Opponent { bot, score: Points(score), result: Ordering::Greater })
            .into(),
        short: false,
        has_handicap: false,
        helped: true,
    }
}

pub fn puzzle(id: u64) -> TriedPuzzle {
    let (id, date) = (GameId(id), date(2026, 3, 4));
    TriedPuzzle { id, date, kind: PuzzleKind::Endgame, solved: true, helped: false }
}

#[test]
fn an_installed_word_list_comes_back_whole_until_it_is_removed() {
    let scratch = Scratch::new();
    scratch.home.install_lexicon("Club", &lexicon(), None, &Definitions::default()).unwrap();
    assert_eq!(scratch.home.lexicon("CLUB").unwrap(), lexicon());
    assert_refused(scratch.home.lexicon("clib"), "did you mean `Club`?");
    damage(&scratch.path("home/lexicons/Club.lexicon"));
    assert_refused(scratch.home.lexicon("club"), "damaged");
    let trained = scratch.put("home/lexicons/Club.leaves", "");
    assert_eq!(scratch.home.trained_values_file("club").unwrap(), trained);
    scratch.home.remove_lexicon("club").unwrap();
    assert!(scratch.home.lexicon_names().is_empty() && !trained.exists());
    for name in ["none", "Wordnik", "../up"] {
        assert_refused(scratch.home.new_lexicon_file(name), "cannot be a name");
    }
}

#[test]
fn a_word_graph_with_letters_beyond_its_alphabet_is_refused() {
    let scratch = Scratch::new();
    let unsound = envelope::encode(&(vec!["A"], lexicon().dawg.bytes()));
    scratch.put("home/lexicons/Club.lexicon", envelope::frame(Kind::Lexicon, 1, &unsound));
    assert_refused(scratch.home.lexicon("Club"), "unsound");
}

#[test]
fn a_replaced_list_is_kept_with_its_tiles_and_definitions() {
    let (scratch, spanish) = (Scratch::new(), TileSet::named("spanish").unwrap());
    let home = &scratch.home;
    let entries =
        [("NIÑO", "a boy"), ("CHORRO", "a jet"), ("NIÑOS", "<niño=n>"), ("NIÑO", "young")];
    let definitions = Definitions::of(entries.map(|(a, b)| (a.into(), b.into())).into());
    let none = Definitions::default();
    let install =
        |tiles, meanings| home.install_lexicon("club", &lexicon(), tiles, meanings).unwrap();
    assert_eq!([(); 2].map(|()| install(Some(&spanish), &definitions)), [None, None]);
    assert_eq!(install(None, &none).as_deref(), Some("club-old"));
    assert_eq!(
        (home.lexicon_tiles("club"), home.lexicon_tiles("club-old")),
        (None, Some(spanish.clone()))
    );
    let kept = home.definitions("club-old").unwrap();
    assert_eq!(
        ["AB", "CHORRO", "NIÑ", "NIÑO", "NIÑOS", "ZZ"].map(|word| kept.get(word)),
        [None, Some("a jet"), None, Some("a boy / young"), Some("<niño=n>"), None]
    );
}

#[test]
fn a_game_counts_once() {
    let scratch = Scratch::new();
    let better = FinishedGame { score: Points(500), ..outcome(1) };
    assert!(scratch.home.count_game(outcome(1), false).unwrap());
    assert!(!scratch.home.count_game(better.clone(), false).unwrap());
    assert_eq!(scratch.home.statistics().unwrap().games, [outcome(1)]);
    assert!(!scratch.home.count_game(better.clone(), true).unwrap());
    assert_eq!(scratch.home.statistics().unwrap().games, [better]);
}

#[test]
fn damaged_statistics_are_set_aside_and_restored_from_the_spare() {
    let scratch = Scratch::new();
    scratch.home.count_game(outcome(1), false).unwrap();
    let damaged = damage(&scratch.path("home/statistics.bin"));
    assert_eq!(scratch.home.statistics().unwrap().games, [outcome(1)]);
    scratch.home.count_game(outcome(2), false).unwrap();
    assert_eq!(scratch.home.statistics().unwrap().games, [outcome(1), outcome(2)]);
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
    assert_eq!(scratch.home.statistics().unwrap().games.len(), 4);
}

#[test]
fn a_puzzle_keeps_its_first_outcome() {
    let scratch = Scratch::new();
    let given_up = TriedPuzzle { solved: false, ..puzzle(1) };
    assert!(scratch.home.count_puzzle(given_up.clone()).unwrap());
    assert!(!scratch.home.count_puzzle(puzzle(1)).unwrap());
    assert_eq!(scratch.home.statistics().unwrap().puzzles, [given_up]);
}

#[test]
fn missing_statistics_are_read_and_rebuilt_from_their_spare() {
    let scratch = Scratch::new();
    scratch.home.count_game(outcome(1), false).unwrap();
    std::fs::remove_file(scratch.path("home/statistics.bin")).unwrap();
    assert_eq!(scratch.home.statistics().unwrap().games, [outcome(1)]);
    scratch.home.count_game(outcome(2), false).unwrap();
    assert_eq!(scratch.home.statistics().unwrap().games, [outcome(1), outcome(2)]);
}
