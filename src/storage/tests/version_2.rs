//! `tests/fixtures/v2/home` holds all that version 2 of saves and statistics added, and version 1
//! of a journal and a cardbox. It must open for ever, so it is never made again.

use super::Scratch;
use super::shelves::{outcome, puzzle};
use crate::formats::samples;
use crate::game::{
    ChallengeRule, Clocks, Direction, Game, GameId, GameKind, Play, Rules, Seat, StepId,
    TimeControl,
};
use crate::storage::{Autosave, FinishedGame, TriedPuzzle};
use crate::study::Day;
use crate::tiles::{Face, TileSet};
use crate::words::{Dawg, Lexicon};
use std::time::Duration;

const FIXTURES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/v2");

fn games() -> [(&'static str, Game); 4] {
    let mut timed = samples::passes(1);
    let mut clocks = Clocks::new(TimeControl::parse("5+10").unwrap(), 2);
    clocks.charge(Seat(1), Duration::from_millis(61_250));
    (timed.clocks, timed.bot_phonies) = (Some(clocks), true);
    (timed.missing_lexicon, timed.lexicon_guessed) = (Some("CSW24".into()), true);
    assert!(samples::step(&mut timed, |draft| draft.resign()));

    let mut triple =
        samples::deal(Rules { challenge: ChallengeRule::Triple, ..Rules::standard() }, 2, 1);
    let word = triple.rules.tiles.read_word("BO").unwrap();
    let mut play = Play::new(Direction::Across, 7);
    (7..).zip(&word).for_each(|(place, &tile)| play.put(place, Face::new(tile, false)));
    assert!(samples::step(&mut triple, |draft| draft.play(&play, None).map(drop)));
    for list in [Dawg::of([word.clone()]), Dawg::of([[&word[..], &word].concat()])] {
        triple.history.go_to(StepId(1));
        let named = std::slice::from_ref(&word);
        assert!(samples::step(&mut triple, |draft| draft.challenge_words(&list, named)));
    }

    let [mut daily, mut lesson] = [2, 3].map(samples::passes);
    daily.kind = GameKind::Daily { date: jiff::civil::date(2026, 12, 25), short: true };
    lesson.kind = GameKind::Lesson;
    let mut games = [("timed", timed), ("triple", triple), ("daily", daily), ("lesson", lesson)];
    games.iter_mut().for_each(|(_, game)| game.id = GameId(2));
    games
}

/// The game as it was at each write of the autosave.
fn autosaved() -> [Game; 3] {
    let mut first = samples::long_line(1100);
    first.id = GameId(3);
    let mut second = first.clone();
    second.history.undo(2);
    samples::step(&mut second, |draft| draft.pass());
    second.history.mark("fork", StepId(1097));
    let mut third = second.clone();
    third.history.delete(StepId(1098));
    third.history.notes_mut(StepId(5)).push("Early on".into());
    [first, second, third]
}

fn outcomes() -> (Vec<FinishedGame>, Vec<TriedPuzzle>) {
    let (mut resigned, caught) = (FinishedGame { short: true, ..outcome(1) }, outcome(2));
    resigned.opponents.iter_mut().for_each(|opponent| opponent.result = std::cmp::Ordering::Less);
    (
        vec![resigned, caught],
        vec![puzzle(3), TriedPuzzle { solved: false, helped: true, ..puzzle(4) }],
    )
}

#[test]
fn every_game_opens_whole() {
    let scratch = Scratch::copy_of(FIXTURES);
    for (name, game) in games() {
        assert!(scratch.load(name) == game, "{name}");
    }
    assert!(Autosave::claim(&scratch.home).1.game.as_ref() == autosaved().last());
}

#[test]
fn the_statistics_open_whole() {
    let found = Scratch::copy_of(FIXTURES).home.statistics().unwrap();
    assert_eq!((found.games, found.puzzles), outcomes());
}

#[test]
fn a_cardbox_opens_whole_and_takes_new_changes() {
    let (scratch, tiles) = (Scratch::copy_of(FIXTURES), TileSet::english());
    let open = |list| {
        let mut file = scratch.home.cardbox(list, &tiles).unwrap();
        file.refresh().map(|()| file).unwrap()
    };
    let (mut file, mut cards) = (open("family"), open("wordnik").cards().clone());
    let progress = cards.progress(Day(30_000));
    assert_eq!((file.notice.take(), progress.cards, progress.reviews), (None, 2, 1));
    let first = cards.iter().next().unwrap().0;
    for change in file.change(|cards| cards.removing([first])).unwrap() {
        cards.apply(change);
    }
    assert!(open("family").cards().iter().eq(cards.iter()));
}

#[test]
fn lists_whose_names_differ_in_a_sign_keep_their_old_cardbox_and_then_go_their_own_ways() {
    let (scratch, tiles) = (Scratch::copy_of(FIXTURES), TileSet::english());
    let old = std::fs::read(scratch.home.cardbox("family", &tiles).unwrap().path()).unwrap();
    scratch.put("home/cards/club-1-c2a904f2.cards", old);
    let open = |list| {
        let mut file = scratch.home.cardbox(list, &tiles).unwrap();
        file.refresh().map(|()| file).unwrap()
    };
    let all = open("family").cards().len();
    open("club_1").change(|cards| cards.removing(cards.iter().map(|it| it.0).take(1))).unwrap();
    assert_eq!(["club_1", "CLUB-1"].map(|list| open(list).cards().len()), [all - 1, all]);

    scratch.home.install_lexicon("club-1", &Lexicon::family(), None, &Default::default()).unwrap();
    ["club-1", "club 1"].iter().for_each(|it| scratch.home.reserve_cardbox(it, &tiles).unwrap());
    assert_eq!(["club-1", "club 1"].map(|list| open(list).cards().len()), [all, 0]);
}
