//! The interactive shell.

use super::console::{Console, Exit};
use super::live::Response;
use super::output::Output;
use super::progress::Interruptible;
use super::{editing, overlay, signals, terminal};
use crate::command::Command;
use crate::formats::text;
use crate::game::Seat;
use crate::render;
use crate::session::reply::Reply;
use crate::session::{Code, Error, Session};
use crate::storage::Home;
use crate::tiles::Seed;
use rustyline::history::History;
use std::path::PathBuf;

const HOW_TO_PLAY: &str = "Type a word and press Tab, or place it like `play CAT 8 8 a`.";
const HOW_TO_PLAY_WITHOUT_TAB: &str = "Type a word to list its places, or `play CAT 8 8 a`.";
const FIRST_START: &str = "New here? `tutorial` teaches the game in two minutes.";
const OTHER_GAMES: &str = "`daily short` is today's five-turn game, and `new bot` an opponent.";
const COMMANDS: &str = "`hint` gives a clue, `undo` goes back, `help` tells more.";

struct Shell {
    interruptible: Interruptible,
    console: Console,
    history: Option<PathBuf>,
    /// Who was last shown their hand.
    seated: Option<Seat>,
}

/// Says whether it ended well.
pub fn run(home: Home, seed: Option<Seed>, mut output: Output) -> bool {
    let _guard = signals::TerminalGuard::new();
    let mut editor = match editing::editor(&home) {
        Ok(editor) => editor,
        Err(error) => {
            output.complain(&format!(
                "cannot use this terminal: {error}; `tilerack run -` needs none"
            ));
            return false;
        }
    };
    let history = home.history_file();
    let damage = history.as_ref().and_then(|path| editing::load_history(&mut editor, path));
    let (mut session, first) = Session::resume(home, seed);
    session.json = output.json;
    output.follow(session.settings());
    output.form = editing::usual_form(&editor);
    let mut interruptible = Interruptible::new(session, &output);
    interruptible.outlive_interrupts();
    let mut shell =
        Shell { interruptible, console: Console::new(editor, output), history, seated: None };
    let Err(Exit::Asked) = shell.converse(first.noting(damage)) else { return false };
    let farewell = shell.interruptible.session.farewell();
    if !shell.console.output.json {
        shell.console.output.say([farewell]).ok();
    }
    true
}

impl Shell {
    fn converse(&mut self, first: Reply) -> Result<std::convert::Infallible, Exit> {
        let first = self.welcoming(first);
        self.show(Ok(first))?;
        loop {
            let session = &mut self.interruptible.session;
            editing::assistant(&mut self.console.editor).refresh(session);
            let prompt = format!("{}> ", session.prompt());
            // Until its owner has sat down, a preview would show the hand.
            let is_hidden = session.settings().pause && self.seated != session.person_to_move();
            let snapshot = || session.snapshot().filter(|_| !is_hidden);
            let Some(line) = self.console.ask(&prompt, snapshot)? else { continue };
            terminal::without_echo(|| self.answer(&line))?;
        }
    }

    /// Adds as much of the welcome as leaves the board in view, and at least its first line.
    fn welcoming(&mut self, first: Reply) -> Reply {
        let (window, look) = (self.console.measure(), self.console.output.look());
        let offer = match self.console.editor.history().is_empty() {
            true => Some(FIRST_START),
            false => self.session().game().is_untouched().then_some(OTHER_GAMES),
        };
        let how = if look.live { HOW_TO_PLAY } else { HOW_TO_PLAY_WITHOUT_TAB };
        let fits =
            |reply: &Reply| overlay::height(&render::text(reply, look), window) < window.rows;
        offer.into_iter().chain([COMMANDS]).fold(first.noting([how.to_owned()]), |shorter, line| {
            let longer = shorter.clone().noting([line.to_owned()]);
            if fits(&shorter) && !fits(&longer) { shorter } else { longer }
        })
    }

