//! The schedule over a simulated year, and the search against slow, obvious judges.

use super::*;
use crate::tiles::{Rng, Seed, Tile, TileSet};
use crate::words::{Condition, Dawg, Lexicon, Order, PackedWord, Search};
use std::collections::{BTreeMap, BTreeSet};

const FIRST_DAY: Day = Day(20_000);

fn english() -> TileSet {
    TileSet::named("english").unwrap()
}

fn lexicon_of(words: &str) -> Lexicon {
    let dawg = Dawg::of(words.split(' ').map(|word| english().read_word(word).unwrap()));
    Lexicon { dawg, ..Lexicon::built_in() }
}

fn anagrams_of(word: &str) -> Asked {
    let word = PackedWord::new(&english().read_word(word).unwrap()).unwrap();
    Asked { question: Question::Anagrams(word.alphagram()), everyday: false }
}

fn make(cards: &mut Cardbox, changes: impl IntoIterator<Item = Change>) {
    changes.into_iter().for_each(|change| cards.apply(change));
}

fn answer(cards: &mut Cardbox, asked: Asked, grade: Grade, list: StudyList, today: Day) -> i32 {
    let change = cards.answering(asked, grade, list, today);
    make(cards, change);
    cards.get(asked.question).unwrap().due(today).unwrap().days_since(today)
}

/// The learner's memory is not FSRS's model: it fades exponentially, lasts three times as long after
/// each success and half as long after each miss.
#[test]
fn a_year_of_daily_quizzes_teaches_the_cards_for_ever_less_work() {
    let (lexicon, tiles) = (Lexicon::built_in(), english());
    let list = StudyList(&lexicon);
    let search = Search { conditions: ReadyList::Sevens.conditions(&tiles), ..Search::default() };
    let found = search.run(&lexicon.dawg, &tiles, |_| true);
    let questions: BTreeSet<_> =
        found.iter().map(|it| Question::Anagrams(it.word.alphagram())).collect();
    let mut cards = Cardbox::default();
    let new = questions.iter().map(|&question| (Asked { question, everyday: false }, None));
    let added = cards.adding(new, list, FIRST_DAY);
    make(&mut cards, added);

    let mut rng = Rng::new(Seed(1));
    let mut minds: BTreeMap<Question, (Day, f64)> = BTreeMap::new();
    let recall =
        |(seen, lasts): (Day, f64), day: Day| 0.9f64.powf(f64::from(day.days_since(seen)) / lasts);
    let mut work = [0; 365];
    for (days, work) in (0..).zip(&mut work) {
        let today = FIRST_DAY.plus(days);
        let yesterday = cards.progress(today.plus(-1));
        let promised = yesterday.due + yesterday.week[0];
        let due = cards.due(today);
        assert_eq!(due.len(), promised, "yesterday's forecast for day {days}");
        for asked in due {
            let mind = minds.get(&asked.question).copied();
            let knows =
                mind.is_some_and(|mind| (rng.below(1000) as f64) < 1000.0 * recall(mind, today));
            let lasts =
                mind.map_or(1.0, |(_, lasts)| if knows { lasts * 3.0 } else { lasts / 2.0 });
            minds.insert(asked.question, (today, lasts.max(1.0)));
            if !knows {
                assert_eq!(answer(&mut cards, asked, Grade::Again, list, today), 0);
            }
            assert!(answer(&mut cards, asked, Grade::Good, list, today) >= 1);
            *work += 1;
        }
    }
    let last_day = FIRST_DAY.plus(364);
    let progress = cards.progress(last_day);
    let known = minds.values().map(|&mind| recall(mind, last_day)).sum::<f64>();
    let (first_month, last_month): (usize, usize) =
        (work[..30].iter().sum(), work[335..].iter().sum());
    assert_eq!((progress.cards, progress.due, progress.new), (100, 0, 0));
    assert!(progress.learned >= 90 && known >= 90.0, "{progress:?}, {known} known");
    assert!(last_month * 10 < first_month, "{first_month} answers, then {last_month}");
    assert!(progress.reviews < 1500, "{progress:?}");
}

