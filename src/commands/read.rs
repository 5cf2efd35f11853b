//! From a line of text to a [`Command`]. The shell, scripts and `source` all read their lines here.

use super::fit::{FitArgs, PickArgs};
use super::play::{PLAY, dash_spelled_out};
use super::record::sheet_play;
use super::{Command, Spec, find_spec, specs};
use crate::formats::notation;
use crate::formats::text::excerpt;
use crate::game::{GameKind, Rows};
use crate::line::{
    ParseError, Parsed, Typed, Word, is_in_capitals, is_lone_word, is_space, nearest, split,
};
use crate::session::{Code, Error, Result, Session};

impl Session {
    /// The command that a line means here; `None` for a blank line or a comment.
    pub fn parse(&self, line: &str) -> Result<Option<Command>> {
        let is_sheet = self.game().kind == GameKind::Sheet;
        let rows = self.settings().rows;
        let in_context =
            self.state.study.as_guess(line).or_else(|| is_sheet.then(|| sheet_play(line, rows))?);
        if in_context.is_some() {
            return Ok(in_context);
        }
        match parse(line, rows).map_err(Error::from) {
            Err(error) if error.code == Code::UnknownCommand => {
                self.word_or_number(line, error).map(Some)
            }
            // `fix` is more likely a word that can be played than `correct` with nothing after it.
            Err(_)
                if let word = line.trim()
                    && find_spec(word).is_some_and(|spec| spec.name != word)
                    && let fit = FitArgs(word.into())
                    && fit.places(self.game(), &self.state.library).is_ok() =>
            {
                Ok(Some(fit.into()))
            }
            // `play again` is more likely a wish than a word, unless the word can be played.
            Ok(Some(Command::Fit(fit)))
                if let Some(advice) = pointer(line)
                    && !is_in_capitals(&fit.0.0)
                    && fit.places(self.game(), &self.state.library).is_err() =>
            {
                Err(ParseError::Pointer { line: excerpt(line.trim()), advice }.into())
            }
            outcome => outcome,
        }
    }

    /// A word alone lists its places, and a number picks from the list. Anything else is `unknown`.
    fn word_or_number(&self, line: &str, unknown: Error) -> Result<Command> {
        let current = &self.state.current;
        let [Word { key: None, text, .. }] = &split(line).words[..] else { return Err(unknown) };
        if self.state.study.open_quiz().is_some() {
            return Err(unknown);
        } else if let (Ok(number @ 1..), Some(_)) =
            (text.parse(), current.recall(&current.memory.listed))
        {
            return Ok(PickArgs(number).into());
        } else if !is_lone_word(text) {
            return Err(unknown);
        }
        let fit = FitArgs(Typed(text.clone()));
        match fit.places(self.game(), &self.state.library) {
            Ok(_) => Ok(fit.into()),
            Err(_)
                if !text.chars().all(char::is_alphabetic)
                    || (pointer(text).is_some() && !is_in_capitals(text)) =>
            {
                Err(unknown)
            }
            Err(why) if is_in_capitals(text) => Err(unknown.code.because(why)),
            Err(why) => {
                Err(unknown.code.because(match nearest(text, specs().map(|spec| spec.name)) {
                    Some(near) if why.code == Code::BadWord => {
                        format!("did you mean `{near}`? If not, {why}")
                    }
                    Some(near) => format!("{why}. Or did you mean `{near}`?"),
                    None if why.code == Code::BadWord => {
                        format!("{why}, and is no command; `help` lists those")
                    }
                    None => why.message,
                }))
            }
        }
    }
}

