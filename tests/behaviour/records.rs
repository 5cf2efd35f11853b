//! Records and tables that the program writes, read back as their users would.

use crate::scratch::{Scratch, files_under};

#[test]
fn a_match_writes_each_game_as_a_record_and_as_a_row() {
    let scratch = Scratch::new();
    let play = "selfplay games=3 first=1 a=greedy b=beginner seed=4";
    let written = format!("{play} gcg=games csv=games/all.csv");
    let replies = scratch.ask(&[play, &written, &written]);
    assert_eq!(replies[0]["mean_scores"], replies[1]["mean_scores"]);
    assert_eq!(replies[2]["ok"], false, "files are replaced only when asked");
    assert_eq!(files_under(&scratch.path("games")).len(), 4);

    let table = scratch.read("games/all.csv");
    let rows: Vec<Vec<&str>> = table.lines().map(|row| row.split(',').collect()).collect();
    let cell =
        |row: usize, heading| rows[row][rows[0].iter().position(|&it| it == heading).unwrap()];
    assert_eq!(rows.len(), 4);
    for number in 1..=3 {
        let loaded = &scratch.ask(&[&format!("load games/game-0000{number}.gcg")])[0];
        let mut scores = [cell(number, "a_score"), cell(number, "b_score")];
        scores.rotate_left(usize::from(cell(number, "first") == "b"));
        assert_eq!(loaded["scores"].to_string(), format!("[{}]", scores.join(",")));
        assert_eq!(loaded["turn"].to_string(), cell(number, "turns"));
        assert!(loaded["over"] == true && loaded["warnings"].to_string() == "[]", "{loaded}");
    }
}
