//! Reading from a file or from standard input, and naming places in it.

use std::{
    fmt,
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use clap::builder::{PathBufValueParser, TypedValueParser, ValueParser, ValueParserFactory};
use grid_core::text::{Line, ReadErrorKind, escape};
use same_file::Handle;

use crate::{process::failure::Failure, terminal::message};

/// The keys that end the input at a terminal.
const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// Where text comes from. It displays as the name that messages give it.
///
/// As the type of a clap argument, it reads `-` as standard input and anything else as a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Standard input.
    Stdin,
    /// A file, which need not exist.
    File(PathBuf),
}

impl Input {
    /// Opens it. If it is standard input and that is a terminal, `prompt` first tells the person what to type.
    ///
    /// # Errors
    /// If the file cannot be opened.
    pub fn open(&self, prompt: impl fmt::Display) -> Result<Box<dyn Read>, Failure> {
        match self {
            Self::File(path) => Ok(Box::new(File::open(path).map_err(|error| self.read_failure(error))?)),
            Self::Stdin => {
                if io::stdin().is_terminal() {
                    message::say(format_args!("{prompt} End with {END_OF_INPUT}."));
                }
                Ok(Box::new(io::stdin().lock()))
            }
        }
    }

    /// `message` behind its place, as `name:line: message`.
    pub fn at_line(&self, line: Line, message: impl fmt::Display) -> String {
        format!("{self}:{line}: {message}")
    }

    /// The failure to report when reading it ends in `error`.
    pub fn read_failure(&self, error: io::Error) -> Failure {
        Failure::Read { name: self.to_string(), error }
    }

    /// The failure to report if the token reader stopped because of the system, or `None` if the text is to blame.
    pub fn io_failure(&self, cause: &ReadErrorKind) -> Option<Failure> {
        let ReadErrorKind::Io(error) = cause else { return None };
        // Parsers only lend their cause, and an `io::Error` cannot be cloned.
        Some(self.read_failure(io::Error::new(error.kind(), error.to_string())))
    }

    /// Whether it is the regular file at `path`, under any name.
    pub(crate) fn is_same_file(&self, path: &Path) -> bool {
        // Files are opened to be compared, and opening a named pipe would wait for its other end.
        let handle_of = |path: &Path| path.is_file().then(|| Handle::from_path(path).ok()).flatten();
        handle_of(path).is_some_and(|other| match self {
            Self::Stdin => Handle::stdin().is_ok_and(|own| own == other),
            Self::File(own) => handle_of(own) == Some(other),
        })
    }
}

impl ValueParserFactory for Input {
    type Parser = ValueParser;

    fn value_parser() -> ValueParser {
        PathBufValueParser::new()
            .map(|path| if path.as_os_str() == "-" { Self::Stdin } else { Self::File(path) })
            .into()
    }
}

impl fmt::Display for Input {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdin => f.write_str("<stdin>"),
            Self::File(path) => f.write_str(&escape(path)),
        }
    }
}
