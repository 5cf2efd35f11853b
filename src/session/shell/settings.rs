//! Showing, changing and saving the settings.

use crate::session::Result;
use crate::session::library::{Library, find_board, find_tiles};
use crate::session::reply::{Reply, Setting, SettingList};
use crate::storage::{Applies, Home, Place, Settings};

pub fn list_settings(settings: &Settings, only: Option<&str>) -> Result<Reply> {
    let only = only.map(|name| Settings::key(name, "")).transpose()?;
    let listed = Settings::ALL.iter().filter(|it| only.is_none_or(|only| only == it.name));
    let settings =
        listed.map(|it| Setting { name: it.name, value: settings.get(it.name), about: it.about });
    Ok(SettingList { settings: settings.collect() }.into())
}

pub fn set(
    current: &mut Settings,
    library: &Library,
    interactive: bool,
    name: &str,
    value: &str,
) -> Result<Reply> {
    let setting = Settings::find(name, value)?;
    let key = setting.name;
    let mut settings = current.clone();
    settings.set(key, value)?;
    let names_a_file = match key {
        "tiles" => find_tiles(value).map(|_| true)?,
        "board" => find_board(value).map(|_| true)?,
        "lexicon" => library.find_list(value, &*find_tiles(&settings.tiles)?).map(|_| true)?,
        _ => false,
    };
    // The shell may be started from another folder next time.
    if let (true, Place::Path(path)) = (names_a_file, Place::parse(value)) {
        settings.set(key, &std::path::absolute(&path).unwrap_or(path).to_string_lossy())?;
    }
    *current = settings;
    let when = if setting.applies == Applies::Now { "now" } else { "for new games" };
    let keep = if interactive { " `set save` keeps it for next time." } else { "" };
    let reply = Reply::done(format!("`{key}` is {} {when}.{keep}", current.get(key)));
    Ok(if key == "style" && interactive { reply.showing_board() } else { reply })
}

pub fn save_settings(settings: &mut Settings, home: &Home) -> Result<Reply> {
    let path = home.save_settings(settings)?;
    settings.mark_saved();
    Ok(Reply::done(format!("The settings are saved in {}.", path.display())))
}
