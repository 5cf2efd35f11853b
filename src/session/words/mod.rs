//! Looking words up, word lists and house words.

mod define;
mod house;
mod lexicons;
mod lookup;

use crate::command::WordsCommand;
use crate::engine::SearchControl;
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::reply::Reply;

pub fn run(
    command: WordsCommand,
    current: &mut Current,
    context: &Context,
    control: SearchControl,
) -> Result<Reply> {
    let (game, library) = (current.game(), context.library);
    match command {
        WordsCommand::Check(words) => lookup::check(game, library, &words),
        WordsCommand::Judge(words) => lookup::judge(game, library, &words),
        WordsCommand::Define(words) => define::define(game, library, &words),
        WordsCommand::Anagram { tiles, shortest, vocabulary } => {
            lookup::anagram(game, library, &tiles, shortest, vocabulary)
        }
        WordsCommand::Pattern(pattern, vocabulary) => {
            lookup::pattern(game, library, &pattern, vocabulary)
        }
        WordsCommand::Hooks(word) => lookup::hooks(game, library, &word),
        WordsCommand::Lexicon(job) => lexicons::lexicon(current, context, job, control),
        WordsCommand::HouseWords { words, allowed, for_good } => {
            house::rule_on(current, context, &words, allowed, for_good)
        }
    }
}
