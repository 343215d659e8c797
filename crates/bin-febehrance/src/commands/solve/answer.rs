//! Getting a solve's answer to the user: into its output, or onto standard output if that fails.

use febehrance_solver::Report;
use grid_cli::{Failure, Output, output};

/// How the answer is written on standard output. Any other output gets the contest's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format<'a> {
    Contest,
    /// The same, but a solution that could not be saved is one of many, so a comment above it names its file.
    ContestInBatch,
    /// One object on one line. In a batch it names its puzzle.
    Json {
        puzzle: Option<&'a str>,
    },
}

/// Writes the solution to `output`, unless `saved` tells how that went. Standard output gets the answer if it is JSON,
/// or if that write fails.
///
/// A stream can block for ever, so signals must not be deferred meanwhile.
pub(super) fn deliver(
    report: &Report,
    output: &Output,
    saved: Option<Result<(), Failure>>,
    format: Format<'_>,
) -> Result<(), Failure> {
    let solution = report.solution().to_string();
    let print = || match format {
        Format::Contest => output::print(&solution),
        Format::ContestInBatch if output.is_stdout() => output::print(&solution),
        Format::ContestInBatch => output::print(&format!("# {output}\n{solution}")),
        Format::Json { puzzle } => output::print(&(report.to_json(puzzle) + "\n")),
    };
    if output.is_stdout() {
        return print();
    }
    match saved.unwrap_or_else(|| output.write(&solution)) {
        Ok(()) if matches!(format, Format::Json { .. }) => print(),
        Ok(()) => Ok(()),
        Err(failure) if failure.is_closed_pipe() => Err(failure),
        Err(failure) => Err(Failure::other(match print() {
            Ok(()) => format!("{failure}\nThe solution went to standard output instead."),
            Err(second) => format!("{failure}\nThe solution could not be printed instead: {second}"),
        })),
    }
}
