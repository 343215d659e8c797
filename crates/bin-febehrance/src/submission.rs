//! Opening the files of a contest, for `score` and `judge`.

use std::{
    fs::{self, File},
    io::{self, Read},
    path::Path,
};

use febehrance_solver::{Puzzle, Solution, contest};
use grid_cli::Input;

/// Opens a regular file, and nothing else: a named pipe or a device in its place could keep its reader waiting for ever.
///
/// The error's message is fit to show to a contestant, and does not give the path.
pub(crate) fn open(path: &Path) -> io::Result<File> {
    let reword = |error: io::Error| match error.kind() {
        io::ErrorKind::NotFound => missing(),
        _ => io::Error::other(format!("the file cannot be read: {error}")),
    };
    match fs::metadata(path).map_err(reword)? {
        found if found.is_file() => File::open(path).map_err(reword),
        found if found.is_dir() => Err(io::Error::other("a folder stands in place of the file")),
        _ => Err(io::Error::other("a pipe, a socket or a device stands in place of the file")),
    }
}

pub(crate) fn missing() -> io::Error {
    io::Error::other("the file is missing")
}

/// Reads the jury's solution as strictly as a contestant's. The error is a message that names `input`.
pub(crate) fn read_jury(source: impl Read, input: &Input, puzzle: &Puzzle) -> Result<Solution, String> {
    contest::read_submission(source, puzzle).map_err(|rejection| bad_jury(input, rejection))
}

pub(crate) fn bad_jury(input: &Input, cause: impl std::fmt::Display) -> String {
    format!("{input}: the jury's solution is bad: {cause}")
}
