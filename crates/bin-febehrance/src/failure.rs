//! Everything that can go wrong, and what to tell the user.

use std::io;

use clap::Subcommand;
use febehrance_solver::{
    GenerateError, PieceCount,
    grid_core::text::Quirk,
    picture::{self, Colour},
    text::{TextError, TextErrorKind},
};

use crate::args::Command;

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
    Signals(io::Error),
    #[error(transparent)]
    Generate(#[from] GenerateError),
}

impl Failure {
    pub(crate) fn is_closed_pipe(&self) -> bool {
        matches!(self, Self::Write { error, .. } if error.kind() == io::ErrorKind::BrokenPipe)
    }

    /// The message, then the board or the advice that goes with it.
    pub(crate) fn explain(&self, colour: Colour) -> String {
        let more = match self {
            Self::NoDefaultInput => "Name a puzzle with `febehrance solve FILE`, make one with \
                                     `febehrance generate > febehrance.gir`, or see `febehrance --help`."
                .to_owned(),
            Self::Open { name, .. } if Command::has_subcommand(name) => {
                format!("Flags go after `{name}`, not before it.")
            }
            Self::Text { error, .. } => match error.kind() {
                TextErrorKind::Fault(fault) => picture::board(fault.board(), colour),
                TextErrorKind::ValueCount { found, .. } if found % 4 == 2 && PieceCount::new(found / 4).is_ok() => {
                    format!("If no line is missing or extra, pass `--pieces {}`.", found / 4)
                }
                _ => String::new(),
            },
            _ => String::new(),
        };
        let departures = if let Self::Text { error, .. } = self { error.departures() } else { &[] };
        let titles = departures.iter().filter(|departure| departure.quirk == Quirk::Title);
        let notes: String =
            titles.map(|title| format!("Line {} was taken for a title and skipped.\n", title.line)).collect();
        format!("{self}\n{notes}{more}").trim_end().to_owned()
    }
}
