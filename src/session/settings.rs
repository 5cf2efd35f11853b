//! Settings, help and licences.

use super::library::{find_board, find_tiles};
use super::reply::{About, Help, Reply, Setting, SettingList, Usage};
use super::{Result, Session};
use crate::command::{Group, Spec};
use crate::storage::{Place, Settings};
use crate::words::Lexicon;

impl Session {
    pub(super) fn list_settings(&self, only: Option<&str>) -> Result<Reply> {
        let only = only.map(|name| Settings::key(name, "")).transpose()?;
        let listed =
            Settings::KEYS.iter().filter(|&&(name, ..)| only.is_none_or(|only| only == name));
        let settings =
            listed.map(|&(name, _, about)| Setting { name, value: self.settings.get(name), about });
        Ok(SettingList { settings: settings.collect() }.into())
    }

    pub(super) fn set(&mut self, name: &str, value: &str) -> Result<Reply> {
        let key = Settings::key(name, value)?;
        let mut settings = self.settings.clone();
        settings.set(key, value)?;
        let names_a_file = match key {
            "tiles" => find_tiles(value).map(|_| true)?,
            "board" => find_board(value).map(|_| true)?,
            "lexicon" => {
                self.library.find_list(value, &*find_tiles(&settings.tiles)?).map(|_| true)?
            }
            _ => false,
        };
        // The shell may be started from another folder next time.
        if let (true, Place::Path(path)) = (names_a_file, Place::parse(value)) {
            settings.set(key, &std::path::absolute(&path).unwrap_or(path).to_string_lossy())?;
        }
        self.settings = settings;
        let when = if ["style", "color", "pause", "think"].contains(&key) {
            "now"
        } else {
            "for new games"
        };
        let keep = if self.keeper.is_some() { " `set save` keeps it for next time." } else { "" };
        let reply = Reply::done(format!("`{key}` is {} {when}.{keep}", self.settings.get(key)));
        Ok(if key == "style" && self.keeper.is_some() {
            reply.showing(self.scene())
        } else {
            reply
        })
    }

    pub(super) fn save_settings(&self) -> Result<Reply> {
        let path = self.home.save_settings(&self.settings)?;
        Ok(Reply::done(format!("The settings are saved in {}.", path.display())))
    }
}

pub fn help(topic: Option<&'static Spec>) -> Reply {
    let usage = |(group, spec): (&Group, &Spec)| Usage {
        name: spec.name,
        group: group.title,
        usage: spec.usage(),
        summary: spec.summary,
        examples: spec.examples.iter().map(|&(line, _)| line).collect(),
    };
    let specs =
        Group::ALL.iter().flat_map(|group| group.specs.iter().map(move |spec| (group, spec)));
    let specs = specs.filter(|&(_, spec)| topic.is_none_or(|topic| topic == spec));
    Help { commands: specs.map(usage).collect(), topic }.into()
}

pub fn about() -> Reply {
    About {
        version: env!("CARGO_PKG_VERSION"),
        licence: include_str!("../../LICENSE"),
        word_list_licence: Lexicon::NOTICE,
    }
    .into()
}
