//! The interactive shell.

mod questions;

use super::console::{Console, Exit};
use super::frame::{self, Response};
use super::history::TypedLines;
use super::live::Walking;
use super::output::Output;
use super::progress::Interruptible;
use super::snapshot::Snapshot;
use super::{editing, signals, terminal};
use crate::commands::{Command, Loaded, Overrides, Stop, Way};
use crate::formats::text;
use crate::game::Form;
use crate::game::{GameId, Seat, StepId};
use crate::line::{Target, is_in_capitals};
use crate::session::{Code, Error, Session};
use crate::storage::Home;
use crate::text::Look;
use crate::tiles::Seed;
use crate::view::Kind;
use crate::view::{Reply, Started, Turn};
use rustyline::history::History;

const HOW_TO_PLAY: &str =
    "Type a word, and place it with Tab or Shift-arrows, or like `play CAT 8 8 a`.";
const HOW_TO_PLAY_WITHOUT_TAB: &str = "Type a word to list its places, or `play CAT 8 8 a`.";
const FIRST_START: &str = "New here? `tutorial` teaches the game in two minutes.";
const OTHER_GAMES: &str = "`daily short` is today's five-turn game, and `new bot` an opponent.";
const COMMANDS: &str = "`hint` gives a clue, `undo` goes back, `help` tells more.";

struct Shell {
    interruptible: Interruptible,
    console: Console,
    history: TypedLines,
    /// Whose secret hand is on the screen.
    seated: Option<(GameId, Seat)>,
    /// What may be shown only once the next person has sat down.
    held: Vec<Response>,
    /// Where PageUp and PageDown have led since the last line.
    stop: Option<Stop>,
    /// The last one shown, also once the walk has ended.
    walked_to: Option<StepId>,
}

/// Says whether it ended well.
pub fn run(home: Home, seed: Option<Seed>, settings: &Overrides, mut output: Output) -> bool {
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
    let (history, damage) = TypedLines::load(&mut editor, &home);
    let (mut session, first) = Session::resume(home, seed, settings);
    session.json = output.json;
    output.follow(session.settings());
    output.form = editing::usual_form(&editor, output.look().rows);
    let mut interruptible = Interruptible::new(session, &output);
    interruptible.outlive_interrupts();
    let mut shell = Shell {
        interruptible,
        console: Console::new(editor, output),
        history,
        seated: None,
        held: Vec::new(),
        stop: None,
        walked_to: None,
    };
    let Err(Exit::Asked) = shell.converse(first.noting(damage)) else { return false };
    let farewell = shell.interruptible.session.farewell();
    shell.console.say(farewell).ok();
    true
}

impl Shell {
    fn converse(&mut self, first: Reply) -> Result<std::convert::Infallible, Exit> {
        let first = self.welcoming(first);
        self.show(Ok(first))?;
        loop {
            match self.take_line() {
                Err(Exit::Asked) if !self.may_leave()? => {}
                outcome => outcome?,
            }
        }
    }

    fn take_line(&mut self) -> Result<(), Exit> {
        self.interruptible.session.run_clocks();
        self.follow_game();
        let (awaited, session) = (self.awaited(), &mut self.interruptible.session);
        editing::assistant(&mut self.console.editor).refresh(session);
        let owner = if awaited.is_none() { session.secret_hand() } else { None };
        self.history.lend_to(&mut self.console.editor, owner);
        let line = match awaited {
            Some(seat) => {
                let name = text::excerpt(session.game().name(seat));
                let unsaved = if session.is_unsaved() { " (unsaved)" } else { "" };
                let question =
                    format!("{name}'s turn{unsaved}. Press Enter when only they can see: ");
                self.console.ask(&question, || None)?
            }
            None => {
                if session.state.study.open_quiz().is_none() && session.state.tutorial.is_none() {
                    self.console.walking =
                        if self.stop.is_some() { Walking::Begun } else { Walking::Allowed };
                }
                let stop = self.stop.as_ref().filter(|stop| stop.may_stay);
                let prompt = session.prompt(stop.map_or(session.game(), |stop| &stop.game)) + "> ";
                self.console.ask(&prompt, || match stop {
                    Some(stop) => Snapshot::aside(&stop.game, stop.board.clone(), session),
                    None => Snapshot::of(session),
                })?
            }
        };
        match line {
            _ if let Some(way) = self.console.walk.take() => self.walk(way),
            Some(line) if !line.trim().is_empty() => terminal::without_echo(|| {
                self.end_walk()?;
                self.answer(&line)
            }),
            Some(_) if awaited.is_some() => self.sit_down(),
            _ => Ok(()),
        }
    }

