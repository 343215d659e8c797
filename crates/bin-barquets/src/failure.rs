use std::{
    fmt,
    io::{self, Write},
    path::Path,
    process::ExitCode,
};

use barquets_engine::{
    CountError, RulesError, SampleError, ShotError,
    distance::NoSource,
    text::{AnswerError, ParseError, ParseErrorKind},
};
use clap::Subcommand;

use crate::args::Command;

/// The exit code after SIGINT or SIGTERM.
pub(crate) const INTERRUPTED: u8 = 130;

/// Whatever ends a command early.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("{file}:{}: {error}{}", error.line(), advice(error.kind()))]
    Parse { file: String, error: ParseError },
    #[error("cannot read {file}: {error}")]
    Read { file: String, error: io::Error },
    #[error("cannot write {file}: {error}")]
    Write { file: String, error: io::Error },
    #[error("{file} is the input, and would be lost; choose another name for the output")]
    OverwritesInput { file: String },
    #[error("interrupted")]
    Interrupted,
    #[error(transparent)]
    Answer(AnswerError),
    #[error(transparent)]
    Rules(#[from] RulesError),
    #[error(transparent)]
    Count(#[from] CountError),
    #[error(transparent)]
    Sample(#[from] SampleError),
    #[error(transparent)]
    NoShip(#[from] NoSource),
    #[error(transparent)]
    Shot(#[from] ShotError),
}

impl Failure {
    pub(crate) fn of_file(path: &Path, error: io::Error) -> Self {
        Self::Write { file: path.display().to_string(), error }
    }

    pub(crate) fn of_stdout(error: io::Error) -> Self {
        Self::Write { file: "standard output".to_owned(), error }
    }

    /// Whether the reader of the output has had enough, which is no error.
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write { error, .. } if error.kind() == io::ErrorKind::BrokenPipe)
    }

    pub(crate) fn report(self) -> ExitCode {
        if self.is_closed_pipe() {
            return ExitCode::SUCCESS;
        }
        if matches!(self, Self::Interrupted) {
            return ExitCode::from(INTERRUPTED);
        }
        tell(format_args!("error: {self}"));
        if let Self::Read { file, .. } = &self
            && Command::has_subcommand(file)
        {
            tell(format_args!("Flags go after `{file}`, not before it."));
        }
        ExitCode::from(2)
    }
}

/// The flag that may mend `cause`, to end its message.
pub(crate) fn advice(cause: &ParseErrorKind) -> &'static str {
    match cause {
        ParseErrorKind::EarlyShot { .. } | ParseErrorKind::ExtraShip { .. } => "; `--fleet` sets another fleet",
        _ => "",
    }
}

/// Writes a line to standard error. If that fails there is nowhere left to say so, and `eprintln!` would panic.
pub(crate) fn tell(line: fmt::Arguments) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}
