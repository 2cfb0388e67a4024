//! An empty folder to run `ladder` in, and what comes of a run.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::LazyLock;

use serde_json::Value;
use tempfile::TempDir;

/// The compiled `fixture.rs`.
pub static FIXTURE: LazyLock<String> = LazyLock::new(|| {
    let source = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/command/fixture.rs");
    let program = concat!(env!("CARGO_TARGET_TMPDIR"), "/misbehaving-solution.exe");
    let mut rustc = Command::new("rustc");
    assert!(rustc
        .args(["--edition=2021", "-O", source, "-o", program])
        .status()
        .unwrap()
        .success());
    program.to_owned()
});

pub struct Desk(TempDir);

#[derive(Debug)]
pub struct Ran {
    pub status: i32,
    pub stdout: String,
    pub stderr: String,
}

impl Desk {
    pub fn new() -> Self {
        let desk = Desk(TempDir::new().unwrap());
        fs::create_dir(desk.path("tmp")).unwrap();
        desk
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub fn read(&self, name: impl AsRef<Path>) -> String {
        fs::read_to_string(self.0.path().join(name)).unwrap()
    }

    pub fn count(&self, folder: &str) -> usize {
        fs::read_dir(self.path(folder)).unwrap().count()
    }

    /// `ladder` with the words of `line` as its first arguments. `FIXTURE` names the fixture.
    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ladder"));
        let word = |word| if word == "FIXTURE" { FIXTURE.as_str() } else { word };
        command.args(line.split_whitespace().map(word)).current_dir(self.0.path());
        command.env("TMPDIR", self.path("tmp")).env("LOCK", self.path("lock"));
        command.env_remove("CLICOLOR_FORCE").stdin(Stdio::null());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        finish(&mut self.command(line))
    }
}

pub fn finish(command: &mut Command) -> Ran {
    let output = command.output().unwrap();
    Ran {
        status: output.status.code().unwrap(),
        stdout: String::from_utf8(output.stdout).unwrap(),
        stderr: String::from_utf8(output.stderr).unwrap(),
    }
}

impl Ran {
    /// Asserts the exit status, and that `text` was printed on either stream.
    #[track_caller]
    pub fn expect(&self, status: i32, text: &str) -> &Self {
        let printed = self.stdout.contains(text) || self.stderr.contains(text);
        assert!(
            self.status == status && printed,
            "wanted {status} and {text:?}: {self:#?}"
        );
        self
    }

    #[track_caller]
    pub fn json(&self) -> Value {
        serde_json::from_str(&self.stdout)
            .unwrap_or_else(|_| panic!("no JSON: {self:#?}"))
    }
}