    fn walk(&mut self, way: Way) -> Result<(), Exit> {
        let from =
            self.stop.as_ref().map_or(self.session().game().history.cursor(), |stop| stop.step);
        let stop = self.session().walk(from, self.walked_to == Some(from), way);
        self.walked_to = Some(stop.step);
        self.console.show(Ok(stop.reply.clone()))?;
        self.stop = Some(stop);
        Ok(())
    }

    /// Takes the game to where the walk has led, if it may go there, by a line that the history keeps.
    fn end_walk(&mut self) -> Result<(), Exit> {
        let cursor = self.session().game().history.cursor();
        let Some(stop) = self.stop.take().filter(|stop| stop.may_stay && stop.step != cursor)
        else {
            return Ok(());
        };
        let turn = stop.game.state().turn;
        self.remember(&format!("goto {turn}"), None)?;
        let outcome = self.interruptible.execute(Command::Goto(Target::Turn(turn)));
        // Whoever walked has seen every hand already.
        self.seated = self.guarded();
        outcome.map_or_else(|error| self.console.show(Err(error)), |_| Ok(()))
    }

    /// Gives the console the board to keep in view. A quiz on words is a dialogue, so there text scrolls.
    fn follow_game(&mut self) {
        let (session, stop) = (self.session(), self.stop.as_ref().filter(|stop| stop.may_stay));
        let mut scene = stop.map_or_else(|| session.scene(), |stop| stop.board.clone());
        scene.hand.take_if(|_| self.awaited().is_some());
        self.console.board = match session.state.study.open_quiz() {
            Some(open) => open.position.as_ref().map(|position| position.scene(session.settings())),
            None => Some(scene),
        };
    }

    /// Whose hand must not be seen by whoever was at the keyboard before.
    fn guarded(&self) -> Option<(GameId, Seat)> {
        let pauses = self.session().settings().pause && !self.console.output.json;
        if pauses { self.session().secret_hand() } else { None }
    }

    /// The person who has yet to sit down.
    fn awaited(&self) -> Option<Seat> {
        self.guarded().filter(|&next| self.seated != Some(next)).map(|(_, seat)| seat)
    }

    fn sit_down(&mut self) -> Result<(), Exit> {
        self.seated = self.guarded();
        self.follow_game();
        self.console.hide_screen()?;
        self.console.show(Ok(Reply::default().showing(self.session().scene())))?;
        std::mem::take(&mut self.held).into_iter().try_for_each(|held| self.console.show(held))
    }

    /// Adds as much of the welcome as leaves the board in view, and at least its first line.
    fn welcoming(&mut self, first: Reply) -> Reply {
        let (window, look) = (self.console.measure(), self.console.output.look());
        let offer = match self.console.editor.history().is_empty() {
            true => Some(FIRST_START),
            false => self.session().game().is_untouched().then_some(OTHER_GAMES),
        };
        let how = if look.live { HOW_TO_PLAY } else { HOW_TO_PLAY_WITHOUT_TAB };
        let fits = |reply: &Reply| {
            frame::height(&Vec::from_iter(reply.text(look).lines()), window) < window.rows
        };
        offer.into_iter().chain([COMMANDS]).fold(first.noting([how.to_owned()]), |shorter, line| {
            let longer = shorter.clone().noting([line.to_owned()]);
            if fits(&shorter) && !fits(&longer) { shorter } else { longer }
        })
    }

