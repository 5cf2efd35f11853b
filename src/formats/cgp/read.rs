//! Splitting a CGP line into its fields and operations.

use super::{CgpError, CgpPosition};
use crate::formats::text::{excerpt, unquoted};
use crate::game::{ChallengeRule, Keyword, Rules};
use crate::tiles::Points;
use std::ops::RangeInclusive;

/// Reads a line as far as can be done without knowing its tile set and board.
pub fn parse(line: &str) -> Result<CgpPosition, CgpError> {
    let line = unquoted(line);
    // Other programs print a position as the command that sets it up.
    let mut fields = line.strip_prefix("cgp ").unwrap_or(line).split_whitespace().peekable();
    let rows = fields.next().ok_or(CgpError::Missing("board"))?;
    // A lone player's unknown rack leaves no trace in the line.
    let racks = fields.next_if(|racks| racks.parse::<i64>().is_err());
    let racks = racks.or(fields.peek().map(|_| "")).ok_or(CgpError::Missing("racks"))?;
    let scores = fields.next().ok_or(CgpError::Missing("scores"))?;
    let zeros = fields.next().ok_or(CgpError::Missing("count of scoreless turns"))?;
    let zeros = zeros.trim_end_matches(';');
    let limit = i64::from(Points::LIMIT.0);
    let score = |text| number(text, "a score", -limit..=limit).map(|score| Points(score as i32));
    let most_zeros = Rules::HIGHEST_SCORELESS_LIMIT as i64;
    let mut position = CgpPosition {
        rows: rows.split('/').map(str::to_owned).collect(),
        racks: racks.split('/').map(str::to_owned).collect(),
        scores: scores.split('/').map(score).collect::<Result<_, _>>()?,
        scoreless: number(zeros, "the count of scoreless turns", 0..=most_zeros)? as usize,
        ..CgpPosition::default()
    };
    let (racks, scores) = (position.racks.len(), position.scores.len());
    if racks != scores || racks > Rules::MOST_SEATS {
        return Err(CgpError::Seats { racks, scores });
    }
    for operation in fields.collect::<Vec<_>>().join(" ").split(';') {
        let operation = operation.trim();
        // MAGPIE writes `-lex NAME -ld NAME` in place of operations.
        match operation.strip_prefix('-') {
            Some(flags) => flags.split(" -").try_for_each(|flag| position.operate(flag))?,
            None => position.operate(operation)?,
        }
    }
    Ok(position)
}

impl CgpPosition {
    /// Opcodes that say nothing about the position itself, such as the last move, are skipped.
    fn operate(&mut self, operation: &str) -> Result<(), CgpError> {
        let (opcode, operand) = operation.split_once(' ').unwrap_or((operation, ""));
        let given = Some(operand.trim()).filter(|operand| !operand.is_empty());
        let operand = || given.ok_or_else(|| CgpError::Operand(excerpt(opcode)));
        match opcode.to_ascii_lowercase().as_str() {
            "lex" => self.lexicon = Some(operand()?.to_owned()),
            "ld" => self.tiles = Some(operand()?.to_owned()),
            "bdn" => self.board = Some(operand()?.to_owned()),
            "bb" => {
                let range = 0..=Rules::HIGHEST_BINGO.0.into();
                self.bingo = Some(Points(number(operand()?, "the bingo bonus", range)? as i32));
            }
            "etl" => {
                let range = 0..=Rules::HIGHEST_EXCHANGE_MINIMUM as i64;
                self.exchange_minimum = Some(number(operand()?, "`etl`", range)? as usize);
            }
            "mcnz" => {
                let range = 1..=Rules::HIGHEST_SCORELESS_LIMIT as i64;
                self.scoreless_limit = Some(number(operand()?, "`mcnz`", range)? as usize);
            }
            "cr" => {
                let word = operand()?;
                let rule = ChallengeRule::from_word(word);
                self.challenge = Some(rule.ok_or_else(|| CgpError::Challenge(excerpt(word)))?);
            }
            "tmr" => self.remaining = given.map(str::to_owned),
            "ti" => self.increment = given.map(str::to_owned),
            "oru" => self.racks.iter_mut().skip(1).for_each(String::clear),
            "var" if !operand()?.to_ascii_lowercase().starts_with("classic") => {
                return Err(CgpError::Variant(excerpt(operand()?)));
            }
            _ => {}
        }
        Ok(())
    }
}

fn number(text: &str, what: &'static str, range: RangeInclusive<i64>) -> Result<i64, CgpError> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or_else(|| CgpError::Number { text: excerpt(text), what, range })
}