/// What a line means in any game; `None` for a blank line or a comment.
pub fn parse(line: &str, rows: Rows) -> Parsed<Option<Command>> {
    let line = line.trim_matches(is_space);
    let line = line.strip_prefix(':').unwrap_or(line).trim_start_matches(is_space);
    if line.is_empty() || line.starts_with('#') {
        return Ok(None);
    } else if let Some(command) = dash_spelled_out(line) {
        return parse(&command, rows);
    }
    let (name, rest) = line.split_once(is_space).unwrap_or((line, ""));
    let rest = rest.trim_matches(is_space);
    // `h, H, 7, FAR` is a play, although `h` alone asks for help, and so is `BAG 3 8 d`.
    let has_row = rest.split(is_space).next().is_some_and(|row| row.parse::<u32>().is_ok());
    if notation::looks_like_play(line) || (has_row && is_play(line, rows)) {
        return PLAY.parse(line, rows).map(Some);
    }
    let spec = find_spec(name);
    match spec.map_or_else(|| Err(unknown(name, rest, line, rows)), |spec| spec.parse(rest, rows)) {
        // `CAT H8` is a play too, but `mark H8` is not.
        Err(_) if spec != Some(&PLAY) && is_play(line, rows) => PLAY.parse(line, rows),
        Err(error @ ParseError::BareWord { .. }) => Err(error),
        Err(error) => Err(pointer(line)
            .map_or(error, |advice| ParseError::Pointer { line: excerpt(line), advice })),
        command => command,
    }
    .map(Some)
}

/// Whether the line is a whole play, leaving its options and its comment aside.
fn is_play(line: &str, rows: Rows) -> bool {
    let words = split(line).words.into_iter().filter(|word| word.key.is_none());
    notation::parse(&words.map(|word| word.text).collect::<Vec<_>>().join(" "), rows).is_ok()
}

/// Tells a mistyped command from a word that somebody wants to play.
fn unknown(name: &str, rest: &str, line: &str, rows: Rows) -> ParseError {
    let (word, near) = (excerpt(name), nearest(name, specs().map(|spec| spec.name)));
    let is_word = name.chars().all(|c| c.is_alphabetic() || matches!(c, '?' | '_'));
    match notation::parse(line, rows) {
        // Commands are typed in lower case.
        _ if is_word && rest.is_empty() && !name.chars().any(char::is_lowercase) => {
            ParseError::BareWord { word, near: None, advice: None }
        }
        _ if is_word && rest.is_empty() => {
            ParseError::BareWord { word, near, advice: pointer(line) }
        }
        // A word and a row are the start of a play.
        Err(error)
            if is_word && near.is_none() && rest.starts_with(|c: char| c.is_ascii_digit()) =>
        {
            error.into()
        }
        _ => ParseError::Unknown { word, near },
    }
}

/// The entry of the command that a player names.
pub fn spec_named(name: &str) -> Parsed<&'static Spec> {
    find_spec(name).ok_or_else(|| match pointer(name) {
        Some(advice) => ParseError::Pointer { line: excerpt(name), advice },
        None => ParseError::Unknown {
            word: excerpt(name),
            near: nearest(name, specs().map(|spec| spec.name)),
        },
    })
}

const TO_RESTART: &str = "`new` deals another game, `rematch` one with the same players, and `goto start` goes back to the start of this one";

const TO_MEET_A_BOT: &str = "`new bot` starts a game against the computer, and `new beginner` an easier one; `help new` lists the levels";

const TO_ADD_PEOPLE: &str = "`new players=Ann,Bob` starts a game for two to four people";

const TO_END: &str =
    "`quit` leaves and keeps the game, `finish` ends it now, and `resign` gives it up";

const TO_GIVE_UP: &str =
    "`giveup` shows the answer to a puzzle or a quiz, and `resign` gives a game up";

const TO_PLAY: &str = "type `play` and your word, as in `play CAT`, to see where it fits";

const TO_EXCHANGE: &str =
    "`exchange QV` trades those tiles with the bag, and `exchange *` all of them";

const TO_HINT: &str = "`hint` gives a clue, and `moves` lists the best plays";

const TO_LOOK_UP: &str = "`check WORD` says whether it is a word, and `define WORD` what it means";

const TO_LEARN: &str =
    "`tutorial` teaches the game, `rules` explains it, and `help` lists the commands";

