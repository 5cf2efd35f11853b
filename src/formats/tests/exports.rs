use super::record;
use crate::formats::{html, samples, sheet, svg};
use crate::game::{Game, Level, Player, StepId};

const HOSTILE: &str = "</title><script>alert(\"&\")</script>\x1b[2J\n]]>";

fn page(game: &Game) -> String {
    html::write(game, &samples::line(game), &html::Commentary::default())
}

fn picture(game: &Game) -> String {
    svg::write(game, game.history.cursor(), "CLUB99")
}

/// Every tag is closed in order, and every `&` starts an entity.
fn assert_well_formed(markup: &str) {
    let mut open = Vec::new();
    for tag in markup.split('<').skip(1).map(|rest| rest.split_once('>').unwrap().0) {
        match tag.strip_prefix('/') {
            Some(name) => assert_eq!(open.pop(), Some(name)),
            None if tag.ends_with(['/', '?']) => {}
            None => open.extend(tag.split(' ').next()),
        }
    }
    assert_eq!(open, [""; 0]);
    let entities = ["amp;", "lt;", "gt;", "quot;", "#x27;"];
    assert!(markup.split('&').skip(1).all(|rest| entities.iter().any(|it| rest.starts_with(it))));
}

#[test]
fn a_score_sheet_lists_every_line_and_the_result() {
    let mut game = record("going-out").game;
    game.history.notes_mut(StepId(2)).push("Out already?".into());
    let expected = "\
Ann v Bob

Turn  Player  Rack  Move             Score  Total
----  ------  ----  ---------------  -----  -----
   1  Ann     ACT   8H CAT             +10     10
   2  Bob     DGOS  K5 DOGS            +18     18
      | Out already?
      Bob           went out (EIMT)    +12     30
      Bob           overtime           -30      0

A win by 10 for Ann: Ann 10, Bob 0
Word list: CLUB99
";
    let written = sheet::write(&game, &samples::line(&game), "CLUB99");
    assert_eq!(&written[..expected.len()], expected);
    assert!(written.contains("\n   8  . . . . . . . C A T S . . . .\n"));
}

#[test]
fn a_picture_shows_the_step_that_it_is_asked_for() {
    let game = record("plain").game;
    let [early, late] = [1, 4].map(|step| svg::write(&game, StepId(step), "CLUB99"));
    assert!(early.contains("last move 8H CAT +10") && early.contains("Bob to move, 83 in the bag"));
    assert_eq!([&early, &late].map(|picture| picture.contains(">Z</text>")), [false, true]);
    assert!(late.contains(">i</text>"), "a blank is in lower case");
}

#[test]
fn a_page_has_a_frame_for_each_line_and_lifts_withdrawn_plays() {
    let page = page(&record("phonies").game);
    assert_eq!(page.matches("<section class=\"frame\"").count(), 6);
    assert!(page.contains("data-from=\"1\" data-until=\"2\"") && page.contains("data-from=\"5\">"));
    for outside in ["http", "src=", "href=", "url(", "@import"] {
        assert!(!page.contains(outside), "{outside}");
    }
}

#[test]
fn a_review_adds_its_graph_and_causes_and_stars_no_move() {
    let mut game = samples::passes(0);
    samples::step(&mut game, |draft| draft.pass().and_then(|()| draft.pass()));
    let remark = |text: &str, causes| html::Remark { text: text.to_owned(), causes, better: None };
    let commentary = html::Commentary {
        story: None,
        glossary: Vec::new(),
        remarks: [(1, remark("Mine", vec![])), (2, remark("Theirs", vec!["poor leave".into()]))]
            .into(),
        chances: vec![vec![0.5, 0.5], vec![0.25, 0.75], vec![1.0, 0.0]],
        summary: vec!["All in all".into()],
    };
    let page = html::write(&game, &samples::line(&game), &commentary);
    let frames: Vec<_> = page.split("<section class=\"frame\"").skip(1).collect();
    assert!(
        frames[1].contains("Mine") && frames[2].contains("Theirs") && page.contains("All in all")
    );
    assert!(page.contains("points=\"0.0,40.0 180.0,60.0 360.0,0.0\""));
    assert_eq!(
        (
            page.matches("<circle class=\"seat").count(),
            page.matches("\"cause\">poor leave").count()
        ),
        (1, 1)
    );
    assert!(!page.contains(">*<"));
}

#[test]
fn players_text_stays_text() {
    let mut game = record("plain").game;
    game.title = Some(HOSTILE.into());
    game.players[0].name = HOSTILE.into();
    game.history.notes_mut(StepId(1)).push(HOSTILE.into());
    let (steps, said) = (samples::line(&game), vec![HOSTILE.to_owned()]);
    let remarks =
        [(1, html::Remark { text: HOSTILE.into(), causes: said.clone(), better: None })].into();
    let commentary = html::Commentary {
        story: None,
        glossary: vec![(said[0].clone(), said[0].clone())],
        remarks,
        chances: vec![vec![0.5; 2]],
        summary: said,
    };
    let page = html::write(&game, &steps, &commentary);
    assert_eq!((page.matches("<script").count(), page.matches("</script").count()), (1, 1));
    assert_well_formed(&picture(&game));
    for export in [page, picture(&game), sheet::write(&game, &steps, HOSTILE)] {
        assert!(!export.contains('\x1b'));
    }
}

#[test]
fn no_export_shows_the_hand_of_a_bot_that_is_still_playing() {
    let mut game = samples::passes(3);
    game.players[1] = Player::bot(Level::Club);
    let (hand, _) = super::rack(&game);
    assert!(!sheet::write(&game, &samples::line(&game), "CLUB99").contains(&hand));
    assert!(!picture(&game).contains("to move"));
    assert_eq!(page(&game).matches("<i class=\"unknown\"").count(), 4 * 7);
}

#[test]
fn any_game_can_be_exported() {
    for game in (0..40).map(samples::game) {
        assert_well_formed(&picture(&game));
        assert!(!page(&game).contains("NaN"));
        let total = game.state().scores()[0];
        assert!(
            sheet::write(&game, &samples::line(&game), "CLUB99").contains(&format!("Ann {total}"))
        );
    }
}

#[test]
fn an_ending_that_deducts_one_rack_names_no_winner() {
    let game = record("scoreless").game;
    let written = sheet::write(&game, &samples::line(&game), "CLUB99");
    assert!(written.contains("Undecided") && !written.contains("A win"), "{written}");
}