    fn answer(&mut self, line: &str) -> Result<(), Exit> {
        let (typist, parsed) = (self.session().secret_hand(), self.session().parse(line));
        if let Ok(Some(command)) = &parsed
            && self.asks_which_is_meant(line, command)?
        {
            return Ok(());
        }
        if typist.is_none() {
            self.remember(line, None)?;
        }
        let mut command = match parsed {
            Ok(None) => return Ok(()),
            Ok(Some(command)) => command,
            Err(error) => {
                self.interruptible.session.note_failure(&error);
                typist.map(|_| self.remember(line, typist)).transpose()?;
                // It may say which tiles the mover lacks. Any other is about the line alone.
                let is_secret = self.awaited().is_some() && is_in_capitals(line);
                return if is_secret {
                    self.show(Err(error))
                } else {
                    self.console.show(Err(error))
                };
            }
        };
        self.console.output.hear(&mut command);
        let is_watched = self.console.is_framed() && self.awaited().is_none();
        self.interruptible.narrate(is_watched.then(|| self.console.output.look()));
        let outcome = self.interruptible.execute(command.clone());
        if typist.is_some() {
            // A look-up may be public, and yet tell what its typist holds.
            let is_for_all = |reply: &Reply| {
                reply.body::<Turn>().is_some()
                    || reply.body::<Started>().is_some()
                    || reply.body::<Loaded>().is_some()
            };
            let is_shared =
                !matches!(command, Command::Exchange(_)) && outcome.as_ref().is_ok_and(is_for_all);
            // A number would mean nothing without its list, which is private.
            let picked = outcome
                .iter()
                .filter_map(|reply| reply.body::<Turn>()?.events.first())
                .find(|_| matches!(command, Command::Pick(_)));
            match picked {
                Some(event) if event.kind == Kind::Play => {
                    // The next run takes its notation from the history.
                    let look = self.console.output.look();
                    let form = look.form.filter(|&form| form != Form::Comma).or(Some(Form::Word));
                    self.remember(
                        &format!("play {}", event.written.in_list(Look { form, ..look })),
                        None,
                    )?
                }
                Some(_) => self.remember(line, typist)?,
                None => self.remember(line, if is_shared { None } else { typist })?,
            }
        }
        if let (Err(Error { code: Code::BlankUnnamed, .. }), Some(spelling)) =
            (&outcome, command.spelling_mut())
            && spelling.blanks.is_empty()
        {
            return self.ask_for_blanks(line, spelling);
        }
        if outcome.as_ref().is_ok_and(|reply| reply.quits) {
            self.console.board = None;
            self.console.show(outcome)?;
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

    /// Adds a line to the history of one person, or to the shared one.
    fn remember(&mut self, line: &str, owner: Option<(GameId, Seat)>) -> Result<(), Exit> {
        let Some(owner) = owner else {
            let warning = self.history.add_shared(&mut self.console.editor, line);
            return warning.map_or(Ok(()), |warning| self.console.say(&warning));
        };
        self.history.add_private(&mut self.console.editor, owner, line);
        Ok(())
    }

    /// Shows an outcome. Where people take turns, the next hand waits until its owner is alone.
    fn show(&mut self, mut outcome: Response) -> Result<(), Exit> {
        self.console.output.follow(self.interruptible.session.settings());
        self.follow_game();
        let guarded = self.guarded();
        if self.seated.take_if(|seated| Some(*seated) != guarded).is_some() {
            self.console.hide_screen()?;
        }
        if self.awaited().is_none() {
            self.held.clear();
            return self.console.show(outcome);
        }
        match &mut outcome {
            Ok(reply) if reply.is_public() => {
                if let Some(scene) = &mut reply.scene {
                    scene.hand = None;
                    self.held.clear();
                    self.console.hide_screen()?;
                }
                self.console.show(outcome)
            }
            _ => {
                self.held.push(outcome);
                self.console.say("The answer waits until you press Enter.")
            }
        }
    }
}