#[test]
fn intervals_grow_with_each_success_and_start_again_after_a_miss() {
    let (lexicon, asked) = (lexicon_of("QAT"), anagrams_of("QAT"));
    let (list, mut cards) = (StudyList(&lexicon), Cardbox::default());
    let (mut today, mut intervals) = (FIRST_DAY, Vec::new());
    for _ in 0..5 {
        intervals.push(answer(&mut cards, asked, Grade::Good, list, today));
        // Answering again at once earns nothing.
        assert_eq!(cards.answering(asked, Grade::Good, list, today), None);
        today = today.plus(intervals[intervals.len() - 1]);
    }
    assert!(
        intervals.is_sorted_by(|a, b| a < b) && intervals[0] <= 5 && intervals[4] > 100,
        "{intervals:?}"
    );
    assert_eq!(cards.progress(today).learned, 1);
    assert_eq!(answer(&mut cards, asked, Grade::Again, list, today), 0);
    assert_eq!(answer(&mut cards, asked, Grade::Good, list, today), 1);
    assert_eq!(cards.progress(today).learning, 1);
}

#[test]
fn a_card_missed_every_day_or_under_a_clock_set_back_stays_sound() {
    let (lexicon, asked) = (lexicon_of("QAT"), anagrams_of("QAT"));
    let (list, mut cards) = (StudyList(&lexicon), Cardbox::default());
    for days in (0..400).chain([-5000, 100_000]) {
        answer(&mut cards, asked, Grade::Again, list, FIRST_DAY.plus(days));
        assert!(
            cards.get(asked.question).unwrap().latest.memory.unwrap().is_possible(),
            "day {days}"
        );
    }
}

#[test]
fn a_change_of_word_list_suspends_cards_and_keeps_every_schedule() {
    let (old, new) = (lexicon_of("CAT DOG QAT"), lexicon_of("ACT CAT DOG"));
    let (mut cards, tomorrow) = (Cardbox::default(), FIRST_DAY.plus(1));
    let [cat, dog, qat] = ["CAT", "DOG", "QAT"].map(anagrams_of);
    for asked in [cat, dog, qat] {
        answer(&mut cards, asked, Grade::Good, StudyList(&old), FIRST_DAY);
    }
    let (before, later) = (cards.clone(), FIRST_DAY.plus(30));
    let copied = Cardbox::default().copying(&cards, StudyList(&new), tomorrow);
    let copied: Cardbox = copied.into_iter().map(|it| (it.question, it.card.unwrap())).collect();
    assert_eq!(copied.due(tomorrow), [cat], "a copy with a new answer is due");

    let changes = cards.refitting(StudyList(&new));
    make(&mut cards, changes);
    assert_eq!((cards.due(tomorrow), cards.progress(tomorrow).suspended), (vec![], 1));
    assert!(cards.due(later).len() == 2 && !cards.due(later).contains(&qat));
    let changes = cards.refitting(StudyList(&old));
    make(&mut cards, changes);
    assert_eq!(cards, before);
}

#[test]
fn answers_given_under_a_wrong_date_leave_the_schedule_as_it_was() {
    let (lexicon, asked) = (lexicon_of("QAT"), anagrams_of("QAT"));
    let list = StudyList(&lexicon);
    for (answers, error) in [(1, -4000), (1, 4000), (3, -4000), (3, -365), (3, 30), (3, 4000)] {
        let (mut cards, mut today) = (Cardbox::default(), FIRST_DAY);
        for _ in 0..answers {
            today = today.plus(2);
            answer(&mut cards, asked, Grade::Good, list, today);
        }
        let mut unspoilt = cards.clone();
        for grade in [Grade::Again, Grade::Good] {
            answer(&mut cards, asked, grade, list, today.plus(error));
        }
        today = today.plus(1);
        assert_eq!(cards.progress(today), unspoilt.progress(today), "{error} days out");
        let next =
            [&mut cards, &mut unspoilt].map(|it| answer(it, asked, Grade::Good, list, today));
        assert_eq!(next[0], next[1], "{error} days out");
    }

    let mut cards = Cardbox::default();
    let added = cards.adding([(asked, None)], list, FIRST_DAY.plus(4000));
    make(&mut cards, added);
    assert_eq!(cards.due(FIRST_DAY), [asked]);
    answer(&mut cards, asked, Grade::Good, list, FIRST_DAY.plus(4000));
    assert_eq!(cards.due(FIRST_DAY), [asked]);
}

