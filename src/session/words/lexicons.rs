//! Installing and choosing word lists.

use crate::command::{LexiconJob, NewList};
use crate::engine::SearchControl;
use crate::formats::installed_list::Definitions;
use crate::formats::word_list::{Names, Options};
use crate::game::{Game, WordList};
use crate::session::context::Context;
use crate::session::current::Current;
use crate::session::library::language::{how_to_get, tiles_of_file, tiles_of_list};
use crate::session::library::list_file::{read_list, report_notes};
use crate::session::library::{find_tiles, list_name};
use crate::session::reply::{Installed, Lexicons, Reply, SkippedLine};
use crate::session::wording::quoted;
use crate::session::{Code, Error, Result};
use crate::storage::SystemList;
use crate::tiles::TileSet;
use crate::words::Lexicon;
use std::path::{Path, PathBuf};

pub fn lexicon(
    current: &mut Current,
    context: &Context,
    job: LexiconJob,
    control: SearchControl,
) -> Result<Reply> {
    match job {
        LexiconJob::List => Ok(list_lexicons(current.game(), context)),
        LexiconJob::Add(list) => install(current, context, list, control),
        LexiconJob::Use(name) => {
            let (list, notes) = context.library.find_list(&name, &current.game().rules.tiles)?;
            let note = match list_name(&list) {
                _ if list == WordList::Unchecked => "Any word goes in this game now.".to_owned(),
                name => format!("This game now goes by {name}."),
            };
            let tiles = &current.game().rules.tiles;
            let other = tiles_of_list(context.home, &name).filter(|own| !own.is_language_of(tiles));
            let other = other.map(|own| {
                format!(
                    "It is meant for the {} tiles; `new lexicon={}` starts a game with them.",
                    own.name(),
                    quoted(&name)
                )
            });
            current.game_mut().settle_list(list);
            current.forget_advice();
            Ok(Reply::default().noting(notes).noting([note]).noting(other))
        }
        LexiconJob::Remove(name) => {
            context.home.remove_lexicon(&name)?;
            context.library.refresh();
            Ok(Reply::done(format!("The word list {name} is removed; `restore` brings it back.")))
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
        lexicons: [Lexicon::BUILT_IN, Lexicon::FAMILY]
            .map(str::to_owned)
            .into_iter()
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
    list: NewList,
    control: SearchControl,
) -> Result<Reply> {
    let name = list.name.clone();
    context.home.new_lexicon_file(&name)?;
    let path = list.path.clone().map_or_else(|| system_list(&name), Ok)?;
    let own_tiles = own_tiles(&list, &path, &current.game().rules.tiles)?;
    let tiles = own_tiles.as_ref().unwrap_or(&current.game().rules.tiles);
    // A spelling list is full of names, which no rules allow.
    let names =
        if list.names.unwrap_or(list.path.is_some()) { Names::Kept } else { Names::LeftOut };
    let file = read_list(tiles, Options { path: &path, names, columns: list.columns, control })?;
    let lexicon = Lexicon { name: name.clone(), alphabet: tiles.alphabet(), dawg: file.dawg };
    let (report, definitions) = (file.report, Definitions::of(file.definitions));
    if control.is_stopped() {
        return Err(Error::stopped());
    }
    context.home.reserve_cardbox(&name, tiles)?;
    let kept_as =
        context.home.install_lexicon(&name, &lexicon, own_tiles.as_ref(), &definitions)?;
    context.library.refresh();

    let mut notes = report_notes(&report, names);
    let typed = quoted(&name);
    notes.extend(kept_as.as_deref().map(quoted).map(|old| {
        format!("This replaces another list called {name}, also in the saved games that name it. The old one is kept: `lexicon use {old}` goes back to it.")
    }));
    notes.push(match own_tiles.filter(|own| !own.is_language_of(&current.game().rules.tiles)) {
        Some(own) if own.name() == name => format!("Installed as {name}: `new {name}` starts a game."),
        Some(own) => format!("Installed as {name}, with the {} tiles: `new lexicon={typed}` starts a game.", own.name()),
        None => format!("Installed as {name}: `lexicon use {typed}` applies it to this game, and `set lexicon {typed}` to new ones."),
    });
    current.forget_advice();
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
        folded: report.folded,
        names: report.names,
        kept_as,
    };
    Ok(Reply::from(installed).noting(notes))
}

/// The tiles that the list is to remember. The usual English ones are not, so that it suits any.
fn own_tiles(list: &NewList, path: &Path, in_game: &TileSet) -> Result<Option<TileSet>> {
    if let Some(name) = &list.tiles {
        return Ok(Some(TileSet::clone(&*find_tiles(name)?)));
    }
    let implied = TileSet::for_word_list(&list.name).or_else(|| tiles_of_file(path));
    let names = [list.name.as_str().into(), path.file_stem().unwrap_or_default().to_string_lossy()];
    let language = names.iter().filter_map(|name| TileSet::named(name)).find(|it| !it.is_english());
    let implied = implied.or(language);
    Ok(implied.or_else(|| (!in_game.is_english()).then(|| in_game.clone())))
}

fn system_list(language: &str) -> Result<PathBuf> {
    let language = language.to_lowercase();
    match SystemList::of(&language) {
        SystemList::At(path) => Ok(path),
        _ => Err(Code::NotFound.because(format!(
            "this computer has no spelling list for {language}. {}",
            how_to_get(&language)
        ))),
    }
}
