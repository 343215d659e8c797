#![allow(dead_code, reason = "each test file uses some of these")]

use std::{fs, path::Path};

use assert_cmd::Command;
use tempfile::TempDir;

pub(crate) const BINARY: &str = env!("CARGO_BIN_EXE_barquets");

/// A legal fleet that leaves `a1` at distance 5.
pub(crate) const SHIPS: &str = "a6 5 h\nc6 4 h\ne6 4 h\nf1 3 h\ng5 3 h\ng9 3 v\nh1 2 h\ni4 2 h\ni7 2 v\nj1 2 h\n";

/// A new folder in which `game.inp` holds [`SHIPS`] and then `shots`.
pub(crate) fn folder_with_game(shots: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("game.inp"), format!("{SHIPS}{shots}")).unwrap();
    folder
}

pub(crate) fn barquets(folder: impl AsRef<Path>, args: &str) -> Command {
    let mut command = Command::new(BINARY);
    command.current_dir(folder).args(args.split_whitespace());
    command
}

pub(crate) fn stdout(command: &mut Command) -> String {
    String::from_utf8(command.assert().success().get_output().stdout.clone()).unwrap()
}

/// Asserts exit code 2, and a message that holds `cause`.
pub(crate) fn assert_refused(command: &mut Command, cause: &str) {
    let stderr = String::from_utf8(command.assert().code(2).get_output().stderr.clone()).unwrap();
    assert!(stderr.contains("error: ") && stderr.contains(cause), "expected `{cause}` in {stderr}");
}

pub(crate) fn names(folder: impl AsRef<Path>) -> Vec<String> {
    let mut names: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
    names.sort();
    names
}
