//! Showing, changing and saving the settings.

use crate::session::Result;
use crate::session::library::{Library, find_board, find_tiles};
use crate::session::reply::{Reply, Setting, SettingList};
use crate::storage::{Home, Place, Settings};

pub fn list_settings(settings: &Settings, only: Option<&str>) -> Result<Reply> {
    let only = only.map(|name| Settings::key(name, "")).transpose()?;
    let listed = Settings::KEYS.iter().filter(|&&(name, ..)| only.is_none_or(|only| only == name));
    let settings =
        listed.map(|&(name, _, about)| Setting { name, value: settings.get(name), about });
    Ok(SettingList { settings: settings.collect() }.into())
}

pub fn set(
    current: &mut Settings,
    library: &Library,
    interactive: bool,
    name: &str,
    value: &str,
) -> Result<Reply> {
    let key = Settings::key(name, value)?;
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
    let when =
        if ["style", "color", "pause", "think"].contains(&key) { "now" } else { "for new games" };
    let keep = if interactive { " `set save` keeps it for next time." } else { "" };
    let reply = Reply::done(format!("`{key}` is {} {when}.{keep}", current.get(key)));
    Ok(if key == "style" && interactive { reply.showing_board() } else { reply })
}

pub fn save_settings(settings: &Settings, home: &Home) -> Result<Reply> {
    let path = home.save_settings(settings)?;
    Ok(Reply::done(format!("The settings are saved in {}.", path.display())))
}
