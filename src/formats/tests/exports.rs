use super::record;
use crate::formats::{html, samples, sheet, svg};
use crate::game::{Game, Level, Player, StepId};

const HOSTILE: &str = "</title><script>alert(\"&\")</script>\x1b[2J\n]]>";

fn page(game: &Game) -> String {
    html::write(game, &samples::line(game), &[], &[])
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
fn remarks_go_to_the_moves_of_their_step_in_order() {
    let mut game = samples::passes(0);
    samples::step(&mut game, |draft| draft.pass().and_then(|()| draft.pass()));
    let remarks = ["Mine", "Theirs", "More"].map(|remark| (StepId(1), remark.to_owned()));
    let page = html::write(&game, &samples::line(&game), &remarks, &["All in all".into()]);
    let frames: Vec<_> = page.split("<section class=\"frame\"").skip(1).collect();
    let counts: Vec<_> = frames.iter().map(|frame| frame.matches("\"remark\"").count()).collect();
    assert_eq!(counts, [0, 1, 2]);
    assert!(frames[1].contains("Mine") && page.contains("<pre>All in all</pre>"));
}

#[test]
fn players_text_stays_text() {
    let mut game = record("plain").game;
    game.title = Some(HOSTILE.into());
    game.players[0].name = HOSTILE.into();
    game.history.notes_mut(StepId(1)).push(HOSTILE.into());
    let (steps, said) = (samples::line(&game), [HOSTILE.to_owned()]);
    let page = html::write(&game, &steps, &[(StepId(1), HOSTILE.into())], &said);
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
