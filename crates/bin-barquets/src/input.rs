use std::{
    fs::File,
    io::{self, IsTerminal, Read},
    path::{Path, PathBuf},
};

use barquets_engine::{
    Rules,
    text::{Finding, FindingKind, ParseError, ParseErrorKind, ReadErrorKind},
};
use same_file::Handle;

use crate::failure::{Failure, advice, tell};

const END_OF_INPUT: &str = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };

/// Where a game comes from.
#[derive(Debug)]
pub(crate) enum Input {
    Stdin,
    File(PathBuf),
}

impl Input {
    pub(crate) fn new(path: &Path) -> Self {
        if path == Path::new("-") { Self::Stdin } else { Self::File(path.to_owned()) }
    }

    /// Opens it, and tells someone at a terminal what to type.
    pub(crate) fn open(&self, rules: &Rules) -> Result<Box<dyn Read>, Failure> {
        let Self::File(path) = self else {
            if io::stdin().is_terminal() {
                tell(format_args!(
                    "Type the ships (lengths {}), each like `a1 3 h`, then shots like `d8`. End with {END_OF_INPUT}.\n\
                     To see a whole game: barquets generate | barquets. For more: barquets --help",
                    rules.fleet()
                ));
            }
            return Ok(Box::new(io::stdin().lock()));
        };
        Ok(Box::new(File::open(path).map_err(|error| self.unreadable(error))?))
    }

    /// Whether it is the regular file at `path`, under any name.
    pub(crate) fn is_file(&self, path: &Path) -> bool {
        // Opening a named pipe to compare it would wait for its other end.
        path.is_file()
            && match self {
                Self::Stdin => Handle::stdin().is_ok_and(|own| Handle::from_path(path).is_ok_and(|other| own == other)),
                Self::File(own) => own.is_file() && same_file::is_same_file(own, path).unwrap_or(false),
            }
    }

    pub(crate) fn name(&self) -> String {
        match self {
            Self::Stdin => "<stdin>".to_owned(),
            Self::File(path) => path.display().to_string(),
        }
    }

    pub(crate) fn describe(&self, finding: &Finding) -> String {
        let advice = if let FindingKind::Malformed(cause) = &finding.kind { advice(cause) } else { "" };
        format!("{}:{}: {finding}{advice}", self.name(), finding.line)
    }

    pub(crate) fn warn(&self, finding: &Finding) {
        tell(format_args!("warning: {}", self.describe(finding)));
    }

    pub(crate) fn unreadable(&self, error: io::Error) -> Failure {
        Failure::Read { file: self.name(), error }
    }

    pub(crate) fn blame(&self, error: ParseError) -> Failure {
        match error.kind() {
            ParseErrorKind::Read(ReadErrorKind::Io(cause)) => {
                self.unreadable(io::Error::new(cause.kind(), cause.to_string()))
            }
            _ => Failure::Parse { file: self.name(), error },
        }
    }
}
