//! The data directory from the outside, each test in a scratch folder of its own.

mod autosave;
mod cardbox;
mod faults;
mod files;
mod journal;
mod preferences;
mod saves;
mod shelves;
mod version_1;
mod version_2;

use super::{Autosave, Home, Place};
use crate::formats::save;
use crate::game::Game;
use jiff::Timestamp;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const NOW: Timestamp = Timestamp::UNIX_EPOCH;

struct Scratch {
    folder: TempDir,
    home: Home,
}

impl Scratch {
    fn new() -> Scratch {
        let folder = TempDir::new().unwrap();
        Scratch { home: Home::at(folder.path().join("home")), folder }
    }

    /// With a copy of a fixture's data directory, since opening an autosave takes a lock beside it.
    fn copy_of(fixtures: &str) -> Scratch {
        let scratch = Scratch::new();
        for folder in ["", "autosave", "cards", "lexicons", "recent", "saves"] {
            let folder = format!("home/{folder}");
            let source = Path::new(fixtures).join(&folder);
            for name in super::files::names_in(&source).filter(|name| source.join(name).is_file()) {
                scratch.put(&format!("{folder}/{name}"), std::fs::read(source.join(name)).unwrap());
            }
        }
        scratch
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn put(&self, name: &str, content: impl AsRef<[u8]>) -> PathBuf {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(&path, content).unwrap();
        path
    }

    fn text(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    /// A shell that autosaved these games in turn and is still running.
    fn shell(&self, games: &[&Game]) -> Autosave {
        let (mut autosave, _) = Autosave::claim(&self.home);
        // The later a game was left, the more steps it has.
        let time = |game: &Game| Timestamp::constant(game.history.steps().len() as i64, 0);
        games.iter().for_each(|game| autosave.write(game, time(game)).unwrap());
        autosave
    }

    fn load(&self, name: &str) -> Game {
        save::read(&self.home.read_game(&Place::parse(name)).unwrap().1).unwrap()
    }
}

/// Changes one bit in the middle of a file, and gives what the file then holds.
fn damage(path: &Path) -> Vec<u8> {
    let mut bytes = std::fs::read(path).unwrap();
    let middle = bytes.len() / 2;
    bytes[middle] ^= 1;
    std::fs::write(path, &bytes).unwrap();
    bytes
}
