use super::{
    Definer, Dictionary, Entry, Glosses, Reference, Relation, Sense, decency, gloss, glosses,
    inflection,
};
use crate::words::Lexicon;

fn headword(word: &str) -> Option<String> {
    let definer = Definer { dictionaries: vec![&Glosses], is_family: true, is_english: true };
    definer.define(word).into_iter().next().map(|definition| definition.word)
}

#[test]
fn an_inflected_form_leads_to_its_base_and_a_lookalike_does_not() {
    let pairs = "HORSES HORSE QUIZZES QUIZ CITIES CITY BOXES BOX HOPED HOPE HOPPED HOP TYING TIE \
                 TRIED TRY TINIEST TINY BIGGER BIG GEESE GOOSE WOLVES WOLF ADZES ADZE SEED SEED \
                 RING RING CORNER CORNER SINGING SING FALLING FALL AGREED AGREE SKIING SKI";
    for [word, base] in pairs.split_whitespace().collect::<Vec<_>>().as_chunks().0 {
        assert_eq!(headword(word).as_deref(), Some(*base), "{word}");
    }
    assert_eq!(headword("HORSEES"), None);
    let lookalikes = "HONEST STING HERRING MODEST TEMPER WICKED FOREST EARNEST NUMBER ARCHER \
                      EVENING NEWS SACRED RUGGED PUDDING BUTTER CARESS BRASS STOVE WINDED ITS";
    for word in lookalikes.split_whitespace() {
        assert_eq!(inflection::bases(word), [], "{word}");
    }
}

#[test]
fn the_bases_of_words_with_no_gloss_are_known_too() {
    let pairs = "ACHING ACHE BOOING BOO CRITERIA CRITERION ORGANISED ORGANISE UPVOTED UPVOTE \
                 FORSOOK FORSAKE GRUMPIEST GRUMPY";
    for [word, base] in pairs.split_whitespace().collect::<Vec<_>>().as_chunks().0 {
        assert_eq!(inflection::bases(word)[0].word, *base);
    }
}

#[test]
fn a_form_gets_only_the_senses_of_its_part_of_speech() {
    assert_eq!(gloss("FACED").unwrap(), "a form of FACE: to confront");
    assert_eq!(gloss("FACES").unwrap(), "a form of FACE: the front of the head; to confront");
    assert_eq!(gloss("LIGHTEST").unwrap(), "a form of LIGHT: not heavy");
    assert_eq!(gloss("MINUTER").unwrap(), "a form of MINUTE: tiny");
    assert_eq!(gloss("LOWERS").unwrap(), "a form of LOWER: to let down");
    assert_eq!(gloss("CORNERED").unwrap(), "a form of CORNER: to trap");
}

#[test]
fn every_gloss_is_found_is_of_a_family_word_and_is_decent() {
    for line in glosses::TEXT.lines().filter(|line| !line.starts_with('#')) {
        let (word, text) = line.split_once(' ').unwrap();
        assert!(Lexicon::family_has(word) && gloss(word).is_some(), "{line}");
        assert!(!text.to_uppercase().split(' ').any(decency::is_offensive), "{line}");
    }
}

#[test]
fn the_glosses_cover_the_short_words() {
    let (lexicon, mut counts) = (Lexicon::built_in(), [[0, 0]; 2]);
    lexicon.dawg.each_word(|word| {
        if word.len() <= 3 {
            let text: String = word.iter().map(|&letter| lexicon.label(letter)).collect();
            counts[word.len() - 2][usize::from(gloss(&text).is_some())] += 1;
        }
    });
    assert!(counts.iter().all(|[unknown, known]| unknown * 19 <= *known), "{counts:?}");
}

/// Says the same of every word.
struct Always(Entry);

impl Dictionary for Always {
    fn name(&self) -> &str {
        "test"
    }

    fn entry(&self, _: &str) -> Entry {
        self.0.clone()
    }
}

#[test]
fn a_family_sees_no_coarse_meaning_and_a_circle_of_references_ends() {
    let texts = |entry, word, is_family| {
        let own = Always(entry);
        let definer = Definer { dictionaries: vec![&own, &Glosses], is_family, is_english: true };
        Vec::from_iter(definer.define(word).into_iter().map(|definition| definition.text))
    };
    let sense =
        |text| Entry { senses: Vec::from_iter(Sense::new(text, text, None)), ..Entry::default() };
    assert_eq!(texts(sense("(offensive) a name"), "SPADE", false), ["(offensive) a name"]);
    assert_eq!(texts(sense("(offensive) a name"), "SPADE", true), [gloss("SPADE").unwrap()]);
    assert_eq!(texts(sense("an unlabelled insult"), "ASS", true), ["a donkey"]);
    let references =
        ["ONE", "TWO"].map(|word| Reference::new(word, Relation::Variant, None)).into();
    assert!(texts(Entry { references, ..Entry::default() }, "ONE", false).is_empty());
}

#[test]
fn the_glosses_cover_the_everyday_words() {
    let (lexicon, mut unknown) = (Lexicon::family(), Vec::new());
    lexicon.dawg.each_word(|word| {
        if word.len() <= 8 && lexicon.commonness(word).is_everyday() {
            let text: String = word.iter().map(|&letter| lexicon.label(letter)).collect();
            unknown.extend(gloss(&text).is_none().then_some(text));
        }
    });
    assert!(unknown.len() < 20, "{unknown:?}");
}
