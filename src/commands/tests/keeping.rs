//! Counting help, and keeping what a failing disk or a deletion would lose.

use crate::session::{Result, Session};
use crate::storage::Home;
use crate::text::Text;
use crate::view::Reply;
use tempfile::TempDir;

struct Shell {
    session: Session,
    folder: TempDir,
}

impl Shell {
    fn new() -> Shell {
        let folder = TempDir::new().unwrap();
        Shell { session: Shell::start(&folder), folder }
    }

    fn start(folder: &TempDir) -> Session {
        let mut session = Session::resume(Home::at(folder.path().join("home")), None, &[]).0;
        session.json = false;
        session
    }

    fn restart(&mut self) {
        self.session = Session::new(Home::default(), None);
        self.session = Shell::start(&self.folder);
    }

    /// `~/` is the scratch folder.
    fn try_line(&mut self, line: &str) -> Result<Reply> {
        let line = line.replace("~/", &format!("{}/", self.folder.path().display()));
        self.session.execute(self.session.parse(&line)?.expect(&line))
    }

    /// Gives the last reply's notes. A line that starts with `!` must fail.
    fn run(&mut self, lines: &str) -> String {
        let mut notes = String::new();
        for line in lines.split("; ") {
            match line.strip_prefix('!') {
                _ if line == "restart" => self.restart(),
                Some(line) => notes = self.try_line(line).expect_err(line).message,
                None => {
                    notes = self
                        .try_line(line)
                        .expect(line)
                        .notes
                        .iter()
                        .map(Text::plain)
                        .collect::<Vec<_>>()
                        .join(" ")
                }
            }
        }
        notes
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.folder.path().join(name), text).unwrap();
    }
}

/// Whether a game counts as helped after these lines, which end with it in hand. `RACK` is its rack.
fn is_helped_after(lines: &str) -> bool {
    let mut shell = Shell::new();
    shell.run("new seed=7; pass");
    let rack = crate::session::seen_deals::rack_of(shell.session.game());
    shell.write("rack.txt", "radix");
    shell.write("peek.txt", &format!("exchange {rack}\nexpect hand=A\n"));
    let cgp = crate::formats::cgp::write(shell.session.game(), |_| true);
    shell.run(&lines.replace("RACK", &rack).replace("CGP", &cgp));
    shell.run("pass");
    shell.session.game().helped
}

#[test]
fn help_counts_however_it_is_come_by() {
    for lines in [
        "!quiz RACK",
        "!cards add RACK",
        "quiz from=RACK; quiz stop",
        "quiz ~/rack.txt; quiz stop",
        "quiz radix; quiz stop",
        "quiz rad?x; quiz stop",
        "tutorial; anagram RACK; tutorial end",
        "tutorial; search from=RACK; tutorial end",
        "save a; moves; new; load a",
        "save a; hint; restart; new; restart; load a",
        "save a; exchange RACK; new; load a",
        "save a; resign; restart; load a",
        "save a; position CGP; moves; load a",
        "save a; new; anagram RACK; load a",
        "save a; new; anagram ADILRX; load a",
        "play 8H RADIX; save a; position 15/15/15/15/15/15/15/7RADIX3/15/15/15/15/15/15/15 ET 0 0; moves; load a",
        "new; new seed=7",
        "!source ~/peek.txt",
    ] {
        assert!(is_helped_after(lines), "{lines}");
    }
}

#[test]
fn study_and_other_games_are_no_help() {
    for lines in [
        "par; check qat; bag",
        "quiz twos; giveup; quiz stop",
        "quiz pizzazz; quiz stop",
        "tutorial; hint; tutorial end",
        "save a; new seed=8; moves; anagram retains; resign; load a",
        "save a; restart; load a; restart",
    ] {
        assert!(!is_helped_after(lines), "{lines}");
    }
}

#[test]
fn a_fresh_deal_that_is_put_aside_keeps_a_clean_sheet() {
    let mut shell = Shell::new();
    shell.run("daily; new; daily; pass");
    assert!(!shell.session.game().helped);
    shell.run("par");
    assert!(shell.run("!expect line=x").contains("it is empty"));
}