#[test]
fn a_lapse_never_adds_stability() {
    for (stability, late) in [(0.2, 300), (0.5, 30), (1.0, 3000), (40.0, 40)] {
        let old =
            Memory { stability, difficulty: 1.0, last_asked: FIRST_DAY, reviews: 1, misses: 0 };
        let (new, _) = Memory::after(Some(old), Grade::Again, FIRST_DAY.plus(late), 0);
        assert!(new.stability <= stability, "{stability} became {}", new.stability);
    }
}

/// Every way to pick `size` of the tiles.
fn draws(tiles: &[Tile], size: usize) -> Vec<Vec<Tile>> {
    let picks = (0u32..1 << tiles.len()).filter(|pick| pick.count_ones() as usize == size);
    picks
        .map(|pick| (0..tiles.len()).filter(|n| pick >> n & 1 == 1).map(|n| tiles[n]).collect())
        .collect()
}

#[test]
fn ranks_agree_with_counting_every_draw() {
    let mut kinds = english().kinds().to_vec();
    for kind in &mut kinds {
        kind.count = "???AAAEEEESSTTRN".matches(&kind.label).count();
    }
    let (tiles, dawg) = (TileSet::new("small", kinds).unwrap(), Lexicon::built_in().dawg);
    let mut ways: BTreeMap<_, usize> = BTreeMap::new();
    dawg.each_word(|word| {
        if word.len() == 3 {
            ways.insert(PackedWord::new(word).unwrap().alphagram(), 0);
        }
    });
    for draw in draws(tiles.all().tiles(), 3) {
        let words = dawg.anagrams(&draw.into_iter().collect(), 3);
        let spelled: BTreeSet<_> =
            words.iter().map(|it| PackedWord::new(it).unwrap().alphagram()).collect();
        spelled.iter().for_each(|alphagram| *ways.get_mut(alphagram).unwrap() += 1);
    }
    let mut expected: Vec<_> = ways.keys().copied().collect();
    expected.sort_by_key(|alphagram| std::cmp::Reverse(ways[alphagram]));

    let conditions = vec![Condition::Length(3..=3)];
    let search = Search { conditions, order: Order::Probability, ranked: true };
    let found = search.run(&dawg, &tiles, |_| true);
    assert!(found.len() > 1000 && found.is_sorted_by_key(|it| (it.rank, it.word)));
    for it in found {
        assert_eq!(expected[it.rank.unwrap() - 1], it.word.alphagram());
        assert!(dawg.solutions(it.word.alphagram()).contains(&it.word));
    }
}

#[test]
fn fingerprints_in_bulk_are_those_taken_one_by_one() {
    let lexicon = lexicon_of("ACT CAT DOG GOD ODD ZAX");
    let (list, mut count) = (StudyList(&lexicon), 0);
    let in_bulk = list.fingerprints(usize::MAX);
    for question in
        ["AAA", "CAT", "DOG", "ODD", "QAT", "ZAX", "ZZZ"].map(|it| anagrams_of(it).question)
    {
        assert_eq!(in_bulk(question), list.fingerprint_of(question));
        count += usize::from(in_bulk(question).is_some());
    }
    assert_eq!(count, 4);
}