const TO_UNDO: &str = "`undo` takes your last move back";

const TO_RESUME: &str =
    "your last game is already open; `board` draws it, and `saves` lists the others";

const TO_SEE_TILES: &str =
    "`hand` shows your tiles with their values, and `bag` the ones that you have not seen";

const TO_HELP_A_CHILD: &str =
    "`new players=Ann,Sam handicap=Sam:100 hints=Sam` gives Sam a head start and the only hints";
const TO_BE_COACHED: &str = "`set coach on` has a coach remark on each move that you find yourself";
const ON_BLANKS: &str =
    "type your word as it is, and a blank (`?`) stands in for the letter that you lack";
const ON_BINGOS: &str =
    "a bingo lays all seven tiles at once; `rules` gives its bonus, and `puzzle bingo` one to find";
const ON_KEYS: &str =
    "Tab goes through a word's places, Ctrl-T turns it, and PageUp looks back through the game";
const TO_SEE_TURN: &str = "`state` gives the scores and whose turn it is";
const TO_SET: &str = "`set` lists the settings, as in `set name Ann`";

/// Each advice with the phrases that call for it, parted by commas.
const POINTERS: [(&str, &str); 20] = [
    (TO_RESTART, "restart,reset,again,replay,newgame,start over,start again,play again"),
    (
        TO_MEET_A_BOT,
        "bot,ai,cpu,computer,opponent,difficulty,level,easy,hard,vs,versus,play bot,play computer,play against,play vs,play the bot,play the computer",
    ),
    (TO_ADD_PEOPLE, "players,family,multiplayer,add player,two players,2 players"),
    (TO_END, "stop,end,close,pause,done,end game,gameover"),
    (TO_GIVE_UP, "give up,i give up,surrender,forfeit"),
    (TO_PLAY, "put,place,lay,move,word,submit,enter"),
    (TO_EXCHANGE, "swap tiles,trade,discard,change,redraw,replace,dump,mulligan"),
    (TO_HINT, "clue,tip,suggest,cheat,best,stuck,solution"),
    (TO_LOOK_UP, "words,lookup,look up,dictionary,dict,what does,meaning,valid,is"),
    (
        TO_LEARN,
        "start,begin,how,what,menu,commands,instructions,manual,man,info,learn,guide,hello,hi,ls,me",
    ),
    (TO_UNDO, "oops,cancel,revert,take back,takeback"),
    (TO_RESUME, "continue,resume"),
    (TO_SEE_TILES, "tiles,letters,values,remaining"),
    (TO_HELP_A_CHILD, "handicap,child,kid,kids"),
    (TO_BE_COACHED, "coach"),
    (ON_BLANKS, "blank,blanks,joker"),
    (ON_BINGOS, "bingo,bingos"),
    (ON_KEYS, "keys,keyboard"),
    (TO_SEE_TURN, "whose turn,who is winning"),
    (TO_SET, "options,config,preferences,name,theme"),
];

/// The advice for a line that was not understood, if it begins like something that people try.
/// A sentence that names no command may have the phrase anywhere.
fn pointer(line: &str) -> Option<&'static str> {
    let line = line.to_lowercase();
    let words: Vec<&str> =
        line.split_whitespace().map(|word| word.trim_end_matches(['?', '!', '.'])).collect();
    let is_sentence = words.len() > 2
        && find_spec(words[0]).is_none()
        && words.iter().all(|word| word.chars().all(char::is_alphabetic));
    let begins = |phrase: &&str| {
        let phrase = Vec::from_iter(phrase.split(' '));
        words
            .windows(phrase.len())
            .take(if is_sentence { words.len() } else { 1 })
            .any(|it| it == phrase)
    };
    let found = POINTERS.iter().filter_map(|&(advice, phrases)| {
        Some((phrases.split(',').filter(begins).map(str::len).max()?, advice))
    });
    found.max_by_key(|&(length, _)| length).map(|(_, advice)| advice)
}
