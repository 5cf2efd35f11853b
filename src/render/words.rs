//! Words and word lists.

use super::page::{Ink, Page, Row};
use crate::session::reply::{Checked, Defined, Found, Hooks, Lexicons, Ruling};
use crate::session::wording::counted;
use std::collections::BTreeMap;

pub fn checked(checked: &Checked, page: &mut Page) {
    let list = &checked.lexicon;
    for (words, verdict, ink) in
        [(&checked.good, "In", Ink::Good), (&checked.bad, "Not in", Ink::Bad)]
    {
        if !words.is_empty() {
            page.wrap(
                Row::of(format!("{verdict} the word list"), ink)
                    .and(format!(" ({list}): "), Ink::Plain),
                &words.join(", "),
            );
        }
    }
}

pub fn ruling(ruling: &Ruling, page: &mut Page) {
    let (verdict, ink) =
        if ruling.acceptable { ("acceptable", Ink::Good) } else { ("not acceptable", Ink::Bad) };
    page.push(
        Row::plain("The play is ")
            .and(verdict, ink)
            .and(format!(" ({}).", ruling.lexicon), Ink::Plain),
    );
}

pub fn defined(defined: &Defined, page: &mut Page) {
    let mut sources = Vec::new();
    for meaning in &defined.definitions {
        page.wrap(Row::of(format!("{}  ", meaning.asked), Ink::Strong), &meaning.gloss);
        if !sources.contains(&&*meaning.source) {
            sources.push(&*meaning.source);
        }
    }
    if !sources.is_empty() {
        page.push(Row::of(format!("({})", sources.join("; ")), Ink::Faint));
    }
}

pub fn found(found: &Found, page: &mut Page) {
    match &found.lengths {
        None => page.columns(&found.words),
        Some(lengths) => {
            let mut groups: BTreeMap<usize, Vec<&String>> = BTreeMap::new();
            lengths
                .iter()
                .zip(&found.words)
                .for_each(|(&length, word)| groups.entry(length).or_default().push(word));
            // The longest come last, where they stay on the screen.
            for (length, words) in groups {
                page.push(Row::of(counted(length, "letter"), Ink::Faint));
                page.columns(&words);
            }
        }
    }
    page.say(&if found.words.is_empty() {
        "No word fits.".to_owned()
    } else {
        counted(found.words.len(), "word") + "."
    });
}

pub fn hooks(hooks: &Hooks, page: &mut Page) {
    let word = &hooks.word;
    let front: Vec<String> = hooks.front.iter().map(|letter| format!("{letter}-{word}")).collect();
    let back: Vec<String> = hooks.back.iter().map(|letter| format!("{word}-{letter}")).collect();
    for (side, words) in [("Front: ", front), ("Back:  ", back)] {
        page.wrap(
            Row::of(side, Ink::Strong),
            &if words.is_empty() { "none".to_owned() } else { words.join(" ") },
        );
    }
    if !hooks.valid {
        page.say(&format!("{word} itself is not in the word list."));
    }
}

pub fn lexicons(lexicons: &Lexicons, page: &mut Page) {
    page.say(&format!("This game's word list: {}.", lexicons.current));
    page.say(&format!(
        "Installed: {}. `lexicon add NAME PATH` installs another.",
        lexicons.lexicons.join(", ")
    ));
    for (ruling, words) in [("Allowed", &lexicons.allowed), ("Banned", &lexicons.banned)] {
        if !words.is_empty() {
            page.say(&format!("{ruling}: {}.", words.join(", ")));
        }
    }
}
