//! Solitaire by question and answer. It speaks to the same session as the prompt does.

use super::arguments;
use super::output::Output;
use crate::command::{Command, GameCommand, NewGame, Typed};
use crate::formats::notation;
use crate::formats::text::{LineReader, excerpt};
use crate::game::{RuleSet, Seat};
use crate::render;
use crate::session::reply::Body;
use crate::session::{Error, Reply, Session};
use crate::tiles::Hand;
use std::io::{self, IsTerminal, StdinLock};

struct Dialogue {
    session: Session,
    answers: LineReader<StdinLock<'static>>,
    output: Output,
}

/// Why the dialogue ends.
enum End {
    Done,
    Failed,
}

impl From<io::Error> for End {
    fn from(error: io::Error) -> End {
        if error.kind() == io::ErrorKind::BrokenPipe { End::Done } else { End::Failed }
    }
}

/// Says whether it ended well.
pub fn play(mut session: Session, deal: Option<String>, mut output: Output) -> bool {
    let seed = Some(session.game().seed());
    let wanted = NewGame {
        rules: Some(RuleSet::Classic),
        deal: deal.map(Typed),
        seed,
        ..NewGame::default()
    };
    if let Err(error) = session.execute(GameCommand::New(Box::new(wanted.clone())).into()) {
        arguments::refuse(&format!("--deal: {error}"));
    }
    output.json = false;
    let mut dialogue = Dialogue { session, answers: LineReader::new(io::stdin().lock()), output };
    let Err(end) = dialogue.converse(wanted);
    matches!(end, End::Done) && dialogue.output.write("Bye!\n").is_ok()
}

impl Dialogue {
    fn converse(&mut self, wanted: NewGame) -> Result<std::convert::Infallible, End> {
        self.output.write("************ Welcome to Scrabble!! *****************\n\n")?;
        let most = self.session.game().rules.tiles.size();
        let hand =
            self.ask("How many tiles would you like in a hand? ", |answer| number(answer, most))?;
        self.run(GameCommand::New(Box::new(NewGame { hand: Some(hand), ..wanted })).into())?;
        self.draw_board()?;
        self.output.write(&format!("Your hand: {}\n\n", self.spaced(&self.hand())))?;
        loop {
            let before = self.hand();
            while !self.try_a_play()? {}
            self.draw_board()?;
            let state = self.session.game().state();
            let kept = before
                .without(state.last_play.iter().flat_map(|play| play.spent().tiles().to_vec()));
            let (kept, hand) = (self.spaced(&kept), self.spaced(&self.hand()));
            let over = state.is_over().then(|| state.score(Seat(0)));
            self.output.write(&format!("Remaining tiles:  {kept}\nNew hand: {hand}\n\n"))?;
            if let Some(score) = over {
                self.output.write(&format!("You have played every tile, and scored {score}.\n"))?;
                return Err(End::Done);
            } else if !self.ask("Keep playing? (y/n) ", yes_or_no)? {
                return Err(End::Done);
            }
            self.output.write("\n")?;
        }
    }

    /// Asks for a play, and says whether it could be made.
    fn try_a_play(&mut self) -> Result<bool, End> {
        let game = self.session.game();
        let (side, tiles) = (game.state().board().side(), game.rules.tiles.clone());
        let word = self.ask("Enter word: ", |answer| match tiles.read_word(answer) {
            Ok(word) if !word.is_empty() => Ok(tiles.word(&word)),
            _ => Err("Type one word, in letters only.".to_owned()),
        })?;
        let row = self.ask("Enter row: ", |answer| number(answer, side))?;
        let column = self.ask("Enter col: ", |answer| number(answer, side))?;
        let way = self.ask("Enter (d)own or (a)cross: ", |answer| {
            match answer.to_lowercase().as_str() {
                "d" | "down" => Ok('d'),
                "a" | "across" => Ok('a'),
                _ => Err("Type d for down or a for across.".to_owned()),
            }
        })?;
        let spelling =
            notation::parse(&format!("{word} {row} {column} {way}")).map_err(|_| End::Failed)?;
        Ok(matches!(self.run(Command::Play(spelling.into()))?.body, Body::Turn(_)))
    }

    /// A refusal is explained, and gives an empty reply.
    fn run(&mut self, command: Command) -> Result<Reply, End> {
        self.session.execute(command).or_else(|error: Error| {
            self.output.say([format!("That cannot be played: {error}.").as_str(), ""])?;
            Ok(Reply::default())
        })
    }

    /// Asks until `read` accepts the answer. The end of the input ends the game.
    fn ask<T>(
        &mut self,
        question: &str,
        read: impl Fn(&str) -> Result<T, String>,
    ) -> Result<T, End> {
        loop {
            self.output.write(question)?;
            let answer = self.answers.next_line().map_err(|error| {
                self.output.complain(&error.to_string());
                End::Failed
            })?;
            // A terminal shows the player's Enter; a pipe does not.
            if answer.is_none() || !io::stdin().is_terminal() {
                self.output.write("\n")?;
            }
            match read(answer.ok_or(End::Done)?.trim()) {
                Ok(value) => return Ok(value),
                Err(advice) => self.output.say([advice.as_str()])?,
            }
        }
    }

    fn draw_board(&mut self) -> io::Result<()> {
        let grid = render::plain_grid(&self.session.scene(), self.output.look());
        self.output.write(&format!("\n{grid}\n"))
    }

    fn hand(&self) -> Hand {
        self.session.game().view().hand
    }

    fn spaced(&self, hand: &Hand) -> String {
        let tiles = &self.session.game().rules.tiles;
        hand.in_reading_order().map(|tile| tiles.label(tile)).collect::<Vec<_>>().join("  ")
    }
}

fn number(answer: &str, most: usize) -> Result<usize, String> {
    let number = answer.parse().ok().filter(|number| (1..=most).contains(number));
    number.ok_or_else(|| {
        format!("\"{}\" will not do: type a number from 1 to {most}.", excerpt(answer))
    })
}

fn yes_or_no(answer: &str) -> Result<bool, String> {
    match answer.to_lowercase().as_str() {
        "y" | "yes" => Ok(true),
        "n" | "no" => Ok(false),
        _ => Err("Type y for yes or n for no.".to_owned()),
    }
}
