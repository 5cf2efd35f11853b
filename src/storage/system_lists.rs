//! The operating system's own spelling lists.

use std::path::PathBuf;

/// Where spelling lists lie on Unix, unless `TILERACK_DICT` names another folder.
const SYSTEM_FOLDER: &str = "/usr/share/dict";
/// For each language: the names of its spelling list there, and the Debian package that has it.
const SYSTEM_LISTS: [(&str, &[&str], &str); 10] = [
    ("french", &["french"], "wfrench"),
    ("german", &["ngerman", "german"], "wngerman"),
    ("spanish", &["spanish"], "wspanish"),
    ("catalan", &["catalan", "catala"], "wcatalan"),
    ("dutch", &["dutch", "nederlands"], "wdutch"),
    ("polish", &["polish"], "wpolish"),
    ("norwegian", &["bokmaal", "norsk"], "wnorwegian"),
    ("swedish", &["swedish", "svenska"], "wswedish"),
    ("italian", &["italian"], "witalian"),
    ("portuguese", &["portuguese", "brazilian"], "wportuguese"),
];

/// What this computer has of a language's spelling list.
pub enum SystemList {
    At(PathBuf),
    InPackage(&'static str),
    Unknown,
}

impl SystemList {
    /// `language` is the name of a built-in tile set.
    pub fn of(language: &str) -> SystemList {
        let Some((_, names, package)) = SYSTEM_LISTS.iter().find(|it| it.0 == language) else {
            return SystemList::Unknown;
        };
        let folder = std::env::var_os("TILERACK_DICT").map_or(SYSTEM_FOLDER.into(), PathBuf::from);
        let found = names.iter().map(|name| folder.join(name)).find(|path| path.is_file());
        found.map_or(SystemList::InPackage(package), SystemList::At)
    }
}
