//! The data directory from the outside, each test in a scratch folder of its own.

mod autosave;
mod cardbox;
mod files;
mod preferences;
mod saves;
mod shelves;
mod version_1;

use super::{Home, Place};
use crate::formats::save;
use crate::game::Game;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

struct Scratch {
    folder: TempDir,
    home: Home,
}

impl Scratch {
    fn new() -> Scratch {
        let folder = TempDir::new().unwrap();
        Scratch { home: Home::at(folder.path().join("home")), folder }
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
