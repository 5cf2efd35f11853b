//! The cardbox under kills, damage, a failing disk and a second shell.

use super::Scratch;
use crate::formats::envelope::{self, Kind};
use crate::storage::disk::faults;
use crate::storage::{CardboxFile, StorageError};
use crate::study::{Asked, Cardbox, Day, Grade, Question, StudyList};
use crate::tiles::TileSet;
use crate::words::{Lexicon, PackedWord};
use std::collections::BTreeSet;
use std::sync::LazyLock;

const TODAY: Day = Day(20_000);
static WORDS: LazyLock<Lexicon> = LazyLock::new(Lexicon::built_in);
static FOURS: LazyLock<Vec<Asked>> = LazyLock::new(|| {
    let mut questions = BTreeSet::new();
    WORDS.dawg.each_word(|word| {
        let four = if word.len() == 4 { PackedWord::new(word) } else { None };
        questions.extend(four.map(|word| Question::Anagrams(word.alphagram())));
    });
    questions.into_iter().map(|question| Asked { question, everyday: false }).collect()
});

fn list() -> StudyList<'static> {
    StudyList(&WORDS)
}

fn unopened(scratch: &Scratch) -> CardboxFile {
    scratch.home.cardbox("club", &TileSet::named("english").unwrap()).unwrap()
}

fn opened(scratch: &Scratch) -> CardboxFile {
    let mut file = unopened(scratch);
    file.open(list(), true).unwrap();
    file
}

fn stored(scratch: &Scratch) -> Cardbox {
    let mut file = unopened(scratch);
    file.refresh().unwrap();
    assert_eq!(file.notice, None);
    assert_eq!(file.count_due(|| TODAY).unwrap_or(0), file.cards().due(TODAY).len());
    file.cards().clone()
}

fn add(file: &mut CardboxFile, questions: &[Asked]) -> Result<(), StorageError> {
    file.change(|cards| cards.adding(questions.iter().map(|&it| (it, None)), list(), TODAY))
        .map(drop)
}

fn answer(file: &mut CardboxFile, asked: Asked) -> Result<(), StorageError> {
    file.change(|cards| Vec::from_iter(cards.answering(asked, Grade::Good, list(), TODAY)))
        .map(drop)
}

#[test]
fn shells_keep_each_others_answers_through_rewritings() {
    let scratch = Scratch::new();
    add(&mut opened(&scratch), &FOURS[..40]).unwrap();
    std::thread::scope(|scope| {
        for (shell, share) in FOURS[..40].chunks(10).enumerate() {
            let mut file = opened(&scratch);
            scope.spawn(move || {
                share[..5].iter().for_each(|&asked| answer(&mut file, asked).unwrap());
                add(&mut file, &FOURS[40 + 501 * shell..][..501]).unwrap();
                share[5..].iter().for_each(|&asked| answer(&mut file, asked).unwrap());
            });
        }
    });
    let progress = stored(&scratch).progress(TODAY);
    assert_eq!((progress.reviews, progress.new), (40, 4 * 501));
}

#[test]
fn a_kill_during_an_answer_loses_only_that_answer() {
    let scratch = Scratch::new();
    let mut file = opened(&scratch);
    FOURS[..2].iter().for_each(|&asked| answer(&mut file, asked).unwrap());
    let before = std::fs::read(file.path()).unwrap().len();
    answer(&mut file, FOURS[2]).unwrap();
    let whole = std::fs::read(file.path()).unwrap();
    for cut in before..whole.len() {
        std::fs::write(file.path().with_extension("spare"), &whole[..before]).unwrap();
        std::fs::write(file.path(), &whole[..cut]).unwrap();
        answer(&mut opened(&scratch), FOURS[3]).unwrap();
        let kept: Vec<_> = stored(&scratch).iter().map(|(question, _)| question).collect();
        assert_eq!(kept, [0, 1, 3].map(|place| FOURS[place].question));
    }
}

