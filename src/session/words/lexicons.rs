//! Installing and choosing word lists.

use crate::command::LexiconJob;
use crate::game::{Game, WordList};
use crate::session::Result;
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::library::find_tiles;
use crate::session::library::{list_name, read_list, report_notes};
use crate::session::reply::{Installed, Lexicons, Reply, SkippedLine};
use crate::words::Lexicon;
use std::path::Path;

pub fn lexicon(current: &mut Current, context: &Context, job: LexiconJob) -> Result<Reply> {
    match job {
        LexiconJob::List => Ok(list_lexicons(current.game(), context)),
        LexiconJob::Add { name, path, tiles } => {
            install(current, context, name, &path, tiles.as_deref())
        }
        LexiconJob::Use(name) => {
            let (list, notes) = context.library.find_list(&name, &current.game().rules.tiles)?;
            let note = match list_name(&list) {
                _ if list == WordList::Unchecked => "Any word goes in this game now.".to_owned(),
                name => format!("This game now goes by {name}."),
            };
            current.game_mut().word_list = list;
            current.forget_advice();
            Ok(Reply::default().noting(notes).noting([note]))
        }
        LexiconJob::Remove(name) => {
            context.home.remove_lexicon(&name)?;
            context.library.refresh();
            Ok(Reply::done(format!("The word list {name} is removed.")))
        }
    }
}

fn list_lexicons(game: &Game, context: &Context) -> Reply {
    let house = context.library.house_words(game);
    let ruled = |allowed| {
        house
            .iter()
            .filter(|&(_, &ruling)| ruling == allowed)
            .map(|(word, _)| word.clone())
            .collect()
    };
    Reply::from(Lexicons {
        current: list_name(&game.word_list),
        lexicons: std::iter::once(Lexicon::BUILT_IN.to_owned())
            .chain(context.home.lexicon_names())
            .collect(),
        allowed: ruled(true),
        banned: ruled(false),
    })
    .noting(context.library.house().1.iter().cloned())
}

fn install(
    current: &mut Current,
    context: &Context,
    name: String,
    path: &Path,
    tiles: Option<&str>,
) -> Result<Reply> {
    let tiles = tiles.map_or(Ok(current.game().rules.tiles.clone()), find_tiles)?;
    let (lexicon, report) = read_list(path, &tiles)?;
    context.home.install_lexicon(&name, &lexicon)?;
    context.library.refresh();
    current.forget_advice();
    let mut notes = report_notes(&report);
    notes.push(format!("Installed as {name}: `lexicon use {name}` applies it to this game, and `set lexicon {name}` to new ones."));
    let skipped = report.skipped.into_iter().map(|skipped| SkippedLine {
        line: skipped.line,
        text: skipped.text,
        why: skipped.why,
    });
    let installed = Installed {
        name,
        words: report.words,
        skipped_count: report.skipped_count,
        skipped: skipped.collect(),
    };
    Ok(Reply::from(installed).noting(notes))
}
