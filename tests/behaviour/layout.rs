//! The folders show the architecture.

use crate::scratch::{files_under, in_project};

/// Each may import only from those before it.
const LAYERS: [&str; 14] = [
    "tiles", "words", "game", "engine", "analysis", "study", "formats", "storage", "text", "line",
    "view", "session", "commands", "shell",
];

/// Each source file's layer, name and text, without its tests.
fn sources() -> impl Iterator<Item = (usize, String, String)> {
    LAYERS.iter().enumerate().flat_map(|(layer, name)| {
        let files = files_under(&in_project("src").join(name)).into_iter();
        let code = files.filter(|path| {
            path.extension().is_some_and(|kind| kind == "rs")
                && !path.to_string_lossy().contains("tests")
        });
        code.map(move |path| {
            let text = std::fs::read_to_string(&path).unwrap();
            (
                layer,
                path.display().to_string(),
                text.split("#[cfg(test)]\nmod tests {").next().unwrap().to_owned(),
            )
        })
    })
}

#[test]
fn imports_run_one_way() {
    for (layer, path, text) in sources() {
        for import in text.split("crate::").skip(1) {
            let is_allowed = LAYERS[..=layer].iter().any(|name| import.starts_with(name));
            assert!(is_allowed, "{path} imports crate::{}", import.lines().next().unwrap());
        }
    }
}

#[test]
fn only_the_shell_prints_and_only_it_and_storage_touch_files() {
    for (layer, path, text) in sources() {
        let forbidden: &[&str] = match LAYERS[layer] {
            "shell" => &["println!"],
            "storage" => &["println!", "stdout()", "stdin()"],
            _ => &["println!", "stdout()", "stdin()", "std::fs"],
        };
        assert_eq!(forbidden.iter().find(|name| text.contains(**name)), None, "{path}");
    }
}
