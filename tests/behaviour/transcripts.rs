//! The transcripts under `tests/transcripts`, and every example in the manual.

use crate::scratch::{Scratch, files_under, in_project, is_blessing, text};
use crate::transcript;

macro_rules! transcripts {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            transcript::check(&in_project(concat!("tests/transcripts/", stringify!($name), ".md")));
        }
    )*};
}

transcripts!(
    playing, mistakes, endings, challenges, secrets, side_lines, recording, words, tiles, analysis,
    solitaire, json
);

#[test]
fn the_manual_tells_the_truth() {
    let pages = files_under(&in_project("docs")).into_iter().chain([in_project("README.md")]);
    pages
        .filter(|path| path.extension().is_some_and(|kind| kind == "md"))
        .for_each(|page| transcript::check(&page));
}

#[test]
fn the_sample_scripts_run() {
    let scripts = files_under(&in_project("docs/samples"));
    let scripts: Vec<_> =
        scripts.iter().filter(|path| path.extension().is_some_and(|kind| kind == "rack")).collect();
    assert!(scripts.len() >= 3);
    for script in scripts {
        let output = Scratch::with_samples().call(&["run", script.to_str().unwrap()], b"");
        assert!(output.status.success(), "{}", text(&output.stderr));
    }
}

#[test]
fn the_picture_is_the_program_s_own() {
    let scratch = Scratch::with_samples();
    scratch.last(&["load docs/samples/club.gcg", "goto 12", "export board.svg"]);
    let (made, shipped) = (scratch.read("board.svg"), in_project("docs/board.svg"));
    if is_blessing() {
        std::fs::write(&shipped, &made).unwrap();
    }
    assert_eq!(std::fs::read_to_string(shipped).unwrap(), made);
}
