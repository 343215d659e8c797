//! Everything that can go wrong, and what to tell the user.

use std::io;

use febehrance_solver::{
    GenerateError,
    grid_core::text::ReadErrorKind,
    picture,
    text::{TextError, TextErrorKind},
};

use crate::console;

#[derive(Debug, thiserror::Error)]
pub(crate) enum Failure {
    #[error("there is no febehrance.gir in this folder")]
    NoDefaultInput,
    #[error("{name}: cannot read it: {error}")]
    Open { name: String, error: io::Error },
    #[error("{name}:{}: {error}", error.line())]
    Text { name: String, error: TextError },
    #[error("{name}: cannot write it: {error}")]
    Write { name: String, error: io::Error },
    #[error("{name}: this is an input, and is never overwritten; choose another output file")]
    Overwrite { name: String },
    #[error("the puzzle and the solution cannot both come from standard input")]
    TwoFromStdin,
    #[error("cannot catch interrupts: {0}")]
    Signals(#[from] ctrlc::Error),
    #[error(transparent)]
    Generate(#[from] GenerateError),
}

impl Failure {
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write { error, .. } if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// Whether the file was read, and what it holds is wrong.
    pub(crate) fn is_fault_of_file(&self) -> bool {
        matches!(self, Self::Text { error, .. } if !matches!(error.kind(), TextErrorKind::Read(ReadErrorKind::Io(_))))
    }

    pub(crate) fn report(&self) {
        console::say(format_args!("error: {self}"));
        match self {
            Self::NoDefaultInput => console::say(
                "Name a puzzle with `febehrance solve FILE`, make one with `febehrance generate > febehrance.gir`, \
                 or see `febehrance --help`.",
            ),
            Self::Text { error, .. } => match error.kind() {
                TextErrorKind::Fault(fault) => {
                    console::say(picture::board(fault.board(), console::colour_of(&io::stderr())).trim_end());
                }
                TextErrorKind::ValueCount { found, .. } if found % 4 == 2 && (6..=78).contains(found) => {
                    console::say(format_args!("If no line is missing or extra, pass `--pieces {}`.", found / 4));
                }
                _ => {}
            },
            _ => {}
        }
    }
}
