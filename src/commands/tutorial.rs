//! `tutorial`: a short lesson on a game of its own, while the player's game waits.

use super::{Action, Command, Spec};
use crate::engine::SearchControl;
use crate::formats::cgp;
use crate::game::{Effect, Game, GameKind, Layout, Player, RuleSet, Rules, Setup};
use crate::line::Offer;
use crate::session::study::Study;
use crate::session::{Code, Current, Error, Result, Session, SessionState, Tutorial};
use crate::tiles::{Seed, TileSet};
use crate::view::Reply;

pub const TUTORIAL: Spec = Spec {
    name: "tutorial",
    form: "[end]",
    summary: "Learn the game in seven short steps",
    details: "It is played on a board of its own; your game waits as it is.",
    examples: &[("tutorial", "")],
    offers: &[&[Offer::Words(&["end"])]],
    read: |args| {
        let ends = ["end", "off", "stop", "quit", "exit"].iter().any(|word| args.keyword(word));
        Ok(TutorialArgs { ends }.into())
    },
    ..Spec::PLAIN
};

/// The first rack and the draws after it, which give each step its tiles. There is no S, so that
/// the blank is needed.
const DRAWS: &str = "CATAERDXAONI?E";

struct Step {
    text: &'static str,
    goal: Goal,
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    /// What to type, and rows 7 to 10 of the board after it, as in CGP.
    Play(&'static str, &'static str),
    Hint,
    Undo,
    Leave,
}

const STEPS: [Step; 7] = [
    Step {
        text: "Your tiles are beside the board. Lay CAT from the middle, 8 rows down and 8 columns in, going across: type `play CAT 8 8 a` and press Enter.",
        goal: Goal::Play("play CAT 8 8 a", "15/7CAT5/15/15"),
    },
    Step {
        text: "Each new word joins the others. Type all of it, even the letters on the board. Go down through the C: `play ACE 7 8 d`.",
        goal: Goal::Play("play ACE 7 8 d", "7A7/7CAT5/7E7/15"),
    },
    Step {
        text: "3L triples a letter, and 2W doubles a word. No need to count squares: type just `TAX`, and see it land on a 3L. Press Tab, then Enter.",
        goal: Goal::Play("play TAX 8 10 d", "7A7/7CAT5/7E1A5/9X5"),
    },
    Step {
        text: "The ? is a blank: any letter, for no points. You have no S, so just type the word and the blank stands in: `play CATS 8 8 a`.",
        goal: Goal::Play("play CATS 8 8 a", "7A7/7CATs4/7E1A5/9X5"),
    },
    Step { text: "Stuck? Type `hint` for a clue.", goal: Goal::Hint },
    Step {
        text: "Ask again, and it tells more. Any move can be taken back, to try another: type `undo`.",
        goal: Goal::Undo,
    },
    Step {
        text: "That is all, but for `exchange`, which trades the tiles that you name. Games save themselves, so `quit` when you like. `tutorial end` returns to your own.",
        goal: Goal::Leave,
    },
];

#[derive(Clone, Debug, PartialEq)]
pub struct TutorialArgs {
    ends: bool,
}

impl Action for TutorialArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        if self.ends {
            return end_tutorial(&mut session.state);
        }
        let SessionState { current, tutorial, study, .. } = &mut session.state;
        // An open quiz would take the lesson's words for guesses.
        *study = Study::default();
        let mut lesson = Current::new(Some(Seed(0)));
        *lesson.game_mut() = lesson_game()?;
        let before = std::mem::replace(current, lesson);
        let mut waiting = tutorial.take().map_or(before, |begun| begun.waiting);
        // Its clocks stand still.
        waiting.stopwatch = None;
        let instruction = tutorial.insert(Tutorial { step: 0, waiting }).instruction();
        let intro = "Your own game waits, untouched; `tutorial end` goes back to it.";
        Ok(Reply::done(intro).noting([instruction]).showing_board())
    }
}

pub fn end_tutorial(SessionState { tutorial, current, .. }: &mut SessionState) -> Result<Reply> {
    let begun = tutorial.take().ok_or_else(|| {
        Code::NotApplicable.because("the tutorial is not running; `tutorial` starts it")
    })?;
    *current = begun.waiting;
    let note = "This is your own game. `new bot` gives you an opponent, and `daily short` today's five-turn game.";
    Ok(Reply::done(note).showing_board())
}

/// What a command that succeeds may do for the lesson, besides changing the board.
#[derive(Clone, Copy, PartialEq)]
pub struct Attempt(Option<Goal>);

impl Attempt {
    pub fn of(command: &Command) -> Attempt {
        Attempt(match command {
            Command::Hint(_) => Some(Goal::Hint),
            Command::Undo(_) => Some(Goal::Undo),
            _ => None,
        })
    }
}

impl Tutorial {
    /// Moves the lesson on after a command, and gives the instruction if it is new or has scrolled away.
    /// A move that the lesson cannot go on from is an error.
    pub fn follow(
        &mut self,
        attempt: Attempt,
        game: &Game,
        is_new_screen: bool,
    ) -> Result<Option<String>> {
        let (goal, before) = (STEPS[self.step].goal, self.step);
        let plays =
            STEPS.iter().take(self.step).filter(|step| matches!(step.goal, Goal::Play(..))).count();
        let turn = game.state().turn;
        match goal {
            Goal::Leave => {}
            _ if attempt.0 == Some(goal) => self.step += 1,
            _ if turn < plays => self.step = turn,
            // From the hint on, any play will do.
            Goal::Play(_, _) if turn > plays => match STEPS.get(turn - 1).map(|step| step.goal) {
                Some(Goal::Play(_, rows)) if has_rows(game, rows) => self.step = turn,
                _ => return Err(self.off_course()),
            },
            _ => {}
        }
        Ok((self.step != before || is_new_screen || attempt.0.is_some())
            .then(|| self.instruction()))
    }

    /// Adds the line to type to the refusal of a play, since that takes the instruction's place.
    pub fn remind(&self, error: Error) -> Error {
        match (STEPS[self.step].goal, error.code) {
            (Goal::Play(line, _), Code::IllegalMove) => error
                .code
                .because(format!("{error}. This step is `{line}`: the row, then the column")),
            _ => error,
        }
    }

    fn instruction(&self) -> String {
        format!("Step {} of {}. {}", self.step + 1, STEPS.len(), STEPS[self.step].text)
    }

    fn off_course(&self) -> Error {
        let wanted = if let Goal::Play(line, _) = STEPS[self.step].goal { line } else { "hint" };
        Code::NotApplicable.because(format!(
            "that move is fine in a real game, but the lesson goes on from `{wanted}`; `tutorial end` leaves it"
        ))
    }
}

fn has_rows(game: &Game, rows: &str) -> bool {
    let board = cgp::board(game.state().board(), &game.rules.tiles);
    board == format!("{}{rows}{}", "15/".repeat(6), "/15".repeat(5))
}

fn lesson_game() -> Result<Game> {
    let (tiles, layout) = (TileSet::english().into(), Layout::standard().into());
    let rules = Rules::new(RuleSet::Solitaire, 1, tiles, layout);
    let (setup, draws) = (Setup::fresh(&rules, 1, Seed(0)), rules.tiles.read_tiles(DRAWS)?);
    let mut game =
        Game::new(rules, vec![Player::person("You")], setup, GameKind::Lesson, |draft| {
            draft.fix_draws(draws)?;
            draft.deal_hands()
        })?;
    game.word_list = crate::game::LexiconId::Family;
    Ok(game)
}