    fn answer(&mut self, line: &str) -> Result<(), Exit> {
        self.remember(line)?;
        let outcome = match self.parse(line) {
            Ok(None) => return Ok(()),
            Ok(Some(command)) => self.execute(command)?,
            Err(error) => {
                self.interruptible.session.note_failure(&error);
                Err(error)
            }
        };
        if outcome.as_ref().is_ok_and(Reply::is_quit) {
            self.console.output.outcome(&outcome)?;
            return Err(Exit::Asked);
        } else if self.interruptible.was_interrupted() {
            self.console.pending.clear();
        } else if outcome.is_ok() && matches!(line.trim(), "clear" | "cls") {
            self.console.clear()?;
        }
        self.show(outcome)
    }

    fn session(&self) -> &Session {
        &self.interruptible.session
    }

    /// A word or a number alone is no command in a script, but the shell knows what is meant.
    fn parse(&mut self, line: &str) -> Result<Option<Command>, Error> {
        let session = &mut self.interruptible.session;
        session.parse(line).or_else(|error| {
            let meant =
                session.snapshot().and_then(|snapshot| snapshot.shorthand(line)).ok_or(error)?;
            session.parse(&meant)
        })
    }

    fn remember(&mut self, line: &str) -> Result<(), Exit> {
        let editor = &mut self.console.editor;
        let is_new = !line.trim().is_empty() && editor.add_history_entry(line).unwrap_or_default();
        let Some(path) = self.history.as_ref().filter(|_| is_new) else { return Ok(()) };
        let Err(error) = editing::append_history(editor, path) else { return Ok(()) };
        let warning = format!(
            "Typed lines are not kept for next time: cannot write {}: {error}.",
            path.display()
        );
        self.history = None;
        Ok(self.console.output.say([warning.as_str()])?)
    }

    /// Runs a command, asking for the letters of blanks that it leaves open.
    fn execute(&mut self, mut command: Command) -> Result<Response, Exit> {
        self.console.output.hear(&mut command);
        let outcome = self.interruptible.execute(command.clone());
        let unnamed = outcome.as_ref().is_err_and(|error| error.code == Code::BlankUnnamed);
        let Some(spelling) = command.spelling_mut().filter(|_| unnamed) else { return Ok(outcome) };
        let blanks = spelling.word.matches(['?', '_']).count();
        for number in 1..=blanks {
            let which =
                if blanks == 1 { "the blank".to_owned() } else { format!("blank {number}") };
            match self.console.ask(&format!("Letter for {which}: "), || None)? {
                Some(letter) if !letter.trim().is_empty() => {
                    spelling.blanks.push_str(letter.trim())
                }
                _ => {
                    return Ok(Err(
                        Code::BlankUnnamed.because("no letter was given, so nothing is played")
                    ));
                }
            }
        }
        Ok(self.interruptible.execute(command))
    }

    /// Shows an outcome. Where people take turns, the next hand waits until its owner is alone.
    fn show(&mut self, mut outcome: Response) -> Result<(), Exit> {
        self.console.output.follow(self.interruptible.session.settings());
        let (session, json) = (self.session(), self.console.output.json);
        let swaps = session.settings().pause && session.game().keeps_secrets() && !json;
        let next = session.person_to_move().filter(|&next| swaps && self.seated != Some(next));
        let (Some(next), Ok(Reply { scene: Some(scene), .. })) = (next, &mut outcome) else {
            if next.is_none() {
                self.seated = session.person_to_move();
            }
            return self.console.show(outcome);
        };
        let with_hand = Reply::default().showing((**scene).clone());
        scene.hand = None;
        let question = format!(
            "{}'s turn. Press Enter when only they can see: ",
            text::excerpt(session.game().name(next))
        );
        self.seated = None;
        self.console.clear()?;
        self.console.show(outcome)?;
        // A command typed here, such as `challenge` or `undo`, is run and not lost.
        if let Some(line) =
            self.console.ask(&question, || None)?.filter(|line| !line.trim().is_empty())
        {
            self.console.pending.push_front(line);
            return Ok(());
        }
        self.seated = Some(next);
        self.console.clear()?;
        self.console.show(Ok(with_hand))
    }
}
