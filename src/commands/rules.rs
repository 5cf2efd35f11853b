//! `rules`: the game in hand, explained to somebody who has never played.

use super::{Action, Spec};
use crate::engine::SearchControl;
use crate::game::{
    ChallengeRule, Effect, EndingRule, Game, GameKind, LexiconId, Opening, PuzzleKind, Rules,
};
use crate::session::library::list_name;
use crate::session::{Result, Session};
use crate::text::{Page, counted};
use crate::tiles::{Points, Tile};
use crate::view::{Body, Reply};
use serde::Serialize;

pub const RULES: Spec = Spec {
    name: "rules",
    summary: "Explain how this game is played and scored",
    examples: &[("rules", "")],
    read: |_| Ok(RulesArgs.into()),
    ..Spec::PLAIN
};

/// Paragraphs for the player, one on each line.
#[derive(Clone, Debug, Serialize)]
struct Explanation {
    text: String,
}

#[derive(Clone, Debug, PartialEq)]
pub struct RulesArgs;

impl Action for RulesArgs {
    fn effect(&self, _: &Session) -> Effect {
        Effect::Looks
    }

    fn run(&self, session: &mut Session, _: SearchControl) -> Result<Reply> {
        let game = session.game();
        let paragraphs = [
            aim(game),
            playing(game),
            scoring(&game.rules),
            words(game),
            instead(game),
            ending(game),
        ];
        Ok(Explanation { text: paragraphs.join("\n") }.into())
    }
}

fn aim(game: &Game) -> String {
    let aim = match &game.kind {
        GameKind::Puzzle(puzzle) => match puzzle.kind {
            PuzzleKind::Bingo => "This is a puzzle: find one play that lays seven tiles.",
            PuzzleKind::Top => "This is a puzzle: find the play that scores most.",
            PuzzleKind::Endgame => "This is a puzzle: find the move that wins against any reply.",
        },
        GameKind::Duplicate => {
            "Score as near to the top play as you can. You get the points of your own play; then the top play goes on the board."
        }
        GameKind::Sheet => {
            "This is a score sheet: type each move of a game that was played elsewhere."
        }
        GameKind::Daily { .. } => {
            "Everybody gets these tiles on this date. Score all you can; `par` is the score to aim at."
        }
        _ if game.players.len() == 1 => {
            "Make words, as in a crossword, and score all you can. `par` is the score to aim at."
        }
        _ => "Take turns to make words, as in a crossword. The highest score wins.",
    };
    aim.to_owned()
}

fn playing(game: &Game) -> String {
    let rules = &game.rules;
    let first = match rules.opening {
        Opening::Anywhere => "may go anywhere",
        Opening::Centre => "covers the centre square",
    };
    let blank = match rules.tiles.count(Tile::BLANK) {
        0 => "",
        _ => " A blank (?) is any letter, and scores nothing.",
    };
    format!(
        "You hold {}. Lay some in one line, across or down, then draw as many. The first word {first}; each later one touches a tile on the board, and every run of letters must be a word.{blank}",
        counted(rules.hand_size, "tile")
    )
}

fn scoring(rules: &Rules) -> String {
    let bingo = match rules.bingo_for(rules.hand_size) {
        Points::ZERO => String::new(),
        bonus => format!(" Laying seven tiles at once, a bingo, earns {bonus} more."),
    };
    format!(
        "Each word that you make scores the numbers on its tiles. A new tile on 2L or 3L counts twice or three times, and on 2W or 3W its whole word does.{bingo}"
    )
}

fn words(game: &Game) -> String {
    if game.word_list == LexiconId::Unchecked {
        return "Any word goes: there is no word list.".to_owned();
    }
    let list = list_name(&game.word_list);
    let if_good = match game.rules.challenge {
        ChallengeRule::Void => {
            return format!(
                "Words must be in the {list} word list. If one is not, you just try again."
            );
        }
        ChallengeRule::Triple => {
            return format!(
                "A word that is not in the {list} list stands unless somebody types `challenge`. Whoever is wrong then loses the game."
            );
        }
        ChallengeRule::Single => "the challenge costs nothing",
        ChallengeRule::Double => "the challenger loses a turn",
        ChallengeRule::FivePoints => "its player gains 5",
        ChallengeRule::TenPoints => "its player gains 10",
    };
    format!(
        "A word that is not in the {list} list stands unless somebody types `challenge`; then it comes off and the turn is lost. If it is good, {if_good}."
    )
}

fn instead(game: &Game) -> String {
    if game.kind == GameKind::Duplicate {
        return "With no word to play, `pass`.".to_owned();
    }
    let bag = match game.rules.exchange_minimum {
        0 | 1 => "enough".to_owned(),
        least => format!("at least {least}"),
    };
    format!("Instead of playing, `pass`, or `exchange` tiles while the bag holds {bag}.")
}

fn ending(game: &Game) -> String {
    let scoreless = counted(game.rules.scoreless_limit, "turn");
    let passes = game.rules.pass_limit.map(|limit| format!(" or {limit} passes in a row"));
    let passes = passes.unwrap_or_default();
    let tie = match game.rules.breaks_ties && game.players.len() > 1 {
        true => " A tie goes to whoever led before that.",
        false => "",
    };
    let out = match (game.players.len(), game.rules.ending) {
        (1, _) => "",
        (_, EndingRule::Tournament) => {
            "Going out earns twice the value of the others' tiles; otherwise "
        }
        (_, EndingRule::Home) => "Going out earns the value of the others' tiles, and ",
    };
    let ending = match (&game.kind, game.kind.turn_limit()) {
        (GameKind::Puzzle(_), _) => "`hint` gives a clue, and `giveup` the answer.".to_owned(),
        (GameKind::Duplicate, _) => "It ends when the tiles left make no fair hand.".to_owned(),
        (_, Some(turns)) => {
            format!("It ends after {turns} turns, and the tiles left cost nothing.")
        }
        _ => format!(
            "It ends when the bag is empty and a hand is played out, after {scoreless} in a row without a play{passes}, or on `finish`. {out}{}iles left count against their holder.{tie}",
            if out.is_empty() { "T" } else { "t" }
        ),
    };
    let clock = game.clocks.as_ref().map(|clocks| {
        format!(
            " The clock is {} (minutes, plus seconds a move); each started minute over costs 10.",
            clocks.control
        )
    });
    ending + &clock.unwrap_or_default()
}

impl Body for Explanation {
    fn show(&self, page: &mut Page) {
        self.text.lines().for_each(|paragraph| page.say(paragraph));
    }

    fn is_public(&self) -> bool {
        true
    }
}
