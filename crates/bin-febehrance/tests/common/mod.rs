#![allow(dead_code, reason = "each test file uses a part")]

use std::{fs, path::Path, process::Output};

use assert_cmd::Command;
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_febehrance");

/// No budget of these tests proves it, so a solve runs until it is stopped.
pub(crate) const HARD: &str = "15 15\n1 1\n2 1\n3 1\n1 2\n2 2\n3 2\n1 3\n2 3\n3 3\n\
                               13 13\n14 13\n15 13\n13 14\n14 14\n15 14\n13 15\n14 15\n15 15\n";

/// A scratch folder in which the program runs.
pub(crate) struct Desk(TempDir);

/// How a run ended.
#[derive(Debug)]
pub(crate) struct Ran {
    pub(crate) code: Option<i32>,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl From<Output> for Ran {
    fn from(output: Output) -> Self {
        let [stdout, stderr] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
        Self { code: output.status.code(), stdout, stderr }
    }
}

impl Ran {
    #[track_caller]
    pub(crate) fn succeeded(self) -> String {
        assert_eq!(self.code, Some(0), "{self:?}");
        self.stdout
    }

    #[track_caller]
    pub(crate) fn refused(&self, cause: &str) {
        assert!(self.code == Some(2) && self.stderr.contains(cause), "expected `{cause}` in {self:?}");
    }
}

impl Desk {
    /// Holds [`HARD`] as `hard.gir`.
    pub(crate) fn new() -> Self {
        let desk = Self(TempDir::new().unwrap());
        desk.write("hard.gir", HARD);
        desk
    }

    pub(crate) fn path(&self) -> &Path {
        self.0.path()
    }

    pub(crate) fn write(&self, name: &str, text: &str) {
        fs::write(self.path().join(name), text).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path().join(name)).unwrap()
    }

    pub(crate) fn file_count(&self) -> usize {
        fs::read_dir(self.path()).unwrap().count()
    }

    pub(crate) fn run(&self, args: &str) -> Ran {
        self.feed(args, "")
    }

    pub(crate) fn feed(&self, args: &str, stdin: &str) -> Ran {
        Command::new(BINARY)
            .current_dir(self.path())
            .args(args.split_whitespace())
            .write_stdin(stdin)
            .output()
            .unwrap()
            .into()
    }
}
