//! What the shell asks back before it acts on a line, or before it ends.

use super::Shell;
use crate::commands::{self, Command, end_tutorial};
use crate::formats::text;
use crate::game::{Form, Keyword, Rows, Spelling};
use crate::session::Code;
use crate::shell::console::Exit;
use crate::shell::snapshot::Snapshot;
use crate::storage::Place;
use crate::view::Reply;

const UNSAVED: &str = "This game is not saved. Type a path on another disk to save it to, or `quit` to leave without it.";

impl Shell {
    /// Offers to save a game that the autosave could not take. Ctrl-C goes back to it.
    pub(super) fn may_leave(&mut self) -> Result<bool, Exit> {
        self.console.pending.clear();
        self.console.board = None;
        if self.seated.take().is_some() {
            self.console.hide_screen()?;
        }
        while self.interruptible.session.would_lose_game() && !self.console.output.json {
            self.console.say(UNSAVED)?;
            let line = match self.console.ask("Save to: ", || None) {
                Ok(None) => return Ok(false),
                Ok(Some(line)) => line,
                Err(Exit::Asked) => break,
                Err(lost) => return Err(lost),
            };
            let place = match (commands::parse(&line, Rows::Numbers), bool::from_word(line.trim()))
            {
                (Ok(Some(Command::Quit)), _) | (_, Some(false)) => break,
                (Ok(None | Some(Command::Save(None))), _) | (_, Some(true)) => continue,
                (Ok(Some(Command::Save(Some(place)))), _) => place,
                _ => Place::Path(Place::path(text::unquoted(line.trim()))),
            };
            // It is the player's own game that must be saved, even if the tutorial is in hand.
            end_tutorial(&mut self.interruptible.session.state).ok();
            let saved = self.interruptible.execute(Command::Save(Some(place)));
            self.console.show(saved)?;
        }
        Ok(true)
    }

    /// Where a command's name is also a word that the hand can lay, shows that and asks which is
    /// meant. The answer becomes the next line.
    pub(super) fn asks_which_is_meant(
        &mut self,
        line: &str,
        command: &Command,
    ) -> Result<bool, Exit> {
        let is_ambiguous =
            !self.console.output.json && self.interruptible.session.is_also_a_play(line, command);
        // Whoever moved last may still be at the keyboard.
        if let Some(seat) = self.awaited()
            && (is_ambiguous || line.trim().eq_ignore_ascii_case("resign"))
        {
            let name = text::excerpt(self.session().game().name(seat));
            let wait = format!("That would be {name}'s move, so press Enter first.");
            return self.console.say(&wait).map(|()| true);
        } else if !is_ambiguous {
            return Ok(false);
        }
        let (name, word) = (line.trim().to_lowercase(), line.trim().to_uppercase());
        let as_word = format!("fit {word}");
        let Ok(Some(fit)) = commands::parse(&as_word, Rows::Numbers) else { return Ok(false) };
        // The history gets a line that means the same in a script.
        self.remember(&as_word, self.session().secret_hand())?;
        let mut places = self.interruptible.execute(fit);
        let preview = places.as_mut().ok().and_then(|reply| reply.scene.take());
        self.console.show(Ok(
            preview.map_or_else(Reply::default, |scene| Reply::default().showing(*scene))
        ))?;
        let choice = format!(
            "{word} is also a word that you can play. `1` plays it as shown, `:{name}` is the command, and Enter does neither."
        );
        self.console.say(&choice)?;
        let snapshot = || Snapshot::of(&mut self.interruptible.session);
        let answer =
            self.console.ask(&format!("Play {word}, or :{name}? "), snapshot)?.unwrap_or_default();
        let answer = match answer.trim().to_lowercase().as_str() {
            "play" | "p" => "pick 1".to_owned(),
            "" | "n" | "no" => return Ok(true),
            _ => answer,
        };
        self.console.pending.push_front(answer);
        Ok(true)
    }

    /// Asks what the blanks of a play stand for. The line with those letters becomes the next.
    pub(super) fn ask_for_blanks(&mut self, line: &str, spelling: &Spelling) -> Result<(), Exit> {
        let mut whole = line.split(" #").next().unwrap_or(line).trim_end().to_owned();
        whole.push(if spelling.form == Form::Comma { ',' } else { ' ' });
        let blanks = spelling.word.matches(['?', '_']).count();
        for number in 1..=blanks {
            let which =
                if blanks == 1 { "the blank".to_owned() } else { format!("blank {number}") };
            match self.console.ask(&format!("Letter for {which}: "), || None)? {
                Some(letter) if !letter.trim().is_empty() => whole.push_str(letter.trim()),
                _ => {
                    return self.show(Err(
                        Code::BlankUnnamed.because("no letter was given, so nothing is played")
                    ));
                }
            }
        }
        self.console.pending.push_front(whole);
        Ok(())
    }
}