#[test]
fn a_failing_autosave_shows_in_the_prompt_until_the_game_is_safe() {
    let mut shell = Shell::new();
    shell.write("home", "in the way");
    assert!(shell.run("pass").starts_with("Warning") && shell.run("pass").is_empty());
    assert!(
        shell.session.prompt(shell.session.game()).ends_with("(unsaved)")
            && shell.session.would_lose_game()
    );
    shell.run("save ~/elsewhere.save");
    assert!(
        shell.session.prompt(shell.session.game()) == "tilerack"
            && !shell.session.would_lose_game()
    );
    assert!(shell.run("resign").contains("not in your statistics yet"));
    assert!(shell.session.would_lose_game());

    std::fs::remove_file(shell.folder.path().join("home")).unwrap();
    assert!(
        shell.run("bag").contains("autosaved again")
            && shell.session.prompt(shell.session.game()) == "tilerack"
    );
    assert_eq!(shell.session.home.statistics().unwrap().games.len(), 1);
}

#[test]
fn restore_takes_deletions_back_one_by_one_and_overwrites_nothing() {
    let mut shell = Shell::new();
    shell.write("club.txt", "cat\ntac\n");
    shell.run("lexicon add club ~/club.txt; cards add qat zax; quiz qat; qat; pass; save a");
    let cards = |shell: &mut Shell| shell.try_line("cards list").unwrap().json();
    let before = cards(&mut shell);
    shell.run("delete save a; lexicon remove club; cards remove *; pass; save a; restart");

    shell.write("restore.txt", "restore");
    assert!(shell.run("!source ~/restore.txt").contains("type this in the shell"));
    assert!(shell.run("restore").contains("2 cards") && cards(&mut shell) == before);
    shell.run("!lexicon use club; restore; lexicon use club");
    assert!(shell.run("restore").contains("`load a-2`"));
    shell.run("load a; expect turn=2; load a-2; expect turn=1; !restore");
}

#[test]
fn a_deleted_line_is_kept_among_the_recent_games() {
    let mut shell = Shell::new();
    assert!(shell.run("pass; pass; delete line 1").contains("`load recent-1`"));
    shell.run("expect turn=0; load recent-1; expect turn=2");
}

#[test]
fn a_ban_that_is_lifted_leaves_the_cards_as_they_were() {
    let mut shell = Shell::new();
    shell.run("cards add qat tea; quiz qat; qat; quiz tea; ate eat eta tae tea");
    let cards = |shell: &mut Shell| shell.try_line("cards list").unwrap().json();
    let before = cards(&mut shell);
    shell.run("ban qat eta; cards; expect suspended=1; allow qat eta");
    assert_eq!(cards(&mut shell), before);
}

#[test]
fn finishing_early_is_no_win_over_a_bot() {
    let mut shell = Shell::new();
    let counted = |shell: &Shell| shell.session.home.statistics().unwrap().games.len();
    assert!(shell.run("new beginner seed=7; RADIX 8 8 a; finish").contains("not played out"));
    assert_eq!(counted(&shell), 0);
    shell.run("new beginner seed=8; pass; resign");
    assert_eq!(counted(&shell), 1);
    assert!(shell.run("new beginner seed=8").contains("counts as played with help"));
}

#[test]
fn finished_puzzles_do_not_crowd_out_the_game_that_was_left_for_them() {
    let mut shell = Shell::new();
    shell.run("new seed=7; pass; puzzle seed=1; giveup; puzzle seed=2");
    let welcome = |shell: &mut Shell| {
        shell.session = Session::new(Home::default(), None);
        let (session, reply) =
            Session::resume(Home::at(shell.folder.path().join("home")), None, &[]);
        shell.session = session;
        String::from_iter(reply.notes.iter().map(Text::plain))
    };
    assert!(welcome(&mut shell).contains("Find a bingo"));
    shell.run("giveup");
    assert!(welcome(&mut shell).contains("`load recent-1` opens your last unfinished game"));
    assert_eq!(shell.session.home.save_names(), ["recent-1"]);
    shell.run("puzzle seed=3; giveup; note a good one; new");
    assert_eq!(shell.session.home.save_names().len(), 2);
}
