//! A scratch folder with a data directory of its own, for running the program in.

use serde_json::Value;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Output, Stdio};

pub fn in_project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Every file under a folder, in order.
pub fn files_under(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        folder.read_dir().unwrap().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
        .into_iter()
        .flat_map(|path| if path.is_dir() { files_under(&path) } else { vec![path] })
        .collect()
}

/// Whether the files that tests compare with should be rewritten to fit.
pub fn is_blessing() -> bool {
    std::env::var_os("BLESS").is_some_and(|value| value == "1")
}

pub struct Scratch(tempfile::TempDir);

impl Scratch {
    pub fn new() -> Scratch {
        Scratch(tempfile::tempdir().unwrap())
    }

    /// With the sample files at the paths that they have in the project.
    pub fn with_samples() -> Scratch {
        let scratch = Scratch::new();
        for path in files_under(&in_project("docs/samples")) {
            let name = path.strip_prefix(in_project("")).unwrap();
            scratch.write(name, std::fs::read(&path).unwrap());
        }
        scratch
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: impl AsRef<Path>, bytes: impl AsRef<[u8]>) {
        let path = self.path(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn program(&self) -> Command {
        let mut program = Command::new(env!("CARGO_BIN_EXE_tilerack"));
        program
            .current_dir(self.0.path())
            .env("TILERACK_HOME", "home")
            .env("TILERACK_DICTIONARIES", "dictionaries")
            .env("TERM", "xterm-256color");
        for name in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE", "CI"] {
            program.env_remove(name);
        }
        program
    }

    pub fn call(&self, arguments: &[&str], input: &[u8]) -> Output {
        let mut program = self.program();
        program.args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = program.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            // The program may rightly stop reading.
            scope.spawn(move || stdin.write_all(input).ok());
            child.wait_with_output().unwrap()
        })
    }

    /// One JSON reply for each command.
    pub fn ask(&self, commands: &[&str]) -> Vec<Value> {
        self.ask_with(&[], commands)
    }

    pub fn ask_with(&self, flags: &[&str], commands: &[&str]) -> Vec<Value> {
        let output = self.call(
            &[&["--json", "--keep-going", "--seed", "1"], flags].concat(),
            commands.join("\n").as_bytes(),
        );
        let replies: Vec<Value> =
            text(&output.stdout).lines().map(|line| serde_json::from_str(line).unwrap()).collect();
        assert_eq!(replies.len(), commands.len(), "{}", text(&output.stderr));
        replies
    }

    /// The reply to the last command, after all have succeeded.
    pub fn last(&self, commands: &[&str]) -> Value {
        let mut replies = self.ask(commands);
        for (command, reply) in commands.iter().zip(&replies) {
            assert_eq!(reply["ok"], true, "`{command}`: {reply}");
        }
        replies.pop().unwrap()
    }
}

pub fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}
