use super::Scratch;
use crate::formats::samples::{assert_refused, savings};
use crate::storage::{BoardStyle, Settings};

#[test]
fn every_setting_survives_the_file() {
    let (scratch, mut settings) = (Scratch::new(), Settings::default());
    assert_eq!(scratch.home.load_settings(), (settings.clone(), vec![]));
    for setting in Settings::ALL {
        let (key, values) = (setting.name, (setting.offers)());
        let own = if ["hand", "think"].contains(&key) { "9" } else { "'Zoë' #1 = \"x\"" };
        let unusual = values.iter().find(|&&value| value != settings.get(key));
        settings.set(key, unusual.unwrap_or(&own)).unwrap();
    }
    scratch.home.save_settings(&settings).unwrap();
    settings.mark_saved();
    assert_eq!(scratch.home.load_settings(), (settings, vec![]));
}

#[test]
fn a_bad_value_is_told_what_would_do() {
    let mut settings = Settings::default();
    assert_refused(settings.set("style", "fancy"), "tiles, plain, notation");
    assert_refused(settings.set("hand", "0"), "from 1");
    assert_refused(settings.set("name", "a\x1bb"), "printable");
    assert_refused(settings.set("think", "NaN"), "seconds");
    assert_refused(settings.set("volume", "11"), "the settings are");
    assert_eq!(settings, Settings::default());
}

#[test]
fn a_file_edited_by_hand_is_read_and_its_bad_lines_are_named() {
    let scratch = Scratch::new();
    for bytes in savings("# mine\nSTYLE: Plain\nhand = none\nset name \"Zoë B\"  # me\n") {
        scratch.put("home/settings.txt", bytes);
        let (settings, problems) = scratch.home.load_settings();
        assert_eq!(
            (settings.style, settings.hand, &*settings.name),
            (BoardStyle::Plain, 7, "Zoë B")
        );
        assert!(matches!(&problems[..], [only] if only.contains("settings.txt:3: ")));
    }
}

#[test]
fn saving_settings_changes_only_what_was_set() {
    let (scratch, mut settings) = (Scratch::new(), Settings::default());
    let file = "# mine\nhand = 9 # for the children\nvolume = 11\nstyle: plain\n";
    scratch.put("home/settings.txt", file);
    settings.set("hand", "7").unwrap();
    scratch.home.save_settings(&settings).unwrap();
    assert_eq!(scratch.text("home/settings.txt"), file.replace('9', "7"));
}

#[test]
fn every_form_of_a_line_that_was_ever_read_still_is() {
    let scratch = Scratch::new();
    for line in [
        "name=A=b: c",
        "  NAME\t=\t'A=b: c'",
        "name: A=b: c # a comment",
        "name A=b: c",
        "set name = \"A=b: c\"",
        "; a comment\n  # another\n[shell]\n\"name\" = “A=b: c”",
    ] {
        scratch.put("home/settings.txt", line);
        let (settings, problems) = scratch.home.load_settings();
        assert_eq!((&*settings.name, problems), ("A=b: c", vec![]), "{line}");
    }
}

#[test]
fn the_last_ruling_on_a_house_word_stands() {
    let scratch = Scratch::new();
    scratch.put("home/house-words.txt", "Allow zen, ok # ours\r\npermit emoji\r\nban cat\r\n");
    scratch.home.rule_on_words(&["ok".into()], Some(false)).unwrap();
    scratch.home.rule_on_words(&["CAT".into()], None).unwrap();
    let (house, problems) = scratch.home.house_words();
    assert_eq!(house, [("ZEN".into(), true), ("OK".into(), false)].into());
    assert!(matches!(&problems[..], [only] if only.contains("house-words.txt:2: ")));
    assert!(scratch.text("home/house-words.txt").contains("# ours"));
}