#[test]
fn damage_anywhere_is_set_aside_and_costs_nothing() {
    let scratch = Scratch::new();
    let mut file = opened(&scratch);
    add(&mut file, &FOURS[..4]).unwrap();
    let last = FOURS[..3].iter().map(|&asked| {
        let before = std::fs::read(file.path()).unwrap().len();
        answer(&mut file, asked).map(|()| before).unwrap()
    });
    let last_answer = last.max().unwrap();
    let [whole, spare] =
        ["cards", "spare"].map(|it| std::fs::read(file.path().with_extension(it)).unwrap());
    for place in (0..last_answer).step_by(3) {
        let mut damaged = whole.clone();
        damaged[place] ^= 0x10;
        std::fs::write(file.path(), &damaged).unwrap();
        std::fs::write(file.path().with_extension("spare"), &spare).unwrap();

        unopened(&scratch).open(list(), false).unwrap();
        assert_eq!(std::fs::read(file.path()).unwrap(), damaged, "a reader changes nothing");

        assert!(opened(&scratch).notice.unwrap().contains("set aside"), "byte {place}");
        let aside = file.path().with_extension("cards.aside-1");
        assert_eq!(std::fs::read(&aside).unwrap(), damaged);
        std::fs::remove_file(aside).unwrap();
        let progress = stored(&scratch).progress(TODAY);
        assert!(progress.cards == 4 && progress.reviews == 3, "byte {place}: {progress:?}");
    }
}

#[test]
fn a_missing_or_cut_file_comes_back_whole_from_its_spare() {
    let scratch = Scratch::new();
    let mut file = opened(&scratch);
    FOURS[..3].iter().for_each(|&asked| answer(&mut file, asked).unwrap());
    let (cards, whole) = (stored(&scratch), std::fs::read(file.path()).unwrap());
    for cut in (0..whole.len()).step_by(5).map(Some).chain([None]) {
        std::fs::write(file.path().with_extension("spare"), &whole).unwrap();
        match cut {
            Some(cut) => std::fs::write(file.path(), &whole[..cut]).unwrap(),
            None => std::fs::remove_file(file.path()).unwrap(),
        }
        assert!(opened(&scratch).notice.unwrap().contains("rescued: 3"), "cut at {cut:?}");
        assert_eq!(stored(&scratch), cards, "cut at {cut:?}");
    }
}

#[test]
fn the_count_of_due_cards_passes_over_answers_dated_in_the_future() {
    let scratch = Scratch::new();
    let mut file = opened(&scratch);
    add(&mut file, &FOURS[..2]).unwrap();
    let misdated =
        |cards: &Cardbox| cards.answering(FOURS[0], Grade::Good, list(), TODAY.plus(900));
    file.change(|cards| Vec::from_iter(misdated(cards))).unwrap();
    assert_eq!(stored(&scratch).due(TODAY).len(), 2);
}

#[test]
fn whichever_call_fails_a_change_is_whole_or_absent() {
    for count in [1, 600] {
        for failing in 0.. {
            let scratch = Scratch::new();
            let mut file = opened(&scratch);
            add(&mut file, &FOURS[..2]).unwrap();
            let calls = std::rc::Rc::new(std::cell::Cell::new(0));
            let counter = calls.clone();
            let fails = move |_| counter.replace(counter.get() + 1) == failing;
            let outcome = faults::during(fails, || add(&mut file, &FOURS[2..2 + count]));
            let added = stored(&scratch).len() - 2;
            // Only a failed sync of the folder, after the renaming, leaves an error and the change.
            assert!(added == count || (added == 0 && outcome.is_err()), "call {failing}");
            assert!(count > 1 || outcome.is_ok() == (added == 1), "call {failing}");
            answer(&mut file, FOURS[0]).unwrap();
            assert_eq!(stored(&scratch).progress(TODAY).new, 1 + added);
            if calls.get() <= failing {
                break;
            }
        }
    }
}

#[test]
fn a_long_journal_is_folded_in_when_the_box_is_opened() {
    let scratch = Scratch::new();
    let mut file = opened(&scratch);
    for _ in 0..8 {
        add(&mut file, &FOURS[..400]).unwrap();
        file.change(|cards| cards.removing(FOURS[1..400].iter().map(|it| it.question))).unwrap();
    }
    let size = || std::fs::metadata(file.path()).unwrap().len();
    assert!(size() > 64 << 10);
    opened(&scratch);
    assert!(size() < 200 && stored(&scratch).len() == 1);
}

#[test]
fn a_newer_cardbox_is_left_as_it_is() {
    let scratch = Scratch::new();
    let mut file = opened(&scratch);
    answer(&mut file, FOURS[0]).unwrap();
    let newer = envelope::frame(Kind::Cards, Kind::Cards.version() + 1, b"");
    std::fs::write(file.path(), &newer).unwrap();
    assert!(answer(&mut file, FOURS[1]).unwrap_err().to_string().contains("newer version"));
    assert_eq!(std::fs::read(file.path()).unwrap(), newer);
}
